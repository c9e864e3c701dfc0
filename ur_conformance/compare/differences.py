"""Says what the difference between a test's results on two builds amounts to."""

import re
from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from ur_conformance.reports.defects import symptom
from ur_conformance.reports.support import Support, support_change
from ur_conformance.results.records import PROCESS, Result, Run, TargetRecord

FUNCTION = re.compile(r"\bur[A-Z]\w+")


class Kind(StrEnum):
    """The kinds of finding, in the order in which they are shown. Only the first fails a comparison."""

    WORSE = "Worse"
    BETTER = "Better"
    CHANGED = "Otherwise changed"
    NOT_JUDGED = "Not judged"
    UNSTEADY = "Did not repeat, so not blamed on the change"


class Difference(NamedTuple):
    """One test's results on BASE and on HEAD. A result is None where that build has no such test."""

    kind: Kind
    # Differences with the same title are taken to have the same cause.
    title: str
    old: Result | None
    new: Result | None
    # Whether it rests on what an adapter did, which may vary, and not on a header or a setting.
    needs_rerun: bool = False

    @property
    def result(self) -> Result:
        found = self.new or self.old
        assert found is not None
        return found


_BADNESS = {"fail": 1, "error": 1, "crash": 2, "timeout": 2}
# To break an advisory rule anew is a loss, except for these, which new work in an adapter may rightly break.
NO_LOSSES = ("extensions.no.declines", "meaning.witness.same-hint", "program.option.no-limit-unasked")


def badness(result: Result | None) -> int:
    return _BADNESS.get(result.outcome, 0) if result else 0


def losses(old: Result, new: Result) -> Iterator[str]:
    """Describe each new shortcoming, each lost merit, and an advisory in a test that had none."""
    if new.is_recorded_advisory and not old.is_defect and new.rule not in NO_LOSSES:
        yield f"the advisory {new.rule} is new"
    yield from (f"now: {each}" for each in new.shortcomings if each not in old.shortcomings)
    for subject, before in old.merits.items():
        # If the subject has also gained a merit, that may have taken the place of those that are gone.
        if (now := set(new.merits.get(subject, before))) < set(before):
            yield from (f"no longer true: {subject} {each}" for each in before if each not in now)


