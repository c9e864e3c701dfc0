"""Times C calls, and subtracts Python's overhead for making them."""

import ctypes
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import repeat
from time import perf_counter_ns
from typing import Any

import _cffi_backend

from ur_conformance.results.bench import Timing

# A C function that ignores its arguments and returns 0 at once.
NO_OPERATION = ctypes.cast(ctypes.CDLL(None).pthread_getconcurrency, ctypes.c_void_p).value or 0
_WARM_UP_CALLS = 3
_ffi = _cffi_backend.FFI()


class Stopwatch:
    """Times each C call that is made through `call` inside an `operation` block."""

    def __init__(self, clock: Callable[[], int] = perf_counter_ns) -> None:
        self._clock = clock
        self._open: tuple[str, int] | None = None
        self._functions: dict[str, str] = {}
        # For each sample, a call's whole time and the time of the same call to a function that does nothing.
        self._samples: dict[str, list[tuple[float, float]]] = defaultdict(list)

    @contextmanager
    def operation(self, name: str, calls: int = 1) -> Iterator[None]:
        """Time the block's call as one sample, averaged over `calls`. An error drops all its samples."""
        self._open = name, calls
        try:
            yield
        except Exception:
            self._samples.pop(name, None)
            raise
        finally:
            self._open = None

    def call(self, name: str, function: Any, *arguments: Any) -> Any:
        if self._open is None:
            return function(*arguments)
        operation, calls = self._open
        # The same signature and arguments make Python and libffi do the same work.
        idle = _ffi.cast(_ffi.typeof(function), NO_OPERATION)
        for _ in range(_WARM_UP_CALLS):
            self._time(idle, arguments, 1)
        python, _ = self._time(idle, arguments, calls)
        whole, result = self._time(function, arguments, calls)
        self._functions[operation] = name
        self._samples[operation].append((whole, python))
        return result

    def _time(self, function: Any, arguments: Sequence[Any], calls: int) -> tuple[float, Any]:
        clock, turns, result = self._clock, repeat(None, calls), None
        start = clock()
        for _ in turns:
            result = function(*arguments)
        return (clock() - start) / calls, result

    def timings(self) -> dict[str, Timing]:
        """The timing of each operation. The first sample is left out, as it includes loading code."""
        timings = {}
        for operation, (_, *samples) in self._samples.items():
            python = statistics.median(idle for _, idle in samples)
            costs = [whole - idle for whole, idle in samples]
            low, median, high = (round(q, 1) for q in statistics.quantiles(costs, method="inclusive"))
            timings[operation] = Timing(
                self._functions[operation], median, low, high, round(python, 1), len(costs)
            )
        return timings
