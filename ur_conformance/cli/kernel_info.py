"""Show each kernel's registers, spill and memory, and whether an image is compiled ahead of time."""

import argparse
import atexit
import gc
import os
import re
import shutil
import sys
from functools import partial

from ur_conformance.errors import InputError
from ur_conformance.kernel_info import aot_failures, kernel_info, regressions, spill_failures
from ur_conformance.kernel_info.checks import comparison_failures
from ur_conformance.kernel_info.text import TOP, render, render_comparison, shortened
from ur_conformance.runner.options import add_options
from ur_conformance.targets.selection import Selection

_JSON_FORMAT = 1
_ESCAPE = re.compile(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..")
_MOST_PROCESSES = 4
_PIPE_SIZE = (120, 24)


def _count(what: str, text: str) -> int:
    if not text.isascii() or not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a number of {what} from 0 up, not {text!r}")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("images", nargs="+", metavar="PATH", help="a device image, or a program, library, wheel or folder")
    add_list = partial(parser.add_argument, action="append", default=[])
    add_list("--options", help="build options, after '=': --options=--maxrregcount=32; repeat to compare")
    add_list("--kernel", metavar="NAME", help="only kernels with this name or pattern; may be repeated")
    text = "report on a GPU model that need not be in this machine: sm_90, gfx942, pvc; may be repeated"
    add_list("--for", dest="for_devices", metavar="DEVICE", help=text)
    text = f"show the N worst kernels, and N items of any other list (default: {TOP}); --json has all"
    add("--top", type=partial(_count, "items"), metavar="N", help=text)
    add("--lines", action="store_true", help="show the source lines with the most spill, in NVIDIA's code")
    text = "exit 1 if any kernel's spill may take more space; this judges 'spill', not its stores or loads"
    add("--max-spill", type=partial(_count, "bytes"), metavar="BYTES", help=text)
    add("--require-aot", action="store_true", help="exit 1 if a driver might compile any kernel at run time")
    add("--baseline", metavar="PATH", help="compare with this earlier build, and list what got worse")
    add("--fail-if-worse", action="store_true", help="exit 1 if anything may be worse than in --baseline")
    add("--json", action="store_true", help="print JSON in place of text")
    add("--offline", action="store_true", help="only read the image's metadata; use no driver or device")
    add_device_options(parser)


def _print_json(document: dict[str, object]) -> None:
    import json

    import msgspec

    # json escapes non-ASCII text, but is slow if it indents, so msgspec does the indenting.
    text = json.dumps(document, default=vars)
    # A non-UTF-8 byte in a file name becomes a lone surrogate, which strict parsers refuse, so escape it.
    text = _ESCAPE.sub(lambda found: found[1] or f"\\{found[0]}", text)
    print(msgspec.json.format(text, indent=2))


def run(args: argparse.Namespace) -> int:
    if args.baseline is None and args.fail_if_worse:
        raise InputError("--fail-if-worse needs --baseline")
    if args.baseline is not None and len(args.images) > 1:
        raise InputError("--baseline is compared with one PATH: put several files in a folder")
    if args.baseline is not None and args.lines and not args.json:
        raise InputError("--baseline lists only what got worse, so --lines goes with it only in --json")
    if (args.offline or args.for_devices) and (args.target or args.device):
        flag = "--offline" if args.offline else "--for"
        raise InputError(f"{flag} uses no device, so it cannot go with --target or --device")
    # A large library makes millions of objects and no cycles, so garbage collection would only waste time.
    gc.disable()
    atexit.register(gc.freeze)
    processes = min(len(os.sched_getaffinity(0)), _MOST_PROCESSES)
    devices = None if args.offline else selection(args)
    inquire = partial(
        kernel_info,
        options=args.options,
        kernels=args.kernel,
        devices=devices,
        for_devices=args.for_devices,
        processes=processes,
    )
    reports = [inquire(image, lines=args.lines) for image in args.images]
    failures = []
    for report in reports:
        if args.max_spill is not None:
            failures += [f"--max-spill: {cause}" for cause in spill_failures(report, args.max_spill)]
        if args.require_aot:
            failures += [f"--require-aot: {cause}" for cause in aot_failures(report)]
    worse = None
    if args.baseline is not None:
        baseline = inquire(args.baseline, must_match=False)
        worse = regressions(reports[0], baseline)
        if args.fail_if_worse:
            causes = comparison_failures(reports[0], baseline)
            failures += [f"--fail-if-worse: {cause}" for cause in causes]
    width = shutil.get_terminal_size(_PIPE_SIZE).columns
    if args.json:
        compared = {} if worse is None else {"worse": worse}
        _print_json({"format": _JSON_FORMAT, "images": reports, "failures": failures, **compared})
    elif worse is None:
        print("\n".join(render(reports, width, args.top)))
    else:
        print("\n".join(render_comparison(reports[0], baseline, worse, width, args.top)))
    sys.stdout.flush()
    for line in shortened([f"FAILED {each}" for each in failures], 1 if args.top == 0 else args.top):
        print(line, file=sys.stderr)
    return 1 if failures else 0


def add_device_options(parser: argparse.ArgumentParser) -> None:
    """Add the options by which `kernel-info` and `bench` choose real devices."""
    add_options(parser, "prefix", "header", "adapters", "target", "device")
    add_options(parser, "timeout", help="the time limit for each step on a device (default: 120)")


def selection(args: argparse.Namespace) -> Selection:
    adapters, targets = args.adapters or (), args.target or ()
    return Selection(args.prefix, args.header, adapters, targets, args.device, args.timeout)
