"""Finds the first place where two builds act differently in one test, from traces of their calls."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from ur_conformance.targets.trace import Step

Steps = list[Step]
_LINES_BEFORE = _LINES_AFTER = _NAMES_SHOWN = 3
_START_UP = re.compile(r"urLoader\w+|urAdapterGet(Info)?|urPlatformGet|urDeviceGet(Selected)?")


class Divergence(NamedTuple):
    """The UR function in which HEAD first acted differently, what it did, and the calls in diff format."""

    function: str
    deed: str
    lines: list[str]


def first_divergence(
    base_runs: Sequence[Steps], head_runs: Sequence[Steps], judged: Collection[str] = ()
) -> Divergence | None:
    """Steps that differ between the runs of one build, such as times, are passed over.

    So is start-up, unless the test `judged` those functions: every test makes it, also those that pass.
    There is no divergence if the first difference is in the test's own calls, since the builds then gave
    the test different data, at a place that the trace does not show.
    """
    ignored = {step.function for step in (*base_runs[0], *head_runs[0]) if _START_UP.fullmatch(step.function)}
    ignored -= set(judged)
    starts = [[step for step in runs[0] if step.function in ignored] for runs in (base_runs, head_runs)]
    base_runs, head_runs = (
        [_without(ignored, run, renumbers=starts[0] != starts[1]) for run in runs]
        for runs in (base_runs, head_runs)
    )
    base, head = base_runs[0], head_runs[0]
    for at, old in enumerate(base):
        new = head[at] if at < len(head) else None
        if old == new or not (_is_steady(base_runs, at) and _is_steady(head_runs, at)):
            continue
        if old.kind == "start" or not old.function or (new and new.kind == "start"):
            return None
        was, now = _rest_of_call(base, at), _rest_of_call(head, at)
        start = max(index for index in range(at) if base[index].kind == "start")
        before = [base[start], *base[start + 1 : at][-_LINES_BEFORE:]]
        lines = [
            f"{sign} {_line(step)}"
            for sign, steps in ((" ", before), ("-", was[:_LINES_AFTER]), ("+", now[:_LINES_AFTER]))
            for step in steps
        ]
        return Divergence(old.function, _deed(was, now), lines)
    return None


def _without(functions: set[str], steps: Steps, *, renumbers: bool) -> Steps:
    """If the builds made different objects in those functions, the later objects must be numbered anew."""
    numbers: dict[str, int] = {}

    def renumbered(found: re.Match[str]) -> str:
        return f"{found[0][0]}{numbers.setdefault(found[0], len(numbers))}" if renumbers else found[0]

    kept = (step for step in steps if step.function not in functions)
    return [Step(step.kind, step.function, re.sub(r"[#@]\d+", renumbered, step.text)) for step in kept]


def _is_steady(runs: Sequence[Steps], at: int) -> bool:
    return all(run[at : at + 1] == runs[0][at : at + 1] for run in runs)


def _rest_of_call(steps: Steps, at: int) -> Steps:
    """The driver calls from this step on, and the result of the UR call, if it returned."""
    calls = list(takewhile(lambda step: step.kind == "driver", steps[at:]))
    return steps[at : at + len(calls) + 1]


def _deed(was: Steps, now: Steps) -> str:
    if not now:
        return "does not return"
    if was[0].kind == now[0].kind == "result":
        (old_code, *_), (new_code, *outputs) = was[0].text.split(), now[0].text.split()
        altered = ", ".join(each.partition("=")[0] for each in outputs if each not in was[0].text.split())
        return (
            f"returns {new_code} in place of {old_code}"
            if old_code != new_code
            else f"gives another {altered}"
        )
    old, new = (Counter(_name(step) for step in steps if step.kind == "driver") for steps in (was, now))
    is_same_function = was[0].kind == now[0].kind and _name(was[0]) == _name(now[0])
    if is_same_function or old == new:
        return f"calls {_name(was[0])} differently"
    verb, names = ("no longer calls", old - new) if old - new else ("now calls", new - old)
    return f"{verb} {', '.join(list(names)[:_NAMES_SHOWN])}" + " and more" * (len(names) > _NAMES_SHOWN)


def _name(step: Step) -> str:
    return step.text.replace("(", " ").split()[0]


def _line(step: Step) -> str:
    return {"start": "", "driver": "  ", "result": "  returns "}[step.kind] + step.text
