import threading

from tests.faults.kit import (
    answering,
    around,
    changing,
    dropping_wait_list,
    fault,
    on_query,
    returning,
    together,
)

V1, V2 = "level_zero_v1-sim", "level_zero_v2-sim"
WAIT_LISTS = "suites/ordering/test_wait_lists.py::"
QUEUE_ORDER = "suites/ordering/test_queue_order.py::"
HOST_WAITS = "suites/ordering/test_host_waits.py::"
EVENTS = "suites/ordering/test_events.py::"
PROFILING = "suites/ordering/test_profiling.py::"
MODEL = "suites/ordering/test_state_machine.py::test_sequences_match_the_model"
THREAD_SAFE = "suites/threads/test_thread_safe.py::"
FREE_THREADED = "suites/threads/test_free_threaded.py::"


def with_queue_flag(name):
    def wrapper(real, arguments, runtime):
        arguments["pProperties"].flags |= runtime.spec.enums["ur_queue_flags_t"][name].value
        return real()

    return around("urQueueCreate", wrapper)


def shifted(query, nanoseconds):
    return answering(query, lambda true: (int.from_bytes(true, "little") + nanoseconds).to_bytes(8, "little"))


def off_the_main_thread(function, wrapper):
    def choose(real, arguments, runtime):
        is_main = threading.current_thread() is threading.main_thread()
        return real() if is_main else wrapper(real, arguments, runtime)

    return around(function, choose)


# Once for each kind of gate that runs without a GPU.
for target in ("opencl", V1, V2, "cuda-sim", "native_cpu"):
    fault(
        "ordering.wait-list",
        WAIT_LISTS + "test_waits_within_a_queue[MemBufferFill]",
        dropping_wait_list("urEnqueueMemBufferFill"),
        target=target,
    )
fault(
    "ordering.wait-list",
    WAIT_LISTS + "test_waits_for_the_one_pending_event_of_many[last-USMMemcpy]",
    changing("urEnqueueUSMMemcpy", numEventsInWaitList=lambda count: min(count, 1)),
    target=V2,
)
fault(
    "ordering.wait-list.unflushed",
    WAIT_LISTS + "test_waits_for_an_unflushed_queue[same-device-batched]",
    dropping_wait_list("urEnqueueUSMFill"),
    target=V1,
)
fault(
    "ordering.wait-list.other-context",
    WAIT_LISTS + "test_waits_for_another_context[USMFill]",
    dropping_wait_list("urEnqueueUSMFill"),
    target=V2,
)
fault(
    "ordering.in-order",
    QUEUE_ORDER + "test_in_order_queue[in-order-USMMemcpy]",
    with_queue_flag("OUT_OF_ORDER_EXEC_MODE_ENABLE"),
    target=V2,
)
fault(
    "ordering.barrier.holds",
    QUEUE_ORDER + "test_between_barriers[USMMemcpy]",
    around(
        "urEnqueueEventsWaitWithBarrier",
        lambda real, arguments, runtime: runtime.lib.urEnqueueEventsWait(*arguments.values()),
    ),
    target=V2,
)
fault(
    "ordering.blocking",
    HOST_WAITS + "test_blocking_command[out-of-order-MemBufferRead]",
    changing("urEnqueueMemBufferRead", blockingRead=lambda _: False),
    target=V2,
)
fault(
    "ordering.blocking",
    HOST_WAITS + "test_blocking_write[out-of-order-MemBufferWrite]",
    changing("urEnqueueMemBufferWrite", blockingWrite=lambda _: False),
    target=V2,
)
fault(
    "ordering.queue.flush",
    HOST_WAITS + "test_flush[urQueueFlush-batched]",
    returning("urQueueFlush", "SUCCESS"),
    target=V1,
)
fault(
    "ordering.event.wait",
    HOST_WAITS + "test_wait_for_several_events[out-of-order-other-queue-last]",
    changing("urEventWait", numEvents=lambda _: 1),
    target=V2,
)
fault(
    "ordering.event.type",
    EVENTS + "test_type[USMMemcpy]",
    answering("EVENT_INFO_COMMAND_TYPE", lambda true: bytes(4)),
)
fault("ordering.event.given", EVENTS + "test_type[USMFill]", returning("urEnqueueUSMFill", "SUCCESS"))
fault(
    "ordering.status.not-early",
    EVENTS + "test_status_while_pending[USMMemcpy]",
    answering("EVENT_INFO_COMMAND_EXECUTION_STATUS", lambda true: bytes(4)),
    target=V2,
)
fault(
    "ordering.status.completes",
    EVENTS + "test_status_after_a_wait[urEventWait-in-order]",
    answering("EVENT_INFO_COMMAND_EXECUTION_STATUS", lambda true: (2).to_bytes(4, "little")),
)
fault(
    "ordering.profiling.ascend",
    PROFILING + "test_stages_ascend[in-order]",
    shifted("PROFILING_INFO_COMMAND_START", 10**12),
)
fault(
    "ordering.profiling.follow-order",
    PROFILING + "test_start_follows_the_end_of_a_dependency[in-order-USMMemcpy]",
    shifted("PROFILING_INFO_COMMAND_END", 10**12),
)
fault(
    "ordering.profiling.device-clock",
    PROFILING + "test_times_are_on_the_device_clock[COMMAND_END]",
    shifted("PROFILING_INFO_COMMAND_END", 10**12),
)
fault(
    "ordering.profiling.needs-flag",
    PROFILING + "test_no_times_without_profiling",
    on_query("PROFILING_INFO_COMMAND_END", lambda real, arguments, runtime: "SUCCESS"),
)
fault(
    "ordering.model",
    MODEL,
    together(*map(dropping_wait_list, ("urEnqueueUSMMemcpy", "urEnqueueMemBufferRead"))),
    target=V2,
)
fault(
    "threads.any-thread",
    FREE_THREADED + "test_command_on_a_new_thread[USMFill]",
    off_the_main_thread("urEnqueueUSMFill", lambda real, arguments, runtime: "INVALID_CONTEXT"),
)
fault(
    "threads.reference-count",
    THREAD_SAFE + "test_retains_and_releases_add_up[Kernel]",
    off_the_main_thread("urKernelRetain", lambda real, arguments, runtime: real() or real()),
)


