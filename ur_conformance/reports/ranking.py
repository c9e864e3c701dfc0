"""Ranking known defects by what a maintainer should fix first. docs/defects.md explains the order."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from msgspec.structs import replace

from ur_conformance.config.conditions import Situation, When
from ur_conformance.manifests.entries import Entry, Item
from ur_conformance.manifests.evidence import published_releases
from ur_conformance.manifests.folders import Manifests
from ur_conformance.reports.defects import RATINGS, UNRATED

# With no release number and no driver version, this is newer than every release and every driver.
_NEWEST = Situation(None, "", "", False)
_REAL = ("hardware", "virtual")


class Tier(IntEnum):
    ORDINARY = 0
    REAL = 1
    SIMULATED = 2
    FIXED = 3


# The heading of each tier, and what its defects have in common.
TIERS = {
    Tier.ORDINARY: (
        "Met by SYCL programs",
        "These are in the newest code, a real driver has shown them, and SYCL's runtime meets them in "
        "default settings.",
    ),
    Tier.REAL: (
        "Others on a real driver",
        "These are in the newest code and a real driver has shown them, but only under a variant, or with "
        "calls that SYCL's runtime is not known to make.",
    ),
    Tier.SIMULATED: (
        "Not seen on a real driver",
        "These are in the newest code, but no recorded results of a real driver show them.",
    ),
    Tier.FIXED: ("Fixed", "Upstream has fixed these, in the adapter or in the driver."),
}


class Standing(NamedTuple):
    """The rank of one adapter's defect. The least comes first."""

    tier: Tier
    # Whether no SYCL program is known to meet the defect in default settings.
    is_unusual: bool
    needs_variant: bool
    # An index into RATINGS.
    severity: int
    # Whether only a source build has the adapter, so that fewer users meet the defect.
    is_unpublished: bool


class Ranked(NamedTuple):
    """One adapter's entry for a defect. The entry's `seen` comes from the recorded results."""

    standing: Standing
    adapter: str
    entry: Entry

    @property
    def is_fixed(self) -> bool:
        return self.standing.tier == Tier.FIXED


def ranked_entries(manifests: Manifests, adapter: str) -> Iterator[Ranked]:
    seen, seen_by_default = manifests.seen(adapter), manifests.seen(adapter, with_variants=False)
    for entry in manifests.of(adapter):
        is_ordinary = bool(entry.sycl and seen_by_default[entry.id])
        if entry.fixed_upstream or not any(is_live(entry, item) for item in entry.items):
            tier = Tier.FIXED
        elif is_ordinary and seen_by_default[entry.id] in _REAL:
            tier = Tier.ORDINARY
        else:
            tier = Tier.REAL if seen[entry.id] in _REAL else Tier.SIMULATED
        severity = RATINGS.index(entry.severity or UNRATED)
        needs_variant = bool(seen[entry.id]) and not seen_by_default[entry.id]
        standing = Standing(tier, not is_ordinary, needs_variant, severity, not published_releases(adapter))
        yield Ranked(standing, adapter, replace(entry, seen=seen[entry.id]))


def is_live(entry: Entry, item: Item) -> bool:
    """Whether an item of an entry applies to the newest code and driver, on some device."""
    return all(
        _versions(when).holds(_NEWEST)
        and not any(other == _versions(other) and other.holds(_NEWEST) for other in when.exceptions)
        for when in (entry.when, item.when)
    )


def _versions(when: When) -> When:
    return When(runtime=when.runtime, driver_version=when.driver_version)
