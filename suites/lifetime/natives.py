"""Driver objects made behind the adapter's back, and whether they have been released since.

The guide forbids passing on ownership of a handle that came from a runtime object, so these are the driver's
own. OpenCL reports reference counts. The other drivers cannot be asked about an object that may be dead, so
they are watched only where they are simulated. The objects are small, and last until the process ends.
"""

import ctypes
import struct

from suites.lifetime import kinds
from suites.lifetime.kinds import DATA, Kind
from ur_bindings import HostMemory
from ur_conformance import kernels
from ur_conformance.native import DriverError
from ur_conformance.sim.handles import Handle
from ur_conformance.testing import NotApplicable, Session, machine_lacks


class Natives:
    soname: str

    def __init__(self, session: Session) -> None:
        self.session = session
        _ = session.context
        self._library = ctypes.CDLL(self.soname)

    def create(self, kind: Kind) -> int:
        raise NotImplementedError

    def description(self, kind: Kind) -> HostMemory | None:
        """What the adapter is told beside the handle."""

    def watch(self, kind: Kind, native: int) -> None:
        """Lets `state` be asked about an object that `create` did not make."""

    def state(self, kind: Kind, native: int) -> str:
        return "alive" if Handle.is_live(native) else "released"

    def _raw(self, function: str, *arguments: object, returns: type = ctypes.c_int) -> int:
        entry = self._library[function]
        entry.restype = returns
        return entry(*(ctypes.c_size_t(item) if isinstance(item, int) else item for item in arguments))

    def _call(self, function: str, *arguments: object) -> None:
        if result := self._raw(function, *arguments):
            raise DriverError(f"{function} returned {result:#x}")

    def _output(self, function: str, *before: object, after: tuple = ()) -> int:
        value = ctypes.c_size_t()
        self._call(function, *before, ctypes.byref(value), *after)
        return value.value


class OpenCl(Natives):
    """It keeps a second reference to each object, so that it can always ask for the count."""

    soname = "libOpenCL.so.1"
    # The word in clRetain... and clGet...Info, and the query for the reference count.
    _WORDS = {  # noqa: RUF012
        kinds.CONTEXT: ("Context", 0x1080),
        kinds.QUEUE: ("CommandQueue", 0x1092),
        kinds.BUFFER: ("MemObject", 0x1105),
        kinds.IMAGE: ("MemObject", 0x1105),
        kinds.SAMPLER: ("Sampler", 0x1150),
        kinds.PROGRAM: ("Program", 0x1160),
        kinds.KERNEL: ("Kernel", 0x1192),
        kinds.EVENT: ("Event", 0x11D2),
    }

    def create(self, kind: Kind, *, pending: bool = False) -> int:
        function, *arguments = self._recipe(kind)
        error = ctypes.c_int()
        native = self._raw(function, *arguments, ctypes.byref(error), returns=ctypes.c_size_t)
        if error.value:
            raise DriverError(f"{function} returned {error.value}")
        self.watch(kind, native)
        if kind is kinds.EVENT and not pending:
            self.complete(native)
        return native

    def watch(self, kind: Kind, native: int) -> None:
        self._call(f"clRetain{self._WORDS[kind][0]}", native)

    def complete(self, event: int) -> None:
        self._call("clSetUserEventStatus", event, 0)

    def state(self, kind: Kind, native: int) -> str:
        word, query = self._WORDS[kind]
        count = self._output(f"clGet{word}Info", native, query, 4, after=(None,))
        return "alive" if count > 1 else "released"

    def _recipe(self, kind: Kind) -> tuple:
        context, device = self.session.context.native(), self.session.device.native()
        read_write, rgba, unsigned_int8, image_2d, clamp, nearest = 1, 0x10B5, 0x10DA, 0x10F1, 0x1132, 0x1140
        match kind:
            case kinds.CONTEXT:
                return "clCreateContext", None, 1, struct.pack("Q", device), None, None
            case kinds.QUEUE:
                return "clCreateCommandQueue", context, device, 0
            case kinds.BUFFER:
                return "clCreateBuffer", context, read_write, len(DATA), None
            case kinds.IMAGE:
                format, shape = struct.pack("2I", rgba, unsigned_int8), struct.pack("I2Q48x", image_2d, 4, 4)
                return "clCreateImage", context, read_write, format, shape, None
            case kinds.SAMPLER:
                return "clCreateSampler", context, 0, clamp, nearest
            case kinds.PROGRAM:
                il = kernels.image("basic", "spirv")
                return "clCreateProgramWithIL", context, il, len(il)
            case kinds.KERNEL:
                return "clCreateKernel", self.session.program("basic").native(), b"affine"
        return "clCreateUserEvent", context


