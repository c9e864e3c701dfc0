"""The C expressions of the header's `@returns` lists, evaluated over a call's arguments."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from pycparser import c_ast, c_parser

from ur_conformance.testing import installed_spec

# Each argument, field or element by its spelling in C, such as `pDesc->flags`. A pointer is 0 or 1.
Values = Mapping[str, int]

_OPERATORS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "&": operator.and_,
    "|": operator.or_,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "%": operator.mod,
}


class Unreadable(Exception):
    """The expression is not C, or uses something that is not evaluated here."""


class _NullPointer(Exception):
    pass


@dataclass(frozen=True)
class Expression:
    evaluate: Callable[[Values], int]
    variables: tuple[str, ...] = ()
    constants: tuple[int, ...] = ()
    # For an expression with `||` in it: each of the ways in which it can be true.
    branches: tuple["Expression", ...] = ()

    def holds(self, values: Values) -> bool:
        """One that divides by zero, or reads through a null pointer, does not."""
        try:
            return bool(self.evaluate(values))
        except (ZeroDivisionError, _NullPointer):
            return False

    @property
    def ways(self) -> tuple["Expression", ...]:
        return self.branches or (self,)


@cache
def read_expression(text: str) -> Expression:
    try:
        unit = _parser().parse(f"int condition = {text};")
    except c_parser.ParseError as error:
        raise Unreadable(f"it is not C: {error}") from None
    return _compile(unit.ext[0].init)


_parser = cache(c_parser.CParser)


@cache
def _constants() -> dict[str, int]:
    spec = installed_spec()
    enumerators = {member.constant: member.value for enum in spec.enums.values() for member in enum.values()}
    return {"NULL": 0, "nullptr": 0, **spec.macros, **enumerators}


def _compile(node: c_ast.Node) -> Expression:
    match node:
        case c_ast.Constant(type="int"):
            return _constant(int(node.value, 0))
        case c_ast.ID() if node.name in _constants():
            return _constant(_constants()[node.name])
        case c_ast.ID():
            return _variable(node.name)
        case c_ast.StructRef(name=c_ast.ID(name=owner)):
            return _variable(f"{owner}{node.type}{node.field.name}", owner if node.type == "->" else None)
        case c_ast.ArrayRef(name=c_ast.ID(name=owner), subscript=c_ast.Constant(value=index)):
            return _variable(f"{owner}[{index}]", owner)
        case c_ast.UnaryOp(op="!"):
            return _binary("==", _compile(node.expr), _constant(0))
        case c_ast.BinaryOp():
            return _binary(node.op, _compile(node.left), _compile(node.right))
        case c_ast.TernaryOp():
            test, yes, no = map(_compile, (node.cond, node.iftrue, node.iffalse))
            return _of(lambda values: (yes if test.evaluate(values) else no).evaluate(values), test, yes, no)
    raise Unreadable(f"a {type(node).__name__} is not evaluated")


def _constant(value: int) -> Expression:
    return Expression(lambda values: value, constants=(value,))


def _variable(name: str, pointer: str | None = None) -> Expression:
    def evaluate(values: Values) -> int:
        if pointer and not values[pointer]:
            raise _NullPointer
        return values[name]

    return Expression(evaluate, variables=(name,))


def _binary(symbol: str, left: Expression, right: Expression) -> Expression:
    first, second = left.evaluate, right.evaluate
    if symbol == "||":
        return _of(lambda values: first(values) or second(values), left, right, ways=left.ways + right.ways)
    if symbol == "&&":
        pairs = [(one, other) for one in left.ways for other in right.ways]
        ways = tuple(_binary("&&", *pair) for pair in pairs) if len(pairs) > 1 else ()
        return _of(lambda values: first(values) and second(values), left, right, ways=ways)
    if symbol not in _OPERATORS:
        raise Unreadable(f"the operator {symbol} is not evaluated")
    return _of(lambda values: _OPERATORS[symbol](first(values), second(values)), left, right)


def _of(evaluate: Callable[[Values], int], *parts: Expression, ways: tuple = ()) -> Expression:
    variables = dict.fromkeys(name for part in parts for name in part.variables)
    return Expression(evaluate, tuple(variables), sum((part.constants for part in parts), ()), ways)
