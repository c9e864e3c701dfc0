"""The models of AMD GPU that the virtual GPU can emulate, as Linux describes them to ROCr."""

from typing import NamedTuple

# amdgpu's numbers for families of GPUs.
_VEGA, _NAVI, _GFX11, _GFX12 = 141, 143, 145, 152
_GFX9_ADDRESSES = 0x2A114042


class Product(NamedTuple):
    # Its name, after "AMD".
    model: str
    pci_id: int
    # 90010 is gfx90a: two decimal digits each for the minor version and the stepping.
    gfx_version: int
    family: int
    compute_units: int
    shader_engines: int
    clock_mhz: int
    cache_mib: int
    memory_mib: int
    memory_bus_bits: int
    memory_clock_mhz: int
    # The register GB_ADDR_CONFIG, from which ROCr works out the size of a tiled image.
    address_config: int
    dies: int = 1

    @property
    def is_rdna(self) -> bool:
        return self.family != _VEGA


# There is a card for each architecture that the test kernels are built for.
PRODUCTS = {
    "gfx90a": Product(
        "Instinct MI210", 0x740F, 90010, _VEGA, 104, 8, 1700, 8, 65520, 4096, 1600, _GFX9_ADDRESSES
    ),
    "gfx906": Product(
        "Instinct MI50", 0x66A1, 90006, _VEGA, 60, 4, 1725, 4, 32752, 4096, 1000, _GFX9_ADDRESSES
    ),
    "gfx908": Product(
        "Instinct MI100", 0x738C, 90008, _VEGA, 120, 8, 1502, 8, 32752, 4096, 1200, _GFX9_ADDRESSES
    ),
    "gfx942": Product(
        "Instinct MI300X", 0x74A1, 90402, _VEGA, 304, 32, 2100, 4, 196592, 8192, 1300, _GFX9_ADDRESSES, 8
    ),
    "gfx1030": Product("Radeon RX 6900 XT", 0x73BF, 100300, _NAVI, 80, 4, 2250, 4, 16368, 256, 1000, 0x444),
    "gfx1100": Product("Radeon RX 7900 XTX", 0x744C, 110000, _GFX11, 96, 6, 2500, 6, 24560, 384, 1249, 0x545),
    "gfx1101": Product("Radeon RX 7800 XT", 0x747E, 110001, _GFX11, 60, 3, 2430, 4, 16368, 256, 1218, 0x444),
    "gfx1201": Product("Radeon RX 9070 XT", 0x7550, 120001, _GFX12, 64, 4, 2970, 8, 16304, 256, 1258, 0x444),
}
