"""Copies and fills of linear memory, regions and arrays."""

from ur_conformance.sim.gpu.arrays import Array
from ur_conformance.sim.gpu.driver import Stream
from ur_conformance.sim.gpu.structs import Copy2DPointer, Copy3DPointer
from ur_conformance.sim.gpu.transfers import Side, Transfers
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.parameters import U8, U16, U32, Address, Pointer, Size
from ur_conformance.sim.simulator import export

_HOST, _DEVICE = 1, 2


def anywhere(address: int) -> Side:
    return Side(Rows(address))


class Copies(Transfers):
    array_type: int
    unified_type: int
    strict: bool
    """Whether the driver checks directions and alignments, and that an offset region fits its pitch."""

    @export("cuMemcpyHtoD_v2", "hipMemcpyHtoD")
    def to_device_now(self, destination: Address, source: Address, size: Size) -> None:
        self.copy(self._device(destination), anywhere(source), (size, 1, 1), None, wait=True)

    @export("cuMemcpyDtoH_v2", "hipMemcpyDtoH")
    def to_host_now(self, destination: Address, source: Address, size: Size) -> None:
        self.copy(anywhere(destination), self._device(source), (size, 1, 1), None, wait=True)

    @export("cuMemcpyHtoDAsync_v2", "hipMemcpyHtoDAsync")
    def to_device(self, destination: Address, source: Address, size: Size, stream: Stream | None) -> None:
        self.copy(self._device(destination), anywhere(source), (size, 1, 1), stream)

    @export("cuMemcpyDtoHAsync_v2", "hipMemcpyDtoHAsync")
    def to_host(self, destination: Address, source: Address, size: Size, stream: Stream | None) -> None:
        self.copy(anywhere(destination), self._device(source), (size, 1, 1), stream)

    @export("cuMemcpyDtoDAsync_v2", "hipMemcpyDtoDAsync")
    def within_device(self, destination: Address, source: Address, size: Size, stream: Stream | None) -> None:
        self.copy(self._device(destination), self._device(source), (size, 1, 1), stream)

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
        self.require(copy)
        self._copy_region(copy, (copy.width, copy.height, 1), stream)

    @export("cuMemcpy3DAsync_v2", "hipDrvMemcpy3DAsync")
    def copy_3d(self, copy: Copy3DPointer, stream: Stream | None) -> None:
        self.require(copy)
        self._copy_region(copy, (copy.width, copy.height, copy.depth), stream)

    @export("cuMemcpy3D_v2", "hipDrvMemcpy3D")
    def copy_3d_now(self, copy: Copy3DPointer) -> None:
        self.copy_3d(copy, None)
        self.sim.scheduler.wait(self.stream_or_default(None).last)

    @export("cuMemsetD8Async", "hipMemsetD8Async")
    def fill_8(self, address: Address, value: U8, count: Size, stream: Stream | None) -> None:
        self.fill_rows(address, 0, value, 1, count, 1, stream)

    @export("cuMemsetD16Async", "hipMemsetD16Async")
    def fill_16(self, address: Address, value: U16, count: Size, stream: Stream | None) -> None:
        self.fill_rows(address, 0, value, 2, count, 1, stream)

    @export("cuMemsetD32Async", "hipMemsetD32Async")
    def fill_32(self, address: Address, value: U32, count: Size, stream: Stream | None) -> None:
        self.fill_rows(address, 0, value, 4, count, 1, stream)

    @export("cuMemsetD2D8Async", "hipMemset2DAsync")
    def fill_2d_8(
        self, address: Address, pitch: Size, value: U8, width: Size, height: Size, stream: Stream | None
    ) -> None:
        self.fill_rows(address, pitch, value, 1, width, height, stream)

    def fill_rows(
        self,
        address: int,
        pitch: int,
        value: int,
        element: int,
        width: int,
        height: int,
        stream: Stream | None,
    ) -> None:
        self.require(height <= 1 or (pitch >= width * element and not pitch % element))
        self.require(not (self.strict and address % element))
        self.fill(Rows(address, pitch), value, element, (width * element, height, 1), stream)

    def _device(self, address: int) -> Side:
        return Side(Rows(address), on_device=self.strict)

    def _first_row(self, array: Array, offset: int, size: int) -> Side:
        return self._in_array(array, (offset, 0, 0), (size, 1, 1))

    def _in_array(self, array: Array, origin: Extent, extent: Extent) -> Side:
        self.require(
            all(at + size <= end for at, size, end in zip(origin, extent, array.extent, strict=True))
        )
        pixel = array.channels.pixel_size
        self.require(not (self.strict and (origin[0] % pixel or extent[0] % pixel)))
        return Side(array.rows.at(*origin))

    def _copy_region(self, copy: Pointer, extent: Extent, stream: Stream | None) -> None:
        if all(extent):
            self.copy(self._side(copy.destination, extent), self._side(copy.source, extent), extent, stream)

    def _side(self, side: Pointer, extent: Extent) -> Side:
        origin = side.x, side.y, getattr(side, "z", 0)
        if side.type == self.array_type:
            return self._in_array(Array.find(side.array), origin, extent)
        self.require(side.type in (_HOST, _DEVICE, self.unified_type))
        width = extent[0] + (side.x if self.strict else 0)
        height = extent[1] + (side.y if self.strict else 0)
        pitch, rows = side.pitch or width, getattr(side, "height", 0) or height
        self.require(pitch >= width and rows >= height)
        address = side.host if side.type == _HOST else side.device
        self.require(address)
        return Side(Rows(address, pitch, pitch * rows).at(*origin), on_device=side.type == _DEVICE)
