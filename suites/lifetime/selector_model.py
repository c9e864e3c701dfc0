"""The documented grammar of ONEAPI_DEVICE_SELECTOR, and what a selector means.

A device is named by its path: its number within the backend, then that of its part, then of the part's part.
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
# It stands for the backend under test, and {other} for one that it is not.
OWN = "{own}"


@dataclass(frozen=True)
class Named:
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


def chosen(selector: str, device: Named) -> bool | None:
    """None where the documents leave it open: whether discarding a device discards its parts."""
    accepted, discarded = [], []
    for term in selector.split(";"):
        backend, patterns = term.removeprefix("!").split(":")
        (discarded if term.startswith("!") else accepted).extend((backend, p) for p in patterns.split(","))

    def any_of(filters, depth=None):
        return any(Named(device.path[:depth], device.type).matches(*each) for each in filters)

    if not any_of(accepted or [("*", "*")]) or any_of(discarded):
        return False
    return None if any(any_of(discarded, depth) for depth in range(1, len(device.path))) else True


def spelled(selector: str, backend: str) -> str:
    return selector.format(own=backend, other="cuda" if backend.lower() == "opencl" else "opencl")


def selecting(selector: str):
    return patch.dict(os.environ, {SELECTOR: selector})


_NUMBER = st.sampled_from("01239")
_PART = st.sampled_from("012")
_PATTERNS = st.one_of(
    st.sampled_from(["*", "cpu", "gpu", "fpga", "CPU", "Gpu", "*.*", "*.*.*"]),
    _NUMBER,
    st.builds("{}.{}".format, _NUMBER, _PART | st.just("*")),
    st.builds("{}.*.*".format, _NUMBER),
)


def _terms(sign: str):
    """Naming a backend twice, and naming another one, have tests of their own."""
    patterns = st.lists(_PATTERNS, min_size=1, max_size=3).map(",".join)
    terms = st.dictionaries(st.sampled_from([OWN, "*"]), patterns)
    return terms.map(lambda found: [f"{sign}{backend}:{its}" for backend, its in found.items()])


selectors = st.builds(lambda *both: ";".join(both[0] + both[1]), _terms(""), _terms("!")).filter(bool)
