"""adapters.yaml: how to start each target, and what each adapter claims."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import FunctionType
from typing import Annotated, Literal

from msgspec import Meta, structs

from ur_conformance.base.yaml_file import Document, Place, Record
from ur_conformance.config.conditions import ALWAYS, NO_VARIANT, Situation, When
from ur_conformance.errors import InputError
from ur_conformance.native.registry import BUILT_IN, SIMULATED, check_driver_file, driver_module
from ur_conformance.results.records import LOADER, Seen
from ur_conformance.sim.models import Model
from ur_conformance.text import suggestion
from ur_conformance.virtual.vendors import BY_DRIVER, MAX_CARDS

ImageFormat = Literal["spirv", "zebin", "ptx", "cubin", "amdgpu", "host"]
Cards = Annotated[list[str], Meta(max_length=MAX_CARDS)]
SubDevices = Annotated[list[Annotated[int, Meta(ge=0, le=64)]], Meta(max_length=64)]
ALL_VARIANTS = "all"
# Each mistake in an adapter, target or variant: its keys within that record, and the message.
Mistakes = Iterator[tuple[Place, str]]


class ConditionalClaim(Record, frozen=True):
    names: list[str]
    when: When = ALWAYS


Claim = str | ConditionalClaim


class Adapter(Record, frozen=True):
    """One adapter and its claims. The first file that names it must give `library` and `backend`."""

    library: str = ""
    backend: str = ""
    version: int | None = None
    # A built-in driver, or a Python file relative to this one.
    driver: str | None = None
    # A Python file relative to this one, whose `@export` functions are added to the simulated driver.
    simulate: str | None = None
    images: list[ImageFormat] = []
    env: dict[str, str] = {}
    queries: list[Claim] = []
    features: list[Claim] = []
    varies: list[Claim] = []
    withdraw: list[Claim] = []
    # This is ignored. It is accepted because older adapters files have it.
    verified_on: Seen | None = None


class Target(Record, frozen=True):
    """An adapter with the driver beneath it. The first file that names a target must give `adapter`."""

    adapter: str = ""
    simulated: bool = False
    device: Annotated[int, Meta(ge=0)] = 0
    env: dict[str, str] = {}
    # The cards of a virtual GPU.
    virtual: Cards = []
    # For a simulated driver: how many sub-devices each root device has.
    sub_devices: SubDevices = []
    # For a simulated driver: what its devices and the driver itself are like.
    machine: Model | None = None


class Variant(Record, frozen=True):
    """A named machine and environment for some targets. Its settings override the target's own."""

    targets: list[str] = []
    # The folders and files of suites/ that it can affect, or all if empty. `compare` runs only these.
    affects: list[str] = []
    env: dict[str, str] = {}
    virtual: Cards = []
    sub_devices: SubDevices = []
    machine: Model | None = None


class ConfigFile(Record, frozen=True):
    """How to start each target, and what each adapter claims."""

    format: Literal[1]
    adapters: dict[str, Adapter] = {}
    targets: dict[str, Target] = {}
    features: dict[str, str] = {}
    variants: dict[str, Variant] = {}


@dataclass(frozen=True)
class Claims:
    queries: frozenset[str] = frozenset()
    features: frozenset[str] = frozenset()
    # Queries and features that depend on the device or driver, so an adapter may or may not support them.
    varies: frozenset[str] = frozenset()


