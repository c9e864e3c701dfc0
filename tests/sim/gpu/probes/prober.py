"""What the probes are made of: memory of each kind, each vendor's structs, and ways to watch a call."""

import ctypes
import time
from ctypes import addressof, byref, c_int, c_uint64, create_string_buffer
from functools import cached_property
from struct import pack

from tests.sim.gpu.direct import Gpu

PAGE = 4096
HOST, DEVICE, FLOAT = 1, 2, 0x20
ON_DEVICE_0 = pack("2i", 1, 0)
PHYSICAL = pack("2i", 1, 0) + ON_DEVICE_0 + bytes(16)
# Stands for the busy stream among the arguments of `waits`.
BUSY = object()
# Receives an output that no probe reads.
OUTPUT = (c_uint64 * 1)()


class NotAsked(Exception):
    """The probe is for the other vendor, or needs a second GPU."""


class Prober(Gpu):
    def __init__(self, name):
        self._kept, self._second = [], None
        super().__init__(name)
        self.page = self.pick(2 << 20, PAGE)
        # A driver prepares its own kernels and buffers at their first use, which would look like waiting.
        self.ok("MemsetD8Async", self.memory(), 0, 64, self.stream())
        self.read(self.memory(), 64)

    def only(self, name):
        if name != self.name:
            raise NotAsked

    def ask(self, step, *arguments, kind=c_int):
        """The values that a call writes where `...` stands, or else its error."""
        outputs = [kind() for argument in arguments if argument is ...]
        pointers = map(byref, outputs)
        result = self.call(step, *(next(pointers) if each is ... else each for each in arguments))
        return [output.value for output in outputs] if result == "SUCCESS" else result

    def makes(self, step, *arguments):
        """The result of a call whose first argument receives a new object."""
        return self.call(step, OUTPUT, *arguments)

    def second_gpu(self):
        if self.get("count") < 2:
            raise NotAsked
        return 1

    def on_second(self, make):
        """Makes something on the second GPU. With one CUDA GPU, a second context stands for that."""
        if self.is_cuda and self.get("count") == 1:
            self._second = self._second or self.get("CtxCreate_v2", 0, 0)
            self.ok("CtxSetCurrent", self._second)
        else:
            self.use(self.second_gpu())
        made = make()
        self.use(0)
        return made

    def memory(self, kind="device", size=PAGE):
        match kind:
            case "device":
                return self.get("allocate", size)
            case "pinned":
                return self.get("allocate_pinned", size, 0)
            case "managed":
                return self.get("allocate_managed", size, 1)
            case "reserved":
                return self.get("MemAddressReserve", max(size, self.page), 0, 0, 0)
            case "mapped":
                return self.mapping()
        self._kept.append(create_string_buffer(size + 2 * PAGE))
        address = addressof(self._kept[-1]) + PAGE & -PAGE
        if kind == "registered":
            self.ok("register", address, size, 0)
        return address

    def physical(self, pages=1):
        return self.get("MemCreate", pages * self.page, PHYSICAL, 0)

    def mapping(self, pages=1, access=3):
        address = self.memory("reserved", size := pages * self.page)
        self.ok("MemMap", address, size, 0, self.physical(pages), 0)
        if access:
            self.ok("MemSetAccess", address, size, ON_DEVICE_0 + pack("i", access), 1)
        return address

    def copy(self, destination, source, size):
        """A copy in any direction, as a step and its arguments up to the stream."""
        return "MemcpyAsync", destination, source, size, *self.pick((), (4,))

    def copy_2d(self, destination, source, pitch=64, x=0):
        """A copy of 4 rows of 16 bytes, as a step and its arguments up to the stream."""
        unified = self.pick(4, 11)
        sides = 0, 0, unified, 0, source, 0, 64, x, 0, unified, 0, destination, 0, pitch
        return "copy_2d", pack("16Q", *sides, 16, 4)

    def advice(self, address):
        """Advice that memory is mostly read, as a step and its arguments."""
        return "advise", address, 64, 1, self.pick(1, 0)

    def read(self, address, size):
        self.ok("synchronize")
        self.ok(*self.copy(back := self.memory("pageable"), address, size), 0)
        self.ok("synchronize")
        return ctypes.string_at(back, size).hex()

    def effect(self, kind, work):
        """The result of `work(address)` on zeroed memory, and the memory's first bytes afterwards."""
        self.ok("MemsetD8Async", address := self.memory(kind), 0, 64, 0)
        return work(address), self.read(address, 16)

    @cached_property
    def _delay(self):
        """A kernel, and arguments with which it runs for 0.1 to 0.2 s. On a simulator it takes no time."""
        function, scratch = self.function("delay"), self.memory()
        for iterations in (1 << power for power in range(16, 26)):
            self.launch(function, [scratch, iterations], 0)
            start = time.monotonic()
            self.ok("synchronize")
            if time.monotonic() - start > 0.1:
                break
        return function, [scratch, iterations]

    def waits(self, step, *arguments):
        """A call's result, and whether it returned only after a slow kernel on the stream BUSY."""
        stream, done = self.stream(), self.get("event", 0)
        self.launch(*self._delay, stream)
        self.ok("EventRecord", done, stream)
        result = self.call(step, *(stream if each is BUSY else each for each in arguments))
        return result, "waits" if self.call("EventQuery", done) == "SUCCESS" else "returns at once"

    def node(self, step, description):
        """The adding of a node to a new graph, as a step and its arguments."""
        return step, OUTPUT, self.get("GraphCreate", 0), 0, 0, description, self.device(0)

    def run(self, node):
        """The result of adding a node. If the node is accepted, its graph is run."""
        if (result := self.call(*node)) == "SUCCESS":
            self.ok("GraphLaunch", self.get("instantiate", node[2], 0), 0)
        return result

    def graph(self):
        self.ok(*(node := self.fill_node(self.memory())))
        return node[2]

    def fill_node(self, address, element=1, pitch=4, rows=4):
        """Sets the first element of each row."""
        fields = self.pick(("2Q2I2Q", address, pitch, 255, element, 1, rows),
                           ("QI2QIQ", address, element, rows, pitch, 255, 1))  # fmt: skip
        return self.node("GraphAddMemsetNode", pack(*fields))

    def copy_node(self, size, x=0):
        """Copies 2 slices of 3 rows of 16 bytes. The slices are 64 bytes apart, so they end at byte 112."""
        source, to = self.memory("pageable"), self.memory(size=size)
        fields = self.pick(
            (0, 0, 0, 0, HOST, source, 0, 0, 0, 16, 4, x, 0, 0, 0, DEVICE, 0, to, 0, 0, 16, 4, 16, 3, 2),
            (0, 0, 0, 0, source, 16, 16, 4, 0, x, 0, 0, to, 16, 16, 4, 16, 3, 2, 1),
        )
        return self.node("GraphAddMemcpyNode", pack(f"{len(fields)}Q", *fields))

    def kernel_node(self, function):
        ones = [1] * 3
        fields = self.pick(
            ("Q7I5Q", function, *ones, *ones, *[0] * 6), ("3I2Q3I2Q", *ones, 0, function, *ones, 0, 0)
        )
        return self.makes("kernel_node", self.get("GraphCreate", 0), 0, 0, pack(*fields))

    def texture(self, shape, linear=0, anisotropy=0):
        """The result of making a texture of a new array."""
        resource = pack("2Q128x", 0, self.get("array", array_shape(*shape)))
        return self.makes("TexObjectCreate", resource, pack("6I80x", 1, 1, 1, linear, 0, anisotropy), 0)


def array_shape(width, height=0, depth=0, flags=0, channels=1):
    return pack("3Q3I4x", width, height, depth, FLOAT, channels, flags)
