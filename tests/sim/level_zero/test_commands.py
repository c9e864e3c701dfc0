import pytest

from ur_conformance.native.level_zero.api import FOREVER, ffi


@pytest.mark.parametrize(("order", "copied"), [("none", 0), ("in order", 7), ("event", 7), ("barrier", 7)])
def test_a_second_copy_sees_the_first_only_if_it_is_ordered(client, order, copied):
    first, second, third = client.words(7), client.words(0), client.words(0)
    commands, event = client.immediate_list(in_order=order == "in order"), client.event()

    client.copy(commands, second, first, signal=event)
    if order == "barrier":
        client.CommandListAppendBarrier(commands, 0, 0, 0)
    client.copy(commands, third, second, waits=[event] if order == "event" else [])
    client.finish(commands)

    assert (second[0], third[0]) == (7, copied)


def test_a_wait_may_be_submitted_before_its_signal(client):
    first, second, third = client.words(7), client.words(0), client.words(0)
    early, late, event = client.immediate_list(), client.immediate_list(), client.event()

    client.copy(early, third, second, waits=[event])
    client.copy(late, second, first, signal=event)
    client.finish(early)

    assert third[0] == 7


def test_a_wait_holds_back_later_commands_until_the_host_signals(machine, client):
    commands, event, words = client.immediate_list(), client.event(), client.words(0)
    client.CommandListAppendWaitOnEvents(commands, 1, client.array("uintptr_t", event))
    client.copy(commands, words, client.words(7))

    assert client.result("CommandListHostSynchronize", commands, 1000) == "NOT_READY"
    assert client.result("CommandListHostSynchronize", commands, FOREVER) == "DEVICE_LOST"
    assert "can never finish" in machine.misuse.pop()
    assert words[0] == 0
    client.EventHostSignal(event)
    client.finish(commands)
    assert words[0] == 7


def test_a_regular_list_runs_each_time_that_it_is_executed(client):
    source, destination = client.words(0), client.words(0)
    owner = client.context, client.device
    queue = client.create("CommandQueueCreate", *owner, client.struct("ze_command_queue_desc_t"))
    commands = client.create("CommandListCreate", *owner, client.struct("ze_command_list_desc_t"))
    fence = client.create("FenceCreate", queue, client.struct("description_t"))
    client.copy(commands, destination, source)
    client.CommandListClose(commands)

    for source[0] in (1, 2):
        client.FenceReset(fence)
        client.CommandQueueExecuteCommandLists(queue, 1, client.array("uintptr_t", commands), fence)
        assert [client.result("FenceQueryStatus", fence) for _ in range(2)] == ["NOT_READY", "SUCCESS"]
        assert destination[0] == source[0]


@pytest.mark.parametrize("timed", [True, False])
def test_a_counter_based_event_follows_its_last_command(client, timed):
    description = client.struct("description_t", flags=timed << 4)
    event = client.create("xCounterBasedEventCreate2", client.context, client.device, description)
    commands, words, times = client.immediate_list(in_order=True), client.words(0), ffi.new("uint64_t[4]")
    assert client.result("EventQueryStatus", event) == "SUCCESS"

    for value in (1, 2):
        client.copy(commands, words, client.words(value), signal=event)
    client.EventHostSynchronize(event, FOREVER)
    client.EventQueryKernelTimestamp(event, times)

    assert words[0] == 2
    assert 0 < times[0] <= times[1] if timed else list(times) == [0] * 4


@pytest.mark.parametrize(
    ("lists", "in_order", "result"),
    [
        (0, True, "SUCCESS"),
        (3, True, "SUCCESS"),
        (2, True, "INVALID_ARGUMENT"),
        (3, False, "INVALID_ARGUMENT"),
    ],
)
def test_a_counter_based_event_needs_its_kind_of_list(client, lists, in_order, result):
    description = client.struct("description_t", flags=lists)
    event = client.create("xCounterBasedEventCreate2", client.context, client.device, description)
    commands, words = client.immediate_list(in_order=in_order), client.words(0)

    found = client.result(
        "CommandListAppendMemoryCopy", commands, words, client.words(1), 4, event, 0, ffi.NULL
    )

    assert found.endswith(result)


def test_a_fill_takes_its_pattern_when_it_is_appended(client):
    commands, words, pattern = client.immediate_list(), client.words(0, 0, 0), client.words(5)

    assert (
        client.result("CommandListAppendMemoryFill", commands, words, pattern, 3, 6, 0, 0, 0)
        == "INVALID_SIZE"
    )
    client.CommandListAppendMemoryFill(commands, words, pattern, 4, 8, 0, 0, 0)
    pattern[0] = 6
    client.finish(commands)

    assert list(words) == [5, 5, 0]


def test_freeing_memory_under_a_pending_command_is_misuse(machine, client):
    commands, words = client.immediate_list(), client.words(0)
    client.copy(commands, words, client.words(1))

    client.MemFree(client.context, words)
    client.finish(commands)

    assert "freed host allocation" in machine.misuse.pop()


def test_a_region_of_an_image(client):
    description = client.struct("ze_image_desc_t", type=2, format={"layout": 2}, width=3, height=2)
    image = client.create("ImageCreate", client.context, client.device, description)
    commands, words = client.immediate_list(in_order=True), client.words(9, 9, 9, 9, 9)
    region = client.struct("ze_copy_region_t", originX=1, width=2, height=2, depth=1)

    client.CommandListAppendImageCopyFromMemory(commands, image, client.words(*range(6)), 0, 0, 0, 0)
    client.CommandListAppendImageCopyToMemoryExt(commands, words, image, region, 12, 0, 0, 0, 0)
    client.finish(commands)

    assert list(words) == [1, 2, 9, 4, 5]


def test_virtual_memory_reports_its_access(client):
    page = client.create("VirtualMemQueryPageSize", client.context, client.device, 1)
    address = client.create("VirtualMemReserve", client.context, 0, 2 * page)
    description = client.struct("ze_physical_mem_desc_t", size=page)
    physical = client.create("PhysicalMemCreate", client.context, client.device, description)
    access = client.array("uint32_t", 9)

    assert (
        client.result("VirtualMemMap", client.context, address + 1, page, physical, 0, 1)
        == "UNSUPPORTED_ALIGNMENT"
    )
    client.VirtualMemMap(client.context, address, page, physical, 0, 2)

    assert client.create("VirtualMemGetAccessAttribute", client.context, address, 2 * page, access) == page
    assert access[0] == 2
    client.PhysicalMemDestroy(client.context, physical)
