"""CUDA's rules for copies, and its own forms of copy and fill."""

from ur_conformance.sim.gpu.copies import Copies, anywhere
from ur_conformance.sim.gpu.driver import Stream
from ur_conformance.sim.parameters import U16, U32, Address, Size
from ur_conformance.sim.simulator import export


class CudaCopies(Copies):
    array_type = 3
    unified_type = 4
    strict = True

    def blocks_host(self, destination: str, source: str) -> bool:
        return destination == "pageable" or (destination == "host" and source in ("host", "pageable"))

    @export
    def cuMemcpy(self, destination: Address, source: Address, size: Size) -> None:
        self.copy(anywhere(destination), anywhere(source), (size, 1, 1), None, wait=True)

    @export
    def cuMemcpyAsync(self, destination: Address, source: Address, size: Size, stream: Stream | None) -> None:
        self.copy(anywhere(destination), anywhere(source), (size, 1, 1), stream)

    @export
    def cuMemsetD2D16Async(
        self, address: Address, pitch: Size, value: U16, width: Size, height: Size, stream: Stream | None
    ) -> None:
        self.fill_rows(address, pitch, value, 2, width, height, stream)

    @export
    def cuMemsetD2D32Async(
        self, address: Address, pitch: Size, value: U32, width: Size, height: Size, stream: Stream | None
    ) -> None:
        self.fill_rows(address, pitch, value, 4, width, height, stream)
