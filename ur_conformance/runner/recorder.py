"""Gathers a run's results, checks that none is missing, and writes the file, the summary and the status."""

import platform
import shlex
import time
from argparse import Namespace
from collections import defaultdict
from collections.abc import Generator, Sequence
from datetime import UTC, datetime
from importlib import metadata

import pytest

from ur_conformance import __version__
from ur_conformance.errors import InputError
from ur_conformance.manifests.verdict import exit_status
from ur_conformance.reports.commands import as_typed_here
from ur_conformance.reports.summary import summary
from ur_conformance.results.file import Step, UnfinishedFile, write_results
from ur_conformance.results.merge import idle_targets, missing_skips
from ur_conformance.results.records import Result, Results, Run, node_id, target_of
from ur_conformance.runner import paths
from ur_conformance.runner.collection import split_node_id
from ur_conformance.runner.execution import result_of
from ur_conformance.runner.options import repeating
from ur_conformance.runner.plan import DISCOVERY, Plan, TargetTest
from ur_conformance.runner.reporting import Collection, attachment_of
from ur_conformance.targets.start import INHERITED
from ur_conformance.text import counted, printable
from ur_conformance.virtual.driver import unpacked_packages
from ur_conformance.virtual.vendors import vendor_of

COULD_NOT_RUN = 2


