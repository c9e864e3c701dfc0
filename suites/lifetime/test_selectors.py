"""ONEAPI_DEVICE_SELECTOR, which urDeviceGetSelected reads on each call."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.lifetime.selector_model import SELECTS, selecting
from ur_bindings import HostMemory, Out
from ur_conformance.testing import Rule
from ur_conformance.testing.needs import sub_devices

COUNTS = Rule(
    "lifetime.selector.counts",
    "urDeviceGetSelected succeeds and says how many devices it selected.",
    judges="urDeviceGetSelected",
)

FILTERS = st.lists(
    st.sampled_from(["*", "cpu", "gpu", "fpga", "0", "1", "2", "3", "9"]), max_size=3, unique=True
)


def numbered_devices(adapter):
    """A backend's devices are numbered across its platforms."""
    devices = (device for platform in adapter.platforms() for device in platform.devices())
    return {device: str(number) for number, device in enumerate(devices)}


@given(accepted=FILTERS.filter(bool), discarded=FILTERS, by_name=st.booleans())
@example(accepted=["*"], discarded=[], by_name=True)
@example(accepted=["gpu", "cpu", "0"], discarded=["1"], by_name=False)
def test_terms_accept_and_discard(adapter, platform, accepted, discarded, by_name):
    backend = platform.info("BACKEND").lower() if by_name else "*"
    terms = [f"{backend}:{','.join(accepted)}"] + [f"!{backend}:{','.join(discarded)}"] * bool(discarded)
    numbers = numbered_devices(adapter)
    names = {device: {"*", numbers[device], device.info("TYPE").lower()} for device in platform.devices()}

    with selecting(";".join(terms)):
        selected = platform.selected_devices()

    expected = [numbers[d] for d, its in names.items() if its & set(accepted) and not its & set(discarded)]
    SELECTS.expect(sorted(numbers.get(device, "another") for device in selected), equals=sorted(expected))


@pytest.mark.simulated
@pytest.mark.parametrize(("filter", "chosen"), [("*", [0, 1]), ("1", [1])], ids=["all", "second"])
def test_sub_devices_are_selected(session, adapter, platform, filter, chosen):
    parts = sub_devices(session)
    root = numbered_devices(adapter)[parts[0].info("PARENT_DEVICE")]

    with selecting(f"*:{root}.{filter}"):
        selected = platform.selected_devices()

    SELECTS.expect(
        [device.native() for device in selected], equals=[parts[index].native() for index in chosen]
    )


@pytest.mark.per_install
def test_count_is_given_beside_the_devices(ur, platform):
    count = len(platform.devices())

    with selecting("*:*"), COUNTS.answering():
        _, reported = ur.call("urDeviceGetSelected", platform, "ALL", phDevices=Out(count))

    COUNTS.expect(reported, equals=count)


@pytest.mark.per_install
def test_count_is_zero_when_only_another_backend_is_selected(ur, platform):
    other = "cuda" if platform.info("BACKEND") == "OPENCL" else "opencl"
    count = HostMemory(4)

    with selecting(f"{other}:*"), COUNTS.answering():
        ur.call("urDeviceGetSelected", platform, "ALL", pNumDevices=count)

    COUNTS.expect(count.data, equals=bytes(4))
    # The control: the count is not always zero.
    with selecting("*:*"):
        COUNTS.expect(ur.call("urDeviceGetSelected", platform, "ALL"), equals=len(platform.devices()))
