"""Builds an image on this machine's devices, in a worker process for each target, and reads the figures."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from ur_bindings import Context, Device, InstallError, Kernel, Program, Runtime, UrError
from ur_conformance.base import shipped
from ur_conformance.base.process import ProcessEnded
from ur_conformance.base.worker import in_worker
from ur_conformance.config.adapters import Config
from ur_conformance.config.conditions import Situation
from ur_conformance.errors import InputError
from ur_conformance.images import Image, ImageError, KernelMetadata, Variant, read_image
from ur_conformance.images.model import LANE_UNITS, THREAD_UNITS
from ur_conformance.kernel_info import metadata
from ur_conformance.kernel_info.model import UNKNOWN_KERNEL, Build, Figure
from ur_conformance.manifests.entries import Entry
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.native import DriverError, open_driver
from ur_conformance.native.architectures import runs_on
from ur_conformance.targets import start
from ur_conformance.targets.selection import Selection
from ur_conformance.targets.start import Target, Unusable
from ur_conformance.text import one_line

_INTEL = 0x8086
_LOG_CHARACTERS = 400
_QUERIES = {
    "registers": "KERNEL_INFO_NUM_REGS",
    "spill": "KERNEL_INFO_SPILL_MEM_SIZE",
    "private": "KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE",
    "local": "KERNEL_GROUP_INFO_LOCAL_MEM_SIZE",
    "simd_width": "KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE",
    "max_group_size": "KERNEL_GROUP_INFO_WORK_GROUP_SIZE",
}
_CPU_SPILL = "Intel's CPU driver answers 0 even for a kernel that must spill, so a CPU's 0 is not shown."
# For each figure whose query is optional: the query, and the rules that a wrong answer breaks.
_OPTIONAL = {
    "registers": ("NUM_REGS", {"kernel.regs.matches-driver", "kernel.regs.independent-of-arguments"}),
    "spill": ("SPILL_MEM_SIZE", {"kernel.spill.matches-driver"}),
}


@dataclass(frozen=True)
class Job:
    """The image to build on one target. `config` and `defects` say which kernel queries are unreliable."""

    target: Target
    config: Config
    defects: list[Entry]
    data: bytes
    kernels: Sequence[str]
    option_sets: Sequence[str]
    every_device: bool
    lines: bool = False


@dataclass(frozen=True)
class _Building:
    """A worker sends this before each build, so that a crash can be blamed on the device."""

    device: str


def build_on_targets(
    name: str,
    data: bytes,
    kernels: Sequence[str],
    option_sets: Sequence[str],
    selection: Selection,
    lines: bool,
) -> tuple[list[Build], list[str]]:
    """Build an image on each selected target. Return the builds, and notes on the targets that gave none."""
    try:
        config, targets = selection.resolve()
    except InstallError as error:
        if selection.is_explicit:
            raise
        return [], [f"No device was used: {error}"]
    manifests = load_manifests(shipped.XFAILS, adapters=config.adapters)
    image = read_image(data)
    # If the image has native code, only that vendor's targets are tried, even if there is IR too.
    format = max(image.variants, key=lambda variant: variant.is_native).format
    builds: list[Build] = []
    notes: list[str] = []
    unused: dict[str, list[str]] = defaultdict(list)
    for target in targets:
        if not target.loads(format):
            if selection.targets:
                raise InputError(f"{name}: the target {target.name} does not take {image.format} images")
            continue
        defects = manifests.of(target.adapter_name)
        job = Job(target, config, defects, data, kernels, option_sets, not selection.device, lines)
        try:
            found = run_job(name, job, selection.timeout)
        except Unusable as unusable:
            if selection.targets:
                raise InputError(one_line(f"the target {target.name} cannot be used: {unusable}")) from None
            unused[unusable.reason].append(target.name)
            continue
        builds += [item for item in found if isinstance(item, Build)]
        notes += [item for item in found if isinstance(item, str)]
    notes += [f"Not used: {', '.join(names)} ({reason})." for reason, names in unused.items()]
    if selection.device and not builds:
        cause = f"{name}: no device that matches '{selection.device}' can load it."
        raise InputError(one_line(" ".join([cause, *notes])))
    return builds, notes


def run_job(name: str, job: Job, timeout: float) -> list[Build | str]:
    """Return one target's builds and notes. Raise Unusable if it cannot start, InputError if it crashes."""
    job.target.require_present()
    found: list[Build | str] = []
    device = None
    try:
        for message in in_worker(partial(_work, job), timeout):
            if isinstance(message, Unusable):
                raise message
            if isinstance(message, _Building):
                device = message.device
            else:
                found.append(message)
    except ProcessEnded as ended:
        if device is None:
            raise Unusable("unloadable", f"{ended.outcome} in discovery: {ended}") from None
        cause = f"{name}: {ended.outcome} ({ended}) on {job.target.name} while building for {device}"
        raise InputError(one_line(f"{cause}. The image may be corrupt; --offline only reads it.")) from None
    return found


