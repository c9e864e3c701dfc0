"""Keep manifests of known defects up to date, and write the page of findings from them."""

import argparse
from pathlib import Path

from ur_conformance.base import shipped
from ur_conformance.base.files import write_atomically
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError
from ur_conformance.manifests.differences import compare
from ur_conformance.manifests.entries import UNFINISHED
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.manifests.upkeep import plan_update
from ur_conformance.reports.findings import findings_markdown, gather_findings
from ur_conformance.results.merge import join_shards, read_all
from ur_conformance.text import one_line, printable

_HERE = Path("xfails")


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    update = actions.add_parser("update", help="bring a folder of manifests into line with saved results")
    update.add_argument("results", nargs="+", type=Path, metavar="RESULTS", help="files, or folders of them")
    update.add_argument(
        "--extra-xfails",
        action="append",
        default=[],
        type=Path,
        metavar="DIR",
        help="a folder layered over --xfails; only the last folder is written, and made if need be",
    )
    update.add_argument(
        "--reason", metavar="TEXT", help=f"the reason of new entries, in place of {UNFINISHED}"
    )
    update.add_argument(
        "--any-device",
        action="store_true",
        help="take the results to hold on every device of their adapter, not only where they came from",
    )
    update.add_argument(
        "--everywhere",
        action="store_true",
        help="as --any-device, and drop a case that fails in none of the results for all releases",
    )
    update.add_argument("--dry-run", action="store_true", help="say what would change, and write nothing")
    page = actions.add_parser("findings", help="write the page that lists every known defect")
    page.add_argument("--adapters", type=Path, default=Path("adapters.yaml"), metavar="FILE")
    page.add_argument(
        "--output", type=Path, default=Path("docs/findings.md"), metavar="FILE", help="default: %(default)s"
    )
    page.add_argument("--check", action="store_true", help="write nothing; exit 1 if the page is out of date")
    page.add_argument("--xfails", type=Path, default=_HERE, metavar="DIR", help="default: xfails")
    update.add_argument(
        "--xfails", type=Path, metavar="DIR", help="default: xfails if it is there, or else the shipped ones"
    )
    both = actions.add_parser("compare", help="explain each difference between -sim and -virtual, or exit 1")
    both.add_argument("results", nargs="+", type=Path, metavar="RESULTS", help="files, or folders of them")
    both.add_argument(
        "--xfails", type=Path, default=shipped.XFAILS, metavar="DIR", help="default: the shipped ones"
    )


def run(args: argparse.Namespace) -> int:
    return {"update": _update, "findings": _findings, "compare": _compare}[args.action](args)


def _compare(args: argparse.Namespace) -> int:
    config = load_config(shipped.ADAPTERS)
    manifests = load_manifests(args.xfails, adapters=config.adapters)
    comparison = compare(join_shards(read_all(args.results).values()), manifests)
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
    plan = plan_update(
        read_all(args.results),
        folders,
        load_config(shipped.ADAPTERS),
        any_device=args.any_device,
        everywhere=args.everywhere,
        reason=args.reason and printable(args.reason),
    )
    if not args.dry_run:
        # Also with nothing to write: the next run will name it.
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
        print("A run rejects them as they are.")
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
    page = findings_markdown(gather_findings(manifests, config)).encode()
    if not args.check:
        write_atomically(args.output, page)
        return 0
    try:
        if args.output.read_bytes().replace(b"\r\n", b"\n") == page:
            return 0
    except FileNotFoundError:
        pass
    except OSError as error:
        raise InputError(f"{args.output}: cannot read it: {error.strerror}") from None
    print(f"{args.output} is out of date: run `ur-conformance xfail findings`")
    return 1
