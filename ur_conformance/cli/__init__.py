"""The `ur-conformance` command.

Each subcommand is a module with `configure(parser)` and `run(args) -> int`, imported only when it is used.
"""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ur_bindings.errors import InstallError
from ur_conformance import __version__
from ur_conformance.errors import InputError

_DESCRIPTION = "Conformance suite for oneAPI Unified Runtime adapters."
COMMANDS = {
    "run": "test the adapters of an install",
    "compare": "show what a change altered, by testing two builds",
    "doctor": "show the install and the state of each adapter",
    "driver": "download Intel's driver for the virtual GPU",
    "report": "merge results files into a summary, Markdown or a page",
    "xfail": "update the manifests of known defects, or list the defects",
    "repro": "turn a failing test into a C program and a bug report",
    "coverage": "list the queries, functions and source lines that are tested",
    "nightly": "run every target on every release, and publish the report",
    "kernel-info": "show registers, spill and memory of the kernels in an image",
    "bench": "measure the host time that builds, queries and launches take",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A device's name may not fit the terminal's encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
    chooser = argparse.ArgumentParser(prog="ur-conformance", description=_DESCRIPTION)
    chooser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = chooser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    name = chooser.parse_args(arguments[:1]).command
    command = import_module(f"{__name__}.{name.replace('-', '_')}")
    parser = argparse.ArgumentParser(
        f"{chooser.prog} {name}", description=command.__doc__, allow_abbrev=False
    )
    command.configure(parser)
    try:
        if parser.get_default("passed_on") is None:
            args = parser.parse_args(arguments[1:])
        else:
            args, passed_on = parser.parse_known_args(arguments[1:])
            args.passed_on = passed_on
        status: int = command.run(args)
        sys.stdout.flush()
    except (InputError, InstallError) as error:
        print(f"ur-conformance: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("ur-conformance: interrupted", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # A reader such as `head` closed the pipe. Without this, Python would fail again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    finally:
        # A command may pause garbage collection, for speed.
        gc.enable()
    return status
