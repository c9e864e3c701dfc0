"""Finds out which sanitizers an install was built with, and restarts this program with their runtimes."""

import ctypes
import mmap
import os
import re
import struct
import sys
from contextlib import suppress
from pathlib import Path

from ur_bindings import Install
from ur_conformance.base.crash_handler import address_of, jump_to
from ur_conformance.base.process import SANITIZERS
from ur_conformance.errors import InputError

# For each sanitizer: the start of a symbol that instrumented code imports, a symbol that its runtime
# exports, and the names of GCC's and Clang's runtimes.
_KINDS = {
    # An ordinary build may have a weak import of __asan_init, as release 2025.2.2 does.
    "address": ("__asan_version_mismatch_check", "__asan_init", "asan", "asan"),
    "thread": ("__tsan_init", "__tsan_init", "tsan", "tsan"),
    "undefined": ("__ubsan_handle_", "__ubsan_handle_add_overflow", "ubsan", "ubsan_standalone"),
}
# A signal stays a signal, an allocation may fail, and a test goes on after a report wherever it can.
# The runner looks names up itself, once, which is much faster than in every child.
_COMMON = (
    "halt_on_error=0:allocator_may_return_null=1:handle_segv=0:handle_sigbus=0:handle_sigfpe=0"
    ":use_sigaltstack=0:color=never:symbolize=0"
)
_OPTIONS = {
    # Python never frees much of its memory. The simulated drivers check for leaks of their objects.
    "ASAN_OPTIONS": f"{_COMMON}:detect_leaks=0:detect_odr_violation=0:protect_shadow_gap=0",
    # Deadlock detection is off: it cannot tell the uses of a recycled event apart, and can end the process.
    "TSAN_OPTIONS": f"{_COMMON}:exitcode=0:die_after_fork=0:report_thread_leaks=0:report_signal_unsafe=0"
    ":detect_deadlocks=0:ignore_noninstrumented_modules=1",
    "UBSAN_OPTIONS": f"{_COMMON}:print_stacktrace=1:print_summary=1:report_error_type=1",
}
_SHT_DYNSYM = 11
_process = ctypes.CDLL(None)


def load_sanitizers(*installs: Install) -> None:
    """If the installs need sanitizers that are not set up yet, replace this process by one that has them.

    The command starts again from its beginning, so call this before it prints or forks.
    """
    names = [_dynamic_names(install) for install in installs]
    needs = [[kind for kind, (symbol, *_) in _KINDS.items() if f"\0{symbol}" in each] for each in names]
    if not any(needs):
        return
    runtimes = [_runtimes(*each) for each in zip(installs, needs, names, strict=True)]
    built = [
        f"-fsanitize={','.join(kinds)} ({', '.join(Path(each).name for each in files)})" if kinds else "none"
        for kinds, files in zip(needs, runtimes, strict=True)
    ]
    if len(set(built)) > 1:
        each = ", and ".join(f"{one.prefix} has {how}" for one, how in zip(installs, built, strict=True))
        raise InputError(f"the builds must have the same sanitizers, but {each}")
    missing = [kind for kind in needs[0] if not hasattr(_process, _KINDS[kind][1])]
    if os.environ.get(SANITIZERS) != ",".join(needs[0]):
        _restart(needs[0], runtimes[0] if missing else [])
    if missing:
        raise InputError(
            f"{installs[0].prefix} was built with {built[0]}, but that runtime cannot be loaded: "
            "set LD_PRELOAD to the path of your compiler's shared sanitizer runtime"
        )


def _restart(kinds: list[str], runtimes: list[str]) -> None:
    environment = {**os.environ, SANITIZERS: ",".join(kinds)}
    # The runtime looks for __cxa_throw when it starts, and Python does not link the C++ library.
    preload = [*runtimes, os.environ.get("LD_PRELOAD", ""), "libstdc++.so.6"]
    environment["LD_PRELOAD"] = ":".join(filter(None, preload))
    for name, options in _OPTIONS.items():
        # The user's options take precedence, except that the runner must be able to read the reports.
        ours = "log_path=stderr:stack_trace_format='    #%n %m+%o'"
        environment[name] = ":".join(filter(None, [options, os.environ.get(name), ours]))
    sys.stdout.flush()
    sys.stderr.flush()
    os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], environment)


