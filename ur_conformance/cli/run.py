"""Test the adapters of an install. Other arguments go to pytest: -k, -x, --lf, -n, --junitxml, paths."""

import argparse
import gc
import sys
from itertools import pairwise
from pathlib import Path

from ur_bindings import cache
from ur_conformance.base import shipped
from ur_conformance.runner.options import OPTIONS, add_options, as_arguments


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser, *OPTIONS)
    parser.set_defaults(passed_on=[])


def run(args: argparse.Namespace) -> int:
    # Importing makes no garbage, and the runner switches collecting on again when the tests start.
    gc.disable()
    import pytest

    arguments = pytest_arguments(list(as_arguments(args, OPTIONS)), args.passed_on)
    return min(int(pytest.main([*arguments, "-p", "ur_conformance.runner.progress"])), 2)


def pytest_arguments(options: list[tuple[str, str | None]], passed_on: list[str]) -> list[str]:
    """Return the arguments for `pytest.main`. `options` are those of `run`; a flag's value is None."""
    passed_on = [
        argument if previous in ("-k", "-m") else _in_suites(argument)
        for previous, argument in pairwise(["", *passed_on])
    ]
    ours = [f"--ur-{name}" if text is None else f"--ur-{name}={text}" for name, text in options]
    arguments = [f"--config-file={shipped.ROOT / 'pytest.ini'}", *ours, *passed_on]
    # Named here and not by conftest.py, which pytest would find too late when started in another folder.
    arguments += ["-p", "ur_conformance.runner.plugin", f"--confcutdir={shipped.SUITES}"]
    if Path.cwd() != shipped.ROOT:
        # Nothing is written into an install.
        sys.dont_write_bytecode = True
        state = cache.directory() / "pytest" / cache.digest(bytes(shipped.ROOT), bytes(Path.cwd()))
        arguments = ["-o", f"cache_dir={state}", *arguments]
    return arguments


def _in_suites(argument: str) -> str:
    """Make a path or test id that starts with `suites/` name the shipped suites, from any folder."""
    path = Path(argument.partition("::")[0])
    is_shipped = path.parts[:1] == ("suites",) and not path.exists() and (shipped.ROOT / path).exists()
    return f"{shipped.ROOT}/{argument}" if is_shipped else argument
