"""Programs, their builds and their kernels report what they were made from."""

import pytest

from suites.meaning import common
from suites.meaning.common import AS_CREATED, COUNT_IS_LENGTH, LATEST_QUERY, SHAPES, rig_in
from ur_bindings import Context
from ur_conformance import kernels
from ur_conformance.testing import Rule, requires, ruled_out
from ur_conformance.testing.answers import ask
from ur_conformance.testing.needs import build_for_devices, several_devices, takes_il
from ur_conformance.testing.rig import Rig, small_program

FOLLOWS_BUILD = Rule(
    "meaning.build.reported",
    "A program's status, binary type and options on a device are those of its last build for that device.",
    judges="urProgramGetBuildInfo",
)
BINARY_FOR_EACH_BUILD = Rule(
    "meaning.build.binary-sizes",
    "BINARY_SIZES follows the order of a program's devices, and is not zero for any that it was built for.",
    judges="urProgramGetInfo(BINARY_SIZES)",
)

# An option that each driver's compiler takes.
OPTIONS = {"opencl": "-cl-mad-enable", "level_zero": "-ze-opt-level=2", "cuda": "--maxrregcount=64"}
OF_KERNEL = {"FUNCTION_NAME": lambda kernel: kernel.name, "NUM_ARGS": lambda kernel: len(kernel.arguments)}
OF_KERNEL_ON_DEVICE = {
    "COMPILE_WORK_GROUP_SIZE": lambda kernel: list(kernel.required_group_size or (0, 0, 0)),
    "COMPILE_MAX_WORK_GROUP_SIZE": lambda kernel: [0, 0, 0],
    "COMPILE_MAX_LINEAR_WORK_GROUP_SIZE": lambda kernel: 0,
    "COMPILE_NUM_SUB_GROUPS": lambda kernel: 0,
}


def options_for(session):
    known = OPTIONS.get(session.target.adapter.driver)
    return known or session.runtime.call("urPlatformGetBackendOption", session.platform, "-O2") or "-O2"


def built_for_a_subset(session):
    """Returns a program that is built for only every second device of its context, and those devices."""

    def build():
        devices = several_devices(session)
        program = session.create_program(small_program(session), Context.create(devices), devices)
        return program.build_for(devices[1::2], options_for(session)), devices[1::2]

    return session.once("built for a subset", build)


def program_in(session, shape, *queries):
    """Returns a built program in a context of this shape. Skips the test if a query is unsupported."""
    for query in queries:
        ask(session.program(small_program(session)), query)
    if shape != "subset":
        return rig_in(session, shape).program()
    build_for_devices.require(session)
    return built_for_a_subset(session)[0]


@common.in_every_shape
def test_program_devices(session, shape):
    rig = rig_in(session, shape)
    devices = SHAPES[shape](session) if takes_il(session) else [rig.device]

    common.expect_same_devices(ask(rig.program(), "DEVICES"), devices)


@pytest.mark.parametrize("query", ["DEVICES", "BINARY_SIZES"])
@pytest.mark.parametrize("shape", [*SHAPES, "subset"])
def test_one_item_for_each_device(session, shape, query):
    program = program_in(session, shape, "NUM_DEVICES", query)

    with COUNT_IS_LENGTH.answering():
        items, count = program.info(query), program.info("NUM_DEVICES")

    COUNT_IS_LENGTH.expect(len(items), equals=count, judges=[f"urProgramGetInfo({query})", LATEST_QUERY])
    # The count and the list must not agree only because both leave devices out.
    least = len(SHAPES[shape](session)) if shape in SHAPES and takes_il(session) else 1
    AS_CREATED.require(count >= least, expected=f"at least {least}", observed=count)


