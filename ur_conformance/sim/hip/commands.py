"""HIP's copies, fills, graph nodes and streams."""

from collections.abc import Callable
from math import prod
from signal import SIGABRT
from typing import Annotated

from ur_conformance.sim.exports import U32, Address, Out, Pointer, Size, export
from ur_conformance.sim.gpu.copies import Copies, Side, anywhere
from ur_conformance.sim.gpu.driver import Status, Stream
from ur_conformance.sim.gpu.graphs import Graphs, Place, Work
from ur_conformance.sim.gpu.streams import Streams
from ur_conformance.sim.gpu.virtual import READ
from ur_conformance.sim.hip.driver import INVALID_DIRECTION, INVALID_PITCH, crash
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Gap, Refusal

_HOST_TO_HOST, _HOST_TO_DEVICE, _DEVICE_TO_HOST, _DEVICE_TO_DEVICE, _DEFAULT = range(5)
# The GPU fills the bytes up to a multiple of this separately from the rest.
_FILL_ALIGNMENT = 16


def _sides(destination: Rows, source: Rows, direction: int) -> tuple[Side, Side]:
    _check_direction(direction)
    return (
        Side(destination, direction in (_HOST_TO_DEVICE, _DEVICE_TO_DEVICE)),
        Side(source, direction in (_DEVICE_TO_HOST, _DEVICE_TO_DEVICE)),
    )


def _check_direction(direction: int) -> None:
    if direction > _DEFAULT:
        raise Refusal(INVALID_DIRECTION)


class HipCopies(Copies):
    @export
    def hipMemcpyAsync(
        self, destination: Address, source: Address, size: Size, direction: U32, stream: Stream | None
    ) -> None:
        self.copy_bytes(*_sides(Rows(destination), Rows(source), direction), size, stream)

    @export
    def hipMemcpy2DAsync(
        self, destination: Address, destination_pitch: Size, source: Address, source_pitch: Size,
        width: Size, height: Size, direction: U32, stream: Stream | None,
    ) -> None:  # fmt: skip
        sides = _sides(Rows(destination, destination_pitch), Rows(source, source_pitch), direction)
        if height and width > min(destination_pitch, source_pitch):
            raise Refusal(INVALID_PITCH)
        self.copy(*sides, (width, height, 1), stream)

    def copy_bytes(
        self, destination: Side, source: Side, size: int, stream: Stream | None, *, wait: bool = False
    ) -> None:
        """Work out the direction from the addresses. The given one matters only if both are pageable."""
        to, start = destination.rows.address, source.rows.address
        if size and (destination.on_device or source.on_device):
            self.require(self.allocation_at(to) or self.allocation_at(start))
        super().copy_bytes(anywhere(to), anywhere(start), size, stream, wait=wait)

    def kind_of(self, side: Side, extent: Extent, access: int) -> str:
        """HIP lets a command write to a read-only mapping."""
        return super().kind_of(side, extent, READ)

    def fill_rows(
        self, rows: Rows, value: int, element: int, width: int, height: int, stream: Stream | None
    ) -> None:
        super().fill_rows(rows, value, element, width, height, stream)
        if width and height and self._is_filled_by_the_host(rows):
            self.sim.scheduler.wait(self.stream_or_default(stream).last)

    def fill_action(self, rows: Rows, pattern: bytes, extent: Extent) -> Callable[[], None]:
        action, width = super().fill_action(rows, pattern, extent), extent[0]
        has_gaps = rows.span(extent) > prod(extent)
        if self._is_filled_by_the_host(rows):
            # A defect of ROCm 6.4: the host's fill knows no rows.
            return super().fill_action(rows, pattern, (width, 1, 1)) if has_gaps else action
        if not has_gaps and min(-rows.address % _FILL_ALIGNMENT, prod(extent)) % len(pattern):
            crash(SIGABRT, f"a fill of {len(pattern)}-byte values is misaligned")
        return action

    def _is_filled_by_the_host(self, rows: Rows) -> bool:
        return self.known(rows.address).kind == "host"


class HipGraphs(Graphs):
    @export
    def hipGraphAddMemcpyNode1D(
        self, place: Place, destination: Address, source: Address, size: Size, direction: U32
    ) -> None:
        _check_direction(direction)
        self.add_copy(place, anywhere(destination), anywhere(source), (size, 1, 1))

    @export
    def hipGraphAddMemcpyNode(self, place: Place, copy: Annotated[Pointer, "copy_node_t *"]) -> None:
        self.require(copy)
        extent = tuple(copy.extent)
        destination, source = self._side(copy.destination, extent), self._side(copy.source, extent)
        _check_direction(copy.direction)
        self.add_copy(place, destination, source, extent)

    def _side(self, side: Pointer, extent: Extent) -> Side:
        if side.array:
            raise Gap("a node that copies an array")
        x, y, z = side.origin
        self.require(side.address and x + extent[0] <= side.pitch)
        if (found := self.allocation_at(side.address)) and side.width and side.height:
            # HIP counts only the whole slices of an allocation, and does so in unsigned numbers.
            slices = found.size // (side.width * side.height)
            self.require(side.width * (side.height - y) * (slices - z) % 2**64 >= prod(extent))
        return Side(Rows(side.address, side.pitch, side.pitch * side.height).at(x, y, z))

    def kernel_work(self, kernel: Pointer) -> Work:
        work = super().kernel_work(kernel)
        self.require(work.context is self.driver.current(), Status.INVALID_DEVICE)
        return work


class HipStreams(Streams):
    def get_stream_flags(self, stream: Stream | None, flags: Out[U32]) -> None:
        super().get_stream_flags(self.present(stream), flags)
