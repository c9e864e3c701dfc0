"""Capturing a queue's commands in a graph."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

from ur_bindings import Handle, Queue, UrError
from ur_conformance.testing.current import current_session

GRAPHS = "GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP"


class Capture:
    """The result of capturing a queue's commands. `graph` is set when the capture ends."""

    graph: Handle

    def instantiate(self) -> Any:
        return self.graph.runtime.call("urGraphInstantiateGraphExp", self.graph)

    @cached_property
    def executable(self) -> Any:
        return self.instantiate()

    def launch(self, queue: Queue, **named: Any) -> Any:
        return queue.enqueue("GraphExp", self.executable, **named)


@contextmanager
def capturing(queue: Queue, into: Handle | None = None) -> Iterator[Capture]:
    """Capture in a graph the commands that the block enqueues. The capture ends even if the block raises."""
    capture, runtime = Capture(), queue.runtime

    def end() -> None:
        call = runtime.attempt("urQueueEndGraphCaptureExp", queue)
        if not call.ok:
            # Never release a queue that may still be capturing: a later test's queue could inherit that.
            current_session().cleanup.forget(queue)
        capture.graph = call.value
        if capture.graph == into:
            # Two calls have returned the same graph, which must be destroyed only once.
            current_session().cleanup.forget(into)

    if into:
        runtime.call("urQueueBeginCaptureIntoGraphExp", queue, into)
    else:
        runtime.call("urQueueBeginGraphCaptureExp", queue)
    try:
        yield capture
    except BaseException:
        with suppress(UrError):
            end()
        raise
    end()
