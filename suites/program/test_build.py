"""Building and linking programs, and finding their kernels."""

import pytest

from suites.program.building import built, check_builds, check_runs, compiled, created, quick_program
from ur_bindings import HostMemory
from ur_conformance.testing import Rule, requires, ruled_out
from ur_conformance.testing.kinds import references_gained
from ur_conformance.testing.needs import build_for_devices, il_programs
from ur_conformance.testing.target import binary, image_format, program_properties

BUILD_RUNS = Rule(
    "program.build.runs",
    "The kernels of a built program run.",
    judges="urProgramBuild* urProgramCreateWith* urKernelCreate",
)
LINK_RUNS = Rule(
    "program.link.runs",
    "Linking compiled programs gives a program in which all their kernels run.",
    judges="urProgramLink",
)
LINK_RESOLVES = Rule(
    "program.link.resolves",
    "Linking resolves a call to a function of another program.",
    judges="urProgramLink urProgramCompile",
)
IMAGE_IS_COPIED = Rule(
    "program.create.copies-image",
    "The caller may reuse an image's memory once the program has been created.",
    advisory=True,
    judges="urProgramCreateWith*",
)
UNKNOWN_KERNEL = Rule(
    "program.kernel.unknown-name",
    "A name that is not one of the program's kernels gives INVALID_KERNEL_NAME.",
    judges="urKernelCreate",
)
FAILURE_KEEPS_NOTHING = Rule(
    "program.kernel.failure-keeps-nothing",
    "A kernel that could not be created holds no reference to its program.",
    judges="urKernelCreate",
)


def test_build(session):
    check_builds(BUILD_RUNS, session, lambda: built(session))


@build_for_devices
def test_build_for_devices(session, device):
    check_builds(BUILD_RUNS, session, lambda: created(session).build_for([device]))


def test_link_one(session):
    check_builds(LINK_RUNS, session, lambda: session.context.link(compiled(session)))


@pytest.mark.parametrize("place", ["first", "last"])
def test_link_two(session, place):
    with LINK_RUNS.answering():
        parts = [compiled(session), compiled(session, "globals")]
        program = session.context.link(*(parts if place == "first" else reversed(parts)))

    check_runs(LINK_RUNS, session, program)


@il_programs
@pytest.mark.parametrize("names", [("importer", "exporter"), ("exporter", "importer")], ids="+".join)
def test_link_resolves_a_call(session, names):
    parts = (compiled(session, name) for name in names)

    check_builds(LINK_RESOLVES, session, lambda: session.context.link(*parts), "importer")


@il_programs
def test_parts_are_linked_again_and_released(session):
    parts = [compiled(session, name) for name in ("importer", "exporter")]
    session.context.link(*parts).release()

    with LINK_RESOLVES.answering():
        program = session.context.link(*parts)
    for part in parts:
        part.release()

    check_runs(LINK_RESOLVES, session, program, "importer")


def test_image_is_overwritten_before_the_build(session, ur, context, device):
    session.require_programs()
    name = quick_program(session)
    format = image_format(session.target, name)
    requires(format != "host", ruled_out("this adapter's images are tables of host functions"))
    image = HostMemory(binary(name, format, device))
    if format == "spirv":
        program = ur.call("urProgramCreateWithIL", context, image, image.size)
    else:
        program = ur.call(
            "urProgramCreateWithBinary", context, 1, [device], [image.size], [image], program_properties(name)
        )

    image.write(bytes(image.size))

    check_builds(IMAGE_IS_COPIED, session, lambda: program.build(context))


@pytest.mark.parametrize("name", ["affin", "affine_", "Affine"])
def test_unknown_kernel(session, ur, name):
    program = session.program("basic")
    # The control: the right name is found.
    program.kernel("affine")

    call = ur.attempt("urKernelCreate", program, name)

    UNKNOWN_KERNEL.expect(call.result, equals="INVALID_KERNEL_NAME")


def test_unknown_kernel_keeps_no_reference(session, ur):
    program = built(session)
    before = program.info("REFERENCE_COUNT")

    ur.attempt("urKernelCreate", program, "absent")

    FAILURE_KEEPS_NOTHING.expect(program.info("REFERENCE_COUNT") - before, equals=0)
    # The control: a reference would have shown in the count.
    gained = references_gained(program, program.retain, program.release)
    FAILURE_KEEPS_NOTHING.expect(gained, equals=[1, 0], judges="urProgramGetInfo(REFERENCE_COUNT)")
