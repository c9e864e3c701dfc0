"""Programs made from the binaries that other programs give."""

import pytest

from suites.program import building
from suites.program.building import built, check_builds, check_runs, compiled, quick_program, reloaded
from ur_bindings import Context
from ur_conformance import kernels
from ur_conformance.testing import Rule
from ur_conformance.testing.needs import il_programs

ROUND_TRIP = Rule(
    "program.binary.round-trip",
    "A program that is made from another program's binary behaves as the original does.",
    judges="urProgramGetInfo(BINARIES) urProgramCreateWithBinary",
)
EACH_DEVICE_ITS_OWN = Rule(
    "program.binary.per-device",
    "Each device gets the binary that was given for it.",
    judges="urProgramCreateWithBinary",
)


@pytest.mark.parametrize("trips", [1, 2])
def test_of_a_built_program(session, trips):
    program = built(session)
    sizes = program.info("BINARY_SIZES")
    has_sizes = isinstance(sizes, list) and all(sizes)
    ROUND_TRIP.require(has_sizes, expected="sizes above zero", observed=sizes, judges=session.last_call)

    with ROUND_TRIP.answering():
        for _ in range(trips):
            with program as original:
                program = reloaded(session, quick_program(session), original)

    check_runs(ROUND_TRIP, session, program)


@il_programs
def test_of_a_program_that_is_not_built_yet(session):
    (binary,) = built(session).binaries()

    program = session.context.program_from_binaries({session.device: binary})

    ROUND_TRIP.require(
        program.binaries() == [binary], expected="the binary that was given", observed="another"
    )


@il_programs
def test_of_a_linked_program(session):
    original = session.context.link(compiled(session, "importer"), compiled(session, "exporter"))

    check_builds(ROUND_TRIP, session, lambda: reloaded(session, "importer", original), "importer")


@il_programs
def test_of_several_devices(session):
    devices, original = building.on_two_devices(session, "constants")
    original.build(context := original.made_with["hContext"])

    with ROUND_TRIP.answering():
        binaries = dict(zip(original.info("DEVICES"), original.binaries(), strict=True))
        program = context.program_from_binaries(binaries).build(context)

    check_runs(ROUND_TRIP, session, program, "constants", devices=devices)


@pytest.mark.simulated
@pytest.mark.drivers("level_zero")
def test_each_device_gets_its_own(devices):
    """Each device gets its own binary, even though the devices are not listed in the context's order."""
    images = [kernels.image("pressure", "zebin", name) for name in ("pvc", "pvc-large-grf", "pvc-no-ir")]
    given = dict(zip([devices[2], devices[0], devices[1]], images, strict=True))
    context = Context.create(devices[:3])

    program = context.program_from_binaries(given).build(context)

    loaded = dict(zip(program.info("DEVICES"), program.binaries(), strict=True))
    EACH_DEVICE_ITS_OWN.expect([loaded[device] == given[device] for device in given], equals=[True] * 3)
