"""Traces a finding's test on both builds, and sets the call in which they differ side by side."""

import time
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import takewhile, zip_longest

from ur_conformance.compare.build import Worker
from ur_conformance.compare.differences import FUNCTION
from ur_conformance.compare.divergence import Steps, first_divergence
from ur_conformance.compare.findings import Group
from ur_conformance.results.records import PROCESS, LinePair

# No test is traced once the tracing has taken this long, nor is a slow one.
_SECONDS_IN_ALL, _SLOW_SECONDS = 20.0, 3.0
_ROWS_BEFORE, _ROWS_AFTER = 20, 60
# Aligning takes quadratic time.
_LINES_ALIGNED = 500
# Two traces of each build show which steps vary by themselves, as times do.
_TRACES = 2
_MORE = LinePair("...", "...")


class SideBySide:
    def __init__(self, base: Worker, head: Worker) -> None:
        self._workers, self._deadline = (base, head), time.monotonic() + _SECONDS_IN_ALL

    def calls_of(self, group: Group) -> list[LinePair]:
        """The UR call in which the builds first differ. If they do not, the call that the test judged."""
        rows: list[LinePair] = []
        results = group.first.old, group.first.new
        is_quick = all(each and each.outcome != "skip" and each.duration < _SLOW_SECONDS for each in results)
        if is_quick and not group.first.result.id.startswith(PROCESS) and time.monotonic() < self._deadline:
            # The verdict stands even if a build's process has died since.
            with suppress(EOFError, ConnectionError):
                rows = self._traced(group)
        if group.divergence and all(row.base == row.head for row in rows):
            # A hang or a race: the few lines that were kept when it was confirmed have to do.
            lines = group.divergence.lines
            sides = ([line[2:] for line in lines if not line.startswith(sign)] for sign in "+-")
            rows = paired(*sides)
        return rows

    def _traced(self, group: Group) -> list[LinePair]:
        result = group.first.result
        base, head = (
            [worker.run(result.target, [result.id], True)[1] for _ in range(_TRACES)]
            for worker in self._workers
        )
        judged = FUNCTION.findall(" ".join(str(each.call) for each in (result, group.first.old) if each))
        divergence = group.divergence or first_divergence(base, head, judged)
        function = divergence.function if divergence else "".join(judged[:1])
        # For each call of the function, its lines in each of the traces.
        calls = list(zip(*(_calls(steps, function) for steps in (*base, *head)), strict=False))
        steady = (
            (old, new) for old, old_again, new, new_again in calls if (old, new) == (old_again, new_again)
        )
        differing = next(((old, new) for old, new in steady if old != new), None)
        return paired(*(differing or calls[-1][::_TRACES])) if calls else []


def _calls(steps: Steps, function: str) -> list[list[str]]:
    """The lines of each call of a UR function: its name, its driver calls, and its result if it returned."""
    calls: list[list[str]] = []
    for step in (step for step in steps if function and step.function == function):
        if step.kind == "start":
            calls.append([step.text])
        else:
            calls[-1].append(f"  returns {step.text}" if step.kind == "result" else f"  {step.text}")
    return calls


def paired(base: list[str], head: list[str]) -> list[LinePair]:
    """Put calls of the same function in one row. A long list is cut to the rows near its first difference."""
    first = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(base, head, strict=False))))
    rows = [LinePair(line, line) for line in base[:first]]
    if first > _ROWS_BEFORE:
        rows[1 : first - _ROWS_BEFORE + 1] = [_MORE]
    base, head = (lines[first:][:_LINES_ALIGNED] for lines in (base, head))
    old, new = ([line.replace("(", " ").split()[0] for line in lines] for lines in (base, head))
    rest = [
        LinePair(*pair)
        for _, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        for pair in zip_longest(base[start:end], head[new_start:new_end], fillvalue="")
    ]
    return rows + rest[:_ROWS_AFTER] + [_MORE] * (len(rest) > _ROWS_AFTER)
