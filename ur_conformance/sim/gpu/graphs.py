"""Empty graphs, which is what a new command buffer holds. Adding a node is a gap."""

from ur_conformance.sim.gpu.driver import Area, exported
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.parameters import U32, HandlePointer


class Graph(Handle):
    pass


class Graphs(Area):
    @exported("cuGraphCreate", "hipGraphCreate")
    def create_graph(self, handle: HandlePointer, flags: U32) -> None:
        self.require(handle and not flags)
        handle[0] = Graph().handle

    @exported("cuGraphDestroy", "hipGraphDestroy")
    def destroy_graph(self, graph: Graph) -> None:
        graph.destroy()
