"""Judging results against the manifests, and against what is recorded of each known device."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ur_conformance.config.conditions import Situation
from ur_conformance.errors import InputError
from ur_conformance.manifests.entries import Entry, Expect, Kind
from ur_conformance.manifests.folders import Manifests
from ur_conformance.manifests.observed import Observation, Snapshot, in_words, snapshot_in
from ur_conformance.results.records import (
    FAILURES,
    LOADER,
    PROCESS,
    DefectRecord,
    InstallRecord,
    Result,
    Results,
    TargetRecord,
)
from ur_conformance.text import suggestion

_UNLISTED_PROBLEMS = {
    "fail": "a failure that no manifest lists",
    "crash": "a crash that no manifest lists",
    "timeout": "a timeout that no manifest lists",
    "error": "an error in the suite or a simulator, not in the adapter",
    "not-run": "selected, but not run",
}
# A target's name, and whether it is about the tests that the loader answers for.
_Owner = tuple[str, bool]


@dataclass
class _Listing:
    entry: Entry
    kind: Kind
    # Only a flaky listing may have several.
    signatures: list[Expect]


class Judge:
    """Holds the entries that apply to each target of one install. Raises InputError if two claim one test."""

    def __init__(
        self,
        manifests: Manifests,
        install: InstallRecord,
        targets: list[TargetRecord],
        *,
        shows_known: bool = False,
    ) -> None:
        """With `shows_known`, a known failure is red too, and no test is kept from running."""
        self._shows_known = shows_known
        self._manifests = manifests
        self._adapters = {target.name: target.adapter for target in targets if target.state != "absent"}
        self._listings = {(LOADER, True): self._index(LOADER, Situation(install.release, "", "", False))}
        self._snapshots: dict[_Owner, Snapshot] = {}
        for target in (each for each in targets if each.state != "absent"):
            situation = Situation.of(install, target)
            for per_install, adapter in ((False, target.adapter), (True, LOADER)):
                self._listings[target.name, per_install] = self._index(adapter, situation)
                layers = manifests.observed(adapter) if target.devices else []
                if snapshot := snapshot_in(layers, LOADER if per_install else target.name, situation):
                    self._snapshots[target.name, per_install] = snapshot

    def judge(self, result: Result) -> Result:
        listing, snapshot = self._listing_of(result), self._snapshots.get((result.target, result.per_install))
        pinned = snapshot.results.get(result.id) if snapshot else None
        # What is recorded of another defect, before a later folder replaced that, does not count.
        of_defect = pinned if pinned and listing and pinned.defect == listing.entry.id else None
        known, problem = _against_listing(result, listing, of_defect)
        if snapshot and not problem:
            problem = _against_device(result, snapshot)
        if self._shows_known and listing and result.outcome in FAILURES:
            known = listing.entry.id if listing.kind == "do-not-run" else known
            problem = f"the known defect {known}" if known else problem
        defect = listing.entry.id if listing and problem and not known else result.defect
        if (known, problem, defect) == (result.known, result.problem, result.defect):
            return result
        return result.but(known=known, problem=problem, defect=defect)

    def lists(self, test_id: str, target: str, per_install: bool = False) -> bool:
        return test_id in self._listings.get((target, per_install), {})

    def expects_defect(self, test_id: str, target: str, per_install: bool) -> bool:
        """Whether the test is listed, or is recorded as breaking an advisory rule."""
        snapshot = self._snapshots.get((target, per_install))
        return self.lists(test_id, target, per_install) or bool(snapshot and test_id in snapshot.results)

    def entry_of(self, result: Result) -> Entry | None:
        """The entry that allows this result, whatever is recorded of the device."""
        if not (listing := self._listing_of(result)):
            return None
        is_allowed = listing.kind == "do-not-run" or _against_listing(result, listing, None)[0]
        return listing.entry if is_allowed else None

    def value_varies(self, result: Result) -> bool:
        listing = self._listing_of(result)
        return bool(listing and any(each.varies and each.matches(result) for each in listing.signatures))

    def depends_on_device(self, result: Result) -> bool:
        """Whether this is a test of the loader that is listed otherwise for its device than for others."""
        listings = self._listing_of(result), self._listings[LOADER, True].get(result.id)
        return result.per_install and len({listing and listing.entry.id for listing in listings}) > 1

    def do_not_run(self, test_id: str, target: str, per_install: bool = False) -> Entry | None:
        listing = self._listings.get((target, per_install), {}).get(test_id)
        return listing.entry if listing and listing.kind == "do-not-run" and not self._shows_known else None

    def recorded_lacks(self, targets: Sequence[str]) -> dict[str, list[str]]:
        """For each of these whose device is known, and for the loader, the reasons of skips in every run."""
        owners = {name: (name, False) for name in targets}
        owners |= {LOADER: (targets[0], True)} if targets else {}
        known = {name: self._snapshots.get(owner) for name, owner in owners.items()}
        return {name: sorted(snapshot.lacks) for name, snapshot in known.items() if snapshot}

    def stale(self, collected: Mapping[str, Collection[str]], per_install_ids: Collection[str]) -> list[str]:
        """One message for each entry or advisory that names, for this situation, tests that do not exist."""
        missing: dict[str, dict[str, None]] = {}
        for target, ids in collected.items():
            for per_install, existing in ((False, ids), (True, per_install_ids)):
                for test_id, source in self._expected((target, per_install)):
                    if test_id not in existing and not test_id.startswith(PROCESS):
                        missing.setdefault(source, {})[test_id] = None
        return [
            f"{source} is stale: there is no test {first}" + f" (and {len(more)} more)" * bool(more)
            for source, (first, *more) in missing.items()
        ]

    def unknown_rules(self, rules: Collection[str]) -> list[str]:
        """One message for each rule that an entry names and no suite has, wherever the entry applies."""
        return [
            f"{self._place(adapter, entry.id)}: there is no rule '{rule}'"
            + suggestion(rule, rules, or_all=False)
            for adapter in self._manifests.written
            for entry in self._manifests.of(adapter)
            for rule in dict.fromkeys(expect.rule for expect in entry.signatures)
            if rule and rule not in rules
        ]

    def missing_crashes(self, results: Sequence[Result]) -> list[str]:
        """One message for each entry that expects a process to die outside a test, where none did."""
        died = {(result.target, result.id) for result in results if result.id.startswith(PROCESS)}
        return [
            f"{target} has no {test_id}, but '{each.entry.id}' lists it: if it is fixed, update the manifest"
            for (target, _), listings in self._listings.items()
            for test_id, each in listings.items()
            if test_id.startswith(PROCESS) and (target, test_id) not in died and each.kind == "ordinary"
        ]

    def defects(self) -> dict[str, dict[str, DefectRecord]]:
        """The entries that apply to some target."""
        defects: dict[str, dict[str, DefectRecord]] = {}
        for (target, per_install), listings in self._listings.items():
            adapter = LOADER if per_install else self._adapters[target]
            for entry in (listing.entry for listing in listings.values()):
                record = DefectRecord(entry.reason, entry.source, entry.severity, entry.kind == "flaky")
                defects.setdefault(adapter, {})[entry.id] = record
        return defects

    def _listing_of(self, result: Result) -> _Listing | None:
        return self._listings.get((result.target, result.per_install), {}).get(result.id)

    def _expected(self, owner: _Owner) -> Iterator[tuple[str, str]]:
        """Each test that should show a defect, with what says so."""
        adapter = LOADER if owner[1] else self._adapters.get(owner[0], "")
        for test_id, listing in self._listings.get(owner, {}).items():
            yield test_id, f"{self._place(adapter, listing.entry.id)}: the entry '{listing.entry.id}'"
        for test_id, pinned in self._snapshots.get(owner, Snapshot()).results.items():
            if pinned.advisory:
                yield test_id, f"observed/{adapter}.yaml: the advisory {pinned.advisory}"

    def _index(self, adapter: str, situation: Situation) -> dict[str, _Listing]:
        listings: dict[str, _Listing] = {}
        for entry in self._manifests.of(adapter):
            for test_id, kind, signature in entry.listed(situation):
                listing = listings.setdefault(test_id, _Listing(entry, kind, []))
                if signature and signature not in listing.signatures:
                    listing.signatures.append(signature)
                if listing.entry is not entry:
                    other = f"'{listing.entry.id}' ({self._place(adapter, listing.entry.id)})"
                    cause = f"'{entry.id}' and {other} both list {test_id}"
                elif listing.kind != kind:
                    cause = f"'{entry.id}' lists {test_id} both as {listing.kind} and as {kind}"
                elif len(listing.signatures) > 1 and kind == "ordinary":
                    cause = f"'{entry.id}' expects two different failures of {test_id}"
                else:
                    continue
                raise InputError(f"{self._place(adapter, entry.id)}: {cause}")
        return listings

    def _place(self, adapter: str, entry_id: str) -> str:
        return self._manifests.places.get((adapter, entry_id), f"{adapter}.yaml")


def _against_listing(
    result: Result, listing: _Listing | None, pinned: Observation | None
) -> tuple[str | None, str | None]:
    """The entry that explains a result, and why the result is red."""
    if result.cause == "unchecked":
        return None, "an error in the suite: the skip has no cause that is checked"
    if result.says_nothing:
        return None, None
    if listing and listing.kind == "do-not-run" and result.outcome == "not-run":
        return listing.entry.id, None
    if not listing or listing.kind == "do-not-run" or result.outcome in ("error", "not-run"):
        if result.flaky and result.outcome != "error":
            return None, "flaky: the outcome changed in a fresh process"
        return None, _UNLISTED_PROBLEMS.get(result.outcome)
    entry_id, matching = listing.entry.id, [each for each in listing.signatures if each.matches(result)]
    if pinned and any(each.varies for each in matching):
        pinned = replace(pinned, observed=None)
    matches = matching and (not pinned or pinned.matches(result))
    if listing.kind == "flaky" and (matches or result.outcome == "pass"):
        return entry_id, None
    if result.flaky and listing.kind != "flaky":
        return None, f"flaky, but '{entry_id}' expects the same failure every time"
    if matches:
        return entry_id, None
    if result.outcome == "skip":
        return None, f"skipped, but '{entry_id}' lists it"
    expected = " or ".join(_expectation(signature, pinned) for signature in listing.signatures)
    if result.outcome == "pass":
        return None, f"passes, but '{entry_id}' expects {expected}: it is fixed, or another bug hides it"
    now = _in_words(result.outcome, result.rule, result.call, result.observed)
    return None, f"changed: '{entry_id}' expects {expected}, and this is {now}"


def _against_device(result: Result, snapshot: Snapshot) -> str | None:
    """Why a skip, an advisory or the lack of one is red on a known device."""
    if result.is_recorded_skip and result.message not in (*snapshot.lacks, *snapshot.sometimes_lacks):
        return f"a skip that is not recorded for this device: {result.message}"
    pinned = snapshot.results.get(result.id)
    now = f"the advisory {result.rule}{in_words(result.call, result.observed)}"
    if not (pinned and pinned.advisory):
        return f"{now} is not recorded for this device" if result.advisory else None
    was = f"the advisory {pinned.advisory}{in_words(pinned.call, pinned.observed)}"
    if result.advisory:
        is_same = pinned.matches(result) and (pinned.varies or pinned.advisory == result.rule)
        return None if is_same else f"changed: {was} is recorded for this device, and this is {now}"
    is_gone = (
        result.outcome in ("pass", "skip") and not pinned.varies and result.cause not in ("host", "defect")
    )
    return f"{was} is recorded for this device, and no longer shows" if is_gone else None


def _expectation(signature: Expect, pinned: Observation | None) -> str:
    call, observed = (pinned.call, pinned.observed) if pinned else (None, None)
    return _in_words(
        signature.outcome, signature.rule, call or signature.call, observed or signature.observed
    )


def _in_words(outcome: str, rule: str | None, call: str | None, observed: str | None) -> str:
    what = "failure" if outcome == "fail" else outcome
    return f"a {what}" + f" of {rule}" * bool(rule) + in_words(call, observed)


def exit_status(results: Results) -> int:
    """0 as expected; 1 with unexpected results or problems; else 2 for an incomplete or empty run."""
    if results.run.problems or any(result.problem for result in results.tests):
        return 1
    return 0 if results.run.complete and results.tests else 2
