"""Get Intel's Level Zero driver or AMD's HIP runtime for the virtual GPU.

It is unpacked into the cache, and needs no root.
"""

import argparse
from pathlib import Path

from ur_conformance.errors import InputError
from ur_conformance.text import printable
from ur_conformance.virtual import apt, driver, install
from ur_conformance.virtual.vendors import INTEL, VENDORS


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    action = actions.add_parser("install", help="unpack the driver if it is missing", description=__doc__)
    text = "the driver's packages (default: fetch them from this machine's apt mirror)"
    action.add_argument("packages", nargs="*", type=Path, metavar="DEB", help=text)
    text = "whose driver to get (default: %(default)s)"
    action.add_argument("--vendor", choices=VENDORS, default=INTEL.name, help=text)
    action.add_argument("--suite", help="the mirror's suite to fetch from (default: sid, or Ubuntu's devel)")
    action.add_argument("--force", action="store_true", help="unpack even if there already is a driver")


def run(args: argparse.Namespace) -> int:
    if args.packages and args.suite:
        raise InputError("--suite says where to download from, so it cannot be given with .deb files")
    vendor = VENDORS[args.vendor]
    whose, in_use = f"{vendor.company}'s driver", driver.folder_in_use(vendor)
    if args.force or args.packages or args.suite or install.load_problem(vendor, in_use):
        with install.workspace(vendor) as work:
            if not (packages := args.packages):
                source = apt.source_line(args.suite)
                print(f"Fetching {whose} from this machine's apt mirror", flush=True)
                packages = apt.download(vendor, source, work / "apt")
            install.unpack(vendor, packages, work)
    elif not in_use:
        print(f"The system has {whose}, and the virtual targets use it. --force unpacks another.")
        return 0
    folder = driver.unpacked_folder(vendor)
    print(*map(printable, [f"{whose} is in {folder}:", *driver.unpacked_packages(vendor)]), sep="\n  ")
    return 0
