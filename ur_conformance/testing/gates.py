"""Commands that stay pending until the test waits for them, to catch a later command that runs too early.

A gate changes a word of host memory when it finishes. The test reads that word without a runtime call, so the
check cannot cause progress. A correct adapter passes no matter when the gate opens.
"""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ur_bindings import Event, Pointer, Queue
from ur_conformance.sim import scheduler
from ur_conformance.testing.judged import Judges
from ur_conformance.testing.parallel import is_asleep
from ur_conformance.testing.rig import Rig, word
from ur_conformance.testing.rules import Rule

_SHUT = word(1)
_GPU_SECONDS = 0.04
_SAMPLE_SECONDS = 0.001
_SLEEPING_SAMPLES = 6
_SPINNING_SECONDS = 0.002


class Gate:
    """The gate for a real GPU: a kernel that runs much longer than it takes to enqueue more commands."""

    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.mark = rig.host(_SHUT)

    def hold(self, queue: Queue, **named: Any) -> Event:
        """Enqueues the gate and returns its event. Each gate can be enqueued only once."""
        return self.rig.launch_on(queue, "delay", 1, [self.mark, word(self._iterations(queue))], **named)

    def hold_on_new_queue(self, kind: str = "out-of-order") -> Event:
        """Enqueues the gate on a new queue, flushes that queue, and returns the gate's event."""
        queue = self.rig.new_queue(kind)
        held = self.hold(queue)
        queue.flush()
        return held

    @property
    def passed(self) -> bool:
        return self.mark.read(4) != _SHUT

    def check(self, rule: Rule, what: str, judges: Judges = "") -> None:
        """Checks that the gate has finished. `what` describes what just happened, and had to wait for it."""
        __tracebackhide__ = True
        expected = f"{what} after the earlier command"
        rule.require(self.passed, expected=expected, observed=f"{what} before it", judges=judges)

    def open(self) -> None:
        """Lets the gate finish even though the test is not waiting in a runtime call."""

    def _iterations(self, queue: Queue) -> int:
        def seconds(iterations: int) -> float:
            start = time.perf_counter()
            self.rig.launch_on(queue, "delay", 1, [scratch, word(iterations)]).wait()
            return time.perf_counter() - start

        def calibrate() -> int:
            iterations = 1 << 14
            while iterations < 1 << 30 and any(seconds(iterations) < _GPU_SECONDS for _ in range(3)):
                iterations *= 2
            return iterations

        scratch = self.rig.once("scratch", lambda: self.rig.host(_SHUT))
        return self.rig.session.once("gate iterations", calibrate)


class SimulatedGate(Gate):
    """The gate for a simulated driver, which runs no command until the host waits for that command."""

    def open(self) -> None:
        scheduler.catch_up()

    def _iterations(self, queue: Queue) -> int:
        scheduler.slow_down()
        return 1


class WatchedGate(Gate):
    """A gate that a thread opens once the test blocks. On a CPU device, a busy kernel would slow the test."""

    def __init__(self, rig: Rig) -> None:
        super().__init__(rig)
        self.opened = threading.Event()
        self._watcher: threading.Thread | None = None

    def open(self) -> None:
        self.opened.set()
        if self._watcher:
            self._watcher.join()

    def _watch(self, then: Callable[[], object] = lambda: None) -> None:
        clock = time.pthread_getcpuclockid(threading.get_ident())
        task = Path(f"/proc/self/task/{threading.get_native_id()}")
        self._watcher = threading.Thread(target=self._open_later, args=(clock, task, then), daemon=True)
        self._watcher.start()

    def _open_later(self, clock: int, task: Path, then: Callable[[], object]) -> None:
        """Opens the gate once the test's thread sleeps or spins in a UR call. Being preempted is neither."""
        watched, asleep, entered = None, 0, 0.0
        try:
            while not self.opened.wait(_SAMPLE_SECONDS):
                call = next(reversed(self.rig.session.history.calls), None)
                if call is not watched or call is None or call.result:
                    watched, asleep, entered = call, 0, time.clock_gettime(clock)
                    continue
                asleep = asleep + 1 if is_asleep(task) else 0
                if asleep >= _SLEEPING_SAMPLES or time.clock_gettime(clock) - entered > _SPINNING_SECONDS:
                    return
        finally:
            self.opened.set()
            then()


class UserEventGate(WatchedGate):
    """The gate for OpenCL: a copy that waits for a user event, which is completed once the test blocks."""

    def hold(self, queue: Queue, **named: Any) -> Event:
        driver, context = self.rig.session.driver, self.rig.context
        native = driver.create_pending_event(context.native())
        properties = {"isNativeHandleOwned": True}
        latch = self.rig.runtime.call("urEventCreateWithNativeHandle", native, context, properties)
        self._watch(then=lambda: driver.complete_event(native))
        source = self.rig.host(word(2))
        copy: Event = queue.enqueue("USMMemcpy", False, self.mark, source, 4, after=[latch], **named)
        return copy


class HostGate(WatchedGate):
    """The gate for native CPU, whose kernels are host functions: a kernel that sleeps until it is opened."""

    def hold(self, queue: Queue, **named: Any) -> Event:
        ffi = self.rig.runtime.ffi

        def sleep(arguments: Any, work_item: Any) -> None:
            self.opened.wait()
            self.mark.write(word(2))

        entry = ffi.new("char[]", b"gate"), ffi.callback("void(void **, void *)", sleep)
        table = ffi.new("void *[4]", [ffi.cast("void *", part) for part in entry])
        binaries = {self.rig.device: Pointer(int(ffi.cast("uintptr_t", table)))}
        program = self.rig.context.program_from_binaries(binaries).build(self.rig.context)
        program.keep = entry, table
        self._watch()
        return queue.launch(program.kernel("gate"), [1], **named)


def make_gate(rig: Rig) -> Gate:
    target = rig.session.target
    if target.simulated:
        return SimulatedGate(rig)
    if target.traits.user_events:
        return UserEventGate(rig)
    return HostGate(rig) if "host" in target.adapter.images else Gate(rig)
