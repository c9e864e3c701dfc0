"""External memory and semaphores, each simulated by a plain file. A semaphore is its file's first 8 bytes."""

import os
from collections.abc import Callable
from dataclasses import field

from ur_conformance.sim.handles import Handle
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.scheduler import Command, Scheduler


def size_of(file: int) -> int:
    """Return the size of the file, or 0 if the descriptor is not open."""
    try:
        return os.fstat(file).st_size
    except (OSError, OverflowError):
        return 0


class Semaphore(Handle):
    """An imported semaphore, which owns its file. A binary semaphore is 0 or 1, and a wait resets it."""

    scheduler: Scheduler
    file: int
    is_timeline: bool
    # The pending signals and waits, each with its value.
    _signals: list[tuple[int, Command]] = field(default_factory=list)
    _waits: list[tuple[int, Command]] = field(default_factory=list)

    @classmethod
    def only(cls, count: int, handles: object) -> "Semaphore":
        """Return the semaphore in a C array of handles. More than one is not simulated."""
        if count != 1:
            raise Gap("several semaphores in one command")
        return cls.find_all(count, handles)[0]

    @property
    def value(self) -> int:
        return int.from_bytes(os.pread(self.file, 8, 0), "little")

    def submit_wait(self, value: int, submit: Callable[[Callable[[], None], Command], object]) -> None:
        """Submit a wait for `value`. The caller's `submit(action, after)` adds a command to its stream."""
        value = value if self.is_timeline else 1
        # The file is read each time, since another API may signal the semaphore without telling us.
        arrival = Command("an external semaphore that nothing signals")
        arrival.held_while = lambda: self.alive and self.value < value
        self._waits.append((value, arrival))
        self._match()
        submit(lambda: None if self.is_timeline else self._store(0), arrival)

    def submit_signal(self, value: int, submit: Callable[[Callable[[], None]], Command | None]) -> None:
        value = value if self.is_timeline else 1
        if command := submit(lambda: self._store(value)):
            self._signals.append((value, command))
            self._match()

    def destroy(self) -> None:
        os.close(self.file)
        super().destroy()

    def _store(self, value: int) -> None:
        if self.alive:
            os.pwrite(self.file, value.to_bytes(8, "little"), 0)

    def _match(self) -> None:
        """Make each pending wait depend on the signal that ends it. Commands run only when waited for."""
        self._signals = [(value, command) for value, command in self._signals if not command.done]
        self._waits = [(value, arrival) for value, arrival in self._waits if not arrival.done]
        for value, arrival in self._waits:
            signal = next((each for each in self._signals if each[0] >= value), None)
            if signal and arrival.held:
                self.scheduler.open(arrival, [signal[1]])
                if not self.is_timeline:
                    self._signals.remove(signal)
