"""Graphs that are built node by node, and their launches. Each driver adds its own forms of node."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated

from ur_conformance.sim.exports import U32, U64, Out, Pointer, export
from ur_conformance.sim.gpu.copies import Copies, Side
from ur_conformance.sim.gpu.driver import Area, Context, Stream
from ur_conformance.sim.gpu.launches import Launches
from ur_conformance.sim.gpu.modules import Function
from ur_conformance.sim.gpu.streams import Event
from ur_conformance.sim.gpu.virtual import READ, READ_WRITE
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.scheduler import Command


@dataclass(frozen=True)
class Work:
    """What a graph's node does when the graph is launched."""

    name: str
    action: Callable[[], object] | None = None
    # For a kernel node, the context of its function.
    context: Context | None = None
    awaits: Event | None = None
    records: Event | None = None
    child: "Nodes | None" = None


class Node(Handle):
    after: "list[Node]"


# Each node comes after those that it depends on.
Nodes = dict[Node, Work]


class Graph(Handle):
    nodes: Nodes = field(default_factory=dict)


class Executable(Handle):
    """An instantiated graph, which has its own copy of the nodes."""

    nodes: Nodes
    last_launch: Command | None = None


# The first parameters of each function that adds a node: the output, the graph, and the dependencies.
Place = Annotated[
    tuple[Out[Node], Graph, list[Node]],
    "uintptr_t *, uintptr_t, uintptr_t *, size_t",
    lambda handle, graph, after, count: (handle, Graph.find(graph), Node.find_all(count, after)),
]
KernelPointer = Annotated[Pointer, "kernel_node_t *"]
FillPointer = Annotated[Pointer, "fill_node_t *"]


class Graphs(Area):
    def add(self, place: Place, work: Work) -> None:
        handle, graph, after = place
        self.require(handle and len(set(after)) == len(after) and all(node in graph.nodes for node in after))
        node = Node(after)
        graph.nodes[node], handle[0] = work, node.handle

    def add_copy(self, place: Place, destination: Side, source: Side, extent: Extent) -> None:
        self.require(all(extent))
        self.driver.area(Copies).kind_of(destination, extent, READ_WRITE)
        self.driver.area(Copies).kind_of(source, extent, READ)
        action = partial(self.sim.memory.copy_region, destination.rows, source.rows, extent)
        self.add(place, Work("a copy", action))

    @export("hipGraphAddMemsetNode")
    def add_fill(self, place: Place, fill: FillPointer) -> None:
        self.require(fill)
        element, rows = fill.element, Rows(fill.address, fill.pitch)
        extent = fill.width * element, fill.height, 1
        self.require(element in (1, 2, 4) and all(extent) and (fill.height == 1 or fill.pitch >= extent[0]))
        pattern = fill.value.to_bytes(4, "little")[:element]
        self.add(place, Work("a fill", self.driver.area(Copies).fill_action(rows, pattern, extent)))

    @export("cuGraphAddKernelNode", "cuGraphAddKernelNode_v2", "hipGraphAddKernelNode")
    def add_kernel(self, place: Place, kernel: KernelPointer) -> None:
        self.add(place, self.kernel_work(kernel))

    @export(
        "cuGraphExecKernelNodeSetParams",
        "cuGraphExecKernelNodeSetParams_v2",
        "hipGraphExecKernelNodeSetParams",
    )
    def change_kernel(self, executable: Executable, node: Node, kernel: KernelPointer) -> None:
        """Replace a kernel node. Launches that were already submitted are not affected."""
        work = self.kernel_work(kernel)
        self.require(node in executable.nodes and executable.nodes[node].context is work.context)
        executable.nodes[node] = work

    @export("cuGraphCreate", "hipGraphCreate")
    def create_graph(self, handle: Out[Graph], flags: U32) -> None:
        self.require(handle and not flags)
        handle[0] = Graph().handle

    @export("cuGraphDestroy", "hipGraphDestroy")
    def destroy_graph(self, graph: Graph) -> None:
        for node in graph.nodes:
            node.destroy()
        graph.destroy()

    @export("cuGraphAddEmptyNode", "hipGraphAddEmptyNode")
    def add_empty(self, place: Place) -> None:
        self.add(place, Work("an empty node"))

    @export("cuGraphAddChildGraphNode", "hipGraphAddChildGraphNode")
    def add_child(self, place: Place, child: Graph) -> None:
        self.add(place, Work("a child graph", child=dict(child.nodes)))

    @export("cuGraphAddEventRecordNode", "hipGraphAddEventRecordNode")
    def add_record(self, place: Place, event: Event) -> None:
        self.add(place, Work("an event", records=event))

    @export("cuGraphAddEventWaitNode", "hipGraphAddEventWaitNode")
    def add_wait(self, place: Place, event: Event) -> None:
        self.add(place, Work("a wait for an event", awaits=event))

    @export("cuGraphEventRecordNodeGetEvent")
    def get_recorded_event(self, node: Node, handle: Out[Event]) -> None:
        event = next(graph.nodes[node].records for graph in Graph.all() if node in graph.nodes)
        self.answer(handle, self.present(event).handle)

    @export("cuGraphInstantiateWithFlags", "hipGraphInstantiateWithFlags")
    def instantiate(self, handle: Out[Executable], graph: Graph, flags: U64) -> None:
        self.require(handle)
        handle[0] = Executable(dict(graph.nodes)).handle

    @export("cuGraphExecEventWaitNodeSetEvent")
    def change_wait(self, executable: Executable, node: Node, event: Event) -> None:
        self.require(node in executable.nodes and executable.nodes[node].awaits)
        executable.nodes[node] = replace(executable.nodes[node], awaits=event)

    @export("cuGraphExecDestroy", "hipGraphExecDestroy")
    def destroy_executable(self, executable: Executable) -> None:
        """Destroy an executable graph. Its pending launches still run."""
        executable.destroy()

    @export("cuGraphLaunch", "hipGraphLaunch")
    def launch(self, executable: Executable, stream: Stream | None) -> None:
        stream = self.stream_or_default(stream)
        self.sim.note(device=stream.context.device.name, nodes=len(executable.nodes))
        previous = executable.last_launch if self.driver.orders_graph_launches else None
        end = self._submit(executable.nodes, [*self.awaited_by(stream), previous])
        executable.last_launch = self.submit(stream, "the end of a graph", also_after=end)

    def kernel_work(self, kernel: Pointer) -> Work:
        self.require(kernel)
        if kernel.extra:
            raise Gap("arguments packed in a buffer")
        function, grid, block = Function.find(kernel.function), tuple(kernel.grid), tuple(kernel.block)
        action = self.driver.area(Launches).action(function, grid, block, kernel.shared, kernel.parameters)
        return Work(f"kernel {function.code.name}", action, function.module.context)

    def _submit(self, nodes: Nodes, start: list[Command | None]) -> Command:
        """Submit a graph's nodes after the `start` commands, and return a command that waits for them all."""
        scheduler = self.sim.scheduler
        commands: dict[Node, Command] = {}
        for node, work in nodes.items():
            awaited = work.awaits.marker if work.awaits else None
            after = [*start, *(commands[each] for each in node.after), awaited]
            if work.child is not None:
                after = [self._submit(work.child, after)]
            commands[node] = scheduler.submit(work.name, work.action, after)
            if work.records:
                work.records.marker = commands[node]
        return scheduler.join("a graph's nodes", [*start, *commands.values()])
