"""Host tasks. Their order among other commands is tested with every command's."""

import pytest

from ur_conformance.testing import Rule
from ur_conformance.testing.indirect_commands import HOST_TASKS
from ur_conformance.testing.needs import require_yes
from ur_conformance.testing.rig import QUEUES

TASK_RUNS = Rule(
    "ordering.host-task.runs",
    "A host task is called once, with its data, before its queue is finished.",
    judges="urEnqueueHostTaskExp",
)


@pytest.fixture(autouse=True)
def _host_tasks(device):
    require_yes(device, HOST_TASKS)


def described(calls, due):
    return f"{len(calls)} calls" if len(calls) != due else "the right number of calls, with other data"


@pytest.mark.parametrize("wait", ["urQueueFinish", "urEventWait"])
@pytest.mark.parametrize("kind", QUEUES)
def test_task_alone(rig, kind, wait):
    """Nothing else in the queue gives an adapter a reason to submit it."""
    queue, data, calls = rig.new_queue(kind), rig.host(bytes(4)), []
    event = queue.enqueue("HostTaskExp", calls.append, data)

    if wait == "urEventWait":
        event.wait()
    else:
        queue.finish()

    TASK_RUNS.require(calls == [data], expected="one call, with the data", observed=described(calls, 1))


@pytest.mark.parametrize("properties", [None, {"flags": 0}], ids=["plain", "with-properties"])
def test_tasks_keep_their_data_and_order(rig, queue, properties):
    memory, calls = rig.host(bytes(4)), []
    given = [memory, None, memory + 2, memory + 1]

    for data in given:
        queue.enqueue("HostTaskExp", calls.append, data, properties, phEvent=None)

    queue.finish()
    TASK_RUNS.require(calls == given, expected="each call, in order", observed=described(calls, len(given)))
