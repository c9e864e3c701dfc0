"""Features and devices that tests in several areas require. Other features are in an area's `features.py`."""

from collections.abc import Iterator
from contextlib import contextmanager

from ur_bindings import Device, Handle, UrError
from ur_conformance import kernels
from ur_conformance.testing.answers import ask
from ur_conformance.testing.current import installed_spec
from ur_conformance.testing.features import Feature, feature
from ur_conformance.testing.session import Session
from ur_conformance.testing.skips import host_lacks, machine_lacks, release_lacks, requires

# The device query that reports support for each kind of USM.
USM_QUERIES = {
    "HOST": "USM_HOST_SUPPORT",
    "DEVICE": "USM_DEVICE_SUPPORT",
    "SHARED": "USM_SINGLE_SHARED_SUPPORT",
}
USM_KINDS = list(USM_QUERIES)

images = Feature("images", lambda session: session.device.info("IMAGE_SUPPORT"))
virtual_memory = Feature("virtual-memory", lambda session: session.device.info("VIRTUAL_MEMORY_SUPPORT"))
usm_pools = Feature("usm-pools", lambda session: session.device.info("USM_POOL_SUPPORT"))


@feature
def global_timestamps(session: Session) -> object:
    return session.runtime.call("urDeviceGetGlobalTimestamps", session.device)


@feature
def build_for_devices(session: Session) -> object:
    program = session.create_program("pressure", session.context, [session.device])
    return program.build_for([session.device])


@feature
def il_programs(session: Session) -> object:
    spirv = kernels.image("constants", "spirv")
    lacks_il = session.lacks_il
    call = session.runtime.attempt("urProgramCreateWithIL", session.context, spirv, len(spirv))
    # Another test checks which error a device without IL returns.
    return call.result != "COMPILER_NOT_AVAILABLE" and not lacks_il and call.value


def takes_il(session: Session) -> bool:
    """Whether the test programs are given to the adapter as IL."""
    return "spirv" in session.target.adapter.images


def require_yes(subject: Handle, query: str) -> None:
    """Skips the test unless the handle's answer to the info query is true."""
    requires(ask(subject, query), machine_lacks(f"a device that answers yes to {query}"))


@contextmanager
def made_though_denied(subject: Handle, query: str) -> Iterator[None]:
    """Wraps calls to a feature that `query` says is absent. Skips if it says present, or if a call fails."""
    requires(not ask(subject, query), machine_lacks(f"a device that answers no to {query}"))
    try:
        yield
    except UrError as error:
        what = f"a feature for which {query} answers no, and the attempt failed: {error.brief}"
        raise machine_lacks(what) from None


def require_functions(*functions: str) -> None:
    for function in functions:
        requires(function in installed_spec().functions, release_lacks(function))


def has_usm(device: Device, kind: str) -> bool:
    return "ACCESS" in device.info(USM_QUERIES[kind])


def sub_devices_of(device: Device) -> list[Device]:
    """Partitions the device and returns its sub-devices, or an empty list if it cannot be partitioned."""
    ways = device.info("SUPPORTED_PARTITIONS")
    if "EQUALLY" in ways and (units := device.info("MAX_COMPUTE_UNITS")) > 1:
        return device.partition("EQUALLY", equally=units // 2)
    if "BY_AFFINITY_DOMAIN" in ways:
        return device.partition("BY_AFFINITY_DOMAIN", affinity_domain="NEXT_PARTITIONABLE")
    return []


def require_cores_to_partition(session: Session) -> None:
    """Skips the test on an OpenCL CPU device that has only one core, since that cannot be partitioned."""
    device = session.device
    if session.target.adapter.driver == "opencl" and device.info("TYPE") == "CPU":
        cores = device.info("MAX_COMPUTE_UNITS")
        requires(cores > 1, host_lacks("a second core, to partition the CPU device"))


def sub_devices(session: Session) -> list[Device]:
    """The sub-devices of the first device that can be partitioned. Skips the test if no device can be."""
    found = session.once("sub-devices", lambda: next(filter(None, map(sub_devices_of, session.devices)), []))
    if not found:
        require_cores_to_partition(session)
    requires(found, machine_lacks("a device that can be partitioned"))
    return list(found)


def several_devices(session: Session) -> list[Device]:
    """Two or more devices that can share a context: the root devices, or sub-devices if there is one root."""
    return session.devices if len(session.devices) > 1 else sub_devices(session)
