"""Finds out, in a process each, which targets are usable. The caller never loads the runtime."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Literal

from msgspec import Struct

from ur_bindings import Adapter, Device, InstallError, Runtime, UrError, load_bindings
from ur_bindings.libraries import mapped_libraries
from ur_conformance.base.process import Process, ProcessEnded, discard_output
from ur_conformance.errors import InputError
from ur_conformance.results.records import DeviceRecord, TargetRecord
from ur_conformance.results.safe import Safe
from ur_conformance.targets.process_log import ProcessLog
from ur_conformance.targets.start import (
    Target,
    Unusable,
    choose_device,
    driver_refused,
    start_adapter,
    start_driver,
)
from ur_conformance.text import printable
from ur_conformance.virtual.problems import GPU_PROBLEMS


class PlatformState(Safe):
    name: str
    devices: list[DeviceRecord]


class Probe(Struct):
    record: TargetRecord
    # All that the adapter offers, whichever is under test.
    platforms: list[PlatformState] = []
    # What was mapped once the adapter had started, or failed to.
    libraries: list[str] = []
    # Set if the process did not survive, or our own code failed in it.
    outcome: Literal["crash", "timeout", "error"] | None = None
    how: str = ""


def probe_all(targets: Sequence[Target], timeout: float) -> list[Probe]:
    probes: dict[str, Probe] = {}
    running: list[tuple[Target, ProcessLog, Process]] = []
    try:
        for target in targets:
            try:
                target.require_present()
            except Unusable as unusable:
                probes[target.name] = Probe(_unusable(target, unusable))
                continue
            process_log = ProcessLog(load_bindings(target.install).spec)
            running.append((target, process_log, Process(partial(_look, target, process_log))))
        for target, process_log, process in running:
            try:
                probes[target.name] = process.receive(timeout)
            except ProcessEnded as ended:
                if excuse := process_log.gpu_failure():
                    probes[target.name] = Probe(_unusable(target, driver_refused(excuse)))
                    continue
                reason = f"{ended.outcome} in discovery: {ended} {process_log.position()}"
                record = _unusable(target, Unusable("unloadable", reason))
                probes[target.name] = Probe(record, outcome=ended.outcome, how=ended.how)
    finally:
        for *_, process in running:
            process.kill()
    return [probes[target.name] for target in targets]


def _look(target: Target, process_log: ProcessLog, connection: Connection) -> None:
    discard_output()
    platforms = []
    try:
        GPU_PROBLEMS.observer = process_log.save_gpu_failure
        start_driver(target)
        runtime = Runtime(target.install)
        runtime.observers.append(process_log)
        adapter = start_adapter(runtime, target)
        # Trouble with a platform that is not under test must not stop the one that is.
        with suppress(UrError):
            platforms = _platforms(adapter)
        _, chosen, devices = choose_device(adapter, target)
        if failures := GPU_PROBLEMS.failures():
            raise driver_refused(failures[0])
        described = [_describe(device) for device in dict.fromkeys([chosen, *devices])]
        probe = Probe(_record(target).but(devices=described))
    except Unusable as unusable:
        probe = Probe(_unusable(target, unusable))
    except (InstallError, InputError, UrError) as error:
        probe = Probe(_unusable(target, Unusable("unloadable", str(error))))
    except Exception as error:
        reason = f"an error in the suite or a simulator: {error!r}"
        probe = Probe(_unusable(target, Unusable("unloadable", reason)), outcome="error", how=repr(error))
    probe.platforms = platforms
    probe.libraries = [printable(str(path)) for path in mapped_libraries()]
    connection.send(probe)


def _platforms(adapter: Adapter) -> list[PlatformState]:
    return [
        PlatformState(platform.info("NAME").strip(), list(map(_describe, platform.devices())))
        for platform in adapter.platforms()
    ]


def _describe(device: Device) -> DeviceRecord:
    name, driver = (device.info(query).strip() for query in ("NAME", "DRIVER_VERSION"))
    kind, platform = str(device.info("TYPE")).lower(), device.info("PLATFORM").info("NAME").strip()
    return DeviceRecord(
        name, driver, kind, platform, kind == "gpu" and bool(device.info("HOST_UNIFIED_MEMORY"))
    )


def _unusable(target: Target, why: Unusable) -> TargetRecord:
    return _record(target).but(state=why.state, reason=why.reason)


def _record(target: Target) -> TargetRecord:
    return TargetRecord(
        name=target.name,
        adapter=target.adapter_name,
        simulated=target.simulated,
        virtual=bool(target.virtual),
        state="usable",
    )
