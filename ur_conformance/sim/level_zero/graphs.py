"""Records and replays graphs. As in Intel's driver, there is a stable and an experimental extension."""

from collections.abc import Callable, Iterator
from dataclasses import field
from itertools import count
from pathlib import Path
from typing import NoReturn

from ur_conformance.sim.exports import U64, Address, HostFunction, Out, Text, export
from ur_conformance.sim.level_zero.api import Object, error, ze
from ur_conformance.sim.level_zero.driver import Context
from ur_conformance.sim.level_zero.lists import CommandList, Sync
from ur_conformance.sim.level_zero.streams import (
    ON_REGULAR_LISTS,
    Event,
    Operation,
    Recording,
    Stream,
    internal_event,
)
from ur_conformance.sim.outcomes import Misuse, Refusal
from ur_conformance.sim.scheduler import Command


class Graph(Object, Recording):
    id: int = field(default_factory=count(1).__next__)
    is_closed: bool = False
    callbacks: list[Callable[[], object]] = field(default_factory=list)

    def has_unjoined_forks(self) -> bool:
        """Whether a second command list joined the capture, with work that the first list never waits for."""
        before: dict[Stream | Event, set[int]] = {}
        for index, (stream, operation, _) in enumerate(self.nodes):
            waited = (before.get(event, ()) for event in operation.waits)
            before[stream] = before.get(stream, set()).union([index], *waited)
            if operation.signal:
                before[operation.signal] = before[stream]
        joined = before[self.nodes[0][0]] if self.nodes else set()
        joined_streams = {self.nodes[index][0] for index in joined}
        return any(
            stream not in joined_streams or (operation.action and index not in joined)
            for index, (stream, operation, _) in enumerate(self.nodes)
        )


class ExecutableGraph(Object):
    source: Graph
    last_run: Command | None = None

    def run(self, after: Command | None) -> Command:
        """Submit the graph to run after `after` and after its previous run. Returns the last command."""
        start = ze.scheduler.join("the start of a graph", [after, self.last_run])
        streams: dict[Stream, Stream] = {}
        for captured, operation, in_order in self._with_own_events():
            stream = streams.setdefault(captured, Stream(synchronous=False, after=start))
            stream.submit(operation, in_order=in_order)
        self.last_run = ze.scheduler.join("a graph", [start, *(stream.end() for stream in streams.values())])
        return self.last_run

    def _with_own_events(self) -> Iterator[tuple[Stream, Operation, bool]]:
        """Yield the graph's operations, with a private copy of each counter-based event that they signal."""
        own: dict[Event, Event] = {}
        for stream, operation, in_order in self.source.nodes:
            waits, signal = [own.get(event, event) for event in operation.waits], operation.signal
            if signal and signal.counter_based:
                own[signal] = internal_event()
                signal = own[signal]
            yield stream, operation._replace(signal=signal, waits=waits), in_order


def _answer(holds: object, suffix: str = "") -> NoReturn:
    raise Refusal(f"ZE_RESULT_QUERY_{'TRUE' if holds else 'FALSE'}{suffix}")


def _capturing_into(commands: CommandList) -> Graph | None:
    recording = commands.stream and commands.stream.recording
    return recording if isinstance(recording, Graph) else None


def _idle_stream(commands: CommandList) -> Stream:
    if commands.stream is None or commands.stream.synchronous or commands.stream.recording:
        raise Misuse("capture needs an asynchronous immediate list that is not capturing")
    return commands.stream


@export
def zeGraphCreateExt(context: Context, extensions: Address, graph: Out[Graph]) -> None:
    graph[0] = Graph().handle


@export("zeCommandListBeginGraphCaptureExt", "zeCommandListBeginGraphCaptureExp")
def zeCommandListBeginGraphCaptureExt(commands: CommandList, extensions: Address) -> None:
    stream = _idle_stream(commands)
    Graph().begin(stream)


@export("zeCommandListBeginCaptureIntoGraphExt", "zeCommandListBeginCaptureIntoGraphExp")
def zeCommandListBeginCaptureIntoGraphExt(commands: CommandList, graph: Graph, extensions: Address) -> None:
    if graph.nodes or graph.streams:
        raise Misuse("the graph is not empty")
    graph.begin(_idle_stream(commands))
    graph.is_closed = False


@export
def zeCommandListIsGraphCaptureEnabledExt(commands: CommandList) -> None:
    _answer(_capturing_into(commands))


