"""Starting and tearing down the loader, and what a loader config changes.

These test the loader alone. Beneath it is a stub adapter, which shows whether a call was passed on.
"""

import ctypes
import os

import pytest
from cffi import FFI

from ur_bindings import Pointer
from ur_conformance.testing import Rule, host_lacks, requires
from ur_conformance.testing.end_stop import LAYER, PASSED, StubbedLoader, load_callbacks

WORKS_ONCE_STARTED = Rule(
    "lifetime.loader.works-once-started",
    "Calls give UNINITIALIZED before urLoaderInit, and are passed on from then until urLoaderTearDown.",
    judges="urLoaderInit urLoaderTearDown",
)
TEARDOWN_STOPS = Rule(
    "lifetime.loader.teardown-stops",
    "urLoaderTearDown succeeds once for each urLoaderInit, and after the last, calls give UNINITIALIZED.",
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

# XPTI's trace point for the start of a function call.
CALL_BEGINS = 28
LAYERS = {"parameter": LAYER, "full": "UR_LAYER_FULL_VALIDATION", "leak": "UR_LAYER_LEAK_CHECKING"}

pytestmark = pytest.mark.per_install
own_process = pytest.mark.own_process


@pytest.fixture
def loader(session):
    return StubbedLoader(session.runtime)


@pytest.fixture
def ur(session):
    """The runtime, with the loader open but urLoaderInit not yet called."""
    return session.runtime


def try_a_call(loader):
    """Makes a valid call. Returns PASSED if it reached the stub adapter, or else the loader's error."""
    return loader.outcome_of("urContextRetain", hContext=loader.nothing)


@own_process
def test_calls_need_a_started_loader(ur, loader):
    before = try_a_call(loader)
    ur.call("urLoaderInit")

    WORKS_ONCE_STARTED.expect([before, try_a_call(loader)], equals=["UNINITIALIZED", PASSED])


@own_process
def test_one_library_cannot_tear_down_for_another(ur, loader):
    ur.call("urLoaderInit")
    ur.call("urLoaderInit")

    ur.attempt("urLoaderTearDown")

    WORKS_ONCE_STARTED.expect(try_a_call(loader), equals=PASSED)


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

    TEARDOWN_STOPS.expect([*results, try_a_call(loader)], equals=["SUCCESS"] * starts + ["UNINITIALIZED"])


@own_process
@pytest.mark.parametrize("layer", LAYERS.values(), ids=LAYERS)
def test_only_enabled_layers_see_calls(loader, layer):
    loader.start(layer)

    seen = loader.outcome_of("urQueueFinish", hQueue=None)
    expected = "INVALID_NULL_HANDLE" if layer.endswith("VALIDATION") else PASSED
    CONFIG_APPLIES.expect(seen, equals=expected, judges="urLoaderConfigEnableLayer")


@own_process
@pytest.mark.parametrize("switches", [(True,), (True, False)], ids=["on", "on-then-off"])
def test_mocking_hides_other_adapters(ur, loader, switches):
    """With mocking on, the loader must not call our stub adapter. UR's mock adapter need not be installed."""
    config = ur.call("urLoaderConfigCreate")
    for enable in switches:
        ur.call("urLoaderConfigSetMockingEnabled", config, enable)
    ur.call("urLoaderInit", hLoaderConfig=config)

    ur.attempt("urAdapterGet")

    seen, due = "asked" if loader.reached else "hidden", "hidden" if switches[-1] else "asked"
    CONFIG_APPLIES.expect(seen, equals=due, judges="urLoaderConfigSetMockingEnabled")


def subscribe_to_traces(install):
    """Makes the tracing layer trace, with an idle XPTI subscriber. Call this before the loader is opened."""
    dispatcher = install.library("libxptifw.so")
    requires(dispatcher, host_lacks("libxptifw.so, which the tracing layer needs"))
    ffi = FFI()
    ignore = ffi.callback("void(void)", lambda: None)

    @ffi.callback("void(unsigned, unsigned, char *, char *)")
    def listen(major, minor, version, stream):
        framework = ctypes.CDLL(str(dispatcher))
        number = framework.xptiRegisterStream(ffi.string(stream)) & 0xFF
        framework.xptiRegisterCallback(number, CALL_BEGINS, ctypes.c_void_p(int(ffi.cast("size_t", ignore))))

    exports = {"xptiTraceInit": listen, "xptiTraceFinish": ignore}
    path = load_callbacks("libur_conformance_subscriber.so", exports)
    os.environ.update(
        XPTI_TRACE_ENABLE="1", XPTI_FRAMEWORK_DISPATCHER=str(dispatcher), XPTI_SUBSCRIBERS=str(path)
    )


@own_process
def test_tracing_asks_for_the_code_location(session):
    subscribe_to_traces(session.target.install)
    ur, loader = session.runtime, StubbedLoader(session.runtime)
    asked = set()

    def locate(user_data):
        asked.add(user_data)
        return {"functionName": "caller", "sourceFile": "caller.c", "lineNumber": 7, "columnNumber": 1}

    config = ur.call("urLoaderConfigCreate")
    ur.call("urLoaderConfigEnableLayer", config, "UR_LAYER_TRACING")
    ur.call("urLoaderConfigSetCodeLocationCallback", config, locate, Pointer(0x1230))
    ur.call("urLoaderInit", hLoaderConfig=config)
    try_a_call(loader)
    ur.stop()

    CONFIG_APPLIES.expect(asked, equals={Pointer(0x1230)}, judges="urLoaderConfigSetCodeLocationCallback")


def test_listed_layers_can_be_enabled(ur):
    config = ur.call("urLoaderConfigCreate")
    layers = config.info("AVAILABLE_LAYERS").split(";")

    results = {ur.attempt("urLoaderConfigEnableLayer", config, layer).result for layer in layers}

    judges = "urLoaderConfigEnableLayer urLoaderConfigGetInfo(AVAILABLE_LAYERS)"
    ONLY_LISTED_LAYERS.expect(results, equals={"SUCCESS"}, judges=judges)


@pytest.mark.parametrize(
    "name", ["UR_LAYER_NO_SUCH", "UR_LAYER_PARAMETER", "VALIDATION", ""], ids=lambda name: name or "empty"
)
def test_other_names_are_not_layers(ur, name):
    config = ur.call("urLoaderConfigCreate")

    result = ur.attempt("urLoaderConfigEnableLayer", config, name).result

    ONLY_LISTED_LAYERS.expect(result, equals="LAYER_NOT_PRESENT")
    # The control: a real name is accepted.
    ur.call("urLoaderConfigEnableLayer", config, LAYER)
