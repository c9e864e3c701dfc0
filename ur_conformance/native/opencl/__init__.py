"""The OpenCL driver, through the ICD loader that the adapter opened."""

from ur_bindings import Context, Device
from ur_conformance.base.cdecl import declare
from ur_conformance.figures import KernelFigures
from ur_conformance.native import Driver, DriverError, Place, Traits
from ur_conformance.native.library import Library
from ur_conformance.native.opencl.api import DECLARATIONS, KERNEL, KERNEL_SUB_GROUP, OBJECTS, QUERIES
from ur_conformance.native.opencl.maker import OpenClMaker

Fact = int | str | bytes | list[int]

TRAITS = Traits(
    ("libOpenCL.so.1",),
    companions=("libintelocl", "libigdrcl"),
    linked_function="clGetPlatformIDs",
    binary_format="zebin",
    any_vendor=True,
    counts_references=True,
    user_events=True,
)
_INVALID_VALUE = -30


class UnknownQuery(DriverError):
    """The driver does not know a query, which belongs to an extension or to a later version of OpenCL."""


class OpenClDriver(Driver):
    def __init__(self) -> None:
        self._ffi = declare(DECLARATIONS)
        self.library = Library(self._ffi, TRAITS.sonames)

    def maker(self, context: Context, device: Device) -> OpenClMaker:
        return OpenClMaker(self, context, device)

    def platforms(self) -> list[int]:
        count = self.library.output("clGetPlatformIDs", 0, self._ffi.NULL, ..., c_type="unsigned")
        self.library.call(
            "clGetPlatformIDs", count, found := self._ffi.new("handle[]", count), self._ffi.NULL
        )
        return list(found)

    def platform_fact(self, platform: int, name: str) -> Fact:
        return self._ask(name, "clGetPlatformInfo", [platform, QUERIES[name][0]])

    def device_fact(self, device: int, name: str) -> Fact:
        """The answer of clGetDeviceInfo to a query such as CL_DEVICE_NAME."""
        return self._ask(name, "clGetDeviceInfo", [device, QUERIES[name][0]])

    def kernel_fact(self, kernel: int, device: int, name: str) -> Fact:
        """The driver's answer to a kernel query such as CL_KERNEL_WORK_GROUP_SIZE."""
        return self._ask(name, *self.kernel_query(kernel, device, name))

    def kernel_query(self, kernel: int, device: int, name: str) -> tuple[str, list[object]]:
        """The OpenCL function that answers a kernel query, and its arguments before the output buffer."""
        number, _ = QUERIES[name]
        if name in KERNEL:
            return "clGetKernelInfo", [kernel, number]
        if name not in KERNEL_SUB_GROUP:
            return "clGetKernelWorkGroupInfo", [kernel, device, number]
        group_size = (8, self._ffi.new("size_t *", 1)) if name.endswith("NDRANGE") else (0, self._ffi.NULL)
        return "clGetKernelSubGroupInfo", [kernel, device, number, *group_size]

    def kernel_figures(self, kernel: int, device: int) -> KernelFigures:
        def figure(name: str) -> int | None:
            try:
                value = self.kernel_fact(kernel, device, name)
            except UnknownQuery:
                return None
            assert isinstance(value, int)
            return value

        return KernelFigures(
            spill=figure("CL_KERNEL_SPILL_MEM_SIZE_INTEL"),
            private=figure("CL_KERNEL_PRIVATE_MEM_SIZE"),
            local=figure("CL_KERNEL_LOCAL_MEM_SIZE"),
            max_group_size=figure("CL_KERNEL_WORK_GROUP_SIZE"),
        )

    def create_pending_event(self, context: int) -> int:
        return self.library.created("clCreateUserEvent", context)

    def complete_event(self, event: int) -> None:
        self.library.call("clSetUserEventStatus", event, 0)

    def watch(self, kind: str, native: int) -> None:
        """Retain the object, so that its reference count can be read after the adapter has released it."""
        self.library.call(f"clRetain{OBJECTS[kind][0]}", native)

    def is_alive(self, kind: str, native: int, place: Place) -> bool:
        word, query = OBJECTS[kind]
        count = self.library.output(f"clGet{word}Info", native, query, 4, ..., self._ffi.NULL, c_type="int")
        return count > 1

    def record_fill(self, place: Place, native: int, address: int, byte: bytes, size: int) -> None:
        """Append a fill of USM with one byte to the OpenCL command buffer behind a UR command buffer."""
        name, null, platform = "clCommandSVMMemFillKHR", self._ffi.NULL, place.platform.native()
        found = self.library.functions.clGetExtensionFunctionAddressForPlatform(platform, name.encode())
        if not found:
            raise DriverError(f"the OpenCL platform has no function {name}")
        fill = self._ffi.cast(f"{name}_fn", found)
        self.library.check(name, fill(native, 0, null, address, byte, 1, size, 0, null, null, null))

    def _ask(self, name: str, function: str, arguments: list[object]) -> Fact:
        (_, c_type), ffi = QUERIES[name], self._ffi

        def call(*buffer: object) -> None:
            if result := self.library.attempt(function, *arguments, *buffer):
                error = UnknownQuery if result == _INVALID_VALUE else DriverError
                raise error(f"{function}({name}) returned error {result}")

        if not c_type.endswith("[]"):
            number = ffi.new(f"{c_type} *")
            call(ffi.sizeof(c_type), number, ffi.NULL)
            return int(number[0])
        size = ffi.new("size_t *")
        call(0, ffi.NULL, size)
        values = ffi.new(c_type, size[0] // ffi.sizeof(c_type.removesuffix("[]")))
        call(ffi.sizeof(values), values, ffi.NULL)
        if c_type == "char[]":
            return str(ffi.string(values).decode(errors="replace"))
        return bytes(values) if c_type == "uint8_t[]" else list(values)


connect = OpenClDriver
