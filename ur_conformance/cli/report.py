"""Merge results files of any targets, releases and shards into a summary, Markdown or an HTML page."""

import argparse
from pathlib import Path

from ur_conformance.base.outputs import MARKUP
from ur_conformance.errors import InputError
from ur_conformance.reports.commands import as_typed_here
from ur_conformance.reports.costs import cost_tables
from ur_conformance.reports.github import commands_stopped
from ur_conformance.reports.markdown import markdown
from ur_conformance.reports.page import page
from ur_conformance.reports.report import Report
from ur_conformance.results.file import read_records


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", nargs="+", type=Path, metavar="RESULTS", help="JSON files or folders")
    text = "earlier results to compare with (may be repeated); exit 1 on a regression"
    parser.add_argument("--baseline", action="append", default=[], type=Path, metavar="RESULTS", help=text)
    parser.add_argument("--defects", action="store_true", help="name every known defect and advisory")
    parser.add_argument("--html", type=Path, metavar="FILE", help="write a self-contained HTML page")
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="write Markdown, as for a CI job")


def run(args: argparse.Namespace) -> int:
    files, benches = read_records(args.results)
    baseline, earlier_benches = read_records(args.baseline)
    outputs = [(path, render) for path, render in ((args.html, page), (args.markdown, markdown)) if path]
    if len(outputs) > len({path.resolve() for path, _ in outputs}):
        raise InputError(f"{args.html}: the page and the Markdown need a file each")
    for path, _ in outputs:
        MARKUP.require_replaceable(path)
    costs = cost_tables(list(benches.values()), list(earlier_benches.values()))
    names = [str(path) for path in args.baseline]
    report = Report(files.values(), baseline.values() or None, costs=costs, baseline_names=names)
    for path, render in outputs:
        MARKUP.write(path, render(report))
    with commands_stopped():
        print("\n".join(report.terminal(as_typed_here(), every_defect=args.defects)))
    return report.exit_status
