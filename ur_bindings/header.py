"""Reads `ur_api.h`: its declarations for cffi, and its comments into a model of the specification."""

import os
import re
from collections.abc import Iterable, Iterator

from ur_bindings.errors import InstallError
from ur_bindings.spec import Condition, Declared, Enumerator, Function, Parameter, Query, Spec, Struct

_COMMENTED = re.compile(r"((?:[ \t]*///.*\n)+)([^/]+)")
_ENUM = re.compile(r"^typedef enum (\w+) \{\n(.*?)^\} \1;", re.M | re.S)
_STRUCT = re.compile(r"^typedef (?:struct|union) (\w+) \{\n(.*?)^\} \1;", re.M | re.S)
_FUNCTION = re.compile(
    r"^/{20,}\n((?:///.*\n)+)UR_APIEXPORT\s+ur_result_t\s+UR_APICALL\s+(\w+)\(((?:\s*///.*\n|[^;])*?)\);",
    re.M,
)
_REGION = re.compile(r"^#pragma region (.+)$", re.M)
_QUERY_TAGS = re.compile(r"\[(?:::)?([\w *]+?) ?(\[(\d*)\])?\]((?:\[[\w-]+\])*)")
# Arrays that the header does not always mark with their `range`, and the parameter that has their length.
_UNMARKED_COUNTS = {
    "pSyncPointWaitList": "numSyncPointsInWaitList",
    "pProperties": "PropCount",
    "pBinaries": "NumBinaries",
    "pSpecConstants": "count",
}


def declarations(header: str) -> str:
    """The header as the plain C that cffi reads."""
    text = re.sub(r"/\*.*?\*/|//[^\n]*", "", header, flags=re.S)
    text = re.sub(r'#if defined\(__cplusplus\)\s*(extern "C" \{|\})\s*#endif', "", text)
    text = re.sub(r"^[ \t]*#(?:.*\\\n)*.*", "", text, flags=re.M)
    text = re.sub(r"\[\[deprecated.*?\]\]|\bUR_APIEXPORT\b|\bUR_APICALL\b", "", text)
    text = re.sub(r"\bUR_BIT\((\d+)\)", lambda bit: str(1 << int(bit[1])), text)
    return re.sub(r"\bUR_MAKE_VERSION\((\d+), (\d+)\)", lambda v: str(int(v[1]) << 16 | int(v[2])), text)


def read_spec(header: str, values: object) -> Spec:
    """Parse the specification from the header. `values` has each enumerator's value as an attribute."""
    enums = {name: _enumerators(name, body, values) for name, body in _ENUM.findall(header)}
    for name in [name for name in enums if name.endswith("_flag_t")]:
        enums[name.removesuffix("_t") + "s_t"] = enums[name]
    if "ur_result_t" not in enums:
        raise InstallError("it does not declare ur_result_t")
    before, *parts = _REGION.split(header)
    functions = {
        name: _function(name, doc, body, region)
        for region, text in zip(["", *parts[::2]], [before, *parts[1::2]], strict=True)
        for doc, name, body in _FUNCTION.findall(text)
    }
    unread = set(re.findall(r"\bur_result_t\s+(ur[A-Z]\w+)\s*\(", declarations(header))) - set(functions)
    if unread:
        raise InstallError(f"cannot read the comments of {', '.join(sorted(unread))}")
    return Spec(
        enums=Declared(enums),
        structs=Declared({name: _struct(name, body, enums) for name, body in _STRUCT.findall(header)}),
        functions=Declared(functions),
        queries=Declared(_all_queries(functions.values(), enums)),
        macros={
            name: string or int(number, 0)
            for name, number, string in re.findall(r'^#define (UR_\w+) (?:(0x\w+)|"(.+)")$', header, re.M)
        },
    )


def _prose(comment: str) -> str:
    return " ".join(comment.replace("///", " ").split())


