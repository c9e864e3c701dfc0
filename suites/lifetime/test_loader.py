"""Starting and tearing down the loader, and what a loader config changes.

These judge the loader alone, so beneath it is an end stop, which shows whether a call was passed on
towards an adapter.
"""

import pytest

from suites.lifetime.tracing import subscribe_to_traces
from ur_bindings import Pointer
from ur_conformance.testing import Rule
from ur_conformance.testing.end_stop import LAYER, PASSED, StubbedLoader

WORKS_ONCE_STARTED = Rule(
    "lifetime.loader.works-once-started",
    "Calls give UNINITIALIZED before urLoaderInit, and are passed on from then until its urLoaderTearDown.",
    judges="urLoaderInit urLoaderTearDown",
)
TEARDOWN_STOPS = Rule(
    "lifetime.loader.teardown-stops",
    "Each urLoaderTearDown that has its urLoaderInit succeeds, and after the last, calls give UNINITIALIZED.",
    advisory=True,
    judges="urLoaderTearDown",
)
CONFIG_APPLIES = Rule(
    "lifetime.loader.config-applies",
    "The loader starts with the layers, mocking switch and code-location callback that it was given.",
)
ONLY_LISTED_LAYERS = Rule(
    "lifetime.loader.only-listed-layers",
    "A config accepts the layers that it lists, and gives LAYER_NOT_PRESENT for any other name.",
    judges="urLoaderConfigEnableLayer",
)

pytestmark = pytest.mark.per_install
own_process = pytest.mark.own_process


@pytest.fixture
def loader(session):
    return StubbedLoader(session.runtime)


@pytest.fixture
def ur(session):
    """The loader, not yet initialised."""
    return session.runtime


def fate_of_a_call(loader):
    return loader.outcome_of("urContextRetain", hContext=loader.nothing)


@own_process
def test_calls_need_a_started_loader(ur, loader):
    before = fate_of_a_call(loader)
    ur.call("urLoaderInit")

    WORKS_ONCE_STARTED.expect([before, fate_of_a_call(loader)], equals=["UNINITIALIZED", PASSED])


@own_process
def test_one_library_cannot_tear_down_for_another(ur, loader):
    ur.call("urLoaderInit")
    ur.call("urLoaderInit")

    ur.attempt("urLoaderTearDown")

    WORKS_ONCE_STARTED.expect(fate_of_a_call(loader), equals=PASSED)


@own_process
def test_loader_starts_again_without_its_earlier_layers(ur, loader):
    loader.start(LAYER)
    ur.stop()

    loader.start()

    WORKS_ONCE_STARTED.expect(loader.outcome_of("urContextRetain", hContext=None), equals=PASSED)


@own_process
@pytest.mark.parametrize("starts", [1, 2])
def test_last_teardown_stops_the_loader(ur, loader, starts):
    for _ in range(starts):
        ur.call("urLoaderInit")

    results = [ur.attempt("urLoaderTearDown").result for _ in range(starts)]

    TEARDOWN_STOPS.expect([*results, fate_of_a_call(loader)], equals=["SUCCESS"] * starts + ["UNINITIALIZED"])


@own_process
@pytest.mark.parametrize(
    ("layer", "fate"),
    [
        pytest.param(LAYER, "INVALID_NULL_HANDLE", id="parameter"),
        pytest.param("UR_LAYER_FULL_VALIDATION", "INVALID_NULL_HANDLE", id="full"),
        pytest.param("UR_LAYER_LEAK_CHECKING", PASSED, id="leak"),
    ],
)
def test_only_enabled_layers_see_calls(loader, layer, fate):
    loader.start(layer)

    CONFIG_APPLIES.expect(
        loader.outcome_of("urQueueFinish", hQueue=None), equals=fate, judges="urLoaderConfigEnableLayer"
    )


@own_process
@pytest.mark.parametrize("switches", [(True,), (True, False)], ids=["on", "on-then-off"])
def test_mocking_hides_other_adapters(ur, loader, switches):
    """This is about the loader's setting. Nothing is asked of the mock adapter, which few installs have."""
    config = ur.call("urLoaderConfigCreate")
    for enable in switches:
        ur.call("urLoaderConfigSetMockingEnabled", config, enable)
    ur.call("urLoaderInit", hLoaderConfig=config)

    ur.attempt("urAdapterGet")

    CONFIG_APPLIES.expect(
        "asked" if loader.reached else "hidden",
        equals="hidden" if switches[-1] else "asked",
        judges="urLoaderConfigSetMockingEnabled",
    )


@own_process
def test_tracing_asks_for_the_code_location(session):
    subscribe_to_traces(session.target.install)
    ur, loader = session.runtime, StubbedLoader(session.runtime)
    asked = []

    def locate(user_data):
        asked.append(user_data)
        return {"functionName": "caller", "sourceFile": "caller.c", "lineNumber": 7, "columnNumber": 1}

    config = ur.call("urLoaderConfigCreate")
    ur.call("urLoaderConfigEnableLayer", config, "UR_LAYER_TRACING")
    ur.call("urLoaderConfigSetCodeLocationCallback", config, locate, Pointer(0x1230))
    ur.call("urLoaderInit", hLoaderConfig=config)
    fate_of_a_call(loader)
    ur.stop()

    CONFIG_APPLIES.expect(
        set(asked), equals={Pointer(0x1230)}, judges="urLoaderConfigSetCodeLocationCallback"
    )


def test_listed_layers_can_be_enabled(ur):
    config = ur.call("urLoaderConfigCreate")
    layers = config.info("AVAILABLE_LAYERS").split(";")

    results = {ur.attempt("urLoaderConfigEnableLayer", config, layer).result for layer in layers}

    ONLY_LISTED_LAYERS.expect(
        results,
        equals={"SUCCESS"},
        judges="urLoaderConfigEnableLayer urLoaderConfigGetInfo(AVAILABLE_LAYERS)",
    )


@pytest.mark.parametrize(
    "name", ["UR_LAYER_NO_SUCH", "UR_LAYER_PARAMETER", "VALIDATION", ""], ids=lambda name: name or "empty"
)
def test_other_names_are_not_layers(ur, name):
    config = ur.call("urLoaderConfigCreate")

    result = ur.attempt("urLoaderConfigEnableLayer", config, name).result

    ONLY_LISTED_LAYERS.expect(result, equals="LAYER_NOT_PRESENT")
    # The control: a real name is accepted.
    ur.call("urLoaderConfigEnableLayer", config, LAYER)
