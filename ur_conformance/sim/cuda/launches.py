"""The launch functions that only CUDA has: kernels with launch attributes, and some kinds of graph node."""

from math import prod
from typing import Annotated

from ur_conformance.sim.exports import Address, In, Out, Pointer, Size, export
from ur_conformance.sim.gpu.copies import Copies
from ur_conformance.sim.gpu.driver import Context, Status, Stream
from ur_conformance.sim.gpu.graphs import FillPointer, Graph, Graphs, Node, Place
from ur_conformance.sim.gpu.launches import Launches
from ur_conformance.sim.gpu.modules import Function
from ur_conformance.sim.gpu.structs import Copy3DPointer
from ur_conformance.sim.outcomes import Gap

_IGNORE, _COOPERATIVE, _CLUSTER, _MAY_OVERLAP = 0, 2, 4, 6
LaunchPointer = Annotated[Pointer, "launch_t *"]
_CHILD_GRAPH = 4
_NodePointer = Annotated[Pointer, "child_node_t *"]


class CudaLaunches(Launches):
    @export
    def cuLaunchKernelEx(
        self, launch: LaunchPointer, function: Function, parameters: In[Address], extra: Address
    ) -> None:
        self.require(launch and all(launch.block))
        grid, block = tuple(launch.grid), tuple(launch.block)
        for attribute in (launch.attributes[index] for index in range(launch.count)):
            if attribute.id not in (_IGNORE, _COOPERATIVE, _CLUSTER, _MAY_OVERLAP):
                raise Gap(f"launch attribute {attribute.id}")
            if attribute.id == _CLUSTER:
                cluster = tuple(attribute.value[0:3])
                self.sim.note(cluster=cluster)
                divides = (size and not count % size for count, size in zip(grid, cluster, strict=True))
                self.require(all(divides), Status.INVALID_CLUSTER_SIZE)
            if attribute.id == _COOPERATIVE and attribute.value[0]:
                self.sim.note(cooperative=True)
                blocks = self.hardware.resident_blocks(function.code.figures, prod(block), launch.shared)
                self.require(prod(grid) <= blocks * self.hardware.units, Status.COOPERATIVE_LAUNCH_TOO_LARGE)
        stream = Stream.find(launch.stream) if launch.stream else None
        self.launch(function, grid, block, launch.shared, stream, parameters, extra)


class CudaGraphs(Graphs):
    @export
    def cuGraphAddMemcpyNode(self, place: Place, copy: Copy3DPointer, context: Context) -> None:
        self.require(copy)
        extent, side_of = (copy.width, copy.height, copy.depth), Copies(self.driver).side_of
        self.add_copy(place, side_of(copy.destination, extent), side_of(copy.source, extent), extent)

    @export
    def cuGraphAddMemsetNode(self, place: Place, fill: FillPointer, context: Context) -> None:
        self.add_fill(place, fill)

    @export
    def cuGraphAddNode_v2(
        self,
        handle: Out[Node],
        graph: Graph,
        after: In[Node],
        edges: Address,
        count: Size,
        node: _NodePointer,
    ) -> None:
        self.require(node)
        if edges or node.type != _CHILD_GRAPH:
            raise Gap("edge data, or a node that is not a child graph")
        child = Graph.find(node.graph)
        self.add_child((handle, graph, Node.find_all(count, after)), child)
        if node.ownership:
            # The child now belongs to its parent, and may no longer be destroyed or instantiated.
            child.destroy()
