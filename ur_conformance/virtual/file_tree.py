"""Creates ordinary files in the cache that stand in for the virtual GPU's entries in /dev and /sys."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from ur_bindings import cache

FIRST_NODE = 128
RENDER_NODE = re.compile(rb"/dev/dri/renderD(\d+)")
# A file's path and text, or a link's path and target. The paths have no leading slash.
Entry = tuple[str, str | Path]
# All devices are hidden, so a real GPU in this machine is never opened.
_HIDDEN = re.compile(rb"/dev/|/sys/(?!devices/system/|kernel/)")


class FileTree:
    def __init__(self, entries: Sequence[Entry]) -> None:
        root = cache.directory().resolve() / cache.digest(repr(entries).encode())
        if not all((root / name).exists() for name, _ in entries):
            _write(root, entries)
        self.root = bytes(root)

    def moved(self, path: bytes) -> bytes:
        """The path to open when the driver asks for this one."""
        return self.root + path if _HIDDEN.match(path) else path


def _write(root: Path, entries: Sequence[Entry]) -> None:
    draft = root.with_name(f".{os.urandom(8).hex()}")
    for name, content in entries:
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            (draft / name).symlink_to(os.path.relpath(content, Path(name).parent))
        else:
            (draft / name).write_text(f"{content}\n")
        # One by one, since other processes may be using or mending the same tree.
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).replace(root / name)
    shutil.rmtree(draft)
