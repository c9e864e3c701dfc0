"""Turn a failing test into a standalone C program, with a bug report in Markdown."""

import argparse
from pathlib import Path

from ur_conformance.errors import InputError
from ur_conformance.repro.attempt import DoesNotFail, Settings, Written, failure_in, write
from ur_conformance.repro.c_values import NotReproducible
from ur_conformance.repro.every_defect import try_each
from ur_conformance.repro.recording import record
from ur_conformance.repro.running import Verdict
from ur_conformance.results.file import read_results
from ur_conformance.results.records import Result, Results, node_id
from ur_conformance.runner.options import add_options, repeating
from ur_conformance.targets.start import INHERITED
from ur_conformance.text import counted, one_line, printable

_OF_A_RUN = ("prefix", "header", "adapters", "device", "xfails", "extra-xfails", "profile", "seed")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "results", metavar="RESULTS", nargs="?", help="a results file; without one, the test runs first"
    )
    parser.add_argument(
        "test_id",
        metavar="TEST_ID",
        nargs="?",
        help="as in the results or as pytest prints it, or a defect's id",
    )
    parser.add_argument("--run", action="store_true", help="compile and run it; exit 1 if the defect shows")
    parser.add_argument("--all", action="store_true", help="do that for every known defect of the results")
    parser.add_argument("--target", metavar="NAME", help="default: the first on which the test fails")
    parser.add_argument("--output", metavar="DIR", type=Path, default=Path("repro"), help="default: repro")
    parser.add_argument("--force", action="store_true", help="replace repro.c and report.md if they exist")
    hangs = "after which a call is taken to hang (default: 15)"
    add_options(parser, "timeout", help=hangs, default=15.0)
    add_options(parser, *_OF_A_RUN)


def run(args: argparse.Namespace) -> int:
    options = [option for option in repeating(args) if not option.startswith("--timeout")]
    settings = Settings(options, args.adapters or [], args.force, args.timeout)
    if args.all and args.results and not args.test_id:
        return _try_all(read_results(Path(args.results)), args, settings)
    if args.all or not (args.test_id or "::" in (args.results or "")):
        raise InputError("name a results file and a test, a test alone, or a results file alone with --all")
    try:
        results, result = _named_failure(args) if args.test_id else _fresh_failure(args, settings)
        written = write(results, result, args.output, settings, to_run=args.run)
    except NotReproducible as error:
        raise InputError(f"{result.id} cannot be written as C: {error}") from None
    except DoesNotFail as error:
        if not args.run:
            raise
        print(Verdict("NOT REPRODUCED", one_line(str(error))))
        return 0
    _describe(written)
    if not args.run:
        print(
            f"It cannot check the defect itself: {printable(written.gap)}.\n" if written.gap else "", end=""
        )
        return 0
    verdict = written.run(args.timeout)
    print(f"\n{printable(verdict.output).rstrip()}\n\n{printable(str(verdict))}")
    return verdict.status


def _describe(written: Written) -> None:
    launch = written.launch
    print(f"Wrote {', '.join(printable(str(path)) for path in written.paths)}. In that folder:")
    print(*(f"  {printable(command)}" for command in launch.commands(hosted=launch.is_hosted)), sep="\n")
    if launch.is_hosted:
        what = "a simulated driver" if launch.start.simulated else "a virtual GPU"
        print(f"That runs it on {what}, where it was seen. report.md has the commands for hardware.")


def _try_all(results: Results, args: argparse.Namespace, settings: Settings) -> int:
    results.tests = [result for result in results.tests if args.target in (None, result.target)]
    verdicts = []
    for defect, verdict in try_each(results, args.output, settings):
        print(one_line(f"{defect}: {verdict}", 240), flush=True)
        verdicts.append(verdict.word == "REPRODUCED")
    if not verdicts:
        raise InputError(f"{args.results}: it has no known failure")
    tried = counted(len(verdicts), "known defect")
    print(
        f"\n{sum(verdicts):,} of {tried} reproduced ({sum(verdicts) / len(verdicts):.0%}), in {args.output}"
    )
    return 0


def _fresh_failure(args: argparse.Namespace, settings: Settings) -> tuple[Results, Result]:
    node = args.results
    if args.target and not node.partition("[")[2].startswith(args.target):
        node = node_id(node, args.target)
    results = record(node, [*settings.options, f"--timeout={settings.timeout}"], INHERITED)
    return results, failure_in(results)


def _named_failure(args: argparse.Namespace) -> tuple[Results, Result]:
    results = read_results(Path(args.results))
    named = [r for r in results.tests if args.test_id in (r.id, node_id(r.id, r.target), r.known)]
    named = [result for result in named if args.target in (None, result.target)]
    for result in sorted(named, key=lambda result: not result.has_calls):
        if result.is_defect or (result.known and result.outcome == "not-run"):
            return results, result
    on = f" on {args.target}" if args.target else ""
    cause = f"{args.test_id} did not fail{on}" if named else f"there is no test {args.test_id}{on}"
    raise InputError(f"{args.results}: {printable(cause)}")
