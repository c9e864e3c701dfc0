"""Finding adapters, platforms and devices."""

import os

import pytest

from suites.lifetime.listing import LISTS_FIT, handles_written
from ur_bindings import Context, HostMemory
from ur_conformance.testing import NO_ONE_CALL, Basis, Rule, host_lacks, installed_spec, requires
from ur_conformance.testing.operands import DATA, through
from ur_conformance.testing.target import SELECTOR, icd, let_loader_find_adapters

REPEATS = Rule("lifetime.discovery.repeats", "Asking again gives the same handles in the same order.")
TYPE_FILTERS = Rule(
    "lifetime.discovery.type-filters",
    "A device type gives exactly the devices of that type, and DEFAULT gives at least one device.",
    judges="urDeviceGet",
)
API_VERSION = Rule(
    "lifetime.discovery.api-version",
    "A platform has the API version of its install's header.",
    judges="urPlatformGetApiVersion",
)
BACKEND_OPTIONS = Rule(
    "lifetime.discovery.backend-options",
    "urPlatformGetBackendOption gives a string for a frontend option, and INVALID_VALUE for any other text.",
    judges="urPlatformGetBackendOption",
)
ADAPTERS_COEXIST = Rule(
    "lifetime.discovery.adapters-coexist",
    "With several adapters in a process, each call reaches the adapter that made its handles.",
    Basis.GUIDE,
    judges=NO_ONE_CALL,
)

TYPES = [name for name in installed_spec().enums["ur_device_type_t"] if name not in ("ALL", "DEFAULT")]


def test_platforms_repeat(adapter):
    REPEATS.expect(adapter.platforms(), equals=adapter.platforms(), judges="urPlatformGet")


def test_devices_repeat(platform):
    REPEATS.expect(platform.devices(), equals=platform.devices(), judges="urDeviceGet")


def test_count_of_devices_replaces_garbage(ur, platform):
    """The bindings zero this output for 2025.2, so it gets its garbage here."""
    ur.call("urDeviceGet", platform, "ALL", pNumDevices=(count := HostMemory(4)))

    REPEATS.expect(int.from_bytes(count.data, "little"), equals=len(platform.devices()), judges="urDeviceGet")


def test_short_list_of_platforms(ur, adapter):
    listed = handles_written(ur, "urPlatformGet", 1, hAdapter=adapter)

    LISTS_FIT.expect(listed, equals=adapter.platforms()[:1], judges="urPlatformGet")


@pytest.mark.parametrize("function", ["urDeviceGet", "urDeviceGetSelected"])
def test_list_of_devices_of_any_length(ur, platform, function, monkeypatch):
    monkeypatch.delenv(SELECTOR, raising=False)
    devices = platform.devices()

    for room in range(1, len(devices) + 2):
        listed = handles_written(ur, function, room, platform, "ALL")
        LISTS_FIT.expect(listed, equals=devices[:room], judges=function)


@pytest.mark.parametrize("type", TYPES)
def test_type_gives_its_devices(platform, type):
    expected = [device for device in platform.devices() if device.info("TYPE") == type]

    TYPE_FILTERS.expect(platform.devices(type), equals=expected)


def test_default_type_gives_some_device(platform):
    default = platform.devices("DEFAULT")

    is_subset = default and set(default) <= set(platform.devices())
    TYPE_FILTERS.require(is_subset, expected="some of the platform's devices", observed=default)


def test_api_version(ur, platform):
    versions = ur.spec.enums["ur_api_version_t"]

    version = ur.call("urPlatformGetApiVersion", platform)

    API_VERSION.expect(version, equals=ur.converter.name_of("ur_api_version_t", versions["CURRENT"].value))


@pytest.mark.parametrize("option", ["-O0", "-O2"])
def test_frontend_option_is_translated(ur, platform, option):
    with BACKEND_OPTIONS.answering():
        translated = ur.call("urPlatformGetBackendOption", platform, option)

    BACKEND_OPTIONS.require(isinstance(translated, str), expected="a string", observed=translated)


def test_unknown_frontend_option(ur, platform):
    """Only the adapter knows its options, so the validation layer cannot make this check."""
    result = ur.attempt("urPlatformGetBackendOption", platform, "-no-such-option").result

    BACKEND_OPTIONS.expect(result, equals="INVALID_VALUE")


@pytest.fixture
def all_adapters(session):
    """Starts every adapter of the install, and returns those with a platform. Skips unless there are two."""
    ur = session.runtime
    let_loader_find_adapters(ur, session.target)
    if not icd.choice(os.environ) and (cpu_runtime := ur.install.library("libintelocl.so")):
        os.environ[icd.FILENAMES] = str(cpu_runtime)
    adapters = ur.start()
    if len(adapters) > 1:
        # An adapter that is not under test may fail here, since it may have no driver.
        counts = {adapter: ur.attempt("urPlatformGet", hAdapter=adapter) for adapter in adapters}
        adapters = [adapter for adapter, count in counts.items() if count.ok and count.value]
    requires(len(adapters) >= 2, host_lacks("a driver for a second adapter"))
    return adapters


@pytest.mark.own_process
def test_adapters_work_side_by_side(all_adapters):
    platforms = {platform: adapter for adapter in all_adapters for platform in adapter.platforms()}
    devices = {device: platform for platform in platforms for device in platform.devices()[:1]}
    contexts = {device: Context.create([device]) for device in devices}
    work = [(context.queue(device), context.buffer(len(DATA))) for device, context in contexts.items()]

    for device, platform in devices.items():
        backend = device.info("PLATFORM").info("BACKEND")
        ADAPTERS_COEXIST.expect(backend, equals=platforms[platform].info("BACKEND"))
    for queue, buffer in work * 2:
        ADAPTERS_COEXIST.expect(through(queue, buffer), equals=DATA)
