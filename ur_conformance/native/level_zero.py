"""Direct questions to the Level Zero driver."""

from collections import ChainMap
from typing import Any

from ur_conformance.figures import KernelFigures
from ur_conformance.native import DriverError
from ur_conformance.native.level_zero_api import NATIVE, RESULTS, SONAME, SPIRV, VECTOR_TYPES, Stype, ffi
from ur_conformance.native.loaded import open_loaded

_SPIRV_MAGIC = b"\x03\x02\x23\x07"
_ZES_POWER, _ZES_FREQUENCY_STATE, _ZES_PERCENT = 0xD, 0x1B, 1
# The module's properties come first, so that `flags` ends up as the device's own.
_DEVICE_QUERIES = {
    "zeDeviceGetModuleProperties": ("ze_device_module_properties_t", Stype.DEVICE_MODULE_PROPERTIES),
    "zeDeviceGetProperties": ("ze_device_properties_t", Stype.DEVICE_PROPERTIES),
    "zeDeviceGetComputeProperties": ("ze_device_compute_properties_t", Stype.DEVICE_COMPUTE_PROPERTIES),
    "zeDeviceGetImageProperties": ("ze_device_image_properties_t", Stype.DEVICE_IMAGE_PROPERTIES),
    "zeDeviceGetMemoryAccessProperties": (
        "ze_device_memory_access_properties_t",
        Stype.DEVICE_MEMORY_ACCESS_PROPERTIES,
    ),
    "zeDevicePciGetPropertiesExt": ("ze_pci_ext_properties_t", Stype.PCI_EXT_PROPERTIES),
}
_DEVICE_LISTS = {
    "memories": (
        "zeDeviceGetMemoryProperties",
        "ze_device_memory_properties_t",
        Stype.DEVICE_MEMORY_PROPERTIES,
    ),
    "caches": ("zeDeviceGetCacheProperties", "ze_device_cache_properties_t", Stype.DEVICE_CACHE_PROPERTIES),
    "queueGroups": (
        "zeDeviceGetCommandQueueGroupProperties",
        "ze_command_queue_group_properties_t",
        Stype.COMMAND_QUEUE_GROUP_PROPERTIES,
    ),
}
# By the struct that they extend. A driver leaves one that it does not know as it is: all zeros.
_EXTENSIONS = {
    "ze_device_properties_t": {
        "ze_device_ip_version_ext_t": Stype.DEVICE_IP_VERSION_EXT,
        "ze_eu_count_ext_t": Stype.EU_COUNT_EXT,
        "ze_intel_xe_device_exp_properties_t": Stype.INTEL_XE_DEVICE_EXP_PROPERTIES,
    },
    "ze_device_image_properties_t": {
        "ze_device_pitched_alloc_exp_properties_t": Stype.PITCHED_ALLOC_DEVICE_EXP_PROPERTIES,
        "ze_pitched_alloc_2dimage_linear_pitch_exp_info_t": Stype.PITCHED_ALLOC_2DIMAGE_LINEAR_PITCH_EXP_INFO,
    },
    "ze_device_memory_properties_t": {
        "ze_device_memory_ext_properties_t": Stype.DEVICE_MEMORY_EXT_PROPERTIES
    },
    "ze_device_cache_properties_t": {"ze_device_cache_line_size_ext_t": Stype.DEVICE_CACHELINE_SIZE_EXT},
    "ze_kernel_properties_t": {
        "ze_kernel_max_group_size_properties_ext_t": Stype.KERNEL_MAX_GROUP_SIZE_EXT_PROPERTIES,
        "ze_kernel_preferred_group_size_properties_t": Stype.KERNEL_PREFERRED_GROUP_SIZE_PROPERTIES,
    },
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


class _Structs:
    """An array of structs for the driver to fill, each with its extensions chained behind it."""

    def __init__(self, c_type: str, stype: int, count: int = 1) -> None:
        self.array = ffi.new(f"{c_type}[]", [{"stype": stype}] * count)
        self._chains = [[struct] for struct in self.array]
        for chain in self._chains:
            for extension, extension_stype in _EXTENSIONS.get(c_type, {}).items():
                chain.append(ffi.new(f"{extension} *", {"stype": extension_stype})[0])
                chain[-2].pNext = ffi.addressof(chain[-1])

    def read(self) -> list[dict[str, Any]]:
        return [dict(ChainMap(*map(_fields, chain))) for chain in self._chains]


class LevelZero:
    def __init__(self, library: Any) -> None:
        self._library = library

    def kernel_figures(self, kernel: int, device: int) -> KernelFigures:
        """A kernel has one device already. The driver has no register count: see `compiled_figures`."""
        properties = self.kernel_properties(kernel)
        return KernelFigures(
            spill=properties["spillMemSize"],
            private=properties["privateMemSize"],
            local=properties["localMemSize"],
            simd_width=properties["maxSubgroupSize"],
            max_group_size=properties["maxGroupSize"] or None,
        )

    def kernel_properties(self, kernel: int) -> dict[str, Any]:
        return self._properties(
            "zeKernelGetProperties", "ze_kernel_properties_t", Stype.KERNEL_PROPERTIES, kernel
        )

    def device_properties(self, device: int) -> dict[str, Any]:
        """The device's properties under Level Zero's own field names, such as `maxTotalGroupSize`.

        `memories`, `caches` and `queueGroups` are lists of such dicts, and `subDevices` is a list of handles.
        """
        facts: dict[str, Any] = {}
        for function, (c_type, stype) in _DEVICE_QUERIES.items():
            facts |= self._properties(function, c_type, stype, device)
            if function == "zeDeviceGetModuleProperties":
                facts["moduleFlags"] = facts.pop("flags")
        for name, query in _DEVICE_LISTS.items():
            facts[name] = self._listed_properties(*query, device)
        facts["subDevices"] = list(self._listed("zeDeviceGetSubDevices", device, "uintptr_t"))
        return facts

    def vector_widths(self, driver: int, device: int) -> dict[str, int]:
        """Those of the widest vectors, under names such as `native_char`. Empty without the extension."""
        extensions = self._listed(
            "zeDriverGetExtensionProperties", driver, "ze_driver_extension_properties_t"
        )
        if all(ffi.string(extension.name) != b"ZE_extension_device_vector_sizes" for extension in extensions):
            return {}
        sizes = self._listed_properties(
            "zeDeviceGetVectorWidthPropertiesExt",
            "ze_device_vector_width_properties_ext_t",
            Stype.DEVICE_VECTOR_WIDTH_PROPERTIES_EXT,
            device,
        )
        widest = max(sizes, key=lambda size: size["vector_width_size"])
        return {
            f"{kind}_{type}": width
            for kind in ("preferred", "native")
            for type, width in zip(VECTOR_TYPES, widest[kind], strict=True)
        }

    def api_version(self, driver: int) -> tuple[int, int]:
        version = ffi.new("uint32_t *")
        self._call("zeDriverGetApiVersion", driver, version)
        return divmod(int(version[0]), 1 << 16)

    def peer_access(self, device: int, peer: int) -> tuple[bool, bool]:
        """Whether `device` can reach the memory of `peer`, and whether it can with atomics."""
        query = ("zeDeviceGetP2PProperties", "ze_device_p2p_properties_t", Stype.DEVICE_P2P_PROPERTIES)
        flags = self._properties(*query, device, peer)["flags"]
        return bool(flags & 1), bool(flags & 2)

    def power_limits(self, device: int) -> tuple[int, int]:
        """The least and the most, in milliwatts."""
        domain = ffi.new("uintptr_t *")
        self._call("zesDeviceGetCardPowerDomain", self._managed(device), domain)
        power = self._properties("zesPowerGetProperties", "zes_power_properties_t", _ZES_POWER, domain[0])
        return power["minLimit"], power["maxLimit"]

    def fan_speeds(self, device: int) -> list[int]:
        """In percent."""
        speed, speeds = ffi.new("int32_t *"), []
        for fan in self._listed("zesDeviceEnumFans", self._managed(device), "uintptr_t"):
            self._call("zesFanGetState", fan, _ZES_PERCENT, speed)
            speeds.append(speed[0])
        return speeds

    def throttle_reasons(self, device: int) -> int:
        """The flags of all the card's frequency domains together."""
        reasons = 0
        for domain in self._listed("zesDeviceEnumFrequencyDomains", self._managed(device), "uintptr_t"):
            state = self._properties("zesFrequencyGetState", "zes_freq_state_t", _ZES_FREQUENCY_STATE, domain)
            reasons |= state["throttleReasons"]
        return reasons

    def native_binary(self, module: int) -> bytes:
        size = ffi.new("size_t *")
        self._call("zeModuleGetNativeBinary", module, size, ffi.NULL)
        binary = ffi.new("char[]", size[0])
        self._call("zeModuleGetNativeBinary", module, size, binary)
        return bytes(ffi.buffer(binary))

    def compiled_figures(self, module: int, kernel_name: str) -> KernelFigures:
        """What the compiler wrote into the module's native binary, the register count among it."""
        from ur_conformance.images import ImageError, read_image

        try:
            variants = read_image(self.native_binary(module)).variants
        except ImageError as error:
            raise DriverError(f"the module's native binary cannot be read: {error}") from error
        if len(variants) != 1 or kernel_name not in variants[0].kernels:
            raise DriverError(f"the module's native binary does not hold exactly one kernel {kernel_name!r}")
        return variants[0].kernels[kernel_name].figures

    def create_module(self, context: int, device: int, image: bytes, options: str = "") -> int:
        """Build SPIR-V or load a native image, behind the adapter's back."""
        content, flags = ffi.new("char[]", image), ffi.new("char[]", options.encode())
        description = ffi.new("ze_module_desc_t *", {"stype": Stype.MODULE_DESC, "inputSize": len(image)})
        description.format = SPIRV if image.startswith(_SPIRV_MAGIC) else NATIVE
        description.pInputModule, description.pBuildFlags = content, flags
        module = ffi.new("uintptr_t *")
        self._call("zeModuleCreate", context, device, description, module, ffi.NULL)
        return int(module[0])

    def create_kernel(self, module: int, name: str) -> int:
        text, kernel = ffi.new("char[]", name.encode()), ffi.new("uintptr_t *")
        description = ffi.new("ze_kernel_desc_t *", {"stype": Stype.KERNEL_DESC, "pKernelName": text})
        self._call("zeKernelCreate", module, description, kernel)
        return int(kernel[0])

    def destroy_module(self, module: int) -> None:
        self._call("zeModuleDestroy", module)

    def destroy_kernel(self, kernel: int) -> None:
        self._call("zeKernelDestroy", kernel)

    def _managed(self, device: int) -> int:
        """System management's handle for the card that a device is, or is part of."""
        uuid = self._properties("zeDeviceGetProperties", *_DEVICE_QUERIES["zeDeviceGetProperties"], device)[
            "uuid"
        ]
        card, count, drivers = ffi.new("uintptr_t *"), ffi.new("uint32_t *", 16), ffi.new("uintptr_t[16]")
        self._call("zesInit", 0)
        self._call("zesDriverGet", count, drivers)
        for driver in drivers[0 : count[0]]:
            tile = ffi.new("uint8_t *"), ffi.new("uint32_t *")
            if self._library.zesDriverGetDeviceByUuidExp(driver, {"id": uuid}, card, *tile) == 0:
                return int(card[0])
        raise DriverError("system management does not know the device")

    def _properties(self, function: str, c_type: str, stype: int, *handles: int) -> dict[str, Any]:
        structs = _Structs(c_type, stype)
        self._call(function, *handles, structs.array)
        return structs.read()[0]

    def _listed_properties(self, function: str, c_type: str, stype: int, device: int) -> list[dict[str, Any]]:
        count = self._count(function, device)
        structs = _Structs(c_type, stype, count[0])
        self._call(function, device, count, structs.array)
        return structs.read()

    def _listed(self, function: str, owner: int, c_type: str) -> Any:
        count = self._count(function, owner)
        items = ffi.new(f"{c_type}[]", count[0])
        self._call(function, owner, count, items)
        return items

    def _count(self, function: str, owner: int) -> Any:
        count = ffi.new("uint32_t *")
        self._call(function, owner, count, ffi.NULL)
        return count

    def _call(self, function: str, *arguments: object) -> None:
        if result := getattr(self._library, function)(*arguments):
            name = next((name for name, code in RESULTS.items() if code == result), hex(result))
            raise DriverError(f"{function} returned {name}")


def connect() -> LevelZero:
    return LevelZero(open_loaded(ffi, SONAME))
