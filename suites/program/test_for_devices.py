"""Building, compiling and linking for chosen devices, and linking what is already built."""

import pytest

from suites.program.building import check_builds, check_runs, created, quick_program
from suites.program.features import dynamic_link
from ur_conformance.testing import Rule
from ur_conformance.testing.needs import build_for_devices, il_programs
from ur_conformance.testing.rig import Rig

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
# By driver: the option without which its compiler drops a function that no kernel calls.
EXPORTING = {"level_zero": "-library-compilation"}


def built_for(program, devices, context, options=None, **named):
    program.runtime.call("urProgramBuildExp", program, phDevices=devices, pOptions=options, **named)
    return program


def linked_for(programs, devices, context, options=None, **named):
    for program in programs:
        context.runtime.call("urProgramCompileExp", program, phDevices=devices, pOptions=options)
    return context.runtime.call("urProgramLinkExp", context, phDevices=devices, phPrograms=programs, **named)


WAYS = {"build": built_for, "link": lambda program, *place, **named: linked_for([program], *place, **named)}
each_way = pytest.mark.parametrize("way", WAYS)


def on_two_devices(session, *names):
    """Returns a context of two devices, those devices, and these test programs, not yet built, for both."""
    first, second = Rig.on_two_devices(session)
    context, devices = first.context, [first.device, second.device]
    return context, devices, *(session.create_program(name, context, devices) for name in names)


@build_for_devices
def test_link_one(session, context, device):
    check_builds(RUNS_WHERE_BUILT, session, lambda: linked_for([created(session)], [device], context))


@il_programs
@build_for_devices
@each_way
@pytest.mark.parametrize("chosen", [[1], [1, 0]], ids=["second", "both"])
def test_some_of_two_devices(session, way, chosen):
    context, devices, program = on_two_devices(session, quick_program(session))

    with RUNS_WHERE_BUILT.answering():
        program = WAYS[way](program, [devices[index] for index in chosen], context)

    for index in chosen:
        check_runs(RUNS_WHERE_BUILT, session, program, rig=Rig(session, context, devices[index]))


@il_programs
@build_for_devices
def test_one_device_after_the_other(session):
    context, devices, program = on_two_devices(session, quick_program(session))

    with RUNS_WHERE_BUILT.answering():
        for device in devices:
            program.build_for([device])

    for device in devices:
        check_runs(RUNS_WHERE_BUILT, session, program, rig=Rig(session, context, device))


@il_programs
@build_for_devices
def test_link_resolves_a_call_on_two_devices(session):
    context, devices, *parts = on_two_devices(session, "importer", "exporter")

    with RUNS_WHERE_BUILT.answering():
        program = linked_for(parts, devices, context)

    for device in devices:
        check_runs(RUNS_WHERE_BUILT, session, program, "importer", rig=Rig(session, context, device))


@il_programs
@dynamic_link
@each_way
@pytest.mark.parametrize(
    ("order", "count"), [(1, 1), (-1, 2)], ids=["importer-first", "exporter-first-on-two"]
)
def test_dynamic_link(session, ur, way, order, count):
    context, devices = on_two_devices(session) if count == 2 else (session.context, [session.device])
    importer, exporter = (session.create_program(name, context, devices) for name in ("importer", "exporter"))

    with DYNAMIC_LINK_RESOLVES.answering():
        programs = [
            WAYS[way](importer, devices, context, flags=UNRESOLVED),
            WAYS[way](exporter, devices, context, EXPORTING.get(session.target.adapter.driver)),
        ]
        ur.call("urProgramDynamicLinkExp", context, phPrograms=programs[::order])

    for device in devices:
        check_runs(DYNAMIC_LINK_RESOLVES, session, programs[0], "importer", rig=Rig(session, context, device))


@il_programs
@dynamic_link
def test_dynamic_link_without_the_definition(session, ur, context, device):
    importer = built_for(created(session, "importer"), [device], context, flags=UNRESOLVED)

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

    if program := call.outputs["phProgram"]:
        program.release()
    UNRESOLVED_IS_REFUSED.expect(call.result, equals="PROGRAM_LINK_FAILURE", judges=call)
