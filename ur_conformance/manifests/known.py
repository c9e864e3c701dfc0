"""The known defects of one target, as its tests need them to stay out of their way."""

from collections.abc import Mapping
from dataclasses import dataclass

from ur_conformance.config.conditions import Situation
from ur_conformance.manifests.entries import Entry
from ur_conformance.manifests.folders import Manifests

_CASE = "{case}"


@dataclass(frozen=True)
class KnownDefects:
    # Those that list a test here, by id.
    entries: Mapping[str, Entry]
    # The id of the entry for each listed test, and for each name under `breaks` that is broken here.
    tests: Mapping[str, str]
    broken: Mapping[str, str]

    @classmethod
    def of(cls, manifests: Manifests, adapter: str, situation: Situation) -> "KnownDefects":
        # Under `--xfails`, a shipped entry and one of the user's may list the same test. Both count.
        listed = [(test, entry) for entry in manifests.of(adapter) for test, *_ in entry.listed(situation)]
        names: dict[str, list[str]] = {}
        for name, signs in manifests.breaks.items():
            for sign in signs:
                names.setdefault(sign, []).append(name)
        broken: dict[str, str] = {}
        for test, entry in listed:
            function, _, case = test.removesuffix("]").partition("[")
            for name in (name for sign in (entry.id, test, function) for name in names.get(sign, ())):
                broken.setdefault(name.replace(_CASE, case), entry.id)
        entries = {entry.id: entry for _, entry in listed}
        return cls(entries, {test: entry.id for test, entry in listed}, broken)


NONE_KNOWN = KnownDefects({}, {}, {})
