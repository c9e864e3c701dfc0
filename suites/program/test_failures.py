"""Builds and links that cannot succeed: their results, and their logs."""

import re

import pytest

from suites.program.building import built, compiled, created, failed_link, from_binary, link_result, reloaded
from suites.program.features import link_logs
from ur_bindings import Call, Program
from ur_conformance import kernels
from ur_conformance.testing import Rule, machine_lacks, requires, ruled_out
from ur_conformance.testing.needs import il_programs, takes_il

BUILD_FAILS = Rule(
    "program.build.failure",
    "A program that cannot be built gives PROGRAM_BUILD_FAILURE.",
    judges="urProgramBuild",
)
LINK_FAILS = Rule(
    "program.link.failure",
    "Programs that cannot be linked give PROGRAM_LINK_FAILURE.",
    judges="urProgramLink",
)
FAILED_LINK_OUTPUT = Rule(
    "program.link.failure-output",
    "A failed link stores a null handle, or a program with its log.",
    judges="urProgramLink",
)
LOG_EXPLAINS = Rule(
    "program.log.explains",
    "The log of a failed build has the compiler's message.",
    judges="urProgramGetBuildInfo(LOG)",
)
LOG_LASTS = Rule(
    "program.log.lasts",
    "Reading the log of a failed build does not change it.",
    judges="urProgramGetBuildInfo(LOG)",
)
JUNK_IS_REFUSED = Rule(
    "program.create.junk", "Bytes that are not a device image are refused, at creation or by the build."
)
IL_IS_DECLINED = Rule(
    "program.create.no-compiler",
    "A device that says it takes no IL gives COMPILER_NOT_AVAILABLE when it is given IL.",
    judges="urProgramCreateWithIL",
)

JUNK = b"This is not a device image. " * 16


def failed_build(session) -> tuple[Program, Call]:
    """Builds a well-formed image that the compiler must reject. Returns the program and the build call."""
    formats = session.target.adapter.images
    requires("spirv" in formats or "ptx" in formats, ruled_out("this adapter compiles nothing"))
    if "spirv" in formats:
        program = created(session, "importer")
    else:
        ptx = re.sub(rb"\.target sm_\d+", b".target sm_990", kernels.image("globals", "ptx"))
        program = from_binary(session, "globals", ptx)
    return program, session.runtime.attempt("urProgramBuild", session.context, program)


def test_build_result(session):
    _, call = failed_build(session)

    # The guide allows INVALID_BINARY for PTX whose target is newer than the device.
    documented = {"INVALID_BINARY"} if "ptx" in session.target.adapter.images else set()
    BUILD_FAILS.expect_one_of(call.result, {"PROGRAM_BUILD_FAILURE", *documented})


def test_build_log(session, device):
    program, _ = failed_build(session)

    with LOG_EXPLAINS.answering():
        log = program.info("LOG", device)

    culprit = "linked_function" if takes_il(session) else "sm_990"
    wrong = "another log" if log else "an empty log"
    LOG_EXPLAINS.require(culprit in log, expected=f"a log naming {culprit}", observed=wrong, detail=log[:200])


def test_build_log_is_read_twice(session, device):
    program, _ = failed_build(session)

    first, second = program.info("LOG", device), program.info("LOG", device)

    wrong = "another log" if second else "an empty log"
    LOG_LASTS.require(first == second, expected="the same log", observed=wrong)
    # A log that is always empty does not change either. For IL, the log must not be empty.
    if takes_il(session):
        LOG_EXPLAINS.require(first, expected="a log", observed="an empty log")


@il_programs
def test_link_result(session):
    LINK_FAILS.expect(link_result(failed_link(session)), equals="PROGRAM_LINK_FAILURE")


@il_programs
@link_logs
def test_link_log(session, device):
    program = failed_link(session).outputs["phProgram"]
    FAILED_LINK_OUTPUT.require(program, expected="a program, as claimed", observed="a null handle")

    with program, FAILED_LINK_OUTPUT.answering():
        log = program.info("LOG", device)

    culprit, judges = "linked_function", "urProgramLink urProgramGetBuildInfo(LOG)"
    FAILED_LINK_OUTPUT.require(culprit in log, expected=f"{culprit} named", observed=log, judges=judges)


@pytest.mark.drivers("level_zero")
def test_link_result_when_the_compiler_fails(session, ur, machine, context):
    """Level Zero compiles during the link, so a compiler failure must give PROGRAM_LINK_FAILURE."""
    # The control: while the compiler works, so does the link.
    context.link(compiled(session))
    part = compiled(session)
    machine.fail("zeModuleCreate", "ZE_RESULT_ERROR_MODULE_BUILD_FAILURE")

    call = ur.attempt("urProgramLink", context, phPrograms=[part])

    LINK_FAILS.expect(link_result(call), equals="PROGRAM_LINK_FAILURE")


@pytest.mark.parametrize("kind", [pytest.param("il", marks=il_programs.mark), "binary"])
def test_junk(session, ur, context, device, kind):
    formats = session.target.adapter.images
    requires("host" not in formats, ruled_out("this adapter's images are tables of host functions"))
    if kind == "il":
        call = ur.attempt("urProgramCreateWithIL", context, JUNK, len(JUNK))
    else:
        call = ur.attempt("urProgramCreateWithBinary", context, 1, [device], [len(JUNK)], [JUNK])

    if call.ok:
        call = ur.attempt("urProgramBuild", context, call.value)

    JUNK_IS_REFUSED.require(not call.ok, expected="an error", observed=call.result, judges=call)
    # The control: a real image of that kind is accepted.
    if not session.lacks_il:
        program = built(session)
        if kind == "binary" and takes_il(session):
            reloaded(session, "constants", program)


def test_il_on_a_device_that_takes_none(session, ur, context):
    requires(session.lacks_il, machine_lacks("a device that says it takes no IL"))
    il = kernels.image("constants", "spirv")

    call = ur.attempt("urProgramCreateWithIL", context, il, len(il))

    IL_IS_DECLINED.expect(call.result, equals="COMPILER_NOT_AVAILABLE")
