"""Judging results against the manifests, and against what is recorded for each known device."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ur_conformance.config.conditions import Situation
from ur_conformance.config.header import header_may_differ
from ur_conformance.errors import InputError
from ur_conformance.manifests.entries import Entry, Expect, Kind
from ur_conformance.manifests.folders import Manifests
from ur_conformance.manifests.observed import Recorded, Snapshot, is_of_suites
from ur_conformance.manifests.stopped import was_stopped
from ur_conformance.results import records
from ur_conformance.results.records import LOADER, PROCESS, DefectRecord, Observation, Result, Results
from ur_conformance.text import suggestion

_UNLISTED_PROBLEMS = {
    "fail": "a failure that no manifest lists",
    "crash": "a crash that no manifest lists",
    "timeout": "a timeout that no manifest lists",
    "error": "an error in the suite or a simulator, not in the adapter",
    "not-run": "selected, but not run",
}
_NOT_RECORDED = Recorded()


class _Listing(NamedTuple):
    """How an entry lists one test. Only a flaky test may have more than one `expect`."""

    entry: Entry
    kind: Kind
    expects: list[Expect]


class _Expected(NamedTuple):
    """What the manifests expect on one target, either of the adapter's tests or of the loader's."""

    adapter: str = ""
    listings: dict[str, _Listing] = {}
    # None unless the target's device is a known device.
    snapshot: Snapshot | None = None


class Judge:
    """Decides whether each result of a run is as the manifests expect for its target and release."""

    def __init__(
        self,
        manifests: Manifests,
        install: records.InstallRecord,
        targets: list[records.TargetRecord],
        *,
        shows_known: bool = False,
    ) -> None:
        """With `shows_known`, known failures turn the run red too, and `do-not-run` tests are run."""
        self._shows_known = shows_known
        self._manifests = manifests
        self._release = install.release
        any_device = Situation(install.release, "", "", False)
        # By the name of a target, and whether the tests are the loader's.
        self._expected: dict[tuple[str, bool], _Expected] = defaultdict(_Expected)
        self._expected[LOADER, True] = _Expected(LOADER, self._listings(LOADER, any_device))
        for target in (each for each in targets if each.state != "absent"):
            situation = Situation.of(install, target)
            for per_install, adapter, owner in ((False, target.adapter, target.name), (True, LOADER, LOADER)):
                snapshot = manifests.snapshot(adapter, owner, situation) if target.devices else None
                listings = self._listings(adapter, situation)
                self._expected[target.name, per_install] = _Expected(adapter, listings, snapshot)

    def judge(self, result: Result) -> Result:
        """`result`, with `known` set if an entry explains it, and `problem` set if it turns the run red."""
        if result.cause and was_stopped(result, self._release):
            return result
        _, listings, snapshot = self._expected[result.target, result.per_install]
        listing = listings.get(result.id)
        recorded = snapshot.results.get(result.id, _NOT_RECORDED) if snapshot else _NOT_RECORDED
        known, problem = _against_listing(result, listing, recorded)
        if snapshot and not problem:
            problem = _against_device(result, snapshot, recorded)
            problem = problem if problem and is_of_suites(result.id) else None
        if self._shows_known and listing and result.outcome in records.FAILURES:
            known = listing.entry.id if listing.kind == "do-not-run" else known
            problem = f"the known defect {known}" if known else problem
        defect = listing.entry.id if listing and problem and not known else result.defect
        if (known, problem, defect) == (result.known, result.problem, result.defect):
            return result
        return result.but(known=known, problem=problem, defect=defect)

    def lists(self, test_id: str, target: str, per_install: bool = False) -> bool:
        return test_id in self._expected[target, per_install].listings

    def expects_crash(self, test_id: str, target: str, per_install: bool) -> bool:
        listing = self._expected[target, per_install].listings.get(test_id)
        return bool(listing and any(expect.outcome != "fail" for expect in listing.expects))

    def expects_defect(self, test_id: str, target: str, per_install: bool) -> bool:
        """Whether a manifest lists the test, or the device is recorded to break an advisory rule in it."""
        _, listings, snapshot = self._expected[target, per_install]
        return test_id in listings or bool(snapshot and test_id in snapshot.results)

    def do_not_run(self, test_id: str, target: str, per_install: bool = False) -> Entry | None:
        listing = self._expected[target, per_install].listings.get(test_id)
        return listing.entry if listing and listing.kind == "do-not-run" and not self._shows_known else None

    def entry_of(self, result: Result) -> Entry | None:
        """The manifest entry that explains `result`, ignoring the exact values recorded for the device."""
        listing = self._listing_of(result)
        if listing and (listing.kind == "do-not-run" or _against_listing(result, listing, _NOT_RECORDED)[0]):
            return listing.entry
        return None

    def value_varies(self, result: Result) -> bool:
        listing = self._listing_of(result)
        return bool(listing and any(each.varies and each.matches(result) for each in listing.expects))

    def depends_on_device(self, result: Result) -> bool:
        """Whether this is a test of the loader that the manifest lists differently for different devices."""
        listings = self._listing_of(result), self._expected[LOADER, True].listings.get(result.id)
        return result.per_install and len({listing and listing.entry.id for listing in listings}) > 1

    def recorded_lacks(self, targets: Sequence[str], tests: Sequence[Result]) -> dict[str, list[str]]:
        """The skip messages that a full run must have, for the loader and each target with a record.

        None is required where one of `tests` was stopped, since that may be the test which gives it.
        """
        stopped = {test.owner for test in self._stopped(tests)}
        known = {name: self._expected[name, False].snapshot for name in targets}
        known |= {LOADER: self._expected[targets[0], True].snapshot} if targets else {}
        return {name: [] if name in stopped else sorted(each.lacks) for name, each in known.items() if each}

    def stale(
        self,
        collected: Mapping[str, Collection[str]],
        per_install_ids: Collection[str],
        *,
        own_tests: bool = False,
    ) -> list[str]:
        """A message for each entry or recorded advisory that names a test which was not collected.

        A run collects either the suites or a user's `own_tests`, and can miss only tests of that kind.
        """

        def should_exist(test_id: str) -> bool:
            return is_of_suites(test_id) != own_tests and not test_id.startswith(PROCESS)

        missing: dict[str, dict[str, None]] = {}
        for target, ids in collected.items():
            for per_install, existing in ((False, ids), (True, per_install_ids)):
                adapter, listings, snapshot = self._expected[target, per_install]
                if header_may_differ(self._release):
                    named = [*listings, *(snapshot.results if snapshot else ())]
                    existing = {*existing, *_gone_with_the_header(named, existing)}
                for test_id, (entry, *_) in listings.items():
                    if test_id not in existing and should_exist(test_id):
                        source = f"{self._place(adapter, entry)}: the entry '{entry.id}'"
                        missing.setdefault(source, {})[test_id] = None
                for test_id, recorded in snapshot.results.items() if snapshot else ():
                    if recorded.advisory and test_id not in existing and should_exist(test_id):
                        source = f"observed/{adapter}.yaml: the advisory {recorded.advisory}"
                        missing.setdefault(source, {})[test_id] = None
        return [
            f"{source} is stale: there is no test {first}" + f" (and {len(more)} more)" * bool(more)
            for source, (first, *more) in missing.items()
        ]

    def unknown_rules(self, rules: Collection[str], *, own_tests: bool = False) -> list[str]:
        """A message for each rule that is named by an entry of any manifest, but is not among `rules`."""
        return [
            f"{self._place(adapter, entry)}: there is no rule '{rule}'{suggestion(rule, rules, or_all=False)}"
            for adapter, entries in self._manifests.written.items()
            for entry in entries.values()
            if any(is_of_suites(item.test) != own_tests for item in entry.items)
            for rule in dict.fromkeys(expect.rule for expect in entry.expects)
            if rule and rule not in rules
        ]

    def missing_crashes(self, results: Sequence[Result]) -> list[str]:
        """A message for each listed failure outside any test, as in teardown, that did not happen."""
        died = {(result.target, result.id) for result in results if result.id.startswith(PROCESS)}
        stopped = {result.target for result in self._stopped(results)}
        return [
            f"'{entry.id}' lists {test_id}, but {target} did not fail there. If it is fixed, remove it"
            for (target, _), expected in self._expected.items()
            for test_id, (entry, kind, _) in expected.listings.items()
            if test_id.startswith(PROCESS) and (target, test_id) not in died and kind == "ordinary"
            if target not in stopped
        ]

    def defects(self) -> dict[str, dict[str, DefectRecord]]:
        """The entries that apply to any target of this run, by adapter and id, for the results file."""
        applying: dict[str, dict[str, Entry]] = defaultdict(dict)
        for adapter, listings, _ in self._expected.values():
            for listing in listings.values():
                applying[adapter][listing.entry.id] = listing.entry
        return {
            adapter: {id: _record(entry, seen[id]) for id, entry in entries.items()}
            for adapter, entries in applying.items()
            for seen in [self._manifests.seen(adapter)]
        }

    def _stopped(self, tests: Sequence[Result]) -> list[Result]:
        return [test for test in tests if test.cause and was_stopped(test, self._release)]

    def _listing_of(self, result: Result) -> _Listing | None:
        return self._expected[result.target, result.per_install].listings.get(result.id)

    def _listings(self, adapter: str, situation: Situation) -> dict[str, _Listing]:
        """How each test is listed for a release and device. Raises InputError if entries contradict."""
        listings: dict[str, _Listing] = {}
        for entry in self._manifests.of(adapter):
            for test_id, kind, expect in entry.listed(situation):
                first, first_kind, expects = listings.setdefault(test_id, _Listing(entry, kind, []))
                if expect and expect not in expects:
                    expects.append(expect)
                if first is not entry:
                    cause = f"and '{first.id}' ({self._place(adapter, first)}) both list {test_id}"
                elif first_kind != kind:
                    cause = f"lists {test_id} both as {first_kind} and as {kind}"
                elif len(expects) > 1 and kind == "ordinary":
                    cause = f"expects two different failures of {test_id}, which only a flaky entry may"
                else:
                    continue
                raise InputError(f"{self._place(adapter, entry)}: '{entry.id}' {cause}")
        return listings

    def _place(self, adapter: str, entry: Entry) -> str:
        return self._manifests.places.get((adapter, entry.id), f"{adapter}.yaml")


def _gone_with_the_header(named: Sequence[str], existing: Collection[str]) -> list[str]:
    """The ids that a changed header may have taken away: cases of a test that exists, and whole files."""
    tests = {test_id.partition("[")[0] for test_id in existing}
    files = {test.partition("::")[0] for test in tests if test.endswith(f"::{records.WHOLE_FILE}")}
    return [each for each in named if each.partition("[")[0] in tests or each.partition("::")[0] in files]


def _record(entry: Entry, seen: records.Seen | None) -> DefectRecord:
    is_flaky = entry.kind == "flaky"
    return DefectRecord(entry.reason, entry.source, entry.severity, is_flaky, seen, entry.remedy, entry.issue)


def _against_listing(
    result: Result, listing: _Listing | None, recorded: Recorded
) -> tuple[str | None, str | None]:
    """Returns the id of the entry that explains `result`, or else None and why the result is unexpected."""
    if result.cause == "unchecked":
        return None, "an error in the suite: the skip has no checked cause; use requires(condition, cause)"
    if result.is_neutral_skip:
        return None, None
    if listing and listing.kind == "do-not-run" and result.outcome == "not-run":
        return listing.entry.id, None
    if not listing or listing.kind == "do-not-run" or result.outcome in ("error", "not-run"):
        if result.flaky and result.outcome != "error":
            return None, "flaky: the outcome changed when the test ran again in a fresh process"
        return None, _UNLISTED_PROBLEMS.get(result.outcome)
    entry_id, matching = listing.entry.id, [each for each in listing.expects if each.matches(result)]
    if recorded.defect != entry_id:
        # The record is of another entry, which a later folder has replaced.
        recorded = _NOT_RECORDED
    if any(each.varies for each in matching):
        recorded = replace(recorded, observed=None)
    if result.flaky and listing.kind != "flaky":
        return None, f"flaky, but the known defect '{entry_id}' expects the same failure every time"
    if (matching and recorded.matches(result)) or (listing.kind == "flaky" and result.outcome == "pass"):
        return entry_id, None
    if result.outcome == "skip":
        return None, f"skipped, but the known defect '{entry_id}' expects this test to fail"
    failures = (
        Observation(each.outcome, each.rule, recorded.call or each.call, recorded.observed or each.observed)
        for each in listing.expects
    )
    expected = f"the known defect '{entry_id}' expects {' or '.join(map(str, failures))}"
    if result.outcome == "pass":
        return None, f"passes, but {expected}: either it is fixed, or another bug hides it"
    return None, f"changed: {expected}, and this is {result.observation}"


def _against_device(result: Result, snapshot: Snapshot, recorded: Recorded) -> str | None:
    """A message if a skip or an advisory differs from what is recorded for the known device, else None."""
    reason = result.message
    if result.is_recorded_skip and reason not in snapshot.lacks and reason not in snapshot.sometimes_lacks:
        return f"a skip that is not recorded for this device: {reason}"
    if not recorded.advisory:
        return (
            f"{result.observation} is not recorded for this device" if result.is_recorded_advisory else None
        )
    was = f"{recorded} is recorded for this device"
    if result.advisory:
        return None if recorded.matches(result) else f"changed: {was}, and this is {result.observation}"
    could_show = result.outcome in ("pass", "skip") and result.cause not in ("host", "defect")
    return f"{was}, and no longer shows" if could_show and not recorded.varies else None


def exit_status(results: Results) -> int:
    """1 if a run has an unexpected result or a problem, else 2 if it is incomplete or empty, else 0."""
    if results.run.problems or any(result.problem for result in results.tests):
        return 1
    return 0 if results.run.complete and results.tests else 2
