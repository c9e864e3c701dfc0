"""A native image is never compiled again, and IL is compiled only once."""

import pytest

from suites.program.building import built, check_builds, from_binary, reloaded
from ur_bindings import Context
from ur_conformance.testing import NO_ONE_CALL, Basis, Rule
from ur_conformance.testing.target import native_image

NATIVE_IMAGE_RUNS = Rule(
    "program.aot.runs",
    "The kernels of an image compiled ahead of time for the device run.",
    judges="urProgramCreateWithBinary urProgramBuild",
)
STAYS_NATIVE = Rule(
    "program.aot.stays-native",
    "A native image is passed to the driver once for each device, and is not compiled again.",
    Basis.DRIVER,
    judges="urProgramCreateWithBinary urProgramBuild",
)
BINARY_IS_NATIVE = Rule(
    "program.aot.binary-is-native",
    "The binary of a built program loads without being compiled again.",
    advisory=True,
    judges="urProgramGetInfo(BINARIES)",
)
BUILT_ONCE = Rule(
    "program.aot.built-once",
    "Creating, asking about and launching the kernels of a built program compiles nothing.",
    Basis.DRIVER,
    judges=NO_ONE_CALL,
)


def from_native_image(session):
    image = native_image(session.target, "basic", session.device)
    return from_binary(session, "basic", image).build(session.context)


def loads(machine) -> list[str]:
    """Returns "native" or "compiled" for each module that the simulated driver has loaded, in order."""
    return ["native" if build.native else "compiled" for build in machine.builds]


def ask_everything(handle, device):
    """Makes every info query on the handle, without checking the answers. Other areas check those."""
    spec = handle.runtime.spec
    for query in spec.queries.values():
        subjects = [parameter.type for parameter in spec.functions[query.function].parameters[:-4]]
        if subjects[:1] == [handle.type] and query.name != "BINARIES":
            question = handle.question(query.id, *[device] * len(subjects[1:]))
            if size := question.ask().size:
                question.ask(size)


def test_native_image_runs(session):
    check_builds(NATIVE_IMAGE_RUNS, session, lambda: from_native_image(session), "basic")


# The guide documents that a CUDA or HIP program has one binary.
@pytest.mark.drivers("level_zero")
def test_native_images_of_two_devices(session, machine, devices):
    context = Context.create(devices[:2])
    images = {device: native_image(session.target, "pressure", device) for device in devices[:2]}

    with STAYS_NATIVE.answering():
        context.program_from_binaries(images).build(context)

    STAYS_NATIVE.expect(loads(machine), equals=["native"] * 2)


def test_native_image_is_not_compiled(session, machine):
    from_native_image(session).kernel("affine")

    STAYS_NATIVE.expect(loads(machine), equals=["native"])


def test_binary_is_not_compiled_again(session, machine):
    original = built(session, "basic")
    machine.builds.clear()

    reloaded(session, "basic", original)

    BINARY_IS_NATIVE.expect(loads(machine), equals=["native"])


@pytest.mark.parametrize("image", ["usual", "native"])
def test_asking_compiles_nothing(session, machine, device, queue, image):
    program = from_native_image(session) if image == "native" else built(session, "basic")
    machine.builds.clear()

    for _ in range(2):
        kernel = program.kernel("empty")
        ask_everything(program, device)
        ask_everything(kernel, device)
        queue.launch(kernel, [1]).wait()

    BUILT_ONCE.expect(loads(machine), equals=[])
