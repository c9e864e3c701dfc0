"""The plugin that `run` adds: it shows progress in place of dots, and prints one failure for each cause."""

import time
from collections.abc import Generator, Sequence

import pytest

from ur_conformance.reports.defects import symptom
from ur_conformance.runner.reporting import attachment_of

# Where the output is a file or a pipe, nothing can be overwritten.
_SECONDS_BETWEEN_LINES = 20.0
_SECONDS_BETWEEN_UPDATES = 0.2


def pytest_sessionstart(session: pytest.Session) -> None:
    config = session.config
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    wants_each_test = config.get_verbosity() > 0 or config.option.setupshow or config.option.capture == "no"
    if terminal and not (wants_each_test or hasattr(config, "workerinput")):
        config.pluginmanager.register(Progress(terminal))


class Progress:
    def __init__(self, terminal: pytest.TerminalReporter) -> None:
        self._terminal = terminal
        terminal.showfspath = False
        self._is_live = bool(terminal.isatty)
        self._began = self._shown = time.monotonic()
        self._total = self._done = self._unexpected = 0

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._total = len(session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._total = len(ids)

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self) -> Generator[None, Sequence[object], Sequence[object]]:
        category, *rest = yield
        # pytest counts a report that has neither a letter nor a word, and does not show it.
        return (category, "", "") if self._total else (category, *rest)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._done += report.when == "call"
        self._unexpected += report.failed
        now = time.monotonic()
        if now - self._shown >= (_SECONDS_BETWEEN_UPDATES if self._is_live else _SECONDS_BETWEEN_LINES):
            self._shown = now
            done = f"{self._done / max(self._total, 1):4.0%}  {self._done:,} of {self._total:,} tests"
            line = f"{done} in {now - self._began:.0f} s, {self._unexpected:,} unexpected"
            self._terminal.write(f"\r{line}" if self._is_live else f"{line}\n", flush=True)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self) -> Generator[None, object, object]:
        try:
            return (yield)
        finally:
            self._total = 0
            self._terminal.write("\r\x1b[K" * self._is_live, flush=True)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self) -> Generator[None, None, None]:
        stats = self._terminal.stats
        failed = stats.get("failed", [])
        if not failed or "f" in self._terminal.reportchars:
            return (yield)
        causes = {
            symptom(p.result) if (p := attachment_of(report)) else report.nodeid: report
            for report in failed[::-1]
        }
        stats["failed"] = list(causes.values())[::-1]
        try:
            return (yield)
        finally:
            stats["failed"] = failed
