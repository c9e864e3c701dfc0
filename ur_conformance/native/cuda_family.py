"""Direct calls that work alike on the CUDA and HIP drivers, apart from the functions' names."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from ur_bindings import Context, Device, Kernel
from ur_conformance.base.cdecl import declare
from ur_conformance.figures import KernelFigures
from ur_conformance.native import Driver, Place
from ur_conformance.native.library import Library
from ur_conformance.native.maker import Maker

_MAX_THREADS_PER_BLOCK, _SHARED_SIZE_BYTES, _LOCAL_SIZE_BYTES, _NUM_REGS = 0, 1, 3, 4
_QUERIES = {
    "KERNEL_GROUP_INFO_WORK_GROUP_SIZE": _MAX_THREADS_PER_BLOCK,
    "KERNEL_GROUP_INFO_LOCAL_MEM_SIZE": _SHARED_SIZE_BYTES,
    "KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE": _LOCAL_SIZE_BYTES,
    "KERNEL_INFO_NUM_REGS": _NUM_REGS,
}
_STREAM_FLAGS = {"in-order": 1, "blocking": 0}
# Each function's parameters, by its name without the vendor's prefix.
_FUNCTIONS = {
    "DriverGetVersion": "int *version",
    "DeviceGetAttribute": "int *value, int attribute, int device",
    "DeviceGetName": "char *text, int size, int device",
    "DeviceGetPCIBusId": "char *text, int size, int device",
    "DeviceGetUuid": "uint8_t *uuid, int device",
    "DeviceTotalMem": "size_t *bytes, int device",
    "DeviceGetP2PAttribute": "int *value, int attribute, int device, int peer",
    "ModuleLoadData": "uintptr_t *module, void *image",
    "ModuleUnload": "uintptr_t module",
    "ModuleGetFunction": "uintptr_t *function, uintptr_t module, char *name",
    "FuncGetAttribute": "int *value, int attribute, uintptr_t function",
    "EventCreate": "uintptr_t *event, unsigned flags",
    "StreamCreateWithPriority": "uintptr_t *stream, unsigned flags, int priority",
    "StreamSynchronize": "uintptr_t stream",
    "StreamDestroy": "uintptr_t stream",
    "MemcpyDtoDAsync": "uintptr_t destination, uintptr_t source, size_t size, uintptr_t stream",
    "LaunchKernel": """uintptr_t function, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
        unsigned shared, uintptr_t stream, void *arguments, void *extra""",
}


class FamilyDriver(Driver):
    sonames: Sequence[str]
    prefix: str
    # The vendor's own names for some of `_FUNCTIONS`.
    renamed: Mapping[str, str]
    attribute_prefix: str
    attributes: Mapping[str, int]
    # The numbers of the peer attributes for access and for atomics.
    peer_attributes: tuple[int, int]
    own_declarations: str

    def __init__(self) -> None:
        shared = "".join(f"int {self.symbol(name)}({parameters});" for name, parameters in _FUNCTIONS.items())
        self.ffi = declare(shared + self.own_declarations)
        self.library = Library(self.ffi, self.sonames)

    def symbol(self, function: str) -> str:
        return self.prefix + self.renamed.get(function, function)

    def call(self, function: str, *arguments: object) -> None:
        self.library.call(self.symbol(function), *arguments)

    def output(self, function: str, *arguments: object, c_type: str = "int") -> int:
        return self.library.output(self.symbol(function), *arguments, c_type=c_type)

    def create(self, function: str, *arguments: object) -> int:
        return self.output(function, ..., *arguments, c_type="uintptr_t")

    def device_fact(self, device: int, name: str) -> int | str | bytes:
        """Ask the driver for a device attribute, or call a function such as cuDeviceGetName, by name.

        An attribute's prefix may be left out, and HIP's WarpSize may also be given as WARP_SIZE.
        """
        for attribute in (name.removeprefix(self.attribute_prefix), name.title().replace("_", "")):
            if attribute in self.attributes:
                return self.output("DeviceGetAttribute", ..., self.attributes[attribute], device)
        match function := name.removeprefix(self.prefix).removesuffix("_v2"):
            case "DeviceGetName" | "DeviceGetPCIBusId":
                self.call(function, text := self.ffi.new("char[256]"), len(text), device)
                return str(self.ffi.string(text).decode(errors="replace"))
            case "DeviceGetUuid":
                self.call(function, uuid := self.ffi.new("uint8_t[16]"), device)
                return bytes(uuid)
            case "DeviceTotalMem":
                return self.output(function, ..., device, c_type="size_t")
            case "DriverGetVersion":
                return self.output(function, ...)
        raise LookupError(f"{name!r} is not among the device attributes and functions that device_fact knows")

    def peer_access(self, device: int, peer: int) -> tuple[bool, bool]:
        """Whether `device` can reach the memory of `peer`, and whether atomics work on that memory."""
        answers = [self.output("DeviceGetP2PAttribute", ..., n, device, peer) for n in self.peer_attributes]
        return bool(answers[0]), bool(answers[1])

    def find_kernel(self, program: int, name: str, device: int) -> int:
        """Look up a kernel in its module, as CUDA's and HIP's adapters give no native kernel."""
        with self._on(device):
            return self.create("ModuleGetFunction", program, name.encode())

    def kernel_figures(self, kernel: int, device: int) -> KernelFigures:
        """The kernel's registers, memory sizes and limits. CUDA and HIP do not report spill separately."""
        with self._on(device):
            return KernelFigures(
                registers=self.output("FuncGetAttribute", ..., _NUM_REGS, kernel),
                private=self.output("FuncGetAttribute", ..., _LOCAL_SIZE_BYTES, kernel),
                local=self.output("FuncGetAttribute", ..., _SHARED_SIZE_BYTES, kernel),
                simd_width=int(self.device_fact(device, "WARP_SIZE")),
                max_group_size=self.output("FuncGetAttribute", ..., _MAX_THREADS_PER_BLOCK, kernel),
            )

    def figures_of(self, kernel: Kernel, device: Device) -> KernelFigures:
        program, name = kernel.info("PROGRAM").native(), kernel.info("FUNCTION_NAME")
        return self.kernel_figures(self.find_kernel(program, name, device.native()), device.native())

    def enqueue_copy(self, queue: int, destination: int, source: int, size: int) -> None:
        self.call("MemcpyDtoDAsync", destination, source, size, queue)

    def record_fill(self, place: Place, native: int, address: int, byte: bytes, size: int) -> None:
        """Add a fill of USM with one byte to the graph behind a UR command buffer."""
        row = {"address": address, "pitch": size, "value": byte[0], "element": 1, "width": size, "height": 1}
        self._add_memset_node(native, self.ffi.new("memset_t *", row), place.device)

    def maker(self, context: Context, device: Device) -> Maker:
        return _FamilyMaker(self, context, device)

    def _add_memset_node(self, graph: int, memset: Any, device: Device) -> None:
        self.create("GraphAddMemsetNode", graph, self.ffi.NULL, 0, memset)

    def _on(self, device: int) -> AbstractContextManager[None]:
        return nullcontext()


