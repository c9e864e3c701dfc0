"""Finds images that a program keeps among its data and passes to the driver itself, as cuRAND does."""

import re
from collections.abc import Callable, Iterator

from ur_conformance.images import elf, fatbin, offload, ptx
from ur_conformance.images.limits import Budget, LimitError
from ur_conformance.images.model import ImageError, Unread
from ur_conformance.images.parts import Member, Part


def _unknown_size(data: memoryview, budget: Budget) -> int:
    raise ImageError("nothing says where it ends")


# More than the magic number, which a loader has among its constants. Containers come before their members.
_SIGNATURES: list[tuple[str, bytes, Callable[[memoryview, Budget], int]]] = [
    ("a fatbin", fatbin.MAGIC + rb"\x01\0\x10\0", lambda *image: fatbin.open_fatbin(*image).size),
    ("a bundle", offload.BUNDLE_MAGIC + rb"[^\0]\0{7}", lambda *image: offload.open_bundle(*image).size),
    ("a bundle", rb"CCOB[\x01-\x03]\0[\0\x01]\0", lambda *image: offload.open_compressed(*image).size),
    ("machine code", elf.MAGIC + rb"\x02\x01\x01.{11}[\xbe\xcd\xe0]\0", lambda *image: elf.Elf(*image).size),
    ("PTX", rb"\.version \d{1,2}\.\d\s{1,9}\.target sm_\d", lambda *image: ptx.open_module(*image).size),
    ("SPIR-V", rb"\x03\x02\x23\x07\0[\0-\x09]\x01\0.{8}\0{4}\x11\0\x02\0", _unknown_size),
]  # fmt: skip


def images(section: str, data: memoryview, budget: Budget, first_signature: int = 0) -> Iterator[Part]:
    if first_signature == len(_SIGNATURES) or not data:
        return
    what, signature, size_of = _SIGNATURES[first_signature]
    name, pattern = f"{what} among the data of {section}", re.compile(signature, re.DOTALL)
    budget.spend_bytes(len(data) // 8)
    offset = 0
    while found := pattern.search(data, offset):
        budget.spend_records(8)
        start = found.start()
        yield from images(section, data[offset:start], budget, first_signature + 1)
        try:
            offset = start + size_of(data[start:], budget)
            yield Member(name, data[start:offset], is_independent=True)
        except LimitError:
            raise
        except ImageError as error:
            yield Unread(f"{name}: {error}")
        offset = max(offset, found.end())
    yield from images(section, data[offset:], budget, first_signature + 1)
