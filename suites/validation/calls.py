"""Finds arguments that meet none of a function's error conditions, or a chosen one, and makes the call.

These calls never reach an adapter, so they are solved from the header and need no row in the table of calls.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property, reduce
from itertools import combinations, product
from operator import or_

from suites.validation.expressions import Expression, Unreadable, Values, read_expression
from ur_bindings import Condition, pointee
from ur_conformance.testing import installed_spec
from ur_conformance.testing.end_stop import LAYER, StubbedLoader

DIMENSIONS = 3
_NUMBERS = (0, 1, 2, 3, 4)
_MOST_CHANGES = 3
_SIZE_POINTERS = ("size_t *", "uint32_t *")


class Unsolved(Exception):
    """The search found no arguments that make the conditions true or false as wanted."""


def is_pointer(type: str) -> bool:
    return type.endswith(("*", "_callback_t", "_function_t", "_deleter_t")) or is_handle(type)


def is_handle(type: str) -> bool:
    return type.endswith("_handle_t") and not type.endswith("native_handle_t")


class Calls:
    """Generates valid and invalid calls to one function. A call is given as the `Values` of its arguments."""

    def __init__(self, name: str) -> None:
        self._spec = installed_spec()
        self.function = self._spec.functions[name]
        self._types = dict(self._variables())
        self._conditions: dict[Condition, Expression] = {}
        for condition in self.function.conditions:
            # The test case of an unreadable condition reports that itself.
            with suppress(Unreadable):
                self._conditions[condition] = self._read(condition)

    @cached_property
    def control(self) -> Values:
        """The valid call from which the other calls are derived. It passes every optional argument."""
        values = self._repaired({name: self._plain(name) for name in self._types})
        if holding := self.holding(values):
            raise Unsolved(f"no arguments were found that avoid {holding[0].text}")
        return values

    def valid(self) -> list[Values]:
        """Return valid calls: with every optional argument, with none, and with each value of each enum."""
        bare = self.control
        for parameter in self.function.parameters:
            # A call that asks for neither a value nor its size has no purpose, so sizes stay.
            is_size = parameter.output and parameter.type in _SIZE_POINTERS
            if parameter.optional and is_pointer(parameter.type) and not is_size:
                without = {**bare, **dict.fromkeys(filter(None, (parameter.name, parameter.count)), 0)}
                bare = bare if self.holding(without) else without
        varied = (
            {**self.control, name: value}
            for name, type in self._types.items()
            if type in self._spec.enums and type != "ur_structure_type_t"
            for value in self._declared(type)
        )
        return [self.control, bare, *(values for values in varied if not self.holding(values))]

    def invalid(self, condition: Condition) -> list[Values]:
        """Return a call for each way to meet an error condition, while meeting as few others as possible."""
        return [self._making_true(way, condition) for way in self._read(condition).ways]

    def holding(self, values: Values) -> list[Condition]:
        return [condition for condition, expression in self._conditions.items() if expression.holds(values)]

    def describe(self, values: Values) -> str:
        changes = (f"{name}={value:#x}" for name, value in values.items() if value != self.control[name])
        return f"{self.function.name} with {', '.join(changes) or 'the default valid arguments'}"

    def _read(self, condition: Condition) -> Expression:
        if condition.expression is None:
            raise Unreadable("the condition is written in prose, not in C")
        expression = read_expression(condition.expression)
        if unknown := [name for name in expression.variables if name not in self._types]:
            raise Unreadable(f"the function has no argument called {', '.join(unknown)}")
        return expression

    def _variables(self) -> Iterator[tuple[str, str]]:
        for parameter in self.function.parameters:
            name, type = parameter.name, parameter.type
            if type not in self._spec.structs:
                yield name, type
            if struct := self._spec.structs.get(pointee(type)):
                access = "->" if is_pointer(type) else "."
                for field in struct.fields:
                    if field.type not in self._spec.structs and not field.type.endswith("]"):
                        yield f"{name}{access}{field.name}", field.type
            elif type == "size_t *" and not parameter.output:
                yield from ((f"{name}[{index}]", "size_t") for index in range(DIMENSIONS))

    def _plain(self, name: str) -> int:
        """Return the first value to try for an argument or field, the one most likely to be valid."""
        type = self._types[name]
        if type == "ur_structure_type_t":
            struct = pointee(self._types[name.removesuffix("->stype")])
            member = self._spec.enums[type].get(struct[3:-2].upper())
            return member.value if member else 0
        # A pitch of 0 means tightly packed, and so stays valid when the region changes.
        if name.lower().endswith(("pnext", "rowpitch", "slicepitch")) or type.endswith("_flags_t"):
            return 0
        return min(self._declared(type)) if type in self._spec.enums else 1

    def _declared(self, enum: str) -> list[int]:
        return [member.value for member in self._spec.enums[enum].values()]

    def _candidates(self, name: str, expression: Expression) -> tuple[int, ...]:
        type, named = self._types[name], expression.constants
        if is_pointer(type):
            return (0, 1)
        if type.endswith("_flags_t"):
            return (0, *(1 << bit for bit in range(32)), reduce(or_, named, 0))
        if type in self._spec.enums:
            return (*named, *(value + 1 for value in named), *self._declared(type))
        return _NUMBERS

    def _changes(self, values: Values, expression: Expression, count: int) -> Iterator[Values]:
        for names in combinations(expression.variables, count):
            for choice in product(*(self._candidates(name, expression) for name in names)):
                yield {**values, **dict(zip(names, choice, strict=True))}

    def _making_true(self, way: Expression, condition: Condition) -> Values:
        found = []
        for count in range(1, _MOST_CHANGES + 1):
            for values in filter(way.holds, self._changes(self.control, way, count)):
                found.append(self._repaired(values, keeping=way))
                if self.holding(found[-1]) == [condition]:
                    return found[-1]
            if found:
                return min(found, key=lambda values: len(self.holding(values)))
        raise Unsolved(f"no change to {_MOST_CHANGES} arguments of a valid call makes the condition true")

    def _repaired(self, values: Values, keeping: Expression | None = None) -> Values:
        """Change arguments one at a time so that fewer error conditions are met. `keeping` must stay true."""
        holding = self.holding(values)
        if len(holding) > bool(keeping):
            for condition in holding:
                # Start from the last variable, so that a pointer's fields change before it is made null.
                for changed in reversed(list(self._changes(values, self._conditions[condition], 1))):
                    if (not keeping or keeping.holds(changed)) and len(self.holding(changed)) < len(holding):
                        return self._repaired(changed, keeping)
        return values


calls_to = cache(Calls)


class ValidatingLoader(StubbedLoader):
    def call(self, function, values: Values) -> str:
        """Call the function with these generated values. Return PASSED, or the validation layer's error."""
        given = {parameter.name: self._argument(parameter, values) for parameter in function.parameters}
        return self.outcome_of(function.name, **given | self._real_config_arguments(values))

    def _real_config_arguments(self, values: Values) -> dict[str, object]:
        """Return a real loader config and query buffer, since the loader itself serves calls on a config."""
        if not values.get("hLoaderConfig"):
            return {}
        ffi = self._runtime.ffi
        config = ffi.new("ur_loader_config_handle_t *")
        self._runtime.lib.urLoaderConfigCreate(config)
        real = {"hLoaderConfig": int(ffi.cast("uintptr_t", config[0]))}
        if values.get("propSize"):
            size = ffi.new("size_t *", 1)
            self._runtime.lib.urLoaderConfigGetInfo(config[0], values["propName"], 0, ffi.NULL, size)
            real |= {"propSize": size[0], "pPropValue": bytes(size[0]) if values["pPropValue"] else None}
        return real

    def _argument(self, parameter, values: Values) -> object:
        name, type = parameter.name, parameter.type
        structs = self._runtime.spec.structs
        if type in structs:
            return self._fields(type, f"{name}.", values)
        if not is_pointer(type) or not values[name]:
            return values[name]
        if pointee(type) in structs:
            return [self._fields(pointee(type), f"{name}->", values)] * DIMENSIONS
        if f"{name}[0]" in values:
            return [values[f"{name}[{index}]"] for index in range(DIMENSIONS)]
        if type.endswith("*") and is_handle(pointee(type)):
            return [self.nothing] * 8
        if type == "char *":
            return LAYER
        return bytes(64) if type.endswith("*") else self.nothing

    def _fields(self, struct: str, prefix: str, values: Values) -> dict[str, object]:
        return {
            field.name: self.nothing if value and is_pointer(field.type) else value
            for field in self._runtime.spec.structs[struct].fields
            if (value := values.get(prefix + field.name)) is not None
        }