class Classifier:
    """`api_changes` has a sentence for each name that differs between the two builds' headers."""

    def __init__(self, base: Run, head: Run, api_changes: Mapping[str, str], *, allow_losses: bool) -> None:
        self._base, self._head, self._api_changes = base, head, api_changes
        self._kind_of_loss = Kind.CHANGED if allow_losses else Kind.WORSE

    def difference(self, old: Result | None, new: Result | None) -> Difference | None:
        """Return None if the two results are the same, or differ only as a flaky known defect does."""
        if old and new and old.outcome == new.outcome == "error":
            return Difference(Kind.NOT_JUDGED, f"on both builds, {symptom(new)}", old, new)
        if (
            old
            and new
            and old.outcome == new.outcome == "pass"
            and (old.is_for_compare or new.is_for_compare)
        ):
            return self._loss_or_gain(old, new)
        if old and new and (old.observation == new.observation or self._is_flaky(old, new)):
            return None
        if "not-run" in (old and old.outcome, new and new.outcome):
            return None
        if new and new.outcome == "skip":
            return self._newly_skipped(old, new) if old else None
        if new and (support := self._support_change(old, new)):
            is_loss = not (support.is_query or support.is_offered)
            return Difference(
                Kind.WORSE if is_loss else Kind.CHANGED, _support_title(support), old, new, True
            )
        if old and new and old.outcome == "error" and new.is_defect:
            return Difference(Kind.NOT_JUDGED, f"on BASE, {symptom(old)}", old, new)
        if new and (badness(new) > badness(old) or new.outcome == "error"):
            if old and old.cause in ("gap", "simulator", "host", "target", "defect"):
                return Difference(Kind.NOT_JUDGED, f"fails, but was skipped on BASE: {old.message}", old, new)
            return Difference(Kind.WORSE, _symptom(new), old, new, True)
        if old is None or old.outcome == "skip":
            return None
        if new is None and not old.id.startswith(PROCESS):
            return self._gone(old)
        was = f"the known defect {old.known}" if old.known else _symptom(old)
        if badness(new) < badness(old):
            how = "no longer crashes or hangs" if badness(new) else "no longer"
            return Difference(Kind.BETTER, f"{how}: {was}", old, new, True)
        assert new is not None
        if old.is_defect and new.is_defect:
            return self._through_another_function(old, new) or Difference(
                Kind.CHANGED, f"shows differently: {was}", old, new, True
            )
        title = f"the advisory {new.rule} is new" if new.advisory else f"the advisory {old.rule} is gone"
        return self._loss_or_gain(old, new) or Difference(Kind.CHANGED, title, old, new, True)

    def _loss_or_gain(self, old: Result, new: Result) -> Difference | None:
        """A loss is worse, unless it comes with a change to the header, such as a new flag."""
        changed = {name.rpartition(".")[2] for name in self._api_changes}
        gains = (f"no longer: {each}" for each in old.shortcomings if each not in new.shortcomings)
        for kind, titles in ((self._kind_of_loss, losses(old, new)), (Kind.BETTER, gains)):
            for title in titles:
                if changed.isdisjoint(re.findall(r"\w+", f"{new.call} {title}")):
                    return Difference(kind, title, old, new, True)
        return None

    def _support_change(self, old: Result | None, new: Result) -> Support | None:
        """The builds differ in support if a claim in adapters.yaml is wrong for just one of them."""
        if old and new.outcome == "pass" and (earlier := support_change(old, self._base)):
            return earlier._replace(is_offered=not earlier.is_offered)
        return support_change(new, self._head)

    def _is_flaky(self, old: Result, new: Result) -> bool:
        entries = (defects.get(new.known or "") for defects in self._head.defects.values())
        return old.known == new.known and any(entry and entry.flaky for entry in entries)

    def _newly_skipped(self, old: Result, new: Result) -> Difference:
        if new.cause == "gap":
            title = f"HEAD calls {', '.join(new.about)}, which the simulated driver lacks"
            return Difference(Kind.NOT_JUDGED, title, old, new)
        if change := next(filter(None, map(self._api_changes.get, new.about)), None):
            return Difference(Kind.CHANGED, change, old, new)
        if new.cause == "release" and self._api_changes:
            return Difference(Kind.CHANGED, new.message, old, new)
        # A query's id is in capitals, and a feature's name is not.
        if queries := [name for name in new.about if name.isupper()]:
            return Difference(Kind.CHANGED, _support_title(Support(queries[0], True, False)), old, new)
        if new.cause in ("machine", "release", "unchecked", None):
            return Difference(Kind.WORSE, f"tests are now skipped: {new.message}", old, new, True)
        return Difference(Kind.NOT_JUDGED, f"skipped on HEAD: {new.message}", old, new)

    def _through_another_function(self, old: Result, new: Result) -> Difference | None:
        """The same failure may come through a function that has taken the place of another."""
        was, now = (FUNCTION.sub("", repr(each.observation)) for each in (old, new))
        changes = filter(None, map(self._api_changes.get, FUNCTION.findall(f"{old.call} {new.call}")))
        change = next(changes, None) if was == now else None
        return Difference(Kind.CHANGED, change, old, new) if change else None

    def _gone(self, old: Result) -> Difference:
        case = old.id.partition("[")[2]
        names = sorted((name for name in self._api_changes if name in case), key=len)
        title = self._api_changes[names[-1]] if names else "the header no longer has what these tests check"
        return Difference(Kind.CHANGED, title, old, None)


def _support_title(support: Support) -> str:
    return f"{support.name} is now {'supported' if support.is_offered else 'declined'}"


def _symptom(result: Result) -> str:
    """What went wrong and in which call, whatever the manifests say of it."""
    if result.advisory:
        return f"the advisory {result.rule}"
    text = symptom(result.but(known=None, defect=None, problem=None))
    is_unsaid = FUNCTION.search(result.call or "") and not (result.died_in and result.died_in in text)
    return f"{text} {'in' if result.outcome == 'fail' else 'during'} {result.call}" if is_unsaid else text


def target_differences(base: list[TargetRecord], head: list[TargetRecord]) -> Iterator[Difference]:
    """A difference for each target that can run on only one of the builds."""
    for old, new in zip(base, head, strict=True):
        before, after = (_discovery(each) for each in (old, new))
        if badness(after) > badness(before):
            yield Difference(Kind.WORSE, f"{new.adapter} no longer runs: {new.reason}", before, after)
        elif badness(after) < badness(before):
            yield Difference(Kind.BETTER, f"{new.adapter} now runs; on BASE: {old.reason}", before, after)
        elif "unloadable" in (old.state, new.state):
            yield Difference(
                Kind.NOT_JUDGED, f"{new.adapter} runs on neither build: {new.reason}", before, after
            )


def _discovery(target: TargetRecord) -> Result:
    return Result(
        id=f"{PROCESS}discovery",
        target=target.name,
        outcome="error" if target.reason else "pass",
        rule=None,
        message=target.reason,
        known=None,
    )
