"""Puts judged results on pytest's reports, which also carry them from xdist's workers to the controller."""

import warnings
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal

import msgspec
import pytest

from ur_conformance.results.records import Result, RuleRecord
from ur_conformance.runner import private
from ur_conformance.runner.execution import Attempt
from ur_conformance.text import printable

ATTRIBUTE = "ur_conformance"

_BENEATH = {"simulated": " (simulated driver)", "virtual": " (virtual GPU)"}


class Collection(msgspec.Struct):
    """What only a process that has collected the tests knows."""

    rules: dict[str, RuleRecord]
    stale: list[str]
    deselected: bool
    selection: str = ""
    unknown_rules: list[str] = []


class Parcel(msgspec.Struct, omit_defaults=True):
    result: Result
    # Only what this worker has not sent before.
    functions: list[str] = []
    queries: dict[str, bool] = {}
    collection: Collection | None = None


class Reporter:
    def __init__(
        self, config: pytest.Config, collection: Callable[[], Collection], driver_kinds: dict[str, str]
    ) -> None:
        self._collection: Callable[[], Collection] | None = collection
        self._driver_kinds = driver_kinds
        self._config = config
        self._locations: dict[str, tuple[str, int | None, str]] = {}
        self._sent: dict[str, set[str | tuple[str, bool]]] = defaultdict(set)
        self._shown: dict[str, set[tuple[str, str]]] = defaultdict(set)

    @cached_property
    def _reports_each_phase(self) -> bool:
        """The reports of set-up and teardown say nothing, but JUnit XML and other plugins wait for them."""
        writes_junit = getattr(self._config.option, "xmlpath", None)
        return bool(writes_junit) or private.has_foreign_hooks(self._config, ["runtest_logreport"])

    def start(self, item: pytest.Item) -> None:
        # pytest would look for the source file again for each case of a test.
        test, case = item.nodeid.partition("[")[0], "".join(item.name.partition("[")[1:])
        if test not in self._locations:
            self._locations[test] = item.location
        path, line, name = self._locations[test]
        item.location = path, line, name.partition("[")[0] + case
        item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
        if self._reports_each_phase:
            self._log(item, "setup", None)

    def outcome(self, item: pytest.Item, attempt: Attempt) -> None:
        for message, category, filename, line in attempt.warnings:
            warnings.warn_explicit(message, category, filename, line)
        self._log(item, "call", attempt)

    def finish(self, item: pytest.Item, teardown: Attempt | None) -> None:
        if teardown or self._reports_each_phase:
            self._log(item, "teardown", teardown)
        item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)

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
        item.ihook.pytest_runtest_logreport(report=report)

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
        report.sections = [(title, printable(text)) for title, text in attempt.sections]
        if result.problem:
            beneath = _BENEATH.get(self._driver_kinds[result.target], "")
            report.outcome = "failed"
            report.longrepr = f"{result.message}\n{result.target}{beneath}: {result.problem}".strip()
        elif result.known and result.outcome != "pass":
            report.outcome, report.longrepr, report.wasxfail = "skipped", result.message, result.known
        elif result.outcome == "skip":
            path, line, _ = report.location
            report.outcome, report.longrepr = "skipped", (path, (line or 0) + 1, result.message)
        result.first_shown = self._news(attempt)
        parcel = Parcel(result, collection=self._collection and self._collection())
        self._collection = None
        if result.outcome in ("pass", "fail"):
            sent = self._sent[result.target]
            parcel.functions = [name for name in attempt.functions if name not in sent]
            parcel.queries = dict(asked for asked in attempt.queries.items() if asked not in sent)
            sent.update(parcel.functions, parcel.queries.items())
        # xdist, and plugins that log reports, need them to hold plain values.
        is_sent_on = hasattr(self._config, "workerinput") or self._reports_each_phase
        setattr(report, ATTRIBUTE, msgspec.json.encode(parcel).decode() if is_sent_on else parcel)

    def _news(self, attempt: Attempt) -> dict[str, list[str]]:
        known = self._shown[attempt.result.owner]
        news: dict[str, list[str]] = {}
        for function, fact in attempt.shown:
            if (function, fact) not in known:
                known.add((function, fact))
                news.setdefault(function, []).append(fact)
        return news


def parcel_of(report: pytest.TestReport) -> Parcel | None:
    parcel: Parcel | str | None = getattr(report, ATTRIBUTE, None)
    return msgspec.json.decode(parcel, type=Parcel) if isinstance(parcel, str) else parcel
