"""Every form of ONEAPI_DEVICE_SELECTOR, as urDeviceGetSelected reads it."""

import pytest
from hypothesis import example, given

from suites.lifetime.selector_model import SELECTS, DeviceName, chosen, root_names, selecting, selectors
from ur_bindings import HostMemory
from ur_conformance.testing import Basis, Rule, shared_by

REFUSES_MALFORMED = Rule(
    "lifetime.selector.refuses-malformed",
    "urDeviceGetSelected fails if a term of the selector lacks its backend, its colon or its device.",
    Basis.GUIDE,
    judges="urDeviceGetSelected",
)
NONSENSE_SELECTS_NOTHING = Rule(
    "lifetime.selector.nonsense-selects-nothing",
    "A selector outside the grammar is an error, or selects no device. The documents do not say which.",
    Basis.GUIDE,
    advisory=True,
    judges="urDeviceGetSelected",
)


def named_devices(session):
    """Returns the DeviceName of every device of the session's platform, and of sub-devices at any depth."""
    way = {"type": "BY_AFFINITY_DOMAIN", "value": {"affinity_domain": "NEXT_PARTITIONABLE"}}

    def family(device, name):
        yield device, name
        is_offered = way["type"] in device.info("SUPPORTED_PARTITIONS")
        if is_offered and session.runtime.attempt("urDevicePartition", device, {"pProperties": [way]}).ok:
            for number, part in enumerate(device.partition(way["type"], **way["value"])):
                yield from family(part, DeviceName((*name.path, number), name.type))

    roots = root_names(session.adapter)
    return dict(pair for root in session.platform.devices() for pair in family(root, roots[root]))


def outcome_of(platform, selector):
    """Returns what urDeviceGetSelected gives for the selector: "an error", "no device" or "some devices"."""
    count = HostMemory(4, fill=0)
    with selecting(platform, selector):
        call = platform.runtime.attempt("urDeviceGetSelected", platform, "ALL", pNumDevices=count)
    return "an error" if not call.ok else "some devices" if any(count.data) else "no device"


def expect_star_selects(platform):
    """Checks that `*:*` selects devices. Without this, a loader that refused every selector would pass."""
    SELECTS.expect(outcome_of(platform, "*:*"), equals="some devices", detail="*:*")


def check_selects(session, selector, spell=str.lower):
    """Checks that urDeviceGetSelected gives exactly the devices that the selector should select."""
    names = session.once("named devices", lambda: named_devices(session))
    # The count starts at zero, since a loader that selects nothing may not write it.
    platform, count = session.platform, HostMemory(4, fill=0)

    with selecting(platform, selector, spell), SELECTS.answering():
        session.runtime.call("urDeviceGetSelected", platform, "ALL", pNumDevices=count)
        devices = platform.selected_devices() if any(count.data) else []

    # Some drivers make new sub-devices for each partition. Those have no known name, and are ignored.
    selected = [names[device] for device in devices if device in names]
    observed = sorted(str(name) for name in selected if chosen(selector, name) is not None)
    expected = sorted(str(name) for name in names.values() if chosen(selector, name))
    # Any target may run the loader's tests, so the observed text must not depend on its number of devices.
    roots = sorted(str(name) for name in names.values() if len(name.path) == 1)
    shown = "every root device" if observed == roots else observed
    SELECTS.require(observed == expected, expected=expected, observed=shown, detail=selector)


@pytest.mark.simulated
@shared_by(2)
@given(selector=selectors)
@example(selector="{own}:*,*.*;!*:3.0")
@example(selector="*:1,gpu;!{own}:0")
@example(selector="!{own}:1,2")
def test_any_selector(session, selector):
    check_selects(session, selector)


@pytest.mark.per_install
@pytest.mark.parametrize(
    "selector",
    [
        pytest.param("{other}:*;{own}:0;!{other}:0", id="two-backends"),
        pytest.param("{own}:0,0,*", id="repeated-device"),
        pytest.param("{own}:9;{own}:0", id="repeated-backend"),
        pytest.param("*:*;!{own}:8;!{own}:9", id="repeated-discard"),
        pytest.param("!{own}:9", id="only-a-discard"),
        pytest.param("!{other}:*", id="only-another-backends-discard"),
        pytest.param("{other}:*;!{own}:9", id="another-backend-and-a-discard"),
        pytest.param("{own}:*;!*:cpu,gpu,fpga", id="all-discarded"),
        pytest.param("{own}:CPU,Gpu", id="capital-type"),
    ],
)
def test_selector(session, selector):
    check_selects(session, selector)
    expect_star_selects(session.platform)


@pytest.mark.per_install
def test_backend_in_capitals(session):
    check_selects(session, "{own}:*", str.upper)


@pytest.mark.per_install
@pytest.mark.parametrize(
    "selector",
    ["{own}", "{own}:", ":*", "gpu", "*:*;!{own}"],
    ids=["no-colon", "no-device", "no-backend", "only-a-type", "discard-without-colon"],
)
def test_malformed_selector(platform, selector):
    REFUSES_MALFORMED.expect(outcome_of(platform, selector), equals="an error")
    expect_star_selects(platform)


@pytest.mark.per_install
@pytest.mark.parametrize(
    "selector",
    ["nowhere:*", "{own}:nothing", "{own}:*.0", "{own}:0.0.0.0", "{own}:0,,1", "{own}:gpu:0", "{own}:-1"],
    ids=["backend", "type", "star-then-number", "four-levels", "empty-device", "two-colons", "negative"],
)
def test_selector_outside_the_grammar(platform, selector):
    NONSENSE_SELECTS_NOTHING.expect_one_of(outcome_of(platform, selector), ["an error", "no device"])
    expect_star_selects(platform)
