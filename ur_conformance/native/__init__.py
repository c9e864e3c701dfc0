"""Asks the driver beneath an adapter directly, to check the adapter's answers. Each driver has a module."""

from ur_conformance.native.driver import Driver, DriverError
from ur_conformance.native.registry import driver_module
from ur_conformance.native.traits import Traits

__all__ = ["Driver", "DriverError", "Traits", "open_driver"]


def open_driver(name: str) -> Driver:
    """The driver that this process has loaded, real or simulated, by its name in adapters.yaml."""
    driver: Driver = driver_module(name).connect()
    return driver