def _dynamic_names(install: Install) -> str:
    """The names of the symbols, libraries and folders that the loader and the adapters link with."""
    tables = []
    for library in (install.loader, *sorted(install.library_folders[0].glob("libur_adapter_*.so.0"))):
        # A library that is not valid is reported when it is loaded. pyelftools would slow every start.
        with (
            suppress(OSError, ValueError, IndexError, StopIteration, OverflowError, struct.error),
            library.open("rb") as file,
            mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data,
        ):
            start, count = struct.unpack_from("<40xQ12xH", data)
            sections = [struct.unpack_from("<4xI16xQQI", data, start + 64 * index) for index in range(count)]
            _, offset, size, _ = next(sections[link] for kind, _, _, link in sections if kind == _SHT_DYNSYM)
            tables.append(os.fsdecode(data[offset : offset + size]))
    return "".join(tables)


def _runtimes(install: Install, kinds: list[str], names: str) -> list[str]:
    """The libraries to preload. Clang links none unless it is given -shared-libsan."""
    files = []
    for kind in kinds:
        _, _, gcc, clang = _KINDS[kind]
        if linked := re.search(rf"\0(lib{gcc}\.so[.\d]*|libclang_rt\.{clang}[-\w]*\.so)\0", names):
            files.append(_find(install, names, linked[1]))
        elif not files:
            # Clang's other runtimes include the one for undefined behaviour.
            spellings = (f"libclang_rt.{clang}.so", f"libclang_rt.{clang}-{os.uname().machine}.so")
            files.append(max((_find(install, names, name) for name in spellings), key=os.path.isabs))
    return files


def _find(install: Install, names: str, name: str) -> str:
    """The path of a runtime, or else its bare name, for the dynamic linker to search for."""
    import shutil
    import subprocess

    run_paths = [Path(each) for path in names.split("\0") if "/" in path for each in path.split(":")]
    for folder in (*install.library_folders, *run_paths):
        if (folder / name).is_file():
            return str(folder / name)
    for compiler in filter(None, map(shutil.which, ("clang", "icx") if "clang" in name else ())):
        answer = subprocess.run([compiler, f"-print-file-name={name}"], capture_output=True, text=True)
        if (path := Path(answer.stdout.strip())).is_file():
            return str(path)
    return name


def recover_from_aligned_alloc() -> None:
    """Report a size that is no multiple of the alignment, and then allocate it as glibc does.

    A sanitizer's own `aligned_alloc` cannot go on from that error, and so no later call could be judged.
    """
    has_allocator = hasattr(_process, "__asan_init") or hasattr(_process, "__tsan_init")
    if has_allocator and os.uname().machine == "x86_64":
        start = address_of(_process.aligned_alloc)
        pages = ctypes.c_void_p(start - start % mmap.PAGESIZE), 2 * mmap.PAGESIZE
        if not _process.mprotect(*pages, mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC):
            jump = jump_to(address_of(_ALIGNED_ALLOC))
            ctypes.memmove(start, jump, len(jump))


def _aligned_alloc(alignment: int, size: int) -> int | None:
    if alignment and size % alignment:
        error = f"aligned_alloc was given the size {size}, which is no multiple of the alignment {alignment}"
        tool = "AddressSanitizer" if hasattr(_process, "__asan_init") else "ThreadSanitizer"
        os.write(2, f"==0==ERROR: {tool}: {error}\n".encode())
        _process["__sanitizer_print_stack_trace"]()
        os.write(2, f"SUMMARY: {tool}: invalid-aligned-alloc-alignment\n".encode())
    address: int | None = _Allocator(address_of(_process.memalign))(alignment, size)
    return address


_Allocator = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_size_t, ctypes.c_size_t)
_ALIGNED_ALLOC = _Allocator(_aligned_alloc)
