"""Adds to the history a test's changes of environment variables and of the simulated machine's settings."""

import os
from collections.abc import Sequence
from typing import Any

import msgspec

from ur_bindings import Call
from ur_conformance.results.steps import Start
from ur_conformance.sim.machine import Machine
from ur_conformance.sim.requests import settings_of
from ur_conformance.targets.start import Target, is_ur_setting
from ur_conformance.testing.internal.history import History

_READ_THE_ENVIRONMENT = ("urLoaderInit", "urAdapterGet", "urDeviceGetSelected")


class Surroundings:
    """An observer of the runtime. It must come before the history, so that a change precedes its call."""

    def __init__(
        self, history: History, target: Target, sub_devices: Sequence[int] | None, machine: Machine | None
    ) -> None:
        self._history, self._target, self._machine = history, target, machine
        self._sub_devices = target.sub_devices or None if sub_devices is None else sub_devices
        self._untouched = self._told = settings_of(machine) if machine else list[dict[str, Any]]()
        # Comparing the settings before each call takes time, so it is only for a test that has the machine.
        self.is_watching = False
        history.start = self._start

    def before(self, call: Call) -> None:
        if call.function in _READ_THE_ENVIRONMENT:
            self._history.environments[call] = self._environment()
        if self.is_watching and self._machine and (settings := settings_of(self._machine)) != self._told:
            for request in settings:
                if request not in self._told:
                    self._history.note("arrange", request)
            self._told = settings

    def forget(self) -> None:
        self._told = self._untouched

    def _environment(self) -> dict[str, str]:
        names = self._target.environment
        return {name: os.environ[name] for name in sorted(os.environ) if is_ur_setting(name) or name in names}

    def _start(self) -> Start:
        target = self._target
        return Start(
            self._environment(),
            [str(folder) for folder in target.install.library_folders],
            simulated=target.adapter.driver if target.simulated else None,
            sub_devices=None if self._sub_devices is None else list(self._sub_devices),
            model=msgspec.to_builtins(target.machine) if target.simulated else {},
            virtual=list(target.virtual),
        )
