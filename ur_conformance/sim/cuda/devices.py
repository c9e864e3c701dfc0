"""CUDA's devices and primary contexts."""

from collections.abc import Mapping

from ur_conformance.native.cuda import attributes as cuda_attributes
from ur_conformance.sim.cuda.hardware import PRODUCTS
from ur_conformance.sim.gpu.devices import Devices, pci_bus
from ur_conformance.sim.gpu.driver import Context
from ur_conformance.sim.gpu.status import Status
from ur_conformance.sim.parameters import U32, Chars, HandlePointer, Int, IntPointer, U32Pointer
from ur_conformance.sim.simulator import export


class CudaDevices(Devices):
    products = PRODUCTS
    first_peer_attribute = 1
    attribute_numbers = cuda_attributes.ATTRIBUTES

    def attributes(self, ordinal: int) -> Mapping[str, int]:
        return {**self.product.attributes, "PCI_BUS_ID": pci_bus(ordinal)}

    def context_of(self, ordinal: int, otherwise: Status = Status.INVALID_DEVICE) -> Context:
        self.require(self.driver.initialised, Status.NOT_INITIALIZED)
        return super().context_of(ordinal, otherwise)

    def get_count(self, count: IntPointer) -> None:
        self.require(self.driver.initialised, Status.NOT_INITIALIZED)
        super().get_count(count)

    @export
    def cuDeviceGetLuid(self, luid: Chars, node_mask: U32Pointer, ordinal: Int) -> None:
        """Only devices on Windows have a LUID."""
        raise self.driver.refusal(Status.NOT_SUPPORTED)

    @export
    def cuDevicePrimaryCtxRetain(self, context: HandlePointer, ordinal: Int) -> None:
        self.answer(context, self.context_of(ordinal).handle)

    @export
    def cuDevicePrimaryCtxRelease_v2(self, ordinal: Int) -> None:
        """The adapter holds each context for as long as it is loaded, so none is ever destroyed."""
        self.finish(self.context_of(ordinal))

    @export
    def cuCtxSetCurrent(self, context: Context | None) -> None:
        self.driver.bind(context)

    @export
    def cuCtxGetCurrent(self, context: HandlePointer) -> None:
        self.answer(context, self.driver.bound.handle if self.driver.bound else 0)

    @export
    def cuCtxEnablePeerAccess(self, peer: Context, flags: U32) -> None:
        self.enable_peer(peer, flags, Status.PEER_ACCESS_UNSUPPORTED)

    @export
    def cuCtxDisablePeerAccess(self, peer: Context) -> None:
        self.disable_peer(peer)
