"""The Level Zero simulator, and the conventions that its entry points share."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any

from ur_conformance.native.level_zero import SONAME
from ur_conformance.native.level_zero.api import FOREVER, RESULTS, STYPES, ffi
from ur_conformance.sim.exports import U32, Out, Pointer
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.level_zero.releases import SINCE
from ur_conformance.sim.models import DEFAULT_MODEL
from ur_conformance.sim.outcomes import Gap, Misuse, Refusal
from ur_conformance.sim.scheduler import Command
from ur_conformance.sim.simulator import Results, Simulator


def _succeed() -> None:
    pass


class Loader(Simulator):
    """The simulated Level Zero loader. The first machine started in a process decides its symbols."""

    model = DEFAULT_MODEL

    def stand_in(self, name: str) -> Callable[[], None]:
        """The static loader asks for every table of functions that it knows, and may find each one empty."""
        return _succeed if name.endswith("ProcAddrTable") else super().stand_in(name)

    def with_checks(self, function: Callable[..., Any], name: str) -> Callable[..., Any]:
        """Wrap an entry point, to return UNSUPPORTED_FEATURE if its first argument's driver is too old."""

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

# Any struct of which the simulator uses only the first field, as `flags`, and the extension structs.
Description = Annotated[Pointer, "description_t *"]


class Object(Handle):
    """The base class of Level Zero's objects."""

    invalid_result = "ZE_RESULT_ERROR_INVALID_NULL_HANDLE"


def error(name: str) -> Refusal:
    """Return the exception that makes a call return ZE_RESULT_ERROR_`name`."""
    return Refusal(f"ZE_RESULT_ERROR_{name}")


def room_for(count: Out[U32], array: Pointer, available: int) -> int:
    """Set the count of a (count, array) query, and return how many items the caller must write to the array.

    A count of zero asks how many items there are. Any other count is the most that the array holds.
    """
    room: int = min(count[0], available)
    count[0] = room or available
    return room if array else 0


def give_all(count: Out[U32], array: Pointer, items: Sequence[object]) -> None:
    """Answer a (count, array) query: set the count, and write as many of the items as the array holds."""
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


def chain(struct: Pointer) -> Iterator[Pointer]:
    """Yield each extension struct in the `pNext` chain of `struct`, not yet cast to its own type."""
    while struct.pNext:
        struct = ffi.cast("description_t *", struct.pNext)
        if not struct.stype:
            raise Misuse("an extension struct has no stype")
        yield struct


def extension(struct: Pointer, c_type: str) -> Pointer | None:
    """Return the extension struct of this type from the `pNext` chain of `struct`, or None."""
    for link in chain(struct):
        if link.stype == STYPES[c_type]:
            return ffi.cast(f"{c_type} *", link)
    return None


def allow_only(struct: Pointer, *c_types: str) -> None:
    """Raise Gap if the `pNext` chain of `struct` has an extension struct that is not of one of `c_types`."""
    if unknown := [link.stype for link in chain(struct) if link.stype not in map(STYPES.get, c_types)]:
        raise Gap(f"the extension struct {min(unknown):#x}")


def fill(struct: Pointer, **fields: object) -> None:
    for name, value in fields.items():
        setattr(struct, name, value)


def fill_extension(struct: Pointer, c_type: str, **fields: object) -> None:
    """Set fields of the extension struct of this type, if the caller has put one in the chain."""
    if found := extension(struct, c_type):
        fill(found, **fields)


def synchronize(command: Command | None, timeout: int) -> None:
    """Wait for a command, or raise NOT_READY. `timeout` is in nanoseconds, and zero only polls."""
    if not ze.scheduler.wait(command, None if timeout == FOREVER else timeout / 1e9):
        raise Refusal("ZE_RESULT_NOT_READY")
