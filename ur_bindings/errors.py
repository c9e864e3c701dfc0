"""What the bindings raise."""


class InstallError(Exception):
    """No usable install was found. The message says why, and what to do."""


class UrError(Exception):
    """A runtime call did not succeed."""

    def __init__(self, call: str, result: str) -> None:
        super().__init__(call, result)
        self.call = call
        self.result = result

    def __str__(self) -> str:
        return f"{self.call} returned {self.result}"
