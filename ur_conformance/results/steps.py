"""What a failing test did and saw between its runtime calls, so that `repro` can do and check the same.

Places and arguments are values, and data is packed, as `testing.internal.call_records` describes.
"""

import base64
import zlib
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct

MAX_DATA_BYTES = 256 << 10
# For an event that the host signalled, Intel's driver gives its "signalled" state, 2, as a count of ticks.
AS_GOOD_AS_ZERO = 1_000


class _Step(Struct, tag_field="step", tag=str.lower, omit_defaults=True):
    pass


class Start(_Step):
    """What the process had beneath it. `model` is a simulated machine, as an adapters file gives it."""

    environment: dict[str, str]
    library_folders: list[str]
    simulated: str | None = None
    sub_devices: list[int] | None = None
    model: dict[str, Any] = {}
    virtual: list[str] = []


class Environment(_Step):
    changes: dict[str, str | None]


class Perturb(_Step):
    """From here on, the C library overwrites what is freed."""


class Write(_Step):
    place: dict[str, Any]
    data: str


class Arrange(_Step):
    """A request to the simulated driver, for `sim.requests`."""

    request: dict[str, Any]


class Native(_Step):
    """A call that the test made to the driver. A block among its arguments has a `before` and an `after`."""

    library: str
    function: str
    arguments: list[Any]
    returned: int
    judged: bool = False


class Read(_Step):
    """Memory that the rule judged. Where the rule says what it should hold, that is `right`."""

    place: dict[str, Any]
    data: str
    holds: Literal["data", "addresses", "times"] = "data"
    right: str | None = None


class Overrun(_Step):
    """The guard bytes round this host memory were overwritten."""

    place: dict[str, Any]


class Output(_Step):
    """An output of the call that the rule judged, other than a handle."""

    name: str
    values: list[int] | str


class Ask(_Step):
    """A question to the simulated driver, whose answer the rule judged."""

    request: dict[str, Any]
    answer: int


class Beyond(_Step):
    """Why the recorded calls and steps do not hold all that the rule judged."""

    reason: str


Step = Start | Environment | Perturb | Write | Arrange | Native | Read | Overrun | Output | Ask | Beyond


@lru_cache(maxsize=64)
def packed(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, 1)).decode()


def unpacked(text: str) -> bytes:
    return zlib.decompressobj().decompress(base64.b64decode(text), 4 * MAX_DATA_BYTES)
