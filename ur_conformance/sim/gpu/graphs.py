"""Graphs that are built node by node, and their launches. Each driver adds its own forms of node."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated

from ur_conformance.sim.gpu.driver import Area, Context, Stream
from ur_conformance.sim.gpu.streams import Event
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.parameters import U32, U64, HandlePointer
from ur_conformance.sim.scheduler import Command
from ur_conformance.sim.simulator import export

Action = Callable[[], object]


@dataclass(frozen=True)
class Work:
    """What a node does."""

    name: str
    action: Action | None = None
    # For a kernel node, the context of its function.
    context: Context | None = None
    awaits: Event | None = None
    records: Event | None = None
    child: "Nodes | None" = None


@dataclass(eq=False)
class Node(Handle):
    after: "list[Node]"


# Each node comes after those that it depends on.
Nodes = dict[Node, Work]


@dataclass(eq=False)
class Graph(Handle):
    nodes: Nodes = field(default_factory=dict)


@dataclass(eq=False)
class Executable(Handle):
    """An instantiated graph, which has its own copy of the nodes."""

    nodes: Nodes
    last_launch: Command | None = None


# How every function that adds a node starts: where its handle goes, the graph, and its dependencies.
Place = Annotated[
    tuple[HandlePointer, Graph, list[Node]],
    "uintptr_t *, uintptr_t, uintptr_t *, size_t",
    lambda handle, graph, after, count: (handle, Graph.find(graph), Node.find_all(after, count)),
]


class NodeArea(Area):
    def add(self, place: Place, work: Work) -> None:
        handle, graph, after = place
        self.require(handle and len(set(after)) == len(after) and all(node in graph.nodes for node in after))
        node = Node(after)
        graph.nodes[node], handle[0] = work, node.handle

    def change_kernel(self, executable: Executable, node: Node, work: Work) -> None:
        """Replace a kernel node. Launches that were already submitted are not affected."""
        self.require(node in executable.nodes and executable.nodes[node].context is work.context)
        executable.nodes[node] = work


class Graphs(NodeArea):
    @export("cuGraphCreate", "hipGraphCreate")
    def create_graph(self, handle: HandlePointer, flags: U32) -> None:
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
    def get_recorded_event(self, node: Node, handle: HandlePointer) -> None:
        event = next(graph.nodes[node].records for graph in Graph.all() if node in graph.nodes)
        self.require(event)
        self.answer(handle, event and event.handle)

    @export("cuGraphInstantiateWithFlags", "hipGraphInstantiateWithFlags")
    def instantiate(self, handle: HandlePointer, graph: Graph, flags: U64) -> None:
        self.require(handle)
        handle[0] = Executable(dict(graph.nodes)).handle

    @export("cuGraphExecEventWaitNodeSetEvent")
    def change_wait(self, executable: Executable, node: Node, event: Event) -> None:
        self.require(node in executable.nodes and executable.nodes[node].awaits)
        executable.nodes[node] = replace(executable.nodes[node], awaits=event)

    @export("cuGraphExecDestroy", "hipGraphExecDestroy")
    def destroy_executable(self, executable: Executable) -> None:
        """A launch that is in flight goes on."""
        executable.destroy()

    @export("hipGraphLaunch")
    def launch(self, executable: Executable, stream: Stream | None) -> None:
        self._launch(executable, stream, None)

    @export("cuGraphLaunch")
    def launch_after_the_last(self, executable: Executable, stream: Stream | None) -> None:
        """Only CUDA promises an order between launches on different streams."""
        self._launch(executable, stream, executable.last_launch)

    def _launch(self, executable: Executable, stream: Stream | None, also_after: Command | None) -> None:
        stream = self.stream_or_default(stream)
        self.sim.note(device=stream.context.device.name, nodes=len(executable.nodes))
        end = self._submit(executable.nodes, [*self.awaited_by(stream), also_after])
        executable.last_launch = self.submit(stream, "the end of a graph", also_after=end)

    def _submit(self, nodes: Nodes, start: list[Command | None]) -> Command:
        """Submit the nodes. An event wait node waits for the event's latest record before the launch."""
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
