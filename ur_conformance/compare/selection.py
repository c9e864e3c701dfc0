"""Chooses what to compare: the adapters whose libraries differ, their variants, and the tests for each."""

import filecmp
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from ur_bindings import Install
from ur_conformance.config.adapters import ALL_VARIANTS, Adapter, Config
from ur_conformance.config.conditions import NO_VARIANT
from ur_conformance.results.records import TargetRecord

_ADAPTER_PREFIX = "libur_adapter_"


class Batch(NamedTuple):
    """Tests that run one after another on one target."""

    target: TargetRecord
    tests: list[str]


def changed_files(base: Install, head: Install) -> list[str]:
    """The names of the libraries, and of the header, that differ or that only one install has."""
    old, new = _files(base), _files(head)
    return sorted(name for name in old.keys() | new.keys() if not _is_same(old.get(name), new.get(name)))


def affected_adapters(changed: list[str], adapters: Mapping[str, Adapter]) -> list[str]:
    """An adapter is affected by its own library, and by any file that is not another adapter's."""
    own = {adapter.library for adapter in adapters.values()}
    if any(name not in own and not name.startswith(_ADAPTER_PREFIX) for name in changed):
        return list(adapters)
    return [name for name, adapter in adapters.items() if adapter.library in changed]


def candidate_targets(
    settings: Config, adapters: list[str], named: list[str], variants: list[str]
) -> list[str]:
    """The `named` targets, or else those of `adapters`, each with its `variants`, by default all."""
    plain = [name for name in named if name in settings.targets]
    found = settings.varied(plain, variants or [NO_VARIANT, ALL_VARIANTS]) if plain or not named else []
    found += [name for name in named if name not in plain]
    return [
        name
        for name, target in settings.with_variants.items()
        if name in found and target.adapter in adapters
    ]


def batches_of(
    targets: list[TargetRecord], tests: Mapping[str, bool], affects: Mapping[str, list[str]], parts: int
) -> Iterator[Batch]:
    """Divide the tests, each with whether it is the loader's. `affects` limits the tests of some targets.

    Targets come before their variants, and are split into `parts`, so that a plain regression shows soon.
    A real driver gets fewer parts, since each has to build the test programs again.
    """
    files = {file: at for at, file in enumerate(dict.fromkeys(id.partition("::")[0] for id in tests))}
    for index, target in enumerate(sorted(targets, key=_turn)):
        places = tuple(f"suites/{place}" for place in affects.get(target.name, ()))
        count = 1 if "+" in target.name else parts if target.simulated else (parts + 1) // 2
        divided: list[list[str]] = [[] for _ in range(count)]
        for id, is_loaders in tests.items():
            is_affected = not places or id.startswith(places) or not id.startswith("suites/")
            if index == 0 if is_loaders else is_affected:
                divided[files[id.partition("::")[0]] % count].append(id)
        yield from (Batch(target, part) for part in divided if part)


def _turn(target: TargetRecord) -> tuple[bool, bool]:
    """Simulated targets show a regression soonest. Their variants come last, since those wait least."""
    is_variant = "+" in target.name
    return is_variant, target.simulated == is_variant


def _files(install: Install) -> dict[str, Path]:
    # A static loader has adapters inside it, and `install.loader` is the library that was linked from it.
    files = {install.header.name: install.header, "libur_loader.so.0": install.loader}
    for folder in install.library_folders:
        for path in folder.glob("lib*.so*"):
            if path.is_file() and not path.name.startswith("libur_loader."):
                files.setdefault(path.name, path)
    return files


def _is_same(old: Path | None, new: Path | None) -> bool:
    return bool(old and new and (old.samefile(new) or filecmp.cmp(old, new, shallow=False)))
