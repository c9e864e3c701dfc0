"""`run --defect`: finds the targets on which known defects are listed, and the tests that show them there."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from msgspec.structs import replace

from ur_conformance.config.conditions import NO_VARIANT, Situation, When
from ur_conformance.errors import InputError
from ur_conformance.manifests.entries import Entry
from ur_conformance.manifests.folders import Manifests
from ur_conformance.results.records import LOADER, InstallRecord, TargetRecord
from ur_conformance.targets.probe import Probe
from ur_conformance.targets.start import Target
from ur_conformance.text import suggestion


class ChosenDefects:
    def __init__(self, ids: Sequence[str], manifests: Manifests, install: InstallRecord) -> None:
        self._install = install
        # For each defect, its entry in the manifest of each adapter that has it.
        self._entries: dict[str, dict[str, Entry]] = {}
        for id in ids:
            found = {adapter: each[id] for adapter, each in manifests.written.items() if id in each}
            if not found:
                every = (other for each in manifests.written.values() for other in each)
                hint = suggestion(id, every, or_all=False) or "; `report --defects` names those of a run"
                raise InputError(f"no manifest has the defect {id!r}{hint}")
            self._entries[id] = found

    def tests(self, target: TargetRecord) -> dict[str, str]:
        """The tests that show these defects on a target, each with the id of its defect."""
        situation = Situation.of(self._install, target)
        entries = self._of(target.adapter) if target.state != "absent" else ()
        return {test: entry.id for entry in entries for test, *_ in entry.listed(situation)}

    def probe(
        self,
        wanted: Sequence[Target],
        variants: Mapping[str, Target],
        probe_all: Callable[[Sequence[Target]], list[Probe]],
    ) -> list[Probe]:
        """Probe those of `wanted` that may have the defects. Raises InputError if a defect is on none.

        One of `variants` is added where it has a test that its plain target does not.
        """
        probes = probe_all([target for target in wanted if self._may_list(target)])
        plain: dict[str, Collection[str]] = {target.name: () for target in wanted}
        for record in (probe.record for probe in probes):
            plain[record.name] = self.tests(record)
            if record.reason:
                del plain[record.name]
        bases = {name: plain[base] for name in variants if (base := name.partition("+")[0]) in plain}
        for probe in probe_all(
            [variants[name] for name in bases if self._may_list(variants[name], bases[name])]
        ):
            if self.tests(probe.record).keys() - bases[probe.record.name]:
                probes.append(probe)
        listed = {
            id for each in probes if each.outcome or not each.record.reason for id in self._ids(each.record)
        }
        if missing := [id for id in self._entries if id not in listed]:
            raise InputError("\n  ".join(self._why_not(missing[0], probes)))
        return list(self._needed(probes))

    def _ids(self, target: TargetRecord) -> set[str]:
        return set(self.tests(target).values())

    def _of(self, adapter: str) -> list[Entry]:
        return [each[name] for each in self._entries.values() for name in (adapter, LOADER) if name in each]

    def _may_list(self, target: Target, besides: Collection[str] = ()) -> bool:
        """Whether a test may be listed for the target, as far as can be told without knowing its device."""
        variant = target.name.partition("+")[2] or NO_VARIANT
        situation = Situation(
            self._install.release, "", "", target.simulated, variant=variant, virtual=bool(target.virtual)
        )
        return any(
            _on_any_device(entry.when).holds(situation)
            and _on_any_device(item.when).holds(situation)
            and not all(test in besides for test in item.ids)
            for entry in self._of(target.adapter_name)
            for item in entry.items
        )

    def _needed(self, probes: Sequence[Probe]) -> Iterator[Probe]:
        """Leave out the usable targets that have no test to run. The loader's tests need only one target."""
        done: set[str] = set()
        for probe in probes:
            ids = set() if probe.record.reason else self._ids(probe.record) - done
            done |= {id for id in ids if probe.record.adapter not in self._entries[id]}
            if ids or probe.record.reason:
                yield probe

    def _why_not(self, id: str, probes: Sequence[Probe]) -> Iterator[str]:
        install = f"{self._install.prefix} ({self._install.release or 'no release number'})"
        yield f"the defect {id} is not listed for any target that can run in {install}"
        for adapter, entry in self._entries[id].items():
            whens = dict.fromkeys(
                ", ".join(str(when) for when in (entry.when, item.when) if when != When()) or "every target"
                for item in entry.items
            )
            yield f"{adapter}.yaml lists it for: {'; or '.join(whens)}"
        for target in (probe.record for probe in probes if probe.record.reason):
            yield f"{target.name} cannot run: {target.reason}"


def _on_any_device(when: When) -> When:
    """`when` without what it says about the device, which makes it hold at least as often."""
    kept = When(runtime=when.runtime, simulated=when.simulated, variant=when.variant, virtual=when.virtual)
    return replace(kept, unless=tuple(each for each in when.exceptions if _on_any_device(each) == each))
