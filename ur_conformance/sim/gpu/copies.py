"""Copies and fills of linear memory, regions and arrays."""

from collections.abc import Callable
from functools import partial
from math import prod
from typing import NamedTuple

from ur_conformance.sim import libc
from ur_conformance.sim.exports import U8, U16, U32, Address, Pointer, Size, export
from ur_conformance.sim.gpu.arrays import Array
from ur_conformance.sim.gpu.driver import Area, Copy2DPointer, Copy3DPointer, Stream
from ur_conformance.sim.gpu.virtual import READ, READ_WRITE, access_of
from ur_conformance.sim.memory import Extent, Rows

_HOST, _DEVICE = 1, 2
# On a busy H200, a blocking copy of this many pageable bytes returns before they have reached the device.
_ARRIVES_LATE = range((64 << 10) + 1, (1 << 20) + 1)


class Side(NamedTuple):
    """The source or destination of a copy. If it is `on_device`, pageable memory is refused."""

    rows: Rows
    on_device: bool = False


def anywhere(address: int) -> Side:
    """Return the side of a copy that is at `address`, in any kind of memory."""
    return Side(Rows(address))


def on_device(address: int) -> Side:
    return Side(Rows(address), on_device=True)


class Copies(Area):
    @export("cuMemcpyHtoD_v2", "hipMemcpyHtoD")
    def to_device_now(self, destination: Address, source: Address, size: Size) -> None:
        is_late = self.driver.stages_blocking_copies and self.sim.scheduler.idle_polls > 1
        if is_late and size in _ARRIVES_LATE and not self.allocation_at(source):
            write = partial(self._write_staged, Rows(destination), (size, 1, 1), [libc.read(source, size)])
            self.submit(self.stream_or_default(None), "a copy", write)
        else:
            self.copy_bytes(on_device(destination), anywhere(source), size, None, wait=True)

    @export("cuMemcpyDtoH_v2", "hipMemcpyDtoH")
    def to_host_now(self, destination: Address, source: Address, size: Size) -> None:
        self.copy_bytes(anywhere(destination), on_device(source), size, None, wait=True)

    @export("cuMemcpyHtoDAsync_v2", "hipMemcpyHtoDAsync")
    def to_device(self, destination: Address, source: Address, size: Size, stream: Stream | None) -> None:
        self.copy_bytes(on_device(destination), anywhere(source), size, stream)

    @export("cuMemcpyDtoHAsync_v2", "hipMemcpyDtoHAsync")
    def to_host(self, destination: Address, source: Address, size: Size, stream: Stream | None) -> None:
        self.copy_bytes(anywhere(destination), on_device(source), size, stream)

    @export("cuMemcpyDtoDAsync_v2", "hipMemcpyDtoDAsync")
    def within_device(self, destination: Address, source: Address, size: Size, stream: Stream | None) -> None:
        self.copy_bytes(on_device(destination), on_device(source), size, stream)

    @export("cuMemcpyHtoA_v2", "hipMemcpyHtoA")
    def to_array_now(self, array: Array, offset: Size, source: Address, size: Size) -> None:
        self.copy(self._first_row(array, offset, size), anywhere(source), (size, 1, 1), None, wait=True)

    @export("cuMemcpyAtoH_v2", "hipMemcpyAtoH")
    def from_array_now(self, destination: Address, array: Array, offset: Size, size: Size) -> None:
        self.copy(anywhere(destination), self._first_row(array, offset, size), (size, 1, 1), None, wait=True)

    @export("cuMemcpyHtoAAsync_v2", "hipMemcpyHtoAAsync")
    def to_array(
        self, array: Array, offset: Size, source: Address, size: Size, stream: Stream | None
    ) -> None:
        self.copy(self._first_row(array, offset, size), anywhere(source), (size, 1, 1), stream)

    @export("cuMemcpyAtoHAsync_v2", "hipMemcpyAtoHAsync")
    def from_array(
        self, destination: Address, array: Array, offset: Size, size: Size, stream: Stream | None
    ) -> None:
        self.copy(anywhere(destination), self._first_row(array, offset, size), (size, 1, 1), stream)

    @export("cuMemcpy2DAsync_v2", "hipMemcpyParam2DAsync")
    def copy_2d(self, copy: Copy2DPointer, stream: Stream | None) -> None:
        self._copy_region(copy, stream)

    @export("cuMemcpy3DAsync_v2", "hipDrvMemcpy3DAsync")
    def copy_3d(self, copy: Copy3DPointer, stream: Stream | None) -> None:
        self._copy_region(copy, stream)

    @export("cuMemcpy3D_v2", "hipDrvMemcpy3D")
    def copy_3d_now(self, copy: Copy3DPointer) -> None:
        self.copy_3d(copy, None)
        self.sim.scheduler.wait(self.stream_or_default(None).last)

    @export("cuMemsetD8Async", "hipMemsetD8Async")
    def fill_8(self, address: Address, value: U8, count: Size, stream: Stream | None) -> None:
        self.fill_rows(Rows(address), value, 1, count, 1, stream)

    @export("cuMemsetD16Async", "hipMemsetD16Async")
    def fill_16(self, address: Address, value: U16, count: Size, stream: Stream | None) -> None:
        self.fill_rows(Rows(address), value, 2, count, 1, stream)

    @export("cuMemsetD32Async", "hipMemsetD32Async")
    def fill_32(self, address: Address, value: U32, count: Size, stream: Stream | None) -> None:
        self.fill_rows(Rows(address), value, 4, count, 1, stream)

    @export("cuMemsetD2D8Async", "hipMemset2DAsync")
    def fill_2d_8(
        self, address: Address, pitch: Size, value: U8, width: Size, height: Size, stream: Stream | None
    ) -> None:
        self.fill_rows(Rows(address, pitch), value, 1, width, height, stream)

    def fill_rows(
        self, rows: Rows, value: int, element: int, width: int, height: int, stream: Stream | None
    ) -> None:
        """Submit a fill of `height` rows, each of `width` values that have `element` bytes."""
        self.require(height <= 1 or (rows.row_pitch >= width * element and not rows.row_pitch % element))
        stream, extent = self.stream_or_default(stream), (width * element, height, 1)
        if all(extent):
            action = self.fill_action(rows, value.to_bytes(element, "little"), extent)
            self.sim.note(bytes=prod(extent))
            self.submit(stream, "a fill", action)

    def fill_action(self, rows: Rows, pattern: bytes, extent: Extent) -> Callable[[], None]:
        """Check a fill, and return a function that runs it."""
        self.require(not (self.driver.checks_copies and rows.address % len(pattern)))
        self.kind_of(Side(rows, on_device=True), extent, READ_WRITE)
        return partial(self.sim.memory.fill_region, rows, pattern, extent)

    def copy_bytes(
        self, destination: Side, source: Side, size: int, stream: Stream | None, *, wait: bool = False
    ) -> None:
        self.copy(destination, source, (size, 1, 1), stream, wait=wait)

    def copy(
        self, destination: Side, source: Side, extent: Extent, stream: Stream | None, *, wait: bool = False
    ) -> None:
        stream = self.stream_or_default(stream)
        if not all(extent):
            return
        to, start = self.kind_of(destination, extent, READ_WRITE), self.kind_of(source, extent, READ)
        wait = wait or self.driver.blocks_host(to, start, extent)
        self.sim.note(source=start, destination=to, bytes=prod(extent), blocking=wait)
        action = partial(self.sim.memory.copy_region, destination.rows, source.rows, extent)
        if start == "pageable" and not wait:
            # The driver reads pageable memory during the call, whatever the stream is waiting for.
            staged = [libc.read(row, extent[0]) for row in source.rows.starts(extent)]
            action = partial(self._write_staged, destination.rows, extent, staged)
        command = self.submit(stream, "a copy", action)
        if wait:
            self.sim.scheduler.wait(command)

    def _write_staged(self, destination: Rows, extent: Extent, staged: list[bytes]) -> None:
        self.sim.memory.check(destination.address, destination.span(extent))
        for row, data in zip(destination.starts(extent), staged, strict=True):
            libc.write(row, data)

    def kind_of(self, side: Side, extent: Extent, access: int) -> str:
        """Check that one side of a copy is within accessible memory, and return that memory's kind."""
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

    def _first_row(self, array: Array, offset: int, size: int) -> Side:
        return self._in_array(array, (offset, 0, 0), (size, 1, 1))

    def _in_array(self, array: Array, origin: Extent, extent: Extent) -> Side:
        self.require(
            all(at + size <= end for at, size, end in zip(origin, extent, array.extent, strict=True))
        )
        pixel = array.channels.pixel_size
        self.require(not (self.driver.checks_copies and (origin[0] % pixel or extent[0] % pixel)))
        return Side(array.rows.at(*origin))

    def _copy_region(self, copy: Pointer, stream: Stream | None) -> None:
        self.require(copy)
        extent = copy.width, copy.height, getattr(copy, "depth", 1)
        if all(extent):
            destination, source = self.side_of(copy.destination, extent), self.side_of(copy.source, extent)
            self.copy(destination, source, extent, stream)

    def side_of(self, side: Pointer, extent: Extent) -> Side:
        """Check the source or destination in the description of a 2D or 3D copy, and return it."""
        origin = side.x, side.y, getattr(side, "z", 0)
        if side.type == self.driver.array_type:
            return self._in_array(Array.find(side.array), origin, extent)
        self.require(side.type in (_HOST, _DEVICE, self.driver.unified_type))
        width = extent[0] + (side.x if self.driver.checks_copies else 0)
        height = extent[1] + (side.y if self.driver.checks_copies else 0)
        pitch, rows = side.pitch or width, getattr(side, "height", 0) or height
        self.require(pitch >= width and rows >= height)
        address = side.host if side.type == _HOST else side.device
        self.require(address)
        return Side(Rows(address, pitch, pitch * rows).at(*origin), on_device=side.type == _DEVICE)
