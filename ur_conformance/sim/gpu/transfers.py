"""What every copy and fill has in common: its checks, and when it happens."""

from dataclasses import dataclass
from math import prod

from ur_conformance.sim import libc
from ur_conformance.sim.gpu.driver import Area, Stream
from ur_conformance.sim.gpu.virtual import READ, READ_WRITE, access_of
from ur_conformance.sim.memory import Extent, Rows

_STAGING_BYTES = 2 << 20
"""A larger copy from pageable memory waits for its stream."""


@dataclass(frozen=True)
class Side:
    """One end of a copy. A side that the caller says is `on_device` cannot be pageable memory."""

    rows: Rows
    on_device: bool = False


class Transfers(Area):
    def blocks_host(self, destination: str, source: str) -> bool:
        """Whether an asynchronous copy between these kinds of memory has finished when its call returns."""
        raise NotImplementedError

    def copy(
        self, destination: Side, source: Side, extent: Extent, stream: Stream | None, *, wait: bool = False
    ) -> None:
        stream = self.stream_or_default(stream)
        if not all(extent):
            return
        to, start = self._kind(destination, extent, READ_WRITE), self._kind(source, extent, READ)
        wait = wait or self.blocks_host(to, start)
        staging = start == "pageable" and not wait
        wait = wait or (staging and prod(extent) > _STAGING_BYTES)
        self.sim.note(source=start, destination=to, bytes=prod(extent), blocking=wait)
        memory = self.sim.memory
        if staging:
            # The driver stages pageable memory during the call, whatever the stream is waiting for.
            staged = [libc.read(row, extent[0]) for row in source.rows.starts(extent)]

            def action() -> None:
                memory.check(destination.rows.address, destination.rows.span(extent))
                for row, data in zip(destination.rows.starts(extent), staged, strict=True):
                    libc.write(row, data)
        else:

            def action() -> None:
                memory.copy_region(destination.rows, source.rows, extent)

        command = self.submit(stream, "a copy", action)
        if wait:
            self.sim.scheduler.wait(command)

    def fill(self, rows: Rows, value: int, element: int, extent: Extent, stream: Stream | None) -> None:
        """`extent` is in bytes, and `element` is the size of the value."""
        stream = self.stream_or_default(stream)
        if not all(extent):
            return
        self._kind(Side(rows, on_device=True), extent, READ_WRITE)
        self.sim.note(bytes=prod(extent))
        pattern = value.to_bytes(element, "little")
        self.submit(stream, "a fill", lambda: self.sim.memory.fill_region(rows, pattern, extent))

    def _kind(self, side: Side, extent: Extent, access: int) -> str:
        """The kind of memory on one side, which must hold all of the region."""
        address, size = side.rows.address, side.rows.span(extent)
        found = self.allocation_at(address)
        if found is None:
            self.require(address and not side.on_device and not self.sim.memory.find(address))
            self.sim.memory.check(address, size)
            return "pageable"
        self.require(address + size <= found.address + found.size)
        if found.kind != "reserved":
            return found.kind
        for mapping in self.sim.memory.mappings(address, size):
            devices = self.sim.machine.devices
            self.require(any(access_of(mapping, device) >= access for device in devices))
        return "device"
