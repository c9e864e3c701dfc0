"""Python bindings for whichever oneAPI Unified Runtime is installed, made from its own header."""

from ur_bindings.arguments import Local, kernel_arguments
from ur_bindings.bindings import load_bindings
from ur_bindings.call import OUT, SUCCESS, Call, Out
from ur_bindings.convert import Chained, pointee
from ur_bindings.errors import HeaderMismatch, InstallError, UrError
from ur_bindings.handle import Handle
from ur_bindings.info import Answer, Question
from ur_bindings.install import Install, find_install
from ur_bindings.memory import AddressRange, HostMemory, Pointer
from ur_bindings.objects import (
    Adapter,
    CommandBuffer,
    Context,
    Device,
    Event,
    Kernel,
    LoaderConfig,
    Mem,
    PhysicalMem,
    Platform,
    Program,
    Queue,
    Sampler,
    UsmPool,
)
from ur_bindings.runtime import Runtime
from ur_bindings.spec import Condition, Query, Spec

__all__ = [
    "OUT",
    "SUCCESS",
    "Adapter",
    "AddressRange",
    "Answer",
    "Call",
    "Chained",
    "CommandBuffer",
    "Condition",
    "Context",
    "Device",
    "Event",
    "Handle",
    "HeaderMismatch",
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
    "kernel_arguments",
    "load_bindings",
    "pointee",
]