@build_for_devices
def test_binaries_of_a_subset(session):
    ask(session.program(small_program(session)), "BINARY_SIZES")
    program, subset = built_for_a_subset(session)

    with BINARY_FOR_EACH_BUILD.answering():
        sizes = dict(zip(program.info("DEVICES"), program.info("BINARY_SIZES"), strict=False))

    BINARY_FOR_EACH_BUILD.expect({bool(sizes.get(device)) for device in subset}, equals={True})


@pytest.mark.parametrize("shape", [*SHAPES, "subset"])
def test_kernel_count(session, shape):
    program = program_in(session, shape, "NUM_KERNELS", "KERNEL_NAMES")

    with COUNT_IS_LENGTH.answering():
        count, names = program.info("NUM_KERNELS"), program.info("KERNEL_NAMES").split(";")

    COUNT_IS_LENGTH.expect(count, equals=len(names), judges=["urProgramGetInfo(NUM_KERNELS)", LATEST_QUERY])


def test_kernel_names(session):
    names = ask(session.program("basic"), "KERNEL_NAMES").split(";")

    own = [name for name in names if not name.endswith(kernels.OFFSET_SUFFIX)]
    AS_CREATED.expect(sorted(own), equals=sorted(kernels.PROGRAMS["basic"]))


def test_il(session, rig):
    program = rig.unbuilt()
    ask(program, "IL")
    il = kernels.image(small_program(session), "spirv") if takes_il(session) else b""

    size = program.question("IL").ask().size

    AS_CREATED.expect(size, equals=len(il), detail="its size")
    if il:
        AS_CREATED.expect(program.question("IL").ask(size).data, equals=il)


def at_stage(session, stage):
    """Returns a test program, shared between tests, whose `stage` is "new", "compiled" or "built"."""

    def make():
        program = Rig(session).unbuilt()
        if stage == "built":
            program.build(session.context, options_for(session))
        elif stage == "compiled":
            program.compile(session.context, options_for(session))
        return program

    requires(
        stage == "built" or takes_il(session),
        ruled_out("the header does not say what stage a program made from a binary starts at"),
    )
    return session.once(("stage", stage), make)


@pytest.mark.parametrize(
    ("stage", "query", "expected"),
    [
        ("new", "STATUS", "NONE"),
        ("compiled", "STATUS", "SUCCESS"),
        ("compiled", "BINARY_TYPE", "COMPILED_OBJECT"),
        ("built", "STATUS", "SUCCESS"),
        ("built", "BINARY_TYPE", "EXECUTABLE"),
    ],
)
def test_build_state(session, device, stage, query, expected):
    FOLLOWS_BUILD.expect(ask(at_stage(session, stage), query, device), equals=expected)
    if query == "STATUS" and takes_il(session):
        # The control: an adapter that always gave the same status would pass for one stage.
        other = "built" if stage == "new" else "new"
        status = ask(at_stage(session, other), query, device)
        due = f"another status for a {other} program"
        FOLLOWS_BUILD.require(status != expected, expected=due, observed=f"{status} for both")


@pytest.mark.parametrize("stage", ["compiled", "built"])
def test_build_options(session, device, stage):
    options = ask(at_stage(session, stage), "OPTIONS", device)

    FOLLOWS_BUILD.expect(options.strip(), equals=options_for(session))


@build_for_devices
def test_status_after_building_a_subset(session):
    program, subset = built_for_a_subset(session)

    for device in several_devices(session):
        FOLLOWS_BUILD.expect(ask(program, "STATUS", device), equals="SUCCESS" if device in subset else "NONE")


@pytest.mark.parametrize("query", [*OF_KERNEL, *OF_KERNEL_ON_DEVICE])
def test_kernel(build, device, query):
    subject = [device] if query in OF_KERNEL_ON_DEVICE else []

    for name in ("affine", "empty", "seven_arguments", "values", "local_arguments", "required_size"):
        declared = (OF_KERNEL | OF_KERNEL_ON_DEVICE)[query](kernels.KERNELS[name])

        AS_CREATED.expect(ask(build(name), query, *subject), equals=declared, detail=name)
