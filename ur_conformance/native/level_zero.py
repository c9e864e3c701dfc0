"""Direct questions to the Level Zero driver."""

import os
from typing import Any

from ur_conformance.figures import KernelFigures
from ur_conformance.native import DriverError
from ur_conformance.native.level_zero_api import NATIVE, RESULTS, SONAME, SPIRV, Stype, ffi

_SPIRV_MAGIC = b"\x03\x02\x23\x07"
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


class LevelZero:
    def __init__(self, library: Any) -> None:
        self._library = library

    def kernel_figures(self, kernel: int, device: int) -> KernelFigures:
        """A kernel has one device already. The driver has no register count: see `compiled_figures`."""
        group = ffi.new(
            "ze_kernel_max_group_size_properties_ext_t *",
            {"stype": Stype.KERNEL_MAX_GROUP_SIZE_EXT_PROPERTIES},
        )
        properties = ffi.new("ze_kernel_properties_t *", {"stype": Stype.KERNEL_PROPERTIES, "pNext": group})
        self._call("zeKernelGetProperties", kernel, properties)
        return KernelFigures(
            spill=properties.spillMemSize,
            private=properties.privateMemSize,
            local=properties.localMemSize,
            simd_width=properties.maxSubgroupSize,
            max_group_size=group.maxGroupSize or None,
        )

    def device_properties(self, device: int) -> dict[str, Any]:
        """The device's properties under Level Zero's own field names, such as `maxTotalGroupSize`.

        `memories` and `caches` are lists of such dicts, and `subDevices` is a list of handles.
        """
        facts: dict[str, Any] = {}
        for function, (c_type, stype) in _DEVICE_QUERIES.items():
            properties = ffi.new(f"{c_type} *", {"stype": stype})
            self._call(function, device, properties)
            facts |= _fields(properties[0])
            if function == "zeDeviceGetModuleProperties":
                facts["moduleFlags"] = facts.pop("flags")
        for name, (function, c_type, stype) in _DEVICE_LISTS.items():
            items = self._listed(function, device, c_type, {"stype": stype})
            facts[name] = [_fields(item) for item in items]
        facts["subDevices"] = list(self._listed("zeDeviceGetSubDevices", device, "uintptr_t", 0))
        return facts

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

    def _listed(self, function: str, device: int, c_type: str, blank: object) -> Any:
        count = ffi.new("uint32_t *")
        self._call(function, device, count, ffi.NULL)
        items = ffi.new(f"{c_type}[]", [blank] * count[0])
        self._call(function, device, count, items)
        return items

    def _call(self, function: str, *arguments: object) -> None:
        if result := getattr(self._library, function)(*arguments):
            name = next((name for name, code in RESULTS.items() if code == result), hex(result))
            raise DriverError(f"{function} returned {name}")


def connect() -> LevelZero:
    try:
        return LevelZero(ffi.dlopen(SONAME, os.RTLD_NOW | os.RTLD_NOLOAD))
    except OSError as error:
        raise DriverError(f"this process has not loaded {SONAME}") from error
