"""Sums up in a few words how each adapter answers the kernel queries SPILL_MEM_SIZE and NUM_REGS."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from ur_conformance.reports.defects import symptom
from ur_conformance.reports.support import support_change
from ur_conformance.results.records import FAILURES, Result, Run
from ur_conformance.text import counted

# For each query, the test that compares its answer with the driver's, and the prefix of its rules' ids.
QUERIES = {
    "SPILL_MEM_SIZE": ("suites/kernel/test_spill.py::test_spill_is_the_drivers[", "kernel.spill."),
    "NUM_REGS": ("suites/kernel/test_registers.py::test_count_is_the_drivers[", "kernel.regs."),
}
_REFUSAL_TEST = "suites/kernel/test_support.py::test_support_is_as_claimed[value-{}]"


class Finding(NamedTuple):
    words: str
    tone: Literal["right", "wrong", "unknown"]
    # The names of the defects that make the answer wrong.
    defects: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.words} ({counted(len(self.defects), 'defect')})" if self.defects else self.words


NOT_TESTED = Finding("not tested", "unknown")


def query_id(name: str) -> str:
    return f"KERNEL_INFO_{name}"


def kernel_findings(tests: Iterable[Result], asked: Mapping[str, bool], run: Run) -> dict[str, Finding]:
    """Whether one target answers SPILL_MEM_SIZE and NUM_REGS rightly or wrongly, or declines them."""
    own = [test for test in tests if test.id.startswith(("suites/kernel/", "suites/info/")) or test.about]
    minor = {id for each in run.defects.values() for id, defect in each.items() if defect.severity == "minor"}
    # No reasonable program meets a minor defect, so none makes an answer wrong.
    grave = [test for test in own if test.known not in minor]
    answered = {name: asked.get(query_id(name)) for name in QUERIES}
    found = {name: _finding(name, grave if answered[name] else own, answered[name]) for name in QUERIES}
    changes = {change.name: change for test in own if test.rule and (change := support_change(test, run))}
    for name in QUERIES:
        # A query that is declined for only some kernels still answers wrongly.
        if (change := changes.get(query_id(name))) and change.is_offered == answered[name]:
            found[name] = Finding("now answers" if change.is_offered else "now declines", "unknown")
    return found


def is_about(name: str, test: Result) -> bool:
    """Whether a failure is the fault of the query `name`, and not of an earlier step such as the build."""
    value_test, rules = QUERIES[name]
    if query_id(name) in test.about or (test.rule or "").startswith(rules):
        return True
    is_named = name in test.id or value_test.partition(".py")[0] in test.id
    if test.outcome != "fail":
        return is_named and test.died_in == "urKernelGetInfo"
    return is_named and (test.rule or "").startswith(("kernel.", "info."))


def _finding(name: str, tests: list[Result], is_answered: bool | None) -> Finding:
    wrong = [test for test in tests if test.outcome in FAILURES and is_about(name, test)]
    value_test, _ = QUERIES[name]
    values = {test.outcome for test in tests if test.id.startswith(value_test)} - {"skip", "not-run"}
    if defects := tuple(dict.fromkeys(test.known or symptom(test) for test in wrong)):
        if is_answered is False and not values:
            return Finding("declines wrongly", "wrong", defects)
        return Finding("answers wrongly" + " at times" * (values == {"pass"}), "wrong", defects)
    if is_answered and values == {"pass"}:
        return Finding("answers rightly", "right")
    if is_answered:
        return Finding("answers, unchecked", "unknown")
    if any(test.id == _REFUSAL_TEST.format(name) and test.outcome == "pass" for test in tests):
        return Finding("declines properly", "right")
    return NOT_TESTED if is_answered is None else Finding("declines, unchecked", "unknown")
