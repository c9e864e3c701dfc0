"""Building, compiling and linking for chosen devices, and linking what is already built."""

import pytest

from suites.program.building import check_builds, check_runs, created, link_result, on_two_devices
from suites.program.features import dynamic_link
from ur_conformance.testing import Rule
from ur_conformance.testing.needs import build_for_devices, il_programs

RUNS_WHERE_BUILT = Rule(
    "program.devices.runs",
    "A program that is built or linked for some devices runs on each of them.",
    judges="urProgramBuildExp urProgramLinkExp urProgramCompileExp",
)
DYNAMIC_LINK_RESOLVES = Rule(
    "program.dynamic-link.resolves",
    "A program that was allowed unresolved symbols runs after a dynamic link with their definitions.",
    judges="urProgramDynamicLinkExp",
)
UNRESOLVED_IS_REFUSED = Rule(
    "program.devices.unresolved",
    "An unresolved symbol fails a dynamic link, and a build or link that does not allow one.",
)

UNRESOLVED = "ALLOW_UNRESOLVED_SYMBOLS"
# For each driver, the option that stops its compiler from dropping a function that no kernel calls.
EXPORTING = {"level_zero": "-library-compilation"}


def built_for(devices, program, options=None, **named):
    program.runtime.call("urProgramBuildExp", program, phDevices=devices, pOptions=options, **named)
    return program


def linked_for(devices, *programs, options=None, **named):
    context = programs[0].made_with["hContext"]
    for program in programs:
        context.runtime.call("urProgramCompileExp", program, phDevices=devices, pOptions=options)
    return context.runtime.call("urProgramLinkExp", context, phDevices=devices, phPrograms=programs, **named)


each_way = pytest.mark.parametrize("way", [built_for, linked_for], ids=["build", "link"])


@build_for_devices
def test_link_one(session, device):
    check_builds(RUNS_WHERE_BUILT, session, lambda: linked_for([device], created(session)))


@il_programs
@build_for_devices
@each_way
@pytest.mark.parametrize("chosen", [[1], [1, 0]], ids=["second", "both"])
def test_some_of_two_devices(session, way, chosen):
    both, program = on_two_devices(session, "constants")
    devices = [both[index] for index in chosen]

    check_builds(RUNS_WHERE_BUILT, session, lambda: way(devices, program), devices=devices)


@il_programs
@build_for_devices
def test_one_device_after_the_other(session):
    devices, program = on_two_devices(session, "constants")

    with RUNS_WHERE_BUILT.answering():
        for device in devices:
            program.build_for([device])

    check_runs(RUNS_WHERE_BUILT, session, program, devices=devices)


@il_programs
@build_for_devices
def test_link_resolves_a_call_on_two_devices(session):
    devices, *parts = on_two_devices(session, "importer", "exporter")

    check_builds(RUNS_WHERE_BUILT, session, lambda: linked_for(devices, *parts), "importer", devices)


@il_programs
@dynamic_link
@each_way
@pytest.mark.parametrize(
    ("order", "count"), [(1, 1), (-1, 2)], ids=["importer-first", "exporter-first-on-two"]
)
def test_dynamic_link(session, ur, way, order, count):
    names, exporting = ("importer", "exporter"), EXPORTING.get(session.target.adapter.driver)
    if count == 2:
        devices, importer, exporter = on_two_devices(session, *names)
    else:
        devices, importer, exporter = [session.device], *(created(session, name) for name in names)

    with DYNAMIC_LINK_RESOLVES.answering():
        programs = [way(devices, importer, flags=UNRESOLVED), way(devices, exporter, options=exporting)]
        ur.call("urProgramDynamicLinkExp", importer.made_with["hContext"], phPrograms=programs[::order])

    check_runs(DYNAMIC_LINK_RESOLVES, session, programs[0], "importer", devices=devices)


@il_programs
@dynamic_link
def test_dynamic_link_without_the_definition(session, ur, context, device):
    importer = built_for([device], created(session, "importer"), flags=UNRESOLVED)

    call = ur.attempt("urProgramDynamicLinkExp", context, phPrograms=[importer])

    UNRESOLVED_IS_REFUSED.expect(call.result, equals="PROGRAM_LINK_FAILURE", judges=call)


@il_programs
@build_for_devices
def test_build_with_an_unresolved_symbol(session, ur, device):
    call = ur.attempt("urProgramBuildExp", created(session, "importer"), phDevices=[device])

    UNRESOLVED_IS_REFUSED.expect(call.result, equals="PROGRAM_BUILD_FAILURE", judges=call)


@il_programs
@build_for_devices
def test_link_with_an_unresolved_symbol(session, ur, context, device):
    ur.call("urProgramCompileExp", part := created(session, "importer"), phDevices=[device])

    call = ur.attempt("urProgramLinkExp", context, phDevices=[device], phPrograms=[part])

    UNRESOLVED_IS_REFUSED.expect(link_result(call), equals="PROGRAM_LINK_FAILURE", judges=call)
