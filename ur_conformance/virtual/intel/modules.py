"""Recognises a kernel by its machine code, among the modules that the driver has loaded."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ur_conformance.images import zebin
from ur_conformance.images.elf import Elf
from ur_conformance.images.limits import Budget
from ur_conformance.virtual.problems import Limit

_WHOLE_ADDRESS = 1
_RELOCATION_SECTIONS = {".rel.text.": "<QI4x", ".rela.text.": "<QI12x"}


@dataclass(frozen=True)
class Slot:
    """Where an argument, or part of an argument, is in the data that the driver passes to a kernel."""

    kind: str
    offset: int
    size: int
    index: int | None
    offset_in_argument: int
    addressing: str | None
    is_image: bool


@dataclass(frozen=True)
class Kernel:
    name: str
    description: zebin.Node
    # Offsets into the code, with the bytes there that the driver does not patch.
    fixed_parts: list[tuple[int, bytes]]
    # The specialisation constants that were set. None for a linked module, which does not record them.
    constants: dict[int, bytes] | None

    @cached_property
    def entries(self) -> set[int]:
        """The offsets at which the kernel's code may be entered: 0, or just after it loads the local ids."""
        environment = self.description.child("execution_env")
        return {0, environment.number("offset_to_skip_per_thread_data_load") or 0}

    @cached_property
    def slots(self) -> list[Slot]:
        return [
            Slot(
                item.string("arg_type") or "",
                item.number("offset") or 0,
                item.number("size") or 0,
                item.number("arg_index"),
                item.number("source_offset") or 0,
                item.string("addrmode"),
                item.string("addrspace") == "image",
            )
            for item in self.description.child("payload_arguments").items()
        ]

    @cached_property
    def bound_images(self) -> dict[int, int]:
        """Maps the index of each image argument that is not bindless to its entry in the binding table."""
        images = {slot.index for slot in self.slots if slot.is_image}
        items = self.description.child("binding_table_indices").items()
        entries = {item.number("arg_index") or 0: item.number("bti_value") or 0 for item in items}
        return {index: entry for index, entry in entries.items() if index in images}

    def matches(self, code: memoryview, entry: int) -> bool:
        """Whether `code` starts with this kernel's machine code, from the offset `entry` onwards."""
        for offset, part in self.fixed_parts:
            start, wanted = max(offset - entry, 0), part[max(entry - offset, 0) :]
            if code[start : start + len(wanted)] != wanted:
                return False
        return True


class Modules:
    """The modules that the driver has loaded, which are captured by intercepting its debug dumps."""

    def __init__(self) -> None:
        # Each module's binary, newest last, with its kernels once a launch has needed them.
        self._images: dict[bytes, list[Kernel] | None] = {}

    def add(self, image: bytes) -> None:
        self._images[image] = self._images.pop(image, None)

    def kernel_at(self, code: memoryview) -> Kernel | None:
        for image, kernels in reversed(self._images.items()):
            if kernels is None:
                kernels = self._images[image] = list(_kernels(image))
            for kernel in kernels:
                if any(kernel.matches(code, entry) for entry in kernel.entries):
                    if kernel.description.child("execution_env").string("has_stack_calls") == "true":
                        # The driver puts a structure of its own before such a kernel's arguments.
                        raise Limit("a way to run a kernel that calls a function of another module")
                    return kernel
        return None


def _kernels(image: bytes) -> Iterator[Kernel]:
    elf = Elf(memoryview(image), Budget())
    section = elf.named_content
    ids = [number for (number,) in struct.iter_unpack("<I", section(".misc.specConstantsIds"))]
    values = [value for (value,) in struct.iter_unpack("8s", section(".misc.specConstantsValues"))]
    constants = dict(zip(ids, values, strict=True)) if ids or section(".spv") else None
    for description in zebin.parse_info(section(".ze_info"), elf.budget).child("kernels").items():
        name = description.string("name") or ""
        patches = sorted(
            (offset, offset + (8 if kind == _WHOLE_ADDRESS else 4))
            for prefix, layout in _RELOCATION_SECTIONS.items()
            for offset, kind in struct.iter_unpack(layout, section(prefix + name))
        )
        if code := bytes(section(f".text.{name}")):
            starts, ends = [0, *(end for _, end in patches)], [*(start for start, _ in patches), len(code)]
            parts = [(start, code[start:end]) for start, end in zip(starts, ends, strict=True)]
            yield Kernel(name, description, parts, constants)
