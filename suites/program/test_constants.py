"""Specialisation constants."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.program.building import built, check_runs, created, reloaded
from suites.program.features import program_constants
from ur_bindings import HostMemory
from ur_conformance.kernels import CONSTANTS
from ur_conformance.testing import Rule, machine_lacks, requires, shared_by

CONSTANTS_APPLY = Rule(
    "program.constants.apply",
    "A program is built with the last value set for each constant, and the defaults of the others.",
    judges="urProgramSetSpecializationConstants",
)
ONLY_LATER_STEPS = Rule(
    "program.constants.only-later",
    "Setting a constant does not change what has already been compiled or built.",
    judges="urProgramSetSpecializationConstants",
)
VALUE_IS_COPIED = Rule(
    "program.constants.copied",
    "The caller may reuse a constant's memory once it has been set.",
    advisory=True,
    judges="urProgramSetSpecializationConstants",
)
AS_THE_DEVICE_SAYS = Rule(
    "program.constants.as-supported",
    "Setting constants succeeds if the device reports support, and otherwise gives UNSUPPORTED_FEATURE.",
    judges="ur*SetSpecializationConstants",
)

FIRST = {key: b"\x81" * len(default) for key, default in CONSTANTS.items()}
SECOND = {key: b"\x42" * len(default) for key, default in CONSTANTS.items()}

some_constants = st.fixed_dictionaries(
    {}, optional={key: st.binary(min_size=len(old), max_size=len(old)) for key, old in CONSTANTS.items()}
).filter(bool)


def entries(values) -> list[dict]:
    return [{"id": key, "size": len(CONSTANTS[key]), "pValue": value} for key, value in values.items()]


def specialise(program, values):
    program.runtime.call("urProgramSetSpecializationConstants", program, pSpecConstants=entries(values))
    return program


@program_constants
@shared_by(3)
@given(calls=st.lists(some_constants, min_size=1, max_size=3))
@example(calls=[FIRST, {2: SECOND[2]}])
def test_build(session, context, calls):
    program, expected = created(session, "constants"), {}

    for values in calls:
        specialise(program, values)
        expected |= values

    check_runs(CONSTANTS_APPLY, session, program.build(context), "constants", expected)


@program_constants
def test_compile_and_link(session):
    part = specialise(created(session, "constants"), FIRST).compile(session.context)

    program = session.context.link(created(session, "exporter").compile(session.context), part)

    check_runs(CONSTANTS_APPLY, session, program, "constants", FIRST)


@program_constants
def test_binary_keeps_them(session, context):
    original = specialise(created(session, "constants"), FIRST).build(context)

    program = reloaded(session, "constants", original)

    check_runs(CONSTANTS_APPLY, session, program, "constants", FIRST)


@program_constants
def test_programs_of_one_image_are_apart(session, context):
    programs = [specialise(created(session, "constants"), values) for values in (FIRST, SECOND)]

    for program in programs:
        program.build(context)

    for program, values in zip(programs, (FIRST, SECOND), strict=True):
        check_runs(CONSTANTS_APPLY, session, program, "constants", values)


@program_constants
@pytest.mark.parametrize("step", ["build", "compile"])
def test_set_after(session, context, step):
    program = specialise(created(session, "constants"), FIRST)
    program = program.build(context) if step == "build" else program.compile(session.context)

    specialise(program, SECOND)

    executable = program if step == "build" else session.context.link(program)
    check_runs(ONLY_LATER_STEPS, session, executable, "constants", FIRST)


@program_constants
def test_value_is_overwritten_before_the_build(session, context):
    value = HostMemory(FIRST[1])
    program = specialise(created(session, "constants"), {1: value})

    value.write(SECOND[1])

    check_runs(VALUE_IS_COPIED, session, program.build(context), "constants", {1: FIRST[1]})


def test_program_without_support(session, ur):
    requires(
        not program_constants.is_present(session), machine_lacks("a device without specialisation constants")
    )

    call = ur.attempt("urProgramSetSpecializationConstants", created(session), pSpecConstants=entries(FIRST))

    AS_THE_DEVICE_SAYS.expect(call.result, equals="UNSUPPORTED_FEATURE")


def test_kernel_constants(session, mirror, ur, device):
    supported = device.info("KERNEL_SET_SPECIALIZATION_CONSTANTS")
    program = built(session, "constants") if supported else None
    kernel = mirror.kernel("read_constants" if supported else "empty", program)

    call = ur.attempt("urKernelSetSpecializationConstants", kernel, pSpecConstants=entries(FIRST))

    AS_THE_DEVICE_SAYS.expect(call.result, equals="SUCCESS" if supported else "UNSUPPORTED_FEATURE")
    if supported:
        mirror.launch(kernel, [1], [mirror.array(24)], constants=FIRST)
        mirror.check(AS_THE_DEVICE_SAYS)
