"""Direct queries that work alike on the CUDA and HIP drivers, apart from the functions' names."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext

from ur_bindings import Context, Device, Kernel
from ur_conformance.base.cdecl import declare
from ur_conformance.figures import KernelFigures
from ur_conformance.native.driver import Driver, Place
from ur_conformance.native.library import Library
from ur_conformance.native.steps import KERNEL, Caller, Form, Steps

_MAX_THREADS_PER_BLOCK, _SHARED_SIZE_BYTES, _LOCAL_SIZE_BYTES, _NUM_REGS = 0, 1, 3, 4
_QUERIES = {
    "KERNEL_GROUP_INFO_WORK_GROUP_SIZE": _MAX_THREADS_PER_BLOCK,
    "KERNEL_GROUP_INFO_LOCAL_MEM_SIZE": _SHARED_SIZE_BYTES,
    "KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE": _LOCAL_SIZE_BYTES,
    "KERNEL_INFO_NUM_REGS": _NUM_REGS,
}
_NON_BLOCKING = 1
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
    warp_size: str
    # The numbers of the peer attributes for access and for atomics.
    peer_attributes: tuple[int, int]
    own_declarations = ""

    def __init__(self, caller: Caller | None = None) -> None:
        shared = "".join(f"int {self.symbol(name)}({parameters});" for name, parameters in _FUNCTIONS.items())
        self.ffi = declare(shared + self.own_declarations)
        self._library = Library(self.ffi, self.sonames, caller)

    def symbol(self, function: str) -> str:
        return self.prefix + self.renamed.get(function, function)

    def call(self, function: str, *arguments: object) -> None:
        self._library.call(self.symbol(function), *arguments)

    def output(self, function: str, *arguments: object, c_type: str = "int") -> int:
        return self._library.output(self.symbol(function), *arguments, c_type=c_type)

    def create(self, function: str, *arguments: object) -> int:
        return self.output(function, ..., *arguments, c_type="uintptr_t")

    def device_fact(self, device: int, name: str) -> int | str | bytes:
        """A device attribute, or the answer of a function such as cuDeviceGetName, by the vendor's name.

        An attribute needs no prefix, and HIP takes WARP_SIZE for its WarpSize.
        """
        camel_case = name.title().replace("_", "")
        for prefixed in (name, self.attribute_prefix + name, self.attribute_prefix + camel_case):
            if prefixed in self.attributes:
                return self.output("DeviceGetAttribute", ..., self.attributes[prefixed], device)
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
        raise LookupError(f"{name!r} is not a device attribute or function that can be asked")

    def peer_access(self, device: int, peer: int) -> tuple[bool, bool]:
        """Whether `device` can reach the memory of `peer`, and whether it can with atomics."""
        access, atomics = (
            self.output("DeviceGetP2PAttribute", ..., n, device, peer) for n in self.peer_attributes
        )
        return bool(access), bool(atomics)

    def find_kernel(self, program: int, name: str, device: int) -> int:
        """Look up a kernel's handle in its module, since these adapters have no urKernelGetNativeHandle."""
        with self._on(device):
            return self.create("ModuleGetFunction", program, name.encode())

    def kernel_figures(self, kernel: int, device: int) -> KernelFigures:
        """Neither driver says how much of a kernel's private memory is spill."""
        with self._on(device):
            return KernelFigures(
                registers=self.output("FuncGetAttribute", ..., _NUM_REGS, kernel),
                private=self.output("FuncGetAttribute", ..., _LOCAL_SIZE_BYTES, kernel),
                local=self.output("FuncGetAttribute", ..., _SHARED_SIZE_BYTES, kernel),
                simd_width=self.output("DeviceGetAttribute", ..., self.attributes[self.warp_size], device),
                max_group_size=self.output("FuncGetAttribute", ..., _MAX_THREADS_PER_BLOCK, kernel),
            )

    def figures_of(self, kernel: Kernel, device: Device) -> KernelFigures:
        program, name = kernel.info("PROGRAM").native(), kernel.info("FUNCTION_NAME")
        return self.kernel_figures(self.find_kernel(program, name, device.native()), device.native())

    def create_object(self, kind: str, place: Place) -> int | None:
        if kind not in ("queue", "event"):
            return None
        # Using the device makes its context current.
        place.context.queue(place.device).write(place.context.buffer(4), bytes(4))
        if kind == "queue":
            return self.create("StreamCreateWithPriority", 0, 0)
        return self.create("EventCreate", 0)

    def enqueue_copy(self, queue: int, destination: int, source: int, size: int) -> None:
        self.call("MemcpyDtoDAsync", destination, source, size, queue)

    def steps(self, context: Context, device: Device, caller: Caller) -> Steps:
        return _FamilySteps(type(self)(caller))

    def _on(self, device: int) -> AbstractContextManager[None]:
        return nullcontext()


class _FamilySteps(Steps):
    """The timed calls. They use the thread's current device, which the adapter's last call has set."""

    queries = tuple(_QUERIES)

    def __init__(self, driver: FamilyDriver) -> None:
        self._driver = driver
        self._stream = driver.create("StreamCreateWithPriority", _NON_BLOCKING, 0)

    def build(self, created: tuple[bytes, Form]) -> int:
        return self._driver.create("ModuleLoadData", self._driver.ffi.from_buffer(created[0]))

    def release_program(self, program: int) -> None:
        self._driver.call("ModuleUnload", program)

    def create_kernel(self, program: int) -> int:
        return self._driver.create("ModuleGetFunction", program, KERNEL.encode())

    def release_kernel(self, kernel: int) -> None:
        """Do nothing: a function is released with its module."""

    def ask(self, kernel: int, query: str) -> None:
        self._driver.output("FuncGetAttribute", ..., _QUERIES[query], kernel)

    def launch(self, kernel: int) -> None:
        self._driver.call("LaunchKernel", kernel, *[1] * 6, 0, self._stream, *[self._driver.ffi.NULL] * 2)

    def finish(self) -> None:
        self._driver.call("StreamSynchronize", self._stream)
