"""Show the install, the state of each adapter, and what an application finds or lacks here."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import msgspec

from ur_bindings import Install, find_install, load_bindings
from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.doctor.application import Application, try_application
from ur_conformance.doctor.builds import mismatch
from ur_conformance.doctor.nodes import forbidden_nodes
from ur_conformance.runner.options import add_options
from ur_conformance.targets.probe import Probe, probe_all
from ur_conformance.targets.start import INHERITED, Target, configured_targets, install_record
from ur_conformance.text import counted, one_line, printable

# How the names of the runtime's libraries start. These must all come from one install.
_RUNTIME = ("libur_", "libumf.", "libsvml.", "libimf.", "libirng.", "libintlc.", "libsycl.")
_JSON_FIELDS = ("name", "adapter", "simulated", "virtual", "state", "reason", "devices")


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser, "prefix", "header", "adapters", "timeout")
    parser.set_defaults(timeout=30.0)
    parser.add_argument("--json", action="store_true", help="print JSON, for tools")


def run(args: argparse.Namespace) -> int:
    settings = load_config(shipped.ADAPTERS, *map(Path, args.adapters or ()))
    install = find_install(args.prefix, args.header)
    spec = load_bindings(install).spec
    targets = list(configured_targets(settings, install).values())
    probes = probe_all(targets, args.timeout, detailed=True)
    shown = (*_RUNTIME, "libhwloc", *(name for target in targets for name in target.traits.library_prefixes))
    for probe in probes:
        probe.libraries = [path for path in probe.libraries if Path(path).name.startswith(shown)]
    warnings = list(dict.fromkeys(_mixed_installs(install, probes)))
    mismatched = _mark_other_builds(install, targets, probes)
    probed = [(target, probe.record) for target, probe in zip(targets, probes, strict=True)]
    application = try_application(probed, args.timeout)
    application.problems = [*mismatched, *application.problems, *forbidden_nodes()]
    if args.json:
        report = {
            "install": install_record(install),
            "functions": len(spec.functions),
            "queries": len(spec.queries),
            "targets": [
                {name: getattr(probe.record, name) for name in _JSON_FIELDS}
                | {"libraries": probe.libraries, "platforms": probe.platforms}
                for probe in probes
            ],
            "application": application,
            "warnings": warnings,
            "environment": INHERITED,
        }
        print(json.dumps(msgspec.to_builtins(report), indent=2))
    else:
        print(*map(printable, _lines(install, probes, warnings, application)), sep="\n")
    return 0 if not mismatched and any(probe.record.state == "usable" for probe in probes) else 1


def _mark_other_builds(install: Install, targets: list[Target], probes: list[Probe]) -> list[str]:
    """Make unloadable each target whose adapter does not match the loader, and return a sentence for each."""
    problems = {}
    for target, probe in zip(targets, probes, strict=True):
        if target.library and (how := mismatch(target.library, install.loader, install.release)):
            reason = f"the adapter does not match the loader: {how}"
            probe.record = probe.record.but(state="unloadable", reason=reason, devices=[])
            probe.platforms = []
            problems[target.library] = (
                f"{target.library} does not match the loader: {how}. "
                "Expect wrong data or a crash. Install both from one build."
            )
    return list(problems.values())


def _mixed_installs(install: Install, probes: list[Probe]) -> Iterator[str]:
    own = {path.resolve() for folder in install.library_folders for path in folder.glob("lib*")}
    own.add(install.loader.resolve())
    names = {path.name.partition(".so")[0] for path in own}
    for path in (Path(library) for probe in probes for library in probe.libraries):
        # A Linux distribution's build has no libumf of its own, and rightly loads the system's.
        has_own = path.name.startswith("libur_") or path.name.partition(".so")[0] in names
        if path.name.startswith(_RUNTIME) and has_own and path not in own:
            yield f"mixed installs: {path} was loaded from outside {install.prefix}; check LD_LIBRARY_PATH"


def _lines(
    install: Install, probes: list[Probe], warnings: list[str], application: Application
) -> Iterator[str]:
    spec = load_bindings(install).spec
    yield f"install  {install.prefix} ({install.release or 'no release number'})"
    yield f"loader   {install.loader}"
    yield f"header   {install.header} ({len(spec.functions)} functions, {len(spec.queries)} info queries)"
    yield from (f"setting  {name}={value}" for name, value in INHERITED.items())
    yield ""
    width = max(len(probe.record.name) for probe in probes)
    users: dict[str, list[str]] = {}
    for probe in probes:
        first, *rest = _details(probe)
        if probe.record.name in application.misses:
            rest.append("but an application does not find this device: see below")
        yield f"{probe.record.name:{width}}  {probe.record.state:10}  {first}"
        yield from (f"{'':{width + 14}}{line}" for line in rest)
        for library in probe.libraries:
            users.setdefault(library, []).append(probe.record.name)
    yield from ("", "Libraries mapped") if users else ()
    probed = sum(bool(probe.libraries) for probe in probes)
    for library, names in sorted(users.items()):
        yield f"  {library}" + ("" if len(names) == probed else f"  ({', '.join(names)})")
    yield from (f"\nwarning: {warning}" for warning in warnings)
    yield f"\nIn this environment, an application finds {counted(len(application.devices), 'device')}"
    yield from (f"  {each.backend}: {each.name}, on {each.platform}" for each in application.devices)
    yield from ("\nproblem: " + problem.replace("\n", "\n  ") for problem in application.problems)


def _details(probe: Probe) -> Iterator[str]:
    target = probe.record
    if target.simulated and target.devices:
        yield f"simulated driver, {len(target.devices)} devices"
        return
    if target.virtual and target.devices:
        device = target.device
        yield f"real driver {device.driver} on a virtual GPU, {len(target.devices)} x {device.name}"
        return
    if not target.devices:
        yield one_line(target.reason, 400)
    for device in target.devices:
        yield f"{device.name} (driver {device.driver}), on {device.platform}"
    for platform in probe.platforms:
        for device in (each for each in platform.devices if each not in target.devices):
            yield f"also: {device.name} (driver {device.driver}), on {platform.name}"
        if not platform.devices:
            yield f"also: {platform.name}, with no device"
