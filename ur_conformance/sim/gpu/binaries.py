"""Reads a program's binary from an address. CUDA and HIP are given no size, so it comes from the headers."""

import os
import struct
from itertools import accumulate, pairwise

from ur_conformance.base.files import memory_file
from ur_conformance.sim import libc

LINKED = b"SIMLINK\0"
"""The start of the simulated linker's output for several inputs. A count, sizes and the images follow."""

_ELF, _FATBIN, _BUNDLE = b"\x7fELF", b"\x50\xed\x55\xba", b"__CLANG_OFFLOAD_BUNDLE__"
_MAX_SIZE = 64 << 20
_MAX_MEMBERS = 1024


def read_at(address: int) -> bytes:
    """Read the program binary or PTX text at an address. If its header is corrupt, read what is mapped."""
    head = _readable(address, 64).ljust(64, b"\0")
    if head.startswith(_ELF):
        segments, sections, segment, segment_count, section, section_count = struct.unpack_from(
            "<32xQQ6xHHHH", head
        )
        return _readable(address, max(segments + segment * segment_count, sections + section * section_count))
    if head.startswith(_FATBIN):
        return _readable(address, sum(struct.unpack_from("<6xHQ", head)))
    if head.startswith(_BUNDLE):
        return _readable(address, _bundle_size(address))
    if head.startswith(LINKED):
        count = min(_number(address + 8), _MAX_MEMBERS)
        return _readable(address, 16 + sum(8 + _number(address + 16 + 8 * index) for index in range(count)))
    return bytes(libc.ffi.string(libc.ffi.cast("char *", address)))


def link(images: list[bytes]) -> bytes:
    if len(images) == 1:
        return images[0]
    return LINKED + struct.pack(f"<{len(images) + 1}Q", len(images), *map(len, images)) + b"".join(images)


def unlink(data: bytes) -> list[bytes]:
    """Split the simulated linker's output into the binaries that were linked."""
    count = int.from_bytes(data[8:16], "little")
    position = 16 + 8 * count
    if not data.startswith(LINKED) or position > len(data):
        return [data]
    bounds = accumulate(struct.unpack_from(f"<{count}Q", data, 16), initial=position)
    return [data[start:end] for start, end in pairwise(bounds)]


def _bundle_size(address: int) -> int:
    entry, end = address + len(_BUNDLE) + 8, 0
    for _ in range(min(_number(entry - 8), _MAX_MEMBERS)):
        end = max(end, _number(entry) + _number(entry + 8))
        entry += 24 + min(_number(entry + 16), _MAX_SIZE)
    return end


def _number(address: int) -> int:
    return int.from_bytes(_readable(address, 8), "little")


def _readable(address: int, size: int) -> bytes:
    """Read memory through a system call, which stops at an unmapped page where a direct read would crash."""
    file = memory_file("simulated-image")
    try:
        return os.pread(file, os.write(file, libc.view(address, min(size, _MAX_SIZE))), 0)
    except OSError:
        return b""
    finally:
        os.close(file)
