"""The known defects of one target, in the form that tests need in order to avoid them."""

from collections.abc import Mapping
from dataclasses import dataclass

from ur_conformance.config.conditions import Situation
from ur_conformance.manifests.entries import Entry
from ur_conformance.manifests.folders import Manifests


@dataclass(frozen=True)
class KnownDefects:
    # By id, the entries that list a test for this target.
    entries: Mapping[str, Entry]
    # The id of the responsible entry for each listed test, and for each key of `breaks` that is broken here.
    tests: Mapping[str, str]
    broken: Mapping[str, str]

    @classmethod
    def of(cls, manifests: Manifests, adapter: str, situation: Situation) -> "KnownDefects":
        # Under `--xfails`, a shipped entry and one of the user's may list the same test. Both count.
        listed = [(test, entry) for entry in manifests.of(adapter) for test, *_ in entry.listed(situation)]
        broken: dict[str, str] = {}
        for test, entry in listed:
            function, _, case = test.removesuffix("]").partition("[")
            for name in (
                name for key in (entry.id, test, function) for name in manifests.broken_by.get(key, ())
            ):
                broken.setdefault(name.replace("{case}", case), entry.id)
        entries = {entry.id: entry for _, entry in listed}
        return cls(entries, {test: entry.id for test, entry in listed}, broken)


NONE_KNOWN = KnownDefects({}, {}, {})
