"""The Level Zero simulator, and the conventions that its entry points share."""

from collections.abc import Callable, Sequence
from typing import Any

from ur_conformance.native.level_zero import SONAME
from ur_conformance.native.level_zero.api import RESULTS
from ur_conformance.sim.exports import U32, Out, Pointer
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.level_zero.releases import SINCE
from ur_conformance.sim.level_zero.structs import ffi
from ur_conformance.sim.models import DEFAULT_MODEL
from ur_conformance.sim.outcomes import Refusal
from ur_conformance.sim.scheduler import Command
from ur_conformance.sim.simulator import Results, Simulator


class Loader(Simulator):
    """The simulated Level Zero loader library. A process's first machine fixes which symbols it has."""

    model = DEFAULT_MODEL

    def with_checks(self, function: Callable[..., Any], name: str) -> Callable[..., Any]:
        """As a loader does, return UNSUPPORTED_FEATURE if the first argument's driver lacks the function."""

        def checked(*arguments: Any) -> Any:
            subject: Any = arguments[0] if arguments else None
            driver = getattr(getattr(subject, "device", subject), "driver", subject)
            if hasattr(driver, "release") and not driver.release.has_function(name):
                raise error("UNSUPPORTED_FEATURE")
            return function(*arguments)

        return checked if name in SINCE else function


ze = Loader(
    SONAME,
    ffi,
    Results(
        RESULTS,
        success="ZE_RESULT_SUCCESS",
        unsupported="ZE_RESULT_ERROR_UNSUPPORTED_FEATURE",
        invalid="ZE_RESULT_ERROR_INVALID_ARGUMENT",
        out_of_memory="ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY",
        failed="ZE_RESULT_ERROR_DEVICE_LOST",
    ),
)

FOREVER = 2**64 - 1


class Object(Handle):
    """The base class of Level Zero's objects."""

    invalid_result = "ZE_RESULT_ERROR_INVALID_NULL_HANDLE"


def error(name: str) -> Refusal:
    """Return the exception that makes a call return ZE_RESULT_ERROR_`name`."""
    return Refusal(f"ZE_RESULT_ERROR_{name}")


def version(major: int, minor: int) -> int:
    return major << 16 | minor


def room_for(count: Out[U32], array: Pointer, available: int) -> int:
    """Answer a query of the form (count, array), and return how many items are to be written.

    A count of zero asks how many items there are. Any other count is the most that the array holds.
    """
    room: int = min(count[0], available)
    count[0] = room or available
    return room if array else 0


def give_all(count: Out[U32], array: Pointer, items: Sequence[object]) -> None:
    """Answer a query of the form (count, array) with these items."""
    if room := room_for(count, array, len(items)):
        array[0:room] = items[:room]


def give_bytes(size: Pointer, destination: Pointer, content: bytes) -> None:
    """Answer a query of the form (size, buffer): write as much as fits, or with no buffer only the size."""
    if destination and size[0]:
        content = content[: size[0]]
        ffi.memmove(destination, content, len(content))
    size[0] = len(content)


def give_text(size: Pointer, destination: Pointer, text: str) -> None:
    give_bytes(size, destination, text.encode() + b"\0")


def synchronize(command: Command | None, timeout: int) -> None:
    """Wait for a command, or raise NOT_READY. `timeout` is in nanoseconds, and zero only polls."""
    if not ze.scheduler.wait(command, None if timeout == FOREVER else timeout / 1e9):
        raise Refusal("ZE_RESULT_NOT_READY")
