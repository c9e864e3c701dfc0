"""Finds out which targets are usable, by starting each in a child. The caller never loads the runtime."""

import os
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from multiprocessing.connection import Connection
from typing import Literal

from msgspec import Struct

from ur_bindings import Device, InstallError, Runtime, UrError
from ur_bindings.libraries import mapped_libraries
from ur_conformance.base import counters
from ur_conformance.base.files import memory_file
from ur_conformance.base.process import Process, ProcessEnded, discard_output, is_sanitized
from ur_conformance.base.stacks import at_fault
from ur_conformance.errors import InputError
from ur_conformance.results.records import DeviceRecord, Safe, TargetRecord
from ur_conformance.targets import start
from ur_conformance.targets.process_log import ProcessLog
from ur_conformance.targets.sanitizers import load_sanitizers, recover_from_aligned_alloc
from ur_conformance.targets.start import Target, Unusable
from ur_conformance.text import printable
from ur_conformance.virtual.problems import GPU_PROBLEMS

# For each driver, the environment variables that hide some of its devices.
_AMD_MASKS = ("ROCR_VISIBLE_DEVICES", "GPU_DEVICE_ORDINAL")
_MASKS = {
    "level_zero": ("ZE_AFFINITY_MASK",),
    "cuda": ("CUDA_VISIBLE_DEVICES",),
    "hip": ("HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES", *_AMD_MASKS),
    "opencl": ("ZE_AFFINITY_MASK", "CUDA_VISIBLE_DEVICES", *_AMD_MASKS),
}


class PlatformState(Safe):
    name: str
    devices: list[DeviceRecord]


class Probe(Struct):
    """What happened when a child process tried to start one target."""

    record: TargetRecord
    # Set if the process crashed or hung, or if this project's own code raised an exception in it.
    outcome: Literal["crash", "timeout", "error"] | None = None
    how: str = ""
    # Only if `detailed`: all the adapter's platforms, and the libraries that the process had loaded.
    platforms: list[PlatformState] = []
    libraries: list[str] = []


def probe_all(targets: Sequence[Target], timeout: float, *, detailed: bool = False) -> list[Probe]:
    """Try to start each target in a child process of its own, all at the same time.

    For an install that was built with sanitizers, this first restarts the program with their runtimes.
    """
    load_sanitizers(*{target.install for target in targets})
    probes = _probe_all(targets, timeout, detailed)
    for target, probe in zip(targets, probes, strict=True):
        if probe.record.state == "no-device" and (masks := _masks_to_blame(target, timeout)):
            hidden = "every device" if target.device == 0 else f"the device {target.device!r}"
            probe.record = probe.record.but(reason=f"{masks} hides {hidden}; unset or correct it")
    return probes


def _masks_to_blame(target: Target, timeout: float) -> str | None:
    """Name the masks that are set for a target without a device, if it is usable without them."""
    variables = {**os.environ, **target.variables()}
    masks = [name for name in _MASKS.get(str(target.adapter.driver), ()) if name in variables]
    if not masks:
        return None
    unmasked = replace(target, environment={k: v for k, v in target.environment.items() if k not in masks})
    [probe] = _probe_all([unmasked], timeout, False, unset=masks)
    return " with ".join(f"{name}={variables[name]}" for name in masks) if probe.record.devices else None


def _probe_all(
    targets: Sequence[Target], timeout: float, detailed: bool, unset: Sequence[str] = ()
) -> list[Probe]:
    probes: dict[str, Probe] = {}
    running: list[tuple[Target, ProcessLog, int, Process]] = []
    with ExitStack() as cleanup:
        # Real drivers go first, so that they start while this process imports the simulated ones.
        for target in sorted(targets, key=lambda target: target.simulated):
            try:
                target.require_present()
            except Unusable as unusable:
                probes[target.name] = _unusable(target, unusable)
                continue
            if target.simulated:
                # If the import fails, the child repeats it and reports the error.
                with suppress(Exception):
                    start.import_driver(target)
            log, errors = ProcessLog(), memory_file("stderr")
            cleanup.callback(os.close, errors)
            process = Process(partial(_probe_in_child, target, log, errors, detailed, unset))
            cleanup.callback(process.kill)
            running.append((target, log, errors, process))
        for target, log, errors, process in running:
            try:
                probes[target.name] = process.receive(timeout)
            except ProcessEnded as ended:
                probes[target.name] = _died(target, log, errors, ended)
            process.kill()
    return [probes[target.name] for target in targets]


