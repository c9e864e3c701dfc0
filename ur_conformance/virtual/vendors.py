"""The vendors whose real drivers run on the virtual GPU: their cards, packages and libraries."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ur_conformance.errors import InputError
from ur_conformance.virtual.amd import products as amd
from ur_conformance.virtual.intel import products as intel

MAX_CARDS = 16


class Vendor(NamedTuple):
    # The value of `--vendor`, which also names the vendor's package here.
    name: str
    company: str
    # The value of an adapter's `driver` in adapters.yaml.
    driver: str
    cards: Collection[str]
    packages: tuple[str, ...]
    # A pattern for the dependencies to fetch too. Their names hold versions, which change.
    dependencies: str
    # How the names of the libraries to unpack start. Each library comes after its dependencies.
    libraries: tuple[str, ...]
    main_library: str

    @property
    def install_command(self) -> str:
        return "ur-conformance driver install" + ("" if self is INTEL else f" --vendor {self.name}")

    @property
    def how_to_replace(self) -> str:
        return f"`{self.install_command} --force` fetches a current one"


INTEL = Vendor(
    "intel",
    "Intel",
    "level_zero",
    intel.PRODUCTS,
    packages=("libze-intel-gpu1", "libze1", "libigc2", "libigdgmm12", "libstdc++6"),
    dependencies="",
    libraries=(
        "libstdc++.so.6", "libigdgmm.so.12", "libigc.so.2", "libze_intel_gpu.so.1", "libze_loader.so.1",
    ),
    main_library="libze_intel_gpu.so.1",
)  # fmt: skip
AMD = Vendor(
    "amd",
    "AMD",
    "hip",
    amd.PRODUCTS,
    packages=("libamdhip64-6", "libstdc++6"),
    dependencies=r"lib(hsa-runtime64|amd-comgr|llvm|z3|xml2|numa|elf|edit|bsd|md)[-\dt]*",
    libraries=(
        "libstdc++.so.6", "libnuma.so", "libelf.so", "libmd.so", "libbsd.so", "libedit.so", "libxml2.so",
        "libz3.so", "libLLVM.so", "libamd_comgr.so", "libhsa-runtime64.so", "libamdhip64.so",
    ),
    main_library="libamdhip64.so",
)  # fmt: skip
VENDORS = {vendor.name: vendor for vendor in (INTEL, AMD)}
BY_DRIVER = {vendor.driver: vendor for vendor in VENDORS.values()}


def vendor_of(cards: Sequence[str]) -> Vendor:
    """The vendor that makes all of these cards. Raises InputError if there is none."""
    for vendor in VENDORS.values():
        if 0 < len(cards) <= MAX_CARDS and all(card in vendor.cards for card in cards):
            return vendor
    known = "; ".join(f"{vendor.company} has {', '.join(vendor.cards)}" for vendor in VENDORS.values())
    raise InputError(f"a virtual GPU has 1 to {MAX_CARDS} cards of one vendor, not {cards!r}: {known}")
