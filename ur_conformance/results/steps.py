"""What a failing test did and checked between its runtime calls, so that `repro` can do the same in C.

A `place` is an address, encoded like an argument of a recorded call. `data` is bytes, encoded by `packed`.
"""

import base64
import zlib
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct

MAX_DATA_BYTES = 256 << 10
# A smaller timestamp counts as zero: Intel's driver gives 2 ticks for an event that the host signalled.
AS_GOOD_AS_ZERO = 1_000


class _Step(Struct, tag_field="step", tag=str.lower, omit_defaults=True):
    pass


class Start(_Step):
    """The environment and driver that the test's process started with. `model` is the simulated machine."""

    environment: dict[str, str]
    library_folders: list[str]
    simulated: str | None = None
    sub_devices: list[int] | None = None
    model: dict[str, Any] = {}
    virtual: list[str] = []


class Environment(_Step):
    changes: dict[str, str | None]


class Perturb(_Step):
    """The test told the C library to overwrite all memory that is freed from here on."""


class Thread(_Step):
    """The call was made on a new thread. With `at_once`, other threads may have been in calls too."""

    at_once: bool = False


class Write(_Step):
    place: dict[str, Any]
    data: str


class Arrange(_Step):
    """The test asked the simulated driver to do something, such as to fail the next call to a function."""

    request: dict[str, Any]


class Native(_Step):
    """The test called the driver directly. A memory argument has its content `before` and `after` it."""

    library: str
    function: str
    arguments: list[Any]
    returned: int
    judged: bool = False


class Read(_Step):
    """The test checked the content of this memory. `right` is the expected content, if the test gives one.

    For the answer to a query, `allowed` has each answer that the rule allows, as a list of its elements. An
    element is encoded like an argument, or is the place of another answer.
    """

    place: dict[str, Any]
    data: str
    holds: Literal["data", "addresses", "times"] = "data"
    right: str | None = None
    allowed: list[list[Any]] = []


class Overrun(_Step):
    """The test found that the guard bytes around this host memory were overwritten."""

    place: dict[str, Any]


class Output(_Step):
    """The test checked this output parameter of the call. Handles are not recorded here."""

    name: str
    values: list[int] | str
    # Whether the zeros among them stand for elements that the call left as they were.
    unwritten: bool = False


class Ask(_Step):
    """The test asked the simulated driver a question, and checked the answer."""

    request: dict[str, Any]
    answer: int


class Beyond(_Step):
    """The test checked something that could not be recorded, so a C program cannot repeat the check."""

    reason: str


Step = (
    Start | Environment | Perturb | Thread | Write | Arrange | Native | Read | Overrun | Output | Ask | Beyond
)


@lru_cache(maxsize=64)
def packed(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, 1)).decode()


def unpacked(text: str) -> bytes:
    return zlib.decompressobj().decompress(base64.b64decode(text), 4 * MAX_DATA_BYTES)
