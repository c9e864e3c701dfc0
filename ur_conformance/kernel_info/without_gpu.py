"""Compiles SPIR-V for a named Intel GPU, with Intel's own driver on the virtual GPU. No adapter is used."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from ur_conformance.base.process import ProcessEnded
from ur_conformance.base.worker import in_worker
from ur_conformance.errors import InputError
from ur_conformance.images import Variant, read_image
from ur_conformance.images.intel_devices import exact_name, name_of
from ur_conformance.kernel_info import metadata
from ur_conformance.kernel_info.device_names import NamedDevice
from ur_conformance.kernel_info.model import UNKNOWN_KERNEL, Build
from ur_conformance.text import one_line
from ur_conformance.virtual.intel.products import product_of

# Each image takes about a second to compile, and a SYCL library may have thousands.
MOST_IMAGES = 64
_LOG_CHARACTERS = 400


def compiled_for(
    name: str, device: NamedDevice, code: Sequence[Variant], option_sets: Sequence[str], timeout: float
) -> tuple[list[Build], str]:
    """Compile the SPIR-V in `code`. Return the builds, and a note of how they were made or why not."""
    not_compiled = f"Not compiled for {device.name}"
    if (card := product_of(device.version)) is None:
        return [], f"{not_compiled}: the virtual GPU has no such card."
    if len(code) > MOST_IMAGES:
        return [], f"{not_compiled}: {len(code):,} images are more than {MOST_IMAGES}; choose with --kernel."
    builds: list[Build] = []
    try:
        for message in in_worker(partial(_compile, card, device.version, code, option_sets), timeout):
            if isinstance(message, str):
                return [], f"{not_compiled}: {message}."
            # SYCL has an image for each kernel, so builds that differ only in their kernels are merged.
            is_alike = builds and replace(builds[-1], kernels=message.kernels) == message
            if is_alike and builds[-1].kernels.keys().isdisjoint(message.kernels):
                builds[-1].kernels.update(message.kernels)
            else:
                builds.append(message)
    except ProcessEnded as ended:
        cause = f"{name}: {ended.outcome} ({ended}) in Intel's driver while compiling for {device.name}"
        raise InputError(one_line(f"{cause}. The image may be corrupt; --offline only reads it.")) from None
    return builds, "Compiled by Intel's own driver on a virtual GPU, not on hardware."


def _compile(
    card: str, ip_version: str, code: Sequence[Variant], option_sets: Sequence[str]
) -> Iterator[Build | str]:
    """In the worker: yield a build for each image and set of options, or why the driver did not start."""
    # These imports are slow, and only the worker needs them.
    from ur_conformance.native import DriverError
    from ur_conformance.native.level_zero.driver import LevelZero
    from ur_conformance.virtual.driver import NoDriver, start_gpu
    from ur_conformance.virtual.problems import GPU_PROBLEMS

    try:
        start_gpu([card])
        driver = LevelZero()
        context, device = driver.open_first_device()
    except (NoDriver, InputError, DriverError) as error:
        yield next(iter(GPU_PROBLEMS.failures()), str(error))
        return
    name = name_of(ip_version)
    empty = Build({}, name, "virtual GPU", exact_name(name, ip_version), ip_version=ip_version)
    for options, variant in product(option_sets, code):
        build = replace(empty, options=options, origin=variant.origin, configuration=variant.configuration)
        try:
            flags = f"{variant.build_options} {options}".strip()
            module = driver.build_module(context, device, variant.spirv, flags)
            (compiled,) = read_image(driver.native_binary(module)).variants
            if compiled.ip_version != ip_version:
                raise DriverError(f"the driver compiled for {compiled.ip_version}, not for {ip_version}")
            reports = {}
            for symbol, given in variant.kernels.items():
                kernel, stated = driver.create_kernel(module, symbol), compiled.kernels[symbol]
                from_driver = driver.kernel_figures(kernel, device)
                if stated.spill_doubt:
                    # The driver's figure leaves out the spill of called functions, just as the image's does.
                    from_driver = replace(from_driver, spill=None)
                if shared := given.details.get("launch_shared"):
                    from_driver = replace(from_driver, local=(from_driver.local or 0) + shared)
                    stated = replace(stated, details=stated.details | {"launch_shared": shared})
                figures = metadata.figures_of(stated, compiled.units, from_driver)
                reports[symbol] = metadata.kernel_report(figures, stated, compiled.format)
                driver.destroy_kernel(kernel)
            yield replace(build, kernels=reports)
            driver.destroy_module(module)
        except DriverError as error:
            unknown = dict.fromkeys(variant.kernels, UNKNOWN_KERNEL)
            yield replace(build, kernels=unknown, error=one_line(str(error), _LOG_CHARACTERS))
