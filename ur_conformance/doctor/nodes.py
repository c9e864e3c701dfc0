"""Finds the GPUs' device nodes that this user may not open. Drivers pass over such a GPU in silence."""

import grp
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

DEVICES = Path("/dev")
_NODES = ("dri/renderD*", "kfd", "nvidiactl", "nvidia[0-9]*")
_GROUP_MAY_OPEN = stat.S_IRGRP | stat.S_IWGRP


def forbidden_nodes() -> Iterator[str]:
    """Yield a sentence for each such node, with the remedy."""
    for node in (path for pattern in _NODES for path in sorted(DEVICES.glob(pattern))):
        with suppress(OSError):
            if not os.access(node, os.R_OK | os.W_OK):
                yield f"This user may not open {node}, so drivers leave its GPU out. {_remedy(node.stat())}"


def _remedy(node: os.stat_result) -> str:
    if node.st_mode & _GROUP_MAY_OPEN != _GROUP_MAY_OPEN or node.st_gid in (0, os.getgid(), *os.getgroups()):
        return f"Its mode is {stat.filemode(node.st_mode)}; ask the administrator of the machine for access."
    in_container = f"start the container with `--group-add {node.st_gid}`"
    try:
        group = grp.getgrgid(node.st_gid).gr_name
    except KeyError:
        return f"Join its group, {node.st_gid}, or {in_container}."
    return f"Run `sudo usermod -aG {group} $USER` and log in again, or {in_container}."
