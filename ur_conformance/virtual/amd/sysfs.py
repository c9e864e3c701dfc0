"""KFD's topology in sysfs. Node 0 is the processor, and each card is a node after it."""

import os
from collections.abc import Iterator, Sequence

from ur_conformance.virtual.amd.products import Product
from ur_conformance.virtual.file_tree import FIRST_NODE, Entry, FileTree
from ur_conformance.virtual.memory import SYSTEM_MEMORY

FIRST_GPU_ID = 1000
_TOP = "sys/devices/virtual/kfd/kfd/topology"
_AQL_DOORBELLS, _MEMORY_ECC, _SRAM_ECC, _SHARED_VIRTUAL_MEMORY = 2 << 12, 1 << 20, 1 << 26, 1 << 27
_PCI_EXPRESS, _SYSTEM_HEAP, _VISIBLE_CARD_HEAP, _GPU_DATA_CACHE = 2, 0, 1, 9


def tree_of(products: Sequence[Product]) -> FileTree:
    entries = list(_processor(len(products)))
    for index, product in enumerate(products):
        entries += [*_card(index, product, len(products)), *_links(index + 1, len(products))]
    return FileTree(entries)


def _properties(folder: str, file: str = "properties", **values: int) -> Entry:
    return f"{_TOP}/{folder}/{file}", "\n".join(f"{name} {value}" for name, value in values.items())


def _processor(cards: int) -> Iterator[Entry]:
    yield f"{_TOP}/generation_id", "1"
    yield _properties(".", "system_properties", platform_oem=0, platform_id=0, platform_rev=0)
    yield f"{_TOP}/nodes/0/gpu_id", "0"
    yield _properties(
        "nodes/0", cpu_cores_count=os.cpu_count() or 1, simd_count=0, mem_banks_count=1, caches_count=0,
        io_links_count=cards, p2p_links_count=0, cpu_core_id_base=0, max_engine_clk_ccompute=3000,
    )  # fmt: skip
    yield _properties(
        "nodes/0/mem_banks/0", heap_type=_SYSTEM_HEAP, size_in_bytes=SYSTEM_MEMORY, width=64, mem_clk_max=3200
    )


def _card(index: int, product: Product, cards: int) -> Iterator[Entry]:
    node, is_rdna = f"nodes/{index + 1}", product.is_rdna
    simds, arrays_per_engine = (2, 2) if is_rdna else (4, 1)
    arrays = product.shader_engines * arrays_per_engine
    capability = _AQL_DOORBELLS | _SHARED_VIRTUAL_MEMORY | (0 if is_rdna else _MEMORY_ECC | _SRAM_ECC)
    yield f"{_TOP}/{node}/gpu_id", str(FIRST_GPU_ID + index)
    yield _properties(
        node, cpu_cores_count=0, mem_banks_count=1, caches_count=2, io_links_count=1,
        p2p_links_count=cards - 1, simd_count=product.compute_units * simds, simd_per_cu=simds,
        simd_id_base=0x80001000 + 0x1000 * index, max_waves_per_simd=16 if is_rdna else 8,
        wave_front_size=32 if is_rdna else 64, lds_size_in_kb=64, num_gws=64, max_slots_scratch_cu=32,
        array_count=arrays, simd_arrays_per_engine=arrays_per_engine,
        cu_per_simd_array=-(-product.compute_units // arrays), num_xcc=product.dies,
        gfx_target_version=product.gfx_version, vendor_id=0x1002, device_id=product.pci_id,
        location_id=(3 + index) << 8, domain=0, drm_render_minor=FIRST_NODE + index, hive_id=0,
        unique_id=0x1122334455667700 + index, num_sdma_engines=2, num_sdma_xgmi_engines=0 if is_rdna else 3,
        num_sdma_queues_per_engine=8, num_cp_queues=24, max_engine_clk_fcompute=product.clock_mhz,
        fw_version=78, sdma_fw_version=8, capability=capability,
    )  # fmt: skip
    yield _properties(
        f"{node}/mem_banks/0", heap_type=_VISIBLE_CARD_HEAP, size_in_bytes=product.memory_mib << 20,
        width=product.memory_bus_bits, mem_clk_max=product.memory_clock_mhz,
    )  # fmt: skip
    for level, kib in enumerate((16, product.cache_mib << 10), start=1):
        folder = f"{node}/caches/{level - 1}"
        yield _properties(folder, level=level, size=kib, cache_line_size=128, type=_GPU_DATA_CACHE)


def _links(node: int, cards: int) -> Iterator[Entry]:
    """Connect a card with the processor in both directions, and with each other card."""
    peers = (peer for peer in range(1, cards + 1) if peer != node)
    links = [(0, f"io_links/{node - 1}", node, 20), (node, "io_links/0", 0, 20)]
    links += [(node, f"p2p_links/{index}", peer, 40) for index, peer in enumerate(peers)]
    for start, folder, end, weight in links:
        place = f"nodes/{start}/{folder}"
        yield _properties(place, type=_PCI_EXPRESS, node_from=start, node_to=end, weight=weight, flags=1)
