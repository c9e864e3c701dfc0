"""The summary in plain text that ends a run, and that `report` prints for each run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ur_conformance.reports import defects
from ur_conformance.reports.commands import PROGRAM, commands
from ur_conformance.reports.defects import RATING_NAMES, RATINGS, UNRATED, Defect, Occurrence
from ur_conformance.reports.kernel_queries import NOT_TESTED, QUERIES, kernel_findings
from ur_conformance.reports.support import support_lines
from ur_conformance.reports.unjudged import not_judged
from ur_conformance.results.records import FAILURES, NOT_RUN, STATUSES, Result, Results, Run
from ur_conformance.text import aligned, counted, one_line, wrap

WIDTH = 100
# Up to this many known defects or advisories are listed by name. More are only counted.
_FEW = 6


def summary(results: Results, *, program: str = PROGRAM, every_defect: bool = False) -> list[str]:
    run, rows = results.run, results.by_owner()
    counts = {name: Counter(test.status for test in tests) for name, tests in rows.items()}
    cases = [Occurrence(test.owner, run, test) for test in filter(defects.is_notable, results.tests)]
    advisories = defects.advisories(cases)
    named = _listed(advisories, rated=False) if every_defect or len(advisories) <= _FEW else ()
    claims, explained = support_lines(results, program)
    others = [case for case in cases if id(case.result) not in explained]
    unjudged = [line for text in not_judged(results) for line in wrapped(text)]
    shard = f", shard {run.shard[0]} of {run.shard[1]}" if run.shard else ""
    return [
        f"Unified Runtime {run.release_name}{shard}, in {run.install.prefix}",
        "",
        *_targets(run, counts),
        *_kernel_queries(results, rows),
        *_known_defects(cases, list(rows), every_defect),
        *section("Advisories (allowed, so they fail a run only when they change)", named),
        *section("Not recorded", _unrecorded(run)),
        *section("Not run", _not_run(run)),
        *section("Not judged", unjudged),
        *section("Claims that are out of date", claims),
        *red_section("Unexpected", defects.red_defects(others), program),
        *section("Perhaps hidden by another bug, rather than fixed", _partly_passing(cases)),
        *section("Problems with the run", (line for text in run.problems for line in wrapped(text))),
        "",
        _verdict(run, sum(counts.values(), Counter()), cases)
        + "; some tests were not judged" * bool(unjudged),
    ]


def red_section(title: str, groups: Sequence[Defect], program: str, *, again: bool = False) -> list[str]:
    """Lines that describe each group of unexpected results. `again` omits examples already printed."""
    lines = []
    for group in groups:
        run, result = group.example.run, group.example.result
        lines += wrapped(f"{group.name}: {group.size} on {group.places}", hanging=4)
        if again and result.problem:
            continue
        if result.outcome == "fail" and (rule := run.rules.get(result.rule or "")):
            lines += wrapped(f"The rule: {rule.text}", "  ")
        calls = [call.text for call in result.calls_at_fault] or [result.call or ""]
        lines += wrapped(result.gist, "  ") if result.outcome == "fail" and result.gist else []
        lines += [f"  {one_line(text, WIDTH - 4)}" for text in calls if text]
        lines += wrapped(result.problem, "  ") if result.problem and result.problem != group.name else []
        lines += [f"  {label}: {text}" for label, text in commands(run, result, program).by_label().items()]
    size = defects.size_of(groups)
    return section(f"{title} ({size:,}), in {counted(len(groups), 'group')} by cause", lines)


def section(title: str, lines: Iterable[str]) -> list[str]:
    body = [f"  {line}" for line in lines]
    return ["", title, *body] if body else []


def wrapped(text: str, label: str = "", hanging: int = 2) -> list[str]:
    """Wrap `text` to the summary's width. Later lines are indented by `label`, or else by `hanging`."""
    return wrap(text, WIDTH - 2, label, " " * (len(label) or hanging)) or [label.rstrip()]


def shown_statuses(counts: Iterable[Counter[str]]) -> list[str]:
    """The headings of a table of counts. "not run" is left out unless some test did not run."""
    has_not_run = any(each[NOT_RUN] for each in counts)
    return [status for status in STATUSES if status != NOT_RUN or has_not_run]


