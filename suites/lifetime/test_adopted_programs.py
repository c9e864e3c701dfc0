"""Programs, kernels and contexts that are made from native handles. The programs need not be built yet."""

import pytest

from suites.lifetime.features import NATIVE
from suites.lifetime.interop import adopt, form
from suites.lifetime.native_rules import ADOPTED_WORKS, INFERS_THE_REST
from ur_conformance.testing import kinds
from ur_conformance.testing.mirror import WORK_ITEM_BYTES, Mirror
from ur_conformance.testing.needs import il_programs, several_devices, sub_devices, sub_devices_of
from ur_conformance.testing.operands import DATA, SIZE, through

programs, kernels, contexts = (NATIVE[kind] for kind in (kinds.PROGRAM, kinds.KERNEL, kinds.CONTEXT))
PROGRAM, KERNEL = "constants", "read_constants"


def check_runs(rule, mirror, program):
    with mirror.checking(rule):
        mirror.launch(mirror.kernel(KERNEL, program), [1], [mirror.array(WORK_ITEM_BYTES)], group=[1])


@programs
@il_programs
@pytest.mark.parametrize(
    "stage", [form("unbuilt", "opencl"), form("compiled", "opencl"), "built", form("loaded", "level_zero")]
)
def test_program_is_finished_and_runs(session, context, maker, stage):
    program = adopt(session, kinds.PROGRAM, maker.program(stage, PROGRAM))

    with ADOPTED_WORKS.answering():
        if stage == "unbuilt":
            program.build(context)
        elif stage == "compiled":
            program = context.link(program)

    check_runs(ADOPTED_WORKS, Mirror(session), program)


@programs
@pytest.mark.parametrize("query", ["CONTEXT", "DEVICES", "NUM_DEVICES", "NUM_KERNELS", "KERNEL_NAMES"])
def test_program_answers_as_its_original(session, rig, query):
    original = rig.program()

    twin = adopt(session, kinds.PROGRAM, original.native())

    with ADOPTED_WORKS.answering():
        ADOPTED_WORKS.expect(twin.info(query), equals=original.info(query))


@programs
def test_program_gives_its_binary(session, rig):
    original = rig.program()

    twin = adopt(session, kinds.PROGRAM, original.native())

    with ADOPTED_WORKS.answering():
        ADOPTED_WORKS.expect(twin.binaries() == original.binaries(), equals=True)


@programs
@pytest.mark.drivers("level_zero")
def test_module_of_a_second_device_runs_there(session, two_rigs, second_maker):
    rig = two_rigs[1]

    program = adopt(session, kinds.PROGRAM, second_maker.program("built", PROGRAM), context=rig.context)

    check_runs(INFERS_THE_REST, Mirror(session, rig.context, rig.device), program)


@kernels
@pytest.mark.parametrize("owned", [False, True], ids=["unowned", "owned"])
@pytest.mark.parametrize("program", ["its-program", "an-adopted-program", "no-program"])
def test_kernel_runs(session, ur, rig, maker, program, owned):
    """The header lets an adapter refuse a native kernel that comes without its program."""
    built = rig.program("basic")
    native, properties = maker.kernel(built.native(), "affine"), {"isNativeHandleOwned": owned}
    given = {"its-program": built, "an-adopted-program": adopt(session, kinds.PROGRAM, built.native())}

    call = ur.attempt("urKernelCreateWithNativeHandle", native, rig.context, given.get(program), properties)

    if program in given or call.result != "INVALID_NULL_HANDLE":
        with ADOPTED_WORKS.answering():
            kernel = call.value
            if owned:
                maker.give_away(native)
            observed = kernel.info("FUNCTION_NAME"), kernel.info("PROGRAM").native() == built.native()
            ADOPTED_WORKS.expect((*observed, kinds.KERNEL.works(rig, kernel)), equals=("affine", True, True))


def four_devices(session):
    """Returns up to four devices. On OpenCL, partitioning a device a second time gives more sub-devices."""
    parts = several_devices(session)
    if len(parts) < 4:
        parts = sub_devices(session) + sub_devices_of(sub_devices(session)[0].info("PARENT_DEVICE"))
    return list(dict.fromkeys(parts))[:4]


DEVICES = {
    "last": lambda session: several_devices(session)[-1:],
    "two": lambda session: several_devices(session)[:2],
    "four": four_devices,
}


@contexts
@pytest.mark.parametrize("which", DEVICES)
def test_context_has_its_devices(session, ur, adapter, maker, which):
    native = maker.context(devices := DEVICES[which](session))

    with ADOPTED_WORKS.answering():
        context = ur.call("urContextCreateWithNativeHandle", native, adapter, phDevices=devices)

    seen = through(context.queue(devices[-1]), context.buffer(SIZE))
    ADOPTED_WORKS.expect((set(context.info("DEVICES")) == set(devices), seen), equals=(True, DATA))


@contexts
def test_context_without_its_optional_devices(ur, adapter, device, maker):
    """The device list is optional, but an adapter whose driver cannot list a context's devices may refuse."""
    call = ur.attempt("urContextCreateWithNativeHandle", maker.context([device]), adapter, phDevices=None)

    if call.ok:
        ADOPTED_WORKS.expect(device in call.value.info("DEVICES"), equals=True)
    else:
        # The control: with its devices, the same call succeeds.
        ur.call("urContextCreateWithNativeHandle", maker.context([device]), adapter, phDevices=[device])
