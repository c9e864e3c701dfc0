"""Every kind of reference-counted UR object, with how to create it and check that it works."""

from collections.abc import Callable
from typing import Any

import pytest

from ur_bindings import Handle
from ur_conformance.testing.features import Feature
from ur_conformance.testing.operands import DATA, new_buffer, pending_write
from ur_conformance.testing.recipes import RECIPES
from ur_conformance.testing.recipes.programs import small_kernel
from ur_conformance.testing.rig import Rig

KINDS: list["Kind"] = []


class Kind:
    """A kind of UR object, such as a queue. The row of the function `created_by` creates and exercises it.

    `stem` is the word in its functions' names, such as `Sampler` in urSamplerGetInfo. The queries in `owners`
    return its context or device. `idle` stands in for a `make` that is slow or leaves work pending.
    """

    def __init__(
        self,
        name: str,
        stem: str,
        created_by: str,
        owners: tuple[str, ...] = ("CONTEXT",),
        idle: Callable[[Rig], Handle] | None = None,
    ) -> None:
        row = RECIPES[created_by]
        assert row.make and not isinstance(row.needs, str)
        self.name, self.stem, self.owners, self.require = name, stem, owners, row.require
        self.make, self.use, self.needs = row.make, row.use, row.needs
        self._idle, self._suffix = idle or row.make, "Exp" if created_by.endswith("Exp") else ""
        KINDS.append(self)

    def function(self, verb: str) -> str:
        """Return a UR function's name for this kind of object, such as urQueueRetain for `Retain`."""
        # An image is retained and released by the same functions as a buffer.
        stem = self.stem.removesuffix("Image") if verb in ("Retain", "Release") else self.stem
        return f"ur{stem}{verb}{self._suffix}"

    def make_idle(self, rig: Rig) -> Any:
        """Create an object of this kind with no work pending. Skip the test if the adapter lacks the kind."""
        self.require(rig)
        return self._idle(rig)

    def works(self, rig: Rig, thing: Handle) -> bool:
        """Use the object, and return whether it gave the right result."""
        return self.use is not None and self.use(rig, thing) in (DATA, True)

    def case(self, *more_needs: Feature) -> Any:
        """Return this kind as a pytest parameter, which is skipped if a feature that it needs is absent."""
        marks = [need.mark for need in (self.needs, *more_needs) if need]
        return pytest.param(self, id=self.name, marks=marks)


def references_gained(thing: Handle, *steps: Callable[[], object]) -> list[int]:
    """Call each step. Return the object's reference count after each one, minus its count at the start."""
    first, counts = thing.info("REFERENCE_COUNT"), []
    for step in steps:
        step()
        counts.append(thing.info("REFERENCE_COUNT") - first)
    return counts


def _finished_event(rig: Rig) -> Any:
    event = pending_write(queue := rig.new_queue(), new_buffer(rig))
    queue.finish()
    return event


LOADER_CONFIG = Kind("loader-config", "LoaderConfig", "urLoaderConfigCreate", owners=())
ADAPTER = Kind("adapter", "Adapter", "urAdapterGet", owners=())
SUB_DEVICE = Kind("sub-device", "Device", "urDevicePartition", owners=())
CONTEXT = Kind("context", "Context", "urContextCreate", owners=())
QUEUE = Kind("queue", "Queue", "urQueueCreate", owners=("CONTEXT", "DEVICE"))
BUFFER = Kind("buffer", "Mem", "urMemBufferCreate")
SUB_BUFFER = Kind("sub-buffer", "Mem", "urMemBufferPartition")
IMAGE = Kind("image", "MemImage", "urMemImageCreate")
SAMPLER = Kind("sampler", "Sampler", "urSamplerCreate")
EVENT = Kind("event", "Event", "urEnqueueMemBufferWrite", idle=_finished_event)
PROGRAM = Kind("program", "Program", "urProgramBuild", idle=Rig.unbuilt)
KERNEL = Kind("kernel", "Kernel", "urKernelCreate", idle=small_kernel)
POOL = Kind("pool", "USMPool", "urUSMPoolCreate")
PHYSICAL_MEMORY = Kind("physical-memory", "PhysicalMem", "urPhysicalMemCreate", owners=("CONTEXT", "DEVICE"))
COMMAND_BUFFER = Kind("command-buffer", "CommandBuffer", "urCommandBufferCreateExp", owners=())
# Where several kinds have the same stem, this holds the first of them.
BY_STEM = {kind.stem: kind for kind in reversed(KINDS)}