@dataclass
class Config:
    """The merged settings of all the adapters files. `layers` has each file's own content."""

    adapters: dict[str, Adapter] = field(default_factory=dict)
    targets: dict[str, Target] = field(default_factory=dict)
    features: dict[str, str] = field(default_factory=dict)
    layers: list[ConfigFile] = field(default_factory=list)
    variants: dict[str, Variant] = field(default_factory=dict)

    @cached_property
    def with_variants(self) -> dict[str, Target]:
        """Every target, each followed by its variants under names such as `level_zero_v2-virtual+bmg`."""
        targets = {}
        for name, target in self.targets.items():
            targets[name] = target
            for suffix, variant in self.variants.items():
                if name in variant.targets:
                    targets[f"{name}+{suffix}"] = structs.replace(
                        target,
                        env=target.env | variant.env,
                        virtual=variant.virtual or target.virtual,
                        sub_devices=variant.sub_devices or target.sub_devices,
                        machine=variant.machine or target.machine,
                    )
        return targets

    def varied(self, named: Sequence[str], variants: Sequence[str]) -> list[str]:
        """Return names such as `opencl+layers` for these variants of the `named` targets, by default all."""
        for variant in variants:
            if variant not in (ALL_VARIANTS, NO_VARIANT, *self.variants):
                raise InputError(f"there is no variant {variant!r}{suggestion(variant, self.variants)}")
        wanted = {*variants, *(self.variants if ALL_VARIANTS in variants else ())}
        found = [
            name
            for name in self.with_variants
            if (name.partition("+")[2] or NO_VARIANT) in wanted
            and (not named or name.partition("+")[0] in named)
        ]
        if lacking := [name for name in named if not any(each.partition("+")[0] == name for each in found)]:
            raise InputError(f"the target {lacking[0]} has no variant {' or '.join(map(repr, variants))}")
        return found

    def claims(self, target_name: str, situation: Situation) -> Claims:
        name = self.with_variants[target_name].adapter
        claims = Claims()
        for adapter in (layer.adapters[name] for layer in self.layers if name in layer.adapters):
            queries, features, varies, withdrawn = (
                _claimed(listed, situation)
                for listed in (adapter.queries, adapter.features, adapter.varies, adapter.withdraw)
            )
            # What a file says about a query or feature replaces what earlier files said about it.
            named = queries | features | varies | withdrawn
            claims = Claims(
                claims.queries - named | queries - withdrawn,
                claims.features - named | features - withdrawn,
                claims.varies - named | varies - withdrawn,
            )
        return claims

    def target_names(self, given: Iterable[str]) -> list[str]:
        """Return the target names with the case that adapters.yaml uses. Raises InputError if unknown."""
        known = {name.casefold(): name for name in self.with_variants}
        names = []
        for name in given:
            if name.casefold() not in known:
                raise InputError(f"there is no target {name!r}{suggestion(name, self.targets)}")
            names.append(known[name.casefold()])
        return names

    def environment(self, target_name: str) -> dict[str, str]:
        target = self.with_variants[target_name]
        return self.adapters[target.adapter].env | target.env


def load_config(*layers: Path) -> Config:
    """Read adapters files in order, each adding to and overriding the earlier ones. Raises InputError."""
    config = Config()
    for path in layers:
        document = Document(path)
        layer = document.convert(ConfigFile)
        config.layers.append(layer)
        config.features |= layer.features
        for name, adapter in layer.adapters.items():
            driver, simulate = (
                _driver(document, name, adapter.driver),
                _simulate(document, name, adapter.simulate),
            )
            layer.adapters[name] = structs.replace(adapter, driver=driver, simulate=simulate)
        for section, find_mistakes in _SECTIONS.items():
            merged = getattr(config, section)
            for name, record in getattr(layer, section).items():
                given = {key: getattr(record, key) for key in document.data[section][name]}
                earlier = merged.get(name, record)
                merged[name] = structs.replace(earlier, **given | {"env": earlier.env | record.env})
                for keys, cause in find_mistakes(config, name):
                    raise document.error((section, name, *keys), cause)
    return config


def _names(claim: Claim) -> list[str]:
    return [claim] if isinstance(claim, str) else claim.names


def _claimed(claims: list[Claim], situation: Situation) -> frozenset[str]:
    holding = (claim for claim in claims if isinstance(claim, str) or claim.when.holds(situation))
    return frozenset(name for claim in holding for name in _names(claim))


def _driver(document: Document, adapter: str, driver: str | None) -> str | None:
    """Check an adapter's `driver` key, and return a built-in driver's name or a module's absolute path."""
    if driver is None or driver in BUILT_IN:
        return driver
    place = ("adapters", adapter, "driver")
    if not driver.endswith(".py"):
        hint = suggestion(driver, BUILT_IN) or f"; give {', '.join(BUILT_IN)} or a .py file"
        raise document.error(place, f"driver: unknown value '{driver}'{hint}")
    path = str(document.path.parent.absolute() / driver)
    try:
        check_driver_file(path)
    except (Exception, SystemExit) as error:
        raise document.error(place, f"driver: cannot use {driver}: {type(error).__name__}: {error}") from None
    return path


