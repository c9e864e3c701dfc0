"""Functions that a list calls on the host."""

from typing import Annotated

from ur_conformance.sim.level_zero import driver
from ur_conformance.sim.level_zero.api import error
from ur_conformance.sim.level_zero.lists import CommandList, Sync
from ur_conformance.sim.parameters import Address, Pointer
from ur_conformance.sim.simulator import export

HostFunction = Annotated[Pointer, "void (*)(uintptr_t)"]

driver.offer(functions=["zeCommandListAppendHostFunction"])


@export
def zeCommandListAppendHostFunction(
    commands: CommandList, function: HostFunction, data: Address, extensions: Address, sync: Sync
) -> None:
    """Intel's driver does not look at the extensions."""
    if not function:
        raise error("INVALID_NULL_POINTER")
    commands.append("a host function", lambda: function(data), sync)
