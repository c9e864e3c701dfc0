"""Direct calls to the Level Zero driver."""

import ctypes
from collections import ChainMap
from itertools import pairwise
from typing import Any

from ur_bindings import Context, Device, Kernel
from ur_conformance.figures import KernelFigures
from ur_conformance.native import Driver, DriverError, Place
from ur_conformance.native.level_zero import SONAME, api
from ur_conformance.native.level_zero.api import RESULTS, STYPES, VECTOR_TYPES, described, ffi
from ur_conformance.native.level_zero.maker import LevelZeroMaker
from ur_conformance.native.library import Library

_SPIRV_MAGIC = b"\x03\x02\x23\x07"
_ZES_PERCENT = 1
_DEVICE_QUERIES = (
    "zeDeviceGetProperties",
    "zeDeviceGetComputeProperties",
    "zeDeviceGetImageProperties",
    "zeDeviceGetMemoryAccessProperties",
    "zeDevicePciGetPropertiesExt",
)
_DEVICE_LISTS = {
    "memories": "zeDeviceGetMemoryProperties",
    "caches": "zeDeviceGetCacheProperties",
    "queueGroups": "zeDeviceGetCommandQueueGroupProperties",
}
# The extension structs to chain behind each struct. A driver leaves an unknown extension as all zeros.
_EXTENSIONS = {
    "ze_device_properties_t": ["device_ip_version_ext", "eu_count_ext", "intel_xe_device_exp_properties"],
    "ze_device_image_properties_t": [
        "device_pitched_alloc_exp_properties",
        "pitched_alloc_2dimage_linear_pitch_exp_info",
    ],
    "ze_device_memory_properties_t": ["device_memory_ext_properties"],
    "ze_device_cache_properties_t": ["device_cache_line_size_ext"],
    "ze_kernel_properties_t": [
        "kernel_max_group_size_properties_ext",
        "kernel_preferred_group_size_properties",
        "kernel_register_file_size",
    ],
}


def _fields(struct: Any) -> dict[str, Any]:
    fields = {}
    for name, declared in ffi.typeof(struct).fields:
        value = getattr(struct, name)
        if declared.type.kind == "struct":
            value = _fields(value)
        elif declared.type.kind == "array":
            value = ffi.string(value).decode(errors="replace") if name == "name" else list(value)
        if name not in ("stype", "pNext"):
            fields[name] = value
    return fields


