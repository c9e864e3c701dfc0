"""What every report shows: the merged runs, their columns, and their changes since a baseline."""

from collections.abc import Iterable, Iterator, Sequence

from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.reports.columns import Column, merged, name_platforms
from ur_conformance.reports.commands import PROGRAM
from ur_conformance.reports.comparison import Change, ChangeKind, changes_since, counterparts
from ur_conformance.reports.costs import Rows
from ur_conformance.reports.defects import Defect, Occurrence, is_notable, red_defects
from ur_conformance.reports.kernel_queries import NOT_TESTED
from ur_conformance.reports.summary import red_section, section, summary, wrapped
from ur_conformance.results.records import NOT_RUN, ComparisonRecord, Results, release_order
from ur_conformance.text import aligned, counted, one_line

CHANGE_TITLES: dict[ChangeKind, str] = {
    "failure": "New failures",
    "support": "Queries that lost support",
    "vanished": "Tests that vanished",
    "fix": "Fixes",
}
_SHOWN_CHANGES = 10


class Report:
    """The content of a report. A failure that is also in the baseline gives exit 1 only if `strict`."""

    def __init__(
        self,
        files: Iterable[Results],
        baseline: Iterable[Results] | None = None,
        *,
        strict: bool = False,
        costs: dict[str, Rows] | None = None,
        baseline_names: Sequence[str] = (),
    ) -> None:
        self._baseline_names = baseline_names
        # The tables of `bench`, by title. They are shown, but never affect the verdict.
        self.costs = costs or {}
        self._strict = strict or baseline is None
        self.files = sorted(files, key=lambda results: release_order(results.run.install.release))
        self.runs, self.columns = merged(self.files)
        earlier_runs, earlier = merged(baseline or [])
        self.baseline = None if baseline is None else earlier_runs
        name_platforms([*self.columns, *earlier])
        pairs = counterparts(self.columns, earlier)
        self.compared = set(pairs)
        self.uncompared = [] if baseline is None else [each for each in self.columns if each not in pairs]
        found = [change for column, before in pairs.items() for change in changes_since(before, column)]
        for gone in (each for each in earlier if each not in pairs.values() and not self._filtered_out(each)):
            found.append(Change("vanished", gone.label, "every test", f"{len(gone.tests):,} in the baseline"))
        self.changes = {kind: [change for change in found if change.kind == kind] for kind in CHANGE_TITLES}
        self.other_changes = {kind: some for kind, some in self.changes.items() if some and kind != "failure"}
        self.regressions = len(found) - len(self.changes["fix"])
        self._run_problems = [f"{r.run.release_name}: {text}" for r in self.runs for text in _problems(r)]
        # `nightly publish` adds to these.
        self.problems = list(self._run_problems)
        new = {(change.where, change.subject) for change in self.changes["failure"]}
        self.cases = [case for column in self.columns for case in _occurrences(column, new)]
        self.unexpected = [case for case in self.cases if case.result.status == "unexpected"]
        self.red_defects = red_defects(self.cases)
        self.red_sections: dict[str, list[Defect]] = {}
        for defect in self.red_defects:
            title = CHANGE_TITLES["failure"] if defect.new_cases else "Unexpected results"
            self.red_sections.setdefault(title, []).append(defect)

    def _filtered_out(self, gone: Column) -> bool:
        """Whether a target of the baseline has no results now only because every run had a filter like -k."""
        unusable = any(t.name == gone.name and t.reason for each in self.files for t in each.run.targets)
        return not unusable and all(each.run.filtered for each in self.files)

    @property
    def kernel_columns(self) -> list[Column]:
        return [column for column in self.columns if set(column.kernel_findings.values()) != {NOT_TESTED}]

    @property
    def without_kernel_column(self) -> dict[str, str]:
        """Each adapter on which the two kernel queries were not tested, and why."""
        targets = [target for results in self.files for target in results.run.targets]
        adapters = dict.fromkeys(
            [*load_config(shipped.ADAPTERS).adapters, *(each.adapter for each in targets)]
        )
        tested, ran = ({each.adapter for each in some} for some in (self.kernel_columns, self.columns))
        reasons = {target.adapter: target.reason for target in reversed(targets) if target.reason}
        return {
            name: "not tested: no test asked these queries"
            if name in ran
            else f"not run: {reasons.get(name, 'none of its targets was chosen')}"
            for name in adapters
            if name not in tested
        }

    @property
    def comparison(self) -> ComparisonRecord | None:
        """What `compare` found, if this report is of its results and of nothing else."""
        return self.files[0].comparison if len(self.files) == 1 and self.baseline is None else None

    @property
    def notes(self) -> list[str]:
        """Sentences that qualify the verdict: which baseline was used, which filters, and what was flaky."""
        notes = []
        if self.baseline is not None:
            runs = ", ".join(f"{each.run.release_name} of {each.run.started}" for each in self.baseline)
            names = f" ({', '.join(self._baseline_names)})" if self._baseline_names else ""
            notes.append(f"Compared with the baseline{names}: {runs or 'no test results'}.")
        for run in (results.run for results in self.files if results.run.filtered):
            which = f"the tests chosen by {' '.join(run.filters)}" if run.filters else "some of the tests"
            notes.append(f"Filtered: {run.release_name} on {', '.join(run.usable)} ran only {which}.")
        if flaky := sum(case.is_flaky for case in self.cases):
            notes.append(f"Flaky: {counted(flaky, 'result')} may differ from run to run.")
        return [*dict.fromkeys(notes)]

    @property
    def exit_status(self) -> int:
        return int(bool(self.problems or self.regressions or (self._strict and self.unexpected)))

    @property
    def verdict(self) -> str:
        wrong = {
            "regression": self.regressions,
            "unexpected result": len(self.unexpected),
            "run problem": len(self.problems),
        }
        left = sum(column.counts[NOT_RUN] for column in self.columns)
        total = counted(sum(len(results.tests) for results in self.runs) - left, "test")
        total += f", and {left:,} that did not run" * bool(left)
        told = ", ".join([*(counted(number, noun) for noun, number in wrong.items() if number), total])
        if self.exit_status:
            return f"FAILED: {told}"
        if self.costs and not self.runs:
            return "Host costs only: no test results"
        if self.uncompared:
            return f"NOT ALL COMPARED: {told}; no baseline for {', '.join(c.label for c in self.uncompared)}"
        return f"AS EXPECTED: {told}" if self.baseline is None else f"NO REGRESSION: {told}"

    def terminal(self, program: str = PROGRAM, *, every_defect: bool = False) -> list[str]:
        summaries = (summary(results, program=program, every_defect=every_defect) for results in self.runs)
        lines = [line for text in summaries for line in ("", *text)]
        title = CHANGE_TITLES["failure"]
        lines += red_section(title, self.red_sections.get(title, []), program, again=True)
        for kind, changes in self.other_changes.items():
            shown = [one_line(f"{c.where}: {c.subject} ({c.detail})") for c in changes[:_SHOWN_CHANGES]]
            if more := len(changes) - len(shown):
                shown.append(f"and {more:,} more; --html lists them all")
            lines += section(f"{CHANGE_TITLES[kind]} ({len(changes):,})", shown)
        for title, rows in self.costs.items():
            lines += section(title, aligned(rows))
        # Each run's summary has already shown its own problems.
        lines += section("Problems", (text for text in self.problems if text not in self._run_problems))
        lines += section("Notes", (line for note in self.notes for line in wrapped(note)))
        if len(self.runs) > 1 or self.baseline is not None or self.problems:
            lines += ["", f"Overall, {self.verdict}"]
        return lines[1:]


def _problems(results: Results) -> Iterator[str]:
    yield from results.run.problems
    if not results.run.complete:
        yield "the run is incomplete"
    if not results.tests:
        yield "no test ran"


def _occurrences(column: Column, new: set[tuple[str, str]]) -> Iterator[Occurrence]:
    """A column's known, advisory and unexpected results, each with the run whose options would repeat it."""
    runs = {id(test): source.run for source in column.sources[1:] for test in source.tests}
    for test in filter(is_notable, column.tests):
        run = runs.get(id(test), column.sources[0].run)
        yield Occurrence(column.label, run, test, (column.label, test.id) in new)
