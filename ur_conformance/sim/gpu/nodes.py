"""The copy, fill and kernel nodes of a graph. They are checked when added, and run when it is launched."""

from functools import partial

from ur_conformance.sim.gpu.copies import Copies
from ur_conformance.sim.gpu.graphs import Work
from ur_conformance.sim.gpu.launches import Launches
from ur_conformance.sim.gpu.modules import Function
from ur_conformance.sim.gpu.transfers import Side
from ur_conformance.sim.gpu.virtual import READ, READ_WRITE
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.parameters import Pointer


class TransferNodes(Copies):
    def copy_node(self, destination: Side, source: Side, extent: Extent) -> Work:
        self.require(all(extent))
        self._kind(destination, extent, READ_WRITE)
        self._kind(source, extent, READ)
        return Work("a copy", partial(self.sim.memory.copy_region, destination.rows, source.rows, extent))

    def region_node(self, destination: Pointer, source: Pointer, extent: Extent) -> Work:
        """A copy node whose source and destination are described as in a 3D copy."""
        return self.copy_node(self._side(destination, extent), self._side(source, extent), extent)

    def fill_node(self, fill: Pointer) -> Work:
        element, rows = fill.element, Rows(fill.address, fill.pitch)
        extent = fill.width * element, fill.height, 1
        self.require(element in (1, 2, 4) and all(extent) and (fill.height == 1 or fill.pitch >= extent[0]))
        self.require(not (self.strict and fill.address % element))
        self._kind(Side(rows, on_device=True), extent, READ_WRITE)
        pattern = fill.value.to_bytes(4, "little")[:element]
        return Work("a fill", partial(self.sim.memory.fill_region, rows, pattern, extent))


def kernel_node(launches: Launches, kernel: Pointer) -> Work:
    if kernel.extra:
        raise Gap("arguments packed in a buffer")
    function = Function.find(kernel.function)
    action = launches.action(
        function, tuple(kernel.grid), tuple(kernel.block), kernel.shared, kernel.parameters
    )
    return Work(f"kernel {function.code.name}", action, function.module.context)
