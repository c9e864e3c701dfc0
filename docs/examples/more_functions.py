"""Adds a function to the simulated Level Zero driver."""

from ur_conformance.sim.exports import Address, export


@export
def zeContextGetStatus(context: Address) -> None:
    """Report that the context is healthy. Returning means success."""
