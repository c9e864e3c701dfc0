"""Turn a failing test into a standalone C program, with a bug report in Markdown."""

import argparse
import shlex
from pathlib import Path
from statistics import median_high

from ur_conformance.errors import InputError
from ur_conformance.repro.attempt import DoesNotFail, Settings, best_first, record_failure, try_each, write
from ur_conformance.repro.c_values import NotReproducible
from ur_conformance.repro.program import EXIT_STATUS, Verdict
from ur_conformance.results.file import read_results
from ur_conformance.results.records import Result, Results, node_id
from ur_conformance.runner.options import add_options, repeating
from ur_conformance.targets.start import INHERITED
from ur_conformance.text import counted, one_line, printable

_RUN_OPTIONS = ("prefix", "header", "adapters", "device", "xfails", "extra-xfails", "profile", "seed")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("results", metavar="RESULTS", nargs="?", help="a results file; without it, the test is run first")
    add("test_id", metavar="TEST_ID", nargs="?", help="the id of a failing test, or of a known defect")
    add("--run", action="store_true", help="also run the program and cut it down; exit 1 if the defect shows")
    add("--all", action="store_true", help="write and run a program for every known defect in RESULTS")
    add("--target", metavar="NAME", help="the target to use (default: the first on which the test fails)")
    add("--output", metavar="DIR", type=Path, default=Path("repro"), help="output folder (default: repro)")
    add("--force", action="store_true", help="replace the program, its data and the report, even if edited")
    add_options(parser, "timeout", help="the time after which a call has hung (default: 15)", default=15.0)
    add_options(parser, *_RUN_OPTIONS)


def run(args: argparse.Namespace) -> int:
    options = [option for option in repeating(args) if not option.startswith("--timeout")]
    settings = Settings(options, args.adapters or [], args.force, args.timeout)
    if args.all and args.results and not args.test_id:
        return _try_all(read_results(Path(args.results)), args, settings)
    if args.all or not (args.test_id or "::" in (args.results or "")):
        raise InputError("the arguments must be RESULTS TEST_ID, or TEST_ID, or RESULTS --all")
    try:
        if args.test_id:
            results, result = _named_failure(args)
        else:
            needs_target = args.target and not args.results.partition("[")[2].startswith(args.target)
            node = node_id(args.results, args.target) if needs_target else args.results
            results, result = record_failure(node, [*options, f"--timeout={args.timeout}"], INHERITED)
        written = write(results, result, args.output, settings, to_run=args.run)
    except NotReproducible as error:
        raise InputError(f"{result.id} cannot be written as C: {error}") from None
    except DoesNotFail as error:
        if not args.run:
            raise
        print(Verdict("NOT REPRODUCED", one_line(str(error))))
        return 0
    runner, verdict = written.runner, written.verdict
    print(f"Wrote {printable(', '.join(map(str, written.files)))}. To compile and run it, in that folder:")
    for command in runner.commands(hosted=runner.is_hosted):
        print(f"  {printable(shlex.join(command))}")
    if runner.is_hosted:
        what = "a simulated driver" if runner.start.simulated else "a virtual GPU"
        print(f"These commands use {what}, as the test did. report.md has the commands for real hardware.")
    if verdict:
        if output := verdict.output.rstrip().removesuffix(str(verdict)).rstrip():
            print(f"\n{printable(output)}")
        print(f"\n{printable(str(verdict))}")
        return EXIT_STATUS[verdict.word]
    if written.source.why_unchecked:
        print(f"The program cannot check for the defect itself: {printable(written.source.why_unchecked)}.")
    else:
        print("With --run, the calls that the defect does not need are cut from the program.")
    return 0


def _try_all(results: Results, args: argparse.Namespace, settings: Settings) -> int:
    results.tests = [result for result in results.tests if args.target in (None, result.target)]
    tried, lengths = 0, []
    for defect, verdict, lines in try_each(results, args.output, settings):
        print(one_line(f"{defect}: {verdict}", 240), flush=True)
        tried += 1
        lengths += [lines] * (verdict.word == "REPRODUCED")
    if not tried:
        raise InputError(f"{args.results}: these results have no known failure to reproduce")
    share = f"{len(lengths):,} of {counted(tried, 'known defect')} reproduced ({len(lengths) / tried:.0%})"
    print(f"\n{share}, in {args.output}")
    if lengths:
        print(
            f"Their programs have a median of {median_high(lengths):,} lines, and at most {max(lengths):,}."
        )
    return 0


def _named_failure(args: argparse.Namespace) -> tuple[Results, Result]:
    results = read_results(Path(args.results))
    named = [r for r in results.tests if args.test_id in (r.id, node_id(r.id, r.target), r.known)]
    named = [result for result in named if args.target in (None, result.target)]
    if failed := [each for each in named if each.is_defect or (each.known and each.outcome == "not-run")]:
        is_defect_id = failed[0].known == args.test_id
        return results, best_first(failed)[0] if is_defect_id else max(
            failed, key=lambda each: each.has_calls
        )
    on = f" on {args.target}" if args.target else ""
    cause = f"{args.test_id} did not fail{on}" if named else f"there is no test {args.test_id}{on}"
    raise InputError(f"{args.results}: {printable(cause)}")
