"""The ways in which an entry point ends other than in success."""


class Refusal(Exception):
    """Return the result that has this name, as the vendor documents it."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class Misuse(Exception):
    """The caller broke a documented rule. It is recorded, and the call returns `code` or `invalid`."""

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code


class Gap(Exception):
    """A mode of an entry point that is not simulated. It is recorded, and the call returns `unsupported`."""


class OutOfMemory(Exception):
    """The call returns `out_of_memory`."""


class Deadlock(Exception):
    """A wait that nothing will end. It is recorded as misuse, and the call returns `failed`."""
