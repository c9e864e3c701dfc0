"""Finds a driver's module. It has `TRAITS`, a `Traits`, and `connect()`, which gives a `Driver`."""

import sys
from importlib import import_module, util
from types import ModuleType

from ur_conformance.native.traits import Traits

BUILT_IN = ("opencl", "level_zero", "cuda", "hip")
SIMULATED = ("level_zero", "cuda", "hip")


def driver_module(name: str) -> ModuleType:
    """Import a driver's module. `name` is that of a built-in driver, or the path of a Python file."""
    if not name.endswith(".py"):
        return import_module(f"{__package__}.{name}")
    if name not in sys.modules:
        spec = util.spec_from_file_location(name, name)
        assert spec and spec.loader
        sys.modules[name] = util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def check_driver_file(path: str) -> None:
    """Check that a file defines a driver. Raises TypeError, or whatever importing it raises."""
    module = driver_module(path)
    traits, connect = getattr(module, "TRAITS", None), getattr(module, "connect", None)
    if not isinstance(traits, Traits) or not callable(connect):
        raise TypeError("it needs TRAITS, an ur_conformance.native.Traits, and connect()")
