"""Time builds, queries and launches on each real target, through the adapter and through its driver."""

import argparse
from pathlib import Path

from ur_conformance.base.outputs import RESULTS_FILE
from ur_conformance.bench.run import run_bench
from ur_conformance.cli.kernel_info import add_device_options, selection
from ur_conformance.reports.costs import table
from ur_conformance.results.file import write_results

_LEGEND = """\
Medians of one call. The spread is from the first quartile to the third. "Python" is the cost of making the
call from Python, which is already taken out. Cold is a kernel's first query, warm a repeat."""


def _samples(text: str) -> int:
    if not text.isdecimal() or not 3 <= int(text) <= 10000:
        raise argparse.ArgumentTypeError(f"expected a number from 3 to 10000, not {text!r}")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    add_device_options(parser)
    parser.add_argument("--results", type=Path, metavar="FILE", help="write the figures here, for `report`")
    text = "samples of each operation, and a fifth as many of a build (default: 40)"
    parser.add_argument("--samples", type=_samples, default=40, metavar="N", help=text)


def run(args: argparse.Namespace) -> int:
    RESULTS_FILE.require_replaceable(args.results)
    chosen = selection(args)
    bench = run_bench(chosen, args.samples, lambda done: print(*table(done), "", sep="\n", flush=True))
    for target in bench.bench:
        if not target.device and not target.error:
            print(f"{target.name}: {target.notes[0]}")
    print(_LEGEND)
    if args.results:
        write_results(args.results, bench)
    return 2 if any(target.error for target in bench.bench) else 0
