"""The commands that compile a program, and run it on the driver that its failure came from."""

import os
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path

import msgspec

from ur_bindings import Install
from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError
from ur_conformance.results.records import InstallRecord, Result, Results
from ur_conformance.results.steps import Start
from ur_conformance.targets.start import configured_targets, steers

MACHINE_FILE = "machine.json"


@dataclass(frozen=True)
class Launch:
    install: InstallRecord
    start: Start

    @property
    def is_hosted(self) -> bool:
        """Whether the driver is simulated or virtual. If so, Python loads the program as a library."""
        return bool(self.start.simulated or self.start.virtual)

    def compile(self, *, hosted: bool) -> list[str]:
        loader, header = Path(self.install.loader), Path(self.install.header)
        linking = [str(loader), f"-Wl,-rpath,{loader.parent}", "-ldl"]
        return [
            "cc",
            *["-shared", "-fPIC"] * hosted,
            "repro.c",
            "-o",
            "repro",
            f"-I{header.parent}",
            *linking,
        ]

    def run(self, *, hosted: bool) -> list[str]:
        """The command that runs the program. It unsets variables that would choose another driver or mode."""
        variables = {"LD_LIBRARY_PATH": _search_path(self.start), **self.start.environment}
        if self.is_hosted and not hosted:
            variables.pop("ZE_ENABLE_ALT_DRIVERS", None)
        unset = [
            word
            for name in sorted(os.environ)
            if steers(name) and name not in variables
            for word in ("-u", name)
        ]
        program = (
            [sys.executable, "-m", f"{__package__}.host", "./repro", MACHINE_FILE] if hosted else ["./repro"]
        )
        return ["env", *unset, *(f"{name}={value}" for name, value in variables.items()), *program]

    def commands(self, *, hosted: bool) -> list[str]:
        return [shlex.join(self.compile(hosted=hosted)), shlex.join(self.run(hosted=hosted))]


def _search_path(start: Start) -> str:
    return ":".join(
        dict.fromkeys([*start.library_folders, *filter(None, [os.environ.get("LD_LIBRARY_PATH")])])
    )


def recorded_start(result: Result) -> Start | None:
    first = result.calls[0].first if result.calls else []
    return next((step for step in first if isinstance(step, Start)), None)


def launch_of(results: Results, result: Result, adapters: list[str]) -> Launch:
    start = recorded_start(result) or _configured_start(results, result, adapters)
    if wrong := [name for name in start.environment if not name.isidentifier()]:
        raise InputError(f"the recorded calls are damaged: {wrong[0]!r} is not the name of a variable")
    return Launch(results.run.install, start)


def _configured_start(results: Results, result: Result, adapters: list[str]) -> Start:
    """Work out how the target was started from the adapters file, if the results do not record it."""
    record = results.run.install
    loader = Path(record.loader)
    folders = (loader.parent, Path(record.prefix, "lib"))
    install = Install(Path(record.prefix), loader, Path(record.header), record.release, folders)
    targets = configured_targets(load_config(shipped.ADAPTERS, *map(Path, adapters)), install, variants=True)
    if result.target not in targets or all(target.name != result.target for target in results.run.targets):
        raise InputError(f"the target {result.target} is not known: name its file with --adapters")
    target = targets[result.target]
    return Start(
        target.variables() | results.run.environment | target.selection(),
        list(map(str, folders)),
        simulated=target.adapter.driver if target.simulated else None,
        sub_devices=list(target.sub_devices) or None,
        model=msgspec.to_builtins(target.machine),
        virtual=list(target.virtual),
    )
