"""Saved results, sorted by the adapter and the machine whose manifest entries they can update."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from ur_conformance.config.conditions import ALWAYS, NO_VARIANT, Situation, When
from ur_conformance.config.releases import RELEASES, WHEEL_ADAPTERS
from ur_conformance.manifests.observed import is_of_suites
from ur_conformance.manifests.stopped import was_stopped
from ur_conformance.results.records import LOADER, PROCESS, Result, Results


@cache
def machine_of(situation: Situation) -> When:
    """A `when` condition that holds only for this exact platform, device, driver and variant."""
    return When(
        # The oldest results name no platform.
        platform=situation.platform or None,
        device=situation.device,
        driver=situation.driver,
        variant=None if situation.variant == NO_VARIANT else situation.variant,
        exact=True,
    )


def published_releases(adapter: str) -> tuple[str, ...]:
    """The releases in which Intel's wheels hold this adapter, the oldest first."""
    return RELEASES if adapter in (*WHEEL_ADAPTERS, LOADER) else ()


@dataclass
class Evidence:
    """The results from which one adapter's manifest is updated, either for one machine or for all of them."""

    adapter: str
    # The condition that names the machine or the variant that the results apply to, or else ALWAYS.
    scope: When
    # Whether a failure on a simulator is taken to exist on hardware.
    any_device: bool
    results: dict[str, list[tuple[Situation, Result]]] = field(default_factory=lambda: defaultdict(list))
    situations: set[Situation] = field(default_factory=set)
    # The situations of runs with no filter. There, a test that has no result does not exist.
    unfiltered: set[Situation] = field(default_factory=set)
    has_simulator: bool = False

    def about(self, test_id: str) -> list[tuple[Situation, Result | None]]:
        """The results that show whether a test fails, each with its release and device. None means absent."""
        found = self.results.get(test_id, [])
        absent = self.unfiltered - {situation for situation, _ in found} if is_of_suites(test_id) else set()
        ran = [(where, result) for where, result in found if result.outcome not in ("error", "not-run")]
        judged = [
            (at, each) for at, each in ran if not (each.is_neutral_skip or was_stopped(each, at.release))
        ]
        return [*judged, *((each, None) for each in absent)]


def gather(runs: Iterable[Results], simulated_adapters: Iterable[str], *, any_device: bool) -> list[Evidence]:
    """Sort results by adapter and by the machine that gave them. With `any_device`, machines are ignored."""
    evidence: dict[tuple[str, When], Evidence] = {}
    with_simulator = {*simulated_adapters} if any_device else {*simulated_adapters, LOADER}
    for results in runs:
        run = results.run
        adapters = {target.name: target.adapter for target in run.targets}
        situations = {target.name: Situation.of(run.install, target) for target in run.targets}
        with_simulator |= {target.adapter for target in run.targets if target.simulated}
        anywhere = Situation(run.install.release, "", "", False)
        for result in (each for each in results.tests if each.per_install or each.target in adapters):
            is_everywhere = result.per_install and any_device
            situation = anywhere if is_everywhere else situations.get(result.target, anywhere)
            scope = machine_of(situation)
            # A simulator is the same on every machine.
            scope = When(variant=scope.variant) if any_device or situation.simulated else scope
            key = LOADER if result.per_install else adapters[result.target], scope
            about = evidence.get(key) or evidence.setdefault(key, Evidence(*key, any_device))
            if result.is_sanitizer_report:
                # A manifest lists it by its place, and it says nothing about the test's own result.
                continue
            about.results[result.id].append((situation, result))
            about.situations.add(situation)
            if not run.filtered and not result.id.startswith(PROCESS):
                about.unfiltered.add(situation)
    for about in evidence.values():
        about.has_simulator = about.adapter in with_simulator and not about.scope.exact
    return sorted(evidence.values(), key=lambda about: (about.adapter, about.scope != ALWAYS))
