"""Finds which of the objects left in a simulated driver are explained by the target's known defects."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ur_bindings import Call
from ur_conformance.manifests.entries import Leak
from ur_conformance.manifests.folders import KnownDefects

# A manifest may list a leak under this test id: a kind of object, and optionally a function name's prefix.
_LISTED_BY_NAME = re.compile(r"process::leak\[(\w+)(?:-(ur\w*))?[]-]")


class Row(NamedTuple):
    """One item under `leaks` in a manifest, with the id of its defect."""

    defect: str
    leak: Leak


@dataclass(eq=False)
class QueueRecord:
    """Stands for one UR queue. Its handle would not do, since a released queue's address may be reused."""

    # The known leaks of calls on this queue that leak only a reference to the queue.
    rows: list[Row] = field(default_factory=list)
    last_command: "Cause | None" = None


class Cause(Struct, eq=False):
    """One UR call, as the cause of the driver objects that were created during it."""

    function: str
    test: str
    queue: QueueRecord | None
    # The known leaks that match this call.
    rows: list[Row]
    # The UR call that was already running on the thread, if this call was made from a callback.
    outer: "Cause | None"


# A live driver object: its kind, and the UR call that created it.
Held = tuple[str, Cause]


def leak_name(kind: str, cause: Cause) -> str:
    """The name of a leaked object, such as `Event-urEnqueueUSMFill`."""
    return f"{kind.replace(' ', '_')}-{cause.function}"


class KnownLeaks:
    def __init__(self, known: KnownDefects) -> None:
        self._rows = [
            Row(defect, leak)
            for defect, entry in known.entries.items()
            for leak in entry.leaks
            if not leak.in_shared_objects and (not leak.while_listed or leak.while_listed in known.tests)
        ]
        for test, defect in known.tests.items():
            if match := _LISTED_BY_NAME.match(test):
                kind, start = match[1].replace("_", " "), match[2] or ""
                self._rows.append(
                    Row(defect, Leak(kinds=[kind], functions=f"{start}.*", at_most=sys.maxsize))
                )
        self._rows_of = cache(self._find_rows_of)

    def _find_rows_of(self, function: str) -> list[Row]:
        return [row for row in self._rows if re.fullmatch(row.leak.functions, function)]

    def describing(self, call: Call, test: str, called: set[str]) -> list[Row]:
        """Return the known leaks that match a call. `called` has the functions that the test has called."""
        rows = self._rows_of(call.function)
        return rows and [
            row
            for row in rows
            if row.leak.happens_in(test)
            and (not row.leak.after or row.leak.after in called)
            and all(_has_argument(call, name, pattern) for name, pattern in row.leak.arguments.items())
        ]


def unexplained(held: Counter[Held], *, apart_from: str | None = None) -> Counter[Held]:
    """Return the driver objects that remain after subtracting what the known leaks allow for each call.

    The defect `apart_from` does not excuse the first of its `kinds` of object, but only the other kinds.
    """

    def applying(rows: list[Row]) -> Iterator[Row]:
        for defect, leak in rows:
            yield Row(defect, replace(leak, kinds=leak.kinds[1:], keeps=[]) if defect == apart_from else leak)

    left, spent = held.copy(), Counter[tuple[str, Cause | QueueRecord, str]]()
    kept: set[tuple[QueueRecord, str]] = set()
    for kind, cause in [each for each in held if each[1].rows or (each[1].queue and each[1].queue.rows)]:
        queue, rows = cause.queue, [row for row in applying(cause.rows) if kind in row.leak.kinds]
        for defect, leak in rows:
            # Overlapping rows of one defect describe the same object, so they share one allowance.
            allowance = defect, queue if queue and leak.for_each == "queue" else cause, kind
            excused = max(min(left[kind, cause], leak.at_most - spent[allowance]), 0)
            spent[allowance] += excused
            left[kind, cause] -= excused
        if queue:
            kept.update((queue, each) for row in (*rows, *applying(queue.rows)) for each in row.leak.keeps)
    return Counter({each: n for each, n in left.items() if n and (each[1].queue, each[0]) not in kept})


def _has_argument(call: Call, name: str, pattern: str) -> bool:
    value = call.arguments.get(name)
    if isinstance(value, list | tuple | set | frozenset):
        value = " ".join(sorted(map(str, value)))
    return bool(re.fullmatch(pattern, "NULL" if value is None else str(value)))
