"""Builds an image on each of a target's devices. Runs in a worker."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ur_bindings import Adapter, Context, Device, InstallError, Program, Runtime, UrError
from ur_conformance.config.conditions import Situation
from ur_conformance.images import UNITS, Image, ImageError, KernelMetadata, Variant, read_image
from ur_conformance.kernel_info import metadata
from ur_conformance.kernel_info.model import UNKNOWN_KERNEL, Build
from ur_conformance.kernel_info.sources import FigureSources
from ur_conformance.kernel_info.trust import Reputation
from ur_conformance.native.architectures import runs_on
from ur_conformance.targets.start import (
    SELECTOR,
    Target,
    Unusable,
    choose_device,
    start_adapter,
    start_driver,
)
from ur_conformance.text import one_line

_INTEL = 0x8086
_LOG_CHARACTERS = 400


@dataclass(frozen=True)
class Job:
    data: bytes
    kernels: Sequence[str]
    option_sets: Sequence[str]
    every_device: bool = True


@dataclass(frozen=True)
class Step:
    """The worker's next step, sent in advance so that a crash can be explained."""

    text: str


@dataclass(frozen=True)
class Note:
    text: str


def build_everywhere(
    target: Target, reputation: Reputation, job: Job
) -> Iterator[Step | Note | Build | Unusable]:
    image = read_image(job.data)
    try:
        start_driver(target)
        devices = _devices(start_adapter(Runtime(target.install), target), target, job.every_device)
        if any(variant.format == "zebin" for variant in image.variants):
            devices = [device for device in devices if _is_intel_gpu(device)]
        if not devices:
            raise Unusable("no-device", "no device supports this image format")
    except Unusable as unusable:
        yield unusable
        return
    except (InstallError, UrError) as error:
        yield Unusable("unloadable", str(error))
        return
    for device in devices:
        builder = _Builder(target, reputation, job, image, device)
        for options in job.option_sets:
            yield Step(f"building for {builder.name}")
            yield builder.build(options)


def _devices(adapter: Adapter, target: Target, every_device: bool) -> list[Device]:
    """One device of each model: the others would give the same figures."""
    _, chosen, _ = choose_device(adapter, target)
    if not every_device:
        return [chosen]
    models: dict[str, Device] = {}
    for platform in adapter.platforms():
        for device in platform.selected_devices() if os.environ.get(SELECTOR) else platform.devices():
            models.setdefault(device.info("NAME"), device)
    return list(models.values())


def _is_intel_gpu(device: Device) -> bool:
    return bool(device.info("TYPE") == "GPU" and device.info("VENDOR_ID") == _INTEL)


class _Builder:
    def __init__(
        self, target: Target, reputation: Reputation, job: Job, image: Image, device: Device
    ) -> None:
        self._target, self._job, self._image, self._device = target, job, image, device
        self._native = metadata.native_variants(image)
        self._is_intel_gpu = _is_intel_gpu(device)
        self._context = Context.create([device])
        self.name = one_line(device.info("NAME"))
        situation = Situation(
            target.install.release, self.name, device.info("DRIVER_VERSION"), target.simulated
        )
        self._doubts = reputation.doubts(situation)

    def build(self, options: str) -> Build | Note:
        program = None
        try:
            program = self._create()
            program.build(self._context, options or None)
            return self._describe(program, options)
        except UrError as error:
            cause = f"{error.brief}{self._log(program)}"
        if self._native:
            return Note(f"{self._target.name}: {self.name} does not load this image: {cause}.")
        unknown = dict.fromkeys(self._job.kernels, UNKNOWN_KERNEL)
        return Build(unknown, None, self._target.name, self.name, options, error=cause)

    def _create(self) -> Program:
        data = self._job.data
        if self._image.format == "spirv":
            return self._context.program_from_il(data)
        if self._image.format == "ptx":
            # The driver reads PTX as a C string, and does not know the byte order mark.
            data = data.removeprefix(b"\xef\xbb\xbf") + b"\0"
        return self._context.program_from_binaries({self._device: data})

    def _log(self, program: Program | None) -> str:
        with suppress(UrError):
            if program and (log := one_line(program.info("LOG", self._device), _LOG_CHARACTERS)):
                return f": {log}"
        return ""

    def _describe(self, program: Program, options: str) -> Build:
        compiled = self._machine_code(program)
        variant = compiled or next((v for v in self._image.variants if not v.is_native), None)
        units = UNITS["zebin" if self._is_intel_gpu else "ptx"]
        figure_sources = FigureSources(self._target, program, self._device, units, self._doubts)
        kernels = {}
        for name in self._job.kernels:
            if compiled and name not in compiled.kernels:
                continue
            # Nothing says that a kernel which only another variant lists makes no calls.
            stated = (variant and variant.kernels.get(name)) or KernelMetadata(makes_calls=True)
            figures = figure_sources.figures(name, metadata.stated_figures(stated, units))
            kernels[name] = metadata.kernel_report(figures, stated, variant.format if variant else "")
        architecture = compiled.architecture if compiled else None
        if compiled:
            # A driver that compiles does so for its device's own stepping.
            is_own = any(
                (own.architecture, own.ip_version) == (architecture, compiled.ip_version)
                for own in self._native
            )
        else:
            # Only the choice among cubins is known without reading it back.
            is_own = self._target.traits.binary_format != "cubin"
        fell_back = bool(self._native) and not is_own
        version = compiled.ip_version if compiled else None
        return Build(
            kernels, architecture, self._target.name, self.name, options, fell_back, ip_version=version
        )

    def _machine_code(self, program: Program) -> Variant | None:
        """The code that the device runs, where that can be read."""
        if self._is_intel_gpu:
            with suppress(UrError, ImageError):
                for binary in program.binaries():
                    if len(variants := metadata.native_variants(read_image(binary))) == 1:
                        return variants[0]
            return None
        version = self._device.info("VERSION")
        fitting = [own for own in self._native if runs_on(own.architecture or "", version)]
        return max(fitting, key=lambda own: own.architecture or "", default=None)
