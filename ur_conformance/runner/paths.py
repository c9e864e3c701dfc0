"""Checks and adjusts the paths that are given in pytest's own options."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import pytest

from ur_conformance.base import shipped
from ur_conformance.errors import InputError


def is_shipped_root(config: pytest.Config) -> bool:
    return config.rootpath.resolve() == shipped.ROOT.resolve()


def has_suites(config: pytest.Config) -> bool:
    """Whether pytest's root holds the `suites/` that the manifests list. If not, the tests are a user's."""
    return is_shipped_root(config) or bool(config.option.ur_xfails and (config.rootpath / "suites").is_dir())


def require_one_root(config: pytest.Config) -> None:
    """A test's id is its path from pytest's root, so a test outside that would have no id to be listed by."""
    for argument in () if config.option.pyargs else config.args:
        path = Path(os.path.normpath(config.invocation_params.dir / argument.partition("::")[0]))
        if os.path.exists(path) and not path.is_relative_to(config.rootpath):  # noqa: PTH110 (never raises)
            raise InputError(
                f"{path} is outside {config.rootpath}, the root of the other tests. "
                "Run each on its own; `report` merges the results."
            )


def anchor_exclusions(config: pytest.Config) -> None:
    """Let the paths of --ignore and --deselect be relative to either the current folder or the root."""
    option, here, root = config.option, config.invocation_params.dir, config.rootpath
    for patterns in (option.ignore, option.ignore_glob):
        if patterns:
            patterns += [str(root / pattern) for pattern in patterns]
    for test in list(option.deselect or ()):
        path, separator, name = test.partition("::")
        if (found := Path(os.path.normpath(here / path))).is_relative_to(root):
            folder_end = "/" if path.endswith("/") else ""
            option.deselect.append(f"{found.relative_to(root)}{folder_end}{separator}{name}")


def require_writable_outputs(config: pytest.Config) -> None:
    results, junit = config.option.ur_results, getattr(config.option, "xmlpath", None)
    # pytest expands these in its own option.
    junit = junit and os.path.expanduser(os.path.expandvars(junit))  # noqa: PTH111 (never raises)
    require_writable({"the results": results, "the JUnit XML": junit})


def require_writable(outputs: Mapping[str, str | Path | None]) -> None:
    """Raise InputError unless each output that is wanted has a file of its own, which can be written."""
    for what, name in outputs.items():
        try:
            if name:
                _try_writing(Path(name))
        except OSError as error:
            raise InputError(f"{name}: {what} cannot be written there: {error.strerror}") from None
    names = [name for name in outputs.values() if name]
    if len({Path(name).resolve() for name in names}) < len(names):
        raise InputError(f"{names[0]}: {' and '.join(outputs)} need a file each")


def _try_writing(path: Path) -> None:
    """Raise OSError unless the file can be written. A pipe is not tried, since its reader would stop."""
    if path.is_fifo():
        return
    existed = path.exists()
    with suppress(FileExistsError):
        path.parent.mkdir(parents=True)
    path.open("ab").close()
    if not existed:
        path.resolve().unlink()
