"""Finds a driver's module. Such a module has `TRAITS` and a function `connect()` that returns a Driver."""

import sys
from dataclasses import dataclass
from importlib import import_module, util
from types import ModuleType

BUILT_IN = ("opencl", "level_zero", "cuda", "hip")
SIMULATED = ("level_zero", "cuda", "hip")


@dataclass(frozen=True)
class Traits:
    """Facts about a driver that are known without loading the driver."""

    sonames: tuple[str, ...] = ()
    # How the names of the driver's other libraries start.
    companions: tuple[str, ...] = ()
    # A driver function whose name is in the UR loader's file if the adapter is linked into the loader.
    linked_function: str | None = None
    # The format of the ahead-of-time images that the driver loads. With `any_vendor`, only some devices do.
    binary_format: str | None = None
    any_vendor: bool = False
    # Whether `Driver.is_alive` works for every kind of object, even on a real driver.
    counts_references: bool = False
    # Whether the Driver has `create_pending_event` and `complete_event`.
    user_events: bool = False
    # A function that takes flags of 0, and fails if the library finds no kernel driver or device.
    init_function: str | None = None

    @property
    def library_prefixes(self) -> tuple[str, ...]:
        """How the file names of all the driver's libraries start, whatever their version."""
        return (*(name.partition(".so")[0] + ".so" for name in self.sonames), *self.companions)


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
    """Import a user's driver module, and raise TypeError if it lacks TRAITS or connect()."""
    module = driver_module(path)
    traits, connect = getattr(module, "TRAITS", None), getattr(module, "connect", None)
    if not isinstance(traits, Traits) or not callable(connect):
        raise TypeError("the module needs TRAITS (an ur_conformance.native.Traits) and a function connect()")