class Recorder:
    """The pytest plugin that gathers results. With xdist, only the controller has one."""

    def __init__(self, plan: Plan, file: UnfinishedFile | None) -> None:
        self._plan = plan
        self._file = file
        self._started = datetime.now(UTC).isoformat(timespec="seconds")
        self._clock = time.monotonic()
        self._selected: Sequence[str] = ()
        self._collection = Collection({}, [], False)
        self._collection_failed = False
        self._tests: list[Result] = []
        self._functions: dict[str, set[str]] = {name: set() for name in plan.usable}
        self._queries: dict[str, dict[str, bool]] = defaultdict(dict)
        self._closing_lines: list[str] = []
        # The tests that ended with no result of ours, as a user's ordinary tests do, and whether each failed.
        self._ordinary: dict[str, bool] = {}
        # Set at the end of a run in which conformance tests ran.
        self.results: Results | None = None

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._config = session.config
        self._write_outline()

    def pytest_report_header(self) -> list[str]:
        install, seed = self._plan.install, self._plan.discovery.seed
        lines = [f"install: {install.prefix} ({install.release or 'no release number'})"]
        lines += [printable(f"setting: {name}={value}") for name, value in INHERITED.items()]
        return lines + [f"targets: {', '.join(self._plan.usable)}"] + [f"seed: {seed}"] * (seed is not None)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._collection_failed |= report.failed

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._selected = [item.nodeid for item in session.items]

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._selected = ids

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if attachment := attachment_of(report):
            target = attachment.result.target
            self._tests.append(attachment.result)
            self._functions[target].update(attachment.used.functions)
            for query, answered in attachment.used.queries.items():
                self._queries[target][query] = answered or self._queries[target].get(query, False)
            if attachment.collection:
                self._collection = attachment.collection
                self._write_outline()
            if self._file:
                self._file.append(
                    Step(None, attachment.result, attachment.used.functions, attachment.used.queries)
                )
        elif report.when == "call" or (report.when in ("setup", "teardown") and not report.passed):
            self._ordinary[report.nodeid] = report.failed or self._ordinary.get(report.nodeid, False)

    @pytest.hookimpl(wrapper=True)
    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> Generator[None, None, None]:
        """Write the results before other plugins write their files, since one of those may fail."""
        if session.config.option.setuponly:
            self._closing_lines = ["No test ran: fixtures were only set up or shown, so nothing is recorded."]
        elif not only_lists(session.config) and exitstatus != pytest.ExitCode.USAGE_ERROR:
            self._conclude(session, exitstatus)
        try:
            yield
        except OSError as error:
            name = error.filename or getattr(session.config.option, "xmlpath", None) or "an output"
            self._closing_lines.append(printable(f"{name}: cannot write it: {error.strerror}"))
            session.exitstatus = COULD_NOT_RUN

    def _write_outline(self) -> None:
        if self._file:
            run = self.run_record(whole=False)
            self._file.append(Step(Results(run=run, functions_called={}, tests=self._discovery_failures())))

    def _conclude(self, session: pytest.Session, exitstatus: int) -> None:
        stopped = exitstatus in (pytest.ExitCode.INTERRUPTED, pytest.ExitCode.INTERNAL_ERROR)
        results = self._results(stopped or bool(session.shouldfail or session.shouldstop))
        # A mistyped filter must not replace earlier results, even if an adapter crashed in discovery.
        has_results = any(test.id != DISCOVERY or not self._plan.usable for test in results.tests)
        if self._ordinary and not has_results:
            return
        self.results = results if has_results else None
        session.exitstatus = exit_status(results)
        self._closing_lines = summary(results, program=as_typed_here())
        if failed := sum(self._ordinary.values()):
            self._closing_lines.append(f"FAILED: {counted(failed, 'other test')}, as pytest shows above")
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        if not has_results:
            cause = "interrupted" if stopped else "none was selected"
            if self._collection_failed:
                cause = "the tests could not be collected"
            self._closing_lines = [f"No test ran: {cause}."]
            session.exitstatus = COULD_NOT_RUN
        if listed := self._plan.defect_tests:
            from ur_conformance.reports.fixing import defect_verdicts

            self._closing_lines += defect_verdicts(
                results, self._plan.options.defect, listed, as_typed_here()
            )
        if self._plan.discovery.seed is not None:
            self._closing_lines.append(f"Examples were drawn with --seed {self._plan.discovery.seed}.")
        if self._file and has_results:
            try:
                write_results(self._file.path, results)
                self._file.drop_earlier()
            except InputError as error:
                self._closing_lines.append(str(error))
                session.exitstatus = COULD_NOT_RUN

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(
        self, terminalreporter: pytest.TerminalReporter
    ) -> Generator[None, None, None]:
        yield
        if self._closing_lines:
            terminalreporter.write_sep("=", "ur-conformance")
        for line in self._closing_lines:
            terminalreporter.write_line(line)

    def _results(self, stopped: bool) -> Results:
        missing = self._missing(stopped)
        whole = not (missing or self._collection_failed) and bool(self._tests or not stopped)
        # Targets run at the same time, so their results come mixed.
        tests = sorted(self._tests, key=lambda test: self._plan.usable.index(test.target))
        return Results(
            run=self.run_record(whole),
            functions_called={target: sorted(names) for target, names in self._functions.items()},
            queries_asked={target: dict(sorted(asked.items())) for target, asked in self._queries.items()},
            tests=self._discovery_failures() + tests + missing,
        )

    def run_record(self, whole: bool) -> Run:
        plan = self._plan
        lacks = plan.judge.recorded_lacks(plan.usable, self._tests)
        has_suites = paths.has_suites(self._config)
        # A run of a user's own tests counts as filtered, since it says nothing of the suites' tests.
        filtered = self._collection.deselected or _names_some_tests(self._config) or not has_suites
        return Run(
            install=plan.install,
            targets=[probe.record for probe in plan.probes.values()],
            devices={name: plan.probes[name].record.devices for name in plan.usable},
            versions=_versions() | _driver_versions(plan),
            environment=INHERITED,
            options=repeating(Namespace(**vars(plan.options) | {"seed": plan.discovery.seed}))
            + [f"--rootdir={self._config.rootpath}"] * (not paths.is_shipped_root(self._config)),
            seed=plan.discovery.seed,
            started=self._started,
            duration=round(time.monotonic() - self._clock, 2),
            complete=whole,
            filtered=filtered,
            filters=_filters(self._config) if filtered else [],
            shard=plan.options.shard,
            selection=self._collection.selection,
            named=plan.named,
            problems=self._lost_targets()
            + (self._problems(filtered, lacks) if whole and self._tests else []),
            rules=self._collection.rules,
            defects=plan.judge.defects(),
            lacks=lacks,
            functions=list(plan.spec.functions),
            queries=list(plan.spec.queries),
            records_effects=True,
        )

    def _discovery_failures(self) -> list[Result]:
        return [
            self._plan.judge.judge(
                result_of(TargetTest(DISCOVERY, name), probe.outcome, probe.record.reason, probe.how)
            )
            for name, probe in self._plan.probes.items()
            if probe.outcome
        ]

    def _lost_targets(self) -> list[str]:
        """One problem for each adapter that is there but cannot be loaded. A crash is a result instead."""
        return [
            f"the target {name} could not be tested: {probe.record.reason}"
            for name, probe in self._plan.probes.items()
            if probe.record.state == "unloadable" and not probe.outcome
        ]

    def _missing(self, stopped: bool) -> list[Result]:
        """A result for each selected test that was never reported. It is red unless the run stopped."""
        reported = {node_id(result.id, result.target) for result in self._tests}
        missing = []
        for node in self._selected:
            if node in reported or node in self._ordinary:
                continue
            if target := target_of(node, self._plan.usable):
                result = result_of(
                    TargetTest(split_node_id(node, target), target),
                    "not-run",
                    "the run ended before this test",
                )
                missing.append(result if stopped else self._plan.judge.judge(result))
        return missing

    def _problems(self, filtered: bool, lacks: dict[str, list[str]]) -> list[str]:
        plan = self._plan
        must_run = [name for name in plan.usable if name in plan.named or not filtered]
        # One shard of several may hold only skips. They are judged together, when they are merged.
        is_part = plan.options.shard and plan.options.shard[1] > 1
        problems = [] if is_part else idle_targets(self._tests, must_run)
        if not _names_some_tests(self._config):
            problems += self._collection.unknown_rules
            problems += [] if self._collection.deselected else self._collection.stale
        if filtered:
            return problems
        problems += [] if is_part else missing_skips(lacks, self._tests)
        return problems + plan.judge.missing_crashes(self._discovery_failures() + self._tests)


