"""Level Zero v1 with indirect accesses tracked: each allocation keeps its context until it is freed.

A launch retains every allocation of the process until its kernel is idle, so no tests share a process.
"""

import pytest

from suites.leaks.scenarios import WORKS
from suites.leaks.test_references import expect_given_back
from ur_conformance.testing import left_to, requires
from ur_conformance.testing.commands import BY_NAME
from ur_conformance.testing.operands import SIZE
from ur_conformance.testing.rig import Rig

pytestmark = [pytest.mark.own_process, pytest.mark.drivers("level_zero")]


def tracking_rig(session, monkeypatch):
    requires(session.target.adapter.version == 1, left_to("on Level Zero v1, which has this setting"))
    monkeypatch.setenv("UR_L0_TRACK_INDIRECT_ACCESS_MEMORY", "1")
    return Rig(session)


@pytest.mark.parametrize("earlier", ["launched", "recorded"])
def test_memory_is_freed_after_a_launch(session, monkeypatch, earlier):
    """The kernel was first launched on a queue, or recorded in a command buffer that has been released."""
    rig = tracking_rig(session, monkeypatch)
    queue, kernel = rig.new_queue(), rig.kernel("empty")
    with session.cleanup.scope():
        (queue if earlier == "launched" else rig.new_command_buffer()).launch(kernel, [1], [])
        queue.finish()

    def scenario():
        rig.allocate("DEVICE", SIZE)
        queue.launch(kernel, [1], []).wait()

    expect_given_back(session, scenario, "urUSMFree", context=rig.context)


def test_refused_allocation(session, monkeypatch):
    rig = tracking_rig(session, monkeypatch)

    def scenario():
        rig.runtime.attempt("urUSMDeviceAlloc", rig.context, rig.device, size=1 << 50)

    expect_given_back(session, scenario, "urUSMDeviceAlloc", context=rig.context)


# Before release 2026.2 the copy works, but the context is then never destroyed.
@pytest.mark.unbalanced
def test_blocking_copy_after_a_launch(session, monkeypatch):
    rig = tracking_rig(session, monkeypatch)
    prepared = BY_NAME["USMMemcpy"].on(rig).prepare_now()
    queue = rig.new_queue("in-order", "SUBMISSION_IMMEDIATE")
    queue.launch(rig.kernel("empty"), [1], [])

    prepared.enqueue(queue, blocking=True)

    WORKS.expect(prepared.result(), equals=prepared.expected, judges=prepared.call)
