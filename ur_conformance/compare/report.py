"""What a comparison found, as text, as Markdown, as annotations for GitHub, and as a results file."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

from ur_conformance.compare.comparison import Comparison
from ur_conformance.compare.differences import Difference, Kind
from ur_conformance.compare.findings import Finding, Group
from ur_conformance.reports.commands import commands
from ur_conformance.reports.github import Annotation
from ur_conformance.reports.markdown import block, escaped
from ur_conformance.reports.summary import section, wrapped
from ur_conformance.reports.support import support_change, support_line
from ur_conformance.results.records import (
    ComparisonRecord,
    DefectRecord,
    FindingRecord,
    LinePair,
    Result,
    Results,
)
from ur_conformance.text import aligned, counted, one_line

_TARGETS_NAMED = _SYMPTOMS_SHOWN = 3
_FRAMES_SHOWN = 8
_LINE_WIDTH = 200
# In the results file, this is the defect of every failure that no manifest lists and that is not worse.
_NOT_NEW = "not-new"


def details(finding: Finding, comparison: Comparison, program: str) -> Iterator[str]:
    """The lines under a finding's title: one test's two results, where they part, and how to see it again."""
    run, group = comparison.head.run, finding.groups[0]
    for each in finding.differences:
        if support := support_change(each.result, run):
            yield support_line(support, run, [each.result.target], program)
            return
    old, new, result = group.first.old, group.first.new, group.first.result
    yield one_line(f"{result.id} on {result.target}")
    yield from wrapped(_told(old), "BASE: ") + wrapped(_told(new), "HEAD: ")
    if finding.kind != Kind.WORSE:
        return
    if rule := run.rules.get(result.rule or ""):
        yield from wrapped(rule.text, "The rule: ")
    excerpts = {
        "The first place where the calls differ (- BASE, + HEAD):": group.divergence
        and group.divergence.lines,
        "The stack:": result.stack[:_FRAMES_SHOWN],
        "The last driver calls:": not group.divergence and result.driver_calls,
        "It also shows as:": [
            f"{each.first.title} ({len(each.differences):,})" for each in finding.groups[1:][:_SYMPTOMS_SHOWN]
        ]
        + [f"and in {len(finding.groups) - 1 - _SYMPTOMS_SHOWN:,} more ways"]
        * (len(finding.groups) - 1 > _SYMPTOMS_SHOWN),
    }
    for heading, lines in excerpts.items():
        if lines:
            yield heading
            yield from (f"  {line[:_LINE_WIDTH]}" for line in lines)
    for label, command in commands(run, result, program).by_label().items():
        yield f"{label}: {command}"


def _told(result: Result | None) -> str:
    if result is None:
        return "no such result"
    if result.outcome == "fail" or result.advisory:
        return f"{result.observation}; expected {result.expected}"
    first_line = result.message.partition("\n")[0]
    return f"{result.outcome}: {first_line}" if first_line else result.outcome


def _heading(finding: Finding) -> str:
    targets = [name for name, _ in Counter(each.result.target for each in finding.differences).most_common()]
    more = f" and {len(targets) - _TARGETS_NAMED} more" * (len(targets) > _TARGETS_NAMED)
    tests = counted(len(finding.differences), "test")
    return f"{finding.title}: {tests} on {', '.join(targets[:_TARGETS_NAMED])}{more}"


class Report:
    """`unchanged` names the adapters whose libraries are the same in both builds."""

    def __init__(
        self,
        comparison: Comparison,
        api_changes: Mapping[str, str],
        unchanged: list[str],
        seconds: float,
        program: str,
    ) -> None:
        self._comparison, self._seconds, self._program = comparison, seconds, program
        self._findings = comparison.findings
        titles = {finding.title for finding in self._findings}
        harmless = [text for text in dict.fromkeys(api_changes.values()) if text not in titles]
        self._lists = {
            "Changes to the header that stopped no test": harmless,
            "Not tested": list(_not_tested(comparison, unchanged)),
        }

    @cached_property
    def status(self) -> int:
        if self._of(Kind.WORSE):
            return 1
        return 0 if any(result.outcome in ("pass", "fail") for result in self._comparison.results) else 2

    @property
    def verdict(self) -> str:
        tests = f"{counted(len(self._comparison.results), 'test')} in {self._seconds:.1f} s"
        found = [
            f"{len(alike):,} {kind.partition(',')[0].lower()}" for kind in Kind if (alike := self._of(kind))
        ]
        word = ("NOTHING IS WORSE", "WORSE", "NOT COMPARED, since no test reached a verdict")[self.status]
        return f"{word}: {tests}; findings: {', '.join(found) or 'none'}"

    def text(self) -> list[str]:
        lines = []
        for kind in Kind:
            body = []
            for finding in self._of(kind):
                body += wrapped(_heading(finding), hanging=4)
                body += [f"  {line}" for line in self._details(finding)]
            lines += section(f"{kind} ({len(self._of(kind)):,})", body)
        for title, items in self._lists.items():
            lines += section(title, (line for item in items for line in wrapped(item)))
        return [*lines, "", *self._table(), "", self.verdict]

    def markdown(self) -> str:
        parts = ["# What the change altered", f"**{escaped(self.verdict)}**"]
        for kind in filter(self._of, Kind):
            parts.append(f"## {kind} ({len(self._of(kind)):,})")
            for finding in self._of(kind):
                parts += [f"### {escaped(_heading(finding))}", block(self._details(finding))]
        for title, items in self._lists.items():
            parts += [f"## {title}", "\n".join(f"- {escaped(item)}" for item in items)] if items else []
        return "\n\n".join([*parts, "## Targets", block(self._table())]) + "\n"

    def annotations(self) -> Iterator[Annotation]:
        for finding in self._findings:
            if finding.kind in (Kind.WORSE, Kind.NOT_JUDGED):
                text = "\n".join(self._details(finding))
                yield Annotation(
                    "error" if finding.kind == Kind.WORSE else "warning", _heading(finding), text
                )

    def results(self, calls_of: Callable[[Group], list[LinePair]]) -> Results:
        """The findings, and HEAD's results, of which only those that are worse are unexpected."""
        worse = {
            (each.result.target, each.result.id): _blamed(each, finding.title)
            for finding in self._of(Kind.WORSE)
            for each in finding.differences
        }
        others = (each for each in self._comparison.results if (each.target, each.id) not in worse)
        run = self._comparison.head.run
        record = {
            _NOT_NEW: DefectRecord("No manifest lists this failure, and it is no worse than on BASE.", "")
        }
        run = run.but(
            duration=round(self._seconds, 2),
            complete=not self._comparison.given_up,
            filtered=True,
            problems=[],
            defects={adapter: entries | record for adapter, entries in run.defects.items()},
        )
        comparison = ComparisonRecord(
            base=self._comparison.base.run.install,
            verdict=self.verdict,
            status=self.status,
            findings=[_record(finding, calls_of(finding.groups[0])) for finding in self._findings],
            remarks={title: items for title, items in self._lists.items() if items},
        )
        tests = [*worse.values(), *map(_excused, others)]
        return Results(run=run, functions_called={}, tests=tests, comparison=comparison)

    def _of(self, kind: Kind) -> list[Finding]:
        return [finding for finding in self._findings if finding.kind == kind]

    def _details(self, finding: Finding) -> Iterator[str]:
        return details(finding, self._comparison, self._program)

    def _table(self) -> list[str]:
        on_head = Counter(result.target for result in self._comparison.results)
        worse = Counter(
            each.result.target for finding in self._of(Kind.WORSE) for each in finding.differences
        )
        rows = [["target", "driver", "run on HEAD", "run on BASE", "worse"]]
        for target in self._comparison.head.run.targets:
            counts = on_head[target.name], self._comparison.run_on_base[target.name], worse[target.name]
            if any(counts):
                rows.append([one_line(target.name), target.driver_kind, *(f"{count:,}" for count in counts)])
        return aligned(rows, 2, has_notes=False)


