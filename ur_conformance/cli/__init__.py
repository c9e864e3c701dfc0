"""The `ur-conformance` command.

Each subcommand is a module with `configure(parser)` and `run(args) -> int`, imported only when it is used.
"""

import argparse
import errno
import gc
import sys
from collections.abc import Sequence
from importlib import import_module

from ur_conformance import __version__
from ur_conformance.base import limits, streams
from ur_conformance.errors import InputError
from ur_conformance.text import one_line

_PROGRAM = "ur-conformance"
_DESCRIPTION = "Conformance suite for oneAPI Unified Runtime adapters."
COMMANDS = {
    "run": "test the adapters of an install",
    "compare": "show what a change altered, by testing two builds",
    "doctor": "show the install and the state of each adapter",
    "driver": "download Intel's or AMD's driver for the virtual GPU",
    "report": "merge results files into a summary, Markdown or a page",
    "xfail": "update the manifests of known defects, or list the defects",
    "repro": "turn a failing test into a C program and a bug report",
    "coverage": "list the queries, functions and source lines that are tested",
    "nightly": "run every target on every release, and publish the report",
    "kernel-info": "show registers, spill and memory of the kernels in an image",
    "bench": "measure the host time that builds, queries and launches take",
}
# The commands that start drivers, and whose status 1 blames an adapter.
_JUDGING = ("run", "compare", "doctor", "repro")


def main(argv: Sequence[str] | None = None) -> int:
    """Return the command's own status, or 2 if it could not finish: status 1 is always a verdict."""
    with streams.guarded():
        try:
            status = _run(list(sys.argv[1:] if argv is None else argv))
        except SystemExit:
            # argparse exits after printing the help.
            if not _is_output_lost():
                raise
            return 2
        except (Exception, KeyboardInterrupt) as error:
            print(f"ur-conformance: {_explained(error)}", file=sys.stderr)
            status = 2
        finally:
            # A command may pause garbage collection, for speed.
            _resume_garbage_collection()
        return 2 if _is_output_lost() else status


def _resume_garbage_collection() -> None:
    if not gc.isenabled():
        # Make all objects old, or a collection would at once go through all that were made in the pause.
        gc.freeze()
        gc.unfreeze()
    gc.enable()


def _command_name(arguments: list[str]) -> str:
    if arguments and arguments[0] in COMMANDS:
        return arguments[0]
    # This parser is slow to make, and is needed only for the help, the version and mistakes.
    chooser = argparse.ArgumentParser(prog=_PROGRAM, description=_DESCRIPTION)
    chooser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = chooser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return str(chooser.parse_args(arguments[:1]).command)


def _run(arguments: list[str]) -> int:
    name = _command_name(arguments)
    # Imports make many objects and little garbage.
    gc.disable()
    command = import_module(f"{__name__}.{name.replace('-', '_')}")
    parser = argparse.ArgumentParser(f"{_PROGRAM} {name}", description=command.__doc__, allow_abbrev=False)
    command.configure(parser)
    if parser.get_default("passed_on") is None:
        args = parser.parse_args(arguments[1:])
    else:
        args, passed_on = parser.parse_known_args(arguments[1:])
        args.passed_on = passed_on
    if name in (*_JUDGING, "bench"):
        limits.require_room_for_drivers()
    _resume_garbage_collection()
    status: int = command.run(args)
    if name in _JUDGING and status == 1:
        limits.require_failure_is_real()
    return status


def _explained(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return "interrupted"
    # The bindings are slow to import, and a command that has not imported them cannot raise their errors.
    errors = sys.modules.get("ur_bindings.errors")
    if isinstance(error, InputError) or (errors and isinstance(error, errors.InstallError)):
        return str(error)
    if cause := limits.shortage(error):
        return cause
    if isinstance(error, OSError) and error.strerror:
        return one_line(f"{error.filename}: {error.strerror}" if error.filename else error.strerror)
    sys.excepthook(type(error), error, error.__traceback__)
    return "that is an error in ur-conformance itself; please report it"


def _is_output_lost() -> bool:
    sys.stdout.flush()
    error = streams.output_error()
    # A reader such as `head` closes the pipe on purpose.
    if error and not isinstance(error, BrokenPipeError):
        cause = "it is closed" if error.errno == errno.EBADF else error.strerror
        print(f"ur-conformance: cannot write to the standard output: {cause}", file=sys.stderr)
    return error is not None
