"""adapters.yaml: how to start each target, and what each adapter claims."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, structs

from ur_conformance.base.yaml_file import Document, Record
from ur_conformance.config.conditions import ALWAYS, NO_VARIANT, Seen, Situation, When
from ur_conformance.errors import InputError
from ur_conformance.native.registry import BUILT_IN, SIMULATED, check_driver_file
from ur_conformance.results.records import LOADER
from ur_conformance.sim.models import Model
from ur_conformance.text import suggestion
from ur_conformance.virtual.products import MAX_CARDS, PRODUCTS

ImageFormat = Literal["spirv", "zebin", "ptx", "cubin", "amdgpu", "host"]
Cards = Annotated[list[str], Meta(max_length=MAX_CARDS)]
SubDevices = Annotated[list[Annotated[int, Meta(ge=0, le=64)]], Meta(max_length=64)]
ALL_VARIANTS = "all"


class ConditionalClaim(Record, frozen=True):
    names: list[str]
    when: When = ALWAYS


Claim = str | ConditionalClaim


class Adapter(Record, frozen=True):
    """`library` and `backend` are required where an adapter is first named."""

    library: str = ""
    backend: str = ""
    version: int | None = None
    # A built-in driver, or a Python file relative to this one.
    driver: str | None = None
    images: list[ImageFormat] = []
    env: dict[str, str] = {}
    queries: list[Claim] = []
    features: list[Claim] = []
    varies: list[Claim] = []
    withdraw: list[Claim] = []
    # Stored files may have it. Recorded results now say on what each defect was seen.
    verified_on: Seen | None = None


class Target(Record, frozen=True):
    """`adapter` is required where a target is first named."""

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
    """A named machine and environment for some targets. What it gives replaces the target's."""

    targets: list[str] = []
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
    # Queries and features that depend on the device or driver, and may go either way.
    varies: frozenset[str] = frozenset()


@dataclass
class Config:
    """All layers together. What an adapter claims depends on the situation: ask `claims`."""

    adapters: dict[str, Adapter] = field(default_factory=dict)
    targets: dict[str, Target] = field(default_factory=dict)
    features: dict[str, str] = field(default_factory=dict)
    layers: list[ConfigFile] = field(default_factory=list)
    variants: dict[str, Variant] = field(default_factory=dict)

    @property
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
        """These variants of the named targets, or of every target that has them."""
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
            # Whatever a layer says of a name replaces what earlier layers said of it.
            named = queries | features | varies | withdrawn
            claims = Claims(
                claims.queries - named | queries - withdrawn,
                claims.features - named | features - withdrawn,
                claims.varies - named | varies - withdrawn,
            )
        return claims

    def target_names(self, given: Iterable[str]) -> list[str]:
        """As they are spelled here, whatever their letter case was."""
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
    config = Config()
    for path in layers:
        document = Document(path)
        layer = document.convert(ConfigFile)
        config.layers.append(layer)
        config.features |= layer.features
        for name, adapter in layer.adapters.items():
            given = document.data["adapters"][name]
            adapter = structs.replace(adapter, driver=_driver(document, name, adapter.driver))
            config.adapters[name] = _layered(config.adapters.get(name), adapter, given)
            _check_adapter(config, document, name)
        for name, target in layer.targets.items():
            config.targets[name] = _layered(config.targets.get(name), target, document.data["targets"][name])
            _check_target(config, document, name)
        for name, variant in layer.variants.items():
            given = document.data["variants"][name]
            config.variants[name] = _layered(config.variants.get(name), variant, given)
            _check_variant(config, document, name)
    return config


Layered = TypeVar("Layered", Adapter, Target, Variant)


def _layered(earlier: Layered | None, later: Layered, given: Iterable[str]) -> Layered:
    if earlier is None:
        return later
    changes = {key: getattr(later, key) for key in given}
    return structs.replace(earlier, **changes | {"env": earlier.env | later.env})


def _names(claim: Claim) -> list[str]:
    return [claim] if isinstance(claim, str) else claim.names