def _simulate(document: Document, adapter: str, file: str | None) -> str | None:
    """Check an adapter's `simulate` key, and return the file's absolute path."""
    if file is None:
        return None
    place, path = ("adapters", adapter, "simulate"), str(document.path.parent.absolute() / file)
    if not file.endswith(".py"):
        raise document.error(place, f"simulate: '{file}' is not a .py file")
    try:
        members = vars(driver_module(path)).values()
    except (Exception, SystemExit) as error:
        raise document.error(place, f"simulate: cannot use {file}: {type(error).__name__}: {error}") from None
    if not any(isinstance(each, FunctionType) and hasattr(each, "symbols") for each in members):
        raise document.error(place, f"simulate: {file} has no function that is marked with @export")
    return path


def _adapter_mistakes(config: Config, name: str) -> Mistakes:
    if name == LOADER:
        yield (), f"the name '{LOADER}' is reserved for the loader's own results"
    for key in ("library", "backend"):
        if not getattr(config.adapters[name], key):
            hint = suggestion(name, (other for other in config.adapters if other != name))
            yield (), f"the new adapter '{name}' needs '{key}'{hint}"
    if config.adapters[name].simulate and config.adapters[name].driver not in SIMULATED:
        yield ("simulate",), f"'{name}' has no driver that can be simulated ({', '.join(SIMULATED)})"
    for key in ("features", "varies", "withdraw"):
        for index, claim in enumerate(getattr(config.layers[-1].adapters[name], key)):
            for claimed in _names(claim):
                is_query = key != "features" and claimed.isupper()
                if not is_query and claimed not in config.features:
                    hint = suggestion(claimed, config.features)
                    yield (key, index), f"the feature '{claimed}' is not described under 'features'{hint}"


def _target_mistakes(config: Config, name: str) -> Mistakes:
    target, given = config.targets[name], config.layers[-1].targets[name]
    if not (adapter := target.adapter):
        hint = suggestion(name, (other for other in config.targets if other != name))
        yield (), f"the new target '{name}' needs 'adapter'{hint}"
    if adapter not in config.adapters:
        yield ("adapter",), f"unknown adapter '{adapter}'{suggestion(adapter, config.adapters)}"
    driver = config.adapters[adapter].driver
    if given.simulated and driver not in SIMULATED:
        yield ("simulated",), f"'{adapter}' has no driver that can be simulated ({', '.join(SIMULATED)})"
    if "+" in name:
        yield (), "a target's name cannot have a '+', which separates a target from its variant"
    if target.virtual and (target.simulated or driver not in BY_DRIVER):
        drivers = " or ".join(BY_DRIVER)
        yield (), f"a virtual GPU is for the real {drivers} driver, on a target that is not simulated"
    yield from _machine_mistakes(config, given, name)


def _variant_mistakes(config: Config, name: str) -> Mistakes:
    variant = config.variants[name]
    if name in (ALL_VARIANTS, NO_VARIANT) or not re.fullmatch(r"[\w.-]+", name):
        yield (), f"a variant's name is one word, and not '{ALL_VARIANTS}' or '{NO_VARIANT}'"
    if not variant.targets:
        yield (), f"the variant '{name}' needs 'targets'"
    for target in variant.targets:
        if target not in config.targets:
            yield ("targets",), f"unknown target '{target}'{suggestion(target, config.targets)}"
        yield from _machine_mistakes(config, variant, target)


def _machine_mistakes(config: Config, given: Target | Variant, name: str) -> Mistakes:
    """Check that the virtual cards or simulated machine in `given` suit the target `name`."""
    target = config.targets[name]
    driver = config.adapters[target.adapter].driver
    if given.virtual and not target.virtual:
        yield (), f"'virtual' is for virtual targets, and {name} is not one"
    for card in given.virtual:
        if card not in (cards := BY_DRIVER[str(driver)].cards):
            yield ("virtual",), f"unknown card '{card}' for {name}; give {', '.join(cards)}"
    for key in ("sub_devices", "machine"):
        if getattr(given, key) and not target.simulated:
            yield (), f"'{key}' is for simulated targets, and {name} is not one"
    if given.machine and driver in SIMULATED and (reason := given.machine.why_unsupported(driver)):
        yield ("machine",), reason


_SECTIONS = {"adapters": _adapter_mistakes, "targets": _target_mistakes, "variants": _variant_mistakes}
