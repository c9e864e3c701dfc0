"""A name that ur_api.h lacks is a change to the API on a source build, and a mistake on a known release."""

import pytest

from ur_conformance.base import shipped

SUITE = """
from ur_bindings import Chained
from ur_conformance.testing.call_rig import CallRig
from ur_conformance.testing.experimental import says_yes
from ur_conformance.testing.recipes import recipe_of
def test_other(device): pass
def test_function(ur): ur.call("urGoneExp")
def test_function_again(ur): ur.call("urGoneExp")
def test_parameter(ur, context): ur.call("urContextRetain", context, gone=1)
def test_parameter_type(ur, context, device): ur.call("urQueueCreate", context, [device])
def test_query(build, device): build("light").info("GONE", device)
def test_field(ur, context, device): ur.call("urQueueCreate", context, device, {"gone": 1})
def test_struct(ur, context, device): ur.call("urQueueCreate", context, device, {"pNext": Chained("ur_x_t")})
def test_flag(context, device): context.queue(device, "GONE")
def test_row(): recipe_of("urNewExp")
def test_circular_row(session):
    rig = CallRig(session, "urQueueFlush")
    rig.output_of("urQueueFlush", hQueue=lambda rig: rig.output_of("urQueueFlush"))
"""
MISSING = {
    "test_function": "urGoneExp",
    "test_function_again": "urGoneExp",
    "test_parameter": "urContextRetain",
    "test_parameter_type": "urQueueCreate",
    "test_query": "KERNEL_GROUP_INFO_GONE",
    "test_field": "ur_queue_properties_t.gone",
    "test_struct": "ur_x_t",
    "test_flag": "ur_queue_flag_t.GONE",
    "test_circular_row": "urQueueFlush",
    "test_row": "urNewExp",
    "test_whole_file": "ur_gone_t",
}


@pytest.fixture
def changed(project):
    project.suite(SUITE)
    project.write("suites/conftest.py", (shipped.SUITES / "conftest.py").read_text())
    project.write(
        "suites/test_cases.py",
        "from ur_conformance.testing import installed_spec\ninstalled_spec().enums['ur_gone_t']",
    )
    return project


@pytest.fixture
def source_build(linked_install):
    """Without the compiler's stamp in its loader, an install has no release number."""
    loader = linked_install / "lib/libur_loader.so.0"
    content = loader.read_bytes().replace(b"oneAPI DPC++", b"oneAPI XYZ++")
    loader.unlink()
    loader.write_bytes(content)
    return f"--ur-prefix={linked_install}"


def test_on_a_source_build_each_name_is_reported_once(changed, source_build):
    changed.suite(SUITE + "def test_promise(device): says_yes(device, 'GONE_SUPPORT_EXP')")

    ended = changed.run(source_build)

    stopped = {name: result.about[0] for name, result in ended.by_name.items() if result.cause == "release"}
    assert stopped == MISSING | {"test_promise": "DEVICE_INFO_GONE_SUPPORT_EXP"}
    assert (ended.status, ended.output.count("A change to urGoneExp in ur_api.h stopped 2 tests")) == (0, 1)


def test_on_a_known_release_each_is_an_error(changed):
    ended = changed.run()

    assert ended.outcomes == dict.fromkeys(MISSING, "error") | {"test_other": "pass"}
    assert (ended.status, "Not judged" in ended.output) == (1, False)


def test_a_manifest_may_list_what_a_changed_header_stops_or_takes_away(changed, source_build):
    tests = [
        "test_sample.py::test_function",
        "test_sample.py::test_other[urGoneExp]",
        "test_cases.py::test_it",
    ]
    expect = "{outcome: fail, rule: sample.rule}"
    changed.manifest(
        f"- {{id: a, reason: Planted., expect: {expect}, tests: {[f'suites/{t}' for t in tests]}}}"
    )

    assert changed.run(source_build).status == 0
