"""The options of a run: `--prefix` for the command, and `--ur-prefix` for pytest."""

import argparse
import math
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any


def _shard(text: str) -> tuple[int, int]:
    parts = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text)
    if not parts or not 1 <= int(parts[1]) <= int(parts[2]):
        raise argparse.ArgumentTypeError(f"expected I/N with I from 1 to N, such as 1/4, not {text!r}")
    return int(parts[1]), int(parts[2])


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"expected a positive number of seconds, not {text!r}")
    return seconds


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def _option(metavar: str, help: str, **more: Any) -> dict[str, Any]:
    return {"metavar": metavar, "help": help, **more}


OPTIONS: dict[str, dict[str, Any]] = {
    "prefix": _option("DIR", "the install to test (default: the first one found)"),
    "header": _option("FILE", "its ur_api.h, where that lies outside the prefix"),
    "adapters": _option("FILE", "a file to layer over the shipped adapters.yaml", action="append"),
    "target": _option("NAME", "a target to use; may be repeated (default: all usable)", action="append"),
    "variant": _option(
        "NAME", "use this variant of the targets, or all of them; may be repeated", action="append"
    ),
    "defect": _option(
        "ID", "run only this known defect's tests, and say if it is fixed; may be repeated", action="append"
    ),
    "device": _option("INDEX|NAME", "the device to use, by its index or part of its name"),
    "timeout": _option("SECONDS", "the limit for each test (default: 120)", type=_seconds, default=120.0),
    "results": _option("FILE", "write the results here, as JSON"),
    "xfails": _option("DIR", "manifests to use in place of the shipped ones"),
    "extra-xfails": _option("DIR", "manifests to layer over the others", action="append"),
    "shard": _option("I/N", "run the Ith of N equal parts", type=_shard),
    "profile": _option(
        "NAME",
        "default: fixed examples; thorough: many, drawn anew",
        choices=("default", "thorough"),
        default="default",
    ),
    "seed": _option("N", "draw examples from this seed, as a thorough run printed it", type=int),
    "jobs": _option("N", "how many targets to test at once (default: one more than the cores)", type=_count),
    "gpu-workers": _option(
        "N", "xdist workers that may use a real GPU at once (default: 1)", type=_count, default=1
    ),
    "show-known": {
        "action": "store_true",
        "help": "treat known failures as new ones, and run the tests that manifests say not to",
    },
    "no-rerun": {"action": "store_true", "help": "neither shrink an unexpected failure nor run it again"},
    "in-process": {"action": "store_true", "help": "run one target without isolation, for gdb and pdb"},
}


# The options that can change a test's outcome, each with whether it names a path.
_REPEATED = {
    **dict.fromkeys(("prefix", "header", "adapters", "xfails", "extra-xfails"), True),
    **dict.fromkeys(("device", "timeout", "profile", "seed"), False),
}


def as_arguments(options: argparse.Namespace, names: Iterable[str]) -> Iterator[tuple[str, str | None]]:
    """Yield the name and value of each of these options that is set. A flag's value is None."""
    for name in names:
        given = getattr(options, name.replace("-", "_"), None)
        for value in given if isinstance(given, list) else [given]:
            if value is not None and value is not False:
                yield (
                    name,
                    None if value is True else "/".join(map(str, value)) if name == "shard" else str(value),
                )


def repeating(options: argparse.Namespace) -> list[str]:
    """Return the command-line options that run a test again as in this run, from any folder."""
    return [
        f"--{name}={Path(text).expanduser().absolute() if text and _REPEATED[name] else text}"
        for name, text in as_arguments(options, _REPEATED)
        if text != str(OPTIONS[name].get("default"))
    ]


def add_options(parser: argparse.ArgumentParser, *names: str, **changes: Any) -> None:
    """Add some of the options of `run` to the parser of another command."""
    for name in names:
        parser.add_argument(f"--{name}", **(OPTIONS[name] | changes))
