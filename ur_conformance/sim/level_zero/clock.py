"""The devices' clock: a counter of which only the low bits are kept, so that it wraps."""

import time
from dataclasses import dataclass


@dataclass
class Clock:
    hertz: int = 10**8
    bits: int = 60
    kernel_bits: int = 60
    """The number of valid bits in an event's timestamps."""
    wraps_in_commands: bool = False
    """Whether to give every event's times as if the counter had wrapped during its command."""
    _origin: int = 0

    def rewind(self) -> None:
        """Restart the clock just after the counter has wrapped, so that it does not wrap during a test."""
        self.wraps_in_commands = False
        period = 10**9 * 2**self.kernel_bits // self.hertz
        # The bits of the global counter that an event's times lack are then not all zero.
        self._origin = time.monotonic_ns() - 5 * period - 10**9 if self.kernel_bits < self.bits else 0

    def ticks(self, nanoseconds: int) -> int:
        """Return the global counter's value at a time of the host's monotonic clock."""
        return (nanoseconds - self._origin) * self.hertz // 10**9 & (1 << self.bits) - 1

    def now(self) -> int:
        return self.ticks(time.monotonic_ns())

    def span(self, started: int, ended: int) -> list[int]:
        """Return the event timestamps for the start and the end of a command."""
        start, end = self.ticks(started), self.ticks(ended)
        if self.wraps_in_commands:
            start, end = -1, end - start
        return [count & (1 << self.kernel_bits) - 1 for count in (start, end)]


CLOCK = Clock()
