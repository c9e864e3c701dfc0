"""The documented grammar of ONEAPI_DEVICE_SELECTOR, and what a selector means.

A device is named by its path: its number within the backend, then its sub-device's number, and so on.
"""

import os
from dataclasses import dataclass
from unittest.mock import patch

from hypothesis import strategies as st

from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.target import SELECTOR

SELECTS = Rule(
    "lifetime.selector.selects",
    "urDeviceGetSelected gives each device that a term accepts and no term discards, once.",
    Basis.GUIDE,
    judges="urDeviceGetSelected",
)
# In the selectors of these tests, {own} stands for the backend under test, and {other} for another backend.
OWN = "{own}"


@dataclass(frozen=True)
class DeviceName:
    """How a selector names a device: by its path, as in `0.1`, or by its type if it is a root device."""

    path: tuple[int, ...]
    type: str

    def __str__(self) -> str:
        return ".".join(map(str, self.path))

    def matches(self, backend: str, pattern: str) -> bool:
        steps = pattern.lower().split(".")
        fits = len(steps) == len(self.path) and all(
            step in ("*", str(number)) for step, number in zip(steps, self.path, strict=True)
        )
        return backend in ("*", OWN) and (fits or (steps == [self.type] and len(self.path) == 1))


def root_names(adapter) -> dict:
    """Returns each root device's DeviceName. A backend's devices are numbered across all its platforms."""
    devices = (device for platform in adapter.platforms() for device in platform.devices())
    return {
        device: DeviceName((number,), device.info("TYPE").lower()) for number, device in enumerate(devices)
    }


def chosen(selector: str, device: DeviceName) -> bool | None:
    """Whether the selector selects the device, or None for the undocumented case of a discarded parent."""
    accepted, discarded = [], []
    for term in selector.split(";"):
        backend, patterns = term.removeprefix("!").split(":")
        (discarded if term.startswith("!") else accepted).extend((backend, p) for p in patterns.split(","))

    def any_of(filters, depth=None):
        return any(DeviceName(device.path[:depth], device.type).matches(*each) for each in filters)

    if not any_of(accepted or [("*", "*")]) or any_of(discarded):
        return False
    return None if any(any_of(discarded, depth) for depth in range(1, len(device.path))) else True


def spelled(selector: str, backend: str) -> str:
    """Returns the selector with real backend names in place of {own} and {other}."""
    return selector.format(own=backend, other="cuda" if backend.lower() == "opencl" else "opencl")


def selecting(platform, selector: str, spell=str.lower):
    """A context manager that sets ONEAPI_DEVICE_SELECTOR. The platform's backend takes the place of {own}."""
    return patch.dict(os.environ, {SELECTOR: spelled(selector, spell(platform.info("BACKEND")))})


_NUMBER = st.sampled_from("01239")
_PART = st.sampled_from("012")
_PATTERNS = st.one_of(
    st.sampled_from(["*", "cpu", "gpu", "fpga", "CPU", "Gpu", "*.*", "*.*.*"]),
    _NUMBER,
    st.builds("{}.{}".format, _NUMBER, _PART | st.just("*")),
    st.builds("{}.*.*".format, _NUMBER),
)


def _terms(sign: str):
    """A strategy for a selector's terms, each for a different backend. `sign` is "!" for discarding terms."""
    patterns = st.lists(_PATTERNS, min_size=1, max_size=3).map(",".join)
    terms = st.dictionaries(st.sampled_from([OWN, "*"]), patterns)
    return terms.map(lambda found: [f"{sign}{backend}:{its}" for backend, its in found.items()])


selectors = st.builds(lambda *both: ";".join(both[0] + both[1]), _terms(""), _terms("!")).filter(bool)
