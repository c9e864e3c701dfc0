"""The description of a simulated machine, as adapters.yaml gives it: its GPU, driver release and so on."""

from typing import Annotated, Literal

from msgspec import Meta

from ur_conformance.base.yaml_file import Record

Product = Literal["pvc", "tgl", "dg2", "mtl", "arl", "bmg", "lnl", "h100", "orin", "mi210", "radeon-680m"]
# Releases of Intel's driver. The default lies between the last two.
Release = Literal["23.43", "24.39", "25.18", "default", "26.31"]
Part = Literal["copy-engines", "sysman", "sensors", "peer-access", "caches"]

# The models of GPU that each driver can simulate. The first is its default.
PRODUCTS: dict[str, tuple[Product, ...]] = {
    "level_zero": ("pvc", "tgl", "dg2", "mtl", "arl", "bmg", "lnl"),
    "cuda": ("h100", "orin"),
    "hip": ("mi210", "radeon-680m"),
}


class SecondDriver(Record, frozen=True):
    """Another Level Zero driver, with one device, which the loader lists after the first."""

    product: Product
    driver: Release = "default"


class Model(Record, frozen=True):
    """The description of a simulated machine. CUDA and HIP take only `product`."""

    product: Product | None = None
    driver: Release = "default"
    # The release of the loader, which has no symbol for later functions. By default, the driver's release.
    loader: Release | None = None
    hierarchy: Literal["COMPOSITE", "FLAT", "COMBINED"] = "COMPOSITE"
    second_driver: SecondDriver | None = None
    # The number of compute engines in a device. On pvc, a tile with several can be partitioned again.
    compute_engines: Annotated[int, Meta(ge=1, le=4)] = 1
    lacks: tuple[Part, ...] = ()
    # Whether the driver's answers have flags, types and units that the specification has not yet defined.
    unknown_values: bool = False

    def why_unsupported(self, driver: str) -> str | None:
        """Return why the named driver cannot simulate this machine, or None if it can."""
        for product in (self.product, self.second_driver and self.second_driver.product):
            if product and product not in PRODUCTS[driver]:
                return f"the simulated {driver} driver has no '{product}'; give {', '.join(PRODUCTS[driver])}"
        if driver != "level_zero" and self != Model(self.product):
            return f"the simulated {driver} driver takes only 'product'"
        return None


DEFAULT_MODEL = Model()
