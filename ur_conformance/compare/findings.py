"""Groups differences into findings, so that one bug is reported once."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from ur_conformance.base.stacks import at_fault
from ur_conformance.compare.differences import FUNCTION, Difference, Kind, badness
from ur_conformance.compare.divergence import Divergence

_FUNCTIONS_NAMED = 3


@dataclass
class Group:
    """The differences that have one kind and title. Only the first of them was run again and traced."""

    differences: list[Difference]
    divergence: Divergence | None = None
    # The UR functions that its first test called on HEAD.
    called: frozenset[str] = frozenset()

    @property
    def first(self) -> Difference:
        return self.differences[0]

    @property
    def functions(self) -> list[str]:
        """The UR function in which the builds first differed, or else those that the failure names."""
        result = self.first.result
        named = FUNCTION.findall(f"{result.call} {result.observed}")
        return [self.divergence.function] if self.divergence else list(dict.fromkeys(named))

    @cached_property
    def causes(self) -> set[str]:
        """What the group has in common with any other group that has the same cause.

        A bug in code that several functions share makes each deviate in the same way, or crash in one place.
        """
        place, _ = at_fault(self.first.result.stack)
        deed = self.divergence.deed if self.divergence else ""
        return {place, deed, *map(_command, self.functions)} - {""}

    def shares_cause_with(self, other: "Group") -> bool:
        are_worse = self.first.kind == other.first.kind == Kind.WORSE
        return are_worse and not self.causes.isdisjoint(other.causes)


def _command(function: str) -> str:
    """Adapters share the code of a command between queues and command buffers, and between its forms."""
    return re.sub(r"^ur(Enqueue|CommandBufferAppend)|(WithArgs)?Exp$", "", function)


@dataclass
class Finding:
    """The groups that have one cause. Those that have a divergence come first."""

    groups: list[Group] = field(default_factory=list)

    @property
    def kind(self) -> Kind:
        return self.groups[0].first.kind

    @property
    def differences(self) -> list[Difference]:
        return [difference for group in self.groups for difference in group.differences]

    @property
    def title(self) -> str:
        if not (first := self.groups[0].divergence):
            return self.groups[0].first.title
        diverging = Counter(group.divergence.function for group in self.groups if group.divergence)
        others = [name for name, _ in diverging.most_common() if name != first.function]
        more = ["others"] * (len(others) > _FUNCTIONS_NAMED)
        also = f" (also in {', '.join(others[:_FUNCTIONS_NAMED] + more)})" if others else ""
        return f"{first.function} {first.deed}{also}"


def findings_of(groups: Iterable[Group]) -> list[Finding]:
    """Merge the groups, and put the findings in order, the worst first."""
    findings: list[Finding] = []
    for group in sorted(groups, key=lambda each: (not each.divergence, -len(each.differences))):
        related = [each for each in findings if any(map(group.shares_cause_with, each.groups))]
        if not (related or group.divergence):
            # Nothing shows where this test went wrong, so a faulty function that it called is the suspect.
            related = [each for each in findings if group.called.intersection(each.groups[0].functions[:1])]
        if not related:
            findings.append(Finding([group]))
            continue
        related[0].groups.append(group)
        # A failure that merely names several functions is no evidence that their bugs are one.
        for other in related[1:] if group.divergence else ():
            related[0].groups += other.groups
            findings.remove(other)

    def rank(finding: Finding) -> tuple[int, int, int, str]:
        worst = max(badness(difference.new) for difference in finding.differences)
        return list(Kind).index(finding.kind), -worst, -len(finding.differences), finding.title

    return sorted(findings, key=rank)
