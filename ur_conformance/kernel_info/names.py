"""Demangles kernel symbols, and finds kernels by their names in the source."""

import re
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from fnmatch import translate

from ur_conformance.errors import InputError
from ur_conformance.text import one_line, suggestion

# A short symbol can demangle to terabytes, and the library cannot be stopped, so it runs under limits.
_DEMANGLER = """
import resource, sys
from pycxxfilt import itanium_demangle
limits = {resource.RLIMIT_AS: 256 << 20, resource.RLIMIT_CPU: int(sys.argv[1]), resource.RLIMIT_CORE: 0}
for limit, most in limits.items():
    now = resource.getrlimit(limit)[0]
    resource.setrlimit(limit, (most, most) if now == resource.RLIM_INFINITY else (min(most, now),) * 2)
for symbol in map(str.strip, sys.stdin):
    try:
        name = itanium_demangle(symbol) or symbol
    except ValueError:
        name = symbol
    print(name if len(name) <= 200 * len(symbol) else symbol, flush=True)
"""
_SYMBOL_BYTES_PER_SECOND = 1 << 20
_MANGLED = re.compile(r"_Z[!-~]+")
# SYCL names a kernel after the type that stands for it. Only a template's symbol has its return type.
_PREFIX = re.compile(r"^(?:typeinfo name for |void )")
_BRACKETS = {")": re.compile(r"[()]"), ">": re.compile(r"[<>]")}
_MOST_SUGGESTED = 2000


def _demangled(symbols: Sequence[str]) -> dict[str, str]:
    """Demangle in a child process with limits. If a symbol exceeds them, the rest stay mangled."""
    if not (mangled := [symbol for symbol in symbols if _MANGLED.fullmatch(symbol)]):
        return {}
    text = "\n".join(mangled)
    command = [sys.executable, "-P", "-c", _DEMANGLER, str(2 + len(text) // _SYMBOL_BYTES_PER_SECOND)]
    lines = subprocess.run(command, input=text, capture_output=True, text=True, errors="replace").stdout
    return dict(zip(mangled, lines.split("\n")[:-1], strict=False))


def _without_last_list(name: str, closing: str) -> str:
    """Remove the parameter list or the template arguments from the end of a name."""
    depth = 0
    if name.endswith(closing):
        for bracket in _BRACKETS[closing].finditer(name[::-1]):
            depth += 1 if bracket[0] == closing else -1
            if not depth:
                return name[: -bracket.end()] or name
    return name


class Names:
    def __init__(self, symbols: Sequence[str]) -> None:
        self._symbols = symbols
        self._full = {symbol: _PREFIX.sub("", name) for symbol, name in _demangled(symbols).items()}
        self._short = {symbol: _without_last_list(name, ")") for symbol, name in self._full.items()}

    def in_source(self, symbols: Sequence[str]) -> dict[str, str]:
        """The source name of each mangled symbol. Only overloads keep their parameters."""
        overloads = Counter(
            short for short, _ in {(self._short[key], full) for key, full in self._full.items()}
        )
        return {
            symbol: self._short[symbol] if overloads[self._short[symbol]] == 1 else self._full[symbol]
            for symbol in symbols
            if self._full.get(symbol, symbol) != symbol
        }

    def _spellings(self, symbol: str) -> tuple[str, ...]:
        if (short := self._short.get(symbol)) is None:
            return (symbol,)
        return symbol, self._full[symbol], short, _without_last_list(short, ">")

    def matching(self, patterns: Sequence[str], place: str) -> list[str]:
        """The symbols that match, or all if there are no patterns. A pattern with no match is an error."""
        if not patterns:
            return list(self._symbols)
        spellings = {symbol: self._spellings(symbol) for symbol in self._symbols}
        chosen = set()
        for pattern in patterns:
            matches = re.compile(translate(pattern)).match
            # A name may itself have brackets, which a pattern reads otherwise.
            found = {key for key, names in spellings.items() if pattern in names or any(map(matches, names))}
            if not found:
                known = [names[-1] for names in spellings.values()][:_MOST_SUGGESTED]
                raise InputError(
                    one_line(f"{place}: no kernel is named '{pattern}'{suggestion(pattern, known)}", 400)
                )
            chosen |= found
        return [symbol for symbol in self._symbols if symbol in chosen]
