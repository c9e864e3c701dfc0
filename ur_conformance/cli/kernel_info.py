"""Show registers, spill and memory of the kernels in an image, and whether it is really ahead-of-time."""

import argparse
import gc
import json
import os
import re
import shutil
import sys
from functools import partial

from ur_conformance.cli.devices import add_device_options, selection
from ur_conformance.errors import InputError
from ur_conformance.kernel_info import Selection, aot_failures, kernel_info, regressions, spill_failures
from ur_conformance.kernel_info.checks import comparison_failures
from ur_conformance.kernel_info.text import render, render_comparison
from ur_conformance.text import one_line

_JSON_FORMAT = 1
_ESCAPE = re.compile(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..")
_MOST_PROCESSES = 4
_PIPE_SIZE = (120, 24)


def _byte_count(text: str) -> int:
    if not text.isascii() or not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a number of bytes from 0 up, not {text!r}")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "images",
        nargs="+",
        metavar="PATH",
        help="a device image, object, executable, library, wheel or folder, such as Triton's cache",
    )
    add(
        "--options",
        action="append",
        default=[],
        help="a set of build options, written with '=': --options=--maxrregcount=32; repeat to compare",
    )
    add(
        "--kernel",
        action="append",
        default=[],
        metavar="NAME",
        help="only this kernel or pattern, by source name or symbol; may be repeated",
    )
    add("--max-spill", type=_byte_count, metavar="BYTES", help="exit 1 unless no kernel can spill more")
    add("--require-aot", action="store_true", help="exit 1 unless the image cannot fall back to compiling")
    add(
        "--for",
        action="append",
        default=[],
        dest="for_devices",
        metavar="DEVICE",
        help="answer for a GPU that need not be here: sm_90, h100, gfx942, pvc, 12.60.7; may be repeated",
    )
    add("--baseline", metavar="PATH", help="list what got worse since this earlier build")
    add("--fail-if-worse", action="store_true", help="exit 1 unless nothing got worse since the baseline")
    add("--json", action="store_true", help="print JSON")
    add("--offline", action="store_true", help="only read the image; use no device")
    add_device_options(parser)


def _devices(args: argparse.Namespace) -> Selection | None:
    devices = selection(args)
    for flag, is_given in (("--offline", args.offline), ("--for", args.for_devices)):
        if is_given and (devices.targets or devices.device):
            raise InputError(f"{flag} uses no device, so it cannot go with --target or --device")
    return None if args.offline else devices


def _print_json(document: dict[str, object]) -> None:
    import msgspec

    # json escapes all but ASCII, and is quick only where it does not indent.
    text = json.dumps(document, default=vars)
    # A byte of a file's name that is not UTF-8 is half a surrogate pair, which strict parsers refuse.
    text = _ESCAPE.sub(lambda found: found[1] or f"\\{found[0]}", text)
    print(msgspec.json.format(text, indent=2))


def run(args: argparse.Namespace) -> int:
    if args.baseline is None and args.fail_if_worse:
        raise InputError("--fail-if-worse needs --baseline")
    if args.baseline is not None and len(args.images) > 1:
        raise InputError("--baseline is compared with one PATH: put several files in a folder")
    # A large library makes millions of objects and no cycles, so collecting them is wasted time.
    gc.disable()
    try:
        return _answer(args)
    finally:
        gc.enable()


def _answer(args: argparse.Namespace) -> int:
    processes = min(len(os.sched_getaffinity(0)), _MOST_PROCESSES)
    inquire = partial(
        kernel_info,
        options=args.options,
        devices=_devices(args),
        for_devices=args.for_devices,
        processes=processes,
    )
    reports = [inquire(image, kernels=args.kernel) for image in args.images]
    failures = []
    for report in reports:
        if args.max_spill is not None:
            failures += [f"--max-spill: {cause}" for cause in spill_failures(report, args.max_spill)]
        if args.require_aot:
            failures += [f"--require-aot: {cause}" for cause in aot_failures(report)]
    worse = None
    if args.baseline is not None:
        baseline = inquire(args.baseline)
        worse = regressions(reports[0], baseline)
        if args.fail_if_worse:
            failures += [
                f"--fail-if-worse: {cause}" for cause in comparison_failures(reports[0], baseline, worse)
            ]
    width = shutil.get_terminal_size(_PIPE_SIZE).columns
    if args.json:
        compared = {} if worse is None else {"worse": worse}
        _print_json({"format": _JSON_FORMAT, "images": reports, "failures": failures, **compared})
    elif worse is None:
        print("\n".join(render(reports, width)))
    else:
        print("\n".join(render_comparison(reports[0], baseline, worse, width)))
    sys.stdout.flush()
    for failure in failures:
        print(f"FAILED {one_line(failure)}", file=sys.stderr)
    return 1 if failures else 0
