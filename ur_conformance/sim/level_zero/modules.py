"""Modules: building SPIR-V, loading native images, linking, build logs and device globals."""

import hashlib
from dataclasses import dataclass, field
from typing import Annotated

from ur_conformance.figures import KernelFigures
from ur_conformance.native.level_zero.api import NATIVE, SPIRV, Stype, ffi
from ur_conformance.sim import libc
from ur_conformance.sim.level_zero.api import (
    Object,
    enumerate_into,
    error,
    extension,
    give_bytes,
    give_text,
    ze,
)
from ur_conformance.sim.level_zero.contexts import Context
from ur_conformance.sim.level_zero.devices import MAX_GROUP_SIZE, Gpu
from ur_conformance.sim.machine import Build
from ur_conformance.sim.memory import Allocation
from ur_conformance.sim.modules import BadImage, Code, KernelCode, load, program_with, read
from ur_conformance.sim.parameters import (
    U32,
    AddressPointer,
    Chars,
    HandlePointer,
    Pointer,
    SizePointer,
    Text,
    U32Pointer,
    c_text,
)
from ur_conformance.sim.simulator import export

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


# What the project has no native image for gets a token as its binary, good in this process only.
_tokens: dict[bytes, list[Source]] = {}


@dataclass(eq=False)
class BuildLog(Object):
    text: str


@dataclass(eq=False)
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
        self.c_names = [ffi.new("char[]", name.encode()) for name in self.kernels]


def _give_log(log: Pointer, text: str) -> None:
    if log:
        log[0] = BuildLog(text).handle


def _source(image: Pointer, size: int, options: str, constants: Pointer, format: int) -> Source:
    data = bytes(ffi.buffer(image, size))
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
    program = extension(description, Stype.MODULE_PROGRAM_EXP_DESC, "ze_module_program_exp_desc_t")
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
    """SPIR-V as it is, else the device's own zebin, else the SPIR-V that Intel's driver falls back to."""
    from ur_conformance import kernels
    from ur_conformance.images.containers import archive_members
    from ur_conformance.images.limits import Budget

    image = read(data)
    if image.format == "spirv":
        return data
    members = (
        map(bytes, archive_members(memoryview(data), Budget())) if image.format == "zebin-archive" else [data]
    )
    for member in members:
        if read(member).variants[0].architecture == device.architecture:
            return member
    program = program_with(image.kernel_names)
    if program and any(variant.has_ir for variant in image.variants):
        return kernels.image(program, "spirv")
    raise BadImage(f"the image has neither code for {device.architecture} nor SPIR-V that can be built")


def _load(device: Gpu, source: Source) -> Code:
    from ur_conformance import kernels

    def precompiled(program: str) -> bytes | None:
        built = kernels.architectures(program, "zebin")
        large = f"{device.architecture}-large-grf"
        if large in built and any(option in source.options.split() for option in _LARGE_REGISTER_FILE):
            return kernels.image(program, "zebin", large)
        return kernels.image(program, "zebin", device.architecture) if device.architecture in built else None

    data = _for_device(device, source.image)
    return load(ze.machine, device, data, source.options, defaults=DEFAULT_FIGURES, precompiled=precompiled)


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
    module: HandlePointer,
    log: HandlePointer,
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
def zeModuleDynamicLink(count: U32, handles: HandlePointer, log: HandlePointer) -> None:
    modules = Module.find_all(handles, count)
    exports = {name for module in modules for name in module.exports}
    missing = sorted({name for module in modules for name in module.unresolved} - exports)
    _give_log(log, "".join(f"error: unresolved external symbol {name}\n" for name in missing))
    if missing:
        raise error("MODULE_LINK_FAILURE")
    for module in modules:
        module.unresolved.clear()


@export
def zeModuleBuildLogGetString(log: BuildLog, size: SizePointer, text: Chars) -> None:
    give_text(size, text, log.text)


@export
def zeModuleBuildLogDestroy(log: BuildLog) -> None:
    log.destroy()


@export
def zeModuleGetNativeBinary(module: Module, size: SizePointer, binary: Chars) -> None:
    """The size is an output too: Intel's driver writes the whole binary whatever it was on entry."""
    size[0] = len(module.binary)
    give_bytes(size, binary, module.binary)


@export
def zeModuleGetProperties(module: Module, properties: Annotated[Pointer, "ze_module_properties_t *"]) -> None:
    properties.flags = module.has_imports


@export
def zeModuleGetKernelNames(module: Module, count: U32Pointer, names: Annotated[Pointer, "char **"]) -> None:
    enumerate_into(count, names, module.c_names)


@export
def zeModuleGetGlobalPointer(module: Module, name: Text, size: SizePointer, address: AddressPointer) -> None:
    ze.note(name=name)
    if name not in module.globals:
        # Otherwise Intel's driver cannot tell a wrong name from one that it was not asked to keep.
        raise error("INVALID_GLOBAL_NAME" if module.names_every_global else "UNSUPPORTED_FEATURE")
    if size:
        size[0] = module.globals[name].size
    if address:
        address[0] = module.globals[name].address


@export
def zeModuleGetFunctionPointer(module: Module, name: Text, address: AddressPointer) -> None:
    """Intel's driver answers for kernels too. The address is only a name: nothing can call it."""
    functions = sorted(module.kernels.keys() | module.exports - module.globals.keys())
    if name not in functions:
        raise error("INVALID_FUNCTION_NAME")
    address[0] = module.handle + 1 + functions.index(name)