def _work(job: Job) -> Iterator[_Building | Build | str | Unusable]:
    """In a child process, yield the kernels' figures for each device and set of options, or why not."""
    image = read_image(job.data, lines=job.lines)
    try:
        devices = _devices(job, image)
    except (Unusable, InstallError, UrError) as error:
        yield error if isinstance(error, Unusable) else Unusable("unloadable", str(error))
        return
    for device in devices:
        builder = _Builder(job, image, device)
        for options in job.option_sets:
            yield _Building(builder.name)
            yield builder.build(options)


def _devices(job: Job, image: Image) -> list[Device]:
    """Start the target, and return one device of each model that may take the image."""
    start.start_driver(job.target)
    adapter = start.start_adapter(Runtime(job.target.install), job.target)
    _, chosen, _ = start.choose_device(adapter, job.target)
    models: dict[str, Device] = {}
    for platform in adapter.platforms() if job.every_device else ():
        for device in platform.selected_devices() if os.environ.get(start.SELECTOR) else platform.devices():
            models.setdefault(device.info("NAME"), device)
    devices = list(models.values()) if job.every_device else [chosen]
    if any(variant.format == "zebin" for variant in image.variants):
        devices = [device for device in devices if _is_intel_gpu(device)]
    if not devices:
        raise Unusable("no-device", "no device supports this image format")
    return devices


def _is_intel_gpu(device: Device) -> bool:
    return bool(device.info("TYPE") == "GPU" and device.info("VENDOR_ID") == _INTEL)


def distrusted(config: Config, target: str, defects: list[Entry], situation: Situation) -> dict[str, str]:
    """Return the figures that must not be taken from the adapter, each with the reason."""
    claims = config.claims(target, situation)
    adapter = f"The {config.targets[target].adapter} adapter"
    # A defect that only a simulated driver can show is still a defect of the real adapter.
    both = [replace(situation, simulated=simulated) for simulated in (False, True)]
    listed = [(entry.id, expect) for entry in defects for each in both for *_, expect in entry.listed(each)]
    reasons = {}
    for figure, (query, rules) in _OPTIONAL.items():
        if f"KERNEL_INFO_{query}" not in claims.queries | claims.varies:
            reasons[figure] = f"{adapter} does not answer {query}."
        elif known := dict.fromkeys(id for id, expect in listed if expect and expect.rule in rules):
            reasons[figure] = f"{adapter} is known to get {query} wrong ({', '.join(known)})."
    return reasons


