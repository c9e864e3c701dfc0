import ctypes
from ctypes import byref, c_float, string_at

import pytest

BLOCKING, NON_BLOCKING, DISABLE_TIMING = 0, 1, 2


@pytest.fixture
def byte(gpu):
    return gpu.holding(b"\0")


def test_work_waits_until_something_needs_it(gpu, byte):
    stream = gpu.stream()
    gpu.ok("MemsetD8Async", byte, 7, 1, stream)

    assert (gpu.call("StreamQuery", stream), string_at(byte, 1)) == ("NOT_READY", b"\0")
    assert (gpu.call("StreamSynchronize", stream), string_at(byte, 1)) == ("SUCCESS", b"\7")


@pytest.mark.parametrize(("flags", "seen"), [(BLOCKING, b"\7"), (NON_BLOCKING, b"\0")])
@pytest.mark.parametrize("default_first", [True, False])
def test_only_blocking_streams_keep_order_with_the_default_one(gpu, byte, flags, seen, default_first):
    writer, reader = (0, gpu.stream(flags))[:: 1 if default_first else -1]
    host = ctypes.create_string_buffer(1)

    gpu.ok("MemsetD8Async", byte, 7, 1, writer)
    gpu.ok("to_host", host, byte, 1, reader)

    assert host.raw == seen


def test_the_work_of_a_destroyed_stream_is_not_lost(gpu, byte):
    gpu.ok("MemsetD8Async", byte, 7, 1, stream := gpu.stream())

    gpu.ok("destroy_stream", stream)
    gpu.ok("synchronize")

    assert string_at(byte, 1) == b"\7"


def test_a_wait_is_for_the_record_before_it(gpu, byte):
    writer, reader, event = gpu.stream(), gpu.stream(), gpu.get("event", 0)
    gpu.ok("MemsetD8Async", byte, 1, 1, writer)
    gpu.ok("EventRecord", event, writer)
    gpu.ok("StreamWaitEvent", reader, event, 0)
    gpu.ok("MemsetD8Async", byte, 2, 1, writer)
    gpu.ok("EventRecord", event, writer)

    gpu.ok("StreamSynchronize", reader)

    assert string_at(byte, 1) == b"\1"


def test_elapsed_time_needs_two_finished_records(gpu, byte):
    stream, start, end, elapsed = gpu.stream(), gpu.get("event", 0), gpu.get("event", 0), c_float()
    gpu.ok("EventRecord", start, stream)
    assert gpu.call("EventElapsedTime", byref(elapsed), start, end) == "INVALID_HANDLE"

    gpu.ok("MemsetD8Async", byte, 1, 1, stream)
    gpu.ok("EventRecord", end, stream)
    assert gpu.call("EventElapsedTime", byref(elapsed), start, end) == "NOT_READY"

    gpu.ok("EventSynchronize", end)
    gpu.ok("EventElapsedTime", byref(elapsed), start, end)
    assert elapsed.value > 0


def test_an_event_without_timing_has_no_elapsed_time(gpu):
    event = gpu.get("event", DISABLE_TIMING)
    gpu.ok("EventRecord", event, 0)

    assert gpu.call("EventElapsedTime", byref(c_float()), event, event) == "INVALID_HANDLE"


def test_a_host_function_takes_its_turn(gpu, byte):
    stream, seen = gpu.stream(), []
    function = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda address: seen.append(string_at(address, 1)))

    gpu.ok("MemsetD8Async", byte, 1, 1, stream)
    gpu.ok("LaunchHostFunc", stream, function, byte)
    gpu.ok("MemsetD8Async", byte, 2, 1, stream)
    gpu.ok("StreamSynchronize", stream)

    assert seen == [b"\1"]


def test_a_destroyed_event_is_misuse(gpu):
    event = gpu.get("event", 0)
    gpu.ok(gpu.pick("EventDestroy_v2", "EventDestroy"), event)

    assert gpu.call("EventQuery", event) == "INVALID_HANDLE"
    assert "dead" in gpu.machine.misuse.pop()