def _not_tested(comparison: Comparison, unchanged: list[str]) -> Iterator[str]:
    by_reason: dict[str, list[str]] = defaultdict(list, {"the libraries did not change": unchanged})
    for old, new in zip(comparison.base.run.targets, comparison.head.run.targets, strict=True):
        if old.reason and new.reason and new.state != "absent" and "+" not in new.name:
            by_reason[new.reason].append(new.name)
    yield from (f"{', '.join(names)}: {reason}" for reason, names in by_reason.items() if names)
    if comparison.given_up:
        adapters = ", ".join(sorted(comparison.given_up))
        yield f"the rest of {adapters}: the verdict was settled; --everything runs every test"


def _record(finding: Finding, calls: list[LinePair]) -> FindingRecord:
    tests: dict[str, list[str]] = {}
    for difference in finding.differences:
        tests.setdefault(difference.result.owner, []).append(difference.result.id)
    first = finding.groups[0].first
    base, head = _told(first.old), _told(first.new)
    return FindingRecord(
        kind=finding.kind.value, title=finding.title, tests=tests, base=base, head=head, calls=calls
    )


def _blamed(difference: Difference, title: str) -> Result:
    problem = f"worse than on BASE, which gave {_told(difference.old)}"
    return difference.result.but(known=None, problem=problem, finding=title)


def _excused(result: Result) -> Result:
    is_unlisted = result.outcome not in ("pass", "skip") and not result.known
    return (
        result.but(problem=None, known=_NOT_NEW if is_unlisted else result.known)
        if result.problem
        else result
    )