class _Builder:
    """Builds the image on one device, and takes each figure from the adapter, the driver or the image."""

    def __init__(self, job: Job, image: Image, device: Device) -> None:
        self._job, self._target, self._image, self._device = job, job.target, image, device
        self._context = Context.create([device])
        self.name = one_line(device.info("NAME"))
        release, driver = job.target.install.release, device.info("DRIVER_VERSION")
        situation = Situation(release, self.name, driver, job.target.simulated)
        self._distrusted = distrusted(job.config, job.target.name, job.defects, situation)

    def build(self, options: str) -> Build | str:
        """Return the build, or a note if the image is native code that the device does not load."""
        program, data = None, self._job.data
        if self._image.format == "ptx":
            # The driver reads PTX as a C string, and does not accept a byte order mark.
            data = data.removeprefix(b"\xef\xbb\xbf") + b"\0"
        try:
            if self._image.format == "spirv":
                program = self._context.program_from_il(data)
            else:
                program = self._context.program_from_binaries({self._device: data})
            program.build(self._context, options or None)
            return self._describe(program, options)
        except UrError as error:
            cause = error.brief
        with suppress(UrError):
            if program and (log := one_line(program.info("LOG", self._device), _LOG_CHARACTERS)):
                cause += f": {log}"
        if self._image.native_variants:
            return f"{self._target.name}: {self.name} does not load this image: {cause}."
        unknown = dict.fromkeys(self._job.kernels, UNKNOWN_KERNEL)
        return Build(unknown, None, self._target.name, self.name, options, error=cause)

    def _describe(self, program: Program, options: str) -> Build:
        compiled = self._machine_code(program)
        variant = compiled or next((each for each in self._image.variants if not each.is_native), None)
        kernels = {}
        for name in self._job.kernels:
            if compiled and name not in compiled.kernels:
                continue
            # If this variant does not list the kernel, assume that the kernel makes calls.
            stated = (variant and variant.kernels.get(name)) or KernelMetadata(makes_calls=True)
            with program.kernel(name) as kernel:
                figures = self._figures(kernel, stated)
            kernels[name] = metadata.kernel_report(figures, stated, variant.format if variant else "")
        architecture, version = (compiled.architecture, compiled.ip_version) if compiled else (None, None)
        shipped_for = [(each.architecture, each.ip_version) for each in self._image.native_variants]
        if compiled:
            # Code that the driver compiled is for the device's exact stepping, which the image then lacks.
            is_compiled_by_driver = (architecture, version) not in shipped_for
        else:
            # If no cubin fits the device, the driver compiled the PTX. For other formats we cannot tell.
            is_compiled_by_driver = self._target.traits.binary_format == "cubin"
        fell_back = bool(shipped_for) and is_compiled_by_driver
        target = self._target.name
        return Build(kernels, architecture, target, self.name, options, fell_back, ip_version=version)

    def _machine_code(self, program: Program) -> Variant | None:
        """Return the native code that the device runs, or None if that cannot be found out."""
        if _is_intel_gpu(self._device):
            with suppress(UrError, ImageError):
                for binary in program.binaries():
                    if len(variants := read_image(binary).native_variants) == 1:
                        return variants[0]
            return None
        version = self._device.info("VERSION")
        fitting = [own for own in self._image.native_variants if runs_on(own.architecture or "", version)]
        return max(fitting, key=lambda own: own.architecture or "", default=None)

    def _figures(self, kernel: Kernel, stated: KernelMetadata) -> dict[str, Figure]:
        from_driver = None
        if self._target.adapter.driver is not None:
            with suppress(DriverError, UrError):
                from_driver = open_driver(self._target.adapter.driver).figures_of(kernel, self._device)
        units = THREAD_UNITS if _is_intel_gpu(self._device) else LANE_UNITS
        others = metadata.figures_of(stated, units, from_driver)
        figures = {name: self._ask_adapter(kernel, name, other) for name, other in others.items()}
        spill = figures["spill"]
        if spill.source == "driver" and spill.value == 0 and self._device.info("TYPE") == "CPU":
            figures["spill"] = Figure(unit=spill.unit, note=f"{spill.note} {_CPU_SPILL}".lstrip())
        return figures

    def _ask_adapter(self, kernel: Kernel, figure: str, otherwise: Figure) -> Figure:
        """Return the adapter's answer if it can be trusted, or else `otherwise` with a note of why not."""
        if figure in self._distrusted:
            return replace(otherwise, note=self._distrusted[figure])
        query = kernel.runtime.spec.queries[_QUERIES[figure]]
        adapter = f"The {self._target.adapter_name} adapter"
        try:
            answer = kernel.info(query.id, *([] if query.function == "urKernelGetInfo" else [self._device]))
        except UrError as error:
            return replace(otherwise, note=f"{adapter} answers {query.name} with {error.result}.")
        value = answer[0] if isinstance(answer, list) and len(answer) == 1 else answer
        if not isinstance(value, int):
            return replace(otherwise, note=f"{adapter}'s answer to {query.name} has the wrong size.")
        # Of the image's figures only the registers must match, since a driver may change the others.
        if (otherwise.source == "driver" or figure == "registers") and otherwise.value not in (None, value):
            return replace(otherwise, note=f"{adapter} disagrees: it answers {query.name} with {value}.")
        return Figure(value, otherwise.unit, "adapter")
