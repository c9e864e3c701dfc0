"""Every use of the private parts of pytest and Hypothesis."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, partial
from random import Random
from typing import Any

import pytest
from _pytest import threadexception, unraisableexception
from _pytest.python import get_direct_param_fixture_func
from _pytest.runner import pytest_runtest_protocol, runtestprotocol

# Each fixture with those that it needs, in pytest's order.
Fixtures = dict[str, tuple[Callable[..., Any], Sequence[str]]]
_plain_fixtures: dict[int, Fixtures | None] = {}


def run_unreported(item: pytest.Item) -> list[pytest.TestReport]:
    """Run a test through pytest's own set-up, call and teardown, without reporting it."""
    reports = runtestprotocol(item, log=False, nextitem=None)
    # pytest keeps captured output on the item, where a second run of it would find it.
    item._report_sections.clear()
    return reports


def has_foreign_hooks(config: pytest.Config, hooks: Iterable[str]) -> bool:
    """Whether a plugin that this runner does not know implements any of these pytest hooks."""
    implementations = (
        each for name in hooks for each in getattr(config.hook, f"pytest_{name}").get_hookimpls()
    )
    packages = {each.function.__module__.partition(".")[0] for each in implementations}
    # The supervisor applies pytest-timeout's limits itself.
    return not packages <= {"_pytest", "xdist", "ur_conformance", "__channelexec__", "pytest_timeout"}


def run_as_last(item: pytest.Item) -> bool:
    """Run and report a test as pytest does, and then tear down its fixtures of every scope."""
    return pytest_runtest_protocol(item, None)


def arguments(item: Any) -> Sequence[str]:
    names: Sequence[str] = item._fixtureinfo.argnames
    return names


def fixtures_in_use(item: Any) -> list[pytest.FixtureDef[Any]]:
    """The fixtures that will be set up for a test, without those that a nearer one of the same name hides."""
    found = []
    for name, definitions in item._fixtureinfo.name2fixturedefs.items():
        for definition in reversed(definitions):
            found.append(definition)
            if name not in definition.argnames:
                break
    return found


def plain_fixtures(item: pytest.Function) -> Fixtures | None:
    """The test's fixtures as plain functions, or None if the test or a fixture needs pytest to run it."""
    key = id(item._fixtureinfo)
    if key not in _plain_fixtures:
        _plain_fixtures[key] = _find_plain_fixtures(item)
    return _plain_fixtures[key]


def _find_plain_fixtures(item: pytest.Function) -> Fixtures | None:
    fixtures: Fixtures = {}
    for name in item.fixturenames:
        *_, last = None, *item._fixtureinfo.name2fixturedefs.get(name, ())
        if last and last.func is get_direct_param_fixture_func:
            continue
        if last and last.scope == "function" and {"request", name}.isdisjoint(last.argnames):
            fixtures[name] = last.func, last.argnames
        elif name != "request" or name in arguments(item):
            return None
    return None if item.cls or inspect.iscoroutinefunction(item.obj) else fixtures


def warn_of_stray_exceptions(config: pytest.Config) -> None:
    """Turn the exceptions that threads and callbacks did not catch into warnings, as pytest does."""
    if unraisableexception.unraisable_exceptions in config.stash:
        unraisableexception.collect_unraisable(config)
    if threadexception.thread_exceptions in config.stash:
        threadexception.collect_thread_exception(config)


def mute_reporters(config: pytest.Config) -> None:
    """Keep a child's subtests from writing to the parent's terminal, JUnit file and xdist channel."""
    config.hook.pytest_runtest_logreport._hookimpls.clear()


def tolerate_full_cache(config: pytest.Config) -> None:
    """Keep a full disk from ending the run when pytest saves the state that --lf reads."""
    if state := getattr(config, "cache", None):
        state.set = partial(_unless_disk_fails, state.set)


def _unless_disk_fails(store: Callable[[str, object], None], key: str, value: object) -> None:
    with suppress(OSError):
        store(key, value)


def forget_test_ids(config: pytest.Config) -> None:
    """Save test ids only under --nf. After a run of every variant, they would cost each run a second."""
    if (saving := config.pluginmanager.get_plugin("nfplugin")) and not saving.active:
        config.pluginmanager.unregister(saving)


def capture_output(config: pytest.Config) -> None:
    if capture := config.pluginmanager.get_plugin("capturemanager"):
        capture.resume_global_capture()


def capture_files(config: pytest.Config) -> dict[str, int]:
    """The descriptors of the files in which pytest captures stdout and stderr, if it uses files."""
    capture = config.pluginmanager.get_plugin("capturemanager")
    if not capture or config.option.capture != "fd":
        return {}
    streams = capture._global_capturing
    return {"stdout": streams.out.tmpfile.fileno(), "stderr": streams.err.tmpfile.fileno()}


def stop_shrinking(test: Any) -> None:
    from hypothesis import Phase, settings

    test._hypothesis_internal_use_settings = settings(
        test._hypothesis_internal_use_settings, phases=(Phase.explicit, Phase.generate)
    )


def hypothesis_settings(test: Any) -> dict[str, Any]:
    """What to put back into `vars(test)` after `stop_shrinking`."""
    return {"_hypothesis_internal_use_settings": test._hypothesis_internal_use_settings}


def prepare_hypothesis(seed: int | None) -> None:
    from hypothesis import core
    from hypothesis.internal.conjecture import providers

    # It would parse a test's source again for each case.
    vars(core).update(global_force_seed=seed, function_digest=cache(vars(core)["function_digest"]))
    # It would make this generator in each child, and collect all garbage to register it.
    holder: Any = getattr(core, "threadlocal", core)
    holder._hypothesis_global_random = Random()
    # It draws constants from the modules loaded so far, so examples would depend on the order of tests.
    constants = getattr(providers, "_local_constants", None)
    if constants is not None:
        providers._get_local_constants = lambda: constants
