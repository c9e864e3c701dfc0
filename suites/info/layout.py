"""Splits the answer to a query into its scalar values, following the type that the header declares."""

BOOLEANS = ("ur_bool_t", "bool")


def has_listed_values(spec, type):
    """Return whether the type is, or contains, a boolean, an enum or flags."""
    if type in spec.structs:
        return any(has_listed_values(spec, field.type) for field in spec.structs[type].fields)
    return type in BOOLEANS or type in spec.enums


def is_declared(spec, type, value):
    if type in BOOLEANS:
        return value in (0, 1)
    if type not in spec.enums:
        return True
    declared = {member.value for member in spec.enums[type].values()}
    if type.endswith("_flags_t"):
        return all(1 << bit in declared for bit in range(value.bit_length()) if value >> bit & 1)
    return value in declared


def scalars(runtime, type, data):
    """Yield the type, value and offsets of each scalar in `data`, but not of unused union members."""
    step = runtime.ffi.sizeof(type)
    for offset in range(0, len(data) - step + 1, step):
        yield from _scalars_at(runtime, type, offset, data)


def padding(runtime, type, data):
    """Return the offsets of the bytes in `data` that are padding in a struct, or unused in a union."""
    if type not in runtime.spec.structs:
        return set()
    whole = range(len(data) - len(data) % runtime.ffi.sizeof(type))
    return set(whole).difference(*(offsets for _, _, offsets in scalars(runtime, type, data)))


def _scalars_at(runtime, type, offset, data):
    ffi, structs = runtime.ffi, runtime.spec.structs
    if type not in structs:
        end = offset + ffi.sizeof(type)
        yield type, int.from_bytes(data[offset:end], "little"), range(offset, end)
        return
    fields = {field.name: field for field in structs[type].fields}
    starts = {name: offset + ffi.offsetof(type, name) for name in fields}
    for name, field in fields.items():
        types = [field.type]
        if field.tagged_by:
            tag_type = fields[field.tagged_by].type
            _, tag, _ = next(_scalars_at(runtime, tag_type, starts[field.tagged_by], data))
            # The tag's name contains the name of the member in use: BY_AFFINITY_DOMAIN and affinity_domain.
            tag_name = str(runtime.converter.name_of(tag_type, tag)).lower()
            types = [member.type for member in structs[field.type].fields if member.name in tag_name]
        for each in types:
            yield from _scalars_at(runtime, each, starts[name], data)
