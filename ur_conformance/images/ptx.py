"""Reads PTX kernels and their declared limits. Registers and spill are unknown until it is compiled."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import prod

from ur_conformance.figures import KernelFigures
from ur_conformance.images.limits import MAX_IMAGE_BYTES, Budget, require_within
from ur_conformance.images.model import ImageError, KernelMetadata, Opened, Variant
from ur_conformance.images.search import Searcher

WARP_SIZE = 32
SHARED_SPILL = (
    "enable_smem_spilling lets the kernel spill into shared (local) memory, where no figure counts it."
)
# Each pattern matches wherever it starts or looks a bounded way ahead, so none takes quadratic time.
START = rb"(?:\xef\xbb\xbf)?(?:\s++|//[^\n]*+|/\*(?s:.*?)\*/)*+\.version[ \t]{1,99}[0-9]{1,3}\.[0-9]"
_COMMENT_OR_STRING = re.compile(rb'//[^\n]*|/\*.*?(?:\*/|\Z)|"[^"\n]*"?', re.DOTALL)
_TARGET = re.compile(rb"\s{1,99}(\w{1,99})")
# A .pragma before the body ends with a semicolon, as a declaration without a body does.
_HEADING = re.compile(
    rb"\.entry(?:\s++|//[^\n]*+)++([\w$%]++)((?:[^{;/.]++|//[^\n]*+|\.pragma[^;]*+;|(?!\.pragma)[/.])*+)([{;])"
)
_SIZE = rb"\s{1,99}([0-9]{1,9})" + rb"(?:\s{0,99},\s{0,99}([0-9]{1,9}))?" * 2
_REQUIRED, _LARGEST = re.compile(rb"\.reqntid" + _SIZE), re.compile(rb"\.maxntid" + _SIZE)
_WORDS = {
    b".entry": re.compile(rb"\.entry[\s/]"),
    b".target": re.compile(rb"\.target\s"),
    b"call": re.compile(rb"(?<![\w$%])call[\s.(]"),
}
_SHARED_PRAGMA = b"enable_smem_spilling"
_CHUNK_BYTES, _LAST_LINES = 64 << 10, 64


def _find(word: bytes, text: bytes, budget: Budget, start: int, end: int) -> Iterator[int]:
    """Yield each offset of `word` outside comments and strings. Removing them first would be slower."""
    find, place = Searcher(text).find, start - len(word)
    while (place := find(word, place + len(word), end)) >= 0:
        budget.spend_records()
        if _WORDS[word].match(text, place):
            line = text[max(start, text.rfind(b"\n", start, place)) : place]
            budget.spend_bytes(len(line))
            # The added "!" is removed only if the line ends inside a comment or a string.
            if _COMMENT_OR_STRING.sub(b"", line + b"!").endswith(b"!"):
                yield place


def _size(directive: re.Pattern[bytes], heading: bytes) -> tuple[int, int, int] | None:
    found = directive.search(heading)
    return (int(found[1]), int(found[2] or 1), int(found[3] or 1)) if found else None


def _kernel(heading: bytes, makes_calls: bool, doubt: str) -> KernelMetadata:
    if b"//" in heading:
        heading = _COMMENT_OR_STRING.sub(b" ", heading)
    required = _size(_REQUIRED, heading)
    largest = required or _size(_LARGEST, heading)
    figures = KernelFigures(simd_width=WARP_SIZE, max_group_size=prod(largest) if largest else None)
    return KernelMetadata(figures, heading.count(b".param"), required, {}, makes_calls, doubt)


def _is_finished(text: bytes) -> bool:
    """Whether PTX text is complete, judged by whether the braces balance from its last kernel onwards."""
    last = max(0, text.rfind(b".entry"))
    return text.count(b"{", last) == text.count(b"}", last)


def _plain(text: bytes, size: int, is_terminated: bool, budget: Budget) -> tuple[bytes, int]:
    """Return PTX text without block comments, and its size. Raise ImageError if the text is truncated."""
    # Counting braces is slow. Text that ends with a whole function or array and a NUL was not cut short.
    is_whole = is_terminated and text[max(0, size - _LAST_LINES) : size].rstrip().endswith((b"\n}", b"};"))
    star = text.find(b"*", 1, size)
    if (star > 0 and text.find(b"/*", star - 1, size) >= 0) or not (is_whole or _is_finished(text[:size])):
        text = text[:size]
        budget.spend_records((text.count(b"//") + text.count(b"/*") + text.count(b'"')) // 8)
        text = _COMMENT_OR_STRING.sub(b" ", text)
        if not _is_finished(text):
            raise ImageError("truncated or corrupt PTX: it has an unfinished function")
        return text, len(text)
    return text, size


def _up_to_nul(data: memoryview) -> tuple[bytes, int]:
    """Return bytes that start with the text, and the text's size. Decompressed text is not copied."""
    if isinstance(whole := data.obj, bytes) and len(whole) == len(data) <= MAX_IMAGE_BYTES:
        return whole, end if (end := whole.find(0)) >= 0 else len(whole)
    for start in range(0, len(data), _CHUNK_BYTES):
        require_within(start, MAX_IMAGE_BYTES, "the PTX")
        if (end := bytes(data[start : start + _CHUNK_BYTES]).find(0)) >= 0:
            return bytes(data[: start + end]), start + end
    return bytes(data), len(data)


def open_module(data: memoryview, budget: Budget) -> Opened:
    whole, whole_size = _up_to_nul(data)
    budget.spend_bytes(whole_size)
    text, size = _plain(whole, whole_size, whole_size < len(data), budget)
    place = next(_find(b".target", text, budget, 0, size), None)
    if place is None or not (target := _TARGET.match(text, place + len(b".target"))):
        raise ImageError("truncated or corrupt PTX: it has no .target")
    # Most of a library's PTX is bodies. A kernel whose body is not searched is taken to make calls.
    is_searched = budget.may_search(size)
    may_spill_to_shared = is_searched and Searcher(whole).find(_SHARED_PRAGMA, 0, whole_size) >= 0
    kernels = {}
    for start, end in pairwise([*_find(b".entry", text, budget, 0, size), size]):
        budget.spend_records(4)
        if not (heading := _HEADING.match(text, start, end)):
            raise ImageError("truncated or corrupt PTX: an .entry has no name or no body")
        if heading[3] == b"{":
            calls = not is_searched or any(_find(b"call", text, budget, heading.end(), end))
            # If strings were stripped, any kernel may have had the pragma.
            asks = may_spill_to_shared and (text is not whole or _SHARED_PRAGMA in text[start:end])
            kernels[heading[1].decode()] = _kernel(heading[2], calls, SHARED_SPILL if asks else "")
    return Opened("ptx", whole_size, [Variant("ptx", target[1].decode(), kernels, has_ir=True)])
