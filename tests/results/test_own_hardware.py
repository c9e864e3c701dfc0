"""Results speak for the platform, device and driver that they came from."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ur_conformance.base import shipped
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.results.records import DeviceRecord

INTEL = DeviceRecord("Xeon", "2026.1", "cpu", "Intel")
POCL = DeviceRecord("Xeon", "7.1", "cpu", "PoCL")
OTHERS = [INTEL, POCL.but(driver="7.10"), POCL.but(name="Xeon Max"), POCL.but(platform="PoCL remote")]
LISTED = "- {id: a, reason: R., expect: {outcome: crash}, tests: [{test: 'TEST', cases: [A, B]}]}"


@pytest.fixture
def update(build, command):
    def update(*arguments):
        status, output = command("xfail", "update", *arguments, "--xfails", build.xfails)
        assert status == 0, output

    return update


def problems(build, outcomes, device, release="2026.2.1", **fields):
    tests = [build.result(case, outcome, **fields) for case, outcome in outcomes.items()]
    return [
        test.problem for test in build.results(*tests, device=device, release=release).tests if test.problem
    ]


def file(build, outcomes, device, release="2026.2.1", **fields):
    tests = [build.result(case, outcome, **fields) for case, outcome in outcomes.items()]
    return build.file(*tests, device=device, release=release)


@pytest.mark.parametrize("per_install", [False, True])
@pytest.mark.parametrize("other", OTHERS)
def test_other_machines_are_judged_as_before(build, update, other, per_install):
    build.manifest(LISTED, "loader.yaml" if per_install else "opencl.yaml")
    mine = {"A": "pass", "B": "fail", "C": "crash"}

    update(file(build, mine, POCL, per_install=per_install))

    assert problems(build, mine, POCL, per_install=per_install) == []
    assert problems(build, {"A": "crash", "B": "crash", "C": "pass"}, other, per_install=per_install) == []


def test_a_simulators_failure_is_not_expected_of_hardware(build, update):
    update(build.file(build.result("A", "crash", "level_zero_v2-sim")))

    assert problems(build, {"A": "crash"}, "Xeon", target="level_zero_v2-sim") == []
    assert problems(build, {"A": "pass"}, "Arc", target="level_zero_v2") == []


def test_a_defect_that_comes_back_lifts_its_exception(build, update):
    build.manifest(LISTED)

    update(file(build, {"A": "pass", "B": "crash"}, POCL))
    update(file(build, {"A": "crash", "B": "crash"}, POCL))

    [entry] = load_manifests(build.xfails, adapters=None).of("opencl")
    assert [str(item.when) for item in entry.items] == ["everywhere"] * 2


def test_each_shard_speaks_for_its_own_device(build, update):
    arc = INTEL.but(name="Arc")

    update(
        build.file(build.result("A"), device=INTEL, shard=(1, 2)),
        build.file(build.result("B", "crash"), device=arc, shard=(2, 2)),
    )

    assert problems(build, {"B": "crash"}, arc) + problems(build, {"B": "pass"}, INTEL) == []


@pytest.mark.parametrize("outcomes", [("crash", "pass"), ("crash", "fail"), ("fail", "timeout", "pass")])
def test_a_test_that_varies_between_runs_becomes_flaky_there(build, update, outcomes):
    build.manifest(LISTED)
    files = []

    for outcome in outcomes:
        files.append(file(build, {"A": outcome, "B": "crash"}, POCL))
        update(*files)

    assert [problems(build, {"A": outcome}, POCL) for outcome in outcomes] == [[]] * len(outcomes)
    assert problems(build, {"A": "pass"}, INTEL) != []


def test_a_listed_failure_that_changed_in_a_fresh_process_becomes_flaky(build, update):
    build.manifest(LISTED)

    update(file(build, {"A": "crash", "B": "crash"}, POCL, flaky=True))

    assert problems(build, {"A": "crash", "B": "pass"}, POCL, flaky=True) == []


PLACES = st.tuples(st.sampled_from(range(3)), st.sampled_from(["2025.3.3", "2026.2.1", None]))
OUTCOMES = st.fixed_dictionaries(dict.fromkeys("ABC", st.sampled_from(["pass", "fail", "crash"])))
DAYS = st.tuples(st.lists(st.tuples(PLACES, OUTCOMES), min_size=1, max_size=4), st.booleans())


@settings(
    derandomize=True, deadline=None, max_examples=25, suppress_health_check=list(HealthCheck), database=None
)
@given(days=st.lists(DAYS, min_size=1, max_size=3))
def test_any_history_leaves_its_runs_green_and_no_entries_collide(build, update, days):
    path = build.manifest(LISTED)
    devices = [POCL, *OTHERS]
    for day, any_device in days:
        runs = [(outcomes, devices[device], release) for (device, release), outcomes in day]
        files = [file(build, *run) for run in runs]
        untouched = problems(build, dict.fromkeys("ABC", "crash"), devices[-1])

        update(*files, *["--any-device"] * any_device)

        assert [problems(build, *run) for run in runs] == [[]] * len(runs)
        assert any_device or problems(build, dict.fromkeys("ABC", "crash"), devices[-1]) == untouched
        text = path.read_text()
        update(*files)
        assert path.read_text() == text
        for device in devices:
            for release in ("2025.2.2", "2025.3.3", "2026.2.1", None):
                problems(build, {"A": "pass"}, device, release)


@pytest.mark.parametrize("folder", ["mine", "new/mine", "xfails"])
@pytest.mark.parametrize("outcome", ["pass", "crash"])
def test_a_layer_is_made_outside_the_checkout(build, command, monkeypatch, folder, outcome):
    results = build.file(build.result("A", outcome), device=POCL, filtered=True)
    build.xfails.rmdir()
    monkeypatch.chdir(build.folder)

    assert command("xfail", "update", results, "--extra-xfails", folder)[0] == 0
    assert command("xfail", "update", results, "--extra-xfails", folder, "--reason", "Not examined.")[0] == 0

    layered = load_manifests(shipped.XFAILS, build.folder / folder, adapters=None).of("opencl")
    added = [e.reason for e in layered if e not in load_manifests(shipped.XFAILS, adapters=None).of("opencl")]
    assert added == ["Not examined. ()"] * (outcome == "crash")


@pytest.mark.parametrize(
    ("options", "told"), [([], "--extra-xfails DIR"), (["--extra-xfails", "a", "--reason", " "], "--reason")]
)
def test_a_mistaken_update_says_what_to_give(build, command, monkeypatch, options, told):
    results = build.file(build.result("A", "crash"))
    monkeypatch.chdir(build.xfails)

    status, output = command("xfail", "update", results, *options)

    assert (status, told in output, list(build.xfails.iterdir())) == (2, True, [])
