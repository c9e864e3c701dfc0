"""Merge results files (targets, releases, shards) into a summary, Markdown or a page."""

import argparse
from pathlib import Path

from ur_conformance.base.files import write_atomically
from ur_conformance.errors import InputError
from ur_conformance.reports.commands import as_typed_here
from ur_conformance.reports.costs import CostReport
from ur_conformance.reports.markdown import markdown
from ur_conformance.reports.page import page
from ur_conformance.reports.report import Report
from ur_conformance.results.merge import read_records


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", nargs="+", type=Path, metavar="RESULTS", help="files, or folders of them")
    parser.add_argument(
        "--baseline",
        action="append",
        type=Path,
        metavar="RESULTS",
        help="earlier results to compare with (may be repeated); exit 1 on a regression",
    )
    parser.add_argument("--defects", action="store_true", help="name every known defect and advisory")
    parser.add_argument("--html", type=Path, metavar="FILE", help="write one self-contained page")
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="write Markdown for a job summary")


def run(args: argparse.Namespace) -> int:
    files, benches = read_records(args.results)
    baseline, earlier_benches = read_records(args.baseline or [])
    inputs = {path.resolve() for path in (*files, *benches, *baseline, *earlier_benches)}
    outputs = [(path, render) for path, render in ((args.html, page), (args.markdown, markdown)) if path]
    for path, _ in outputs:
        if path.resolve() in inputs:
            raise InputError(f"{path}: the report would overwrite these results")
    costs = CostReport(list(benches.values()), list(earlier_benches.values()))
    names = [str(path) for path in args.baseline or []]
    report = Report(
        files.values(), baseline.values() if baseline else None, costs=costs, baseline_names=names
    )
    for path, render in outputs:
        write_atomically(path, render(report).encode())
    print("\n".join(report.terminal(as_typed_here(), every_defect=args.defects)))
    return report.exit_status