def _described(stype: int, layout: str, *fields: int) -> bytes:
    """A Level Zero descriptor: `stype`, a null `pNext`, then these fields."""
    return struct.pack(f"IP{layout}", stype, 0, *fields)


class LevelZero(Natives):
    soname = "libze_loader.so.1"

    def description(self, kind: Kind) -> HostMemory | None:
        is_immediate_list = 1
        return HostMemory(struct.pack("i", is_immediate_list)) if kind is kinds.QUEUE else None

    def create(self, kind: Kind) -> int:
        session = self.session
        context, device = session.context.native(), session.device.native()
        match kind:
            case kinds.CONTEXT:
                return self._output("zeContextCreate", session.platform.native(), _described(0xD, "I", 0))
            case kinds.QUEUE:
                in_order, asynchronous = 2, 2
                queue = _described(0xE, "5I", 0, 0, in_order, asynchronous, 0)
                return self._output("zeCommandListCreateImmediate", context, device, queue)
            case kinds.BUFFER:
                return self._output("zeMemAllocDevice", context, _described(0x15, "8x"), len(DATA), 0, device)
            case kinds.IMAGE:
                two_d, rgba_uint8 = 2, (3, 0, 0, 1, 2, 3)
                image = _described(0x13, "8IQ4I", 0, two_d, *rgba_uint8, 4, 4, 1, 0, 0)
                return self._output("zeImageCreate", context, device, image)
            case kinds.PROGRAM:
                return session.driver.create_module(context, device, kernels.image("basic", "spirv"))
            case kinds.KERNEL:
                return session.driver.create_kernel(session.program("basic").native(), "affine")
            case kinds.EVENT:
                host_visible = 1
                pool = self._output(
                    "zeEventPoolCreate", context, _described(0x10, "2I", host_visible, 1), 0, None
                )
                event = self._output("zeEventCreate", pool, _described(0x11, "12x"))
                self._call("zeEventHostSignal", event)
                return event
        raise NotApplicable(f"no native {kind.name} is made here for Level Zero")

    def state(self, kind: Kind, native: int) -> str:
        if kind is not kinds.BUFFER:
            return super().state(kind, native)
        properties = ctypes.create_string_buffer(_described(0x17, "24x"))
        self._call("zeMemGetAllocProperties", self.session.context.native(), native, properties, None)
        (memory_type,) = struct.unpack_from("I", properties, 16)
        return "alive" if memory_type else "released"


class Cuda(Natives):
    soname = "libcuda.so.1"
    _CREATORS = {kinds.QUEUE: "cuStreamCreateWithPriority", kinds.EVENT: "cuEventCreate"}  # noqa: RUF012

    def create(self, kind: Kind) -> int:
        if kind not in self._CREATORS:
            raise NotApplicable(f"no native {kind.name} is made here for this driver")
        # Using the device makes its context current.
        kinds.BUFFER.works(self.session, self.session.context, self.session.context.buffer(len(DATA)))
        return self._output(self._CREATORS[kind], after=(0, 0) if kind is kinds.QUEUE else (0,))


class Hip(Cuda):
    soname = "libamdhip64.so.6"
    _CREATORS = {kinds.QUEUE: "hipStreamCreateWithPriority", kinds.EVENT: "hipEventCreateWithFlags"}  # noqa: RUF012


def natives_of(session: Session) -> Natives:
    driver = session.target.adapter.driver
    if driver == "opencl":
        return OpenCl(session)
    if not session.target.simulated:
        raise machine_lacks("a driver that can say whether an object was released")
    return {"level_zero": LevelZero, "cuda": Cuda, "hip": Hip}[driver](session)