def only_lists(config: pytest.Config) -> bool:
    """Whether pytest was asked to show something, and will call no test."""
    modes = ("collectonly", "setuponly", "setupplan", "showfixtures", "show_fixtures_per_test", "cacheshow")
    return any(getattr(config.option, mode, None) for mode in modes)


def _names_some_tests(config: pytest.Config) -> bool:
    """Whether paths, --ignore or --lf kept part of the suites from being collected."""
    whole = {config.rootpath, *(config.rootpath / path for path in config.getini("testpaths"))}
    named = {(config.invocation_params.dir / argument).resolve() for argument in config.args}
    option = config.option
    return bool(
        not named & {path.resolve() for path in whole}
        or option.ignore
        or option.ignore_glob
        or getattr(option, "lf", False)
    )


def _filters(config: pytest.Config) -> list[str]:
    option = config.option
    given = {
        "--defect": option.ur_defect,
        "-k": [option.keyword],
        "-m": [option.markexpr],
        "--deselect": option.deselect,
        "--ignore": option.ignore,
        "--ignore-glob": option.ignore_glob,
    }
    words = [
        f"{flag} {shlex.quote(value)}" for flag, values in given.items() for value in values or () if value
    ]
    named = [argument.removeprefix(f"{config.rootpath}/") for argument in config.args]
    return [*(path for path in named if path != "suites"), *words, *["--lf"] * getattr(option, "lf", False)]


def _driver_versions(plan: Plan) -> dict[str, str]:
    """The versions of the driver and compiler packages that the virtual targets ran on."""
    cards = filter(None, (plan.targets[name].virtual for name in plan.usable))
    lines = (line.split() for each in cards for line in unpacked_packages(vendor_of(each)))
    return dict(line for line in lines if len(line) == 2)


def _versions() -> dict[str, str]:
    libraries = {name: metadata.version(name) for name in ("pytest", "hypothesis")}
    return {"python": platform.python_version(), "ur-conformance": __version__, **libraries}
