"""Update the manifests of known defects, list the defects, or compare simulated and virtual targets."""

import argparse
from pathlib import Path

from ur_conformance.base import shipped
from ur_conformance.base.files import read_limited, write_atomically
from ur_conformance.base.outputs import MARKUP
from ur_conformance.cli.claims import as_if_recorded, plan_claims
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError
from ur_conformance.manifests.entries import UNFINISHED
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.manifests.update import plan_update
from ur_conformance.reports.comparison import compare_drivers
from ur_conformance.reports.findings import findings_markdown, gather_findings
from ur_conformance.results.file import read_all
from ur_conformance.text import one_line, printable

_HERE = Path("xfails")
_MAX_PAGE_MIB = 64


def configure(parser: argparse.ArgumentParser) -> None:
    action = parser.add_subparsers(dest="action", required=True).add_parser

    add = action("update", help="change the manifests so that they agree with saved results").add_argument
    add("results", nargs="+", type=Path, metavar="RESULTS", help="JSON files or folders")
    add("--xfails", type=Path, metavar="DIR", help="the manifests (default: ./xfails, or the shipped ones)")
    text = "a folder that overrides --xfails (may be repeated); only the last one is written, or created"
    add("--extra-xfails", action="append", default=[], type=Path, metavar="DIR", help=text)
    text = "the adapters file to record changed claims in, or to create (default: see docs/adapters.md)"
    add("--adapters", type=Path, metavar="FILE", help=text)
    add("--reason", metavar="TEXT", help=f"the reason to give new entries, in place of {UNFINISHED}")
    add("--any-device", action="store_true", help="apply the results to every device of their adapter")
    text = "like --any-device, but a test that fails in none of the results is removed for all releases"
    add("--everywhere", action="store_true", help=text)
    add("--dry-run", action="store_true", help="say what would change, and write nothing")

    add = action("findings", help="write a Markdown page that lists every known defect").add_argument
    add("--xfails", type=Path, default=_HERE, metavar="DIR", help="the manifests (default: xfails)")
    add("--adapters", type=Path, default=Path("adapters.yaml"), metavar="FILE", help="default: %(default)s")
    add("--output", type=Path, default=Path("docs/findings.md"), metavar="FILE", help="default: %(default)s")
    add("--check", action="store_true", help="write nothing; exit 1 if the page is out of date")

    add = action("compare", help="exit 1 if -sim and -virtual differ for no listed reason").add_argument
    add("results", nargs="+", type=Path, metavar="RESULTS", help="JSON files or folders")
    add("--xfails", type=Path, default=shipped.XFAILS, metavar="DIR", help="default: the shipped manifests")


def run(args: argparse.Namespace) -> int:
    return {"update": _update, "findings": _findings, "compare": _compare}[args.action](args)


def _compare(args: argparse.Namespace) -> int:
    config = load_config(shipped.ADAPTERS)
    manifests = load_manifests(args.xfails, adapters=config.adapters)
    comparison = compare_drivers(read_all(args.results).values(), manifests)
    if comparison.unpaired:
        raise InputError(f"there are no results of the simulated {comparison.unpaired[0]} to compare with")
    if not comparison.compared:
        raise InputError("no test has results on both a simulated and a virtual target")
    for explanation, count in sorted(comparison.explained.items()):
        print(printable(f"{count:6,}  {one_line(explanation)}"))
    for difference in comparison.unexplained:
        print(printable(f"UNEXPLAINED  {difference}"))
    counts = f"{comparison.explained.total():,} differences explained, {len(comparison.unexplained):,} not"
    print(f"{comparison.compared:,} results compared: {counts}")
    return 1 if comparison.unexplained else 0


def _update(args: argparse.Namespace) -> int:
    if args.reason is not None and (not args.reason.strip() or args.reason.lstrip().startswith(UNFINISHED)):
        raise InputError(f"--reason may not be empty or start with {UNFINISHED}: a run would reject it")
    folders = [args.xfails or _lowest_folder(args.extra_xfails), *args.extra_xfails]
    files = read_all(args.results)
    # With no file to record it in, a claim that is out of date is listed like any other failure.
    adapters = args.adapters or (shipped.ADAPTERS if folders[-1].resolve() == shipped.XFAILS else None)
    plan = plan_update(
        {path: as_if_recorded(results) if adapters else results for path, results in files.items()},
        folders,
        load_config(shipped.ADAPTERS),
        any_device=args.any_device,
        everywhere=args.everywhere,
        reason=args.reason and printable(args.reason),
    )
    contents, notes = plan_claims(list(files.values()), adapters)
    plan.contents |= contents
    plan.notes += notes
    if contents and args.adapters and not args.adapters.exists():
        options = [f"--adapters={args.adapters}", *(f"--extra-xfails={each}" for each in args.extra_xfails)]
        plan.notes.append(f"Later runs need {' '.join(options)}")
    if not args.dry_run:
        # The folder is made even if it stays empty, since the user's next run will name it.
        try:
            folders[-1].mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{folders[-1]}: cannot make the folder: {error.strerror}") from None
    for note in plan.notes:
        print(printable(note))
    for path, content in plan.contents.items():
        if not args.dry_run:
            write_atomically(path, content)
        print(printable(f"{'Would write' if args.dry_run else 'Wrote'} {path}"))
    if not plan.contents:
        print("Nothing to change.")
    if plan.unfinished:
        print(f"Fill in each reason that starts with {UNFINISHED} ({plan.unfinished}), or give --reason.")
        print(f"Tests cannot run while a manifest has a reason that starts with {UNFINISHED}.")
    return 0


def _lowest_folder(layers: list[Path]) -> Path:
    if _HERE.is_dir() and _HERE.resolve() not in map(Path.resolve, layers):
        return _HERE
    if not layers:
        raise InputError(f"there is no folder {_HERE} here; name one of your own with --extra-xfails DIR")
    return shipped.XFAILS


def _findings(args: argparse.Namespace) -> int:
    config = load_config(args.adapters)
    manifests = load_manifests(args.xfails, adapters=config.adapters)
    page = findings_markdown(gather_findings(manifests, config))
    if not args.check:
        MARKUP.write(args.output, page)
        return 0
    written = read_limited(args.output, _MAX_PAGE_MIB) if args.output.exists() else b""
    if written.replace(b"\r\n", b"\n") in (page.encode(), MARKUP.sealed(page.encode())):
        return 0
    print(f"{args.output} is out of date: run `ur-conformance xfail findings`")
    return 1
