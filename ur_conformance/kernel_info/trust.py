"""Decides which of an adapter's answers to rely on, from its claims and its known defects."""

from dataclasses import dataclass, replace

from ur_conformance.config.adapters import Config
from ur_conformance.config.conditions import Situation
from ur_conformance.manifests.entries import Entry

# The optional query behind a figure, and the rules that a wrong value of it breaks.
_OPTIONAL = {
    "registers": ("NUM_REGS", {"kernel.regs.matches-driver", "kernel.regs.independent-of-arguments"}),
    "spill": ("SPILL_MEM_SIZE", {"kernel.spill.matches-driver"}),
}


@dataclass(frozen=True)
class Reputation:
    target: str
    config: Config
    defects: list[Entry]

    def doubts(self, situation: Situation) -> dict[str, str]:
        """The figures not to take from the adapter, each with the reason."""
        claims = self.config.claims(self.target, situation)
        adapter = f"The {self.config.targets[self.target].adapter} adapter"
        doubts = {}
        for figure, (query, rules) in _OPTIONAL.items():
            if f"KERNEL_INFO_{query}" not in claims.queries | claims.varies:
                doubts[figure] = f"{adapter} does not answer {query}."
            elif known := [entry.id for entry in self.defects if _broken(entry, situation) & rules]:
                doubts[figure] = f"{adapter} is known to get {query} wrong ({', '.join(known)})."
        return doubts


def _broken(entry: Entry, situation: Situation) -> set[str | None]:
    # A defect that only a simulated driver can show is still the real adapter's.
    situations = (replace(situation, simulated=simulated) for simulated in (False, True))
    return {expect.rule for each in situations for *_, expect in entry.listed(each) if expect}
