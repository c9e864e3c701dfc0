"""Show what a change altered, by testing two builds. Other arguments go to pytest: -k, -x, paths."""

import argparse
import os
import secrets
import signal
import time
from contextlib import ExitStack, closing
from pathlib import Path

from ur_bindings import find_install, load_bindings
from ur_bindings.changes import api_changes
from ur_conformance.base import shipped
from ur_conformance.base.outputs import MARKUP, RESULTS_FILE
from ur_conformance.cli.run import pytest_arguments
from ur_conformance.compare.build import Build
from ur_conformance.compare.comparison import Comparison
from ur_conformance.compare.findings import Finding
from ur_conformance.compare.report import Report, details
from ur_conformance.compare.selection import affected_adapters, candidate_targets, changed_files
from ur_conformance.compare.side_by_side import SideBySide
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError
from ur_conformance.reports import github
from ur_conformance.reports.commands import as_typed_here
from ur_conformance.reports.page import page
from ur_conformance.reports.report import Report as ResultsReport
from ur_conformance.results.file import write_results
from ur_conformance.results.records import target_of
from ur_conformance.runner.options import add_options, as_arguments
from ur_conformance.runner.paths import require_writable
from ur_conformance.runner.plan import require_variants
from ur_conformance.targets.sanitizers import load_sanitizers
from ur_conformance.text import one_line

# The options of `run` that both builds are given.
_SHARED = ("adapters", "device", "timeout", "xfails", "extra-xfails", "profile", "seed")
# Each build's pytest only collects, so these plugins' options are refused rather than ignored.
_UNUSED_PLUGINS = ("-pno:xdist", "-pno:junitxml")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("base", metavar="BASE", help="the prefix of the build without the change")
    parser.add_argument("head", metavar="HEAD", help="the prefix of the build with the change")
    text = "a target to test with its variants; may be repeated (default: those of the changed adapters)"
    add_options(parser, "target", help=text)
    add_options(parser, "variant", help="test only this variant, or `default` for none; may be repeated")
    text = "run every test on both builds and on every variant, however many get worse"
    parser.add_argument("--everything", action="store_true", help=text)
    text = "report losses, such as an ignored hint or a new advisory, but do not fail for them"
    parser.add_argument("--allow-losses", action="store_true", help=text)
    parser.add_argument("--results", type=Path, metavar="FILE", help="write HEAD's results here, as JSON")
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="write the findings as Markdown")
    text = "write a self-contained page, with the two builds' calls side by side"
    parser.add_argument("--html", type=Path, metavar="FILE", help=text)
    for side in ("base", "head"):
        parser.add_argument(
            f"--{side}-header",
            metavar="FILE",
            help=f"{side.upper()}'s ur_api.h, if it lies outside the prefix",
        )
    add_options(parser, "timeout", default=30.0, help="the limit for each test (default: 30)")
    add_options(
        parser, "jobs", help="how many tests to run at once (default: two for each core, since many wait)"
    )
    add_options(parser, *(name for name in _SHARED if name != "timeout"))
    parser.set_defaults(passed_on=[])


def run(args: argparse.Namespace) -> int:
    began, program = time.monotonic(), as_typed_here()
    settings = load_config(shipped.ADAPTERS, *map(Path, args.adapters or ()))
    installs = find_install(args.base, args.base_header), find_install(args.head, args.head_header)
    require_writable({"the results": args.results, "the Markdown": args.markdown, "the page": args.html})
    RESULTS_FILE.require_replaceable(args.results)
    MARKUP.require_replaceable(args.markdown)
    MARKUP.require_replaceable(args.html)
    load_sanitizers(*installs)
    # A cancelled job gets the status of an interruption.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    in_ids = (target_of(argument, settings.with_variants) for argument in args.passed_on)
    named = settings.target_names(args.target or filter(None, in_ids))
    require_variants(settings, named, args.variant or [])
    adapters = list(settings.adapters)
    if not named:
        adapters = affected_adapters(changed_files(*installs), settings.adapters)
    if not adapters:
        return _publish_no_change(args)
    if args.profile == "thorough" and args.seed is None:
        args.seed = secrets.randbits(32)
    candidates = candidate_targets(settings, adapters, named, args.variant or [])
    if not candidates:
        raise InputError(f"no target of {', '.join(adapters)} has the variant {' or '.join(args.variant)}")
    changes = api_changes(*(load_bindings(install).spec for install in installs))

    def tell(finding: Finding) -> None:
        lines = [f"WORSE after {time.monotonic() - began:.0f} s: {one_line(finding.title)}"]
        print(*lines, *(f"  {line}" for line in details(finding, comparison, program)), sep="\n", flush=True)

    def show_progress(share: float) -> None:
        print(f"{share:4.0%} of the tests in {time.monotonic() - began:.0f} s", flush=True)

    with github.commands_stopped(), ExitStack() as stack:
        builds = [stack.enter_context(closing(_start(args, side, candidates))) for side in ("base", "head")]
        base, head = (build.outline() for build in builds)
        comparison = Comparison(
            base, head, changes, tell, everything=args.everything, allow_losses=args.allow_losses
        )
        _require_usable(comparison, named)
        variants = {name: settings.variants.get(name.partition("+")[2]) for name in candidates}
        is_whole = args.everything or args.variant
        affects = {
            name: each.affects
            for name, each in variants.items()
            if each and not is_whole and name not in named
        }
        comparison.run(affects, builds[0], builds[1], show_progress)
        unchanged = [name for name in settings.adapters if name not in adapters]
        report = Report(comparison, changes, unchanged, time.monotonic() - began, program)
        print(*report.text(), sep="\n")
        if args.markdown:
            MARKUP.write(args.markdown, report.markdown())
        if args.results or args.html:
            results = report.results(SideBySide(builds[0].workers[0], builds[1].workers[0]).calls_of)
            if args.results:
                write_results(args.results, results)
            if args.html:
                MARKUP.write(args.html, page(ResultsReport([results])))
        github.announce(report.annotations(), report.markdown())
    return report.status


def _start(args: argparse.Namespace, side: str, candidates: list[str]) -> Build:
    options = [("prefix", getattr(args, side)), ("no-rerun", None), *as_arguments(args, _SHARED)]
    options += [("header", header)] if (header := getattr(args, f"{side}_header")) else []
    arguments = [*pytest_arguments(options, args.passed_on), *_UNUSED_PLUGINS, "-q"]
    return Build(side.upper(), arguments, candidates, args.jobs or 2 * len(os.sched_getaffinity(0)))


def _require_usable(comparison: Comparison, named: list[str]) -> None:
    for old, new in zip(comparison.base.run.targets, comparison.head.run.targets, strict=True):
        if new.name in named and old.reason and new.reason:
            raise InputError(f"the target {new.name} runs on neither build: {new.reason}")


def _publish_no_change(args: argparse.Namespace) -> int:
    text = "NOTHING IS WORSE: the two builds have the same adapters, loader and header, so no test ran."
    print(
        text,
        "There are no results to write. To test the builds anyway, name a target with --target.",
        sep="\n",
    )
    if args.markdown:
        MARKUP.write(args.markdown, f"{text}\n")
    if args.html:
        MARKUP.write(args.html, f"<!doctype html>\n<title>What the change altered</title>\n<p>{text}</p>\n")
    github.announce([], text)
    return 0
