"""Get Intel's Level Zero driver for the virtual GPU. It is unpacked into the cache, and needs no root."""

import argparse
from pathlib import Path

from ur_conformance.errors import InputError
from ur_conformance.text import printable
from ur_conformance.virtual import apt, driver, install


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    action = actions.add_parser("install", help="unpack the driver if it is missing", description=__doc__)
    text = "the driver's packages (default: fetch them from this machine's apt mirror)"
    action.add_argument("packages", nargs="*", type=Path, metavar="DEB", help=text)
    action.add_argument("--suite", help="the mirror's suite to fetch from (default: sid, or Ubuntu's devel)")
    action.add_argument("--force", action="store_true", help="unpack even if there already is a driver")


def run(args: argparse.Namespace) -> int:
    if args.packages and args.suite:
        raise InputError("--suite says where to download from, so it cannot be given with .deb files")
    folder = driver.unpacked_folder()
    is_wanted = args.force or args.packages or args.suite
    if not is_wanted and not folder.exists() and not install.load_problem(None):
        print("The system has Intel's driver, and the virtual targets use it. --force unpacks another.")
        return 0
    if is_wanted or not folder.exists() or install.load_problem(folder):
        with install.workspace() as work:
            if not (packages := args.packages):
                source = apt.source_line(args.suite)
                print(f"Fetching {', '.join(apt.PACKAGES)} from this machine's apt mirror", flush=True)
                packages = apt.download(source, work / "apt")
            install.unpack(packages, work)
    print(*map(printable, [f"Intel's driver is in {folder}:", *driver.unpacked_packages()]), sep="\n  ")
    return 0
