"""ONEAPI_DEVICE_SELECTOR as urLoaderInit reads it, to choose the adapters that it loads.

Only the target's own adapter is sure to be there, so each selector is judged by whether that one is loaded.
"""

import pytest

from suites.lifetime.selector_model import spelled
from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.target import SELECTOR, let_loader_find_adapters

LOADS_SELECTED = Rule(
    "lifetime.selector.loads-selected",
    "The loader loads each adapter that has a selected device, and none whose backend is ruled out.",
    Basis.GUIDE,
    judges="urLoaderInit",
)

pytestmark = [pytest.mark.per_install, pytest.mark.own_process]

# Each of these selectors selects device 0 of the backend under test, whether that is a CPU or a GPU.
SELECTING = {
    "accepted": ["{other}:*;{own}:0", "*:gpu,cpu"],
    "others-discarded": ["!{other}:*", "*:*;!{other}:gpu,cpu;!{own}:fpga"],
    "another-device-discarded": ["{own}:*;!{own}:9"],
    "parts-discarded": ["!{own}:*.*"],
    "capital-type": ["{own}:CPU,GPU"],
}
RULING_OUT = {
    "not-accepted": ["{other}:*"],
    "discarded": ["!{own}:*", "{own}:*;!*:*"],
}


def load_state(session, selector, **env):
    """Starts the loader in a new process. Says if the target's adapter is "loaded" or "not loaded"."""
    backend = session.target.adapter.backend

    def start():
        ur = session.runtime
        let_loader_find_adapters(ur, session.target)
        ur.initialise()
        # urAdapterGet may fail if the only adapter left is another one, which has no driver.
        adapters = ur.listed("urAdapterGet") if ur.attempt("urAdapterGet").ok else []
        backends = [adapter.info("BACKEND").lower() for adapter in adapters]
        for adapter in adapters:
            adapter.release()
        ur.stop()
        return "loaded" if backend in backends else "not loaded"

    settings = {SELECTOR: spelled(selector, backend), "UR_LOADER_PRELOAD_FILTER": "1"}
    return session.in_new_process(start, env=settings | env)


@pytest.mark.parametrize("case", SELECTING)
def test_adapter_of_a_selected_device_is_loaded(session, case):
    for selector in SELECTING[case]:
        LOADS_SELECTED.expect(load_state(session, selector), equals="loaded", detail=selector)


@pytest.mark.parametrize("case", RULING_OUT)
def test_adapter_that_is_ruled_out_is_not_loaded(session, case):
    for selector in RULING_OUT[case]:
        LOADS_SELECTED.expect(load_state(session, selector), equals="not loaded", detail=selector)


def test_selector_is_not_read_without_the_filter(session):
    LOADS_SELECTED.expect(load_state(session, "!{own}:*", UR_LOADER_PRELOAD_FILTER="0"), equals="loaded")
