"""Test the adapters of an install. Other arguments go to pytest: -k, -x, --lf, -n, --junitxml, paths."""

import argparse
import gc
import os
import sys
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from ur_bindings import cache
from ur_conformance.base import shipped
from ur_conformance.errors import InputError
from ur_conformance.runner.options import OPTIONS, add_options, as_arguments

# What follows one of pytest's options here is not a test to run, even if there is such a file or folder.
_TAKE_WORDS = ("-k", "-m", "-p")
_TAKE_PATHS = ("--ignore", "--ignore-glob", "--deselect", "--basetemp", "--rootdir", "--confcutdir", "--cov")
_GDB_SETTINGS = ("breakpoint pending on", "print inferior-events off", "print thread-events off")


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser, *OPTIONS)
    parser.add_argument("--gdb", action="store_true", help="start gdb on these tests; implies --in-process")
    parser.set_defaults(passed_on=[])


def run(args: argparse.Namespace) -> int:
    options = list(as_arguments(args, OPTIONS))
    if args.gdb:
        _start_gdb([*_spelled_out("--", options), "--in-process", "-s", *args.passed_on])
    # Importing makes no garbage, and the runner switches collecting on again when the tests start.
    gc.disable()
    import pytest

    arguments = ["-p", "ur_conformance.runner.progress", *pytest_arguments(options, args.passed_on)]
    plugins: list[object] = []
    if "GITHUB_ACTIONS" in os.environ:
        from ur_conformance.runner import announcing

        plugins.append(announcing)
    return min(int(pytest.main(arguments, plugins)), 2)


def pytest_arguments(options: list[tuple[str, str | None]], passed_on: list[str]) -> list[str]:
    """Return the arguments for `pytest.main`. `options` are those of `run`; a flag's value is None."""
    roots = [Path(each.partition("=")[2]) for each in passed_on if each.startswith("--rootdir=")]
    passed_on = [
        argument if previous in _TAKE_WORDS else _anchored(argument, *roots[-1:])
        for previous, argument in pairwise(["", *passed_on])
    ]
    # Named here and not by conftest.py, which pytest would find too late when started in another folder.
    arguments = ["-p", "ur_conformance.plugin", "-p", "ur_conformance.runner.giving_up"]
    is_shipped = not _names_only_own_tests(passed_on)
    if is_shipped:
        arguments += [f"--config-file={shipped.ROOT / 'pytest.ini'}", f"--confcutdir={shipped.SUITES}"]
    if Path.cwd() != shipped.ROOT:
        # Nothing is written into an install.
        sys.dont_write_bytecode = True
        state = cache.directory() / "pytest" / cache.digest(bytes(shipped.ROOT), bytes(Path.cwd()))
        arguments += ["-o", f"cache_dir={state}"] * is_shipped
    return [*arguments, *_spelled_out("--ur-", options), *passed_on]


def _spelled_out(start: str, options: list[tuple[str, str | None]]) -> list[str]:
    return [f"{start}{name}" if text is None else f"{start}{name}={text}" for name, text in options]


def _anchored(argument: str, root: Path | None = None) -> str:
    """Let a test id work from any folder: one that starts with `suites/`, or one beneath a given `root`."""
    path = Path(argument.partition("::")[0])
    if root and "::" in argument and not path.is_absolute() and os.path.exists(root / path):  # noqa: PTH110
        return f"{root}/{argument}"
    is_shipped = path.parts[:1] == ("suites",) and not path.exists() and (shipped.ROOT / path).exists()
    return f"{shipped.ROOT}/{argument}" if is_shipped else argument


def _names_only_own_tests(passed_on: list[str]) -> bool:
    """A user's own tests keep their root and their settings, and so have the ids that plain pytest gives."""
    paths = [
        Path(argument.partition("::")[0]).resolve()
        for previous, argument in pairwise(["", *passed_on])
        if argument and not argument.startswith("-") and previous not in (*_TAKE_WORDS, *_TAKE_PATHS)
    ]
    tests = [path for path in paths if path.suffix == ".py" or os.path.isdir(path)]  # noqa: PTH112
    return bool(tests) and not any(path.is_relative_to(shipped.ROOT.resolve()) for path in tests)


def _start_gdb(arguments: list[str]) -> NoReturn:
    settings = [word for setting in _GDB_SETTINGS for word in ("-ex", f"set {setting}")]
    hint = "echo Set any breakpoints, then type `run`. After a crash, `bt` shows the stack.\\n"
    program = [sys.executable, "-m", "ur_conformance", "run", *arguments]
    try:
        os.execvp("gdb", ["gdb", "-q", *settings, "-ex", hint, "--args", *program])
    except OSError as error:
        raise InputError(f"gdb cannot be started: {error.strerror}; --gdb needs it on the PATH") from None
