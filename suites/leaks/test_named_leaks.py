"""One short test for each leak that some adapter has, so that a manifest can list the defect by that test.

A case's id starts with the leak's name: a kind of driver object, and optionally a prefix of the function that
created it (`ur` matches any). The case reports that leak even where xfails/common.yaml excuses it elsewhere.
"""

import re
from functools import partial

import pytest

from suites.leaks.scenarios import WORKS, rig_that_leaves_nothing, use
from ur_bindings import Chained, HostMemory
from ur_conformance.testing import kinds, needs
from ur_conformance.testing.operands import DATA, SIZE, through
from ur_conformance.testing.rig import Rig

pytestmark = pytest.mark.simulated


def wait(rig):
    queue, memory = rig.new_queue(), rig.host(bytes(4))
    filled = queue.enqueue("USMFill", memory, 1, b"x", 4)
    rig.new_queue().enqueue("EventsWait", after=[filled]).wait()
    WORKS.expect(memory.read(4), equals=b"xxxx")


def ask_the_time(rig):
    needs.global_timestamps.require(rig.session)
    first, second = (rig.runtime.call("urDeviceGetGlobalTimestamps", rig.device) for _ in range(2))
    WORKS.require(first != second, expected="clocks that move", observed="the same times twice")


def map_and_unmap(rig, access, flags):
    queue, buffer = rig.new_queue(), rig.context.buffer(SIZE, flags)
    # A second queue does the writing and reading, so that the first has only the map and the unmap.
    other = rig.new_queue()
    other.write(buffer, DATA if access == "READ" else bytes(SIZE))
    other.finish()
    _, mapped = queue.enqueue("MemBufferMap", buffer, True, access, 0, SIZE)
    if access == "READ":
        WORKS.expect(mapped.read(SIZE), equals=DATA)
    else:
        mapped.write(DATA)
    queue.enqueue("MemUnmap", buffer, mapped).wait()
    if not rig.session.has_defect("writing back at an unmap"):
        WORKS.expect(other.read(buffer, SIZE), equals=DATA)


def build_with_an_unresolved_symbol(rig):
    needs.il_programs.require(rig.session)
    use(rig, kinds.PROGRAM)
    call = rig.runtime.attempt("urProgramBuild", rig.context, rig.unbuilt("importer"))
    WORKS.require(not call.ok, expected="an error", observed=call.result, judges=call)


def link_with_an_unresolved_symbol(rig):
    needs.il_programs.require(rig.session)
    rig.runtime.call("urProgramLink", rig.context, phPrograms=[rig.unbuilt("basic").compile(rig.context)])
    part = rig.unbuilt("importer").compile(rig.context)
    call = rig.runtime.attempt("urProgramLink", rig.context, phPrograms=[part])
    if program := call.outputs["phProgram"]:
        program.release()
    WORKS.require(not call.ok, expected="an error", observed=call.result, judges=call)


def wait_for_another_device(rig):
    other = Rig(rig.session, rig.context, needs.several_devices(rig.session)[1])
    earlier = other.new_queue()
    memory, copy = rig.host(bytes(4)), rig.host(bytes(4))
    filled = earlier.enqueue("USMFill", memory, 1, b"x", 4)
    earlier.flush()
    copied = rig.new_queue().enqueue("USMMemcpy", False, copy, memory, 4, after=[filled])
    # An adapter may have added a command of its own to this queue.
    earlier.finish()
    copied.wait()
    WORKS.expect(copy.read(4), equals=b"xxxx")


def free_on_a_queue(rig):
    """Allocate and free USM with queue commands. It uses device and host USM, whose pools are separate."""
    names = (name for name in rig.runtime.spec.queries if name.startswith("DEVICE_INFO_ASYNC_USM_ALLOC"))
    query = next(names, "DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP")
    needs.require_yes(rig.device, query)
    for function in ("urEnqueueUSMDeviceAllocExp", "urEnqueueUSMHostAllocExp"):
        rig.session.require_working(f"the asynchronous function {function}")
        queue = rig.new_queue()
        memory, _ = rig.runtime.call(function, queue, None, SIZE)
        WORKS.expect(through(queue, memory), equals=DATA)
        queue.enqueue("USMFreeExp", None, memory)
        queue.finish()


def wait_after_the_queue_is_released(rig):
    queue = rig.context.queue(rig.device, "SUBMISSION_BATCHED")
    event = queue.enqueue("USMFill", rig.allocate("DEVICE", SIZE), 1, b"x", SIZE)
    queue.finish()
    queue.release()
    event.wait()


def use_a_borrowed_queue(rig):
    rig.session.require_working("a queue made from its native handle")
    form = HostMemory(8, fill=0)
    native = rig.new_queue().native({"pNativeData": form})
    properties = {"isNativeHandleOwned": False, "pNext": Chained("ur_queue_native_desc_t", pNativeData=form)}
    queue = rig.runtime.call("urQueueCreateWithNativeHandle", native, rig.context, rig.device, properties)
    WORKS.expect(kinds.QUEUE.use(rig, queue), equals=DATA)


write_a_buffer, write_a_sub_buffer = partial(use, kind=kinds.BUFFER), partial(use, kind=kinds.SUB_BUFFER)
map_for_writing = partial(map_and_unmap, access="WRITE", flags="READ_WRITE")
map_pinned_memory = partial(map_and_unmap, access="READ", flags="ALLOC_HOST_POINTER")
# For each leak: the work that causes it, and the UR functions that are blamed for it.
WAYS = {
    "BuildLog-urProgram": (build_with_an_unresolved_symbol, "urProgramBuild"),
    "CommandList-ur-of-a-borrowed-queue": (
        use_a_borrowed_queue,
        "urQueueCreateWithNativeHandle urQueueRelease",
    ),
    "Event-urDeviceGetGlobalTimestamps": (ask_the_time, "urDeviceGetGlobalTimestamps"),
    "Event-urEnqueueEventsWait": (wait, "urEnqueueEventsWait"),
    "Event-urEnqueueMemBufferMap-pinned": (map_pinned_memory, "urEnqueueMemBufferMap urEnqueueMemUnmap"),
    "Event-urEnqueueUSMFreeExp": (free_on_a_queue, "urEnqueueUSMFreeExp"),
    "Event-of-a-mapping-for-writing": (map_for_writing, "urEnqueueMemBufferMap"),
    "Event-of-another-device": (wait_for_another_device, "urEnqueueUSMMemcpy"),
    "EventPool-ur-of-a-command-without-an-event": (write_a_buffer, "urEnqueueMemBufferWrite"),
    "Fence-urEventWait": (wait_after_the_queue_is_released, "urEventWait"),
    "Module-urProgramLink": (link_with_an_unresolved_symbol, "urProgramLink"),
    "Queue-of-a-mapping-for-writing": (map_for_writing, "urEnqueueMemBufferMap"),
    "Queue-of-another-device": (wait_for_another_device, "urEnqueueUSMMemcpy"),
    "Stream-ur-of-a-buffer": (write_a_buffer, "urEnqueueMemBufferWrite"),
    "Stream-ur-of-a-sub-buffer": (write_a_sub_buffer, "urEnqueueMemBufferWrite"),
}


@pytest.mark.parametrize("name", WAYS)
def test_no_leak_of(session, name):
    devices = needs.several_devices(session)[:2] if "another-device" in name else None
    way, judges = WAYS[name]

    with rig_that_leaves_nothing(session, judges, devices, re.match(r"\w+-(ur\w*)?", name)[0]) as rig:
        way(rig)
