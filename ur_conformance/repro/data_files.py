"""The files beside a program that hold its device images and other long data."""

import hashlib
from pathlib import Path

from ur_conformance.base.files import read_limited
from ur_conformance.base.outputs import Output

_MAX_MIB = 512
_IMAGE_SUFFIXES = {b"\x03\x02\x23\x07": "spv", b"\x7fELF": "elf", b"__CLANG_OFFLOAD": "bundle"}


def file_name(content: bytes) -> str:
    """A name that holds the content's checksum, since an image has no room for one."""
    suffix = next((suffix for start, suffix in _IMAGE_SUFFIXES.items() if content.startswith(start)), None)
    suffix = "ptx" if b"\n.target " in content else suffix
    return f"{'image' if suffix else 'data'}-{hashlib.sha256(content).hexdigest()[:8]}.{suffix or 'bin'}"


class _DataFile(Output):
    def is_untouched(self, path: Path) -> bool:
        return path.name == file_name(read_limited(path, _MAX_MIB))


DATA_FILE = _DataFile()
