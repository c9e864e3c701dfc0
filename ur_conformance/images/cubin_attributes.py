"""Reads the `.nv.info` sections of a cubin, which hold the attributes of its functions."""

import re
import struct
from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from ur_conformance.images.limits import Budget
from ur_conformance.images.model import ImageError

# An attribute is a record of a format, one of these numbers, and a value.
_READ = (
    MAX_THREADS, SPECIFIC_TARGET, REQUIRED_THREADS, FRAME_SIZE, MIN_STACK_SIZE,
    PARAMETER, REGISTER_COUNT, CUDA_VERSION, LARGE_PARAMETER, ANNOTATIONS,
) = 0x05, 0x09, 0x10, 0x11, 0x12, 0x17, 0x2F, 0x37, 0x45, 0x55  # fmt: skip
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
PAIR, _THREADS = struct.Struct("<Ii"), struct.Struct("<III")
_CACHED_BYTES = 2048
_SPILL_ANNOTATION, _FIRST_CUDA_WITH_MARKS = 1, 126
NO_MARKS = "The compiler is older than CUDA 12.6, and does not mark spill."
_OTHER_MARKS = "The cubin has annotations of an unknown kind, so its marks of spill cannot be read."


Size = tuple[int, int, int]


class Own(NamedTuple):
    """What a function's own section of attributes says."""

    parameters: int
    required_threads: Size | None
    most_threads: int | None
    # The offsets of the instructions that are marked as spill, or why the function has no marks.
    marks: Sequence[int] | str


def _values_in(data: bytes) -> dict[int, list[bytes]]:
    """Return the values of each attribute in a cubin section. Each kernel parameter gets an empty value."""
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
    """Read a cubin's `.nv.info` section, and return its values keyed by attribute and function symbol."""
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


def _thread_limit(values: list[bytes] | None) -> Size | None:
    if values and len(values[0]) != _THREADS.size:
        raise ImageError("corrupt cubin: a thread limit is not three numbers")
    return _THREADS.unpack(values[0]) if values else None


def _own(section: bytes) -> Own:
    attributes = _values_in(section)
    required = _thread_limit(attributes.get(REQUIRED_THREADS))
    largest = required or _thread_limit(attributes.get(MAX_THREADS))
    parameters = len(attributes.get(PARAMETER, ())) + len(attributes.get(LARGE_PARAMETER, ()))
    return Own(parameters, required, prod(largest) if largest else None, _marks(attributes))


def _marks(attributes: dict[int, list[bytes]]) -> Sequence[int] | str:
    if int.from_bytes(attributes.get(CUDA_VERSION, [b""])[0], "little") < _FIRST_CUDA_WITH_MARKS:
        return NO_MARKS
    if not (annotations := b"".join(attributes.get(ANNOTATIONS, ()))):
        return ()
    numbers = struct.unpack_from(f"<{len(annotations) // 4}I", annotations)
    # A mark is a kind and an offset. Annotations of other kinds have other sizes.
    is_known = len(annotations) % PAIR.size == 0 and set(numbers[::2]) == {_SPILL_ANNOTATION}
    return numbers[1::2] if is_known else _OTHER_MARKS


def _is_specific(section: bytes) -> bool:
    return any(map(any, _values_in(section).get(SPECIFIC_TARGET, ())))


# A kernel's section is often the same for several architectures, and `.nv.compat` for all of one's cubins.
_own_cached = lru_cache(maxsize=4096)(_own)
_is_specific_cached = lru_cache(maxsize=64)(_is_specific)


def has_specific_target(section: memoryview) -> bool:
    """Whether a cubin's `.nv.compat` section says that its code runs on only one architecture."""
    return (_is_specific_cached if len(section) < _CACHED_BYTES else _is_specific)(bytes(section))


def of_one_function(section: memoryview, budget: Budget) -> Own:
    budget.spend_records(4 + len(section) // 64)
    return (_own_cached if len(section) < _CACHED_BYTES else _own)(bytes(section))
