"""The base class for creating and using a driver's objects without the adapter, for tests and for `bench`."""

from collections.abc import Callable, Collection
from functools import cached_property, partial
from typing import Any, Literal, Protocol

from ur_bindings import Context, Device
from ur_conformance.native import Place
from ur_conformance.native.library import Library

Form = Literal["IL", "binary"]


class Steps(Protocol):
    """The operations that `bench` times, on an adapter and on its driver. Each method makes one call."""

    # The queries that `ask` takes, by their ids in the UR header.
    queries: Collection[str]

    def create_program(self, image: bytes, form: Form) -> Any:
        """Create an unbuilt program. Most drivers have no such step, and take the image in `build`."""
        return image

    def build(self, created: Any) -> Any:
        """Build the result of `create_program`, and return the built program."""

    def kernel(self, program: Any, name: str) -> Any: ...

    def queue(self, form: str) -> Any:
        """Create a queue of the variety that `form` names. Every driver and adapter has "in-order"."""

    def ask(self, kernel: Any, query: str) -> None: ...

    def launch(self, queue: Any, kernel: Any) -> None:
        """Launch one work-item, with no event."""

    def finish(self, queue: Any) -> None: ...

    def destroy(self, created: Any) -> None: ...


class Maker(Steps):
    """Creates native objects for one UR context and device, and remembers how to destroy each object.

    Handles are integers. A `form` names a variety of an object, such as "out-of-order" for a queue.
    Every Maker also has `copy(queue, to, source, size)`, which does not wait. OpenCL's and Level Zero's have
    `context(devices)`, `memory(form, content)`, `content(memory, size)`, `program(form, name)` and
    `pending_event()`.
    """

    def __init__(self, driver: Any, context: Context, device: Device) -> None:
        self.driver, self.for_context, self.for_device = driver, context, device
        self.library: Library = driver.library
        self._destroyers: dict[int, Callable[[], object]] = {}
        # The objects that a real driver cannot destroy safely while the adapter's context lives.
        self._unsafe_to_destroy: set[int] = set()
        # For each pending event, the call that signals it.
        self._signals: dict[int, Callable[[], object]] = {}

    def small_objects(self, place: Place) -> dict[str, Callable[[], int]]:
        """For each kind of object that `Driver.create_object` offers, a function that creates one."""
        return {}

    def description(self, queue: int) -> bytes | None:
        """The `pNativeData` that urQueueCreateWithNativeHandle needs for this queue, if any."""
        return None

    def signal(self, event: int) -> int:
        self._signals.pop(event)()
        return event

    def signal_all(self) -> None:
        for event in list(self._signals):
            self.signal(event)

    def give_away(self, native: int) -> int:
        """Note that the adapter now owns this object, so that `close` does not destroy it."""
        del self._destroyers[native]
        return native

    def destroy(self, created: int) -> None:
        # CUDA's and HIP's kernels have no destroyer: they go with their module.
        if destroyer := self._destroyers.pop(created, None):
            destroyer()

    def close(self, *, simulated: bool) -> None:
        """Destroy the objects that the adapter does not own, newest first."""
        for native in reversed(list(self._destroyers)):
            if simulated or native not in self._unsafe_to_destroy:
                self.destroy(native)

    def _track(self, native: int, destroyer: str, *leading_arguments: object) -> int:
        self._destroyers[native] = partial(self.library.call, destroyer, *leading_arguments, native)
        return native

    @cached_property
    def _context(self) -> int:
        return self.for_context.native()

    @cached_property
    def _device(self) -> int:
        return self.for_device.native()
