"""The work-group sizes that urKernelGetSuggestedLocalWorkSize and its WithArgs form suggest."""

import struct
from math import prod

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.launch.features import suggested_group_size
from ur_bindings import HostMemory, Local
from ur_conformance.kernels import KERNELS
from ur_conformance.testing import Rule, installed_spec, shared_by
from ur_conformance.testing.mirror import Mirror
from ur_conformance.testing.rig import word
from ur_conformance.testing.shapes import described

SUGGESTION_FITS = Rule(
    "launch.suggestion.fits",
    "A suggested group size has one extent for each dimension, and the kernel can be launched with it.",
    judges="urKernelGetSuggestedLocalWorkSize*",
)
SUGGESTS_REQUIRED = Rule(
    "launch.suggestion.required",
    "For a kernel that requires a group size, that size is suggested.",
    advisory=True,
    judges="urKernelGetSuggestedLocalWorkSize*",
)

PLAIN = "urKernelGetSuggestedLocalWorkSize"
FUNCTIONS = [name for name in (PLAIN, f"{PLAIN}WithArgs") if name in installed_spec().functions]

pytestmark = [suggested_group_size.mark, pytest.mark.parametrize("function", FUNCTIONS)]


def suggestion(mirror, function, kernel, size, arguments=(), group=None) -> tuple[int, ...]:
    """Returns the work-group size that the UR function `function` suggests for this kernel and range."""
    named = {}
    if function != PLAIN:
        named["pArgs"] = described(arguments)
    elif arguments:
        # OpenCL answers only once the arguments are set, and in the newest release only a launch sets them.
        mirror.launch(kernel, size, arguments, group=group)
    room = HostMemory(8 * len(size))
    shape = len(size), [0] * len(size), size
    with SUGGESTION_FITS.answering():
        kernel.runtime.call(function, kernel, mirror.queue, *shape, pSuggestedLocalWorkSize=room, **named)
    SUGGESTION_FITS.require(room.guards_intact, expected="one extent a dimension", observed="more written")
    return struct.unpack(f"<{len(size)}Q", room.data)


def expect_within_the_limits(mirror, function, size):
    kernel, device = mirror.kernel("empty"), mirror.device

    group = suggestion(mirror, function, kernel, size)

    limits = map(min, size, device.info("MAX_WORK_ITEM_SIZES"))
    fits = all(0 < extent <= limit for extent, limit in zip(group, limits, strict=True))
    fits = fits and prod(group) <= kernel.info("WORK_GROUP_SIZE", device)
    SUGGESTION_FITS.require(fits, expected="a size within the range and the limits", observed=group)


@shared_by(3)
@given(size=st.lists(st.integers(1, 5000), min_size=1, max_size=3))
@example(size=[4096, 4096, 4096])
@example(size=[1, 1, 4096])
def test_within_the_limits(session, function, size):
    expect_within_the_limits(Mirror(session), function, size)


@pytest.mark.parametrize("size", [[2**33], [3**21], [2**33, 64]], ids=["even", "odd", "rows"])
def test_range_above_32_bits(mirror, function, size):
    """A range above 32 bits gets a valid group size, though Level Zero's own function cannot take it."""
    expect_within_the_limits(mirror, function, size)


def test_kernel_with_local_and_usm_arguments(mirror, function):
    """The local arguments are sized for the whole range, so they are large enough for any suggested group."""
    kernel = mirror.kernel("local_arguments")
    arguments = [mirror.array(4 * 48, "DEVICE"), Local(8 * 48), word(3), Local(8 * 48)]

    group = suggestion(mirror, function, kernel, [48], arguments, [8])

    with mirror.checking(SUGGESTION_FITS):
        mirror.launch(kernel, [48], arguments, group=group)


@shared_by(3)
@given(count=st.integers(1, 3000))
@example(count=1031)
def test_launch_with_it(session, function, count):
    mirror = Mirror(session)
    kernel, arguments = mirror.kernel("affine"), [mirror.array(4 * count), word(3), word(1)]

    group = suggestion(mirror, function, kernel, [count], arguments)

    with mirror.checking(SUGGESTION_FITS):
        mirror.launch(kernel, [count], arguments, group=group)


def test_kernel_that_requires_a_size(mirror, device, function):
    kernel, required = mirror.kernel("required_size"), KERNELS["required_size"].required_group_size

    group = suggestion(mirror, function, kernel, [16, 4, 1], [mirror.array(12)], required)

    # What a CPU device suggests depends on the host's cores and vector width.
    observed = "another size" if device.info("TYPE") == "CPU" else group
    SUGGESTS_REQUIRED.require(group == required, expected=required, observed=observed, detail=str(group))
