"""The OpenCL driver, through the ICD loader that the adapter opened."""

import struct
from collections.abc import Mapping

from ur_bindings import Context, Device
from ur_conformance import kernels
from ur_conformance.base.cdecl import declare
from ur_conformance.figures import KernelFigures
from ur_conformance.native.driver import Driver, DriverError, Place
from ur_conformance.native.library import Library
from ur_conformance.native.opencl.api import (
    DECLARATIONS,
    DEVICE,
    KERNEL_ON_DEVICE,
    KERNEL_SUB_GROUPS,
    OBJECTS,
    PLATFORM,
)
from ur_conformance.native.opencl.steps import OpenClSteps
from ur_conformance.native.steps import Caller, Steps
from ur_conformance.native.traits import Traits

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
_READ_WRITE, _RGBA, _UNSIGNED_INT8, _IMAGE_2D, _CLAMP, _NEAREST = 1, 0x10B5, 0x10DA, 0x10F1, 0x1132, 0x1140


class UnknownQuery(DriverError):
    """The driver does not have the query, which belongs to an extension or a later OpenCL."""


class OpenClDriver(Driver):
    def __init__(self) -> None:
        self._ffi = declare(DECLARATIONS)
        self._library = Library(self._ffi, TRAITS.sonames)

    def platform_fact(self, platform: int, name: str) -> Fact:
        return self._ask("clGetPlatformInfo", PLATFORM, name, platform)

    def device_fact(self, device: int, name: str) -> Fact:
        """The answer of clGetDeviceInfo to a query such as CL_DEVICE_NAME."""
        return self._ask("clGetDeviceInfo", DEVICE, name, device)

    def kernel_fact(self, kernel: int, device: int, name: str) -> Fact:
        """The answer of clGetKernelWorkGroupInfo, or of clGetKernelSubGroupInfo to a query without input."""
        if name in KERNEL_SUB_GROUPS:
            return self._ask(
                "clGetKernelSubGroupInfo", KERNEL_SUB_GROUPS, name, kernel, device, input=(0, self._ffi.NULL)
            )
        return self._ask("clGetKernelWorkGroupInfo", KERNEL_ON_DEVICE, name, kernel, device)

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

    def create_object(self, kind: str, place: Place) -> int | None:
        context, device, null = place.context.native(), place.device.native(), self._ffi.NULL
        create = self._library.created
        match kind:
            case "context":
                return create("clCreateContext", null, 1, [device], null, null)
            case "queue":
                return create("clCreateCommandQueue", context, device, 0)
            case "buffer":
                return create("clCreateBuffer", context, _READ_WRITE, 64, null)
            case "image":
                shape = struct.pack("I2Q48x", _IMAGE_2D, 4, 4)
                return create("clCreateImage", context, _READ_WRITE, [_RGBA, _UNSIGNED_INT8], shape, null)
            case "sampler":
                return create("clCreateSampler", context, 0, _CLAMP, _NEAREST)
            case "program":
                il = kernels.image("basic", "spirv")
                return create("clCreateProgramWithIL", context, il, len(il))
            case "kernel":
                return create("clCreateKernel", place.program("basic").native(), b"affine")
            case "event":
                self.complete_event(event := self.create_pending_event(context))
                return event
        return None

    def create_pending_event(self, context: int) -> int:
        return self._library.created("clCreateUserEvent", context)

    def complete_event(self, event: int) -> None:
        self._library.call("clSetUserEventStatus", event, 0)

    def watch(self, kind: str, native: int) -> None:
        """Keeps a second reference, so that the count can always be asked for."""
        self._library.call(f"clRetain{OBJECTS[kind][0]}", native)

    def is_alive(self, kind: str, native: int, place: Place) -> bool:
        word, query = OBJECTS[kind]
        return (
            self._library.output(f"clGet{word}Info", native, query, 4, ..., self._ffi.NULL, c_type="int") > 1
        )

    def steps(self, context: Context, device: Device, caller: Caller) -> Steps:
        return OpenClSteps(Library(self._ffi, TRAITS.sonames, caller), context.native(), device.native())

    def _ask(
        self,
        function: str,
        queries: Mapping[str, tuple[int, str]],
        name: str,
        *handles: int,
        input: tuple[object, ...] = (),
    ) -> Fact:
        if name not in queries:
            raise LookupError(f"{name!r} is not a query of {function} that native/opencl/api.py lists")
        (query, c_type), ffi = queries[name], self._ffi

        def call(*buffer: object) -> None:
            if result := self._library.attempt(function, *handles, query, *input, *buffer):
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
