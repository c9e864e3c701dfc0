"""Kernels: their properties, and the arguments and group size that are set for the next launch."""

from dataclasses import field, replace
from math import prod
from typing import Annotated

from ur_conformance.sim import libc
from ur_conformance.sim.exports import U32, Address, Chars, Out, Pointer, Size, Triple, Xyz, export
from ur_conformance.sim.level_zero.api import Object, error, fill, fill_extension, give_text, ze
from ur_conformance.sim.level_zero.devices import MAX_GROUP_SIZE
from ur_conformance.sim.level_zero.images import Image, Sampler
from ur_conformance.sim.level_zero.modules import Module
from ur_conformance.sim.libc import c_text
from ur_conformance.sim.modules import KernelCode


class Kernel(Object):
    module: Module
    code: KernelCode
    group_size: Triple = (1, 1, 1)
    offset: Triple = (0, 0, 0)
    arguments: dict[int, object] = field(default_factory=dict)
    """The arguments by index, as `KernelCode.launch` takes them. An int is a size of local memory."""

    @property
    def simd_width(self) -> int:
        return self.code.figures.simd_width or 1

    @property
    def max_group_size(self) -> int:
        return self.code.figures.max_group_size or MAX_GROUP_SIZE

    def set_group_size(self, size: Triple) -> None:
        required = self.code.metadata.required_group_size
        if not 0 < prod(size) <= self.max_group_size or (required and size != required):
            raise error("INVALID_GROUP_SIZE_DIMENSION")
        self.group_size = size

    def snapshot(self) -> "Kernel":
        """Return a copy of the kernel's current state, for the driver's own use."""
        return replace(self, arguments=dict(self.arguments)).internal()

    def set_argument(self, index: int, size: int, address: int) -> None:
        if index >= self.code.argument_count:
            raise error("INVALID_KERNEL_ARGUMENT_INDEX")
        if self.code.spec is None:
            return
        declared = self.code.spec.arguments[index]
        if declared.kind == "local":
            self.arguments[index] = size
            return
        if size != declared.size and (address or declared.kind == "value"):
            raise error("INVALID_KERNEL_ARGUMENT_SIZE")
        value = libc.read(address, size) if address else bytes(declared.size)
        if declared.kind == "image":
            self.arguments[index] = Image.find(int.from_bytes(value, "little")).as_argument()
        elif declared.kind == "sampler":
            self.arguments[index] = Sampler.find(int.from_bytes(value, "little")).as_argument()
        else:
            self.arguments[index] = value


@export
def zeKernelCreate(
    module: Module, description: Annotated[Pointer, "ze_kernel_desc_t *"], kernel: Out[Kernel]
) -> None:
    name = c_text(description.pKernelName)
    ze.note(kernel=name, device=module.device.name)
    if module.unresolved:
        raise error("INVALID_MODULE_UNLINKED")
    if name not in module.kernels:
        raise error("INVALID_KERNEL_NAME")
    code = module.kernels[name]
    kernel[0] = Kernel(module, code, code.metadata.required_group_size or (1, 1, 1)).handle


@export
def zeKernelGetName(kernel: Kernel, size: Out[Size], name: Chars) -> None:
    give_text(size, name, kernel.code.name)


@export
def zeKernelGetSourceAttributes(kernel: Kernel, size: Out[U32], text: Out[Chars]) -> None:
    required = kernel.code.metadata.required_group_size
    attributes = f"reqd_work_group_size({','.join(map(str, required))})" if required else ""
    give_text(size, text and text[0], attributes)


@export
def zeKernelGetProperties(kernel: Kernel, properties: Annotated[Pointer, "ze_kernel_properties_t *"]) -> None:
    code, device = kernel.code, kernel.module.device
    x, y, z = code.metadata.required_group_size or (0, 0, 0)
    ze.note(kernel=code.name, device=device.name, arguments=code.argument_count, spill=code.figures.spill)
    fill(
        properties,
        numKernelArgs=code.argument_count,
        requiredGroupSizeX=x,
        requiredGroupSizeY=y,
        requiredGroupSizeZ=z,
        requiredNumSubGroups=0,
        requiredSubgroupSize=0,
        maxSubgroupSize=kernel.simd_width,
        maxNumSubgroups=-(-kernel.max_group_size // kernel.simd_width),
        localMemSize=code.figures.local,
        privateMemSize=code.figures.private,
        spillMemSize=code.figures.spill,
        uuid=bytes(32),
    )
    fill_extension(
        properties, "ze_kernel_max_group_size_properties_ext_t", maxGroupSize=kernel.max_group_size
    )
    fill_extension(
        properties, "ze_kernel_register_file_size_t", registerFileSize=code.figures.registers or 128
    )
    fill_extension(
        properties, "ze_kernel_preferred_group_size_properties_t", preferredMultiple=kernel.simd_width
    )


@export
def zeKernelSetArgumentValue(kernel: Kernel, index: U32, size: Size, value: Address) -> None:
    ze.note(kernel=kernel.code.name, index=index, size=size)
    kernel.set_argument(index, size, value)


@export
def zeKernelSetGroupSize(kernel: Kernel, size: Xyz) -> None:
    ze.note(size=size)
    kernel.set_group_size(size)


@export
def zeKernelSetGlobalOffsetExp(kernel: Kernel, x: U32, y: U32, z: U32) -> None:
    ze.note(offset=(x, y, z))
    kernel.offset = (x, y, z)


@export
def zeKernelSuggestGroupSize(kernel: Kernel, extents: Xyz, x: Out[U32], y: Out[U32], z: Out[U32]) -> None:
    """Suggest, for each dimension in turn, the largest divisor that keeps the group within its limit.

    As in Intel's driver, a group size that the kernel requires is ignored.
    """
    if not all(extents):
        raise error("INVALID_GLOBAL_WIDTH_DIMENSION")
    sizes: list[int] = []
    for extent in extents:
        room = min(extent, kernel.max_group_size // prod(sizes))
        sizes.append(next(size for size in range(room, 0, -1) if extent % size == 0))
    x[0], y[0], z[0] = sizes


@export
def zeKernelSuggestMaxCooperativeGroupCount(kernel: Kernel, count: Out[U32]) -> None:
    threads_per_group = -(-prod(kernel.group_size) // kernel.simd_width)
    device = kernel.module.device
    count[0] = device.subslices * device.eus_per_subslice * device.threads_per_eu // threads_per_group


@export("zeKernelSetIndirectAccess", "zeKernelSetCacheConfig")
def _take_hint(kernel: Kernel, flags: U32) -> None:
    ze.note(device=kernel.module.device.name, flags=flags)
