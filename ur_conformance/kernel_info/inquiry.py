"""Reads an image, and builds it on the devices that can take it."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ur_conformance.errors import InputError
from ur_conformance.images import LOADABLE_FORMATS, Image, Variant, read_image, read_path
from ur_conformance.kernel_info import metadata
from ur_conformance.kernel_info.fit import fit
from ur_conformance.kernel_info.model import Build, ImageReport
from ur_conformance.kernel_info.named_device import named_device
from ur_conformance.kernel_info.names import Names
from ur_conformance.targets.selection import Selection
from ur_conformance.text import counted, one_line

# A GPU's driver needs one of its vendor's device files. Looking for them is much quicker than starting one.
_NVIDIA = ("NVIDIA", "/dev/nvidiactl", "/dev/nvmap", "/dev/dxg")
_GPUS = {
    "zebin": ("Intel", "/dev/dri", "/dev/dxg"),
    "ptx": _NVIDIA,
    "cubin": _NVIDIA,
    "amdgpu": ("AMD", "/dev/kfd", "/dev/dxg"),
}
_ANY_REAL_TARGET = Selection()


def kernel_info(
    image: str | os.PathLike[str] | bytes,
    *,
    options: Sequence[str] = (),
    kernels: Sequence[str] = (),
    devices: Selection | None = _ANY_REAL_TARGET,
    for_devices: Sequence[str] = (),
    processes: int = 1,
) -> ImageReport:
    """The figures of the kernels in a file, a folder or a file's bytes.

    Each of `options` is one set of build options. `kernels` are source names, symbols or shell patterns
    (default: all). With `devices=None` only the image is read. `for_devices` names GPUs that need not be
    here, and none that is here is used: the builds are the code that they would take, with SPIR-V compiled by
    Intel's driver if it is installed. Raises InputError, or InstallError for an install that was named and
    cannot be used. The runtime is never loaded into the caller's process. With several `processes`, a caller
    that has no threads is forked to read a large file.
    """
    if any(isinstance(each, str) for each in (options, kernels, for_devices)):
        raise TypeError("options, kernels and for_devices must be sequences of strings")
    named = [named_device(each) for each in dict.fromkeys(for_devices)]
    name = "the image" if isinstance(image, bytes) else os.fspath(image)
    if not name:
        raise InputError("the path is empty")
    data, content = (
        (memoryview(image), read_image(image))
        if isinstance(image, bytes)
        else read_path(Path(image), processes)
    )
    content = metadata.without_linker_input(content)
    names = Names(content.kernel_names)
    chosen = names.matching(kernels, name)
    native = metadata.native_variants(content)
    option_sets = list(dict.fromkeys(options)) or [""]

    built: list[Build] = []
    notes: list[str] = []
    if devices and not named:
        built, notes = _on_devices(name, data, content, chosen, option_sets, devices)
    if not native and built and all(build.error for build in built):
        raise InputError(one_line(f"{name}: cannot be built on {built[0].label}: {built[0].error}"))

    wanted = dict.fromkeys(chosen)
    fitted = [fit(content, device, wanted) for device in named]
    stated = [] if named else _not_built(content, built, chosen)
    for device, (_, code) in zip(named, fitted, strict=True):
        spirv = [each for each in code if not each.is_native] if device.vendor == "Intel" else []
        if devices and spirv:
            from ur_conformance.kernel_info.without_gpu import compiled_for

            compiled, note = compiled_for(name, device, spirv, option_sets, devices.timeout)
            built, notes = built + compiled, list(dict.fromkeys([*notes, note]))
            code = [each for each in code if each.is_native or not compiled]
        stated += code
    if any(variant.kernels and not variant.is_native for variant in stated):
        subject = "the kernels that have no native code" if native else "this image"
        notes.append(f"Registers and spill are unknown until a device's driver compiles {subject}.")
    if any(option_sets) and (native or not built):
        notes.append("Build options take effect only where a driver compiles the image.")
    if content.other_files:
        notes.append(f"No device code was found in {counted(content.other_files, 'other file')}.")
    architectures = [variant.architecture or metadata.UNNAMED_ARCHITECTURE for variant in native]
    return ImageReport(
        name=name,
        format=content.format,
        compilation=metadata.compilation(content),
        architectures=list(dict.fromkeys(architectures)),
        builds=[*built, *metadata.stated_builds(stated, wanted)],
        notes=notes,
        unread=[
            f"{each} ({times:,} times)" if times > 1 else str(each)
            for each, times in Counter(content.unread).items()
        ],
        source_names=names.in_source(chosen),
        fits=[verdicts for verdicts, _ in fitted],
    )


def _on_devices(
    name: str, data: memoryview, image: Image, kernels: list[str], option_sets: list[str], devices: Selection
) -> tuple[list[Build], list[str]]:
    if (
        image.format not in LOADABLE_FORMATS
        or image.unread
        or len({variant.unit for variant in image.variants}) > 1
    ):
        if devices.targets or devices.device:
            raise InputError(f"{name}: a driver can load only a single device image; name the GPU with --for")
        return [], []
    if not devices.is_explicit and (vendor := _absent_gpu(image)):
        return [], [f"This machine has no {vendor} GPU, so only the image was read."]
    from ur_conformance.kernel_info.on_device import Job
    from ur_conformance.kernel_info.survey import survey

    return survey(name, Job(bytes(data), kernels, option_sets, every_device=not devices.device), devices)


def _not_built(image: Image, built: Sequence[Build], chosen: Sequence[str]) -> list[Variant]:
    """The variants for which no device reported figures."""
    if built and not metadata.native_variants(image):
        return []
    loaded = {
        (each.architecture, each.ip_version): each.kernels.keys()
        for each in built
        if not each.error and not each.fell_back
    }
    return [
        variant
        for variant in metadata.with_figures(image)
        if not variant.is_native
        or (given := loaded.get((variant.architecture, variant.ip_version))) is None
        or not given >= variant.kernels.keys() & chosen
    ]


def _absent_gpu(image: Image) -> str | None:
    """The vendor whose GPU the image needs, if this machine certainly has no such GPU."""
    for variant in image.variants:
        if variant.format in _GPUS:
            vendor, *files = _GPUS[variant.format]
            return None if any(Path(file).exists() for file in files) else vendor
    return None
