"""Modules: building SPIR-V, loading native images, linking, build logs and device globals."""

import hashlib
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Annotated

from ur_conformance import kernels
from ur_conformance.figures import KernelFigures
from ur_conformance.images.containers import archive_members
from ur_conformance.images.limits import Budget
from ur_conformance.native.level_zero.api import NATIVE, SPIRV
from ur_conformance.sim import libc
from ur_conformance.sim.exports import U32, Address, Chars, Out, Pointer, Size, Text, export, give_optional
from ur_conformance.sim.level_zero.api import Object, error, extension, give_all, give_bytes, give_text, ze
from ur_conformance.sim.level_zero.devices import MAX_GROUP_SIZE, Gpu
from ur_conformance.sim.level_zero.driver import Context
from ur_conformance.sim.libc import c_text
from ur_conformance.sim.machine import Build
from ur_conformance.sim.memory import Allocation
from ur_conformance.sim.modules import BadImage, Code, KernelCode, load, program_with, read

DEFAULT_FIGURES = KernelFigures(
    registers=128, spill=0, private=0, local=0, simd_width=32, max_group_size=MAX_GROUP_SIZE
)
_LARGE_REGISTER_FILE = (
    "-ze-opt-large-register-file",
    "-cl-intel-256-GRF-per-thread",
    "-ze-exp-register-file-size=256",
)
_TOKEN = b"simulated Level Zero binary "


@dataclass(frozen=True)
class Source:
    image: bytes
    options: str
    constants: dict[int, bytes] = field(default_factory=dict)


# A module with no prebuilt native image gets a token as its binary, which only this process can load.
_tokens: dict[bytes, list[Source]] = {}


class BuildLog(Object):
    text: str


class Module(Object):
    device: Gpu
    binary: bytes
    kernels: dict[str, KernelCode]
    constants: dict[int, bytes]
    globals: dict[str, Allocation]
    exports: set[str]
    unresolved: set[str]
    names_every_global: bool = False

    def __post_init__(self) -> None:
        self.has_imports = bool(self.unresolved)


def _give_log(log: Pointer, text: str) -> None:
    if log:
        log[0] = BuildLog(text).handle


def _source(image: Pointer, size: int, options: str, constants: Pointer, format: int) -> Source:
    data = bytes(ze.ffi.buffer(image, size))
    if data in _tokens:
        return Source(data, options)
    variant = read(data).variants[0]
    if variant.format != ("spirv" if format == SPIRV else "zebin"):
        raise BadImage(f"the module's format does not allow a {variant.format} image")
    values = {}
    for index in range(constants.numConstants if constants and format == SPIRV else 0):
        key = constants.pConstantIds[index]
        if key not in variant.constants:
            raise BadImage(f"the module has no specialisation constant {key}")
        values[key] = libc.read(constants.pConstantValues[index], variant.constants[key])
    return Source(data, options, values)


def _sources(description: Pointer) -> list[Source]:
    options, format = c_text(description.pBuildFlags), description.format
    program = extension(description, "ze_module_program_exp_desc_t")
    if program is None:
        if not description.pInputModule:
            raise error("INVALID_NULL_POINTER")
        if not description.inputSize:
            raise error("INVALID_SIZE")
        return [
            _source(description.pInputModule, description.inputSize, options, description.pConstants, format)
        ]
    return [
        _source(
            program.pInputModules[index],
            program.inputSizes[index],
            c_text(program.pBuildFlags[index]) if program.pBuildFlags else options,
            program.pConstants[index] if program.pConstants else None,
            format,
        )
        for index in range(program.count)
    ]


def _for_device(device: Gpu, data: bytes) -> bytes:
    """Return what to load from an image: SPIR-V as it is, else the device's zebin, else embedded SPIR-V."""
    image = read(data)
    if image.format == "spirv":
        return data
    members = [data]
    if image.format == "zebin-archive":
        members = [bytes(member) for _, member in archive_members(memoryview(data), Budget())]
    for member in members:
        if read(member).variants[0].architecture == device.architecture:
            return member
    program = program_with(image.kernel_names)
    if program and any(variant.has_ir for variant in image.variants):
        return kernels.image(program, "spirv")
    raise BadImage(f"the image has neither code for {device.architecture} nor SPIR-V that can be built")


@cache
def _precompiled(architecture: str, wants_large_register_file: bool, program: str) -> bytes | None:
    """Return the test program's prebuilt zebin, if any. The simulator uses it in place of compiling."""
    built, large = kernels.architectures(program, "zebin"), f"{architecture}-large-grf"
    chosen = large if wants_large_register_file and large in built else architecture
    return kernels.image(program, "zebin", chosen) if chosen in built else None


