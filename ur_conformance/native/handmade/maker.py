"""The base class that tracks the driver objects which a test created and must still destroy."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ur_bindings import Context, Device
from ur_conformance.native.library import Library


class Maker:
    """Makes objects in one context, for one device. Handles are integers, and each driver has its own forms.

    Each has `queue(form)`, `copy(queue, to, source, size)`, which does not wait, and `finish(queue)`.
    Where adapters adopt them there are also `context(devices)`, `memory(form, content)`,
    `content(memory, size)`, `program(form, name)`, `kernel(program, name)` and `pending_event()`.
    """

    library: Library

    def __init__(self, driver: Any, context: Context, device: Device) -> None:
        self.driver, self.for_context, self.for_device = driver, context, device
        self._ours: dict[int, Callable[[], object]] = {}
        # What a real driver cannot destroy safely while the adapter's context lives.
        self._fragile: set[int] = set()
        self._pending: dict[int, Callable[[], object]] = {}

    def description(self, queue: int) -> bytes | None:
        """The extra data that urQueueCreateWithNativeHandle needs for this queue."""
        return None

    def signal(self, event: int) -> None:
        self._pending.pop(event)()

    def signal_all(self) -> None:
        for event in list(self._pending):
            self.signal(event)

    def give_away(self, native: int) -> int:
        del self._ours[native]
        return native

    def close(self, *, simulated: bool) -> None:
        """Destroy the objects that the adapter has not taken over, newest first."""
        while self._ours:
            native, destroy = self._ours.popitem()
            if simulated or native not in self._fragile:
                destroy()

    def _made(self, native: int, destroyer: str, *leading: object) -> int:
        self._ours[native] = partial(self.library.call, destroyer, *leading, native)
        return native
