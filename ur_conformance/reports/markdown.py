"""The report as Markdown, and helpers that keep text from users and drivers from being read as markup."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ur_conformance.reports.commands import commands
from ur_conformance.reports.defects import RATING_NAMES, RATINGS, Defect, known_defects, with_causes
from ur_conformance.reports.kernel_queries import QUERIES
from ur_conformance.reports.report import CHANGE_TITLES, Report
from ur_conformance.reports.summary import shown_statuses
from ur_conformance.reports.support import support_lines
from ur_conformance.reports.unjudged import not_judged
from ur_conformance.text import one_line, printable

# GitHub refuses a job summary of more than 1 MiB.
_SHOWN_ROWS = 50
_CELL_WIDTH = 300
# An underscore inside a word needs no escape. `://`, `www.` and `@` would make links and mentions.
_SPECIAL = re.compile(r"[\\`*\[\]<>&|~$@]|(?<![^\W_])_|_(?![^\W_])|^[#+=-]|:(?=//)|(?<=www)\.")


def escaped(text: str, width: int | None = None) -> str:
    return _SPECIAL.sub(r"\\\g<0>", one_line(text, width))


def code(text: str) -> str:
    line = one_line(text, _CELL_WIDTH)
    return f"`{line}`" if line and not re.search(r"[`|]", line) else escaped(line)


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    return [f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)]


def block(lines: Iterable[str], language: str = "text") -> str:
    text = printable("\n".join(lines))
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def markdown(report: Report) -> str:
    lines = ["# Unified Runtime conformance", "", f"**{escaped(report.verdict)}**"]
    lines += [line for note in report.notes for line in ("", escaped(note))]
    lines += _section("Problems with the run", ["problem"], [[_cell(text)] for text in report.problems])
    explained: set[int] = set()
    for results in report.runs:
        claims, ids = support_lines(results)
        explained |= ids
        lines += ["", "## Claims that are out of date", "", block(claims)] * bool(claims)
    for title, defects in report.red_sections.items():
        if others := [
            each for each in defects if any(id(case.result) not in explained for case in each.cases)
        ]:
            lines += _red_defects(title, others)
    lines += _section(
        "Not judged", ["why"], [[escaped(text)] for run in report.runs for text in not_judged(run)]
    )
    for kind, changes in report.other_changes.items():
        rows = [[_cell(change.where), code(change.subject), _cell(change.detail)] for change in changes]
        header = ["where", "query" if kind == "support" else "test", "change"]
        lines += _section(CHANGE_TITLES[kind], header, rows)
    if columns_asked := report.kernel_columns:
        rows = [[_cell(each.label), *map(str, each.kernel_findings.values())] for each in columns_asked]
        rows += [[_cell(name), _cell(why), ""] for name, why in report.without_kernel_column.items()]
        lines += ["", "## Spill and registers", "", *table(["target", *map(code, QUERIES)], rows)]
    if report.columns:
        statuses, rows = shown_statuses(column.counts for column in report.columns), []
        for column in report.columns:
            about = column.title, column.release, column.driver, column.device.name
            rows.append([*map(_cell, about), *(f"{column.counts[each]:,}" for each in statuses)])
        lines += ["", "## Targets", "", *table(["target", "release", "driver", "device", *statuses], rows)]
    lines += _known_defects(known_defects(report.cases))
    for title, (columns, *costs) in report.costs.items():
        lines += ["", f"## {escaped(title)}", "", *table(columns, [list(map(_cell, row)) for row in costs])]
    not_run = dict.fromkeys((t.name, t.reason) for each in report.runs for t in each.run.targets if t.reason)
    lines += _section("Not run", ["target", "why"], [[_cell(name), _cell(why)] for name, why in not_run])
    return "\n".join(lines) + "\n"


def _cell(text: str) -> str:
    return escaped(text, _CELL_WIDTH)


def _section(title: str, header: list[str], rows: list[list[str]]) -> list[str]:
    if not rows:
        return []
    more = ["", f"The HTML report lists all {len(rows):,}."] if len(rows) > _SHOWN_ROWS else []
    return ["", f"## {title} ({len(rows):,})", "", *table(header, rows[:_SHOWN_ROWS]), *more]


def _red_defects(title: str, defects: list[Defect]) -> Iterator[str]:
    """A table with a row for every cause of unexpected results, then the commands that repeat them."""
    yield from ("", f"## {with_causes(title, defects)}", "")
    rows = []
    for number, defect in enumerate(defects, 1):
        result = defect.example.result
        example = f"{code(result.id)}: {escaped(result.gist)} ({escaped(result.problem or result.outcome)})"
        rows.append([str(number), escaped(defect.name), defect.size, _cell(defect.places), example])
    yield from table(["", "cause", "size", "where", "for example"], rows)
    for number, defect in enumerate(defects[:_SHOWN_ROWS], 1):
        both = commands(defect.example.run, defect.example.result).by_label().values()
        yield from ("", f"To see cause {number} again:", "", block(both, "sh"))


def _known_defects(defects: list[Defect]) -> Iterator[str]:
    yield from ("", f"## Known defects ({len(defects):,})") * bool(defects)
    for rating in RATINGS:
        if alike := [defect for defect in defects if defect.severity == rating]:
            rows = ([code(each.name), each.size, _cell(each.places)] for each in alike)
            yield from ("", f"<details><summary>{RATING_NAMES[rating]} ({len(alike):,})</summary>", "")
            yield from (*table(["defect", "size", "where"], rows), "", "</details>")
