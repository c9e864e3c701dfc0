"""What the tables of facts share.

A table maps a query to the driver's name for the same fact, or to a function that works it out from `fact`,
which gives the driver's facts by name. None stands for a fact that this driver or device does not have.
"""

TYPES = ["CHAR", "SHORT", "INT", "LONG", "FLOAT", "DOUBLE", "HALF"]
VECTOR_WIDTHS = [f"{kind}_VECTOR_WIDTH_{type}" for kind in ("PREFERRED", "NATIVE") for type in TYPES]
USM_ACCESS = ["ACCESS", "ATOMIC_ACCESS", "CONCURRENT_ACCESS", "ATOMIC_CONCURRENT_ACCESS"]
FLOATING_POINT = ["DENORM", "INF_NAN", "ROUND_TO_NEAREST", "ROUND_TO_ZERO", "ROUND_TO_INF", "FMA"]


def flags(name, meanings):
    """A bit field of the driver's. `meanings` has Unified Runtime's name for each bit, from the lowest."""
    return lambda fact: {meaning for bit, meaning in enumerate(meanings) if meaning and fact(name) >> bit & 1}


def choice(name, meanings):
    return lambda fact: meanings.get(fact(name))


def xyz(pattern):
    return lambda fact: [fact(pattern.format(axis)) for axis in "XYZ"]


def pci_address(domain, bus, device, function):
    return f"{domain:04x}:{bus:02x}:{device:02x}.{function:x}"
