"""The models of Intel GPU that the virtual GPU can emulate, as Linux describes them to a driver."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Product:
    """One model of Intel GPU. The numbers of slices, engines and so on are for a single tile."""

    pci_id: int
    revision: int
    ip_version: tuple[int, int, int]
    slices: int
    sub_slices: int
    # This is 0 for an integrated GPU.
    memory_gib: int
    tiles: int = 1
    units_per_sub_slice: int = 8
    threads_per_unit: int = 8
    local_memory_kib: int = 128
    address_bits: int = 48
    render_engines: int = 1
    copy_engines: int = 1
    has_hbm: bool = False

    @property
    def is_xe2_or_later(self) -> bool:
        return self.ip_version[0] >= 20


_PVC = Product(
    0x0BD5, 0x2F, (12, 60, 7), 8, 64, 8,
    tiles=2, address_bits=57, render_engines=0, copy_engines=9, has_hbm=True,
)  # fmt: skip
PRODUCTS = {
    "pvc": _PVC,
    "pvc-one-tile": replace(_PVC, pci_id=0x0BDA, tiles=1, sub_slices=56),
    "dg2": Product(0x56A0, 8, (12, 55, 8), 8, 32, 8, units_per_sub_slice=16, local_memory_kib=64),
    "mtl": Product(0x7D55, 8, (12, 71, 4), 2, 8, 0, units_per_sub_slice=16, local_memory_kib=64),
    "bmg": Product(0xE20B, 0, (20, 1, 0), 5, 20, 12),
    "lnl": Product(0x64A0, 4, (20, 4, 4), 2, 8, 0),
    "ptl": Product(0xB080, 4, (30, 0, 4), 2, 12, 0, threads_per_unit=10),
}
PRODUCTS |= {
    name: replace(PRODUCTS[sibling], pci_id=pci_id, revision=revision, ip_version=ip_version)
    for name, sibling, pci_id, revision, ip_version in (
        ("dg2-g11", "dg2", 0x56A5, 5, (12, 56, 5)),
        ("dg2-g12", "dg2", 0x5696, 0, (12, 57, 0)),
        ("mtl-u", "mtl", 0x7D45, 8, (12, 70, 4)),
        ("arl-h", "mtl", 0x7D51, 3, (12, 74, 4)),
        ("bmg-g31", "bmg", 0xE223, 0, (20, 2, 0)),
        ("ptl-u", "ptl", 0xB090, 0, (30, 1, 0)),
    )
}


def product_of(ip_version: str) -> str | None:
    """The name of the virtual card that has exactly this IP version, such as "12.60.7"."""
    named = (name for name, each in PRODUCTS.items() if ".".join(map(str, each.ip_version)) == ip_version)
    return next(named, None)