def _probe_in_child(
    target: Target, log: ProcessLog, errors: int, detailed: bool, unset: Sequence[str], connection: Connection
) -> None:
    discard_output()
    for name in unset:
        os.environ.pop(name, None)
    if is_sanitized():
        # A report that this process survives comes again in the first test.
        os.dup2(errors, 2)
        recover_from_aligned_alloc()
    if not counters.are_wanted():
        log.crash_handler.install(in_forks=False)
    platforms = []
    try:
        GPU_PROBLEMS.observer = log.save_gpu_failure
        start.start_driver(target)
        runtime = Runtime(target.install)
        runtime.observe(log)
        adapter = start.start_adapter(runtime, target)
        # An error from another platform must not make the platform under test unusable.
        with suppress(UrError):
            platforms = [
                PlatformState(platform.info("NAME").strip(), list(map(_describe, platform.devices())))
                for platform in (adapter.platforms() if detailed else ())
            ]
        _, chosen, devices = start.choose_device(adapter, target)
        if failures := GPU_PROBLEMS.failures():
            raise start.driver_refused(target, failures[0])
        probe = Probe(_record(target).but(devices=list(map(_describe, dict.fromkeys([chosen, *devices])))))
    except Unusable as unusable:
        probe = _unusable(target, unusable)
    except (InstallError, InputError, UrError) as error:
        probe = _unusable(target, Unusable("unloadable", str(error)))
    except Exception as error:
        probe = _unusable(target, Unusable("unloadable", f"an error in the suite or a simulator: {error!r}"))
        probe.outcome, probe.how = "error", repr(error)
    if detailed:
        probe.platforms, probe.libraries = platforms, [printable(str(path)) for path in mapped_libraries()]
    connection.send(probe)


def _died(target: Target, log: ProcessLog, errors: int, ended: ProcessEnded) -> Probe:
    if failure := log.gpu_failure():
        return _unusable(target, start.driver_refused(target, failure))
    from ur_conformance.base.symbols import describe
    from ur_conformance.targets.sanitizer_output import read_reports

    how, stack = ended.how, describe(log.crash_handler.take())
    printed = os.pread(errors, os.fstat(errors).st_size, 0).decode(errors="replace")
    for report in read_reports(printed, how):
        how, stack = (report.observed, report.stack) if report.is_fatal else (how, stack)
    reason = f"{ended.outcome} in discovery: {how} {log.position()}"
    reason += "".join(f"\n    {line}" for line in stack if at_fault(stack)[1])
    return Probe(_record(target).but(state="unloadable", reason=reason), ended.outcome, how)


def _describe(device: Device) -> DeviceRecord:
    name, driver = (device.info(query).strip() for query in ("NAME", "DRIVER_VERSION"))
    kind, platform = str(device.info("TYPE")).lower(), device.info("PLATFORM").info("NAME").strip()
    return DeviceRecord(
        name, driver, kind, platform, kind == "gpu" and bool(device.info("HOST_UNIFIED_MEMORY"))
    )


def _unusable(target: Target, why: Unusable) -> Probe:
    return Probe(_record(target).but(state=why.state, reason=why.reason))


def _record(target: Target) -> TargetRecord:
    return TargetRecord(
        name=target.name,
        adapter=target.adapter_name,
        simulated=target.simulated,
        virtual=bool(target.virtual),
        state="usable",
    )
