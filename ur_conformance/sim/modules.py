"""An image loaded on a simulated device: its kernels, their figures, and their execution."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from ur_conformance.figures import KernelFigures
from ur_conformance.sim.machine import Build, Device, Machine
from ur_conformance.sim.memory import Allocation, Memory
from ur_conformance.sim.outcomes import Gap, Misuse

# The readers and kernels are imported on first use: most machines start without building anything.
if TYPE_CHECKING:
    from ur_conformance.images import Image, KernelMetadata
    from ur_conformance.kernels import KernelSpec

IL_FORMATS = ("spirv", "ptx")
Triple = tuple[int, int, int]


class BadImage(Exception):
    """The driver would refuse this image. The message serves as the build log."""


@dataclass(frozen=True)
class KernelCode:
    name: str
    figures: KernelFigures
    metadata: "KernelMetadata"

    @property
    def spec(self) -> "KernelSpec | None":
        """The kernel's entry in the catalogue, or None if it is not one of the project's test kernels."""
        from ur_conformance.kernels import KERNELS

        return KERNELS.get(self.name)

    @property
    def argument_count(self) -> int:
        return len(self.spec.arguments) if self.spec else self.metadata.argument_count or 0

    def launch(
        self,
        memory: Memory,
        global_size: Triple,
        local_size: Triple,
        offset: Triple,
        arguments: Sequence[object],
        *,
        constants: Mapping[int, bytes] | None = None,
        globals: Mapping[str, Allocation] | None = None,
    ) -> Callable[[], None]:
        """The action of a launch. An argument is its raw bytes, or else what `KernelSpec.run` takes."""
        from ur_conformance.kernels import Launch

        spec = self.spec
        if spec is None:
            raise Gap(f"only the project's test kernels can run, and {self.name!r} is not one")
        values = [
            int.from_bytes(value, "little")
            if declared.kind == "pointer" and isinstance(value, bytes)
            else value
            for declared, value in zip(spec.arguments, arguments, strict=True)
        ]
        addresses = {name: allocation.address for name, allocation in (globals or {}).items()}

        def run() -> None:
            for declared, value in zip(spec.arguments, values, strict=True):
                if declared.kind == "pointer" and isinstance(value, int) and value:
                    try:
                        memory.check(value, 1)
                    except Misuse as error:
                        raise Misuse(f"an argument of {self.name} allows {error}") from None
            spec.run(Launch(global_size, local_size, offset, constants or {}, addresses), values)

        return run


@dataclass(frozen=True)
class Code:
    device: Device
    format: str
    binary: bytes
    """What the device runs: the native image given, or the one that stands for the compiler's output."""
    kernels: dict[str, KernelCode]

    def allocate_globals(self, memory: Memory) -> dict[str, Allocation]:
        """Allocate zeroed memory for each device global, if the module is one of the test programs."""
        from ur_conformance.kernels import DEVICE_GLOBALS

        sizes = DEVICE_GLOBALS.get(program_with(list(self.kernels)) or "", {})
        return {name: memory.allocate(size, "device", self.device) for name, size in sizes.items()}


@lru_cache(maxsize=64)
def read(data: bytes) -> "Image":
    from ur_conformance.images import LOADABLE_FORMATS, ImageError, read_image

    try:
        image = read_image(data)
    except ImageError as error:
        raise BadImage(str(error)) from None
    if image.unread or image.format not in LOADABLE_FORMATS:
        raise BadImage(str(image.unread[0]) if image.unread else f"a driver takes no {image.format}")
    return image


def load(
    machine: Machine,
    device: Device,
    data: bytes,
    options: str,
    *,
    defaults: KernelFigures,
    precompiled: Callable[[str], bytes | None],
) -> Code:
    """Record a build, and give each kernel its figures.

    There is no compiler here, so for IL `precompiled(program)` gives the project's ahead-of-time image
    of the same program. Later sources win, field by field: `defaults`, the IL, the native image, the
    root device's overrides, the device's own.
    """
    image = read(data)
    native = image.format not in IL_FORMATS
    machine.builds.append(Build(device, native, options, image.format))
    given = _kernels_for(image, device)
    program = None if native else program_with(list(given))
    binary = (precompiled(program) if program else None) or data
    compiled = _kernels_for(read(binary), device)
    kernels = {}
    for name, metadata in given.items():
        best = compiled.get(name, metadata)
        overrides = device.root.figures.get(name), device.figures.get(name)
        kernels[name] = KernelCode(name, overlay(defaults, metadata.figures, best.figures, *overrides), best)
    return Code(device, image.format, binary, kernels)


def overlay(figures: KernelFigures, *layers: KernelFigures | None) -> KernelFigures:
    for layer in filter(None, layers):
        figures = replace(
            figures, **{name: value for name, value in asdict(layer).items() if value is not None}
        )
    return figures


def _kernels_for(image: "Image", device: Device) -> "dict[str, KernelMetadata]":
    """The kernels for the device's architecture, else the first variant's. Each driver checks if they run."""
    fitting = [variant for variant in image.variants if variant.architecture == device.architecture]
    return dict((fitting or image.variants)[0].kernels)


def program_with(kernel_names: Sequence[str]) -> str | None:
    from ur_conformance.kernels import PROGRAMS

    return next(
        (program for program, names in PROGRAMS.items() if names and set(names) <= set(kernel_names)), None
    )
