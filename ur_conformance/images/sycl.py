"""SYCL's images in a linked file. They have no headers: `.tgtimg` lists the address and size of each."""

import struct
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ur_conformance.images import compression, offload
from ur_conformance.images.host_elf import HostElf, HostSection
from ur_conformance.images.limits import Budget, cut, unpack
from ur_conformance.images.model import ImageError
from ur_conformance.images.parts import Part, unclaimed

_PREFIX = offload.BUNDLE_MAGIC.decode()
_IMAGE, _RELOCATION = struct.Struct("<QQ"), struct.Struct("<Q4xIq")
_SYMBOL_BYTES = 24

Spans = list[tuple[int, int]]


def _records(elf: HostElf, section: HostSection, layout: struct.Struct, budget: Budget) -> Iterator[Any]:
    if section.size % layout.size:
        raise ImageError(f"corrupt: the section {section.name[:200]} ends within a record")
    content = elf.content(section)
    budget.spend_records(len(content) // layout.size // 4)
    return layout.iter_unpack(content)


def _in_object(elf: HostElf, table: int, budget: Budget) -> Iterator[tuple[int, int, int]]:
    """The section, offset and size of each image in an object file, found through its relocations."""
    sizes = elf.content(elf.sections[table])
    for section in elf.sections:
        if section.type == "SHT_RELA" and section.info == table and section.link < len(elf.sections):
            symbols = elf.content(elf.sections[section.link])
            for place, symbol, addend in _records(elf, section, _RELOCATION, budget):
                index, value = unpack("<6xHQ", symbols, symbol * _SYMBOL_BYTES, "an ELF symbol")
                yield index, value + addend, unpack("<8xQ", sizes, place, "the list of SYCL images")[0]


def _in_linked(elf: HostElf, table: int, budget: Budget) -> Iterator[tuple[int, int, int]]:
    listing = elf.sections[table]
    # In a library the linker may leave each address to the loader.
    relocated = {
        place - listing.address: addend
        for section in elf.sections
        if section.name == ".rela.dyn"
        for place, _, addend in _records(elf, section, _RELOCATION, budget)
        if 0 <= place - listing.address < listing.size
    }
    holders = [(index, each) for index, each in enumerate(elf.sections) if each.name.startswith(_PREFIX)]
    for number, (address, size) in enumerate(_records(elf, listing, _IMAGE, budget)):
        budget.spend_records(len(holders))
        address = relocated.get(number * _IMAGE.size, address)
        for index, holder in holders:
            if 0 <= address - holder.address < holder.size:
                yield index, address - holder.address, size
                break
        else:
            if size:
                raise ImageError(
                    f"corrupt: a SYCL image at the address {address:#x} is in no section for one"
                )


def listed_images(elf: HostElf, budget: Budget) -> dict[int, Spans]:
    """The offset and size of each image, keyed by the index of its section."""
    found: dict[int, Spans] = defaultdict(list)
    for table, section in enumerate(elf.sections):
        if section.name == ".tgtimg" and section.type != "SHT_NOBITS":
            budget.spend_records(len(elf.sections))
            for index, offset, size in (_in_object if elf.is_object else _in_linked)(elf, table, budget):
                found[index].append((offset, size))
    return found


def images(section: str, data: memoryview, listed: Spans, budget: Budget) -> Iterator[Part]:
    target, spans = section.removeprefix(_PREFIX), []
    for offset, size in listed:
        if data[offset : offset + 4] == compression.ZSTD_MAGIC:
            # The listed size is then the decompressed one.
            stored = compression.zstd_frame(data[offset:], budget)
            image = compression.expand(compression.zstd, stored, size, budget)
        else:
            image = stored = cut(data, offset, size, "a SYCL image")
        spans.append((offset, len(stored)))
        yield offload.entry(target, image, is_registered=True)
    yield from unclaimed(data, spans, target)
