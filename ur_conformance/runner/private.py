"""Every use of the private parts of pytest and Hypothesis."""

from typing import Any

import pytest
from _pytest.runner import runtestprotocol


def run_unreported(item: pytest.Item) -> list[pytest.TestReport]:
    """Set-up, call and teardown, leaving no fixture alive."""
    reports = runtestprotocol(item, log=False, nextitem=None)
    # pytest keeps captured output on the item, where a second run of it would find it.
    item._report_sections.clear()
    return reports


def mute_reporters(config: pytest.Config) -> None:
    """In a child, whose terminal, JUnit file and xdist channel are the parent's. Subtests report directly."""
    config.hook.pytest_runtest_logreport._hookimpls.clear()


def capture_output(config: pytest.Config) -> None:
    if capture := config.pluginmanager.get_plugin("capturemanager"):
        capture.resume_global_capture()


def drain_output(config: pytest.Config) -> list[tuple[str, str]]:
    """What a dead child left in the capture files, which would otherwise land on the next test."""
    capture = config.pluginmanager.get_plugin("capturemanager")
    if not capture or not capture._global_capturing:
        return []
    streams = zip(("stdout", "stderr"), capture.read_global_capture(), strict=True)
    return [(f"Captured {name} call", text) for name, text in streams if text]


def stop_shrinking(test: Any) -> None:
    from hypothesis import Phase, settings

    test._hypothesis_internal_use_settings = settings(
        test._hypothesis_internal_use_settings, phases=(Phase.explicit, Phase.generate)
    )


def hypothesis_settings(test: Any) -> dict[str, Any]:
    """What to put back into `vars(test)` after `stop_shrinking`."""
    return {"_hypothesis_internal_use_settings": test._hypothesis_internal_use_settings}


def force_seed(seed: int | None) -> None:
    from hypothesis import core

    vars(core)["global_force_seed"] = seed


def ignore_source_constants() -> None:
    """Hypothesis draws constants from the modules loaded so far, so examples would depend on test order."""
    from hypothesis.internal.conjecture import providers

    constants = getattr(providers, "_local_constants", None)
    if constants is not None:
        providers._get_local_constants = lambda: constants
