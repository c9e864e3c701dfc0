"""Watches the adapter's calls to a real OpenCL driver: counts references, and makes one call fail."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count, takewhile

from ur_conformance.native.opencl.dispatch import ffi, intercepted
from ur_conformance.sim.call_text import CallText
from ur_conformance.testing.session import Session

_OUT_OF_HOST_MEMORY = -6
# These return what they make, and write their error through their last argument.
_MAKES = re.compile(r"cl(Create(?!SubDevices)|Link|\w+MemAllocINTEL|EnqueueMap)")
# The kinds of object that hold a reference, each with a pattern for the functions that make and release one.
_KINDS = {
    "USM allocation": "MemAllocINTEL|Free",
    "command buffer": "CommandBuffer",
    "cl_mem": "Buffer|Image|MemObject",
    **{f"cl_{word.lower()}": word for word in ("Context", "Event", "Kernel", "Program", "Sampler")},
    "cl_command_queue": "CommandQueue",
}
# The arguments that only a driver heeds, by their position. `format` and `properties` are pointers.
_OPTIONS = {
    "clCreateBuffer": {1: "flags"},
    "clCreateSubBuffer": {1: "flags"},
    "clCreateImage": {1: "flags", 2: "format"},
    "clCreateCommandQueue": {2: "flags"},
    "clEnqueueMapBuffer": {3: "flags"},
    "clEnqueueMigrateMemINTEL": {3: "flags"},
    "clSetKernelExecInfo": {1: "name"},
    "clCreateSampler": {1: "normalized", 2: "addressing", 3: "filter"},
    "clCreateBufferWithPropertiesINTEL": {1: "properties", 2: "flags"},
    "clCreateCommandQueueWithProperties": {2: "properties"},
    "clCreateCommandBufferKHR": {2: "properties"},
    "clHostMemAllocINTEL": {1: "properties", 3: "alignment"},
    **{f"cl{kind}MemAllocINTEL": {2: "properties", 4: "alignment"} for kind in ("Device", "Shared")},
}


def _option(name: str, value: int) -> object:
    if name == "format":
        return list(ffi.cast("uint32_t *", value)[0:2])
    if name == "properties":
        words = ffi.cast("uint64_t *", value)
        starts = takewhile(lambda at: value and words[at], count(step=2))
        return {f"flags_{words[at]:#x}": words[at + 1] for at in starts}
    return value % 2**32


@dataclass
class OpenClCalls:
    listener: Callable[[CallText], object] = bool
    # The place in `names` of the call that is to fail for lack of memory.
    failing: int | None = None
    # The functions that were called, except those that retain or release.
    names: list[str] = field(default_factory=list)
    # By kind of object, how many more references were taken than were given back.
    references: Counter[str] = field(default_factory=Counter)

    def __call__(self, name: str, real: Callable[..., int], arguments: Sequence[int]) -> int:
        makes, gives_back = _MAKES.match(name), re.search("Release|Free", name)
        if not (gives_back or "Retain" in name or "Extension" in name):
            self.names.append(name)
            if self.failing == len(self.names) - 1:
                if makes and arguments[-1]:
                    ffi.cast("int *", arguments[-1])[0] = _OUT_OF_HOST_MEMORY
                return 0 if makes else _OUT_OF_HOST_MEMORY % 2**32
        options = {option: _option(option, arguments[at]) for at, option in _OPTIONS.get(name, {}).items()}
        if options:
            self.listener(CallText(name, options))
        result = real(*arguments)
        if result if makes else result % 2**32 == 0:
            if name.startswith("clEnqueue"):
                self.references["cl_event"] += bool(arguments[-2 if makes else -1])
            elif makes or gives_back or "Retain" in name:
                kind = next(kind for kind, words in _KINDS.items() if re.search(words, name))
                self.references[kind] += -1 if gives_back else 1
        return result


@contextmanager
def watching_opencl(session: Session) -> Iterator[OpenClCalls]:
    with intercepted(session.platform.native(), calls := OpenClCalls()):
        yield calls
