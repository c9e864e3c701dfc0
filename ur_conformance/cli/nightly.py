"""Run the nightly matrix of releases and targets, or one step of it."""

import argparse
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ur_conformance.base.interruption import termination_as_interruption
from ur_conformance.errors import InputError
from ur_conformance.nightly import matrix
from ur_conformance.nightly.installs import PLATFORM_TARGET, PLATFORMS
from ur_conformance.nightly.publish import (
    PREVIOUS,
    RESULTS,
    SITE,
    Baselines,
    publish,
    require_replaceable_site,
)
from ur_conformance.reports.github import commands_stopped

_STEPS = {
    "all": "run every cell (one target on one release), then publish (the default)",
    "matrix": "print the cells as JSON",
    "install": "install each --release and print its prefix",
    "cell": "run one cell",
    "publish": "compare the cells' results with last night's and write the pages",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("step", nargs="?", default="all", choices=_STEPS, help="; ".join(map(": ".join, _STEPS.items())))
    add_list = partial(parser.add_argument, action="append", default=[])
    text = "a release, 'newest', 'archive' or a prefix (default: every release, and $UR_ARCHIVE if it is set)"
    add_list("--release", help=text)
    add_list("--target", help="a target to run (default: all of the install that need no GPU)")
    text = "also test opencl on this OpenCL driver from conda-forge; `cell` tests only on this driver"
    add_list("--platform", choices=PLATFORMS, help=text)
    text = "the folder in which releases are installed (default: $UR_PREFIXES, or build/prefixes)"
    prefixes = os.environ.get("UR_PREFIXES") or matrix.PREFIXES
    add("--prefixes", type=Path, default=prefixes, metavar="DIR", help=text)
    add("--out", type=Path, default="build/nightly", metavar="DIR", help="output folder (%(default)s)")
    add("--profile", choices=("default", "thorough"), default="thorough", help="passed to each cell's `run`")
    add("--matrix", metavar="JSON", help="for publish: the cells that must have results, as `matrix` prints")
    add("--night", metavar="ID", help="names this night, so that a second publish uses the same baseline")
    add("--expect-baseline", action="store_true", help="fail if last night's results are missing")
    add("--new-baseline", action="store_true", help="where last night's results are lost, go on without them")
    add("-k", metavar="EXPRESSION", help="run only the matching tests, as in pytest")
    add("-n", metavar="WORKERS", help="the number of pytest-xdist workers for each cell")


def run(args: argparse.Namespace) -> int:
    # So that the running cell saves its results.
    with termination_as_interruption():
        return _run_step(args)


def _run_step(args: argparse.Namespace) -> int:
    if args.step in ("all", "publish"):
        require_replaceable_site(args.out)
    if args.step == "publish":
        return _publish(args, None if args.matrix is None else matrix.decode(args.matrix))
    if args.step == "cell":
        if len(args.release) != 1 or len(args.target) != 1:
            raise InputError("`nightly cell` needs exactly one --release and one --target")
        if len(args.platform) > (args.target == [PLATFORM_TARGET]):
            raise InputError(f"`nightly cell` takes one --platform at most, with --target {PLATFORM_TARGET}")
        cell = matrix.Cell(matrix.resolved(args.release[0]), args.target[0], platform="".join(args.platform))
        return _run_cell(args, cell)
    if args.step == "install":
        if not args.release:
            raise InputError("name the release to install with --release")
        for release in args.release:
            print(matrix.prefix_of(release, args.prefixes))
        return 0
    cells = matrix.plan(args.release, args.target, os.environ, args.platform, args.prefixes)
    if args.step == "matrix":
        print(matrix.encode(cells))
        return 0
    for number, cell in enumerate(cells, 1):
        print(f"== {cell.name} ({number} of {len(cells)})", flush=True)
        try:
            _run_cell(args, cell)
        except InputError as error:
            print(f"ur-conformance: {error}", file=sys.stderr)
    return _publish(args, cells)


def _run_cell(args: argparse.Namespace, cell: matrix.Cell) -> int:
    options = {"--profile": args.profile, "-k": args.k, "-n": args.n}
    arguments = [word for option, value in options.items() if value for word in (option, value)]
    return matrix.run_cell(cell, args.prefixes, args.out / RESULTS, arguments)


def _publish(args: argparse.Namespace, cells: Sequence[matrix.Cell] | None) -> int:
    baselines = Baselines(args.out / PREVIOUS, args.night, afresh=args.new_baseline)
    is_first = not (args.expect_baseline or (args.out / SITE / "index.html").exists())
    report = publish(args.out, cells, baselines, is_first=is_first)
    with commands_stopped():
        print("\n".join([*report.terminal(), f"The page is {args.out / SITE / 'index.html'}"]))
    return report.exit_status
