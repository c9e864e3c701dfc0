"""Python bindings for whichever oneAPI Unified Runtime is installed, made from its own header."""

from ur_bindings.bindings import load_bindings
from ur_bindings.call import SUCCESS, Call, Out
from ur_bindings.convert import Chained
from ur_bindings.errors import InstallError, UrError
from ur_bindings.handle import Handle
from ur_bindings.info import Answer, Question
from ur_bindings.install import Install, find_install
from ur_bindings.memory import HostMemory, Pointer
from ur_bindings.objects import (
    Adapter,
    Context,
    Device,
    Event,
    Kernel,
    LoaderConfig,
    Local,
    Mem,
    PhysicalMem,
    Platform,
    Program,
    Queue,
    Sampler,
    UsmPool,
)
from ur_bindings.runtime import Runtime
from ur_bindings.spec import Query, Spec

__all__ = [
    "SUCCESS",
    "Adapter",
    "Answer",
    "Call",
    "Chained",
    "Context",
    "Device",
    "Event",
    "Handle",
    "HostMemory",
    "Install",
    "InstallError",
    "Kernel",
    "LoaderConfig",
    "Local",
    "Mem",
    "Out",
    "PhysicalMem",
    "Platform",
    "Pointer",
    "Program",
    "Query",
    "Question",
    "Queue",
    "Runtime",
    "Sampler",
    "Spec",
    "UrError",
    "UsmPool",
    "find_install",
    "load_bindings",
]