def _claimed(claims: list[Claim], situation: Situation) -> frozenset[str]:
    holding = (claim for claim in claims if isinstance(claim, str) or claim.when.holds(situation))
    return frozenset(name for claim in holding for name in _names(claim))


def _driver(document: Document, adapter: str, driver: str | None) -> str | None:
    """As `open_driver` takes it."""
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


def _check_adapter(config: Config, document: Document, name: str) -> None:
    place = ("adapters", name)
    if name == LOADER:
        raise document.error(place, f"the name '{LOADER}' is kept for the loader's own results")
    for key in ("library", "backend"):
        if not getattr(config.adapters[name], key):
            hint = suggestion(name, (other for other in config.adapters if other != name))
            raise document.error(place, f"the new adapter '{name}' needs '{key}'{hint}")
    for key in ("features", "varies", "withdraw"):
        for index, claim in enumerate(getattr(config.layers[-1].adapters[name], key)):
            for claimed in _names(claim):
                is_query = key != "features" and claimed.isupper()
                if not is_query and claimed not in config.features:
                    hint = suggestion(claimed, config.features)
                    cause = f"the feature '{claimed}' is not described under 'features'{hint}"
                    raise document.error((*place, key, index), cause)


def _check_target(config: Config, document: Document, name: str) -> None:
    adapter = config.targets[name].adapter
    if not adapter:
        hint = suggestion(name, (other for other in config.targets if other != name))
        raise document.error(("targets", name), f"the new target '{name}' needs 'adapter'{hint}")
    if adapter not in config.adapters:
        cause = f"unknown adapter '{adapter}'{suggestion(adapter, config.adapters)}"
        raise document.error(("targets", name, "adapter"), cause)
    if config.layers[-1].targets[name].simulated and config.adapters[adapter].driver not in SIMULATED:
        cause = f"'{adapter}' has no driver that can be simulated; those are {', '.join(SIMULATED)}"
        raise document.error(("targets", name, "simulated"), cause)
    if "+" in name:
        raise document.error(("targets", name), "a '+' in a target's name is kept for its variants")
    target = config.targets[name]
    if target.virtual and (target.simulated or config.adapters[adapter].driver != "level_zero"):
        cause = "a virtual GPU is for the real level_zero driver, on a target that is not simulated"
        raise document.error(("targets", name), cause)
    _check_machine(config, document, ("targets", name), config.layers[-1].targets[name], [name])


def _check_variant(config: Config, document: Document, name: str) -> None:
    place, variant = ("variants", name), config.variants[name]
    if name in (ALL_VARIANTS, NO_VARIANT) or not re.fullmatch(r"[\w.-]+", name):
        raise document.error(
            place, f"a variant's name is one word, and not '{ALL_VARIANTS}' or '{NO_VARIANT}'"
        )
    if not variant.targets:
        raise document.error(place, f"the variant '{name}' needs 'targets'")
    for target in variant.targets:
        if target not in config.targets:
            cause = f"unknown target '{target}'{suggestion(target, config.targets)}"
            raise document.error((*place, "targets"), cause)
    _check_machine(config, document, place, variant, variant.targets)


def _check_machine(
    config: Config, document: Document, place: tuple[str, str], machine: Target | Variant, targets: list[str]
) -> None:
    for card in machine.virtual:
        if card not in PRODUCTS:
            raise document.error((*place, "virtual"), f"unknown card '{card}'; give {', '.join(PRODUCTS)}")
    for name in targets:
        target = config.targets[name]
        if machine.virtual and not target.virtual:
            raise document.error(place, f"'virtual' is for virtual targets, and {name} is not one")
        for key in ("sub_devices", "machine"):
            if getattr(machine, key) and not target.simulated:
                raise document.error(place, f"'{key}' is for simulated targets, and {name} is not one")
        driver = config.adapters[target.adapter].driver
        if machine.machine and driver in SIMULATED and (reason := machine.machine.why_unsupported(driver)):
            raise document.error((*place, "machine"), reason)