@export("zeCommandListGetGraphExt", "zeCommandListGetGraphExp")
def zeCommandListGetGraphExt(commands: CommandList, handle: Out[Graph]) -> None:
    graph = _capturing_into(commands)
    handle[0] = graph.handle if graph else 0
    if graph is None:
        raise error("COMMAND_LIST_NOT_CAPTURING")


@export
def zeCommandListEndGraphCaptureExt(commands: CommandList, extensions: Address, handle: Out[Graph]) -> None:
    graph = _capturing_into(commands)
    if graph is None:
        raise error("COMMAND_LIST_NOT_CAPTURING")
    if commands.stream is not graph.streams[0]:
        raise Misuse("only the list that began a capture can end it")
    graph.end()
    graph.is_closed, handle[0] = True, graph.handle
    if graph.has_unjoined_forks():
        raise error("GRAPH_UNJOINED_FORKS")


@export
def zeGraphInstantiateExt(graph: Graph, extensions: Address, executable: Out[ExecutableGraph]) -> None:
    if not graph.is_closed or graph.has_unjoined_forks():
        raise error("INVALID_GRAPH")
    # Intel's driver appends the operations to regular lists.
    if any(each.signal and not each.signal.lists & ON_REGULAR_LISTS for _, each, _ in graph.nodes):
        raise error("INVALID_ARGUMENT")
    executable[0] = ExecutableGraph(graph).handle


@export("zeCommandListAppendGraphExt", "zeCommandListAppendGraphExp")
def zeCommandListAppendGraphExt(
    commands: CommandList, graph: ExecutableGraph, extensions: Address, sync: Sync
) -> None:
    stream, (signal, waits) = commands.immediate_stream(), sync
    if stream.recording or any(event.recording for event in waits):
        raise error("GRAPH_CAPTURE_UNSUPPORTED")
    commands.add(Operation("the wait list of a graph", waits=waits))
    stream.wait_for(graph.run(after=stream.barrier()))
    commands.add(Operation("the end of a graph", signal=signal, kind="barrier"))


@export
def zeExecutableGraphGetSourceGraphExt(graph: ExecutableGraph, source: Out[Graph]) -> None:
    source[0] = graph.source.handle


@export
def zeGraphIsEmptyExt(graph: Graph) -> None:
    if graph.has_unjoined_forks():
        raise error("INVALID_GRAPH")
    _answer(not graph.nodes)


@export
def zeGraphGetIdExt(graph: Graph, number: Out[U64]) -> None:
    number[0] = graph.id


@export("zeGraphDumpContentsExt", "zeGraphDumpContentsExp")
def zeGraphDumpContentsExt(graph: Graph, path: Text, extensions: Address) -> None:
    nodes = "".join(f'  n{index} [label="{node[1].name}"];\n' for index, node in enumerate(graph.nodes))
    try:
        Path(path).write_text(f'digraph "graph" {{\n{nodes}}}\n')
    except OSError:
        raise error("UNKNOWN") from None


@export("zeGraphSetDestructionCallbackExt", "zeGraphSetDestructionCallbackExp")
def zeGraphSetDestructionCallbackExt(
    graph: Graph, callback: HostFunction, data: Address, extensions: Address
) -> None:
    graph.callbacks.append(lambda: callback(data))


@export("zeGraphDestroyExt", "zeGraphDestroyExp")
def zeGraphDestroyExt(graph: Graph) -> None:
    if any(executable.source is graph for executable in ExecutableGraph.all()):
        raise Misuse("the graph is destroyed before an executable graph that was made from it")
    graph.end()
    graph.destroy()
    for callback in graph.callbacks:
        callback()


# The experimental extension has `pNext` last, and other numbers for true and false.


@export
def zeGraphCreateExp(context: Context, graph: Out[Graph], extensions: Address) -> None:
    zeGraphCreateExt(context, extensions, graph)


@export
def zeCommandListEndGraphCaptureExp(commands: CommandList, graph: Out[Graph], extensions: Address) -> None:
    zeCommandListEndGraphCaptureExt(commands, extensions, graph)


@export
def zeCommandListInstantiateGraphExp(
    graph: Graph, executable: Out[ExecutableGraph], extensions: Address
) -> None:
    zeGraphInstantiateExt(graph, extensions, executable)


@export
def zeCommandListIsGraphCaptureEnabledExp(commands: CommandList) -> None:
    _answer(_capturing_into(commands), "_EXP")


@export
def zeGraphIsEmptyExp(graph: Graph) -> None:
    _answer(not graph.nodes, "_EXP")