def _targets(run: Run, counts: dict[str, Counter[str]]) -> list[str]:
    about = {target.name: (target.driver_kind, target.device.name) for target in run.targets}
    statuses = shown_statuses(counts.values())
    rows = [["target", "driver", "device", *statuses]]
    for name, own in counts.items():
        driver, device = about.get(name, ("", "(not per adapter)"))
        rows.append([one_line(name, 40), driver, device, *(f"{own[each]:,}" for each in statuses)])
    # A device's name is cut to the room that the other columns leave.
    room = WIDTH - len(aligned([row[:2] + row[3:] for row in rows], 2, has_notes=False)[0]) - 2
    for row in rows:
        row[2] = one_line(row[2].replace("(R)", "").replace("(TM)", ""), max(10, room))
    versions = dict.fromkeys(one_line(t.device.driver) for t in run.targets if t.virtual and t.devices)
    notes = [f"virtual: the real driver {each} on a virtual GPU, not on hardware" for each in versions]
    return aligned(rows, 3, has_notes=False) + notes


def _without_variant(name: str) -> str:
    return one_line(name.partition("+")[0], 40)


def _kernel_queries(results: Results, rows: dict[str, list[Result]]) -> list[str]:
    """The table of how each target answers SPILL_MEM_SIZE and NUM_REGS. Variants show only if they differ."""
    found: dict[str, list[str]] = {}
    for name, tests in rows.items():
        findings = list(kernel_findings(tests, results.queries_asked.get(name, {}), results.run).values())
        words = list(map(str, findings))
        if set(findings) != {NOT_TESTED} and words != found.get(_without_variant(name)):
            found[one_line(name, 40)] = words
    table = [["urKernelGetInfo", *QUERIES], *([name, *words] for name, words in found.items())]
    return ["", *aligned(table, len(table[0]))] if found else []


def _known_defects(cases: list[Occurrence], owners: list[str], every_defect: bool) -> list[str]:
    known = defects.known_defects(cases)
    if every_defect or len(known) <= _FEW:
        return section(f"Known defects ({len(known):,})", _listed(known, rated=True))
    ratings = [each for each in RATINGS if each != UNRATED or any(d.severity == each for d in known)]
    table = [["known defects", *(RATING_NAMES[each] for each in ratings)]]
    for name in dict.fromkeys(map(_without_variant, owners)):
        if counts := defects.count_by_severity(c for c in cases if _without_variant(c.where) == name):
            table.append([name, *(str(counts[each]) for each in ratings)])
    return ["", *aligned(table, has_notes=False)]


def _listed(groups: list[Defect], *, rated: bool) -> Iterator[str]:
    width = max((len(RATING_NAMES[group.severity]) for group in groups), default=0) + 2
    for group in groups:
        text = f"{group.name.removeprefix('advisory ')}: {group.places} ({group.size})"
        yield from wrapped(text, RATING_NAMES[group.severity].ljust(width) * rated)


def _unrecorded(run: Run) -> list[str]:
    names = [name for name in run.usable if name not in run.lacks]
    text = (
        f"{', '.join(names)}: xfails/observed has no record of this device and release, so skips, advisories"
        " and the exact values of known failures were not checked. `xfail update` records them."
    )
    return wrapped(text) if names and not run.upgraded_from else []


def _partly_passing(cases: list[Occurrence]) -> Iterator[str]:
    """A line for each known defect of which only some cases pass. A real fix would make all of them pass."""
    failing = Counter((case.where, case.result.known) for case in cases if case.result.outcome in FAILURES)
    passing = Counter((case.where, case.result.defect) for case in cases if case.result.outcome == "pass")
    for (where, defect), count in passing.items():
        if defect and (others := failing[where, defect]):
            share = f"{count} of its {count + others} cases"
            yield from wrapped(f"{defect} on {where}: {share} pass, and the rest still fail")


def _not_run(run: Run) -> Iterator[str]:
    by_reason: dict[str, list[str]] = defaultdict(list)
    for target in (target for target in run.targets if target.reason):
        by_reason[target.reason].append(target.name)
    for reason, names in by_reason.items():
        yield from wrapped(f"{', '.join(names)}: {reason}")


def _verdict(run: Run, counts: Counter[str], cases: list[Occurrence]) -> str:
    tests = f"{counted(counts.total() - counts[NOT_RUN], 'test')} in {run.duration:.1f} s"
    wrong = [counted(counts["unexpected"], "unexpected result")] if counts["unexpected"] else []
    wrong += [counted(len(run.problems), "problem") + " with the run"] if run.problems else []
    if not run.complete:
        left = f"{counts[NOT_RUN]:,} did not run" if counts[NOT_RUN] else "not every test ran"
        return f"INCOMPLETE: {', '.join([*wrong, tests])}; {left}"
    if wrong:
        return f"FAILED: {', '.join(wrong)}; {tests}"
    if not counts:
        return "FAILED: no test ran"
    known = {case.result.known for case in cases if case.result.status == "known"}
    of = f" from {counted(len(known), 'defect')}" if known else ""
    return f"AS EXPECTED: {tests}, with {counted(counts['known'], 'known failure')}{of}"
