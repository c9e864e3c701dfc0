"""Where a scenario runs: a context of its own, in which the driver calls of one function can be failed."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

from ur_bindings import Call, Context
from ur_conformance.sim.failures import documented_failure
from ur_conformance.testing.scene import Scene
from ur_conformance.testing.session import Session


class Point(NamedTuple):
    """A driver call: of `function`, after `earlier` others, in the exposed call that has this number."""

    call: int
    function: str
    earlier: int


class GivenUp(Exception):
    """The error has surfaced, and nothing more is owed but a safe clean-up."""


class Stage(Scene):
    """Nothing made here is kept, so every run meets the same empty caches and can be checked for leaks."""

    def __init__(self, session: Session, subject: str, point: Point | None, *, may_retry: bool) -> None:
        super().__init__(session, subject, private=True)
        del self.context
        # Those of the context. A scenario may add one before it uses that.
        self.devices = [self.device]
        self._point, self._may_retry = point, may_retry
        self._calls = 0
        self.points: list[Point] = []
        # What the exposed call returned when its driver call failed.
        self.result: str | None = None

    @cached_property
    def context(self) -> Context:  # type: ignore[override]
        with self.session.cleanup.kept():
            return Context.create(self.devices)

    def close(self) -> int:
        """Releases the context, once all else is released. Gives the references that it still had."""
        if "context" not in vars(self):
            return 0
        with self.context:
            return int(self.context.info("REFERENCE_COUNT"))

    @contextmanager
    def exposed(self) -> Iterator[None]:
        """Inside it, calls of the subject meet the failure. One that reports it is made again."""
        plain = self.runtime.attempt

        def attempt(function: str, /, *leading: Any, **named: Any) -> Call:
            if function != self.subject:
                return plain(function, *leading, **named)
            return self._expose(lambda: plain(function, *leading, **named))

        vars(self.runtime)["attempt"] = attempt
        try:
            yield
        finally:
            del vars(self.runtime)["attempt"]

    def _expose(self, attempt: Callable[[], Call]) -> Call:
        machine, point, number = self.session.machine, self._point, self._calls
        self._calls += 1
        first = len(machine.log)
        if point is None or point.call != number:
            call = attempt()
            self._note_points(number, [logged.function for logged in machine.log[first:]])
            return call
        failure = documented_failure(point.function)
        assert failure
        machine.fail(point.function, failure.code, after=point.earlier, times=1)
        call = attempt()
        machine.fail(point.function, times=0)
        if not any("injected" in logged.detail for logged in machine.log[first:]):
            return call
        self.result = call.result
        if call.ok:
            return call
        if call.function.startswith("urProgramLink") and (with_log := call.outputs["phProgram"]):
            with_log.release()
        if not (self._may_retry and failure.is_shortage):
            raise GivenUp
        return attempt()

    def _note_points(self, number: int, functions: list[str]) -> None:
        seen = Counter[str]()
        for function in filter(documented_failure, functions):
            self.points.append(Point(number, function, seen[function]))
            seen[function] += 1
