"""Demangles kernel symbols, and finds kernels by their names in the source."""

import re
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from fnmatch import translate
from subprocess import DEVNULL, PIPE

from ur_conformance.errors import InputError
from ur_conformance.text import one_line, suggestion

# A short symbol can demangle to terabytes, so the demangler runs in a process with memory and time limits.
_DEMANGLER = """
import os, resource, sys
sys.path[:] = sys.argv[1:]
from pycxxfilt import itanium_demangle
limits = {resource.RLIMIT_AS: 256 << 20, resource.RLIMIT_CPU: int(input()), resource.RLIMIT_CORE: 0}
for limit, most in limits.items():
    now = resource.getrlimit(limit)[0]
    resource.setrlimit(limit, (most, most) if now == resource.RLIM_INFINITY else (min(most, now),) * 2)
for symbol in map(str.strip, sys.stdin):
    try:
        name = itanium_demangle(symbol) or symbol
    except ValueError:
        name = symbol
    print(name if len(name) <= 200 * len(symbol) else symbol, flush=True)
os._exit(0)
"""
_SYMBOL_BYTES_PER_SECOND = 1 << 20
_MANGLED = re.compile(r"_Z[!-~]+")
# A SYCL kernel demangles to "typeinfo name for" its type, and a template to its return type and its name.
_PREFIX = re.compile(r"^(?:typeinfo name for |void )")
_BRACKETS = {")": re.compile(r"[()]"), ">": re.compile(r"[<>]")}
_MOST_SUGGESTED = 2000


class Demangler(ExitStack):
    """A process that demangles one list of symbols. The `with` block ends it."""

    _process: subprocess.Popen[str] | None = None

    def start(self) -> subprocess.Popen[str]:
        """Start the process unless it runs. This takes longer than demangling, so it may be done early."""
        if not self._process:
            # Python starts much more quickly without `site`, so the process is given our own path.
            command = [sys.executable, "-S", "-c", _DEMANGLER, *filter(None, sys.path)]
            process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, errors="replace")
            self._process = self.enter_context(process)
            self.callback(process.kill)
        return self._process

    def demangled(self, symbols: Sequence[str]) -> dict[str, str]:
        """Map each C++ symbol to its name. Symbols after one that exceeds the limits are omitted."""
        if not (mangled := [symbol for symbol in symbols if _MANGLED.fullmatch(symbol)]):
            return {}
        text = "\n".join(mangled)
        seconds = 2 + len(text) // _SYMBOL_BYTES_PER_SECOND
        lines, _ = self.start().communicate(f"{seconds}\n{text}")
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
    """The symbols of an image's kernels, with their names in the source code."""

    def __init__(self, symbols: Sequence[str], demangler: Demangler) -> None:
        self._symbols = symbols
        self._full = {symbol: _PREFIX.sub("", name) for symbol, name in demangler.demangled(symbols).items()}
        self._short = {symbol: _without_last_list(name, ")") for symbol, name in self._full.items()}

    def source_names(self, symbols: Sequence[str]) -> dict[str, str]:
        """Map each mangled symbol to its source name, with a parameter list only if it is overloaded."""
        distinct = {full: self._short[symbol] for symbol, full in self._full.items()}
        overloads = Counter(distinct.values())
        return {
            symbol: self._short[symbol] if overloads[self._short[symbol]] == 1 else self._full[symbol]
            for symbol in symbols
            if self._full.get(symbol, symbol) != symbol
        }

    def _spellings(self, symbol: str) -> tuple[str, ...]:
        if (short := self._short.get(symbol)) is None:
            return (symbol,)
        return symbol, self._full[symbol], short, _without_last_list(short, ">")

    def matching(self, patterns: Sequence[str], place: str, must_match: bool) -> list[str]:
        """Return the symbols that match any pattern, or all if there is no pattern."""
        if not patterns:
            return list(self._symbols)
        spellings = {symbol: self._spellings(symbol) for symbol in self._symbols}
        chosen = set()
        for pattern in patterns:
            matches = re.compile(translate(pattern)).match
            # Also try an exact match, since brackets in a name have a special meaning in a pattern.
            found = {key for key, names in spellings.items() if pattern in names or any(map(matches, names))}
            if must_match and not found:
                known = [names[-1] for names in spellings.values()][:_MOST_SUGGESTED]
                hint = suggestion(pattern, known)
                raise InputError(one_line(f"{place}: no kernel is named '{pattern}'{hint}", 400))
            chosen |= found
        return [symbol for symbol in self._symbols if symbol in chosen]
