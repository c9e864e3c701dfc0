"""Creates driver objects without the adapter, in each form that an application may pass to it."""

from importlib import import_module

from ur_bindings import Context, Device
from ur_conformance.native.driver import Driver
from ur_conformance.native.handmade.maker import Maker

__all__ = ["Maker", "open_maker"]

_MODULES = {"opencl": "opencl", "level_zero": "level_zero", "cuda": "streams", "hip": "streams"}


def open_maker(name: str, driver: Driver, context: Context, device: Device) -> Maker | None:
    """The Maker for a driver, by its name in adapters.yaml. It is None if the driver is not built in."""
    if name not in _MODULES:
        return None
    maker: Maker = import_module(f"{__name__}.{_MODULES[name]}").MAKER(driver, context, device)
    return maker
