"""Runs each command as late as allowed, so that a dependency which an adapter omits gives wrong data."""

import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count
from operator import attrgetter
from weakref import WeakSet

from ur_conformance.base import non_ur_steps
from ur_conformance.sim.outcomes import Deadlock

PATIENCE = 5.0
"""A wait with no timeout counts as a deadlock if no other thread unblocks it in this many seconds."""
PATIENCE_ALONE = 0.1
"""The shorter wait that is used when the interpreter has no other thread."""
SLOW_POLLS = 50
"""How often a slow device answers "not ready" about a command. After that, the command runs."""

_order = attrgetter("order")
_schedulers: "WeakSet[Scheduler]" = WeakSet()


@dataclass(eq=False, repr=False)
class Command:
    name: str
    action: Callable[[], object] | None = None
    after: "list[Command]" = field(default_factory=list)
    held_while: Callable[[], bool] | None = None
    """For a placeholder, the condition under which it cannot finish. `Scheduler.open` removes it."""
    done: bool = False
    polls: int = 0
    started: int = 0
    ended: int = 0
    """Nanoseconds on the host's monotonic clock."""
    order: int = field(default_factory=count().__next__)

    @property
    def held(self) -> bool:
        return bool(self.held_while and self.held_while())


class Scheduler:
    """Holds the commands that were submitted and have not run. Callers must hold the driver's `lock`."""

    def __init__(self, lock: threading.Condition, on_error: Callable[[str, Exception], object]) -> None:
        self._lock = lock
        self._on_error = on_error
        self._pending: dict[Command, None] = {}
        self.idle_polls = 1
        _schedulers.add(self)

    def submit(
        self, name: str, action: Callable[[], object] | None = None, after: Iterable[Command | None] = ()
    ) -> Command:
        command = Command(name, action, _unfinished(after))
        self._pending[command] = None
        return command

    def gate(self, name: str) -> Command:
        """Create a placeholder command, which blocks the commands that depend on it until `open`."""
        return Command(name, held_while=lambda: True)

    def open(self, gate: Command, after: Iterable[Command | None] = ()) -> None:
        gate.after, gate.held_while = _unfinished(after), None
        self._lock.notify_all()

    def poll(self, command: Command | None) -> bool:
        """Try to finish a command, and return whether it is done. Its first `idle_polls` run no work."""
        if command is None or command.done:
            return True
        command.polls += 1
        return self._advance(command, idle_only=command.polls <= self.idle_polls) is None

    def wait(self, command: Command | None, timeout: float | None = None) -> bool:
        """Run a command and only what it depends on. Returns False if `timeout` seconds pass first."""
        if command is None or command.done:
            return True
        if timeout == 0:
            return self.poll(command)
        if not self._advance(command):
            return True
        bounded = timeout is not None and timeout <= PATIENCE
        patience = PATIENCE if threading.active_count() > 1 else PATIENCE_ALONE
        deadline = time.monotonic() + (timeout if timeout and bounded else patience)
        while obstacle := self._advance(command):
            if not self._lock.wait(deadline - time.monotonic()):
                if bounded:
                    return False
                raise Deadlock(f"the wait can never finish: it depends on {obstacle.name}")
        return True

    def join(self, name: str, commands: Iterable[Command | None]) -> Command:
        """Return an empty command that finishes when all of these commands have finished."""
        return Command(name, after=_unfinished(commands))

    def drain(self) -> None:
        """Run every submitted command that is not blocked."""
        with self._lock:
            self._advance(self.join("all submitted work", self._pending))

    def abandon(self) -> None:
        """Cancel the effects of pending commands after a test, since the memory that they use may be gone."""
        with self._lock:
            for command in self._pending:
                command.action = None
            self._pending.clear()
            self.idle_polls = 1

    def _advance(self, goal: Command, *, idle_only: bool = False) -> Command | None:
        """Run `goal` and what it depends on, newest first. Returns the command that blocks `goal`, if any."""
        obstacle = None
        visited: set[Command] = set()
        stack = [(goal, False)]
        while stack:
            command, expanded = stack.pop()
            if command.done:
                continue
            if not expanded:
                if command not in visited:
                    visited.add(command)
                    stack.append((command, True))
                    stack += [(earlier, False) for earlier in command.after]
            elif command.held or (idle_only and command.action) or _unfinished(command.after):
                obstacle = obstacle or command
            else:
                self._run(command)
        return None if goal.done else obstacle

    def _run(self, command: Command) -> None:
        action, command.action, command.after = command.action, None, []
        command.started = time.monotonic_ns()
        try:
            if action:
                action()
        except Exception as error:
            self._on_error(command.name, error)
        command.ended = time.monotonic_ns()
        command.done = True
        self._pending.pop(command, None)


def slow_down() -> None:
    """Make commands stay pending when an adapter queries their status, until the machine is reset."""
    non_ur_steps.record("arrange", {"device": "slows down"})
    for scheduler in _schedulers:
        scheduler.idle_polls = SLOW_POLLS


def catch_up() -> None:
    """Run the submitted commands, as a device does while the host is busy with something else."""
    non_ur_steps.record("arrange", {"device": "catches up"})
    for scheduler in _schedulers:
        scheduler.drain()


def _unfinished(commands: Iterable[Command | None]) -> list[Command]:
    unfinished = [command for command in commands if command and not command.done]
    return sorted(unfinished, key=_order) if len(unfinished) > 1 else unfinished
