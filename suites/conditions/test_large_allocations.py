"""Allocations at and round MAX_MEM_ALLOC_SIZE and 4 GiB. Their memory is never touched."""

import pytest

from ur_conformance.testing import Rule, left_to, requires
from ur_conformance.testing.rig import Rig

WITHIN_THE_LIMIT = Rule(
    "conditions.size-within-limit",
    "A size up to MAX_MEM_ALLOC_SIZE is never refused as invalid, though memory may run out.",
)
ABOVE_THE_LIMIT = Rule("conditions.size-above-limit", "USM larger than MAX_MEM_ALLOC_SIZE is refused.")

GRANTED_OR_SHORT = {"SUCCESS", "OUT_OF_HOST_MEMORY", "OUT_OF_DEVICE_MEMORY", "OUT_OF_RESOURCES"}
MIB, GIB = 1 << 20, 1 << 30
KINDS = ["HOST", "DEVICE", "SHARED", "BUFFER"]

# Whether a size is granted would otherwise depend on what earlier tests have left in the adapter's pools.
pytestmark = pytest.mark.own_process


def result_of(rig, kind, size):
    with rig.session.cleanup.scope():
        if kind == "BUFFER":
            return rig.runtime.attempt("urMemBufferCreate", rig.context, "READ_WRITE", size).result
        rig.require_usm(kind)
        device = {} if kind == "HOST" else {"hDevice": rig.device}
        return rig.runtime.attempt(f"urUSM{kind.title()}Alloc", rig.context, size=size, **device).result


def check_sizes(session, kind):
    rig = Rig(session)
    limit = rig.device.info("MAX_MEM_ALLOC_SIZE")
    sizes = {"the limit less 1": limit - 1, "the limit": limit, "the limit and 64 MiB": limit + 64 * MIB}
    sizes |= {"4 GiB less 1": 4 * GIB - 1, "4 GiB": 4 * GIB, "4 GiB and 64 MiB": 4 * GIB + 64 * MIB}

    results = {name: result_of(rig, kind, size) for name, size in sizes.items()}

    function = "urMemBufferCreate" if kind == "BUFFER" else f"urUSM{kind.title()}Alloc"
    within = {name: result for name, result in results.items() if sizes[name] <= limit}
    refused = {name: result for name, result in within.items() if result not in GRANTED_OR_SHORT}
    WITHIN_THE_LIMIT.expect(refused, equals={}, detail=f"the limit is {limit}", judges=function)
    # The header states no upper limit for a buffer.
    granted = [name for name in results if name not in within and results[name] == "SUCCESS"]
    ABOVE_THE_LIMIT.expect(granted * (kind != "BUFFER"), equals=[], judges=function)


def require_harmless(session):
    is_emulated = session.target.simulated or session.target.virtual
    requires(is_emulated, left_to("on simulated and virtual targets, where it takes no real memory"))


@pytest.mark.parametrize("kind", KINDS)
def test_sizes(session, kind):
    require_harmless(session)

    check_sizes(session, kind)


@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize("kind", KINDS)
def test_sizes_with_relaxed_limits(session, monkeypatch, kind):
    require_harmless(session)
    monkeypatch.setenv("UR_L0_ENABLE_RELAXED_ALLOCATION_LIMITS", "1")

    check_sizes(session, kind)
