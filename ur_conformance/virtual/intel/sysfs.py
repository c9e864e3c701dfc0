"""The entries in /dev/dri and sysfs of a virtual Intel GPU."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ur_conformance.virtual.file_tree import FIRST_NODE, Entry, FileTree
from ur_conformance.virtual.intel.products import Product

DRM_MAJOR = 226
_FREQUENCIES = ("max", "min", "cur", "act", "rp0", "rpe", "rpn")


def tree_of(products: Sequence[Product]) -> FileTree:
    return FileTree([entry for index, product in enumerate(products) for entry in _entries(index, product)])


def _entries(index: int, product: Product) -> Iterator[Entry]:
    bus, node = f"0000:a{index:x}", f"renderD{FIRST_NODE + index}"
    address = f"{bus}:00.0"
    # A card sits behind a root port and a switch of its own.
    card = Path(f"sys/devices/pci{bus}/{bus}:01.0/{bus}:02.0/{bus}:03.0/{address}")
    yield f"dev/dri/{node}", ""
    yield f"dev/dri/by-path/pci-{address}-render", Path("dev/dri", node)
    yield f"{card}/vendor", "0x8086"
    yield f"{card}/device", f"{product.pci_id:#06x}"
    for port in (card, card.parent.parent):
        yield f"{port}/max_link_width", "16"
        yield f"{port}/max_link_speed", "16.0 GT/s PCIe"
    for tile in range(product.tiles):
        for kind in _FREQUENCIES:
            # The cards differ, so that a test notices an answer from the wrong card.
            yield f"{card}/tile{tile}/gt{tile}/freq0/{kind}_freq", str(1600 - 50 * index)
    yield f"sys/bus/pci/devices/{address}", card
    for name, minor in ((f"card{index}", index), (node, FIRST_NODE + index)):
        yield f"{card}/drm/{name}/device", card
        yield f"sys/class/drm/{name}", card / "drm" / name
        yield f"sys/dev/char/{DRM_MAJOR}:{minor}", card / "drm" / name
