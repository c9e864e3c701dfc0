"""Triton's cache, also within Inductor's: a folder for each build of a kernel, with metadata in JSON."""

import json
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property, partial
from math import prod
from pathlib import PurePosixPath
from typing import Any

from ur_conformance.images.limits import LimitError
from ur_conformance.images.model import ImageError, Variant

# Triton loads the first of these files that exists. PTX beside a cubin is a by-product, not a fallback.
_STAGES = (".cubin", ".hsaco", ".zebin", ".spv", ".ptx")
_SETTINGS = ("num_warps", "num_stages", "num_ctas", "maxnreg", "waves_per_eu")
_UNREMARKABLE = {("num_ctas", 1), ("waves_per_eu", 0)}
_TENSOR = re.compile(rb"tensor<((?:[0-9]{1,9}x){1,8})")
_MAX_JSON_BYTES, _MAX_IR_BYTES = 1 << 20, 4 << 20


def _amended(configuration: str, shared: int, flags: str, variant: Variant) -> Variant:
    """Give code its Triton settings and build flags, and add launch-time shared memory to its kernels."""
    kernels = {}
    for name, kernel in variant.kernels.items():
        figures = replace(kernel.figures, local=(kernel.figures.local or 0) + shared)
        kernels[name] = replace(kernel, figures=figures, details=kernel.details | {"launch_shared": shared})
    flags = variant.build_options or flags
    return replace(variant, kernels=kernels, configuration=configuration, build_options=flags)


class Cache:
    """Recognises Triton's files among the `names` in a folder or a zip file, and reads their metadata."""

    def __init__(self, names: Collection[str], load: Callable[[str, int], memoryview]) -> None:
        self._names, self._load = set(names), load

    def _stem(self, name: str) -> str | None:
        """Return `name` without its suffix if it is device code that Triton wrote, and otherwise None."""
        if not name.endswith(_STAGES):
            return None
        stem = name.rpartition(".")[0]
        group = str(PurePosixPath(stem).parent / f"__grp__{PurePosixPath(stem).name}.json")
        return stem if f"{stem}.json" in self._names and {group, f"{stem}.ttir"} & self._names else None

    def is_by_product(self, name: str) -> bool:
        stem = self._stem(name)
        return stem is not None and name != next(stem + end for end in _STAGES if stem + end in self._names)

    def amendment(self, name: str) -> Callable[[Variant], Variant] | None:
        if (stem := self._stem(name)) is None or self.is_by_product(name):
            return None
        metadata = self._json(f"{stem}.json")
        shared = metadata.get("shared")
        if type(shared) is not int or not 0 <= shared < 1 << 32:
            raise ImageError(f"Triton's metadata in {stem}.json has no size for 'shared'")
        # On Intel's GPUs, Triton hands these to the driver with the SPIR-V.
        if not isinstance(flags := metadata.get("build_flags") or "", str) or not flags.isprintable():
            raise ImageError(
                f"Triton's metadata in {stem}.json has 'build_flags' that are not a line of text"
            )
        settings = self._tuned.get(PurePosixPath(stem).parent.name, {}) | {
            key: value
            for key in _SETTINGS
            if type(value := metadata.get(key)) is int and (key, value) not in _UNREMARKABLE
        }
        words = [f"{key}={value}" for key, value in settings.items()]
        return partial(_amended, " ".join(words + self._largest_tensor(f"{stem}.ttir")), shared, flags)

    def _json(self, name: str) -> dict[str, Any]:
        try:
            content = json.loads(bytes(self._load(name, _MAX_JSON_BYTES)))
        except (ValueError, RecursionError) as error:
            raise ImageError(f"{name} is not JSON of at most 1 MiB: {error}") from None
        if not isinstance(content, dict):
            raise ImageError(f"{name} is not a JSON object")
        return content

    def _largest_tensor(self, name: str) -> list[str]:
        """The largest tensor shape in the IR. It hints at the block sizes, which the metadata omits."""
        found = set(_TENSOR.findall(self._load(name, _MAX_IR_BYTES))) if name in self._names else set()
        shapes = [shape.decode().removesuffix("x") for shape in sorted(found)]
        return [f"tile={max(shapes, key=lambda shape: prod(map(int, shape.split('x'))))}"] if shapes else []

    @cached_property
    def _tuned(self) -> dict[str, dict[str, int]]:
        """The block sizes that Inductor's autotuner chose, keyed by the name of the build's folder."""
        chosen = {}
        for name in self._names:
            if name.endswith(".best_config"):
                try:
                    config = self._json(name)
                except LimitError:
                    raise
                except ImageError:
                    # A damaged file is ignored, since block sizes only add to a build's label.
                    continue
                blocks = {key: size for key, size in config.items() if "BLOCK" in key and type(size) is int}
                chosen[str(config.get("triton_cache_hash"))] = blocks
        return chosen
