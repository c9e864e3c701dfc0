"""Allocating and copying unified shared memory."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ur_bindings import Chained
from ur_conformance.testing import Rule, installed_spec, machine_lacks, ranges, requires, shared_by
from ur_conformance.testing.needs import USM_KINDS, has_usm
from ur_conformance.testing.strategies import margins, pointer_kinds, sizes, spans, usm_kinds

ALIGNED = Rule(
    "memory.usm.aligned", "An allocation has the alignment that was asked for.", judges="urUSM*Alloc"
)
HOLDS_ITS_BYTES = Rule(
    "memory.usm.holds-its-bytes",
    "An allocation keeps its own bytes, whatever its flags, and whatever else is allocated or freed.",
    judges="urUSM*Alloc",
)
TAKES_PLACEMENT = Rule(
    "memory.usm.placement",
    "A shared allocation may have the INITIAL_PLACEMENT flag. Some adapters and drivers refuse that.",
    advisory=True,
    judges="urUSMSharedAlloc",
)
COPIES = Rule(
    "memory.usm.copy", "A copy moves the bytes that it names, and no others.", judges="urEnqueueUSMMemcpy"
)
SHARED_WITH_HOST = Rule(
    "memory.usm.host-access",
    "The host and a kernel see each other's writes to a host or shared allocation.",
    judges="urUSM*Alloc",
)
DECLINES = Rule(
    "memory.usm.declines",
    "Allocating a kind of USM that the device says it lacks gives INVALID_OPERATION or UNSUPPORTED_FEATURE.",
    judges="urUSM*Alloc",
)

# The header allows alignments up to the size of the largest data type, which is sixteen 64-bit numbers.
alignments = st.sampled_from([2**power for power in range(8)])


@pytest.mark.parametrize("kind", USM_KINDS)
@shared_by(3)
@given(requests=st.lists(st.tuples(sizes, alignments), min_size=2, max_size=6))
def test_alignment(rig, kind, requests):
    # The last two requests would be misaligned by an allocator that ignores the alignment.
    for size, align in [*requests, (1, 128), (129, 128)]:
        pointer = rig.allocate(kind, size, pUSMDesc={"align": align})

        ALIGNED.require(
            pointer.address % align == 0,
            expected="an aligned address",
            observed="a misaligned one",
            detail=f"{size} bytes at {pointer.address:#x}, aligned to {align}",
        )


@shared_by(2)
@given(requests=st.lists(st.tuples(usm_kinds, sizes, st.booleans()), min_size=2, max_size=6))
def test_allocations_do_not_disturb_each_other(rig, requests):
    live = []
    for kind, size, free_oldest in requests:
        live.append(rig.usm(kind, size))
        if free_oldest and len(live) > 1:
            rig.context.free(live.pop(0).handle)

    rig.expect(HOLDS_ITS_BYTES, *live)


@pytest.mark.parametrize(
    ("kind", "side", "flag"),
    [
        (kind, side, flag)
        for side in ("host", "device")
        for kind in (side.upper(), "SHARED")
        for flag in installed_spec().enums[f"ur_usm_{side}_mem_flags_t"]
        if flag != "INITIAL_PLACEMENT"
    ],
)
def test_allocation_flags(rig, kind, side, flag):
    description = {"pNext": Chained(f"ur_usm_{side}_desc_t", flags=flag)}

    rig.expect(HOLDS_ITS_BYTES, rig.usm(kind, 200, pUSMDesc=description))


@pytest.mark.parametrize("side", ["host", "device"])
def test_initial_placement(rig, side):
    description = {"pNext": Chained(f"ur_usm_{side}_desc_t", flags="INITIAL_PLACEMENT")}

    with TAKES_PLACEMENT.answering():
        memory = rig.usm("SHARED", 200, pUSMDesc=description)

    rig.expect(HOLDS_ITS_BYTES, memory)


@pytest.mark.parametrize("kind", [*USM_KINDS, "PLAIN"])
@shared_by(2)
@given(span=spans, source_kind=pointer_kinds, source_start=margins, blocking=st.booleans())
def test_copy(rig, kind, span, source_kind, source_start, blocking):
    rig.expect(COPIES, *ranges.copy(rig, span, kind, source_kind, source_start, blocking))


@pytest.mark.parametrize("kind", USM_KINDS)
def test_copy_within_one_allocation(rig, kind):
    memory = rig.usm(kind, 300)

    rig.copy(memory, 7, memory, 150, 143)

    rig.expect(COPIES, memory)


@pytest.mark.parametrize("kind", ["HOST", "SHARED"])
def test_the_host_and_a_kernel_share_an_allocation(rig, kind):
    memory = rig.usm(kind, 400)
    memory.overwrite()

    rig.run_kernel(memory, 0, 260)

    memory.expect_on_host(SHARED_WITH_HOST)


@pytest.mark.parametrize("kind", USM_KINDS)
def test_a_kind_that_the_device_lacks(ur, context, device, kind):
    has_it = has_usm(device, kind) or (kind == "SHARED" and device.info("USM_CROSS_SHARED_SUPPORT"))
    requires(not has_it, machine_lacks(f"a device without {kind.lower()} USM"))
    on_device = {} if kind == "HOST" else {"hDevice": device}

    call = ur.attempt(f"urUSM{kind.title()}Alloc", context, size=64, **on_device)

    # The header lists UNSUPPORTED_FEATURE for a device without USM pools, and a device without USM has none.
    DECLINES.expect_one_of(call.result, {"INVALID_OPERATION", "UNSUPPORTED_FEATURE"})
