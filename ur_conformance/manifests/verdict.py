"""Judging results against the manifests."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from ur_conformance.config.conditions import Situation
from ur_conformance.errors import InputError
from ur_conformance.manifests.entries import Entry, Expect, Kind
from ur_conformance.manifests.folders import Manifests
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

_UNLISTED_PROBLEMS = {
    "fail": "a failure that no manifest lists",
    "crash": "a crash that no manifest lists",
    "timeout": "a timeout that no manifest lists",
    "error": "an error in the suite or a simulator, not in the adapter",
    "not-run": "selected, but not run",
}


@dataclass
class _Listing:
    entry: Entry
    kind: Kind
    # Only a flaky entry may have several.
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
        # By target and `per_install`, then test id.
        self._listings = {
            (target.name, per_install): self._index(adapter, Situation.of(install, target))
            for target in targets
            if target.state != "absent"
            for per_install, adapter in ((False, target.adapter), (True, LOADER))
        }
        self._listings[LOADER, True] = self._index(LOADER, Situation(install.release, "", "", False))

    def judge(self, result: Result) -> Result:
        listing = self._listing(result.id, result.target, result.per_install)
        known, problem = _verdict(result, listing)
        if self._shows_known and listing and result.outcome in FAILURES:
            known = listing.entry.id if listing.kind == "do-not-run" else known
            problem = f"the known defect {known}" if known else problem
        return (
            result
            if (known, problem) == (result.known, result.problem)
            else result.but(known=known, problem=problem)
        )

    def lists(self, test_id: str, target: str, per_install: bool = False) -> bool:
        return self._listing(test_id, target, per_install) is not None

    def do_not_run(self, test_id: str, target: str, per_install: bool = False) -> Entry | None:
        listing = self._listing(test_id, target, per_install)
        return listing.entry if listing and listing.kind == "do-not-run" and not self._shows_known else None

    def stale(self, collected: Mapping[str, Collection[str]], per_install_ids: Collection[str]) -> list[str]:
        """One message for each entry that lists, for this situation, tests that do not exist."""
        missing: dict[tuple[str, str], dict[str, None]] = {}
        for target, ids in collected.items():
            for adapter, existing in ((self._adapters.get(target, ""), ids), (LOADER, per_install_ids)):
                for test_id, listing in self._listings.get((target, adapter == LOADER), {}).items():
                    if test_id not in existing and not test_id.startswith(PROCESS):
                        missing.setdefault((adapter, listing.entry.id), {})[test_id] = None
        return [self._stale_message(*key, list(ids)) for key, ids in missing.items()]

    def survivors(self, results: Sequence[Result]) -> list[str]:
        """One message for each entry that expects a process to die outside a test, where none did."""
        died = {(result.target, result.id) for result in results if result.id.startswith(PROCESS)}
        return [
            f"{target} has no {test_id}, but '{listing.entry.id}' lists it; if it is fixed, update that"
            for (target, _), listings in self._listings.items()
            for test_id, listing in listings.items()
            if test_id.startswith(PROCESS) and (target, test_id) not in died
            if listing.kind == "ordinary"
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

    def _listing(self, test_id: str, target: str, per_install: bool) -> _Listing | None:
        return self._listings.get((target, per_install), {}).get(test_id)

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

    def _stale_message(self, adapter: str, entry_id: str, ids: list[str]) -> str:
        more = f" (and {len(ids) - 1} more)" if len(ids) > 1 else ""
        place = self._place(adapter, entry_id)
        return f"{place}: the entry '{entry_id}' is stale: there is no test {ids[0]}{more}"


def _verdict(result: Result, listing: _Listing | None) -> tuple[str | None, str | None]:
    """The entry that explains a result, and why the result is red."""
    if result.cause == "unchecked":
        return None, "an error in the suite: the skip has no cause that is checked"
    if result.beyond_this_machine:
        return None, None
    if listing and listing.kind == "do-not-run" and result.outcome == "not-run":
        return listing.entry.id, None
    if not listing or listing.kind == "do-not-run" or result.outcome in ("error", "not-run"):
        if result.flaky and result.outcome != "error":
            return None, "flaky: the outcome changed in a fresh process"
        return None, _UNLISTED_PROBLEMS.get(result.outcome)
    entry = listing.entry
    matches = any(signature.matches(result) for signature in listing.signatures)
    if listing.kind == "flaky" and (matches or result.outcome == "pass"):
        return entry.id, None
    if result.flaky and listing.kind != "flaky":
        return None, f"flaky, but '{entry.id}' expects the same failure every time"
    if matches:
        return entry.id, None
    if result.outcome == "pass":
        return None, f"passes, but '{entry.id}' lists it: if it is fixed, update the manifest"
    if result.outcome == "skip":
        return None, f"skipped, but '{entry.id}' lists it"
    expected = " or ".join(_described(signature) for signature in listing.signatures)
    return None, f"changed: '{entry.id}' expects {expected}"


def _described(signature: Expect) -> str:
    rule = f" of {signature.rule}" if signature.rule else ""
    observed = f" with '{signature.observed}'" if signature.observed is not None else ""
    return f"a {'failure' if signature.outcome == 'fail' else signature.outcome}{rule}{observed}"


def exit_status(results: Results) -> int:
    """0 as expected; 1 with unexpected results or problems; else 2 for an incomplete or empty run."""
    if results.run.problems or any(result.problem for result in results.tests):
        return 1
    return 0 if results.run.complete and results.tests else 2
