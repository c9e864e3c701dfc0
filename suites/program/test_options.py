"""Build options, and the translation of a frontend's options, such as -O2, to the backend's."""

import pytest

from suites.program.building import built, check_runs, compiled
from ur_conformance.testing import Basis, Rule, machine_lacks, requires
from ur_conformance.testing.answers import ask

BACKEND_OPTION_BUILDS = Rule(
    "program.option.backend",
    "A program that is built with the backend's translation of a frontend option runs.",
    judges="urPlatformGetBackendOption",
)
UNKNOWN_OPTION = Rule(
    "program.option.unknown",
    "Asking for the backend's translation of an unknown frontend option gives INVALID_VALUE.",
    judges="urPlatformGetBackendOption",
)
OPTIONS_REACH_DRIVER = Rule(
    "program.option.reaches-driver",
    "The options of a build or a compilation reach the compiler.",
    Basis.DRIVER,
    judges="urProgramBuild urProgramCompile",
)
NO_LIMIT_UNASKED = Rule(
    "program.option.no-limit-unasked",
    "No build option but --maxrregcount limits a kernel's registers, since the guide documents no other.",
    Basis.DRIVER,
    advisory=True,
    judges="urProgramBuild",
)


@pytest.mark.parametrize("level", ["-O0", "-O1", "-O2", "-O3"])
def test_optimisation_level(session, ur, platform, level):
    with BACKEND_OPTION_BUILDS.answering():
        option = ur.call("urPlatformGetBackendOption", platform, level)
        BACKEND_OPTION_BUILDS.require(option is not None, expected="a string", observed="a null pointer")
        program = built(session, options=option)

    check_runs(BACKEND_OPTION_BUILDS, session, program)


def test_precise_arithmetic(session, ur, platform, device):
    """A program builds with whichever of SYCL's precise-arithmetic options the backend translates."""
    rounds_correctly = "CORRECTLY_ROUNDED_DIVIDE_SQRT" in ask(device, "SINGLE_FP_CONFIG")
    requires(rounds_correctly, machine_lacks("a device that rounds division correctly"))
    options = ["", "-foffload-fp32-prec-div", "-foffload-fp32-prec-sqrt"]
    calls = [ur.attempt("urPlatformGetBackendOption", platform, option) for option in options]

    with BACKEND_OPTION_BUILDS.answering():
        known = {call.value for call in calls if call.result != "INVALID_VALUE"}
        program = built(session, options=" ".join(sorted(filter(None, known))))

    check_runs(BACKEND_OPTION_BUILDS, session, program)


def test_unknown_frontend_option(ur, platform):
    call = ur.attempt("urPlatformGetBackendOption", platform, "-no-such-option")

    UNKNOWN_OPTION.expect(call.result, equals="INVALID_VALUE")


@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize("step", ["build", "compile"])
def test_options_reach_the_driver(session, machine, step):
    options = "-ze-opt-disable -g"

    if step == "build":
        built(session, options=options)
    else:
        session.context.link(compiled(session, options=options))

    given = machine.builds[-1].options
    OPTIONS_REACH_DRIVER.require(options in given, expected=options, observed=given)


@pytest.mark.drivers("cuda")
def test_other_option_with_a_number(build):
    plain, other = build("heavy"), build("heavy", options="--opt-level=3")

    counts = [kernel.info("NUM_REGS") for kernel in (plain, other)]

    is_same = counts[0] == counts[1]
    NO_LIMIT_UNASKED.require(is_same, expected="the same count", observed="another count", detail=str(counts))
