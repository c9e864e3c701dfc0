"""The short plain text that ends a run."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ur_conformance.reports.commands import PROGRAM, commands
from ur_conformance.reports.defects import (
    RATING_NAMES,
    RATINGS,
    UNRATED,
    Case,
    Defect,
    advisories,
    cases_of,
    known_defects,
    red_defects,
    size_of,
)
from ur_conformance.reports.kernel_queries import NOT_TESTED, QUERIES, kernel_findings
from ur_conformance.reports.status import NOT_RUN, release_name, shown_statuses, status
from ur_conformance.results.records import FAILURES, LOADER, Result, Results, Run, TargetRecord
from ur_conformance.text import aligned, counted, one_line

WIDTH = 100
# So few known defects or advisories are named. More are counted.
_FEW = 6


def summary(results: Results, *, program: str = PROGRAM, every_defect: bool = False) -> list[str]:
    run, cases = results.run, cases_of(results)
    rows: dict[str, list[Result]] = {target.name: [] for target in run.targets if not target.reason}
    for result in results.tests:
        rows.setdefault(result.owner, []).append(result)
    if LOADER in rows:
        rows[LOADER] = rows.pop(LOADER)
    shard = f", shard {run.shard[0]} of {run.shard[1]}" if run.shard else ""
    return [
        f"Unified Runtime {release_name(run)}{shard}, in {run.install.prefix}",
        "",
        *_table(run, rows),
        *_virtual_notes(run.targets),
        *_kernel_queries(results, rows),
        *_known_defects(cases, list(rows), every_defect),
        *_advisories(advisories(cases), every_defect),
        *section("Not recorded", _unrecorded(run)),
        *section("Not run", _not_run(run.targets)),
        *red_section("Unexpected", red_defects(cases), program),
        *section("Hidden rather than fixed?", _still_failing(cases)),
        *section("Problems with the run", (line for text in run.problems for line in wrapped(text))),
        "",
        _verdict(results),
    ]


def red_section(title: str, defects: Sequence[Defect], program: str, *, again: bool = False) -> list[str]:
    """No cause is left out. Each has the commands for one case, unless that is being told `again`."""
    lines = []
    for defect in defects:
        case = defect.example
        result = case.result
        lines += wrapped(f"{defect.name}: {defect.size} on {', '.join(defect.places)}", hanging=4)
        if again and result.problem:
            continue
        calls = [call.text for call in result.calls_at_fault] or [result.call or ""]
        lines += wrapped(result.gist, "  ") if result.outcome == "fail" and result.gist else []
        lines += [f"  {one_line(text, WIDTH - 4)}" for text in calls if text]
        lines += wrapped(result.problem, "  ") if result.problem and result.problem != defect.name else []
        lines += [
            f"  {label}: {text}" for label, text in commands(case.run, result, program).by_label().items()
        ]
    return section(f"{title} ({size_of(defects):,}), in {counted(len(defects), 'group')} by cause", lines)


def section(title: str, lines: Iterable[str]) -> list[str]:
    body = [f"  {line}" for line in lines]
    return ["", title, *body] if body else []


def wrapped(text: str, label: str = "", hanging: int = 2) -> list[str]:
    """Lines that fit in a section. Ids and paths are never split, so that they can be copied."""
    return textwrap.wrap(
        one_line(text, 1000),
        WIDTH - 2,
        initial_indent=label,
        subsequent_indent=" " * (len(label) or hanging),
        break_long_words=False,
        break_on_hyphens=False,
    ) or [label.rstrip()]


def _table(run: Run, rows: dict[str, list[Result]]) -> list[str]:
    targets = {target.name: target for target in run.targets}
    tallies = {name: Counter(map(status, tests)) for name, tests in rows.items()}
    statuses = shown_statuses(tallies.values())
    table = [["target", "driver", "device", *statuses]]
    for name, counts in tallies.items():
        about = _driver_and_device(targets[name]) if name in targets else ("", "(once an install)")
        table.append([one_line(name, 40), *about, *(f"{counts[each]:,}" for each in statuses)])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    widths[2] = min(widths[2], max(10, WIDTH - sum(widths) + widths[2] - 2 * (len(widths) - 1)))
    return [
        "  ".join(
            one_line(cell, width).ljust(width) if column < 3 else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in table
    ]


def _virtual_notes(targets: list[TargetRecord]) -> list[str]:
    versions = dict.fromkeys(target.device.driver for target in targets if target.virtual and target.devices)
    return [
        one_line(f"virtual: Intel's real driver {version} on a virtual GPU, not on hardware")
        for version in versions
    ]


def _driver_and_device(target: TargetRecord) -> tuple[str, str]:
    device = target.devices[0].name if target.devices else ""
    return target.driver_kind, device.replace("(R)", "").replace("(TM)", "")


def _without_variant(name: str) -> str:
    return one_line(name.partition("+")[0], 40)


def _kernel_queries(results: Results, rows: dict[str, list[Result]]) -> list[str]:
    """A variant has a row only where it differs from its target."""
    found: dict[str, list[str]] = {}
    for name, tests in rows.items():
        findings = list(kernel_findings(tests, results.queries_asked.get(name, {}), results.run).values())
        words = list(map(str, findings))
        if set(findings) != {NOT_TESTED} and words != found.get(_without_variant(name)):
            found[one_line(name, 40)] = words
    table = [["urKernelGetInfo", *QUERIES], *([name, *words] for name, words in found.items())]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return ["", *("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)] if found else []


def _known_defects(cases: list[Case], owners: list[str], every_defect: bool) -> list[str]:
    defects = known_defects(cases)
    if every_defect or len(defects) <= _FEW:
        return section(f"Known defects ({len(defects):,})", _listed(defects, rated=True))
    ratings = [each for each in RATINGS if each != UNRATED or any(d.severity == each for d in defects)]
    table = [["known defects", *(RATING_NAMES[each] for each in ratings), ""]]
    for name in dict.fromkeys(map(_without_variant, owners)):
        own = known_defects(
            c for defect in defects for c in defect.cases if _without_variant(c.where) == name
        )
        counts = Counter(defect.severity for defect in own)
        table += [[name, *(str(counts[each]) for each in ratings), ""]] * bool(own)
    return ["", *aligned(table)]


def _advisories(broken: list[Defect], every_defect: bool) -> list[str]:
    is_listed = every_defect or len(broken) <= _FEW
    return (
        section("Advisories: legal, so red only when they change", _listed(broken, rated=False))
        if is_listed
        else []
    )


def _listed(defects: list[Defect], *, rated: bool) -> Iterator[str]:
    width = max((len(RATING_NAMES[defect.severity]) for defect in defects), default=0) + 2
    for defect in defects:
        text = f"{defect.name.removeprefix('advisory ')}: {', '.join(defect.places)} ({defect.size})"
        yield from wrapped(text, RATING_NAMES[defect.severity].ljust(width) * rated)


def _unrecorded(run: Run) -> list[str]:
    names = [target.name for target in run.targets if not target.reason and target.name not in run.lacks]
    text = (
        f"{', '.join(names)}: the manifests do not know this device and release, so skips, advisories and the"
        " exact values of known failures are not checked. `xfail update` records them."
    )
    return wrapped(text) if names and not run.upgraded_from else []


def _still_failing(cases: list[Case]) -> Iterator[str]:
    """A fix mends all the cases of a defect. Another bug is more likely to hide only some."""
    failing = Counter((case.where, case.result.known) for case in cases if case.result.outcome in FAILURES)
    passing = Counter(
        (c.where, c.result.defect) for c in cases if c.result.outcome == "pass" and c.result.defect
    )
    for (where, defect), count in passing.items():
        if others := failing[where, defect]:
            yield from wrapped(
                f"{defect} on {where}: {count} of its {count + others} cases pass, and the rest still fail"
            )


def _not_run(targets: Sequence[TargetRecord]) -> Iterable[str]:
    by_reason: dict[str, list[str]] = defaultdict(list)
    for target in targets:
        if target.reason:
            by_reason[target.reason].append(target.name)
    for reason, names in by_reason.items():
        yield from wrapped(f"{', '.join(names)}: {reason}")


def _verdict(results: Results) -> str:
    run = results.run
    counts = Counter(map(status, results.tests))
    tests = f"{counted(len(results.tests) - counts[NOT_RUN], 'test')} in {run.duration:.1f} s"
    wrong = [counted(counts["unexpected"], "unexpected result")] if counts["unexpected"] else []
    wrong += [counted(len(run.problems), "problem") + " with the run"] if run.problems else []
    if not run.complete:
        left = f"{counts[NOT_RUN]:,} did not run" if counts[NOT_RUN] else "not every test ran"
        return f"INCOMPLETE: {', '.join([*wrong, tests])}; {left}"
    if wrong:
        return f"FAILED: {', '.join(wrong)}; {tests}"
    if not results.tests:
        return "FAILED: no test ran"
    defects = len({test.known for test in results.tests if status(test) == "known"})
    of = f" from {counted(defects, 'defect')}" if defects else ""
    return f"AS EXPECTED: {tests}, with {counted(counts['known'], 'known failure')}{of}"
