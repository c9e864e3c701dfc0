"""Reads the reports that sanitizers print, in the form that `targets.sanitizers` asks them for."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from ur_conformance.base.stacks import at_fault
from ur_conformance.base.symbols import describe

_REPORT = re.compile(
    r"^(?P<headline>[^\n]*(?:(?:ERROR|WARNING): \w+Sanitizer: |: runtime error: )[^\n]*)\n(?P<body>.*?)"
    r"^SUMMARY: (?P<tool>\w+Sanitizer): (?P<kind>[\w-]+(?: [a-z][\w-]*(?= |$))*)",
    re.M | re.S,
)
_STACK = re.compile(r"(?m)(?:^(?! +#)(.*)\n)?((?:^ +#\d+ .*\n)+)")
_FRAME = re.compile(r"(?m)#\d+ (.+)\+(0x[0-9a-f]+)$")
_FATAL = re.compile(r"==\d+==ABORTING")


class Report(NamedTuple):
    # The kind of error and the function at fault, such as "heap-use-after-free in urEventRelease".
    observed: str
    message: str
    stack: list[str]
    # The UR function that was running, if the stack shows one.
    call: str | None
    # Whether it ended the test's process, or a fork of it.
    is_fatal: bool


def without_stacks(text: str) -> str:
    """Remove the frames, which are bare offsets and mostly Python's."""
    return re.sub(r"(?m)^ +#\d+ .*\+0x[0-9a-f]+\n", "", text)


def read_reports(text: str, ending: str | None) -> Iterator[Report]:
    """The reports in a process's stderr. `ending` says how the process ended, if it did."""
    matches = list(_REPORT.finditer(text))
    for match, following in zip(matches, [*matches[1:], None], strict=False):
        stack: list[str] = []
        for heading, lines in _STACK.findall(match["body"]):
            frames = describe([(library, int(offset, 16)) for library, offset in _FRAME.findall(lines)])
            # The later stacks say where the memory was freed or allocated, or what the other thread did.
            stack += [heading.strip(), *frames] if stack else frames
        function, library = at_fault(stack)
        if not library and match["tool"] == "ThreadSanitizer":
            # Python is not instrumented, so the sanitizer misses some of its synchronization.
            continue
        observed = f"{match['kind'].replace(' ', '-')} in {function or library or 'a test or a simulator'}"
        headline = re.sub(r"^.*?(ERROR|WARNING): ", "", match["headline"])
        first_stack = "\n".join(takewhile(lambda line: not line.endswith(":"), stack))
        call = re.search(r"(?m)^(ur[A-Z]\w+) in libur_", first_stack)
        after = text[match.end() : following.start() if following else None]
        is_fatal = bool(_FATAL.search(after)) or (ending == "exit(1)" and not following)
        yield Report(observed, f"{match['tool']}: {observed}\n{headline}", stack, call and call[1], is_fatal)
