"""The entry point of the bindings: an open loader that returns handles as typed objects."""

from ur_bindings.install import Install, find_install
from ur_bindings.loader import Loader
from ur_bindings.objects import Adapter, make_handle


class Runtime(Loader):
    """An open UR loader. No adapter is loaded until `start` is called."""

    def __init__(self, install: Install | None = None) -> None:
        super().__init__(install or find_install(), make_handle)

    def start(self, *layers: str) -> list[Adapter]:
        """Initialises the loader with these layers, such as UR_LAYER_FULL_VALIDATION."""
        self.initialise(*layers)
        return self.listed("urAdapterGet")

    def initialise(self, *layers: str) -> None:
        with self.call("urLoaderConfigCreate") as config:
            for layer in layers:
                self.call("urLoaderConfigEnableLayer", config, layer)
            self.call("urLoaderInit", hLoaderConfig=config)
