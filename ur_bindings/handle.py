"""The base class of the runtime's objects."""

from typing import Any, ClassVar, Self

from ur_bindings.errors import HeaderMismatch
from ur_bindings.info import Question
from ur_bindings.loader import Loader
from ur_bindings.releases import FORMER_QUERY_NAMES


class Handle:
    """A runtime object. Two with the same handle are equal. Only `release` or a `with` releases it."""

    # The word in the names of its functions, such as `Kernel` in urKernelRetain.
    stem: ClassVar[str] = ""

    def __init__(self, runtime: Loader, type: str, address: int) -> None:
        self.runtime = runtime
        self.type = type
        self.address = address
        self.keep: object = None
        # The arguments of the call that returned this handle.
        self.made_with: dict[str, Any] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Handle) and other.address == self.address

    def __hash__(self) -> int:
        return hash(self.address)

    def __repr__(self) -> str:
        return f"<{self.type[3:].removesuffix('_handle_t')} {self.address:#x}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.release()

    def retain(self) -> None:
        self.runtime.call(self.runtime.lifetimes.retain[self.type], self)

    def release(self) -> None:
        lifetimes = self.runtime.lifetimes
        release = lifetimes.release_of(lifetimes.release[self.type], self, self.made_with)
        self.runtime.call(release.function, **release.arguments)

    def native(self, *arguments: Any) -> int:
        """The driver's own handle."""
        suffix = "Exp" if self.type.startswith("ur_exp_") else ""
        return int(self.runtime.call(f"ur{self.stem}GetNativeHandle{suffix}", self, *arguments))

    def question(self, name: str, *subject: Any, **named: Any) -> Question:
        """Look up an info query of this object by its short name or its id, without asking it yet."""
        queries = self.runtime.spec.queries_by_handle
        if query := queries.get((self.type, name)) or queries.get(
            (self.type, FORMER_QUERY_NAMES.get(name, ""))
        ):
            return Question(self.runtime, query, self, *subject, **named)
        message = f"the installed header has no query {name} for {self.type}"
        raise HeaderMismatch(self._query_id(name, len(subject) + len(named)), message)

    def _query_id(self, name: str, more_arguments: int) -> str:
        """The id that a query would have. The number of arguments tells this object's functions apart."""
        spec = self.runtime.spec
        for query in spec.queries.values() if "_INFO_" not in name else ():
            first, *rest = spec.functions[query.function].parameters[:-4] or [None]
            if first and first.type == self.type and len(rest) == more_arguments:
                return query.id.removesuffix(query.name) + name
        return name

    def info(self, name: str, *subject: Any, **named: Any) -> Any:
        """Ask an info query, as in `kernel.info("NUM_ARGS")` or `kernel.info("PRIVATE_MEM_SIZE", dev)`."""
        return self.question(name, *subject, **named).value()
