"""CUDA's forms of graph node."""

from typing import Any

from ur_conformance.base.cdecl import declare
from ur_conformance.sim.cuda.copies import CudaCopies
from ur_conformance.sim.cuda.launches import CudaLaunches
from ur_conformance.sim.gpu.driver import Context
from ur_conformance.sim.gpu.graphs import Executable, Graph, Node, NodeArea, Place, Work
from ur_conformance.sim.gpu.nodes import TransferNodes, kernel_node
from ur_conformance.sim.gpu.structs import Copy3DPointer
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.parameters import Address, AddressPointer, HandlePointer, Size
from ur_conformance.sim.simulator import export

_ffi = declare("""
    typedef struct {
        uintptr_t function; unsigned grid[3], block[3], shared; uintptr_t *parameters, extra;
    } kernel_t;
    typedef struct { uintptr_t address; size_t pitch; unsigned value, element; size_t width, height; } fill_t;
    typedef struct { int type, reserved[3]; uintptr_t graph; int ownership; } child_t;
""")
_CHILD_GRAPH = 4


class _Transfers(TransferNodes, CudaCopies):
    pass


class CudaNodes(NodeArea):
    @export("cuGraphAddKernelNode", "cuGraphAddKernelNode_v2")
    def add_kernel(self, place: Place, kernel: Address) -> None:
        self.add(place, self._kernel(kernel))

    @export("cuGraphExecKernelNodeSetParams", "cuGraphExecKernelNodeSetParams_v2")
    def set_kernel(self, executable: Executable, node: Node, kernel: Address) -> None:
        self.change_kernel(executable, node, self._kernel(kernel))

    @export
    def cuGraphAddMemcpyNode(self, place: Place, copy: Copy3DPointer, context: Context) -> None:
        self.require(copy)
        extent = copy.width, copy.height, copy.depth
        self.add(place, _Transfers(self.driver).region_node(copy.destination, copy.source, extent))

    @export
    def cuGraphAddMemsetNode(self, place: Place, fill: Address, context: Context) -> None:
        self.add(place, _Transfers(self.driver).fill_node(self._struct("fill_t", fill)))

    @export
    def cuGraphAddNode_v2(
        self,
        handle: HandlePointer,
        graph: Graph,
        after: AddressPointer,
        edges: Address,
        count: Size,
        node: Address,
    ) -> None:
        given = self._struct("child_t", node)
        if edges or given.type != _CHILD_GRAPH:
            raise Gap("edge data, or a node that is not a child graph")
        child = Graph.find(given.graph)
        self.add((handle, graph, Node.find_all(after, count)), Work("a child graph", child=dict(child.nodes)))
        if given.ownership:
            # It has moved to its parent, and may no longer be destroyed or instantiated.
            child.destroy()

    def _kernel(self, address: int) -> Work:
        return kernel_node(CudaLaunches(self.driver), self._struct("kernel_t", address))

    def _struct(self, c_type: str, address: int) -> Any:
        self.require(address)
        return _ffi.cast(f"{c_type} *", address)
