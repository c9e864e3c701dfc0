"""Tells a shortage of file descriptors or memory from a fault of an adapter."""

import errno
import os
import resource

from ur_conformance.errors import InputError

# With less than these, Python's own imports and pipes fail in every test.
_LEAST_FILES, _LEAST_MIB = 64, 512
# With less than this, a driver may fail to start its threads or to allocate what a test asks for.
_AMPLE_MIB = 8192
_MEMORY_OPTIONS = {resource.RLIMIT_AS: "ulimit -v", resource.RLIMIT_DATA: "ulimit -d"}
_FILES = "too few file descriptors; raise the limit with `ulimit -n`"
_MEMORY = "too little memory; free some, or raise the limit with `ulimit -v`"
_PROCESSES = "no more processes or threads can be started; check `ulimit -u` and `ulimit -v`"
# The dynamic linker and `threading` give only text.
_SIGNS = {
    os.strerror(errno.EMFILE): _FILES,
    os.strerror(errno.ENOMEM): _MEMORY,
    "failed to map segment": _MEMORY,
    "cannot map zero-fill pages": _MEMORY,
    os.strerror(errno.EAGAIN): _PROCESSES,
    "can't start new thread": _PROCESSES,
}


def shortage(error: BaseException | None) -> str | None:
    """Say what the process ran out of, if that is why `error` was raised."""
    if error is None:
        return None
    if isinstance(error, MemoryError):
        return _MEMORY
    if isinstance(error, OSError | ImportError | RuntimeError):
        for sign, message in _SIGNS.items():
            if sign in str(error):
                return message
    return shortage(error.__context__)


def require_room_for_drivers() -> None:
    """Raise InputError if this process's limits are so low that no test could be trusted."""
    if (files := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) < _LEAST_FILES:
        raise InputError(f"too few file descriptors: `ulimit -n` is {files}, and {_LEAST_FILES} are needed")
    if limit := _memory_limit_below(_LEAST_MIB):
        raise InputError(f"too little memory: {limit}, and {_LEAST_MIB} MiB are needed to start a driver")


def require_failure_is_real() -> None:
    """After a failure, raise InputError if a limit on memory may have caused it."""
    if limit := _memory_limit_below(_AMPLE_MIB):
        raise InputError(
            f"too little memory to trust these failures: {limit}; try again with {_AMPLE_MIB} MiB or more"
        )


def _memory_limit_below(mib: int) -> str | None:
    for kind, option in _MEMORY_OPTIONS.items():
        if 0 <= (limit := resource.getrlimit(kind)[0]) < mib << 20:
            return f"`{option}` allows {limit >> 20} MiB"
    return None
