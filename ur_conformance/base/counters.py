"""Saves gcov's coverage counters from a process that crashes or is killed. gcov saves them only at `exit`."""

import ctypes
import os
import signal
import struct
from pathlib import Path

from ur_conformance.base.crash_handler import CRASHES

# Asks a process to save its counters and die.
SAVE_AND_DIE = signal.SIGRTMIN + 7
SECONDS_TO_SAVE = 10
# The function that saves the counters. Each instrumented library has its own, and does not export it.
_WRITER = b"__gcov_exit\0"
_SYMBOL = struct.Struct("<I4xQ8x")
_SYS_FORK = 57
# Calls through PyDLL keep the interpreter's lock, which no other thread may hold across a fork.
_libc = ctypes.PyDLL(None)


def are_wanted() -> bool:
    """Whether this run measures coverage. If not, no signal handlers are installed to disturb a crash."""
    return "GCOV_PREFIX" in os.environ


def save_before_dying() -> None:
    # Imported now, because the heap may be broken by the time that the signal handler runs.
    import elftools.elf.elffile  # noqa: F401

    for number in (*CRASHES, SAVE_AND_DIE):
        # Unlike `signal`, `sysv_signal` handles a signal only once, and does not block it meanwhile.
        _libc.sysv_signal(number, _HANDLER)


def _save_and_die(number: int) -> None:
    """Save the counters in a forked copy, so that a broken heap or a held lock cannot hide the crash."""
    try:
        # libc's `fork` would wait for the heap's locks.
        copy = _libc.syscall(_SYS_FORK)
        if copy == 0:
            _save()
        elif copy > 0:
            _libc.waitpid(copy, None, 0)
    finally:
        _libc["raise"](number)


_HANDLER = ctypes.CFUNCTYPE(None, ctypes.c_int)(_save_and_die)


def _save() -> None:
    """Call gcov's saving function in each loaded UR library, and then end this process."""
    try:
        for number in (*CRASHES, signal.SIGALRM):
            _libc.signal(number, None)
        _libc.alarm(SECONDS_TO_SAVE)
        for mapping in Path("/proc/self/maps").read_text(errors="surrogateescape").splitlines():
            addresses, _, offset, _, _, *name = mapping.split(maxsplit=5)
            path = Path(*name)
            is_start = path.name.startswith("libur_") and int(offset, 16) == 0 and path.is_file()
            if is_start and (writer := _writer_in(path)):
                ctypes.CFUNCTYPE(None)(int(addresses.partition("-")[0], 16) + writer)()
    finally:
        _libc._exit(0)


def _writer_in(library: Path) -> int | None:
    """Return the offset of gcov's saving function, or None if the library is stripped or has none."""
    from elftools.elf.elffile import ELFFile

    with library.open("rb") as file:
        elf = ELFFile(file)
        symbols, names = elf.get_section_by_name(".symtab"), elf.get_section_by_name(".strtab")
        if symbols is None or names is None or _WRITER not in (text := names.data()):
            return None
        # pyelftools takes seconds to look a name up among an adapter's symbols.
        entries = _SYMBOL.iter_unpack(symbols.data())
        return next((value for name, value in entries if text.startswith(_WRITER, name)), None)