class LevelZero(Driver):
    # This says that the queue is an immediate command list.
    queue_description = (1).to_bytes(4, "little")

    def __init__(self) -> None:
        self.library = Library(ffi, [SONAME], RESULTS)

    def maker(self, context: Context, device: Device) -> LevelZeroMaker:
        return LevelZeroMaker(self, context, device)

    def is_alive(self, kind: str, native: int, place: Place) -> bool | None:
        if kind != "buffer":
            return None
        properties = described("memory_allocation_properties")
        self.library.call("zeMemGetAllocProperties", place.context.native(), native, properties, ffi.NULL)
        return bool(properties.type)

    def record_fill(self, place: Place, native: int, address: int, byte: bytes, size: int) -> None:
        """Append a fill of USM with one byte to the command list behind a UR command buffer."""
        self.library.call("zeCommandListAppendMemoryFill", native, address, byte, 1, size, 0, 0, ffi.NULL)

    def graph_being_captured(self, commands: int) -> int:
        return self.library.output("zeCommandListGetGraphExt", commands, ...)

    def source_graph(self, executable: int) -> int:
        return self.library.output("zeExecutableGraphGetSourceGraphExt", executable, ...)

    def kernel_figures(self, kernel: int, device: int) -> KernelFigures:
        """The kernel's registers, memory sizes and limits, from zeKernelGetProperties."""
        properties = self.kernel_properties(kernel)
        return KernelFigures(
            registers=properties["registerFileSize"] or None,
            spill=properties["spillMemSize"],
            private=properties["privateMemSize"],
            local=properties["localMemSize"],
            simd_width=properties["maxSubgroupSize"],
            max_group_size=properties["maxGroupSize"] or None,
        )

    def registers_of(self, kernel: Kernel, device: Device) -> int | None:
        """The kernel's register count, from the driver's extension for it or else from the binary."""
        if count := self.figures_of(kernel, device).registers:
            return count
        return self.compiled_figures(kernel.info("PROGRAM").native(), kernel.info("FUNCTION_NAME")).registers

    def open_first_device(self) -> tuple[int, int]:
        """Initialise the driver without an adapter, and return a new context and the first device."""
        self.library.call("zeInit", 0)
        driver = self.library.output("zeDriverGet", [1], ...)
        device = self.library.output("zeDeviceGet", driver, [1], ...)
        return self.library.output("zeContextCreate", driver, described("context_desc"), ...), device

    def create_module(
        self, context: int, device: int, image: bytes, options: str = "", log: object = ffi.NULL
    ) -> int:
        """Create a module, by building SPIR-V or loading a native binary."""
        content, flags = ffi.new("char[]", image), ffi.new("char[]", options.encode())
        module = described("module_desc", inputSize=len(image), pInputModule=content, pBuildFlags=flags)
        module.format = api.SPIRV if image.startswith(_SPIRV_MAGIC) else api.NATIVE
        return self.library.output("zeModuleCreate", context, device, module, ..., log)

    def build_module(self, context: int, device: int, spirv: bytes, options: str) -> int:
        """Create a module from SPIR-V. If the build fails, the DriverError includes the compiler's log."""
        log = ffi.new("uintptr_t *")
        try:
            return self.create_module(context, device, spirv, options, log)
        except DriverError as error:
            text = ffi.string(self._listed("zeModuleBuildLogGetString", log[0])) if log[0] else b""
            raise DriverError(f"{error}: {text.decode(errors='replace')}".removesuffix(": ")) from None
        finally:
            if log[0]:
                self.library.call("zeModuleBuildLogDestroy", log[0])

    def create_kernel(self, module: int, name: str) -> int:
        text = ffi.new("char[]", name.encode())
        return self.library.output("zeKernelCreate", module, described("kernel_desc", pKernelName=text), ...)

    def destroy_module(self, module: int) -> None:
        self.library.call("zeModuleDestroy", module)

    def destroy_kernel(self, kernel: int) -> None:
        self.library.call("zeKernelDestroy", kernel)

    def kernel_properties(self, kernel: int) -> dict[str, Any]:
        return self._properties("zeKernelGetProperties", kernel)

    def cooperative_groups(self, kernel: int, width: int) -> int:
        """Set the kernel's group size to `width`, and return how many such groups can run at once."""
        self.library.call("zeKernelSetGroupSize", kernel, width, 1, 1)
        return self.library.output("zeKernelSuggestMaxCooperativeGroupCount", kernel, ..., c_type="uint32_t")

    def device_properties(self, device: int) -> dict[str, Any]:
        """The device's properties under Level Zero's own field names, such as `maxTotalGroupSize`.

        `memories`, `caches` and `queueGroups` are lists of such dicts, and `subDevices` is a list of handles.
        """
        facts = self._properties("zeDeviceGetModuleProperties", device)
        facts["moduleFlags"] = facts.pop("flags")
        for function in _DEVICE_QUERIES:
            facts |= self._properties(function, device)
        facts |= {name: self._listed_properties(function, device) for name, function in _DEVICE_LISTS.items()}
        facts["subDevices"] = list(self._listed("zeDeviceGetSubDevices", device))
        return facts

    def vector_widths(self, driver: int, device: int) -> dict[str, int]:
        """The largest vector widths, with keys such as `native_char`. Empty if the driver cannot say."""
        if "ZE_extension_device_vector_sizes" not in self.extensions(driver):
            return {}
        sizes = self._listed_properties("zeDeviceGetVectorWidthPropertiesExt", device)
        widest = max(sizes, key=lambda size: size["vector_width_size"])
        return {
            f"{kind}_{type}": width
            for kind in ("preferred", "native")
            for type, width in zip(VECTOR_TYPES, widest[kind], strict=True)
        }

    def luid(self, device: int) -> dict[str, Any]:
        """The device's `luid` and `nodeMask`, asked separately since a driver may refuse this extension."""
        extension = described("device_luid_ext_properties")
        self.library.call("zeDeviceGetProperties", device, described("device_properties", pNext=extension))
        return _fields(extension[0])

    def drivers(self) -> list[int]:
        return list(self._listed("zeDriverGet"))

    def api_version(self, driver: int) -> tuple[int, int]:
        return divmod(self.library.output("zeDriverGetApiVersion", driver, ..., c_type="uint32_t"), 1 << 16)

    def extensions(self, driver: int) -> set[str]:
        found = self._listed("zeDriverGetExtensionProperties", driver)
        return {ffi.string(extension.name).decode() for extension in found}

    def peer_access(self, device: int, peer: int) -> tuple[bool, bool]:
        """Whether `device` can reach the memory of `peer`, and whether atomics work on that memory."""
        flags = self._properties("zeDeviceGetP2PProperties", device, peer)["flags"]
        return bool(flags & 1), bool(flags & 2)

    def power_limits(self, device: int) -> tuple[int, int]:
        """The minimum and maximum power limits, in milliwatts."""
        domain = self.library.output("zesDeviceGetCardPowerDomain", self._sysman_device(device), ...)
        power = self._properties("zesPowerGetProperties", domain)
        return power["minLimit"], power["maxLimit"]

    def fan_speeds(self, device: int) -> list[int]:
        """The speed of each fan, in percent."""
        fans = self._listed("zesDeviceEnumFans", self._sysman_device(device))
        return [self.library.output("zesFanGetState", fan, _ZES_PERCENT, ..., c_type="int") for fan in fans]

    def throttle_reasons(self, device: int) -> int:
        """The throttle reason flags of all the card's frequency domains, ORed together."""
        reasons = 0
        for domain in self._listed("zesDeviceEnumFrequencyDomains", self._sysman_device(device)):
            reasons |= self._properties("zesFrequencyGetState", domain)["throttleReasons"]
        return reasons

    def native_binary(self, module: int) -> bytes:
        return bytes(ffi.buffer(self._listed("zeModuleGetNativeBinary", module)))

    def compiled_figures(self, module: int, kernel_name: str) -> KernelFigures:
        """The kernel's register count and memory sizes, as read from the module's native binary."""
        from ur_conformance.images import ImageError, read_image

        try:
            variants = read_image(self.native_binary(module)).variants
        except ImageError as error:
            raise DriverError(f"the module's native binary cannot be read: {error}") from error
        if len(variants) != 1 or kernel_name not in variants[0].kernels:
            raise DriverError(f"the module's native binary has no single build of the kernel {kernel_name!r}")
        return variants[0].kernels[kernel_name].figures

    def _sysman_device(self, device: int) -> int:
        """The Sysman handle of the card that holds this device or sub-device."""
        uuid = self._properties("zeDeviceGetProperties", device)["uuid"]
        if not hasattr(ctypes.CDLL(SONAME), "zesDriverGetDeviceByUuidExp"):
            raise DriverError("the Level Zero loader is too old to find a Sysman device by its UUID")
        card = ffi.new("uintptr_t *")
        self.library.call("zesInit", 0)
        for driver in self._listed("zesDriverGet"):
            tile = ffi.new("uint8_t *"), ffi.new("uint32_t *")
            if self.library.attempt("zesDriverGetDeviceByUuidExp", driver, {"id": uuid}, card, *tile) == 0:
                return int(card[0])
        raise DriverError("Level Zero's Sysman has no device with this device's UUID")

    def _properties(self, function: str, *handles: int) -> dict[str, Any]:
        return self._filled_structs(function, 1, *handles)[0]

    def _listed_properties(self, function: str, device: int) -> list[dict[str, Any]]:
        count = self._count(function, device)
        return self._filled_structs(function, count[0], device, count)

    def _filled_structs(self, function: str, count: int, *arguments: object) -> list[dict[str, Any]]:
        """Call a function that fills `count` structs and their extensions. Returns each struct as a dict."""
        c_type = self._pointee(function, -1)
        structs = ffi.new(f"{c_type}[]", [{"stype": STYPES[c_type]}] * count)
        chains = [[each, *(described(name)[0] for name in _EXTENSIONS.get(c_type, ()))] for each in structs]
        for chain in chains:
            for struct, extension in pairwise(chain):
                struct.pNext = ffi.addressof(extension)
        self.library.call(function, *arguments, structs)
        return [dict(ChainMap(*map(_fields, chain))) for chain in chains]

    def _listed(self, function: str, *owner: int) -> Any:
        """Call a function of the form (count, array) twice, to size the array and to fill it."""
        count = self._count(function, *owner)
        items = ffi.new(f"{self._pointee(function, -1)}[]", count[0])
        self.library.call(function, *owner, count, items)
        return items

    def _count(self, function: str, *owner: int) -> Any:
        count = ffi.new(f"{self._pointee(function, -2)} *")
        self.library.call(function, *owner, count, ffi.NULL)
        return count

    def _pointee(self, function: str, parameter: int) -> str:
        """The name of the C type that the function's parameter at this index points to."""
        return str(ffi.typeof(getattr(self.library.functions, function)).args[parameter].item.cname)
