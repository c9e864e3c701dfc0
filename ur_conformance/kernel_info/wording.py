"""Helpers for printing reports: the names of figures, the order of kernels, and footnotes."""

from ur_conformance.kernel_info.model import Figure, KernelReport

FIGURES = {
    "registers": "registers",
    "spill": "spill",
    "private": "private memory",
    "local": "local memory",
    "simd_width": "SIMD width",
    "max_group_size": "largest group",
}
_SHORTER = {
    "general registers (GRF) ": "",
    "32-bit registers ": "",
    "bytes": "B",
    "hardware": "hw",
    "work-group": "group",
}


def short_unit(unit: str | None) -> str:
    unit = unit or ""
    for long, short in _SHORTER.items():
        unit = unit.replace(long, short)
    return unit


def amount(figure: Figure) -> str:
    if figure.value is not None:
        return str(figure.value)
    return "unknown" if figure.at_most is None else f"at most {figure.at_most}"


def severity(kernel: KernelReport) -> tuple[int, float]:
    """Sorts the largest spill for each lane first, then unknown ones, then none."""
    spill = kernel.spill
    if not spill.bound:
        return (1 if spill.bound is None else 2), 0
    lanes = kernel.simd_width.value if str(spill.unit).endswith("thread") else 1
    return 0, -spill.bound / (lanes or 1)


class Footnotes(dict[str, int]):
    def mark(self, note: str) -> str:
        return f" [{self.setdefault(note, len(self) + 1)}]" if note else ""
