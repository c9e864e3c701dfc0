import ctypes
import itertools
import os
import threading

from tests.faults.kit import around, changing, fault, on_query, returning

V1, V2 = "level_zero_v1-sim", "level_zero_v2-sim"
AREA = "suites/conditions/test_"
FILL = "urEnqueueUSMFill"
PRIVATE_SIZE = "KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE"
LIBC = ctypes.CDLL(None)


def is_main_thread():
    return threading.current_thread() is threading.main_thread()


def refusing(function, when, result="INVALID_VALUE"):
    return around(function, lambda real, arguments, runtime: result if when(arguments) else real())


def names_an_event_twice(arguments):
    events = list(arguments["phEventWaitList"][0 : arguments["numEventsInWaitList"]] or ())
    return len(set(events)) < len(events)


fault(
    "conditions.null-is-empty",
    AREA + "arguments.py::test_null_and_empty_change_places[urUSMHostAlloc]",
    refusing("urUSMHostAlloc", lambda arguments: arguments["pUSMDesc"]),
)
fault(
    "conditions.optional-output",
    AREA + f"arguments.py::test_optional_outputs_are_null[{FILL}]",
    refusing(FILL, lambda arguments: not arguments["phEvent"], "SUCCESS"),
    target=V2,
)
fault(
    "conditions.any-list",
    AREA + f"arguments.py::test_wait_list_repeats_its_events[{FILL}]",
    refusing(FILL, names_an_event_twice),
)
fault(
    "conditions.any-device-and-thread",
    AREA + "devices_and_threads.py::test_from_a_new_thread[urQueueCreate]",
    refusing("urQueueCreate", lambda _: not is_main_thread(), "INVALID_CONTEXT"),
)


@fault(
    "conditions.any-device-and-thread",
    AREA + f"devices_and_threads.py::test_after_work_on_another_device[{FILL}]",
    target=V2,
)
def fill_goes_to_the_queue_of_the_last_read(runtime):
    last = []

    def read(real, arguments, runtime):
        last[:] = [arguments["hQueue"]]
        return real()

    around("urEnqueueMemBufferRead", read)(runtime)
    refusing(FILL, lambda _: last and last.pop(), "INVALID_DEVICE")(runtime)


@fault(
    "conditions.answer-for-the-device",
    AREA + f"devices_and_threads.py::test_answer_is_for_the_device_that_is_asked[{PRIVATE_SIZE}]",
    target=V2,
)
def answer_is_for_the_first_device_asked(runtime):
    first = {}

    def ask(real, arguments, runtime):
        arguments["hDevice"] = first.setdefault(arguments["hKernel"], arguments["hDevice"])
        return real()

    on_query(PRIVATE_SIZE, ask)(runtime)


@fault(
    "conditions.shared-handle",
    AREA + f"shared_handles.py::test_interrupted_in_each_driver_call[{FILL}]",
    target=V2,
)
def fill_is_not_reentrant(runtime):
    lock = threading.Lock()

    def fill(real, arguments, runtime):
        if not lock.acquire(blocking=False):
            return "INVALID_OPERATION"
        try:
            return real()
        finally:
            lock.release()

    around(FILL, fill)(runtime)


fault(
    "conditions.shared-handle",
    AREA + f"shared_handles.py::test_in_tight_loops[{FILL}]",
    refusing("urQueueFinish", lambda _: not is_main_thread(), "INVALID_QUEUE"),
)


@fault(
    "conditions.driver-object-is-locked",
    AREA + f"shared_handles.py::test_interrupted_in_each_driver_call[{FILL}]",
    target=V2,
)
def barrier_is_appended_without_the_lock(runtime):
    lists = {}

    def barrier(real, arguments, runtime):
        queue = arguments["hQueue"]
        if is_main_thread():
            lists[queue] = runtime.ffi.new("ur_native_handle_t *")
            runtime.lib.urQueueGetNativeHandle(
                queue, runtime.ffi.new("ur_queue_native_desc_t *"), lists[queue]
            )
        else:
            append = ctypes.CDLL("libze_loader.so.1").zeCommandListAppendBarrier
            append(ctypes.c_void_p(lists[queue][0]), None, 0, None)
        return real()

    around("urEnqueueEventsWaitWithBarrier", barrier)(runtime)


@fault("conditions.long-run", AREA + f"long_runs.py::test_repeated[{FILL}]", target=V2)
def fills_run_out(runtime):
    calls = itertools.count()
    refusing(FILL, lambda _: next(calls) == 256, "OUT_OF_RESOURCES")(runtime)


def leaking_heap(real, arguments, runtime):
    LIBC.malloc(24)
    return real()


def leaking_an_event(real, arguments, runtime):
    arguments["phEvent"] = arguments["phEvent"] or runtime.ffi.new("ur_event_handle_t *")
    return real()


for leak, target in ((leaking_heap, "opencl"), (leaking_an_event, V2)):
    test = AREA + f"long_runs.py::test_repeated_without_events[{FILL}]"
    fault("conditions.long-run-stays-flat", test, around(FILL, leak), target=target)

fault(
    "conditions.heap-given-back",
    AREA + "adapter_heap.py::test_heap_is_given_back[urSamplerCreate]",
    returning("urSamplerRelease", "SUCCESS"),
    target=V2,
)

SIZES = AREA + "large_allocations.py::test_sizes[DEVICE]"
fault(
    "conditions.size-within-limit",
    SIZES,
    refusing("urUSMDeviceAlloc", lambda arguments: arguments["size"] >= 1 << 31, "INVALID_USM_SIZE"),
    target=V1,
)
fault(
    "conditions.size-above-limit",
    SIZES,
    changing("urUSMDeviceAlloc", size=lambda size: size % (1 << 32) or 1),
    target=V1,
)


def aborting_at_exit(real, arguments, runtime):
    LIBC["__cxa_atexit"](LIBC.abort, None, None)
    return real()


fault(
    "conditions.exit",
    AREA + "process_ends.py::test_exit_with_objects_alive",
    around("urSamplerCreate", aborting_at_exit),
)
fault(
    "conditions.exit",
    AREA + "process_ends.py::test_teardown_from_a_destructor",
    refusing("urAdapterRelease", bool, "UNINITIALIZED"),
    target=V2,
)


@fault("conditions.second-start", AREA + "process_ends.py::test_start_again_after_teardown")
def adapter_starts_once(runtime):
    teardowns = []
    around("urLoaderTearDown", lambda real, arguments, runtime: teardowns.append(1) or real())(runtime)
    refusing("urAdapterGet", lambda _: teardowns, "UNINITIALIZED")(runtime)


@fault("conditions.fork", AREA + "process_ends.py::test_fork_after_start_up", target=V2)
def queues_belong_to_the_first_process(runtime):
    first = os.getpid()
    refusing("urQueueCreate", lambda _: os.getpid() != first, "DEVICE_LOST")(runtime)


fault(
    "call.gives-outputs",
    "suites/threads/test_thread_safe.py::test_same_answer_on_every_thread[urPlatformGetApiVersion]",
    refusing("urPlatformGetApiVersion", bool, "SUCCESS"),
)
