"""What the installed header says: its types, functions, error conditions and info queries."""

from dataclasses import dataclass
from functools import cached_property
from typing import NoReturn, TypeVar

from ur_bindings.errors import HeaderMismatch

T = TypeVar("T")


class Declared(dict[str, T]):
    """What the header declares, by name. A missing name raises HeaderMismatch."""

    # The struct or enum that these are the members of, if any.
    owner = ""

    def within(self, owner: str) -> "Declared[T]":
        self.owner = owner
        return self

    def __missing__(self, name: str) -> NoReturn:
        raise HeaderMismatch(f"{self.owner}.{name}" if self.owner else name)


@dataclass(frozen=True)
class Enumerator:
    """A value of an enum. `name` is the short name, such as SPILL_MEM_SIZE; `constant` is the header's."""

    name: str
    constant: str
    value: int
    doc: str


@dataclass(frozen=True)
class Parameter:
    """A function's parameter or a struct's field. `type` has no `const`."""

    name: str
    type: str
    doc: str
    optional: bool
    output: bool
    # The parameter that holds this array's length.
    count: str | None
    # The field that says which member of this union is in use.
    tagged_by: str | None


@dataclass(frozen=True)
class Condition:
    """One reason for a function to return `result`. `expression` is set where that reason is C."""

    result: str
    text: str
    expression: str | None


@dataclass(frozen=True)
class Function:
    name: str
    parameters: tuple[Parameter, ...]
    results: tuple[str, ...]
    conditions: tuple[Condition, ...]
    doc: str
    # The part of the header that declares it, such as `queue` or `graph_(experimental)`.
    region: str = ""

    @property
    def experimental(self) -> bool:
        return self.name.endswith("Exp")

    @property
    def thread_safe(self) -> bool:
        says_so = "thread-safe" in self.doc or "simultaneous threads" in self.doc
        return says_so and "must not call this function from simultaneous" not in self.doc.replace("*", "")


@dataclass(frozen=True)
class Struct:
    name: str
    fields: tuple[Parameter, ...]
    # The constant that belongs in `stype`, if the struct has one.
    stype: str | None


@dataclass(frozen=True)
class Query:
    """An info query. `type` is that of one element; `length` is set for an array of fixed length."""

    name: str
    constant: str
    value: int
    function: str
    type: str
    array: bool
    length: int | None
    optional: bool
    deprecated: bool
    doc: str

    @property
    def id(self) -> str:
        """The name that is unique in the header, such as KERNEL_INFO_SPILL_MEM_SIZE."""
        return self.constant.removeprefix("UR_")

    @property
    def is_string(self) -> bool:
        return self.array and self.type == "char"


@dataclass(frozen=True)
class Spec:
    # Enum type, then short name. A `..._flags_t` type lists the bits of its `..._flag_t`.
    enums: dict[str, dict[str, Enumerator]]
    structs: dict[str, Struct]
    functions: dict[str, Function]
    # By `Query.id`.
    queries: dict[str, Query]
    # Macros that stand for a plain number or string.
    macros: dict[str, int | str]

    @cached_property
    def queries_by_handle(self) -> dict[tuple[str, str], Query]:
        """The info queries, keyed by the handle's type and the query's short name or id."""
        return {
            (self.functions[query.function].parameters[0].type, name): query
            for query in reversed(self.queries.values())
            for name in (query.name, query.id)
        }

    @cached_property
    def queries_by_function(self) -> dict[tuple[str, str], Query]:
        """The info queries, keyed by the function that answers each and its short name."""
        return {(query.function, query.name): query for query in self.queries.values()}

    @cached_property
    def enum_names(self) -> dict[str, dict[int, str]]:
        """For each enum, the short name of each value."""
        return {
            enum: {member.value: name for name, member in reversed(members.items())}
            for enum, members in self.enums.items()
        }

    def queries_of(self, function: str) -> list[Query]:
        return [query for query in self.queries.values() if query.function == function]
