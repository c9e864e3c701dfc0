"""Optional features that several areas need. An area declares its own in its `features.py`."""

from ur_bindings import Device
from ur_conformance.testing import feature, machine_lacks


@feature
def images(session):
    return session.device.info("IMAGE_SUPPORT")


@feature
def virtual_memory(session):
    return session.device.info("VIRTUAL_MEMORY_SUPPORT")


@feature
def usm_pools(session):
    return session.device.info("USM_POOL_SUPPORT")


@feature
def build_for_devices(session):
    program = session.create_program("pressure", session.context, [session.device])
    return program.build_for([session.device])


def sub_devices_of(device: Device) -> list[Device]:
    """Its parts, or none where it cannot be split."""
    ways = device.info("SUPPORTED_PARTITIONS")
    if "EQUALLY" in ways and (units := device.info("MAX_COMPUTE_UNITS")) > 1:
        return device.partition("EQUALLY", equally=units // 2)
    if "BY_AFFINITY_DOMAIN" in ways:
        return device.partition("BY_AFFINITY_DOMAIN", affinity_domain="NEXT_PARTITIONABLE")
    return []


def sub_devices(session) -> list[Device]:
    """The parts of the first device that has any. Skips the test on a machine without."""
    found = session.once("sub-devices", lambda: next(filter(None, map(sub_devices_of, session.devices)), []))
    if not found:
        raise machine_lacks("a device that can be partitioned")
    return list(found)


def several_devices(session) -> list[Device]:
    """Two or more devices that can share a context: root devices, or else the parts of one."""
    if len(session.devices) > 1:
        return session.devices
    return sub_devices(session)
