"""What a run will do: the install, the targets and the manifests, settled before any test is collected."""

import secrets
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct

from ur_bindings import find_install, load_bindings
from ur_bindings.libraries import load_math_libraries
from ur_conformance.base import shipped
from ur_conformance.config.adapters import ALL_VARIANTS, Claims, Config, load_config
from ur_conformance.config.conditions import NO_VARIANT, Situation
from ur_conformance.errors import InputError
from ur_conformance.manifests.folders import KnownDefects, load_manifests
from ur_conformance.manifests.verdict import Judge
from ur_conformance.results.records import PROCESS, target_of
from ur_conformance.targets.probe import Probe, probe_all
from ur_conformance.targets.start import configured_targets, import_driver, install_record
from ur_conformance.testing import Feature

# Stand in for tests in the results, when a process dies outside any test.
DISCOVERY, TEARDOWN = f"{PROCESS}discovery", f"{PROCESS}teardown"
# However short the limit for a test is, starting and stopping a driver takes its time.
MIN_PROCESS_TIMEOUT = 20.0


class TargetTest(Struct, frozen=True):
    """One test on one target: its id in results and manifests, and what its marks ask for."""

    id: str
    target: str
    per_install: bool = False
    layers: tuple[str, ...] = ()
    own_process: bool = False
    spoils_process: bool = False
    # Whether its process is checked, at its end, for leaked driver objects.
    checks_leaks: bool = False
    features: tuple[Feature, ...] = ()
    has_only_our_marks: bool = False
    # Why it cannot run on this target, where that is known without starting it.
    skip: str | None = None

    @property
    def process_kind(self) -> tuple[str, tuple[str, ...], bool]:
        """Only tests for which this is equal can share a process."""
        return self.target, self.layers, not self.checks_leaks


class Discovery(Struct):
    """The targets that xdist's controller found, and its seed. All workers use the same ones."""

    probes: list[Probe]
    seed: int | None


def require_variants(settings: Config, named: Sequence[str], variants: Sequence[str]) -> None:
    """Raise InputError for a variant that does not exist, or that none of the `named` targets has."""
    for variant in variants:
        owners = [name.partition("+")[0] for name in settings.varied([], [variant])]
        has_it = (name in owners or name.endswith(f"+{variant}") for name in named)
        if named and variant not in (ALL_VARIANTS, NO_VARIANT) and not any(has_it):
            targets, others = " or ".join(named), ", ".join(owners)
            raise InputError(f"the target {targets} has no variant {variant!r}, which is for {others}")


class Plan:
    """Reads the settings and probes the targets. Raises InputError or InstallError if nothing can run.

    `compare` gives `candidates`: the targets to probe, none of which has to be usable.
    """

    def __init__(
        self,
        options: Namespace,
        tests: Sequence[str],
        discovery: Discovery | None = None,
        candidates: Sequence[str] = (),
    ) -> None:
        self.options = options
        settings = load_config(shipped.ADAPTERS, *map(Path, options.adapters or ()))
        folders = [Path(options.xfails or shipped.XFAILS), *map(Path, options.extra_xfails or ())]
        manifests = load_manifests(*folders, adapters=settings.adapters, variants=settings.variants)
        # Tests avoid the shipped defects even where other manifests judge.
        avoided = load_manifests(shipped.XFAILS, *folders, adapters=None) if options.xfails else manifests
        self.driver_failures = avoided.driver_failures
        self.named = settings.target_names(options.target or ())
        require_variants(settings, self.named, options.variant or [])
        varied = settings.varied(self.named, options.variant) if options.variant else []
        self.named = self.named and (varied or self.named)
        install = find_install(options.prefix, options.header)
        self.spec = load_bindings(install).spec
        self.install = install_record(install)
        self.targets = configured_targets(settings, install, options.device, variants=True)
        self.process_timeout = max(options.timeout, MIN_PROCESS_TIMEOUT)
        chosen = None
        if options.defect:
            from ur_conformance.runner.chosen_defects import ChosenDefects

            chosen = ChosenDefects(options.defect, manifests, self.install)
        if discovery is None:
            in_ids = {target_of(test, self.targets) for test in tests}
            names = self.named or varied or (settings.targets if None in in_ids or not in_ids else in_ids)
            wanted = [target for name, target in self.targets.items() if name in (candidates or names)]
            explores = options.profile == "thorough" and options.seed is None
            seed = secrets.randbits(32) if explores else options.seed
            probe = partial(probe_all, timeout=self.process_timeout)
            if chosen and not candidates:
                variants = {name: target for name, target in self.targets.items() if name not in names}
                discovery = Discovery(chosen.probe(wanted, {} if varied else variants, probe), seed)
            else:
                discovery = Discovery(probe(wanted), seed)
        self.discovery = discovery
        self.probes = {probe.record.name: probe for probe in discovery.probes}
        self.usable = [name for name, probe in self.probes.items() if probe.record.state == "usable"]
        # The targets for which pytest makes tests. `compare` points one set of tests at each target in turn.
        self.collected_for = self.usable[:1] if candidates else self.usable
        self.is_compared = bool(candidates)
        if not candidates:
            self._require_runnable()
        # Under --defect: for each target, the tests to run, each with the id of the defect that it shows.
        self.defect_tests: dict[str, dict[str, str]] | None = None
        if chosen:
            self.defect_tests = {name: chosen.tests(each.record) for name, each in self.probes.items()}
        load_math_libraries(install)
        self.claims: dict[str, Claims] = {}
        self.known: dict[str, KnownDefects] = {}
        for name in self.usable:
            import_driver(self.targets[name])
            record = self.probes[name].record
            situation = Situation.of(self.install, record)
            self.claims[name] = settings.claims(name, situation)
            self.known[name] = KnownDefects.of(avoided, record.adapter, situation)
            record.features = sorted(self.claims[name].features)
        self._shared_leaks = {
            name: [leak for entry in known.entries.values() for leak in entry.leaks if leak.in_shared_objects]
            for name, known in self.known.items()
        }
        records = [probe.record for probe in discovery.probes]
        self.judge = Judge(manifests, self.install, records, shows_known=options.show_known)

    def has_real_gpu(self, target: str) -> bool:
        record = self.probes[target].record
        return record.driver_kind == "real" and record.devices[0].type == "gpu"

    def can_check_leaks(self, test_id: str, target: str, per_install: bool) -> bool:
        """False for a listed test: it may crash before the check, or keep a context that others filled."""
        if not self.targets[target].simulated or self.judge.lists(test_id, target, per_install):
            return False
        return not any(leak.happens_in(test_id) for leak in self._shared_leaks[target])

    def _require_runnable(self) -> None:
        # A crash in discovery is a result, not a reason to stop.
        unusable = [p.record for p in self.probes.values() if p.record.state != "usable" and not p.outcome]
        if self.named and unusable:
            raise InputError(
                "; ".join(
                    f"the target {t.name} cannot run in {self.install.prefix}: {t.reason}" for t in unusable
                )
            )
        if len(unusable) == len(self.probes):
            reasons = "".join(f"\n  {target.name}: {target.reason}" for target in unusable)
            raise InputError(f"no target can run in {self.install.prefix}:{reasons}")
        if self.options.in_process and len(self.usable) > 1:
            raise InputError(f"one process can hold one target: name one of {', '.join(self.usable)}")
