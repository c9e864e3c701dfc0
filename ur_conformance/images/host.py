"""Finds the device code in a host ELF file: an object, an executable or a shared library."""

import re
import struct
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from ur_conformance.images import compression, containers, ptx
from ur_conformance.images.containers import BUNDLE_MAGIC, FATBIN_MAGIC
from ur_conformance.images.elf import EXECUTABLE_FILE, MAGIC, NOBITS, PROGBITS, RELA, RELOCATABLE_FILE, Elf
from ur_conformance.images.limits import Budget, LimitError, after_padding, cut, unclaimed, unpack
from ur_conformance.images.model import ImageError, Member, Opened, Part, Unread, Variant
from ur_conformance.images.search import Searcher

_BUNDLE_PREFIX = BUNDLE_MAGIC.decode()
# These sections hold a run of images. In the last, the images are alternatives for different devices.
_DEVICE_SECTIONS = (".nv_fatbin", "__nv_relfatbin", ".hip_fatbin", ".llvm.offloading")
_CODE_FLAG, _LOADED_FLAG = 0x4, 0x2
_SYCL_IMAGE, _RELOCATION, _SYMBOL_BYTES = struct.Struct("<QQ"), struct.Struct("<Q4xIq"), 24
# How to find each format among a program's data: its name, its first bytes, a pattern for those that follow,
# and what gives its size. The magic number alone is not enough, as a loader has it among its constants.
# Containers come first.
_SIGNATURES: list[tuple[str, bytes, bytes, Callable[[memoryview, Budget], Opened | Elf] | None]] = [
    ("a fatbin", FATBIN_MAGIC + b"\x01\0\x10\0", b"", containers.open_fatbin),
    ("a bundle", BUNDLE_MAGIC, rb"[^\0]\0{7}", containers.open_bundle),
    ("a bundle", b"CCOB", rb"[\x01-\x03]\0[\0\x01]\0", containers.open_compressed),
    ("machine code", MAGIC + b"\x02\x01\x01", rb"(?s:.{11})[\xbe\xcd\xe0]\0", Elf),
    ("PTX", b".version ", rb"\d{1,2}\.\d\s{1,9}\.target sm_\d", ptx.open_module),
    ("SPIR-V", b"\x03\x02\x23\x07\0", rb"[\0-\x09]\x01\0(?s:.{8})\0{4}\x11\0\x02\0", None),
]
_BATCH_BYTES = 1 << 20
_Spans = list[tuple[int, int]]


def open_host(elf: Elf) -> Opened:
    is_program = elf.type == EXECUTABLE_FILE or ".interp" in elf.sections
    kind = "object" if elf.type == RELOCATABLE_FILE else "executable" if is_program else "shared-library"
    if not elf.sections:
        return Opened(kind, len(elf.data), _among_data("a file without sections", elf.data[1:], elf.budget))
    ends = [section.offset + section.size for _, section in elf.named_sections if section.type != NOBITS]
    cut(elf.data, 0, max(ends), "the ELF file")
    return Opened(kind, elf.size, _parts(elf))


def _parts(elf: Elf) -> Iterator[Part]:
    sycl_spans = _sycl_spans(elf)
    for index, (name, section) in enumerate(elf.named_sections):
        if not (content := elf.content(section)) or name.startswith(f"{_BUNDLE_PREFIX}host-"):
            continue
        if name in _DEVICE_SECTIONS:
            registered = partial(Variant.changed, is_registered=True)
            yield Member(name, content, is_alternative=name == ".llvm.offloading", amend=registered)
        elif index in sycl_spans:
            yield from _sycl_images(name.removeprefix(_BUNDLE_PREFIX), content, sycl_spans[index], elf.budget)
        elif name.startswith(_BUNDLE_PREFIX):
            yield containers.bundle_entry(name.removeprefix(_BUNDLE_PREFIX), content)
        elif name.startswith(".gnu.lto_.symtab"):
            yield Unread("GCC's link-time IR was found, which may hold device code: link it first")
        elif section.type == PROGBITS and section.flags & (_CODE_FLAG | _LOADED_FLAG) == _LOADED_FLAG:
            yield from _among_data(name, content, elf.budget)


