"""Kernels: their properties, and the state that the next launch takes."""

from dataclasses import dataclass, field, replace
from math import prod
from typing import Annotated

from ur_conformance.native.level_zero.api import Stype
from ur_conformance.sim import libc
from ur_conformance.sim.level_zero.api import Object, error, fill, fill_extension, give_text, ze
from ur_conformance.sim.level_zero.devices import EUS_PER_SUBSLICE, MAX_GROUP_SIZE, THREADS_PER_EU
from ur_conformance.sim.level_zero.image_objects import Image, Sampler
from ur_conformance.sim.level_zero.modules import Module
from ur_conformance.sim.modules import KernelCode, Triple
from ur_conformance.sim.parameters import (
    U32,
    Address,
    Chars,
    HandlePointer,
    Pointer,
    Size,
    SizePointer,
    U32Pointer,
    c_text,
)
from ur_conformance.sim.simulator import export


@dataclass(eq=False)
class Kernel(Object):
    module: Module
    code: KernelCode
    group_size: Triple = (1, 1, 1)
    offset: Triple = (0, 0, 0)
    arguments: dict[int, object] = field(default_factory=dict)
    """As `KernelCode.launch` takes them: an int is a size of local memory."""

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
        """A copy of its state that has no handle."""
        taken = replace(self, arguments=dict(self.arguments))
        taken.destroy()
        return taken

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


@dataclass
class Mutation:
    """The changeable state of one launch in a mutable list: the first launch after its command id."""

    flags: int
    alternatives: list[Kernel]
    handle: int = 0
    """The handle of the kernel that `state` was copied from."""
    state: Kernel | None = None
    groups: Triple | None = None


@export
def zeKernelCreate(
    module: Module, description: Annotated[Pointer, "ze_kernel_desc_t *"], kernel: HandlePointer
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
def zeKernelDestroy(kernel: Kernel) -> None:
    kernel.destroy()


@export
def zeKernelGetName(kernel: Kernel, size: SizePointer, name: Chars) -> None:
    give_text(size, name, kernel.code.name)


@export
def zeKernelGetSourceAttributes(
    kernel: Kernel, size: U32Pointer, text: Annotated[Pointer, "char **"]
) -> None:
    required = kernel.code.metadata.required_group_size
    give_text(
        size, text and text[0], f"reqd_work_group_size({','.join(map(str, required))})" if required else ""
    )


@export
def zeKernelGetProperties(kernel: Kernel, properties: Annotated[Pointer, "ze_kernel_properties_t *"]) -> None:
    code = kernel.code
    x, y, z = code.metadata.required_group_size or (0, 0, 0)
    ze.note(
        kernel=code.name,
        device=kernel.module.device.name,
        arguments=code.argument_count,
        spill=code.figures.spill,
    )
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
        properties,
        Stype.KERNEL_MAX_GROUP_SIZE_EXT_PROPERTIES,
        "ze_kernel_max_group_size_properties_ext_t",
        maxGroupSize=kernel.max_group_size,
    )
    fill_extension(
        properties,
        Stype.KERNEL_REGISTER_FILE_SIZE,
        "ze_kernel_register_file_size_t",
        registerFileSize=code.figures.registers or 128,
    )
    fill_extension(
        properties,
        Stype.KERNEL_PREFERRED_GROUP_SIZE_PROPERTIES,
        "ze_kernel_preferred_group_size_properties_t",
        preferredMultiple=kernel.simd_width,
    )


@export
def zeKernelSetArgumentValue(kernel: Kernel, index: U32, size: Size, value: Address) -> None:
    ze.note(kernel=kernel.code.name, index=index, size=size)
    kernel.set_argument(index, size, value)


@export
def zeKernelSetGroupSize(kernel: Kernel, x: U32, y: U32, z: U32) -> None:
    ze.note(size=(x, y, z))
    kernel.set_group_size((x, y, z))


@export
def zeKernelSetGlobalOffsetExp(kernel: Kernel, x: U32, y: U32, z: U32) -> None:
    ze.note(offset=(x, y, z))
    kernel.offset = (x, y, z)


@export
def zeKernelSuggestGroupSize(
    kernel: Kernel, width: U32, height: U32, depth: U32, x: U32Pointer, y: U32Pointer, z: U32Pointer
) -> None:
    """The largest divisor of each dimension in turn that still fits.

    Like Intel's driver, it takes no notice of a size that the kernel requires.
    """
    if not (width and height and depth):
        raise error("INVALID_GLOBAL_WIDTH_DIMENSION")
    sizes: list[int] = []
    for extent in (width, height, depth):
        room = min(extent, kernel.max_group_size // prod(sizes))
        sizes.append(next(size for size in range(room, 0, -1) if extent % size == 0))
    x[0], y[0], z[0] = sizes


@export
def zeKernelSuggestMaxCooperativeGroupCount(kernel: Kernel, count: U32Pointer) -> None:
    threads_per_group = -(-prod(kernel.group_size) // kernel.simd_width)
    count[0] = kernel.module.device.subslices * EUS_PER_SUBSLICE * THREADS_PER_EU // threads_per_group


@export("zeKernelSetIndirectAccess", "zeKernelSetCacheConfig")
def _take_hint(kernel: Kernel, flags: U32) -> None:
    ze.note(device=kernel.module.device.name, flags=flags)
