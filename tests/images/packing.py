"""Containers made by hand, and the folder of files that compilers made."""

import io
import struct
import zipfile
from pathlib import Path

SHIPPED = Path(__file__).with_name("shipped")
CASES = SHIPPED / "cases"


def shipped(name):
    return (SHIPPED / name).read_bytes()


def entry(kind, data, flags=0, full_size=0):
    packed_size = len(data) if flags else 0
    return struct.pack("<HHIQI20xQ8xQ", kind, 0x101, 64, len(data), packed_size, flags, full_size) + data


def fatbin(*entries):
    """Each entry is the arguments of `entry`."""
    body = b"".join(entry(*each) for each in entries)
    return struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(body)) + body


def member(name, data):
    return f"{name + '/':48}{len(data):<10}`\n".encode() + data + b"\n" * (len(data) % 2)


def archive(members):
    return b"!<arch>\n" + b"".join(member(name, data) for name, data in members.items())


def bundle(entries):
    start = 32 + sum(24 + len(name) for name in entries)
    header = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<Q", len(entries))
    for name, data in entries.items():
        header += struct.pack("<QQQ", start, len(data), len(name)) + name
        start += len(data)
    return header + b"".join(entries.values())


def wheel(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as zipped:
        for name, data in files.items():
            zipped.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def library(*sections, kind=3):
    """An x86-64 ELF file. Each section is its name, its content, and perhaps its type, link and info.

    A section's address is 0x1000 times its index.
    """
    rows = [(*section, *(1, 0, 0)[len(section) - 2 :]) for section in sections]
    names = b"\0" + b"".join(row[0].encode() + b"\0" for row in rows) + b".shstrtab\0"
    body, table = b"", bytes(64)
    for index, (name, data, type, link, info) in enumerate([*rows, (".shstrtab", names, 3, 0, 0)], 1):
        place = index << 12, 64 + len(body), len(data)
        table += struct.pack("<IIQQQQII16x", names.index(name.encode() + b"\0"), type, 2, *place, link, info)
        body += data
    count = len(rows) + 2
    header = struct.pack("<HHI16xQ4xH4xHHH", kind, 62, 1, 64 + len(body), 64, 64, count, count - 1)
    return b"\x7fELF\x02\x01\x01" + bytes(9) + header + body + table
