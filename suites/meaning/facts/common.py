"""Helpers for the tables that say how to get the true value of a UR query from each driver.

A "fact" is a value that the driver itself reports. Each driver's `about_device`, `about_kernel` and
`about_platform` return a function `fact(name)`, which gives None if the driver lacks that value.
A table maps each UR query either to such a name, or to a function that computes the value from `fact`.
"""

TYPES = ["CHAR", "SHORT", "INT", "LONG", "FLOAT", "DOUBLE", "HALF"]
VECTOR_WIDTHS = [f"{kind}_VECTOR_WIDTH_{type}" for kind in ("PREFERRED", "NATIVE") for type in TYPES]
IMAGE_EXTENTS = [("2D", "WIDTH"), ("2D", "HEIGHT"), ("3D", "WIDTH"), ("3D", "HEIGHT"), ("3D", "DEPTH")]
USM_ACCESS = ["ACCESS", "ATOMIC_ACCESS", "CONCURRENT_ACCESS", "ATOMIC_CONCURRENT_ACCESS"]
FLOATING_POINT = ["DENORM", "INF_NAN", "ROUND_TO_NEAREST", "ROUND_TO_ZERO", "ROUND_TO_INF", "FMA"]


def flags(name, meanings):
    """Reads a driver's bit field as a set of UR flags. `meanings` has each bit's flag, lowest bit first."""
    return lambda fact: {meaning for bit, meaning in enumerate(meanings) if meaning and fact(name) >> bit & 1}


def xyz(pattern):
    return lambda fact: [fact(pattern.format(axis)) for axis in "XYZ"]


def pci_address(domain, bus, device, function):
    return f"{domain:04x}:{bus:02x}:{device:02x}.{function:x}"
