"""Puts judged results on pytest's reports, which also carry them from xdist's workers to the controller."""

import pickle
import warnings
from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal

import msgspec
import pytest

from ur_conformance.results.records import Result, RuleRecord
from ur_conformance.runner import private
from ur_conformance.runner.call_coverage import Used
from ur_conformance.runner.execution import Attempt

ATTRIBUTE = "ur_conformance"

_BENEATH = {"simulated": " (simulated driver)", "virtual": " (virtual GPU)"}


class Collection(msgspec.Struct):
    """What collection found. With xdist only workers collect, so each one's first report carries this."""

    rules: dict[str, RuleRecord]
    stale: list[str]
    deselected: bool
    selection: str = ""
    unknown_rules: list[str] = []


class Attachment(msgspec.Struct, omit_defaults=True):
    """What this plugin adds to one of pytest's reports."""

    result: Result
    used: Used
    collection: Collection | None = None


class Reporter:
    def __init__(
        self, config: pytest.Config, collection: Callable[[], Collection], driver_kinds: dict[str, str]
    ) -> None:
        self._collection: Callable[[], Collection] | None = collection
        self._driver_kinds = driver_kinds
        self._config = config
        self._first_cases: dict[str, tuple[tuple[str, int | None, str], Any]] = {}

    @cached_property
    def _reports_each_phase(self) -> bool:
        """Whether JUnit XML or another plugin waits for reports of set-up and teardown, which are empty."""
        writes_junit = getattr(self._config.option, "xmlpath", None)
        return bool(writes_junit) or private.has_foreign_hooks(self._config, ["runtest_logreport"])

    def start(self, item: pytest.Item) -> None:
        # pytest would look for the source file and the hooks again for each case of a test.
        test, case = item.nodeid.partition("[")[0], "".join(item.name.partition("[")[1:])
        if test not in self._first_cases:
            self._first_cases[test] = item.location, item.ihook
        (path, line, name), self._hooks = self._first_cases[test]
        item.location = path, line, name.partition("[")[0] + case
        self._hooks.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
        if self._reports_each_phase:
            self._log(item, "setup", None)

    def outcome(self, item: pytest.Item, attempt: Attempt) -> None:
        for warning in pickle.loads(attempt.warnings) if attempt.warnings else ():
            facts: dict[str, object] = {"nodeid": item.nodeid, "when": "runtest", "location": None}
            facts["warning_message"] = warnings.WarningMessage(*warning)
            self._hooks.pytest_warning_recorded.call_historic(kwargs=facts)
        self._log(item, "call", attempt)

    def finish(self, item: pytest.Item, teardown: Attempt | None) -> None:
        if teardown or self._reports_each_phase:
            self._log(item, "teardown", teardown)
        self._hooks.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)

    def _log(
        self, item: pytest.Item, when: Literal["setup", "call", "teardown"], attempt: Attempt | None
    ) -> None:
        report = pytest.TestReport(item.nodeid, item.location, {}, "passed", None, when)
        if when == "teardown":
            # JUnit XML takes a test's properties from its last report.
            report.user_properties = item.user_properties
        if attempt:
            self._describe(report, attempt)
            if when == "call" and self._reports_each_phase:
                item.user_properties += self._properties(attempt.result)
        self._hooks.pytest_runtest_logreport(report=report)

    def _properties(self, result: Result) -> list[tuple[str, Any]]:
        properties = {
            "target": result.target,
            "driver": self._driver_kinds[result.target],
            "advisory" if result.advisory else "rule": result.rule,
        }
        return [(name, value) for name, value in properties.items() if value]

    def _describe(self, report: pytest.TestReport, attempt: Attempt) -> None:
        result = attempt.result
        report.duration = result.duration
        report.sections = attempt.sections
        if result.problem:
            beneath = _BENEATH.get(self._driver_kinds[result.target], "")
            report.outcome = "failed"
            report.longrepr = f"{result.message}\n{result.target}{beneath}: {result.problem}".strip()
        elif result.known and result.outcome != "pass":
            report.outcome, report.longrepr, report.wasxfail = "skipped", result.message, result.known
        elif result.outcome == "skip":
            path, line, _ = report.location
            report.outcome, report.longrepr = "skipped", (path, (line or 0) + 1, result.message)
        attachment = Attachment(result, attempt.used, self._collection and self._collection())
        self._collection = None
        # xdist, and plugins that log reports, need them to hold plain values.
        is_sent_on = hasattr(self._config, "workerinput") or self._reports_each_phase
        setattr(report, ATTRIBUTE, msgspec.json.encode(attachment).decode() if is_sent_on else attachment)


def attachment_of(report: pytest.TestReport) -> Attachment | None:
    attachment: Attachment | str | None = getattr(report, ATTRIBUTE, None)
    return msgspec.json.decode(attachment, type=Attachment) if isinstance(attachment, str) else attachment
