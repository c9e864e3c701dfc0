"""CUDA's and HIP's streams, the only objects that their adapters accept in several forms."""

from ur_bindings import Context, Device
from ur_conformance.base.cdecl import declare
from ur_conformance.native.cuda_family import FamilyDriver
from ur_conformance.native.handmade.maker import Maker
from ur_conformance.native.library import Library

_FLAGS = {"in-order": 1, "blocking": 0}
_DESTROYERS = {"cu": "cuStreamDestroy_v2", "hip": "hipStreamDestroy"}


class StreamMaker(Maker):
    def __init__(self, driver: FamilyDriver, context: Context, device: Device) -> None:
        super().__init__(driver, context, device)
        self._destroyer = _DESTROYERS[driver.prefix]
        self.library = Library(declare(f"int {self._destroyer}(uintptr_t);"), driver.sonames)

    def queue(self, form: str) -> int:
        # Using the device makes its context current.
        with self.for_context.queue(self.for_device) as queue, self.for_context.buffer(4) as buffer:
            queue.write(buffer, bytes(4))
        if form == "default":
            return 0
        return self._made(self.driver.create("StreamCreateWithPriority", _FLAGS[form], 0), self._destroyer)

    def copy(self, queue: int, to: int, source: int, size: int) -> None:
        self.driver.enqueue_copy(queue, to, source, size)

    def finish(self, queue: int) -> None:
        self.driver.call("StreamSynchronize", queue)


MAKER = StreamMaker
