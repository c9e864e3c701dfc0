"""Says how two headers differ: the names that were added, removed, renamed or redefined."""

from collections.abc import Iterator, Mapping

from ur_bindings.spec import Parameter, Spec

# For each name: what it keeps when it is renamed, and its definition.
_Names = Mapping[str, tuple[object, object]]


def api_changes(old: Spec, new: Spec) -> dict[str, str]:
    """Map each changed name to a sentence. Both names of a renamed thing have the same sentence.

    A name is that of a function or a type, a query's id, `struct.field`, or `enum.SHORT_NAME`.
    """
    changes = dict(_compare(_functions(old), _functions(new), "has other parameters"))
    changes |= _compare(_queries(old), _queries(new), "has another type, or is newly optional or required")
    changes |= _compare(_structs(old), _structs(new), "has other fields")
    changes |= _compare(_enums(old), _enums(new), "")
    for struct in (name for name in _structs(old) if name in new.structs):
        changes |= _compare(_fields(old, struct), _fields(new, struct), "has another type")
    for enum in (name for name in _enums(old) if name in new.enums):
        changes |= _compare(_members(old, enum), _members(new, enum), "")
    return changes


def _compare(old: _Names, new: _Names, redefined: str) -> Iterator[tuple[str, str]]:
    gone = {name: old[name][0] for name in old if name not in new}
    added = {name: new[name][0] for name in new if name not in old}
    for name, kept in gone.items():
        successors = [other for other in added if added[other] == kept]
        if len(successors) == 1 == [*gone.values()].count(kept):
            del added[successors[0]]
            yield from ((each, f"{name} was renamed to {successors[0]}") for each in (name, *successors))
        else:
            yield name, f"{name} was removed"
    yield from ((name, f"{name} was added") for name in added)
    yield from ((name, f"{name} {redefined}") for name in old if name in new and old[name][1] != new[name][1])


def _declared(parameters: tuple[Parameter, ...]) -> list[tuple[str, str]]:
    return [(each.type, each.name) for each in parameters]


def _functions(spec: Spec) -> _Names:
    return {name: (_declared(each.parameters),) * 2 for name, each in spec.functions.items()}


def _structs(spec: Spec) -> _Names:
    """The structs, without the `_params_t` types, which repeat the parameters of a function."""
    own = (each for each in spec.structs.values() if not each.name.endswith("_params_t"))
    return {each.name: (_declared(each.fields),) * 2 for each in own}


def _queries(spec: Spec) -> _Names:
    return {
        name: ((each.function, each.value, each.type), (each.type, each.array, each.length, each.optional))
        for name, each in spec.queries.items()
    }


def _enums(spec: Spec) -> _Names:
    """The enums, without the `_flags_t` types, which repeat the members of their `_flag_t`."""
    return {name: (list(members), None) for name, members in spec.enums.items() if name[-8:] != "_flags_t"}


def _fields(spec: Spec, struct: str) -> _Names:
    fields = enumerate(spec.structs[struct].fields)
    return {f"{struct}.{each.name}": ((index, each.type), each.type) for index, each in fields}


def _members(spec: Spec, enum: str) -> _Names:
    """An enum's members, without queries, and without those that only number the functions and structs."""
    if enum in ("ur_function_t", "ur_structure_type_t"):
        return {}
    return {
        f"{enum}.{name}": (each.value, None)
        for name, each in spec.enums[enum].items()
        if each.constant.removeprefix("UR_") not in spec.queries
    }
