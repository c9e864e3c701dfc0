"""Chooses whether each figure of a built kernel comes from the adapter, the driver or the image."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from ur_bindings import Device, Kernel, Program, UrError
from ur_conformance.figures import KernelFigures
from ur_conformance.kernel_info.model import Figure
from ur_conformance.native import DriverError, open_driver
from ur_conformance.targets.start import Target

_QUERIES = {
    "registers": "KERNEL_INFO_NUM_REGS",
    "spill": "KERNEL_INFO_SPILL_MEM_SIZE",
    "private": "KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE",
    "local": "KERNEL_GROUP_INFO_LOCAL_MEM_SIZE",
    "simd_width": "KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE",
    "max_group_size": "KERNEL_GROUP_INFO_WORK_GROUP_SIZE",
}
_CPU_SPILL = "Intel's CPU driver answers 0 even for a kernel that must spill, so a CPU's 0 is not shown."


@dataclass(frozen=True)
class FigureSources:
    """Asks about a `program` built for `device` alone. The adapter is not asked for figures in `doubts`."""

    target: Target
    program: Program
    device: Device
    units: Mapping[str, str]
    doubts: Mapping[str, str]

    def figures(self, name: str, stated: Mapping[str, Figure]) -> dict[str, Figure]:
        with self.program.kernel(name) as kernel:
            figures = dict(stated)
            for figure, value in asdict(self._ask_driver(kernel)).items():
                if value is not None:
                    figures[figure] = Figure(value, self.units[figure], "driver")
            figures = {figure: self._ask_adapter(kernel, figure, other) for figure, other in figures.items()}
        spill = figures["spill"]
        if spill.source == "driver" and spill.value == 0 and self.device.info("TYPE") == "CPU":
            figures["spill"] = Figure(unit=spill.unit, note=f"{spill.note} {_CPU_SPILL}".lstrip())
        return figures

    def _ask_adapter(self, kernel: Kernel, figure: str, otherwise: Figure) -> Figure:
        if figure in self.doubts:
            return replace(otherwise, note=self.doubts[figure])
        query = kernel.runtime.spec.queries[_QUERIES[figure]]
        adapter = f"The {self.target.adapter_name} adapter"
        try:
            answer = kernel.info(query.id, *([] if query.function == "urKernelGetInfo" else [self.device]))
        except UrError as error:
            return replace(otherwise, note=f"{adapter} answers {query.name} with {error.result}.")
        value = answer[0] if isinstance(answer, list) and len(answer) == 1 else answer
        if not isinstance(value, int):
            return replace(otherwise, note=f"{adapter}'s answer to {query.name} has the wrong size.")
        # An image's other figures may leave out what a driver adds or limits, so they contradict nothing.
        if (otherwise.source == "driver" or figure == "registers") and otherwise.value not in (None, value):
            return replace(otherwise, note=f"{adapter} disagrees: it answers {query.name} with {value}.")
        return Figure(value, otherwise.unit, "adapter")

    def _ask_driver(self, kernel: Kernel) -> KernelFigures:
        if self.target.adapter.driver is None:
            return KernelFigures()
        try:
            return open_driver(self.target.adapter.driver).figures_of(kernel, self.device)
        except (DriverError, UrError):
            return KernelFigures()