def _among_data(section: str, data: memoryview, budget: Budget, first_signature: int = 0) -> Iterator[Part]:
    """Find images that a program keeps among its data and passes to the driver itself, as cuRAND does."""
    if first_signature == len(_SIGNATURES) or after_padding(data, 0) == len(data):
        return
    what, magic, rest, open_image = _SIGNATURES[first_signature]
    name, find, is_followed = (
        f"{what} among the data of {section}",
        Searcher(data).find,
        re.compile(rest).match,
    )
    budget.spend_bytes(len(data) // 8)
    # The parts that were found since `batch_start`. Several processes can each read such a batch.
    batch: list[Iterable[Part]] = []
    offset = searched = batch_start = 0
    while (start := find(magic, searched, len(data))) >= 0:
        budget.spend_records()
        if not is_followed(data, searched := start + len(magic)):
            continue
        budget.spend_records(8)
        if offset < start:
            batch.append(_among_data(section, data[offset:start], budget, first_signature + 1))
        try:
            if open_image is None:
                raise ImageError("the embedded image does not state its size, so it cannot be read")
            offset = start + open_image(data[start:], budget).size
            batch.append([Member(name, data[start:offset], is_independent=True)])
        except LimitError:
            raise
        except ImageError as error:
            batch.append([Unread(f"{name}: {error}")])
        offset = searched = max(offset, searched)
        if offset - batch_start >= _BATCH_BYTES:
            yield Opened("data", offset - batch_start, chain(*batch))
            batch, batch_start = [], offset
    batch.append(_among_data(section, data[offset:], budget, first_signature + 1))
    yield Opened("data", len(data) - batch_start, chain(*batch))


def _sycl_spans(elf: Elf) -> dict[int, _Spans]:
    """The offset and size of each SYCL image, by section index. Only the `.tgtimg` section lists them."""
    spans = defaultdict(list)
    read_table = _sycl_table_of_object if elf.type == RELOCATABLE_FILE else _sycl_table_of_linked
    for table, (name, section) in enumerate(elf.named_sections):
        if name == ".tgtimg" and section.type != NOBITS:
            elf.budget.spend_records(len(elf.named_sections))
            for index, offset, size in read_table(elf, table):
                spans[index].append((offset, size))
    return spans


def _sycl_table_of_object(elf: Elf, table: int) -> Iterator[tuple[int, int, int]]:
    """Yield the section, offset and size of each SYCL image in an object file, using its relocations."""
    sections = [section for _, section in elf.named_sections]
    sizes = elf.content(sections[table])
    for index, section in enumerate(sections):
        if section.type == RELA and section.info == table and section.link < len(sections):
            symbols = elf.content(sections[section.link])
            for place, symbol, addend in _records(elf, index, _RELOCATION):
                holder, value = unpack("<6xHQ", symbols, symbol * _SYMBOL_BYTES, "an ELF symbol")
                yield holder, value + addend, unpack("<8xQ", sizes, place, "the list of SYCL images")[0]


def _sycl_table_of_linked(elf: Elf, table: int) -> Iterator[tuple[int, int, int]]:
    """Yield the section, offset and size of each SYCL image in an executable or a shared library."""
    (_, listing), sections = elf.named_sections[table], list(enumerate(elf.named_sections))
    # In a library, the linker may leave each address for the dynamic loader to fill in.
    relocated = {
        place - listing.address: addend
        for index, (name, _) in sections
        if name == ".rela.dyn"
        for place, _, addend in _records(elf, index, _RELOCATION)
        if 0 <= place - listing.address < listing.size
    }
    holders = [(index, section) for index, (name, section) in sections if name.startswith(_BUNDLE_PREFIX)]
    for number, (address, size) in enumerate(_records(elf, table, _SYCL_IMAGE)):
        elf.budget.spend_records(len(holders))
        address = relocated.get(number * _SYCL_IMAGE.size, address)
        for index, holder in holders:
            if 0 <= address - holder.address < holder.size:
                yield index, address - holder.address, size
                break
        else:
            if size:
                raise ImageError(f"corrupt: the SYCL image at address {address:#x} is in no image section")


def _records(elf: Elf, index: int, layout: struct.Struct) -> Iterator[Any]:
    name, section = elf.named_sections[index]
    if section.size % layout.size:
        raise ImageError(f"corrupt: the section {name[:200]} ends within a record")
    elf.budget.spend_records(len(content := elf.content(section)) // layout.size // 4)
    return layout.iter_unpack(content)


def _sycl_images(target: str, data: memoryview, listed: _Spans, budget: Budget) -> Iterator[Part]:
    spans = []
    for offset, size in listed:
        if data[offset : offset + 4] == compression.ZSTD_MAGIC:
            # For a compressed image, the listed size is the decompressed one.
            stored = compression.zstd_frame(data[offset:], budget)
            budget.spend_on_image(size)
            image = compression.expand(compression.zstd, stored, size)
        else:
            image = stored = cut(data, offset, size, "a SYCL image")
        spans.append((offset, len(stored)))
        yield containers.bundle_entry(target, image, is_registered=True)
    yield from unclaimed(data, spans, target)
