"""Runs a test again on both builds, to see whether a difference is the change's doing or chance."""

from collections.abc import Callable

from ur_conformance.compare.build import Worker
from ur_conformance.compare.differences import FUNCTION, Classifier, Difference, Kind, badness, losses
from ur_conformance.compare.divergence import Steps, first_divergence
from ur_conformance.compare.findings import Group
from ur_conformance.results.records import PROCESS, Result

# A regression must show again this often on HEAD, and never on BASE. If a test fails by chance on both
# builds alike, then at worst that happens once in about a thousand comparisons.
_SHOWINGS, _MOST_ROUNDS = 6, 20
# A test is taken not to fail alone if it has not done so in this many rounds.
_ROUNDS_TO_SHOW = 3
# Slow tests, and those that need the tests before them, must show again only this often.
_SLOW_SHOWINGS, _SLOW_SECONDS = 2, 3.0


class Reruns:
    """`is_confirmed` says whether a group has the same cause as a regression that is already confirmed."""

    def __init__(
        self, base: Worker, head: Worker, classifier: Classifier, is_confirmed: Callable[[Group], bool]
    ) -> None:
        self._base, self._head, self._classifier, self._is_confirmed = base, head, classifier, is_confirmed

    def confirmed(self, difference: Difference, earlier_tests: list[str]) -> Group | None:
        """Return a new group for the difference, or None if it does not repeat.

        If the test does not show it alone, `earlier_tests` run before it again, as they did at first.
        """
        result = difference.result
        if not result.id.startswith(PROCESS):
            has_shown, group = self._repeat(difference, [result.id])
            if has_shown or difference.kind != Kind.WORSE:
                return group
        return self._repeat(difference, earlier_tests)[1]

    def _repeat(self, difference: Difference, tests: list[str]) -> tuple[bool, Group | None]:
        """Also returns whether either build showed the failure at all."""
        result, is_worse, is_alone = difference.result, difference.kind == Kind.WORSE, len(tests) == 1
        is_quick = is_alone and result.duration < _SLOW_SECONDS
        needed = (
            1 if not is_worse or result.outcome == "timeout" else _SHOWINGS if is_quick else _SLOW_SHOWINGS
        )
        # A loss says itself what has changed.
        is_traced = is_worse and is_alone and not result.is_for_compare
        traces: tuple[list[Steps], list[Steps]] = [], []
        for number in range(1, _MOST_ROUNDS + 1):
            new, new_steps = self._run(self._head, result, tests, is_traced)
            old, old_steps = self._run(self._base, result, tests, is_traced)
            again = self._classifier.difference(old, new)
            if again and _is_like(again, difference):
                traces[0].append(old_steps)
                traces[1].append(new_steps)
                # A test that BASE skipped made other calls there.
                is_comparable = old and old.outcome != "skip"
                divergence = (
                    first_divergence(*traces, FUNCTION.findall(result.call or "")) if is_comparable else None
                )
                called = frozenset(step.function for step in new_steps)
                group = Group([_with_details(difference, new)], divergence, called)
                if len(traces[0]) >= needed or self._is_confirmed(group):
                    return True, group
            elif not is_worse or _is_worse_than(old, difference.old):
                return True, None
            elif not is_quick or (number == _ROUNDS_TO_SHOW and not traces[0]):
                break
        return bool(traces[0]), None

    def _run(
        self, worker: Worker, of: Result, tests: list[str], is_traced: bool
    ) -> tuple[Result | None, Steps]:
        results, steps = worker.run(of.target, tests, is_traced)
        return counterpart(of, results), steps


def counterpart(of: Result, results: list[Result]) -> Result | None:
    """The result of the same test. Several processes may fail at their ends, so an equal result is chosen."""
    same_test = [result for result in reversed(results) if result.id == of.id]
    return max(same_test, key=lambda result: result.observation == of.observation, default=None)


def _is_worse_than(again: Result | None, first: Result | None) -> bool:
    return bool(again and first and any(losses(first, again))) or badness(again) > badness(first)


def _is_like(again: Difference, first: Difference) -> bool:
    """A regression may show in other ways, as garbage does. Other differences must repeat exactly."""
    if first.kind == Kind.WORSE:
        return again.kind == Kind.WORSE
    pairs = (again.old, first.old), (again.new, first.new)
    return all((one and one.observation) == (other and other.observation) for one, other in pairs)


def _with_details(difference: Difference, traced: Result | None) -> Difference:
    """Only a traced run has the last driver calls before a crash."""
    is_same = traced and difference.new and traced.observation == difference.new.observation
    return difference._replace(new=traced) if is_same else difference
