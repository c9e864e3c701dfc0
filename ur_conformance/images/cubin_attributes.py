"""The records of a cubin's `.nv.info` and `.nv.compat` sections: a format, a number, and a value."""

import re
import struct

from ur_conformance.images.limits import Budget
from ur_conformance.images.model import ImageError

_READ = (
    MAX_THREADS, SPECIFIC_TARGET, REQUIRED_THREADS, FRAME_SIZE, MIN_STACK_SIZE,
    PARAMETER, REGISTER_COUNT, LARGE_PARAMETER, ANNOTATIONS,
) = 0x05, 0x09, 0x10, 0x11, 0x12, 0x17, 0x2F, 0x45, 0x55  # fmt: skip
_HEADER, _OF_FUNCTION = struct.Struct("<BBH"), struct.Struct("<BBHII")
_SIZED_FORMAT = 4
_PARAMETER_BYTES = 16
# A library has millions of attributes. The pattern passes over runs of the small ones that we do not read,
# and of parameters, which are only counted.
_NOT_READ = b"[^%s]" % re.escape(bytes(_READ))
_SMALL_VALUE = b"|".join(rb"\x%02x\0.{%d}" % (size, size) for size in range(4, 68, 4))
_OTHERS = rb"(?:\x04%s(?:%s)|[\x01-\x03]%s..)*+" % (_NOT_READ, _SMALL_VALUE, _NOT_READ)
_SKIPPED = re.compile(_OTHERS + rb"((?:\x04[\x17\x45]\x0c\0.{12})*+)" + _OTHERS, re.DOTALL)
_RUN_OF_FUNCTIONS = re.compile(rb"(?:\x04.\x08\0.{8})*+", re.DOTALL)
_OVERRUN = "corrupt cubin: an attribute runs past the end of its section"


def payloads(data: bytes) -> dict[int, list[bytes]]:
    """The payloads of each attribute. A value in a record's header is one; a parameter's is omitted."""
    found: dict[int, list[bytes]] = {}
    offset, end = 0, len(data)
    while skipped := _SKIPPED.match(data, offset):
        if parameters := skipped[1]:
            found.setdefault(PARAMETER, []).extend([b""] * (len(parameters) // _PARAMETER_BYTES))
        if (offset := skipped.end()) + 4 > end:
            break
        layout, attribute, size = _HEADER.unpack_from(data, offset)
        start, size = (offset + 4, size) if layout == _SIZED_FORMAT else (offset + 2, 2)
        found.setdefault(attribute, []).append(data[start : start + size])
        if (offset := start + size) >= end:
            break
    if offset != end:
        raise ImageError(_OVERRUN)
    return found


def of_functions(section: memoryview, budget: Budget) -> dict[tuple[int, int], int]:
    """Read the section that all functions share, and key its values by attribute and symbol."""
    found, offset = {}, 0
    budget.spend_records(len(section) // 32)
    while run := _RUN_OF_FUNCTIONS.match(section, offset):
        for _, attribute, _, symbol, value in _OF_FUNCTION.iter_unpack(run[0]):
            found[attribute, symbol] = value
        if (offset := run.end()) + 4 > len(section):
            break
        layout, _, size = _HEADER.unpack_from(section, offset)
        if (offset := offset + 4 + size * (layout == _SIZED_FORMAT)) >= len(section):
            break
    if offset != len(section):
        raise ImageError(_OVERRUN)
    return found
