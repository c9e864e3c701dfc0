"""Gets the figures that a named Intel GPU would compile at start-up, by compiling on the virtual GPU."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from ur_conformance.base.process import ProcessEnded
from ur_conformance.base.worker import in_worker
from ur_conformance.errors import InputError
from ur_conformance.images import Variant
from ur_conformance.kernel_info.model import Build
from ur_conformance.kernel_info.named_device import NamedDevice
from ur_conformance.text import one_line
from ur_conformance.virtual.products import product_of

# One takes about a second, and a SYCL library may have thousands.
MOST_IMAGES = 64


def compiled_for(
    name: str, device: NamedDevice, code: Sequence[Variant], option_sets: Sequence[str], timeout: float
) -> tuple[list[Build], str]:
    """The builds of `code`, which is SPIR-V, and a note on how they were made or why there are none."""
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
            builds.append(message)
    except ProcessEnded as ended:
        cause = f"{name}: {ended.outcome} ({ended}) in Intel's driver while compiling for {device.name}"
        raise InputError(one_line(f"{cause}. The image may be corrupt; --offline only reads it.")) from None
    return _joined(builds), "Compiled by Intel's own driver on a virtual GPU, not on hardware."


def _compile(
    card: str, ip_version: str, code: Sequence[Variant], option_sets: Sequence[str]
) -> Iterator[Build | str]:
    # Imported in the worker, since it loads native declarations.
    from ur_conformance.kernel_info.compiler import compile_all

    return compile_all(card, ip_version, code, option_sets)


def _joined(builds: Sequence[Build]) -> list[Build]:
    """Merge the builds of one file's images, since SYCL often has an image for each kernel."""
    joined: list[Build] = []
    for build in builds:
        last = joined[-1] if joined else None
        if (
            last
            and replace(last, kernels=build.kernels) == build
            and last.kernels.keys().isdisjoint(build.kernels)
        ):
            last.kernels.update(build.kernels)
        else:
            joined.append(build)
    return joined