def _enumerators(enum: str, body: str, values: object) -> dict[str, Enumerator]:
    docs = {code.split()[0]: _prose(comment) for comment, code in _COMMENTED.findall(body) if code.split()}
    constants = re.findall(r"^\s*(UR_\w+)\b(?!\()", re.sub("//.*", "", body), re.M)
    prefix = os.path.commonprefix([*constants, enum.upper()[:-1]]).rpartition("_")[0] + "_"  # noqa: RUF071
    enumerators = {}
    for constant in constants:
        if not constant.endswith("_FORCE_UINT32"):
            name = constant.removeprefix(prefix)
            name = name.removeprefix("ERROR_") if enum == "ur_result_t" else name
            enumerators[name] = Enumerator(name, constant, getattr(values, constant), docs.get(constant, ""))
    return Declared(enumerators).within(enum)


def _parameters(body: str) -> tuple[Parameter, ...]:
    parameters = []
    for comment, code in _COMMENTED.findall(body):
        doc = _prose(comment)
        declared = re.match(r"\s*([\w\s*]+?)(\w+)(\[\w*\])?\s*(?:[,;]|$)", re.sub(r"\bconst\b", "", code))
        if not declared or not doc.startswith("["):
            raise InstallError(f"cannot read the comment on `{' '.join(code.split())}`: {doc}")
        count = re.search(r"\[range\(0, ?(\w+)\)\]", doc)
        unmarked = _UNMARKED_COUNTS.get(declared[2])
        tag = re.search(r"\[tagged_by\((\w+)\)\]", doc)
        parameters.append(
            Parameter(
                name=declared[2],
                type=" ".join(declared[1].split()) + (declared[3] or ""),
                doc=doc,
                optional="[optional]" in doc,
                output=doc.startswith(("[out]", "[in,out]")),
                count=count[1] if count else unmarked if unmarked and unmarked in body else None,
                tagged_by=tag[1] if tag else None,
            )
        )
    return tuple(parameters)


def _struct(name: str, body: str, enums: dict[str, dict[str, Enumerator]]) -> Struct:
    stype = enums["ur_structure_type_t"].get(name[3:-2].upper())
    return Struct(name, _parameters(body), stype.constant if stype else None)


def _function(name: str, comment: str, body: str, region: str) -> Function:
    description, _, returns = comment.partition("@returns")
    results, conditions = [], []
    for clause in re.split(r"///\s+- ::UR_RESULT_(?:ERROR_)?", returns)[1:]:
        heading, *reasons = re.split(r"(?m)^/// {9}\+ ", clause)
        results.append(heading.split()[0])
        for reason in _rejoined(reasons):
            expression = re.fullmatch(r"`([^`]+)`", reason)
            conditions.append(
                Condition(results[-1], reason, expression[1].replace("::", "") if expression else None)
            )
    return Function(name, _parameters(body), tuple(results), tuple(conditions), _prose(description), region)


def _rejoined(pieces: list[str]) -> list[str]:
    """Rejoin an expression that was wrapped before a `+`, which looks like the start of a list item."""
    reasons: list[str] = []
    for piece in map(_prose, pieces):
        if reasons and reasons[-1].count("`") % 2:
            reasons[-1] += f" + {piece}"
        else:
            reasons.append(piece)
    return reasons


def _all_queries(functions: Iterable[Function], enums: dict[str, dict[str, Enumerator]]) -> dict[str, Query]:
    """All queries by id. If a core and an experimental function share an enum, the latter gets _EXP ones."""
    queries: dict[str, Query] = {}
    for function in sorted(functions, key=lambda function: function.experimental):
        for query in _queries(function, enums):
            if query.id not in queries or query.id.endswith("_EXP"):
                queries[query.id] = query
    return queries


def _queries(function: Function, enums: dict[str, dict[str, Enumerator]]) -> Iterator[Query]:
    if not re.search(r"Get\w*Info", function.name):
        return
    enum = next((p.type for p in function.parameters if p.name == "propName"), "")
    for enumerator in enums.get(enum, {}).values():
        tags = _QUERY_TAGS.match(enumerator.doc)
        if not tags:
            raise InstallError(f"cannot read the type of {enumerator.constant} from: {enumerator.doc!r}")
        yield Query(
            name=enumerator.name,
            constant=enumerator.constant,
            value=enumerator.value,
            function=function.name,
            type=tags[1],
            array=bool(tags[2]),
            length=int(tags[3]) if tags[3] else None,
            optional="[optional-query]" in tags[4],
            deprecated="[deprecated-value]" in tags[4],
            doc=enumerator.doc[tags.end() :].strip(),
        )
