"""Show the install, its header, and each adapter as absent, unloadable, without a device, or usable."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import msgspec

from ur_bindings import find_install, load_bindings
from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.runner.options import add_options
from ur_conformance.targets.diagnosis import Diagnosis, TargetState, diagnose
from ur_conformance.targets.probe import probe_all
from ur_conformance.targets.start import configured_targets
from ur_conformance.text import one_line, printable


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser, "prefix", "header", "adapters", "timeout")
    parser.set_defaults(timeout=30.0)
    parser.add_argument("--json", action="store_true", help="print JSON, for tools")


def run(args: argparse.Namespace) -> int:
    settings = load_config(shipped.ADAPTERS, *map(Path, args.adapters or ()))
    install = find_install(args.prefix, args.header)
    load_bindings(install)
    targets = list(configured_targets(settings, install).values())
    diagnosis = diagnose(install, probe_all(targets, args.timeout), targets)
    if args.json:
        print(json.dumps(msgspec.to_builtins(diagnosis), indent=2))
    else:
        print(*map(printable, _lines(diagnosis)), sep="\n")
    return 0 if any(target.state == "usable" for target in diagnosis.targets) else 1


def _lines(diagnosis: Diagnosis) -> Iterator[str]:
    install = diagnosis.install
    yield f"install  {install.prefix} ({install.release or 'no release number'})"
    yield f"loader   {install.loader}"
    yield f"header   {install.header} ({diagnosis.functions} functions, {diagnosis.queries} info queries)"
    yield from (f"setting  {name}={value}" for name, value in diagnosis.environment.items())
    yield ""
    width = max(len(target.name) for target in diagnosis.targets)
    for target in diagnosis.targets:
        first, *rest = _details(target)
        yield f"{target.name:{width}}  {target.state:10}  {first}"
        yield from (f"{'':{width + 14}}{line}" for line in rest)
    users: dict[str, list[str]] = {}
    for target in diagnosis.targets:
        for library in target.libraries:
            users.setdefault(library, []).append(target.name)
    yield from ("", "Libraries mapped") if users else ()
    probed = sum(bool(target.libraries) for target in diagnosis.targets)
    for library, names in sorted(users.items()):
        yield f"  {library}" + ("" if len(names) == probed else f"  ({', '.join(names)})")
    yield from (f"\nwarning: {warning}" for warning in diagnosis.warnings)


def _details(target: TargetState) -> Iterator[str]:
    if target.simulated and target.devices:
        yield f"simulated driver, {len(target.devices)} devices"
        return
    if target.virtual and target.devices:
        device = target.devices[0]
        yield f"real driver {device.driver} on a virtual GPU, {len(target.devices)} x {device.name}"
        return
    if not target.devices:
        yield one_line(target.reason, 400)
    for device in target.devices:
        yield f"{device.name} (driver {device.driver}), on {device.platform}"
    for platform in target.platforms:
        others = [device for device in platform.devices if device not in target.devices]
        for device in others:
            yield f"also: {device.name} (driver {device.driver}), on {platform.name}"
        if not platform.devices:
            yield f"also: {platform.name}, with no device"
