"""The families of GPU that the adapters tell apart, by device id, IP version or being integrated.

Each family runs the prebuilt images for pvc. So its IP version is of a chip with no images of its own here.
"""

from dataclasses import dataclass, replace

# These are the same in every family.
MAX_GROUP_SIZE = 1024
THREADS_PER_EU = EUS_PER_SUBSLICE = 8


@dataclass(frozen=True)
class Product:
    device_id: int
    ip_version: tuple[int, int, int]
    integrated: bool = False
    has_link_engines: bool = False
    has_fp64: bool = True
    # The clock's rate, and how many bits the global counter and an event's times have.
    clock: tuple[int, int, int] = (19_200_000, 36, 32)

    @property
    def packed_ip_version(self) -> int:
        major, minor, revision = self.ip_version
        return major << 22 | minor << 14 | revision


_MTL = Product(0x7D55, (12, 71, 4), integrated=True)
_BMG = Product(0xE20B, (20, 1, 0), clock=(19_200_000, 64, 64))
PRODUCTS = {
    "pvc": Product(0x0BD5, (12, 60, 7), has_link_engines=True, clock=(10**8, 60, 60)),
    "tgl": Product(0x9A49, (12, 0, 0), integrated=True, has_fp64=False),
    "dg2": Product(0x56A5, (12, 56, 5), has_fp64=False),
    "mtl": _MTL,
    "arl": replace(_MTL, device_id=0x7D51, ip_version=(12, 74, 4)),
    "bmg": _BMG,
    "lnl": replace(_BMG, device_id=0x64A0, ip_version=(20, 4, 4), integrated=True),
}
