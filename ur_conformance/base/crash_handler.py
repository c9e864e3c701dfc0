"""Saves the native stack of a process that crashes, in shared memory that its parent can still read.

The signal handler is a few x86-64 instructions. Python cannot run safely once the heap is broken.
"""

import ctypes
import mmap
import os
import signal
import struct
from itertools import takewhile

# Asks a process that hangs to save its stack and die.
SAVE_STACK = signal.SIGRTMIN + 8
CRASHES = (signal.SIGSEGV, signal.SIGABRT, signal.SIGBUS, signal.SIGFPE, signal.SIGILL)
SECONDS_TO_SAVE = 2
_FRAMES = 256
_MAPS_BYTES = 1 << 20
_HANDLER_STACK_BYTES = 1 << 18
_SA_ONSTACK, _SA_RESETHAND = 0x08000000, 0x80000000
_libc = ctypes.CDLL(None)


class CrashHandler:
    """Create it before the fork, and call `install` in the child."""

    def __init__(self) -> None:
        # The return addresses, and then a copy of /proc/self/maps, which says what library each lies in.
        self._saved = mmap.mmap(-1, 8 * _FRAMES + _MAPS_BYTES)

    def install(self, *, in_forks: bool) -> None:
        if os.uname().machine != "x86_64" or not hasattr(_libc, "backtrace"):
            return
        try:
            self._own = mmap.mmap(
                -1, _HANDLER_STACK_BYTES, mmap.MAP_PRIVATE, mmap.PROT_EXEC | mmap.PROT_WRITE
            )
        except PermissionError:
            return
        own = _address(self._own)
        # The first call loads the unwinder, which a signal handler must not do.
        _libc.backtrace((ctypes.c_void_p * 1)(), 1)
        self._own.write(_handler(own, _address(self._saved)))
        # A stack of its own, for when the thread's stack has overflowed.
        _libc.sigaltstack(struct.pack("Pi4xN", own + mmap.PAGESIZE, 0, len(self._own) - mmap.PAGESIZE), None)
        for number in (*CRASHES, SAVE_STACK):
            _libc.sigaction(number, struct.pack("P128xI4x8x", own, _SA_ONSTACK | _SA_RESETHAND), None)
        if not in_forks:
            os.register_at_fork(after_in_child=lambda: [_libc.signal(number, None) for number in CRASHES])

    def take(self) -> list[tuple[str, int]]:
        """Return the library and offset of each frame that was saved, innermost first, and forget them."""
        addresses = list(takewhile(bool, struct.unpack_from(f"{_FRAMES}Q", self._saved)))
        if not addresses:
            return []
        maps = os.fsdecode(self._saved[8 * _FRAMES :].partition(b"\0")[0])
        self._saved[:] = bytes(len(self._saved))
        starts: dict[str, int] = {}
        ranges = []
        for fields in (line.split(maxsplit=5) for line in maps.splitlines()):
            if len(fields) == 6:
                start, end = (int(text, 16) for text in fields[0].split("-"))
                ranges.append((start, end, fields[5], starts.setdefault(fields[5], start)))
        # The first address is the kernel's way back from the handler, and the second is the instruction that
        # failed. Each of the others is that of the instruction after a call. The way back comes again if a
        # driver's own handler has passed the signal on.
        interrupted = addresses[len(addresses) - addresses[::-1].index(addresses[0]) :]
        inside = [address - bool(depth) for depth, address in enumerate(interrupted)]
        return [(path, at - base) for at in inside for start, end, path, base in ranges if start <= at < end]


def jump_to(address: int) -> bytes:
    return b"\x48\xb8" + struct.pack("<Q", address) + b"\xff\xe0"  # mov $address, %rax; jmp *%rax


def address_of(function: object) -> int:
    return ctypes.cast(function, ctypes.c_void_p).value or 0  # type: ignore[arg-type]


def _address(memory: mmap.mmap) -> int:
    return ctypes.addressof(ctypes.c_char.from_buffer(memory))


def _handler(own: int, saved: int) -> bytes:
    """The handler's code and data, to be placed at `own`. It always ends the process by the first signal."""

    def load(*arguments: int) -> bytes:
        moves = (b"\x48\xbf", b"\x48\xbe")  # mov $argument, %rdi or %rsi
        return b"".join(move + struct.pack("<Q", each) for move, each in zip(moves, arguments, strict=False))

    def call(function: str, *arguments: int) -> bytes:
        return load(*arguments) + jump_to(address_of(_libc[function]))[:-1] + b"\xd0"  # call *%rax

    first_signal, path, maps = own + 1024, own + 1028, saved + 8 * _FRAMES
    raise_signal = b"\x89\xdf" + call("raise")  # mov %ebx, %edi
    # Unwinding a broken stack has itself crashed, or has hung until the alarm.
    give_up = b"\x89\xc3" + call("sigsetmask", 0) + raise_signal  # mov %eax, %ebx
    read_more = b"".join(
        [
            b"\x48\x01\xc5\x89\xdf\x48\x89\xee",  # add %rax, %rbp; mov %ebx, %edi; mov %rbp, %rsi
            b"\x48\xba" + struct.pack("<Q", maps + _MAPS_BYTES),  # mov $end, %rdx
            b"\x48\x29\xea\x31\xc0\x0f\x05",  # sub %rbp, %rdx; xor %eax, %eax; syscall (read)
            b"\x48\x85\xc0",  # test %rax, %rax
        ]
    )
    code = [
        b"\x53\x55\x50\x89\xfb",  # push %rbx; push %rbp; push %rax; mov %edi, %ebx
        load(first_signal) + b"\x31\xc0\xf0\x0f\xb1\x1f",  # xor %eax, %eax; lock cmpxchg %ebx, (%rdi)
        b"\x74" + bytes([len(give_up)]) + give_up,  # jz past it
        call("signal", signal.SIGALRM, own) + call("alarm", SECONDS_TO_SAVE),
        # The signal is blocked until the handler returns.
        raise_signal,
        call("open", path, os.O_RDONLY) + b"\x89\xc3",  # mov %eax, %ebx
        b"\x48\xbd" + struct.pack("<Q", maps) + b"\x31\xc0",  # mov $maps, %rbp; xor %eax, %eax
        read_more + b"\x7f" + struct.pack("b", -len(read_more) - 2),  # jg back
        b"\x58\x5d\x5b",  # pop %rax; pop %rbp; pop %rbx
        # A tail call, since the unwinder could not get past this code, which has no unwind table.
        load(saved, _FRAMES) + jump_to(address_of(_libc.backtrace)),
    ]
    return b"".join(code).ljust(path - own, b"\0") + b"/proc/self/maps\0"
