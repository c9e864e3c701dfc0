"""Compiles SPIR-V with Intel's own driver on a virtual GPU. Runs in a worker, and needs no adapter."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

from ur_conformance.errors import InputError
from ur_conformance.images import Variant, read_image
from ur_conformance.images.intel_devices import exact_name, name_of
from ur_conformance.kernel_info import metadata
from ur_conformance.kernel_info.model import UNKNOWN_KERNEL, Build, Figure, KernelReport
from ur_conformance.native import DriverError
from ur_conformance.native.level_zero.driver import LevelZero
from ur_conformance.text import one_line
from ur_conformance.virtual import gpu
from ur_conformance.virtual.driver import NoDriver
from ur_conformance.virtual.problems import GPU_PROBLEMS

_LOG_CHARACTERS = 400


def compile_all(
    card: str, ip_version: str, code: Sequence[Variant], option_sets: Sequence[str]
) -> Iterator[Build | str]:
    """Yield each build. If the driver does not start, yield only the reason."""
    try:
        gpu.start([card])
        driver = LevelZero()
        context, device = driver.open_first_device()
    except (NoDriver, InputError, DriverError) as error:
        yield next(iter(GPU_PROBLEMS.failures()), str(error))
        return
    name = name_of(ip_version)
    empty = Build({}, name, "virtual GPU", exact_name(name, ip_version), ip_version=ip_version)
    for options in option_sets:
        for variant in code:
            build = replace(
                empty, options=options, origin=variant.origin, configuration=variant.configuration
            )
            try:
                flags = f"{variant.build_options} {options}".strip()
                module = driver.build_module(context, device, variant.spirv, flags)
                yield replace(build, kernels=_kernels(driver, module, device, variant, ip_version))
                driver.destroy_module(module)
            except DriverError as error:
                unknown = dict.fromkeys(variant.kernels, UNKNOWN_KERNEL)
                yield replace(build, kernels=unknown, error=one_line(str(error), _LOG_CHARACTERS))


def _kernels(
    driver: LevelZero, module: int, device: int, variant: Variant, ip_version: str
) -> dict[str, KernelReport]:
    (compiled,) = read_image(driver.native_binary(module)).variants
    if compiled.ip_version != ip_version:
        raise DriverError(f"the driver compiled for {compiled.ip_version}, not for {ip_version}")
    reports = {}
    for name in variant.kernels:
        kernel = driver.create_kernel(module, name)
        stated = compiled.kernels[name]
        figures = metadata.stated_figures(stated, compiled.units)
        for figure, value in asdict(driver.kernel_figures(kernel, device)).items():
            # The driver's spill leaves out the same callees as the image's.
            if value is not None and not (figure == "spill" and stated.spill_doubt):
                figures[figure] = Figure(value, compiled.units[figure], "driver")
        reports[name] = metadata.kernel_report(figures, stated, compiled.format)
        driver.destroy_kernel(kernel)
    return reports
