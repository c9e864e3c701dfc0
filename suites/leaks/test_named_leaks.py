"""A short way to each leak that some adapter has. Listing a case excuses its leak in every other test.

A case's id starts with the leak's name: a kind of driver object, and perhaps how the name of the function
that made it starts, down to `ur` for any. Objects that an adapter recycles have the kind alone: that excuses
them in a shared context, but not in the tests of this folder.
"""

import re

import pytest

from suites.leaks.holdings import rig_that_leaves_nothing
from ur_bindings import Chained, HostMemory
from ur_conformance.testing import kinds, needs
from ur_conformance.testing.rig import Rig

pytestmark = pytest.mark.simulated


def wait(rig):
    rig.new_queue().enqueue("EventsWait")


def ask_the_time(rig):
    needs.global_timestamps.require(rig.session)
    rig.runtime.call("urDeviceGetGlobalTimestamps", rig.device)


def write_a_sub_buffer(rig):
    kinds.SUB_BUFFER.use(rig, kinds.SUB_BUFFER.make(rig))


def write_a_buffer(rig):
    kinds.BUFFER.use(rig, kinds.BUFFER.make(rig))


def map_and_unmap(rig, access, flags):
    queue, buffer = rig.new_queue(), rig.context.buffer(kinds.SIZE, flags)
    _, mapped = queue.enqueue("MemBufferMap", buffer, True, access, 0, kinds.SIZE)
    queue.enqueue("MemUnmap", buffer, mapped).wait()


def map_for_writing(rig):
    map_and_unmap(rig, "WRITE", "READ_WRITE")


def map_pinned_memory(rig):
    map_and_unmap(rig, "READ", "ALLOC_HOST_POINTER")


def build_with_an_unresolved_symbol(rig):
    needs.il_programs.require(rig.session)
    rig.runtime.attempt("urProgramBuild", rig.context, rig.unbuilt("importer"))


def link_with_an_unresolved_symbol(rig):
    needs.il_programs.require(rig.session)
    part = rig.unbuilt("importer").compile(rig.context)
    if program := rig.runtime.attempt("urProgramLink", rig.context, phPrograms=[part]).outputs["phProgram"]:
        program.release()


def wait_for_another_device(rig):
    other = Rig(rig.session, rig.context, needs.several_devices(rig.session)[1])
    earlier = other.new_queue()
    filled = earlier.enqueue("USMFill", other.allocate("DEVICE", 4), 1, b"x", 4)
    earlier.flush()
    rig.new_queue().enqueue("USMFill", rig.allocate("DEVICE", 4), 1, b"x", 4, after=[filled])
    # An adapter may have added a command of its own to this queue.
    earlier.finish()


def use_a_borrowed_queue(rig):
    rig.session.require_working("a queue made from its native handle")
    form = HostMemory(8, fill=0)
    native = rig.new_queue().native({"pNativeData": form})
    properties = {"isNativeHandleOwned": False, "pNext": Chained("ur_queue_native_desc_t", pNativeData=form)}
    queue = rig.runtime.call("urQueueCreateWithNativeHandle", native, rig.context, rig.device, properties)
    kinds.QUEUE.use(rig, queue)


WAYS = {
    "BuildLog-urProgram": build_with_an_unresolved_symbol,
    "CommandList-ur-of-a-borrowed-queue": use_a_borrowed_queue,
    "Event-urDeviceGetGlobalTimestamps": ask_the_time,
    "Event-urEnqueueEventsWait": wait,
    "Event-urEnqueueMemBufferMap-pinned": map_pinned_memory,
    "Event-of-a-mapping-for-writing": map_for_writing,
    "Event-of-another-device": wait_for_another_device,
    "EventPool-ur-of-a-command-without-an-event": write_a_buffer,
    "Module-urProgramLink": link_with_an_unresolved_symbol,
    "Queue-of-a-mapping-for-writing": map_for_writing,
    "Queue-of-another-device": wait_for_another_device,
    "Stream-ur-of-a-buffer": write_a_buffer,
    "Stream-ur-of-a-sub-buffer": write_a_sub_buffer,
}


@pytest.mark.parametrize("name", WAYS)
def test_no_leak_of(session, name):
    devices = needs.several_devices(session)[:2] if "another-device" in name else None

    with rig_that_leaves_nothing(session, devices, judged=re.match(r"\w+-(ur\w*)?", name)[0]) as rig:
        WAYS[name](rig)
