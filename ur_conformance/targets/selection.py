"""Which real targets `kernel-info` and `bench` use. Slow imports wait until `resolve` is called."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ur_conformance.base import shipped
from ur_conformance.errors import InputError

if TYPE_CHECKING:
    from ur_conformance.config.adapters import Config
    from ur_conformance.targets.start import Target


@dataclass(frozen=True)
class Selection:
    """The command-line options that choose targets. The default is every real target of the install."""

    prefix: str | Path | None = None
    header: str | Path | None = None
    adapters: Sequence[str | Path] = ()
    targets: Sequence[str] = ()
    device: str | None = None
    # The limit for each step on a device, in seconds.
    timeout: float = 120.0

    @property
    def is_explicit(self) -> bool:
        return any((self.prefix, self.header, self.adapters, self.targets, self.device))

    def resolve(self) -> "tuple[Config, list[Target]]":
        """Return the settings and the chosen targets. Raises InputError if a named target is not real."""
        from ur_bindings import find_install, load_bindings
        from ur_conformance.config.adapters import load_config
        from ur_conformance.targets.start import configured_targets

        config = load_config(shipped.ADAPTERS, *map(Path, self.adapters))
        real = [name for name, target in config.targets.items() if not (target.simulated or target.virtual)]
        named = config.target_names(self.targets)
        for name in named:
            if name not in real:
                target = config.with_variants[name]
                kind = "simulated" if target.simulated else "virtual" if target.virtual else "a variant"
                raise InputError(f"the target {name} is {kind}, so its figures would be made up")
        install = find_install(self.prefix, self.header)
        load_bindings(install)
        targets = configured_targets(config, install, self.device)
        return config, [targets[name] for name in dict.fromkeys(named or real)]
