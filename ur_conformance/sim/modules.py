"""Loads a program's binary on a simulated device, and runs its kernels' reference behaviour."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from ur_conformance.figures import KernelFigures
from ur_conformance.images import LOADABLE_FORMATS, Image, ImageError, KernelMetadata, read_image
from ur_conformance.kernels import DEVICE_GLOBALS, KERNELS, PROGRAMS, KernelSpec, Launch
from ur_conformance.sim.exports import Triple
from ur_conformance.sim.machine import Build, Device, Machine
from ur_conformance.sim.memory import Allocation, Memory
from ur_conformance.sim.outcomes import Gap, Misuse

IL_FORMATS = ("spirv", "ptx")


class BadImage(Exception):
    """The driver would refuse this image. The message serves as the build log."""


@dataclass(frozen=True)
class KernelCode:
    name: str
    figures: KernelFigures
    metadata: KernelMetadata

    @cached_property
    def spec(self) -> KernelSpec | None:
        """The kernel's entry in `KERNELS`, or None if it is not one of the project's test kernels."""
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
        globals: Mapping[str, Allocation],
        constants: Mapping[int, bytes],
        check_pointer: Callable[[int], None] = lambda address: None,
    ) -> Callable[[], None]:
        """Return a function that runs the kernel. Arguments are as for `KernelSpec.run`, or raw bytes."""
        spec = self.spec
        if spec is None:
            raise Gap(f"only the project's test kernels can run, and {self.name!r} is not one")
        values = [
            int.from_bytes(value, "little")
            if declared.kind == "pointer" and isinstance(value, bytes)
            else value
            for declared, value in zip(spec.arguments, arguments, strict=True)
        ]
        addresses = {name: allocation.address for name, allocation in globals.items()}

        def run() -> None:
            for declared, value in zip(spec.arguments, values, strict=True):
                if declared.kind == "pointer" and isinstance(value, int) and value:
                    check_pointer(value)
                    try:
                        memory.check(value, 1)
                    except Misuse as error:
                        raise Misuse(f"an argument of {self.name} allows {error}") from None
            spec.run(Launch(global_size, local_size, offset, constants, addresses), values)

        return run


@dataclass(frozen=True)
class Code:
    device: Device
    format: str
    binary: bytes
    """The native image that was given, or for IL the prebuilt image that stands for the compiler's output."""
    kernels: dict[str, KernelCode]

    def allocate_globals(self, memory: Memory) -> dict[str, Allocation]:
        """Allocate zeroed memory for each device global, if the module is one of the test programs."""
        sizes = DEVICE_GLOBALS.get(program_with(list(self.kernels)) or "", {})
        return {name: memory.allocate(size, "device", self.device) for name, size in sizes.items()}


@lru_cache(maxsize=64)
def read(data: bytes) -> Image:
    """Parse a program's binary, or raise `BadImage` if no driver could load it."""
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
    defaults: KernelFigures,
    precompiled: Callable[[str], bytes | None],
) -> Code:
    """Load a program's binary, log the build, and work out each kernel's registers, spill and so on.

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
    """Return `figures` with each field that a layer gives replaced. Later layers win."""
    given = [vars(layer) for layer in layers if layer]
    return replace(figures, **{name: it for layer in given for name, it in layer.items() if it is not None})


def _kernels_for(image: Image, device: Device) -> dict[str, KernelMetadata]:
    """Return the image's kernels for the device's architecture, or else for the image's first one."""
    fitting = [variant for variant in image.variants if variant.architecture == device.architecture]
    return dict((fitting or image.variants)[0].kernels)


def program_with(kernel_names: Sequence[str]) -> str | None:
    """Return the name of the test program whose kernels are all among these, if there is one."""
    return next(
        (program for program, names in PROGRAMS.items() if names and set(names) <= set(kernel_names)), None
    )
