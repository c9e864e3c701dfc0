"""PTX: kernels and their declared limits. Registers and spill are not settled until it is compiled."""

import re
from math import prod

from ur_conformance.figures import KernelFigures
from ur_conformance.images.limits import Budget
from ur_conformance.images.model import ImageError, KernelMetadata, Variant

# Each pattern matches wherever it starts or looks a bounded way ahead, so none takes quadratic time.
_COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?(?:\*/|\Z)|"[^"\n]*"?', re.DOTALL)
_TARGET = re.compile(r"\.target\s{1,99}(\w{1,99})")
_ENTRY = re.compile(r"\.entry\s")
_HEADING = re.compile(r"\s*+([\w$%]++)([^{;]*+)([{;])")
_SIZE = r"\s{1,99}([0-9]{1,9})" + r"(?:\s{0,99},\s{0,99}([0-9]{1,9}))?" * 2
_REQUIRED, _LARGEST = re.compile(r"\.reqntid" + _SIZE), re.compile(r"\.maxntid" + _SIZE)
_CALL = re.compile(r"call(?<![\w$%]call)[\s.(]")
WARP_SIZE = 32


def _size(directive: re.Pattern[str], heading: str) -> tuple[int, int, int] | None:
    found = directive.search(heading)
    return (int(found[1]), int(found[2] or 1), int(found[3] or 1)) if found else None


def _kernel(heading: str, body: str) -> KernelMetadata:
    required = _size(_REQUIRED, heading)
    largest = required or _size(_LARGEST, heading)
    figures = KernelFigures(simd_width=WARP_SIZE, max_group_size=prod(largest) if largest else None)
    return KernelMetadata(figures, heading.count(".param"), required, makes_calls=bool(_CALL.search(body)))


def read(data: memoryview, budget: Budget) -> Variant:
    budget.spend_text(len(data))
    text = str(data, "utf-8", "replace").partition("\0")[0]
    budget.spend_records((text.count("//") + text.count("/*") + text.count('"')) // 8)
    text = _COMMENT_OR_STRING.sub(" ", text)
    target = _TARGET.search(text)
    if target is None:
        raise ImageError("truncated or corrupt PTX: it has no .target")
    if "{" not in text or text.count("{") != text.count("}"):
        raise ImageError("truncated or corrupt PTX: it has no function, or an unfinished one")
    budget.spend_records(4 * text.count(".entry"))
    kernels = {}
    for entry in _ENTRY.split(text)[1:]:
        heading = _HEADING.match(entry)
        if heading is None:
            raise ImageError("truncated or corrupt PTX: an .entry has no name or no body")
        if heading[3] == "{":
            kernels[heading[1]] = _kernel(heading[2], entry[heading.end() :])
    return Variant("ptx", target[1], kernels, has_ir=True)
