"""The command-line options by which `kernel-info` and `bench` choose real devices."""

import argparse
from typing import Any

from ur_conformance.runner.options import OPTIONS, add_options
from ur_conformance.targets.selection import Selection


def add_device_options(parser: argparse.ArgumentParser) -> None:
    add_options(parser, "prefix", "header", "adapters", "target", "device")
    timeout: dict[str, Any] = dict(
        OPTIONS["timeout"], help="the limit for each step on a device (default: 120)"
    )
    parser.add_argument("--timeout", **timeout)


def selection(args: argparse.Namespace) -> Selection:
    return Selection(
        args.prefix, args.header, args.adapters or (), args.target or (), args.device, args.timeout
    )
