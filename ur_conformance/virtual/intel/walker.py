"""Decodes the instruction COMPUTE_WALKER into a kernel, a range of work-items and the arguments."""

import struct
from collections import defaultdict
from dataclasses import dataclass

from ur_conformance.kernels.behaviour import Triple
from ur_conformance.virtual.intel.modules import Kernel, Modules
from ur_conformance.virtual.intel.products import Product
from ur_conformance.virtual.intel.registers import GROUP_COUNTS, Registers
from ur_conformance.virtual.libc import ffi
from ur_conformance.virtual.memory import AddressSpace
from ur_conformance.virtual.problems import Gap, Limit
from ur_conformance.virtual.words import Words, bits, quad

_EXPLICIT = ("arg_bypointer", "arg_byvalue", "buffer_address")
# These count from the end, since Xe2 has one more word before them.
_KERNEL_START, _BINDING_TABLE, _POST_SYNC, _INLINE_DATA = -21, -17, -13, -8


@dataclass
class Heaps:
    general: int = 0
    instructions: int = 0
    surfaces: int = 0
    bindless_surfaces: int = 0
    binding_tables: int = 0

    def set_bases(self, words: Words) -> None:
        for name, index in (("general", 1), ("surfaces", 4), ("instructions", 10), ("bindless_surfaces", 16)):
            if words[index] & 1:
                setattr(self, name, quad(words, index, 4096))

    def set_binding_tables(self, words: Words) -> None:
        self.binding_tables = quad(words, 1, 4096)


@dataclass(frozen=True)
class Dispatch:
    space: AddressSpace
    kernel: Kernel
    global_size: Triple
    local_size: Triple
    offset: Triple
    # The arguments by index. An argument that the kernel never reads is missing.
    arguments: dict[int, bytes]
    # Where the description of each image argument is, by index.
    surfaces: dict[int, int]
    globals_address: int

    def number(self, index: int) -> int:
        return int.from_bytes(self.arguments.get(index, b""), "little")


class Walker:
    def __init__(self, words: Words, product: Product) -> None:
        if len(words) != 39 + product.is_xe2_or_later:
            raise Gap(f"COMPUTE_WALKER of {len(words)} words")
        self._words = words
        self.is_partitioned = bits(words[0], 9)
        # The kind of write to make when the kernel has ended, its address and its value.
        self.post_sync = words[_POST_SYNC] & 3, quad(words, _POST_SYNC + 1), quad(words, _POST_SYNC + 3)

    def dispatch(self, space: AddressSpace, heaps: Heaps, modules: Modules, registers: Registers) -> Dispatch:
        words = self._words
        code, size = space.locate(heaps.instructions + (words[_KERNEL_START] & -64))
        kernel = modules.kernel_at(memoryview(ffi.buffer(ffi.cast("char *", code), size)))
        if kernel is None:
            raise Limit("a way to run machine code of no known kernel")
        payload = struct.pack("<8I", *words[_INLINE_DATA:]) if bits(words[4], 25) else b""
        payload += space.read(heaps.general + (words[3] & -64), bits(words[2], 0, 17))
        arguments, implicit = _unpack(kernel, payload)
        groups = words[7:10]
        if bits(words[0], 10):
            groups = [registers.read(GROUP_COUNTS + 4 * axis) for axis in range(3)]
        local = _local_size(kernel, implicit)
        x, y, z = (count * size for count, size in zip(groups, local, strict=True))
        offset = _triple(implicit["global_id_offset"])
        variables = int.from_bytes(implicit["global_base"], "little")
        surfaces = {
            slot.index: heaps.bindless_surfaces + (struct.unpack_from("<I", payload, slot.offset)[0] & -64)
            for slot in kernel.slots
            if slot.is_image and slot.addressing == "bindless" and slot.index is not None
        }
        table = heaps.binding_tables + 32 * bits(words[_BINDING_TABLE], 5, 16)
        for index, entry in kernel.bound_images.items():
            surfaces[index] = heaps.surfaces + (space.load(table + 4 * entry) & -64)
        return Dispatch(space, kernel, (x, y, z), local, offset, arguments, surfaces, variables)


def _unpack(kernel: Kernel, payload: bytes) -> tuple[dict[int, bytes], dict[str, bytes]]:
    """Split a launch's data into the kernel's declared arguments, by index, and hidden ones, by kind."""
    arguments: dict[int, bytes] = {}
    implicit: dict[str, bytes] = defaultdict(bytes)
    for slot in kernel.slots:
        value = payload[slot.offset : slot.offset + slot.size].ljust(slot.size, b"\0")
        if slot.addressing in ("bindless", "stateful"):
            continue
        if slot.kind in _EXPLICIT and slot.index is not None:
            known, start = arguments.get(slot.index, b""), slot.offset_in_argument
            arguments[slot.index] = known[:start].ljust(start, b"\0") + value + known[start + slot.size :]
        else:
            implicit[slot.kind] = value
    return arguments, implicit


def _triple(data: bytes) -> Triple:
    x, y, z = struct.unpack("<3I", data.ljust(12, b"\0"))
    return x, y, z


def _local_size(kernel: Kernel, implicit: dict[str, bytes]) -> Triple:
    if given := implicit["enqueued_local_size"] or implicit["local_size"]:
        x, y, z = _triple(given)
        return x or 1, y or 1, z or 1
    return kernel.description.child("execution_env").triple("required_work_group_size") or (1, 1, 1)
