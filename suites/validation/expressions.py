"""Evaluates the C expressions in the header's `@returns` lists, by translating them to Python."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product

from ur_conformance.testing import installed_spec

# The value of each argument, field or element, by its spelling in C (`pDesc->flags`). A pointer is 0 or 1.
Values = Mapping[str, int]

_SAME_IN_PYTHON = ("==", "!=", "<", "<=", ">", ">=", "&", "|", "+", "-", "*", "%")
_OPERATORS = {"&&": "and", "||": "or"} | {symbol: symbol for symbol in _SAME_IN_PYTHON}


class Unreadable(Exception):
    """The expression is not valid C, or uses a part of C that this module does not translate."""


class Expression:
    """A condition on a call's arguments. `ways` are the alternatives, split at `||`, that make it true."""

    def __init__(self, python: str, ways: Sequence["Expression"] = ()) -> None:
        self._evaluate = eval(f"lambda values: {python}", {"read": _read})
        self.variables = tuple(dict.fromkeys(re.findall(r"read\(values, '(.+?)'", python)))
        self.constants = tuple(int(number, 16) for number in re.findall(r"-?0x\w+", python))
        self.ways = ways

    def holds(self, values: Values) -> bool:
        """Return whether the condition is true. Dividing by zero or reading through null makes it false."""
        try:
            return bool(self._evaluate(values))
        except (ZeroDivisionError, ReferenceError):
            return False


@cache
def _parser():
    # pycparser is slow to import, and collecting the tests does not need it.
    from pycparser import CParser

    return CParser()


@cache
def read_expression(text: str) -> Expression:
    from pycparser.c_parser import ParseError

    try:
        tree = _parser().parse(f"int condition = {text};").ext[0].init
    except ParseError as error:
        raise Unreadable(f"the condition is not valid C: {error}") from None
    return Expression(_python(tree), [Expression(way) for way in _ways(tree)])


@cache
def _constants() -> dict[str, int]:
    spec = installed_spec()
    enumerators = {member.constant: member.value for enum in spec.enums.values() for member in enum.values()}
    return {"NULL": 0, "nullptr": 0, **spec.macros, **enumerators}


def _python(node) -> str:
    """Translate a C expression to Python source. Constants become hexadecimal, and variables call `_read`."""
    from pycparser import c_ast

    match node:
        case c_ast.Constant(type="int"):
            return hex(int(node.value, 0))
        case c_ast.ID(name=name):
            return hex(_constants()[name]) if name in _constants() else f"read(values, '{name}')"
        case c_ast.StructRef(name=c_ast.ID(name=owner)):
            pointer = owner if node.type == "->" else ""
            return f"read(values, '{owner}{node.type}{node.field.name}', {pointer!r})"
        case c_ast.ArrayRef(name=c_ast.ID(name=owner), subscript=c_ast.Constant(value=index)):
            return f"read(values, '{owner}[{index}]', {owner!r})"
        case c_ast.UnaryOp(op="!"):
            return f"({_python(node.expr)} == 0x0)"
        case c_ast.BinaryOp() if node.op in _OPERATORS:
            return f"({_python(node.left)} {_OPERATORS[node.op]} {_python(node.right)})"
        case c_ast.TernaryOp():
            return f"({_python(node.iftrue)} if {_python(node.cond)} else {_python(node.iffalse)})"
    raise Unreadable(f"the condition uses a {type(node).__name__}, which the suite cannot evaluate")


def _ways(node) -> list[str]:
    match getattr(node, "op", None):
        case "||":
            return _ways(node.left) + _ways(node.right)
        case "&&":
            return [f"({one} and {other})" for one, other in product(_ways(node.left), _ways(node.right))]
    return [_python(node)]


def _read(values: Values, name: str, pointer: str = "") -> int:
    if pointer and not values[pointer]:
        raise ReferenceError(f"{pointer} is null")
    return values[name]
