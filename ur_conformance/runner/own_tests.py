"""Tests in a user's own repository: which of them use Unified Runtime, and what a failed `assert` means."""

import re
import traceback
from pathlib import Path

import pytest

from ur_conformance.base import shipped
from ur_conformance.manifests.observed import is_of_suites
from ur_conformance.results.records import RuleRecord
from ur_conformance.runner import fixtures, private

# It stands in for a rule in results and manifests. No test of the shipped suites can break it.
ASSERTION = "test.assertion-holds"
ASSERTION_RECORD = RuleRecord("The test's own assertions hold.", "the test")
_OUR_PACKAGES = ("ur_bindings", "ur_conformance")


def uses_a_target(metafunc: pytest.Metafunc) -> bool:
    """Whether this is a conformance test: one in `suites/`, or one that needs a fixture of this plugin."""
    if is_of_suites(metafunc.definition.nodeid):
        return True
    in_use = private.fixtures_in_use(metafunc.definition)
    is_ours = any(each.func.__module__ == fixtures.__name__ for each in in_use if each.argname == "session")
    return is_ours and _asks_for_session(metafunc.definition)


def leave_to_pytest(item: pytest.Item) -> None:
    """Keep `session` from being set up for an ordinary test, as pytest would for every test."""
    names = getattr(item, "fixturenames", [])
    if "session" in names and not _asks_for_session(item):
        names.remove("session")


def _asks_for_session(item: pytest.Item) -> bool:
    marked = [name for mark in item.iter_markers("usefixtures") for name in mark.args]
    needed = [name for fixture in private.fixtures_in_use(item) for name in fixture.argnames]
    return "session" in (*private.arguments(item), *marked, *needed)


def failed_assertion(item: pytest.Item, error: BaseException) -> tuple[str, str] | None:
    """What was expected and what was observed, if `error` is the failure of a check in a user's own test."""
    is_check = isinstance(error, AssertionError) or type(error) is pytest.fail.Exception
    if not is_check or item.path.is_relative_to(shipped.SUITES):
        return None
    modules = [frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__)]
    if not modules or modules[-1].partition(".")[0] in _OUR_PACKAGES:
        return None
    frames = traceback.extract_tb(error.__traceback__)
    frame = next((each for each in reversed(frames) if Path(each.filename) == item.path), frames[-1])
    observed = re.sub(r"( at)? 0x[0-9a-f]+>", ">", str(error).strip().partition("\n")[0])
    return f"{frame.line} ({Path(frame.filename).name}:{frame.lineno})", observed or "it does not hold"
