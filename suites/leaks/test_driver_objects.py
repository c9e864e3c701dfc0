"""Objects in a simulated driver must not pile up as work is repeated, nor outlive their context."""

import pytest

from suites.leaks.scenarios import WORKS, each_kind, expect_no_growth, rig_that_leaves_nothing, run, use
from ur_conformance.testing.commands import BY_NAME, without_event
from ur_conformance.testing.graphs import GRAPHS, capturing
from ur_conformance.testing.indirect_commands import each_command
from ur_conformance.testing.needs import require_yes
from ur_conformance.testing.operands import UNPOOLED, through
from ur_conformance.testing.rig import QUEUES, batched

pytestmark = pytest.mark.simulated


def run_checked(prepared, queue):
    WORKS.expect(run(prepared, queue), equals=prepared.expected, judges=prepared.call)


@each_kind
def test_object(session, kind):
    with rig_that_leaves_nothing(session, kind.function("Release")) as rig:
        expect_no_growth(session, lambda: use(rig, kind), kind.function("Release"))


@pytest.mark.parametrize("memory", ["BUFFER", "HOST", "DEVICE", "SHARED"])
def test_large_memory(session, memory):
    release = "urMemRelease" if memory == "BUFFER" else "urUSMFree"

    with rig_that_leaves_nothing(session, release) as rig:
        queue = rig.new_queue()
        expect_no_growth(session, lambda: through(queue, rig.allocate(memory, UNPOOLED)), release)


def test_refused_allocation(session):
    with rig_that_leaves_nothing(session, "urUSMDeviceAlloc") as rig:
        rig.runtime.attempt("urUSMDeviceAlloc", rig.context, rig.device, size=1 << 50)


@each_command()
def test_command(session, command):
    """Repeating a command on one queue, as an application would, must not leak driver objects."""
    command.require_releasable_queue(session)
    # These two commands have known leaks. Check their data, so that doing nothing cannot pass for a fix.
    is_checked = command.function in ("MemBufferMap", "MemUnmap")
    run_it = run_checked if is_checked and not session.has_defect("writing back at an unmap") else run

    def scenario():
        run_it(command.on(rig), queue)
        # If the test asks for no event, the adapter may still create one, and must then release it.
        (prepared := command.on(rig)).enqueue(queue, **without_event(command))
        queue.finish()
        prepared.result()

    with rig_that_leaves_nothing(session, command.entry_point) as rig:
        queue = rig.new_queue()
        expect_no_growth(session, scenario, command.entry_point)


@pytest.mark.parametrize("order", [batched(name) if "batched" in name else name for name in QUEUES])
def test_queue(session, order):
    def scenario():
        run(BY_NAME["KernelLaunch"].on(rig), rig.new_queue(order))

    with rig_that_leaves_nothing(session, "urQueueRelease") as rig:
        expect_no_growth(session, scenario, "urQueueRelease")


@pytest.mark.parametrize("order", ["in-order", batched("batched")])
def test_captured_launch(session, device, order):
    require_yes(device, GRAPHS)

    with rig_that_leaves_nothing(session, "urEnqueueKernelLaunch*") as rig:
        prepared, queue = BY_NAME["KernelLaunch"].on(rig).prepare_now(), rig.new_queue(order)
        with capturing(queue) as capture:
            prepared.enqueue(queue, phEvent=None)
        capture.launch(queue).wait()
        WORKS.expect(prepared.result(), equals=prepared.expected, judges=prepared.call)


def test_profiled_queue(session):
    with rig_that_leaves_nothing(session, "urEventRelease") as rig:
        queue = rig.new_queue("in-order", "PROFILING_ENABLE")
        expect_no_growth(session, lambda: run_checked(BY_NAME["USMMemcpy"].on(rig), queue), "urEventRelease")
