"""The `when` conditions of claims and manifest entries, and the facts that they are tested against."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from ur_conformance.base.yaml_file import Record
from ur_conformance.results.records import InstallRecord, Seen, TargetRecord, release_order

# The variant name of a target that runs without any variant.
NO_VARIANT = "default"
# How the reports say where a defect was seen, the most convincing first.
SEEN_NAMES: dict[Seen, str] = {
    "hardware": "hardware",
    "virtual": "real driver",
    "simulator": "simulator alone",
}
_parsed = cache(SpecifierSet)


@dataclass(frozen=True)
class Situation:
    """The release, device, driver and variant on which a target runs, for testing a `When` condition."""

    release: str | None
    device: str
    driver: str
    simulated: bool
    type: str = ""
    platform: str = ""
    variant: str = NO_VARIANT
    integrated: bool = False
    virtual: bool = False

    @classmethod
    def of(cls, install: InstallRecord, target: TargetRecord) -> "Situation":
        device = target.device
        return cls(
            install.release,
            device.name,
            device.driver,
            target.simulated,
            device.type,
            device.platform,
            target.name.partition("+")[2] or NO_VARIANT,
            device.integrated,
            target.virtual,
        )


class When(Record, frozen=True):
    """A `when` condition. It holds if every given field matches, and no condition in `unless` holds."""

    runtime: str | None = None
    device: str | None = None
    driver: str | None = None
    simulated: bool | None = None
    type: Literal["cpu", "gpu"] | None = None
    platform: str | None = None
    # Whether `platform`, `device` and `driver` must match a whole name, rather than any part of it.
    exact: bool = False
    unless: "When | tuple[When, ...]" = ()
    variant: str | None = None
    integrated: bool | None = None
    virtual: bool | None = None
    # A version specifier for the first dotted number in the driver's version.
    driver_version: str | None = None

    def __post_init__(self) -> None:
        for key, specifier in (("runtime", self.runtime), ("driver_version", self.driver_version)):
            try:
                _parsed(specifier or "")
            except InvalidSpecifier:
                cause = f"{key} '{specifier}' is not a version specifier such as '>=2025.3,<2026.2'"
                raise ValueError(cause) from None

    def __str__(self) -> str:
        parts = [
            f"runtime {self.runtime}" if self.runtime else "",
            f"platform '{self.platform}'" if self.platform else "",
            f"device '{self.device}'" if self.device else "",
            f"driver '{self.driver}'" if self.driver else "",
            f"{self.type.upper()} devices" if self.type else "",
            {None: "", True: "integrated GPUs", False: "discrete GPUs"}[self.integrated],
            f"variant {self.variant}" if self.variant else "",
            f"driver version {self.driver_version}" if self.driver_version else "",
            {None: "", True: "virtual GPU", False: "no virtual GPU"}[self.virtual],
            {None: "", True: "simulated driver", False: "real driver"}[self.simulated],
            *(f"not ({exception})" for exception in self.exceptions),
        ]
        return ", ".join(filter(None, parts)) or "everywhere"

    @property
    def exceptions(self) -> "tuple[When, ...]":
        return (self.unless,) if isinstance(self.unless, When) else self.unless

    def holds(self, situation: Situation) -> bool:
        return (
            (self.runtime is None or _allows(self.runtime, situation.release))
            and self._matches(self.device, situation.device)
            and self._matches(self.driver, situation.driver)
            and self._matches(self.platform, situation.platform)
            and self.type in (None, situation.type)
            and self.integrated in (None, situation.integrated)
            and self.virtual in (None, situation.virtual)
            and (self.driver_version is None or _allows(self.driver_version, _number(situation.driver)))
            and self.variant in (None, situation.variant)
            and self.simulated in (None, situation.simulated)
            and not any(exception.holds(situation) for exception in self.exceptions)
        )

    def _matches(self, text: str | None, name: str) -> bool:
        if text is None:
            return True
        return text.casefold() == name.casefold() if self.exact else text.casefold() in name.casefold()


ALWAYS = When()


def _number(driver: str) -> str | None:
    found = re.search(r"\d+(\.\d+)+", driver)
    return found[0] if found else None


@cache
def _allows(specifier: str, release: str | None) -> bool:
    return _parsed(specifier).contains(release_order(release), prereleases=True)
