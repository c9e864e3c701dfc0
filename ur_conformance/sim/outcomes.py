"""The exceptions that a simulated driver function raises to return something other than success."""


class Refusal(Exception):
    """Makes the driver call return an error that the vendor documents. The message is the error's name."""


class Misuse(Exception):
    """The caller broke a rule of the driver. This is recorded, and the call returns an error or `code`."""

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code


class Gap(Exception):
    """The call needs something that is not simulated. This is recorded, and the call fails as unsupported."""


class OutOfMemory(Exception):
    """Makes the driver call return the driver's code for a lack of memory."""


class Deadlock(Exception):
    """A wait can never end. This is recorded as misuse, and the call returns the driver's fatal error."""
