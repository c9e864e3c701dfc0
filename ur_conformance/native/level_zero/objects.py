"""Creates Level Zero objects directly, without the adapter."""

from ur_conformance import kernels
from ur_conformance.native.driver import Driver, Place
from ur_conformance.native.level_zero import TRAITS
from ur_conformance.native.level_zero.api import NATIVE, RESULTS, SPIRV, described, ffi
from ur_conformance.native.library import Library
from ur_conformance.native.steps import Caller

_SPIRV_MAGIC = b"\x03\x02\x23\x07"
_IN_ORDER, _ASYNCHRONOUS, _HOST_VISIBLE, _2D = 2, 2, 1, 2
_RGBA_UINT8 = (3, 0, 0, 1, 2, 3)


class LevelZeroObjects(Driver):
    # That it is an immediate list.
    queue_description = (1).to_bytes(4, "little")

    def __init__(self, caller: Caller | None = None) -> None:
        self.library = Library(ffi, TRAITS.sonames, caller, RESULTS)

    def create_module(
        self, context: int, device: int, image: bytes, options: str = "", log: object = ffi.NULL
    ) -> int:
        """Build SPIR-V or load a native image."""
        content, flags = ffi.new("char[]", image), ffi.new("char[]", options.encode())
        module = described("module_desc", inputSize=len(image), pInputModule=content, pBuildFlags=flags)
        module.format = SPIRV if image.startswith(_SPIRV_MAGIC) else NATIVE
        return self.library.output("zeModuleCreate", context, device, module, ..., log)

    def create_kernel(self, module: int, name: str) -> int:
        text = ffi.new("char[]", name.encode())
        return self.library.output("zeKernelCreate", module, described("kernel_desc", pKernelName=text), ...)

    def create_list(self, context: int, device: int) -> int:
        queue = described("command_queue_desc", flags=_IN_ORDER, mode=_ASYNCHRONOUS)
        return self.library.output("zeCommandListCreateImmediate", context, device, queue, ...)

    def destroy_module(self, module: int) -> None:
        self.library.call("zeModuleDestroy", module)

    def destroy_kernel(self, kernel: int) -> None:
        self.library.call("zeKernelDestroy", kernel)

    def create_object(self, kind: str, place: Place) -> int | None:
        context, device, create = place.context.native(), place.device.native(), self.library.output
        match kind:
            case "context":
                return create("zeContextCreate", place.platform.native(), described("context_desc"), ...)
            case "queue":
                return self.create_list(context, device)
            case "buffer":
                memory = described("device_mem_alloc_desc")
                return create("zeMemAllocDevice", context, memory, 64, 0, device, ...)
            case "image":
                image = described("image_desc", type=_2D, format=_RGBA_UINT8, width=4, height=4, depth=1)
                return create("zeImageCreate", context, device, image, ...)
            case "program":
                return self.create_module(context, device, kernels.image("basic", "spirv"))
            case "kernel":
                return self.create_kernel(place.program("basic").native(), "affine")
            case "event":
                one_event = described("event_pool_desc", flags=_HOST_VISIBLE, count=1)
                pool = create("zeEventPoolCreate", context, one_event, 0, ffi.NULL, ...)
                event = create("zeEventCreate", pool, described("event_desc"), ...)
                self.library.call("zeEventHostSignal", event)
                return event
        return None

    def is_alive(self, kind: str, native: int, place: Place) -> bool | None:
        if kind != "buffer":
            return None
        properties = described("memory_allocation_properties")
        self.library.call("zeMemGetAllocProperties", place.context.native(), native, properties, ffi.NULL)
        return bool(properties.type)
