"""Order within a buffer: by sync points, or because it is in order."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.command_buffer.recorder import (
    Recorder,
    can_be_recorded,
    require_promise,
    require_recordable,
    trial_of,
)
from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.byte_model import TrackingRig
from ur_conformance.testing.commands import each_command

FOLLOWS_SYNC_POINTS = Rule(
    "command-buffer.order.sync-points",
    "In every run, a command starts only when those whose sync points it lists have finished.",
    judges="urEnqueueCommandBufferExp",
)
KEEPS_ORDER = Rule(
    "command-buffer.order.in-order",
    "An in-order buffer runs its commands in order, with no sync points.",
    judges="urEnqueueCommandBufferExp",
)

SIZE, CELLS = 64, 4
IN_ORDER = "an in-order command buffer needs no sync points"


@each_command(can_be_recorded)
def test_between_sync_points(rig, queue, command):
    trial, recorder = trial_of(rig, command.name), Recorder(rig)
    done = recorder.record(trial, after=trial.prepare_by_kernel(recorder))
    result = trial.read_by_kernel(recorder, after=[done])

    recorder.submit(queue).wait()

    FOLLOWS_SYNC_POINTS.expect(
        result.read(command.size), equals=trial.expected, judges=[trial.call, "urEnqueueCommandBufferExp"]
    )


@each_command(can_be_recorded)
def test_in_an_in_order_buffer(rig, queue, command):
    require_promise(IN_ORDER)
    trial, recorder = trial_of(rig, command.name), Recorder(rig, isInOrder=True)
    trial.prepare_by_kernel(recorder, pSyncPoint=None)
    recorder.record(trial, pSyncPoint=None)
    result = trial.read_by_kernel(recorder, pSyncPoint=None)

    recorder.submit(queue).wait()

    KEEPS_ORDER.expect(
        result.read(command.size), equals=trial.expected, judges=[trial.call, "urEnqueueCommandBufferExp"]
    )


class Graph(TrackingRig):
    """Records steps on a few cells of memory. Each gets only the sync points that its data needs."""

    def __init__(self, session, kinds, *, in_order):
        super().__init__(session)
        if in_order:
            require_promise(IN_ORDER)
        for function in () if "BUFFER" in kinds else ("USMFill", "USMMemcpy"):
            require_recordable(session, function)
        self.recorder = None
        self.cells = [self.buffer(SIZE) if kind == "BUFFER" else self.usm(kind, SIZE) for kind in kinds]
        self._first = [bytes(cell.model) for cell in self.cells]
        self._in_order = in_order

    def record(self, steps):
        self.recorder = Recorder(self, isInOrder=self._in_order)
        written, read = [[] for _ in self.cells], [[] for _ in self.cells]
        for verb, to, distance in steps:
            source = (to + distance) % CELLS if verb == "copy" else to
            # A sync point may well be listed twice.
            self._listed = [] if self._in_order else written[source] + written[to] + read[to]
            self._step(verb, self.cells[to], self.cells[source])
            read[source].append(self._last)
            written[to], read[to] = [self._last], []
        recorder, self.recorder = self.recorder, None
        return recorder

    def restore(self):
        """The memory as it was before the steps. The models stay as they are after them."""
        for cell, content in zip(self.cells, self._first, strict=True):
            self.queue.write(cell.handle, content)

    def _step(self, verb, destination, source):
        if verb == "copy":
            self.copy(source, 0, destination, 0, SIZE)
        elif verb == "fill":
            self.fill(destination, 8, SIZE // 2, 8)
        else:
            self.run_kernel(destination, 0, SIZE)

    def run(self, command, *arguments):
        if self.recorder:
            self._last = self.recorder.enqueue(command, *arguments, after=self._listed)
        else:
            super().run(command, *arguments)

    def launch(self, name, items, *arguments):
        self._last = self.launch_on(self.recorder, name, items, arguments, after=self._listed)


steps = st.tuples(
    st.sampled_from(["copy", "fill", "kernel"]), st.integers(0, CELLS - 1), st.integers(1, CELLS - 1)
)
# Adapters choose an engine for a copy by the kinds of its memory.
MIXED = ["DEVICE", "DEVICE", "HOST", "SHARED"]
DIAMOND = [("kernel", 0, 1), ("copy", 1, 3), ("copy", 2, 2), ("fill", 0, 1), ("kernel", 2, 1), ("copy", 3, 3)]


@pytest.mark.parametrize("rule", [FOLLOWS_SYNC_POINTS, KEEPS_ORDER], ids=["sync-points", "in-order"])
@shared_by(2)
@given(kinds=st.sampled_from([MIXED, ["BUFFER"] * CELLS]), steps=st.lists(steps, min_size=2, max_size=12))
@example(kinds=MIXED, steps=DIAMOND)
def test_graph_matches_the_model(session, rule, kinds, steps):
    """It runs twice, since what one run has signalled must not let the next one through."""
    graph = Graph(session, kinds, in_order=rule is KEEPS_ORDER)
    recorder = graph.record(steps)

    recorder.submit(graph.queue).wait()
    graph.expect(rule, *graph.cells)

    graph.restore()
    recorder.submit(graph.queue).wait()
    graph.expect(rule, *graph.cells)


def test_more_commands_than_a_pool_has_events(session):
    graph = Graph(session, ["BUFFER"] * CELLS, in_order=False)
    recorder = graph.record([("copy", 1, 3), ("kernel", 1, 1), ("copy", 0, 1)] * 90)

    recorder.submit(graph.queue).wait()

    graph.expect(FOLLOWS_SYNC_POINTS, *graph.cells)
