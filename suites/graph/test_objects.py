"""Queries of a graph, its native handles, and its destruction."""

from itertools import pairwise

import pytest

from suites.graph.digit_log import DigitLog
from ur_conformance.native.level_zero import GRAPH_EXTENSION
from ur_conformance.testing import Basis, Rule, machine_lacks, requires
from ur_conformance.testing.graphs import capturing
from ur_conformance.testing.needs import require_functions

EMPTY_REPORTED = Rule(
    "graph.is-empty",
    "A graph is empty unless a command was captured into it.",
    judges="urGraphCreateExp urGraphIsEmptyExp",
)
IDS_ASCEND = Rule(
    "graph.id",
    "A graph keeps one id, which is greater than that of any earlier graph.",
    judges="urGraphGetIdExp",
)
DUMP_SHOWS_COMMANDS = Rule(
    "graph.dump", "A graph's dump is a file that grows with its commands.", judges="urGraphDumpContentsExp"
)
CALLBACK_AT_THE_END = Rule(
    "graph.destruction-callback",
    "Each callback of a graph runs once, with its data, when the graph is destroyed.",
    judges="urGraphSetDestructionCallbackExp urGraphDestroyExp",
)
NATIVE_IS_THE_DRIVERS = Rule(
    "graph.native-handle",
    "The native handle of a graph or an executable graph is the driver's own object.",
    Basis.DRIVER,
    judges="urGraphGetNativeHandleExp urGraphExecutableGraphGetNativeHandleExp",
)
DESTROY_FREES = Rule(
    "graph.destroy",
    "Destroying a graph or an executable graph destroys the driver's object.",
    Basis.DRIVER,
    judges="urGraphExecutableGraphDestroyExp urGraphDestroyExp",
)

NATIVE_GRAPH, NATIVE_INSTANCE = "urGraphGetNativeHandleExp", "urGraphExecutableGraphGetNativeHandleExp"


def new_graph(rig):
    return rig.runtime.call("urGraphCreateExp", rig.context)


MAKERS = {
    "created": new_graph,
    "captured": lambda rig: DigitLog(rig).captured().graph,
    "captured-nothing": lambda rig: DigitLog(rig).captured("").graph,
    "captured-into": lambda rig: DigitLog(rig).captured(into=new_graph(rig)).graph,
}
each_origin = pytest.mark.parametrize("origin", MAKERS)


@each_origin
def test_is_empty(rig, origin):
    graph = MAKERS[origin](rig)

    is_empty = rig.runtime.call("urGraphIsEmptyExp", graph)

    EMPTY_REPORTED.expect(is_empty, equals=origin in ("created", "captured-nothing"))


def id_of(rig, graph):
    """Returns the graph's id. Skips the test on an older Intel driver, which has graphs but no ids."""
    require_functions("urGraphGetIdExp")
    call = rig.runtime.attempt("urGraphGetIdExp", graph)
    if not rig.session.target.simulated:
        requires(call.result != "UNSUPPORTED_FEATURE", machine_lacks("a driver that numbers its graphs"))
    return call.value


def test_ids_ascend(rig):
    """Ids must ascend even if each graph is destroyed before the next, which may then reuse its address."""
    ids = []

    for make in MAKERS.values():
        with make(rig) as graph:
            ids.append(id_of(rig, graph))

    ascend = all(earlier < later for earlier, later in pairwise(ids))
    IDS_ASCEND.require(ascend, expected="ascending ids", observed="others", detail=str(ids))


def test_id_lasts(rig, log):
    graph = new_graph(rig)
    first = id_of(rig, graph)

    log.captured(into=graph).instantiate()

    IDS_ASCEND.require(id_of(rig, graph) == first, expected="the same id", observed="another")


def test_dump(rig, queue, tmp_path):
    memory, sizes = rig.allocate("DEVICE", 4), []

    for fills in (1, 3):
        with capturing(queue) as capture:
            for _ in range(fills):
                queue.enqueue("USMFill", memory, 1, b"x", 4)
        rig.runtime.call("urGraphDumpContentsExp", capture.graph, str(path := tmp_path / f"{fills}.dot"))
        sizes.append(path.stat().st_size if path.exists() else 0)

    is_growing = 0 < sizes[0] < sizes[1]
    DUMP_SHOWS_COMMANDS.require(is_growing, expected="two files, the second longer", observed=sizes)


def add_callback(graph, calls, data):
    require_functions("urGraphSetDestructionCallbackExp")
    graph.runtime.call("urGraphSetDestructionCallbackExp", graph, calls.append, data)


@each_origin
def test_callbacks(rig, origin):
    graph, other, calls, data = MAKERS[origin](rig), new_graph(rig), [], rig.host(bytes(4))
    for subject, its_data in ((graph, data), (graph, None), (other, data + 1)):
        add_callback(subject, calls, its_data)
    CALLBACK_AT_THE_END.expect(len(calls), equals=0)

    graph.release()

    is_each_once = calls in ([data, None], [None, data])
    CALLBACK_AT_THE_END.require(is_each_once, expected="one call of each", observed=f"{len(calls)} calls")


def test_callback_outlasts_the_capture_and_an_instance(rig, queue):
    graph, calls = new_graph(rig), []
    with capturing(queue, graph) as capture:
        DigitLog(rig).step(queue, 1)
        add_callback(graph, calls, None)
    capture.launch(queue).wait()
    capture.executable.release()
    before = len(calls)

    graph.release()

    CALLBACK_AT_THE_END.expect([before, len(calls)], equals=[0, 1])


@pytest.mark.drivers("level_zero")
def test_native_handles(rig, queue, driver, platform):
    require_functions(NATIVE_GRAPH, NATIVE_INSTANCE)
    extensions = driver.extensions(platform.native())
    requires(GRAPH_EXTENSION in extensions, machine_lacks(f"a driver with {GRAPH_EXTENSION}"))
    with capturing(queue) as capture:
        DigitLog(rig).step(queue, 1)
        drivers = driver.graph_being_captured(queue.native())

    graph = rig.runtime.call(NATIVE_GRAPH, capture.graph)
    instance = rig.runtime.call(NATIVE_INSTANCE, capture.executable)

    is_right = graph == drivers and driver.source_graph(instance) == drivers
    NATIVE_IS_THE_DRIVERS.require(is_right, expected="the driver's graph", observed="another")


def test_destroy(rig, machine, log):
    require_functions(NATIVE_GRAPH, NATIVE_INSTANCE)
    capture = log.captured()
    things, alive = {NATIVE_INSTANCE: capture.executable, NATIVE_GRAPH: capture.graph}, []
    natives = [rig.runtime.call(function, thing) for function, thing in things.items()]

    for thing in things.values():
        thing.release()
        alive.append([machine.is_live(native) for native in natives])

    DESTROY_FREES.expect(alive, equals=[[False, True], [False, False]])
