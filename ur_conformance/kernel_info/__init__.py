"""Reports each kernel's registers, spill and memory, and whether an image is compiled ahead of time."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ur_conformance.errors import InputError
from ur_conformance.images import LOADABLE_FORMATS, Image, read_image, read_path
from ur_conformance.kernel_info import metadata
from ur_conformance.kernel_info.checks import aot_failures, spill_failures
from ur_conformance.kernel_info.comparison import regressions
from ur_conformance.kernel_info.model import VENDORS, Build, Figure, ImageReport, KernelReport
from ur_conformance.kernel_info.names import Demangler, Names
from ur_conformance.targets.selection import Selection
from ur_conformance.text import counted, one_line

__all__ = [
    "Build",
    "Figure",
    "ImageReport",
    "KernelReport",
    "Selection",
    "aot_failures",
    "kernel_info",
    "regressions",
    "spill_failures",
]
# A GPU's driver needs one of these files. Looking for them is much quicker than starting the driver.
_DEVICE_FILES = {
    "Intel": ("/dev/dri", "/dev/dxg"),
    "NVIDIA": ("/dev/nvidiactl", "/dev/nvmap", "/dev/dxg"),
    "AMD": ("/dev/kfd", "/dev/dxg"),
}
_NEEDS_LINES = "Lines need NVIDIA's machine code, from CUDA 12.6 or later, compiled with -lineinfo."
_ANY_REAL_TARGET = Selection()


def kernel_info(
    image: str | os.PathLike[str] | bytes,
    *,
    options: Sequence[str] = (),
    kernels: Sequence[str] = (),
    devices: Selection | None = _ANY_REAL_TARGET,
    for_devices: Sequence[str] = (),
    lines: bool = False,
    must_match: bool = True,
    processes: int = 1,
) -> ImageReport:
    """Report the registers, spill and memory of each kernel in a file, a folder or a file's bytes.

    Each of `options` is one set of build options. `kernels` are source names, symbols or shell patterns
    (default: all), and with `must_match` each must name a kernel. With `devices=None` the image is only read.
    `for_devices` names GPU models to report on, in place of this machine's devices; SPIR-V for Intel's is
    compiled if Intel's driver is installed. `lines` asks for the source lines of the spill in NVIDIA's code.
    Raises InputError for bad input, and InstallError if a named install cannot be used. The runtime is never
    loaded into the caller's process. `processes` above 1 forks the caller, which must have no threads.
    """
    if any(isinstance(each, str) for each in (options, kernels, for_devices)):
        raise TypeError("options, kernels and for_devices must be sequences of strings")
    named = []
    if for_devices:
        from ur_conformance.kernel_info.device_names import named_devices
        from ur_conformance.kernel_info.named_device import fit

        named = list(dict.fromkeys(device for each in for_devices for device in named_devices(each)))
    name = "the image" if isinstance(image, bytes) else os.fspath(image)
    if not name:
        raise InputError("the path of the image is an empty string")
    with Demangler() as demangler:
        if isinstance(image, bytes):
            data, content = memoryview(image), read_image(image, lines=lines)
        else:
            if processes > 1 and os.path.isfile(image):  # noqa: PTH113 (never raises)
                # Another core is idle until the reading is shared out.
                demangler.start()
            data, content = read_path(Path(image), processes, lines=lines)
        content = metadata.without_linker_input(content)
        names = Names(content.kernel_names, demangler)
    chosen = names.matching(kernels, name, must_match)
    native = content.native_variants
    option_sets = list(dict.fromkeys(options)) or [""]

    built: list[Build] = []
    notes: list[str] = []
    if devices and not named:
        built, notes = _on_devices(name, data, content, chosen, option_sets, devices, lines)
    if not native and built and all(build.error for build in built):
        raise InputError(one_line(f"{name}: cannot be built on {built[0].label}: {built[0].error}"))

    wanted = dict.fromkeys(chosen)
    fitted = [fit(content, device, wanted) for device in named]
    stated = [] if named else metadata.not_built(content, built, chosen)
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
    builds = [*built, *metadata.stated_builds(stated, wanted)]
    reports = (kernel for build in builds for kernel in build.kernels.values())
    if lines and (unplaced := sum(kernel.spill.bound != 0 and not kernel.lines for kernel in reports)):
        notes.append(
            f"There are no source lines for {counted(unplaced, 'build')} that may spill. {_NEEDS_LINES}"
        )
    unread = Counter(content.unread)
    architectures = [variant.architecture or metadata.UNNAMED_ARCHITECTURE for variant in native]
    return ImageReport(
        name=name,
        format=content.format,
        compilation=metadata.compilation(content),
        architectures=list(dict.fromkeys(architectures)),
        builds=builds,
        notes=notes,
        unread=[f"{each} ({times:,} times)" if times > 1 else str(each) for each, times in unread.items()],
        source_names=names.source_names(chosen),
        fits=[verdicts for verdicts, _ in fitted],
    )


def _on_devices(
    name: str,
    data: memoryview,
    image: Image,
    kernels: list[str],
    option_sets: list[str],
    devices: Selection,
    lines: bool,
) -> tuple[list[Build], list[str]]:
    """Build the image on this machine's devices, if a driver can load it. Return the builds and any notes."""
    is_one_image = len({variant.unit for variant in image.variants}) <= 1 and not image.unread
    if image.format not in LOADABLE_FORMATS or not is_one_image:
        if devices.targets or devices.device:
            raise InputError(f"{name}: --target and --device need a single device image; use --for instead")
        return [], []
    vendor = next((VENDORS[each.format] for each in image.variants if each.format in VENDORS), None)
    if vendor and not devices.is_explicit and not any(Path(file).exists() for file in _DEVICE_FILES[vendor]):
        return [], [f"This machine has no {vendor} GPU, so only the image was read."]
    from ur_conformance.kernel_info.on_device import build_on_targets

    return build_on_targets(name, bytes(data), kernels, option_sets, devices, lines)
