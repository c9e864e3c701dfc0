"""Finds the function at fault in a native stack, whose lines read `FUNCTION in LIBRARY at FILE:LINE`."""

import re
from collections.abc import Iterable

# The C and C++ libraries, and the sanitizers' own.
SYSTEM = re.compile(r"lib(c|m|pthread|gcc_s|stdc\+\+|c\+\+|c\+\+abi|asan|ubsan|tsan|clang_rt)[.-]|ld-linux")


def at_fault(stack: Iterable[str]) -> tuple[str, str]:
    """The innermost function outside the standard library, and its library. Either is empty if unknown."""
    for line in stack:
        function, _, place = line.partition(" in ")
        library, _, source = place.partition(" at ")
        is_standard = function.startswith(("std::", "__")) or "/include/c++/" in source
        if library and not (SYSTEM.match(library) or is_standard):
            return "" if function.startswith("0x") else function, library.partition(".so")[0]
    return "", ""
