"""Host tasks. Other files test their order among other commands, as they do for every command."""

import pytest

from ur_conformance.testing import Rule
from ur_conformance.testing.recipes.enqueue import HOST_TASKS
from ur_conformance.testing.rig import QUEUES

TASK_RUNS = Rule(
    "ordering.host-task.runs",
    "A host task is called once, with its data, before its queue is finished.",
    judges="urEnqueueHostTaskExp",
)


@pytest.fixture(autouse=True)
def _supported(rig):
    rig.require_yes(HOST_TASKS)


def expect_calls(calls, due):
    wrong = f"{len(calls)} calls" if len(calls) != len(due) else "the right number of calls, with other data"
    TASK_RUNS.require(calls == due, expected="each task called in order with its data", observed=wrong)


@pytest.mark.parametrize("wait", ["urQueueFinish", "urEventWait"])
@pytest.mark.parametrize("kind", QUEUES)
def test_task_alone(rig, kind, wait):
    """The task is the queue's only command, so nothing else makes the adapter submit the queue's work."""
    queue, data, calls = rig.new_queue(kind), rig.host(bytes(4)), []
    event = queue.enqueue("HostTaskExp", calls.append, data)

    if wait == "urEventWait":
        event.wait()
    else:
        queue.finish()

    expect_calls(calls, [data])


@pytest.mark.parametrize("properties", [None, {"flags": 0}], ids=["plain", "with-properties"])
def test_tasks_keep_their_data_and_order(rig, queue, properties):
    memory, calls = rig.host(bytes(4)), []
    given = [memory, None, memory + 2, memory + 1]

    for data in given:
        queue.enqueue("HostTaskExp", calls.append, data, properties, phEvent=None)

    queue.finish()
    expect_calls(calls, given)
