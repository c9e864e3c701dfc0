"""The kinds of memory that commands move data between, each with a plain way to write and read it."""

from suites import features
from ur_conformance.testing import machine_lacks

ORIGIN = (0, 0, 0)
FORMAT = {"channelOrder": "RGBA", "channelType": "UNSIGNED_INT8"}


def require(subject, query):
    if not subject.info(query):
        raise machine_lacks(f"a device that answers yes to {query}")


class Place:
    """`it` is what a command takes. `write` does not block, and `read` does."""

    def __init__(self, rig, size):
        self.rig = rig
        self.size = size
        self.it = self.create()


class DeviceUsm(Place):
    kind = "DEVICE"

    def create(self):
        return self.rig.context.allocate(self.kind, self.size, self.rig.device)

    def write(self, queue, host, **named):
        return queue.enqueue("USMMemcpy", False, self.it, host, self.size, **named)

    def read(self, queue, host, **named):
        queue.enqueue("USMMemcpy", True, host, self.it, self.size, **named)


class HostUsm(DeviceUsm):
    kind = "HOST"

    def write(self, queue, host, **named):
        # Some drivers block on a copy from host to host, which would open the gate.
        return self.rig.launch(queue, "copy", self.size // 4, [self.it, host], **named)


class SharedUsm(DeviceUsm):
    kind = "SHARED"

    def create(self):
        require(self.rig.device, "USM_SINGLE_SHARED_SUPPORT")
        return super().create()


class Buffer(Place):
    def create(self):
        return self.rig.context.buffer(self.size)

    def write(self, queue, host, **named):
        return queue.enqueue("MemBufferWrite", self.it, False, 0, self.size, host, **named)

    def read(self, queue, host, **named):
        queue.enqueue("MemBufferRead", self.it, True, 0, self.size, host, **named)


class Image(Place):
    """One row of four-byte pixels."""

    def create(self):
        features.images.require(self.rig.session)
        self.region = (self.size // 4, 1, 1)
        self.shape = {"type": "IMAGE2D", "width": self.size // 4, "height": 1, "depth": 1, "arraySize": 1}
        return self.rig.runtime.call("urMemImageCreate", self.rig.context, "READ_WRITE", FORMAT, self.shape)

    def write(self, queue, host, **named):
        return queue.enqueue("MemImageWrite", self.it, False, ORIGIN, self.region, 0, 0, host, **named)

    def read(self, queue, host, **named):
        queue.enqueue("MemImageRead", self.it, True, ORIGIN, self.region, 0, 0, host, **named)


class Global(Place):
    name = "counters"

    def create(self):
        require(self.rig.device, "GLOBAL_VARIABLE_SUPPORT")
        return self.rig.program("globals")

    def write(self, queue, host, **named):
        command = "DeviceGlobalVariableWrite"
        return queue.enqueue(command, self.it, self.name, False, self.size, 0, host, **named)

    def read(self, queue, host, **named):
        queue.enqueue("DeviceGlobalVariableRead", self.it, self.name, True, self.size, 0, host, **named)
