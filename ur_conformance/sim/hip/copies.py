"""HIP's rules for copies, and its forms that name a direction."""

from ur_conformance.sim.gpu.copies import Copies
from ur_conformance.sim.gpu.driver import Stream
from ur_conformance.sim.gpu.transfers import Side
from ur_conformance.sim.hip.library import INVALID_DIRECTION, INVALID_PITCH
from ur_conformance.sim.memory import Rows
from ur_conformance.sim.outcomes import Refusal
from ur_conformance.sim.parameters import U32, Address, Size
from ur_conformance.sim.simulator import export

_HOST_TO_HOST, _HOST_TO_DEVICE, _DEVICE_TO_HOST, _DEVICE_TO_DEVICE, _DEFAULT = range(5)


class HipCopies(Copies):
    array_type = 10
    unified_type = 11
    strict = False

    def blocks_host(self, destination: str, source: str) -> bool:
        return "pageable" in (destination, source) or "device" not in (destination, source)

    @export
    def hipMemcpyAsync(
        self, destination: Address, source: Address, size: Size, direction: U32, stream: Stream | None
    ) -> None:
        """The runtime finds the direction from the addresses."""
        self._check(direction)
        self.copy(Side(Rows(destination)), Side(Rows(source)), (size, 1, 1), stream)

    @export
    def hipMemcpy2DAsync(
        self, destination: Address, destination_pitch: Size, source: Address, source_pitch: Size,
        width: Size, height: Size, direction: U32, stream: Stream | None,
    ) -> None:  # fmt: skip
        self._check(direction)
        if height and width > min(destination_pitch, source_pitch):
            raise Refusal(INVALID_PITCH)
        to = Side(Rows(destination, destination_pitch), direction in (_HOST_TO_DEVICE, _DEVICE_TO_DEVICE))
        start = Side(Rows(source, source_pitch), direction in (_DEVICE_TO_HOST, _DEVICE_TO_DEVICE))
        self.copy(to, start, (width, height, 1), stream)

    def _check(self, direction: int) -> None:
        if direction > _DEFAULT:
            raise Refusal(INVALID_DIRECTION)