class _FamilyMaker(Maker):
    """Creates CUDA or HIP objects on the thread's current device, which the adapter's last call has set."""

    driver: FamilyDriver
    queries = tuple(_QUERIES)

    def small_objects(self, place: Place) -> dict[str, Callable[[], int]]:
        return {"queue": lambda: self.queue("blocking"), "event": self._event}

    def queue(self, form: str) -> int:
        self._make_device_current()
        if form == "default":
            return 0
        stream = self.driver.create("StreamCreateWithPriority", _STREAM_FLAGS[form], 0)
        return self._track(stream, self.driver.symbol("StreamDestroy"))

    def copy(self, queue: int, to: int, source: int, size: int) -> None:
        self.driver.enqueue_copy(queue, to, source, size)

    def launch(self, queue: int, kernel: int) -> None:
        self.driver.call("LaunchKernel", kernel, *[1] * 6, 0, queue, *[self.driver.ffi.NULL] * 2)

    def finish(self, queue: int) -> None:
        self.driver.call("StreamSynchronize", queue)

    def build(self, created: bytes) -> int:
        module = self.driver.create("ModuleLoadData", self.driver.ffi.from_buffer(created))
        return self._track(module, self.driver.symbol("ModuleUnload"))

    def kernel(self, program: int, name: str) -> int:
        return self.driver.create("ModuleGetFunction", program, name.encode())

    def ask(self, kernel: int, query: str) -> None:
        self.driver.output("FuncGetAttribute", ..., _QUERIES[query], kernel)

    def _event(self) -> int:
        self._make_device_current()
        return self.driver.create("EventCreate", 0)

    def _make_device_current(self) -> None:
        with self.for_context.queue(self.for_device) as queue, self.for_context.buffer(4) as buffer:
            queue.write(buffer, bytes(4))
