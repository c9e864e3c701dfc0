"""Contexts, queues, sub-devices and samplers report what they were created with."""

from itertools import product

import pytest

from suites.meaning.common import AS_CREATED, COUNT_IS_LENGTH, LATEST_QUERY, expect_same_devices
from ur_bindings import Context
from ur_conformance.testing import Rule, machine_lacks, requires, rig
from ur_conformance.testing.answers import ask
from ur_conformance.testing.needs import images, made_though_denied, several_devices, sub_devices

HINTS_ARE_REPORTED = Rule(
    "meaning.created.queue-hints",
    "A queue's flags include the hints that it was created with, even those that the adapter ignores.",
    advisory=True,
    judges="urQueueGetInfo(FLAGS)",
)
IDLE_QUEUE_IS_EMPTY = Rule(
    "meaning.queue.idle-is-empty",
    "A queue that is new, or all of whose commands have completed, is empty.",
    judges="urQueueGetInfo(EMPTY)",
)
EMPTY_MEANS_DONE = Rule(
    "meaning.queue.empty-means-done",
    "A queue that says it is empty has done all of its work.",
    judges="urQueueGetInfo(EMPTY)",
)

CONTEXTS = {
    "one-device": lambda session: [session.device],
    "all": several_devices,
    "reversed": lambda session: several_devices(session)[::-1],
    "odd-ones": lambda session: several_devices(session)[1::2],
    "sub-devices": sub_devices,
    "root-and-part": lambda session: [(part := sub_devices(session)[-1]).info("PARENT_DEVICE"), part],
}
QUEUES = {
    "plain": set(),
    "profiling": {"PROFILING_ENABLE"},
    "out-of-order": {"OUT_OF_ORDER_EXEC_MODE_ENABLE"},
    "both": {"PROFILING_ENABLE", "OUT_OF_ORDER_EXEC_MODE_ENABLE"},
}
SAMPLER_QUERIES = ["NORMALIZED_COORDS", "ADDRESSING_MODE", "FILTER_MODE"]
# The repeating modes are defined for normalised coordinates only.
SAMPLERS = [
    *product([False, True], ["NONE", "CLAMP_TO_EDGE", "CLAMP"], ["NEAREST", "LINEAR"]),
    *product([True], ["REPEAT", "MIRRORED_REPEAT"], ["NEAREST", "LINEAR"]),
]


def test_backend_of_platform(adapter, platform):
    judges = "urPlatformGetInfo(BACKEND) urAdapterGetInfo(BACKEND)"
    AS_CREATED.expect(ask(platform, "BACKEND"), equals=ask(adapter, "BACKEND"), judges=judges)


@pytest.mark.parametrize("shape", CONTEXTS)
def test_context_devices(session, shape):
    devices = CONTEXTS[shape](session)

    expect_same_devices(ask(Context.create(devices), "DEVICES"), devices)


@pytest.mark.parametrize("shape", CONTEXTS)
def test_context_device_count(session, shape):
    devices = CONTEXTS[shape](session)
    context = Context.create(devices)

    count, counting = ask(context, "NUM_DEVICES"), session.last_call

    COUNT_IS_LENGTH.expect(count, equals=len(ask(context, "DEVICES")), judges=[counting, LATEST_QUERY])
    AS_CREATED.expect(count, equals=len(devices), judges=counting)


def test_partition_type_of_root_device(device):
    AS_CREATED.expect(ask(device, "PARTITION_TYPE"), equals=[])


def test_partition_type_of_sub_device(session):
    root = sub_devices(session)[0].info("PARENT_DEVICE")
    if "EQUALLY" in root.info("SUPPORTED_PARTITIONS"):
        type, field, value = "EQUALLY", "equally", root.info("MAX_COMPUTE_UNITS") // 2
    else:
        # Not NEXT_PARTITIONABLE, for which a driver may report the domain that it chose.
        type, field, value = "BY_AFFINITY_DOMAIN", "affinity_domain", frozenset({"NUMA"})

    properties = ask(root.partition(type, **{field: value})[-1], "PARTITION_TYPE")

    reported = [(each["type"], each["value"][field]) for each in properties]
    # The value follows the host's number of cores, so it is shown only in the detail.
    shown = [(name, "as given" if number == value else number) for name, number in reported]
    AS_CREATED.expect(shown, equals=[(type, "as given")], detail=f"{reported}, for {value}")


@pytest.mark.parametrize("kind", QUEUES)
def test_queue_flags(context, device, kind):
    offered = ask(device, "QUEUE_PROPERTIES")
    for flag in sorted(QUEUES[kind]):
        requires(flag in offered, machine_lacks(f"a device that has {flag} among its QUEUE_PROPERTIES"))

    flags = ask(context.queue(device, *QUEUES[kind]), "FLAGS")

    # An adapter may add the hints that it chose itself.
    AS_CREATED.expect(flags & {*QUEUES["both"], "ON_DEVICE", "ON_DEVICE_DEFAULT"}, equals=QUEUES[kind])


@pytest.mark.parametrize(
    "hint", ["PRIORITY_LOW", "PRIORITY_HIGH", "SUBMISSION_BATCHED", "SUBMISSION_IMMEDIATE"]
)
def test_queue_hints(context, device, hint):
    flags = ask(context.queue(device, hint), "FLAGS")

    HINTS_ARE_REPORTED.require(hint in flags, expected=hint, observed=flags)


@pytest.mark.parametrize("state", ["new", "finished"])
def test_idle_queue_is_empty(context, queue, state):
    if state == "finished":
        queue.enqueue("MemBufferWrite", context.buffer(4), False, 0, 4, b"four")
        queue.finish()

    IDLE_QUEUE_IS_EMPTY.expect(ask(queue, "EMPTY"), equals=True)


def ask_while_busy(context, queue, **named):
    """This needs a simulated driver, which keeps a command pending until its status is first queried."""
    memory = context.allocate("HOST", 4).write(bytes(4))
    ask(queue, "EMPTY")  # Skips the test where the query is refused.
    event = queue.enqueue("USMFill", memory, 4, b"done", 4, **named)

    answer = queue.question("EMPTY").ask(1)

    answer.call.check()
    is_true = answer.data == b"\0" or memory.read(4) == b"done"
    EMPTY_MEANS_DONE.require(is_true, expected="not empty", observed="empty, with a fill still to run")
    return event


@pytest.mark.simulated
@pytest.mark.parametrize("kind", ["plain", "out-of-order", "batched", "immediate"])
def test_busy_queue_is_not_empty(context, device, kind):
    ask_while_busy(context, context.queue(device, *rig.QUEUES.get(kind, ())), phEvent=None)


@pytest.mark.simulated
@pytest.mark.parametrize("kind", rig.QUEUES)
def test_queue_is_empty_once_its_event_completes(context, device, kind):
    queue = context.queue(device, *rig.QUEUES[kind])

    ask_while_busy(context, queue).wait()

    IDLE_QUEUE_IS_EMPTY.expect(ask(queue, "EMPTY"), equals=True)


@images
@pytest.mark.parametrize("query", SAMPLER_QUERIES)
def test_sampler(context, query):
    for settings in SAMPLERS:
        sampler = context.sampler(*settings)

        AS_CREATED.expect(ask(sampler, query), equals=settings[SAMPLER_QUERIES.index(query)])


@pytest.mark.parametrize("query", SAMPLER_QUERIES)
def test_sampler_where_images_are_denied(context, device, query):
    with made_though_denied(device, "IMAGE_SUPPORT"):
        context.sampler(*SAMPLERS[0])

    test_sampler(context, query)
