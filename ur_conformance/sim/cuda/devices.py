"""CUDA's devices and primary contexts, and the names of its errors."""

from ur_conformance.sim import libc
from ur_conformance.sim.cuda.driver import NAMES
from ur_conformance.sim.exports import U32, Address, Chars, Int, Out, export
from ur_conformance.sim.gpu.devices import Devices
from ur_conformance.sim.gpu.driver import Context, Status


class CudaDevices(Devices):
    def context_of(self, ordinal: int, otherwise: Status = Status.INVALID_DEVICE) -> Context:
        self.require(self.driver.initialised, Status.NOT_INITIALIZED)
        return super().context_of(ordinal, otherwise)

    def get_count(self, count: Out[Int]) -> None:
        self.require(self.driver.initialised, Status.NOT_INITIALIZED)
        super().get_count(count)

    @export
    def cuDeviceGetLuid(self, luid: Chars, node_mask: Out[U32], ordinal: Int) -> None:
        """Return NOT_SUPPORTED, since only devices on Windows have a LUID."""
        raise self.driver.refusal(Status.NOT_SUPPORTED)

    @export
    def cuDevicePrimaryCtxRetain(self, context: Out[Context], ordinal: Int) -> None:
        self.answer(context, self.context_of(ordinal).handle)

    @export
    def cuDevicePrimaryCtxRelease_v2(self, ordinal: Int) -> None:
        """Only wait for the context's work. The adapter holds each context for as long as it is loaded."""
        self.finish(self.context_of(ordinal))

    @export
    def cuCtxSetCurrent(self, context: Context | None) -> None:
        self.driver.bind(context)

    @export
    def cuCtxGetCurrent(self, context: Out[Context]) -> None:
        self.answer(context, self.driver.bound.handle if self.driver.bound else 0)

    @export
    def cuCtxEnablePeerAccess(self, peer: Context, flags: U32) -> None:
        self.enable_peer(peer, flags, Status.PEER_ACCESS_UNSUPPORTED)

    @export
    def cuCtxDisablePeerAccess(self, peer: Context) -> None:
        self.disable_peer(peer)

    @export
    def cuGetErrorName(self, code: Int, text: Out[Address]) -> None:
        self.answer(text, 0)
        self.require(code in NAMES)
        text[0] = libc.lasting_text(NAMES[Status(code)])

    @export
    def cuGetErrorString(self, code: Int, text: Out[Address]) -> None:
        self.cuGetErrorName(code, text)
        text[0] = libc.lasting_text(Status(code).description)