def _load(device: Gpu, source: Source) -> Code:
    is_large = any(option in _LARGE_REGISTER_FILE for option in source.options.split())
    precompiled = partial(_precompiled, device.architecture, is_large)
    return load(
        ze.machine, device, _for_device(device, source.image), source.options, DEFAULT_FIGURES, precompiled
    )


def _build(device: Gpu, given: list[Source]) -> Module:
    sources = [part for source in given for part in _tokens.get(source.image, [source])]
    builds_before = len(ze.machine.builds)
    codes = [_load(device, source) for source in sources]
    parts = ze.machine.builds[builds_before:]
    native = all(source.image in _tokens for source in given) or all(part.native for part in parts)
    format = "zebin" if native and parts[0].format == "spirv" else parts[0].format
    ze.machine.builds[builds_before:] = [Build(device, native, given[0].options, format)]

    binary = codes[0].binary
    if len(codes) > 1 or read(binary).format == "spirv":
        binary = _TOKEN + hashlib.sha256(repr(sources).encode()).hexdigest().encode()
        _tokens[binary] = sources
    variants = [read(source.image).variants[0] for source in sources]
    exports = {name for variant in variants for name in variant.exports}
    return Module(
        device,
        binary,
        kernels={name: kernel for code in codes for name, kernel in code.kernels.items()},
        constants={key: value for source in sources for key, value in source.constants.items()},
        globals={name: found for code in codes for name, found in code.allocate_globals(ze.memory).items()},
        exports=exports,
        unresolved={name for variant in variants for name in variant.imports} - exports,
    )


@export
def zeModuleCreate(
    context: Context,
    device: Gpu,
    description: Annotated[Pointer, "ze_module_desc_t *"],
    module: Out[Module],
    log: Out[BuildLog],
) -> None:
    if description.format not in (SPIRV, NATIVE):
        raise error("INVALID_ENUMERATION")
    native = description.format == NATIVE
    ze.note(
        device=device.name, format="native" if native else "spirv", options=c_text(description.pBuildFlags)
    )
    try:
        built = _build(device, _sources(description))
        built.names_every_global = native or "-ze-take-global-address" in c_text(description.pBuildFlags)
        module[0] = built.handle
    except BadImage as problem:
        _give_log(log, f"error: {problem}\n")
        raise error("INVALID_NATIVE_BINARY" if native else "MODULE_BUILD_FAILURE") from None
    _give_log(log, "")


@export
def zeModuleDestroy(module: Module) -> None:
    for allocation in module.globals.values():
        ze.memory.free(allocation.address)
    module.destroy()


@export
def zeModuleDynamicLink(modules: list[Module], log: Out[BuildLog]) -> None:
    exports = {name for module in modules for name in module.exports}
    missing = sorted({name for module in modules for name in module.unresolved} - exports)
    _give_log(log, "".join(f"error: unresolved external symbol {name}\n" for name in missing))
    if missing:
        raise error("MODULE_LINK_FAILURE")
    for module in modules:
        module.unresolved.clear()


@export
def zeModuleBuildLogGetString(log: BuildLog, size: Out[Size], text: Chars) -> None:
    give_text(size, text, log.text)


@export
def zeModuleGetNativeBinary(module: Module, size: Out[Size], binary: Chars) -> None:
    """Write the module's native binary. Like Intel's driver, this ignores the buffer size that is given."""
    size[0] = len(module.binary)
    give_bytes(size, binary, module.binary)


@export
def zeModuleGetProperties(module: Module, properties: Annotated[Pointer, "ze_module_properties_t *"]) -> None:
    properties.flags = module.has_imports


@export
def zeModuleGetKernelNames(module: Module, count: Out[U32], names: Out[Address]) -> None:
    give_all(count, names, [libc.lasting_text(name) for name in module.kernels])


@export
def zeModuleGetGlobalPointer(module: Module, name: Text, size: Out[Size], address: Out[Address]) -> None:
    ze.note(name=name)
    if name not in module.globals:
        # Intel's driver knows that a name is wrong only if the module has kept the names of all its globals.
        raise error("INVALID_GLOBAL_NAME" if module.names_every_global else "UNSUPPORTED_FEATURE")
    give_optional(size, module.globals[name].size)
    give_optional(address, module.globals[name].address)


@export
def zeModuleGetFunctionPointer(module: Module, name: Text, address: Out[Address]) -> None:
    """Return a dummy address, which cannot be called, for a function or (as in Intel's driver) a kernel."""
    functions = sorted(module.kernels.keys() | module.exports - module.globals.keys())
    if name not in functions:
        raise error("INVALID_FUNCTION_NAME")
    address[0] = module.handle + 1 + functions.index(name)
