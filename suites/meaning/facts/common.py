"""Helpers for the tables that say where each driver reports the same fact as a query.

A table maps a query to the driver's name for the same fact, or to a function that works it out from `fact`,
a function that looks up the driver's facts by name.
Each driver's `about_device`, `about_kernel` and `about_platform` return such a `fact`.
None stands for a fact that this driver or device does not have.
"""

TYPES = ["CHAR", "SHORT", "INT", "LONG", "FLOAT", "DOUBLE", "HALF"]
VECTOR_WIDTHS = [f"{kind}_VECTOR_WIDTH_{type}" for kind in ("PREFERRED", "NATIVE") for type in TYPES]
USM_ACCESS = ["ACCESS", "ATOMIC_ACCESS", "CONCURRENT_ACCESS", "ATOMIC_CONCURRENT_ACCESS"]
FLOATING_POINT = ["DENORM", "INF_NAN", "ROUND_TO_NEAREST", "ROUND_TO_ZERO", "ROUND_TO_INF", "FMA"]


def flags(name, meanings):
    """The entry for a driver's bit field. `meanings` has UR's name for each bit, starting from the lowest."""
    return lambda fact: {meaning for bit, meaning in enumerate(meanings) if meaning and fact(name) >> bit & 1}


def xyz(pattern):
    return lambda fact: [fact(pattern.format(axis)) for axis in "XYZ"]


def pci_address(domain, bus, device, function):
    return f"{domain:04x}:{bus:02x}:{device:02x}.{function:x}"
