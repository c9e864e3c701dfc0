"""ONEAPI_DEVICE_SELECTOR, which urDeviceGetSelected reads on each call."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.lifetime.selector_model import OWN, SELECTS, chosen, root_names, selecting
from ur_bindings import HostMemory, Out
from ur_conformance.testing import Rule
from ur_conformance.testing.needs import sub_devices

COUNTS = Rule(
    "lifetime.selector.counts",
    "urDeviceGetSelected succeeds and says how many devices it selected.",
    judges="urDeviceGetSelected",
)

FILTERS = st.lists(st.sampled_from(["*", "cpu", "gpu", "fpga", *"01239"]), max_size=3, unique=True)


@given(accepted=FILTERS.filter(bool), discarded=FILTERS, by_name=st.booleans())
@example(accepted=["*"], discarded=[], by_name=True)
@example(accepted=["gpu", "cpu", "0"], discarded=["1"], by_name=False)
def test_terms_accept_and_discard(adapter, platform, accepted, discarded, by_name):
    backend, names = OWN if by_name else "*", root_names(adapter)
    selector = f"{backend}:{','.join(accepted)}" + (f";!{backend}:{','.join(discarded)}" if discarded else "")

    with selecting(platform, selector):
        selected = platform.selected_devices()

    expected = sorted(str(names[device]) for device in platform.devices() if chosen(selector, names[device]))
    SELECTS.expect(sorted(str(names.get(device, "another")) for device in selected), equals=expected)


@pytest.mark.simulated
@pytest.mark.parametrize(("filter", "indices"), [("*", [0, 1]), ("1", [1])], ids=["all", "second"])
def test_sub_devices_are_selected(session, adapter, platform, filter, indices):
    parts = sub_devices(session)
    root = root_names(adapter)[parts[0].info("PARENT_DEVICE")]

    with selecting(platform, f"*:{root}.{filter}"):
        selected = platform.selected_devices()

    SELECTS.expect([each.native() for each in selected], equals=[parts[index].native() for index in indices])


@pytest.mark.per_install
def test_count_is_given_beside_the_devices(ur, platform):
    count = len(platform.devices())

    with selecting(platform, "*:*"), COUNTS.answering():
        _, reported = ur.call("urDeviceGetSelected", platform, "ALL", phDevices=Out(count))

    COUNTS.expect(reported, equals=count)


@pytest.mark.per_install
def test_count_is_zero_when_only_another_backend_is_selected(ur, platform):
    count = HostMemory(4)

    with selecting(platform, "{other}:*"), COUNTS.answering():
        ur.call("urDeviceGetSelected", platform, "ALL", pNumDevices=count)

    COUNTS.expect(count.data, equals=bytes(4))
    # The control: the count is not always zero.
    with selecting(platform, "*:*"):
        COUNTS.expect(ur.call("urDeviceGetSelected", platform, "ALL"), equals=len(platform.devices()))