def _completing_at_once(real, arguments, runtime):
    """The event is that of a marker on an idle queue."""
    event, arguments["phEvent"] = arguments["phEvent"], runtime.ffi.NULL
    queue = runtime.converter.to_python("ur_queue_handle_t", arguments["hQueue"])
    idle = queue.info("CONTEXT").queue(queue.info("DEVICE"))
    handle = runtime.ffi.cast("ur_queue_handle_t", idle.address)
    return real() or runtime.lib.urEnqueueEventsWait(handle, 0, runtime.ffi.NULL, event)


fault(
    "ordering.event.covers-command",
    EVENTS + "test_event_covers_the_whole_command[USMFill]",
    around("urEnqueueUSMFill", _completing_at_once),
    target=V2,
)
fault(
    "ordering.wait.all-earlier",
    QUEUE_ORDER + "test_empty_wait_list_means_all_earlier_commands[out-of-order-EventsWaitWithBarrier]",
    around("urEnqueueEventsWaitWithBarrier", _completing_at_once),
    target=V2,
)


@fault("ordering.queue.finish", HOST_WAITS + "test_finish[batched]", target=V1)
def finish_only_flushes(runtime):
    runtime.replacements["urQueueFinish"] = runtime.lib.urQueueFlush


def free_that_waits(runtime):
    queues = []

    def remember(real, arguments, runtime):
        queues.append(arguments["hQueue"])
        return real()

    def wait_first(real, arguments, runtime):
        while queues:
            runtime.lib.urQueueFinish(queues.pop())
        return real()

    together(around("urQueueFlush", remember), around("urUSMFree", wait_first))(runtime)


@fault(
    "ordering.usm-free.waits", HOST_WAITS + "test_free_waits_for_commands", target=V2, repair=free_that_waits
)
def free_at_once(runtime):
    del runtime.replacements["urUSMFree"]


@fault(
    "ordering.timestamps.one-clock",
    PROFILING + "test_one_global_timestamp_alone[host]",
    target="level_zero_v2-sim",
)
def host_clock_alone_is_another(runtime):
    def wrapper(real, arguments, runtime):
        result = real()
        if not arguments["pDeviceTimestamp"]:
            arguments["pHostTimestamp"][0] = 1
        return result

    around("urDeviceGetGlobalTimestamps", wrapper)(runtime)


@fault("ordering.timestamps.nanoseconds", PROFILING + "test_global_timestamps_count_nanoseconds[device]")
def device_clock_stands_still(runtime):
    def wrapper(real, arguments, runtime):
        result = real()
        arguments["pDeviceTimestamp"][0] = 1
        return result

    around("urDeviceGetGlobalTimestamps", wrapper)(runtime)


@fault("threads.same-answer", THREAD_SAFE + "test_same_answer_on_every_thread[urPlatformGetApiVersion]")
def version_is_thread_local(runtime):
    off_the_main_thread("urPlatformGetApiVersion", lambda real, arguments, runtime: "SUCCESS")(runtime)


@fault("threads.independent", FREE_THREADED + "test_threads_with_objects_of_their_own[in-order-BUFFER]")
def threads_read_one_buffer(runtime):
    first = {}
    changing("urEnqueueMemBufferRead", hBuffer=lambda buffer: first.setdefault("buffer", buffer))(runtime)


fault(
    "ordering.event.wait-contexts",
    "suites/ordering/test_host_waits.py::test_wait_for_several_events[out-of-order-other-context-first]",
    around(
        "urEventWait", lambda real, given, runtime: "INVALID_CONTEXT" if given["numEvents"] > 1 else real()
    ),
)
