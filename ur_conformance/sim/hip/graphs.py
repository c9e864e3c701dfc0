"""HIP's forms of graph node."""

from typing import Any

from ur_conformance.base.cdecl import declare
from ur_conformance.sim.gpu.copies import anywhere
from ur_conformance.sim.gpu.graphs import Executable, Node, NodeArea, Place, Work
from ur_conformance.sim.gpu.nodes import TransferNodes, kernel_node
from ur_conformance.sim.gpu.transfers import Side
from ur_conformance.sim.hip.copies import HipCopies
from ur_conformance.sim.hip.kernels import HipLaunches
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.parameters import U32, Address, Pointer, Size
from ur_conformance.sim.simulator import export

_ffi = declare("""
    typedef struct {
        unsigned block[3]; uintptr_t extra, function; unsigned grid[3];
        uintptr_t *parameters; unsigned shared;
    } kernel_t;
    typedef struct {
        uintptr_t address; unsigned element; size_t height, pitch; unsigned value; size_t width;
    } fill_t;
    typedef struct {
        uintptr_t array; size_t origin[3]; uintptr_t address; size_t pitch, width, height;
    } side_t;
    typedef struct { side_t source, destination; size_t extent[3]; unsigned direction; } copy_t;
""")


class _Transfers(TransferNodes, HipCopies):
    def directed_node(self, destination: Side, source: Side, extent: Extent, direction: int) -> Work:
        self._check(direction)
        return self.copy_node(destination, source, extent)


class HipNodes(NodeArea):
    @export
    def hipGraphAddKernelNode(self, place: Place, kernel: Address) -> None:
        self.add(place, self._kernel(kernel))

    @export
    def hipGraphExecKernelNodeSetParams(self, executable: Executable, node: Node, kernel: Address) -> None:
        self.change_kernel(executable, node, self._kernel(kernel))

    @export
    def hipGraphAddMemcpyNode1D(
        self, place: Place, destination: Address, source: Address, size: Size, direction: U32
    ) -> None:
        sides = anywhere(destination), anywhere(source)
        self.add(place, _Transfers(self.driver).directed_node(*sides, (size, 1, 1), direction))

    @export
    def hipGraphAddMemcpyNode(self, place: Place, address: Address) -> None:
        copy = self._struct("copy_t", address)
        extent = tuple(copy.extent)
        sides = self._side(copy.destination, extent), self._side(copy.source, extent)
        self.add(place, _Transfers(self.driver).directed_node(*sides, extent, copy.direction))

    @export
    def hipGraphAddMemsetNode(self, place: Place, fill: Address) -> None:
        self.add(place, _Transfers(self.driver).fill_node(self._struct("fill_t", fill)))

    def _side(self, side: Pointer, extent: Extent) -> Side:
        if side.array:
            raise Gap("a node that copies an array")
        self.require(side.address and side.pitch >= extent[0])
        return Side(Rows(side.address, side.pitch, side.pitch * side.height).at(*side.origin))

    def _kernel(self, address: int) -> Work:
        return kernel_node(HipLaunches(self.driver), self._struct("kernel_t", address))

    def _struct(self, c_type: str, address: int) -> Any:
        self.require(address)
        return _ffi.cast(f"{c_type} *", address)
