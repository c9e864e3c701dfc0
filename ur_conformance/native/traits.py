"""Facts about a driver that are available without loading it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Traits:
    sonames: tuple[str, ...] = ()
    # The prefixes of the names of its other libraries.
    companions: tuple[str, ...] = ()
    # A function of the driver's that a loader names if the adapter is linked into it.
    linked_function: str | None = None
    # The ahead-of-time images that it loads. With `any_vendor`, only some of its devices do.
    binary_format: str | None = None
    any_vendor: bool = False
    # Whether `is_alive` works for every kind of object, even on a real driver.
    counts_references: bool = False
    # Whether it implements `create_pending_event` and `complete_event`.
    user_events: bool = False
    # A function that takes flags of 0, and fails where the library has no driver or device beneath it.
    init_function: str | None = None

    def owns(self, library: str) -> bool:
        """Whether a file of this name, in any version, is part of the driver."""
        return library.startswith(
            (*(name.partition(".so")[0] + ".so" for name in self.sonames), *self.companions)
        )
