"""The Level Zero simulator, and the conventions that its entry points share."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, TypeVar

from ur_conformance.native.level_zero import SONAME
from ur_conformance.native.level_zero.api import RESULTS, Stype, chain, ffi
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.models import DEFAULT_MODEL
from ur_conformance.sim.outcomes import Refusal
from ur_conformance.sim.parameters import Pointer
from ur_conformance.sim.scheduler import Command
from ur_conformance.sim.simulator import Results, Simulator

Item = TypeVar("Item")


class Loader(Simulator):
    """The loader and the drivers behind it. Its symbols are fixed by the first machine of a process."""

    model = DEFAULT_MODEL

    def withhold(self, names: Iterable[str]) -> None:
        """Leave these symbols out of the library, as an older loader does."""
        for name in names:
            self.symbols[self.soname].pop(name, None)

    def guard(self, names: Iterable[str], check: Callable[..., None]) -> None:
        """Make `check(name, *arguments)` run before each of these entry points. It may raise an error."""

        def guarded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
            @wraps(function)
            def entry(*arguments: Any) -> Any:
                check(name, *arguments)
                return function(*arguments)

            return entry

        exports = self.symbols[self.soname]
        exports.update({name: guarded(name, exports[name]) for name in names if name in exports})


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
    invalid_result = "ZE_RESULT_ERROR_INVALID_NULL_HANDLE"


def error(name: str) -> Refusal:
    return Refusal(f"ZE_RESULT_ERROR_{name}")


def version(major: int, minor: int) -> int:
    return major << 16 | minor


def fill(struct: Pointer, **fields: object) -> None:
    for name, value in fields.items():
        setattr(struct, name, value)


def extension(struct: Pointer, stype: Stype, c_type: str) -> Pointer | None:
    """The struct of this type in the `pNext` chain."""
    return next((ffi.cast(f"{c_type} *", link) for link in chain(struct) if link.stype == stype), None)


def fill_extension(struct: Pointer, stype: Stype, c_type: str, **fields: object) -> None:
    if found := extension(struct, stype, c_type):
        fill(found, **fields)


def enumerate_into(
    count: Pointer,
    array: Pointer,
    items: Sequence[Item],
    write: Callable[[Pointer, Item], None] | None = None,
) -> None:
    """Fill in a count and an array. A count of zero asks how many there are; another is the most to write."""
    wanted = count[0]
    count[0] = min(wanted, len(items)) or len(items)
    if wanted and array:
        for index, item in enumerate(items[:wanted]):
            if write:
                write(array + index, item)
            else:
                array[index] = item


def give_bytes(size: Pointer, destination: Pointer, content: bytes) -> None:
    """Write the size if there is no destination, and otherwise as much content as `size` allows."""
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
