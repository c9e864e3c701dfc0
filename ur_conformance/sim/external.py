"""External memory and semaphores, each simulated by a plain file. A semaphore is its file's first 8 bytes."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field

from ur_conformance.sim.handles import Handle
from ur_conformance.sim.scheduler import Command, Scheduler


def size_of(file: int) -> int:
    """The size of the file, or 0 if the descriptor is not open."""
    try:
        return os.fstat(file).st_size
    except (OSError, OverflowError):
        return 0


class _Arrival(Command):
    """A command that is blocked until a semaphore has a value. It polls, since other APIs do not notify."""

    def __init__(self, semaphore: "Semaphore", value: int) -> None:
        self.semaphore, self.value = semaphore, value
        super().__init__("an external semaphore that nothing signals", held=True)

    @property
    def held(self) -> bool:
        return self._held and self.semaphore.alive and self.semaphore.value < self.value

    @held.setter
    def held(self, held: bool) -> None:
        self._held = held


@dataclass(eq=False)
class Semaphore(Handle):
    """A semaphore that owns its file. A binary one is 0 or 1, ignores values, and is reset by a wait."""

    scheduler: Scheduler
    file: int
    is_timeline: bool
    _signals: list[tuple[int, Command]] = field(default_factory=list)
    _arrivals: list[_Arrival] = field(default_factory=list)

    @property
    def value(self) -> int:
        return int.from_bytes(os.pread(self.file, 8, 0), "little")

    def submit_wait(self, value: int, submit: Callable[[Callable[[], None], Command], object]) -> None:
        """`submit(action, after)` puts the command in its stream."""
        arrival = _Arrival(self, value if self.is_timeline else 1)
        self._arrivals.append(arrival)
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
        """A command runs only when something depends on it, so a wait must depend on its signal."""
        self._signals = [(value, command) for value, command in self._signals if not command.done]
        self._arrivals = [arrival for arrival in self._arrivals if not arrival.done]
        for arrival in self._arrivals:
            signal = next((each for each in self._signals if each[0] >= arrival.value), None)
            if signal and arrival.held:
                self.scheduler.open(arrival, [signal[1]])
                if not self.is_timeline:
                    self._signals.remove(signal)
