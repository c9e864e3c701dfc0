"""Work-group limits that program metadata gives a kernel, where adapters cannot read them from the image."""

import struct

import pytest

from ur_conformance.testing import Rule
from ur_conformance.testing.answers import ask
from ur_conformance.testing.mirror import WORK_ITEM_BYTES
from ur_conformance.testing.target import binary, image_format

LIMITS_ARE_KEPT = Rule(
    "inputs.kernel-limits",
    "A kernel reports the limits from its own metadata only, and runs with work-groups up to those limits.",
    judges="urProgramCreateWithBinary urKernelGet*GroupInfo urEnqueueKernelLaunch*",
)

pytestmark = pytest.mark.drivers("cuda", "hip")

LIMITED, OTHER = "work_items", "affine"


def sizes(*numbers):
    """Returns a metadata value that lists sizes. Its bytes start with their own length in bits."""
    value = struct.pack(f"<Q{len(numbers)}I", 32 * len(numbers), *numbers)
    return {"type": "BYTE_ARRAY", "size": len(value), "value": {"pData": value}}


def number(bits, value):
    return {"type": f"UINT{bits}", "size": bits // 8, "value": {f"data{bits}": value}}


def program_with(rig, **metadata):
    entries = [{"pName": f"{LIMITED}@{tag}", **entry} for tag, entry in metadata.items()]
    image = binary("basic", image_format(rig.session.target, "basic"), rig.device)
    return rig.context.program_from_binaries({rig.device: image}, {"pMetadatas": entries}).build(rig.context)


def answers(rig, program, query):
    return [ask(program.kernel(name), query, rig.device) for name in (LIMITED, OTHER)]


@pytest.mark.parametrize("given", [(8,), (8, 4), (8, 4, 2)], ids=["1D", "2D", "3D"])
@pytest.mark.parametrize(
    ("tag", "query"),
    [
        pytest.param("reqd_work_group_size", "COMPILE_WORK_GROUP_SIZE", id="required"),
        pytest.param("max_work_group_size", "COMPILE_MAX_WORK_GROUP_SIZE", id="largest"),
    ],
)
def test_group_size(rig, tag, query, given):
    program = program_with(rig, **{tag: sizes(*given)})

    LIMITS_ARE_KEPT.expect(answers(rig, program, query), equals=[[*given, 1, 1][:3], [0, 0, 0]])


def test_linear_group_size(rig):
    program = program_with(rig, max_linear_work_group_size=number(64, 48))

    LIMITS_ARE_KEPT.expect(answers(rig, program, "COMPILE_MAX_LINEAR_WORK_GROUP_SIZE"), equals=[48, 0])


def test_sub_group_size(rig, device):
    width = ask(device, "SUB_GROUP_SIZES_INTEL")[0]

    program = program_with(rig, reqd_sub_group_size=number(32, width))

    LIMITS_ARE_KEPT.expect(answers(rig, program, "SUB_GROUP_SIZE_INTEL"), equals=[width, 0])


@pytest.mark.parametrize("group", [(4, 3, 1), (2, 3, 2)], ids=["widest", "deepest"])
def test_group_that_reaches_the_limits(mirror, group):
    limits = {"max_work_group_size": sizes(4, 3, 2), "max_linear_work_group_size": number(64, 12)}
    kernel = mirror.kernel(LIMITED, program_with(mirror, **limits))

    with mirror.checking(LIMITS_ARE_KEPT):
        mirror.launch(kernel, [4, 3, 2], [mirror.array(24 * WORK_ITEM_BYTES)], group=group)


@pytest.mark.parametrize(
    ("query", "limit"),
    [
        ("COMPILE_MAX_WORK_GROUP_SIZE", {"max_work_group_size": sizes(4, 2, 2)}),
        ("COMPILE_MAX_LINEAR_WORK_GROUP_SIZE", {"max_linear_work_group_size": number(64, 23)}),
    ],
    ids=["largest", "linear"],
)
def test_group_beyond_a_limit(mirror, query, limit):
    kernel = mirror.kernel(LIMITED, program_with(mirror, **limit))
    ask(kernel, query, mirror.device)  # Skips the test where the adapter does not know this limit.
    records = mirror.array(24 * WORK_ITEM_BYTES)

    call = mirror.queue.attempt_launch(kernel, [4, 3, 2], [records.memory], group=[4, 3, 2])

    LIMITS_ARE_KEPT.expect(call.result, equals="INVALID_WORK_GROUP_SIZE", judges=call)
