"""Splitting a device into sub-devices."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suites.lifetime.listing import LISTS_FIT, handles_written
from ur_conformance.testing import Rule, machine_lacks
from ur_conformance.testing.needs import require_cores_to_partition, sub_devices, sub_devices_of

AS_ASKED = Rule(
    "lifetime.partition.as-asked",
    "A partition gives the sub-devices that were asked for, and the same ones each time.",
    judges="urDevicePartition",
)
TAKES_LONGER_LIST = Rule(
    "lifetime.partition.longer-list",
    "urDevicePartition accepts an array that is longer than needed. The header mentions only shorter ones.",
    advisory=True,
    judges="urDevicePartition",
)


def device_that_splits(session, way):
    for device in session.devices:
        if way in device.info("SUPPORTED_PARTITIONS") and device.info("PARTITION_MAX_SUB_DEVICES") > 1:
            return device
    require_cores_to_partition(session)
    raise machine_lacks(f"a device that can be partitioned {way}")


def units_of(parts):
    """Returns each sub-device's compute units, then releases them all so that the driver frees the units."""
    units = [part.info("MAX_COMPUTE_UNITS") for part in parts]
    for part in parts:
        part.release()
    return units


@given(data=st.data())
def test_equal_parts(session, data):
    device = device_that_splits(session, "EQUALLY")
    total, most = device.info("MAX_COMPUTE_UNITS"), device.info("PARTITION_MAX_SUB_DEVICES")
    fewest = math.ceil(total / most)
    # A driver may refuse a single part that is the whole device.
    units = data.draw(st.integers(fewest, max(fewest, total // 2)), label="units")

    parts = device.partition("EQUALLY", equally=units)

    AS_ASKED.expect(units_of(parts), equals=[units] * (total // units))


@given(data=st.data())
def test_parts_by_counts(session, ur, data):
    device = device_that_splits(session, "BY_COUNTS")
    total, most = device.info("MAX_COMPUTE_UNITS"), device.info("PARTITION_MAX_SUB_DEVICES")
    ends = sorted(data.draw(st.sets(st.integers(1, total), min_size=1, max_size=min(most, 4)), label="ends"))
    counts = [end - start for start, end in zip([0, *ends], ends, strict=False)]

    ways = [{"type": "BY_COUNTS", "value": {"count": count}} for count in counts]
    parts = ur.listed("urDevicePartition", device, {"pProperties": ways})

    AS_ASKED.expect(units_of(parts), equals=counts)


def test_affinity_domains_are_the_drivers_sub_devices(platform, machine):
    for device in platform.devices():
        parts = []
        if "BY_AFFINITY_DOMAIN" in device.info("SUPPORTED_PARTITIONS"):
            parts = device.partition("BY_AFFINITY_DOMAIN", affinity_domain="NEXT_PARTITIONABLE")

        found = [machine.device(part.native()) for part in parts]
        judges = "urDevicePartition urDeviceGetInfo(SUPPORTED_PARTITIONS)"
        AS_ASKED.expect(found, equals=machine.device(device.native()).sub_devices, judges=judges)


def test_partition_repeats(session):
    parent = sub_devices(session)[0].info("PARENT_DEVICE")

    AS_ASKED.expect(units_of(sub_devices_of(parent)), equals=units_of(sub_devices_of(parent)))


@pytest.mark.parametrize("room", [1, 65], ids=["short", "long"])
def test_list_of_sub_devices_of_any_length(session, ur, room):
    parts = sub_devices(session)
    parent, way = parts[0].info("PARENT_DEVICE"), parts[0].info("PARTITION_TYPE")[0]
    member = "equally" if way["type"] == "EQUALLY" else "affinity_domain"
    properties = {"pProperties": [{**way, "value": {member: way["value"][member]}}]}
    rule = TAKES_LONGER_LIST if room > len(parts) else LISTS_FIT

    listed = handles_written(ur, "urDevicePartition", room, parent, properties, rule=rule)

    LISTS_FIT.expect(len(listed), equals=min(room, len(parts)), judges="urDevicePartition")
    units = [part.info("MAX_COMPUTE_UNITS") for part in parts[:room]]
    LISTS_FIT.expect(units_of(listed), equals=units, judges="urDevicePartition")
