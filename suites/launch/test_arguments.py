"""A kernel gets the values and pointers that were its arguments when it was launched."""

import struct

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ur_bindings import Mem
from ur_conformance.kernels import RECORD
from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.mirror import LAUNCH, Mirror
from ur_conformance.testing.needs import USM_QUERIES, require_functions
from ur_conformance.testing.rig import word
from ur_conformance.testing.shapes import described, words

VALUES_ARRIVE = Rule(
    "launch.argument.value",
    "A kernel gets the bytes of each value, whatever its size.",
    judges=f"{LAUNCH} urKernelSetArgValue",
)
POINTERS_ARRIVE = Rule(
    "launch.argument.memory",
    "A kernel reads and writes the buffers and USM that it is given.",
    judges=f"{LAUNCH} urKernelSetArgMemObj urKernelSetArgPointer",
)
NULL_IS_ACCEPTED = Rule(
    "launch.argument.null",
    "A pointer that the kernel does not use may be null.",
    advisory=True,
    judges=LAUNCH,
)
TAKEN_AT_LAUNCH = Rule(
    "launch.argument.taken-at-launch",
    "A launch runs with the arguments that it was enqueued with.",
    judges=f"{LAUNCH} urKernelSetArgValue",
)
PLACED_BY_INDEX = Rule(
    "launch.argument.by-index",
    "Arguments are placed by their index, not by their order in pArgs.",
    judges=LAUNCH,
)

KINDS = ["BUFFER", *USM_QUERIES]
WITH_ARGUMENTS = "urEnqueueKernelLaunchWithArgsExp"

floats = st.floats(allow_nan=False, width=32).map(struct.Struct("<f").pack)


def sized(size):
    return st.binary(min_size=size, max_size=size)


@given(values=st.tuples(sized(1), sized(8), sized(2), floats, sized(RECORD.size), words))
@example(values=[b"\xff" * size for size in (1, 8, 2)] + [word(1), b"\xff" * RECORD.size, b"\xff" * 4])
def test_values(session, values):
    mirror = Mirror(session)

    mirror.launch(mirror.kernel("values"), [1], [mirror.array(72), *values])

    mirror.check(VALUES_ARRIVE)


def test_zeros_replace_earlier_values(mirror):
    """A value of all zeros reaches the kernel, though some drivers would take it for a null pointer."""
    kernel, sizes = mirror.kernel("values"), (1, 8, 2, 4, RECORD.size, 4)

    for byte in b"\x3f", b"\0":
        mirror.launch(kernel, [1], [mirror.array(72), *(byte * size for size in sizes)])

    mirror.check(VALUES_ARRIVE)


@pytest.mark.parametrize("source_kind", KINDS)
@pytest.mark.parametrize("destination_kind", KINDS)
def test_memory_of_each_kind(mirror, destination_kind, source_kind):
    arrays = [mirror.array(4 * 40, kind) for kind in (destination_kind, source_kind)]

    mirror.launch(mirror.kernel("copy"), [33], arrays, offset=[5])

    mirror.check(POINTERS_ARRIVE)


@pytest.mark.parametrize("kind", USM_QUERIES)
@shared_by(3)
@given(to=st.integers(0, 50), gap=st.integers(0, 50), count=st.integers(1, 50))
def test_pointers_into_one_allocation(session, kind, to, gap, count):
    mirror = Mirror(session)
    array = mirror.array(4 * (to + gap + 2 * count), kind)

    mirror.launch(mirror.kernel("copy"), [count], [array + 4 * to, array + 4 * (to + count + gap)])

    mirror.check(POINTERS_ARRIVE)


def test_null_pointer(mirror):
    kernel = mirror.kernel("light")

    with NULL_IS_ACCEPTED.answering():
        mirror.launch(kernel, [4], [None, word(0)])
        mirror.queue.finish()


def test_null_buffer(mirror, ur):
    """SYCL passes a null buffer for an accessor that has none."""
    kernel = mirror.kernel("light")

    with NULL_IS_ACCEPTED.answering():
        mirror.queue.launch(kernel, [4], [Mem(ur, "ur_mem_handle_t", 0), word(0)]).wait()


@shared_by(2)
@given(
    launches=st.lists(st.tuples(st.sampled_from(["BUFFER", "DEVICE"]), words, words), min_size=2, max_size=6)
)
@example(launches=[(kind, word(3), word(n)) for n, kind in enumerate(["BUFFER", "DEVICE", "BUFFER"])])
def test_one_kernel_launched_again(session, launches):
    mirror = Mirror(session)
    kernel = mirror.kernel("affine")
    arrays = {kind: mirror.array(32, kind) for kind in ("BUFFER", "DEVICE")}

    for kind, mul, add in launches:
        mirror.launch(kernel, [8], [arrays[kind], mul, add])

    mirror.check(TAKEN_AT_LAUNCH)


def test_set_arguments_last_until_replaced(mirror, ur):
    require_functions("urKernelSetArgValue")
    kernel, array = mirror.kernel("affine"), mirror.array(32)
    mirror.launch(kernel, [8], [array, word(3), word(1)])

    ur.call("urKernelSetArgValue", kernel, 1, 4, pArgValue=word(5))
    mirror.queue.launch(kernel, [8])

    mirror.model(kernel, [8], [array, word(5), word(1)])
    mirror.check(TAKEN_AT_LAUNCH)


@pytest.mark.parametrize("order", [(0, 1, 2), (0, 2, 1), (2, 1, 0)], ids=["ascending", "mixed", "descending"])
def test_order_of_the_argument_list(mirror, ur, order):
    require_functions(WITH_ARGUMENTS)
    kernel, arguments = mirror.kernel("affine"), [mirror.array(32), word(3), word(1)]
    listed = [described(arguments)[index] for index in order]

    with PLACED_BY_INDEX.answering():
        ur.call(WITH_ARGUMENTS, mirror.queue, kernel, 1, None, [8], pArgs=listed)

    mirror.model(kernel, [8], arguments)
    mirror.check(PLACED_BY_INDEX)
