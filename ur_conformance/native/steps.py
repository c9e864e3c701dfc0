"""The operations that `bench` times, which both an adapter and its driver implement."""

from collections.abc import Callable, Collection
from typing import Any, Literal, Protocol

# Makes a C call, given the function's name, the function and its arguments.
Caller = Callable[..., Any]
Form = Literal["IL", "binary"]
KERNEL = "empty"


class Steps(Protocol):
    """Each method makes at most one call through the `Caller`. Queries go by their ids in the UR header."""

    queries: Collection[str]

    def create_program(self, image: bytes, form: Form) -> Any:
        """Create an unbuilt program. Most drivers have no such step, and take the image in `build`."""
        return image, form

    def build(self, created: Any) -> Any:
        """Build the program, and return it."""

    def release_program(self, program: Any) -> None: ...

    def create_kernel(self, program: Any) -> Any: ...

    def release_kernel(self, kernel: Any) -> None: ...

    def ask(self, kernel: Any, query: str) -> None: ...

    def launch(self, kernel: Any) -> None:
        """Launch one work-item on an in-order queue, with no event."""

    def finish(self) -> None: ...
