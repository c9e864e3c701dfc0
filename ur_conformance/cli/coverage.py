"""List the queries and functions that results have tested, or the adapters' lines that runs have reached."""

import argparse
import contextlib
from pathlib import Path

from ur_conformance.errors import InputError
from ur_conformance.reports.coverage import Coverage
from ur_conformance.reports.line_coverage import LineCoverage
from ur_conformance.results.file import read_all

# What each --min-* option for results counts.
_MINIMUMS = {
    "queries": "queries tested",
    "functions": "core functions called",
    "judged": "core functions whose effect is judged",
    "judged-exp": "experimental functions whose effect is judged",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", nargs="*", type=Path, metavar="RESULTS", help="JSON files or folders")
    for name, what in _MINIMUMS.items():
        text = f"exit 1 if there are fewer than N {what}"
        parser.add_argument(f"--min-{name}", dest=name, type=int, default=0, metavar="N", help=text)
    add = parser.add_argument_group("source lines of a build that was compiled with --coverage").add_argument
    add("--build", type=Path, metavar="DIR", help="the build folder; its counters may be under GCOV_PREFIX")
    add("--unreached", nargs="*", metavar="ADAPTER", help="list unreached lines (default: of all adapters)")
    add("--gcov", metavar="PROGRAM", help="the gcov of the build's GCC (default: gcov)")
    for name, what in (("lines", "all lines"), ("adapter-lines", "any one adapter's lines")):
        text = f"exit 1 if a smaller percentage of {what} is reached"
        add(f"--min-{name}", type=_percentage, default=0, metavar="PERCENT", help=text)


def run(args: argparse.Namespace) -> int:
    if not args.results and not args.build:
        raise InputError("name results files, or a build with --build")
    if not args.results and any(getattr(args, name) for name in _MINIMUMS):
        raise InputError("--min-queries, --min-functions, --min-judged and --min-judged-exp need results")
    needs_build = args.unreached is not None or args.gcov or args.min_lines or args.min_adapter_lines
    if needs_build and not args.build:
        raise InputError("--unreached, --gcov, --min-lines and --min-adapter-lines need --build")
    parts = [part(args) for part, given in ((_of_results, args.results), (_of_build, args.build)) if given]
    print("\n\n".join("\n".join(lines + failures) for lines, failures in parts))
    return 1 if any(failures for _, failures in parts) else 0


def _percentage(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= (percent := float(text.removesuffix("%"))) <= 100:
            return percent
    raise argparse.ArgumentTypeError(f"'{text}' is not a percentage from 0 to 100")


def _of_build(args: argparse.Namespace) -> tuple[list[str], list[str]]:
    coverage = LineCoverage(args.build, args.gcov or "gcov")
    limits = [(coverage.all, args.min_lines), *((each, args.min_adapter_lines) for each in coverage.adapters)]
    return coverage.lines(args.unreached), [
        f"FAILED: lines of {share.name}: {share.percent}, less than {least:g}%"
        for share, least in limits
        if share.is_below(least)
    ]


def _of_results(args: argparse.Namespace) -> tuple[list[str], list[str]]:
    files = read_all(args.results)
    for path, results in files.items():
        if not results.run.queries:
            raise InputError(f"{path}: the results do not list the header's queries")
    coverage = Coverage(files.values())
    judged = (coverage.functions.judged(experimental=each) for each in (False, True))
    counts = zip(_MINIMUMS, (coverage.tested_queries, len(coverage.called), *judged), strict=True)
    return coverage.lines(), [
        f"FAILED: {_MINIMUMS[name]}: {count}, fewer than {getattr(args, name)}"
        for name, count in counts
        if count < getattr(args, name)
    ]
