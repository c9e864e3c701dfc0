"""The condition of a failing driver: one driver call fails while the function under test runs."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from ur_bindings import Call
from ur_conformance.sim import Machine
from ur_conformance.sim.failures import documented_failure


class DriverCall(NamedTuple):
    """Identifies one call to the driver function `function` within a scenario."""

    # Which of the scenario's calls to the UR function under test made it, counting from 0.
    ur_call: int
    function: str
    # How many calls to the same driver function that UR call had made before.
    earlier: int


class GivenUp(Exception):
    """The UR call reported the failure and cannot be repeated, so the scenario only cleans up."""


@dataclass
class FailingDriver:
    """A condition for `CallRig` that makes the driver call `failing` fail, or only lists the driver calls."""

    machine: Machine
    failing: DriverCall | None
    # Whether to repeat a UR call that reports a lack of memory.
    may_retry: bool
    # The driver calls that could be made to fail.
    seen: list[DriverCall] = field(default_factory=list)
    # What the UR call returned when the driver call failed. It is None if that call was never reached.
    result: str | None = None
    _ur_calls: int = 0

    def __call__(self, attempt: Callable[[], Call]) -> Call:
        machine, failing, number, first = self.machine, self.failing, self._ur_calls, len(self.machine.log)
        self._ur_calls += 1
        if failing is None or failing.ur_call != number:
            call, counts = attempt(), Counter[str]()
            for function in filter(documented_failure, [logged.function for logged in machine.log[first:]]):
                self.seen.append(DriverCall(number, function, counts[function]))
                counts[function] += 1
            return call
        failure = documented_failure(failing.function)
        assert failure
        machine.fail(failing.function, failure.code, after=failing.earlier, times=1)
        call = attempt()
        machine.fail(failing.function, times=0)
        if not any("injected" in logged.detail for logged in machine.log[first:]):
            return call
        self.result = call.result
        if call.ok:
            return call
        # A failed link may still return a program, which holds the log.
        if call.function.startswith("urProgramLink") and (program := call.outputs["phProgram"]):
            program.release()
        if not (self.may_retry and failure.is_shortage):
            raise GivenUp
        return attempt()
