"""Writes an x86-64 shared object in which every function jumps through a table."""

import struct
from collections.abc import Mapping, Sequence

TABLE = "ur_sim_table"
"""The symbol of the table. It has a pointer for each function, in order, which the simulator fills in."""
RETURN_ZERO = "ur_sim_return_zero"
"""The symbol of a function that returns zero, and is safe to call after Python has shut down."""

_PAGE = 0x1000
_STUB = 8
_HEADERS = 64 + 4 * 56
_PT_LOAD, _PT_DYNAMIC, _PT_GNU_STACK = 1, 2, 0x6474E551
_READ_EXECUTE, _READ_WRITE = 5, 6
_GLOBAL_OBJECT, _GLOBAL_FUNCTION = 0x11, 0x12
_DT_NEEDED, _DT_HASH, _DT_STRTAB, _DT_SYMTAB, _DT_STRSZ, _DT_SYMENT, _DT_SONAME = 1, 4, 5, 6, 10, 11, 14
_DT_VERSYM, _DT_VERDEF, _DT_VERDEFNUM = 0x6FFFFFF0, 0x6FFFFFFC, 0x6FFFFFFD


def shared_object(
    soname: str, functions: Sequence[str], versions: Mapping[str, str], needs: str = ""
) -> bytes:
    """Return the library's bytes. `versions` has GNU symbol versions, and `needs` names a dependency."""
    symbols = [*functions, RETURN_ZERO, TABLE]
    version_names = [soname, *sorted(set(versions.values()))]
    strings = b"\0" + b"".join(name.encode() + b"\0" for name in [*version_names, *symbols, needs])

    def string(name: str) -> int:
        return strings.index(b"\0" + name.encode() + b"\0") + 1

    text = bytearray(_HEADERS)

    def place(section: bytes) -> int:
        text.extend(bytes(-len(text) % 16) + section)
        return len(text) - len(section)

    dynamic = {_DT_SONAME: string(soname), _DT_STRSZ: len(strings), _DT_SYMENT: 24}
    if needs:
        dynamic[_DT_NEEDED] = string(needs)
    dynamic[_DT_STRTAB] = place(strings)
    dynamic[_DT_HASH] = place(_hash_table(symbols))
    if versions:
        indices = [version_names.index(versions.get(name, soname)) + 1 for name in symbols]
        dynamic[_DT_VERSYM] = place(struct.pack(f"<{len(symbols) + 1}H", 0, *indices))
        dynamic[_DT_VERDEF] = place(_version_definitions([(name, string(name)) for name in version_names]))
        dynamic[_DT_VERDEFNUM] = len(version_names)
    dynamic[_DT_SYMTAB] = place(bytes(24 * (len(symbols) + 1)))
    code = place(b"")
    data = -(-(code + _STUB * len(symbols)) // _PAGE) * _PAGE
    entries = b"".join(struct.pack("<2Q", *entry) for entry in [*dynamic.items(), (0, 0)])
    table = data + len(entries)

    for index in range(len(functions)):  # jmp *slot(%rip)
        text += b"\xff\x25" + struct.pack("<i", table + 8 * index - (len(text) + 6)) + b"\xcc\xcc"
    text += b"\x31\xc0\xc3"  # xor %eax, %eax; ret
    for index, name in enumerate(symbols):
        kind, address, size = _GLOBAL_FUNCTION, code + _STUB * index, _STUB
        if name == TABLE:
            kind, address, size = _GLOBAL_OBJECT, table, 8 * len(functions)
        at = dynamic[_DT_SYMTAB] + 24 * (index + 1)
        struct.pack_into("<IBBHQQ", text, at, string(name), kind, 0, 1, address, size)

    writable = entries + bytes(8 * len(functions))
    text[:_HEADERS] = b"".join(
        [
            b"\x7fELF\x02\x01\x01".ljust(16, b"\0"),
            struct.pack("<HHIQQQIHHHHHH", 3, 62, 1, 0, 64, 0, 0, 64, 56, 4, 64, 0, 0),
            _segment(_PT_LOAD, _READ_EXECUTE, 0, len(text), _PAGE),
            _segment(_PT_LOAD, _READ_WRITE, data, len(writable), _PAGE),
            _segment(_PT_DYNAMIC, _READ_WRITE, data, len(entries), 8),
            _segment(_PT_GNU_STACK, _READ_WRITE, 0, 0, 16),
        ]
    )
    return bytes(text).ljust(data, b"\0") + writable


def _segment(kind: int, flags: int, address: int, size: int, alignment: int) -> bytes:
    return struct.pack("<2I6Q", kind, flags, address, address, address, size, size, alignment)


def _elf_hash(name: str) -> int:
    value = 0
    for byte in name.encode():
        value = (value << 4) + byte
        value = (value ^ ((value & 0xF0000000) >> 24)) & 0x0FFFFFFF
    return value


def _hash_table(symbols: Sequence[str]) -> bytes:
    buckets, chains = [0] * len(symbols), [0]
    for index, name in enumerate(symbols, start=1):
        bucket = _elf_hash(name) % len(buckets)
        chains.append(buckets[bucket])
        buckets[bucket] = index
    words = [len(buckets), len(chains), *buckets, *chains]
    return struct.pack(f"<{len(words)}I", *words)


def _version_definitions(names: Sequence[tuple[str, int]]) -> bytes:
    """Return an Elf64_Verdef and an Elf64_Verdaux for each version. The first version names the file."""
    return b"".join(
        struct.pack(
            "<4H5I", 1, index == 1, index, 1, _elf_hash(name), 20, 28 * (index < len(names)), string, 0
        )
        for index, (name, string) in enumerate(names, start=1)
    )
