"""Creates and uses OpenCL's queues, buffers, programs and events, without the adapter."""

import struct
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

from ur_bindings import Context, Device
from ur_conformance import kernels
from ur_conformance.native import Place
from ur_conformance.native.maker import Form, Maker
from ur_conformance.native.opencl.api import QUERIES, UR_KERNEL_QUERIES

_QUEUES = {"in-order": 0, "out-of-order": 1}
_READ_WRITE, _USE_HOST, _ALLOCATE_HOST, _COPY_HOST = 1, 8, 16, 32
_BUFFERS = {"device": _COPY_HOST, "host": _ALLOCATE_HOST | _COPY_HOST, "application": _USE_HOST}
_RGBA, _UNSIGNED_INT8, _IMAGE_2D, _CLAMP, _NEAREST, _REGION = 0x10B5, 0x10DA, 0x10F1, 0x1132, 0x1140, 0x1220
# A multiple of any device's alignment for sub-buffers.
_ORIGIN = 1 << 14


class OpenClMaker(Maker):
    queries = tuple(UR_KERNEL_QUERIES)

    def __init__(self, driver: Any, context: Context, device: Device) -> None:
        super().__init__(driver, context, device)
        self._ffi, self._null = self.library.ffi, self.library.ffi.NULL
        # A buffer may go on using the host memory that it was created with.
        self._host_memory: list[object] = []

    def small_objects(self, place: Place) -> dict[str, Callable[[], int]]:
        image = _READ_WRITE, [_RGBA, _UNSIGNED_INT8], struct.pack("I2Q48x", _IMAGE_2D, 4, 4), self._null
        return {
            "context": lambda: self.context([place.device]),
            "queue": lambda: self.queue("in-order"),
            "buffer": lambda: self._create("Buffer", "MemObject", self._context, _READ_WRITE, 64, self._null),
            "image": lambda: self._create("Image", "MemObject", self._context, *image),
            "sampler": lambda: self._create("Sampler", "Sampler", self._context, 0, _CLAMP, _NEAREST),
            "program": lambda: self.program("unbuilt", "basic"),
            "kernel": lambda: self.kernel(place.program("basic").native(), "affine"),
            "event": lambda: self.signal(self.pending_event()),
        }

    def context(self, devices: Sequence[Device]) -> int:
        natives, null = [device.native() for device in devices], self._null
        return self._create("Context", "Context", null, len(natives), natives, null, null)

    def queue(self, form: str) -> int:
        return self._create("CommandQueue", "CommandQueue", self._context, self._device, _QUEUES[form])

    def copy(self, queue: int, to: int, source: int, size: int) -> None:
        self.library.call("clEnqueueCopyBuffer", queue, source, to, 0, 0, size, 0, self._null, self._null)

    def launch(self, queue: int, kernel: int) -> None:
        one, null = self._ffi.new("size_t *", 1), self._null
        self.library.call("clEnqueueNDRangeKernel", queue, kernel, 1, null, one, one, 0, null, null)

    def finish(self, queue: int) -> None:
        self.library.call("clFinish", queue)

    def memory(self, form: str, content: bytes) -> int:
        if form == "part":
            whole = self.memory("device", bytes(_ORIGIN) + content)
            return self._create("SubBuffer", "MemObject", whole, 0, _REGION, [_ORIGIN, len(content)])
        self._host_memory.append(host := self._ffi.new("char[]", content))
        flags = _READ_WRITE | _BUFFERS[form]
        return self._create("Buffer", "MemObject", self._context, flags, len(content), host)

    def content(self, memory: int, size: int) -> bytes:
        host, null = self._ffi.new("char[]", size), self._null
        self.library.call("clEnqueueReadBuffer", self._own_queue, memory, 1, 0, size, host, 0, null, null)
        return bytes(self._ffi.buffer(host))

    def create_program(self, image: bytes, form: Form) -> int:
        if form == "IL":
            return self._create("ProgramWithIL", "Program", self._context, image, len(image))
        binaries = [self._device], [len(image)], [self._ffi.new("char[]", image)]
        return self._create("ProgramWithBinary", "Program", self._context, 1, *binaries, self._null)

    def build(self, created: int) -> int:
        self.library.call("clBuildProgram", created, 1, [self._device], *[self._null] * 3)
        return created

    def program(self, form: str, name: str) -> int:
        """Create a test program from SPIR-V, and leave it "unbuilt", "compiled" or "built"."""
        program, null = self.create_program(kernels.image(name, "spirv"), "IL"), self._null
        if form == "compiled":
            self.library.call("clCompileProgram", program, 0, null, null, 0, null, null, null, null)
        return self.build(program) if form == "built" else program

    def kernel(self, program: int, name: str) -> int:
        return self._create("Kernel", "Kernel", program, name.encode())

    def ask(self, kernel: int, query: str) -> None:
        function, arguments = self.driver.kernel_query(kernel, self._device, UR_KERNEL_QUERIES[query])
        _, c_type = QUERIES[UR_KERNEL_QUERIES[query]]
        answer = self._ffi.new("char[]", 4096 if c_type.endswith("[]") else self._ffi.sizeof(c_type))
        self.library.call(function, *arguments, len(answer), answer, self._null)

    def pending_event(self) -> int:
        event = self._create("UserEvent", "Event", self._context)
        self._signals[event] = partial(self.driver.complete_event, event)
        return event

    def failed_event(self) -> int:
        event = self._create("UserEvent", "Event", self._context)
        self.library.call("clSetUserEventStatus", event, -1)
        return event

    @cached_property
    def _own_queue(self) -> int:
        return self.queue("in-order")

    def _create(self, created: str, released: str, *arguments: object) -> int:
        """Call clCreate<created>, and remember to destroy the new object with clRelease<released>."""
        return self._track(self.library.created(f"clCreate{created}", *arguments), f"clRelease{released}")
