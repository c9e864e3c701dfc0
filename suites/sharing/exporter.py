"""The second process of the IPC tests, which creates and shares the objects that the test opens.

It is a child of the test, since Linux often lets a process take file descriptors only from its descendants.
"""

from ur_conformance.testing.byte_model import TrackingRig, track
from ur_conformance.testing.gates import make_gate

# The size of a small allocation, and how many bytes of a larger one are compared.
SMALL = 256
_BATTLEMAGE = 20 << 22 | 1 << 14


def last_bytes(pointer, size, content=bytes(SMALL)):
    """Returns the last bytes of shared memory with their model. Using them shows that all of it is open."""
    return track(pointer + (size - SMALL), content)


def is_complete(event):
    return event.info("COMMAND_EXECUTION_STATUS") == "COMPLETE"


class IpcProcess:
    """What each of the two processes can do. A method's `handle` is the bytes of an object's IPC handle."""

    def __init__(self, session):
        # Level Zero shares events only on Battlemage and later GPUs.
        for gpu in session.machine.devices if session.target.simulated else ():
            if hasattr(gpu, "ip_version"):
                gpu.ip_version = _BATTLEMAGE
        self.rig = TrackingRig(session)
        self.context, self.objects, self.handles = self.rig.context, {}, {}

    def _keep(self, made, getter, *arguments):
        pointer, size = self.rig.runtime.call(getter, *arguments)
        handle = pointer.read(size)
        self.objects[handle], self.handles[handle] = made, pointer
        return handle

    def share_memory(self, size):
        pointer = self.rig.allocate("DEVICE", size)
        return self._keep(last_bytes(pointer, size), "urIPCGetMemHandleExp", self.context, pointer)

    def size_of_handle(self, handle):
        """Returns the size that urIPCGetMemHandleExp reports when it is not asked for the handle itself."""
        pointer = self.objects[handle].handle.base
        return self.rig.runtime.call("urIPCGetMemHandleExp", self.context, pointer, None)

    def free_memory(self, handle):
        self.put("Mem", handle)
        self.context.free(self.objects.pop(handle).handle.base)

    def make_physical_memory(self, size):
        physical = self.context.physical_memory(self.rig.device, size, {"flags": "ENABLE_IPC"})
        mapped = self.context.map(self.context.reserve(size), size, physical)
        self.physical = physical, last_bytes(mapped, size)

    def share_physical_memory(self):
        physical, memory = self.physical
        return self._keep(memory, "urIPCGetPhysMemHandleExp", self.context, physical)

    def share_event(self):
        event = self.rig.runtime.call("urEventCreateExp", self.context, self.rig.device, {"flags": "IPC_EXP"})
        return self._keep(event, "urIPCGetEventHandleExp", event)

    def put(self, kind, handle):
        self.rig.runtime.call(f"urIPCPut{kind}HandleExp", self.context, self.handles.pop(handle))

    def write(self, handle):
        memory = self.objects[handle]
        self.rig.write(memory, 0, len(memory))
        return bytes(memory.model)

    def read(self, handle):
        memory = self.objects[handle]
        return self.rig.read(memory, 0, len(memory))

    def signal_late(self, handle):
        """Enqueues a gate, and after it a barrier that signals the shared event."""
        self.gate = make_gate(self.rig)
        self.gate.hold(self.rig.queue)
        self.rig.queue.enqueue("EventsWaitWithBarrierExt", phEvent=[self.objects[handle]])

    def gate_has_passed(self):
        return self.gate.passed

    def finish(self):
        self.rig.queue.finish()

    def is_complete(self, handle):
        return is_complete(self.objects[handle])
