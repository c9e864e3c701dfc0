"""HIP's devices, of which each thread always has a current one."""

from collections.abc import Mapping
from typing import Annotated

from ur_conformance.native.hip import attributes as hip_attributes
from ur_conformance.sim.gpu.devices import Devices, pci_bus, uuid
from ur_conformance.sim.gpu.driver import Context, Driver
from ur_conformance.sim.gpu.status import Status
from ur_conformance.sim.hip.hardware import PRODUCTS
from ur_conformance.sim.parameters import U32, Int, IntPointer, Pointer
from ur_conformance.sim.simulator import export

PropertiesPointer = Annotated[Pointer, "properties_t *"]
_FEATURES = 0b0_1001_0111_1111_1111
"""The bits of hipDeviceArch_t: atomics, doubles, warp operations, system fences and 3D grids."""


class HipDriver(Driver):
    def current(self) -> Context:
        if not self.contexts:
            raise self.refusal(Status.NO_DEVICE)
        return self.bound or self.contexts[0]


class HipDevices(Devices):
    products = PRODUCTS
    first_peer_attribute = 0
    attribute_numbers = hip_attributes.ATTRIBUTES

    def attributes(self, ordinal: int) -> Mapping[str, int]:
        return {**self.product.attributes, "PciBusId": pci_bus(ordinal)}

    @export
    def hipSetDevice(self, ordinal: Int) -> None:
        self.driver.bind(self.context_of(ordinal))

    @export
    def hipDeviceComputeCapability(self, major: IntPointer, minor: IntPointer, ordinal: Int) -> None:
        self.context_of(ordinal)
        self.answer(major, self.product.attributes["ComputeCapabilityMajor"])
        self.answer(minor, self.product.attributes["ComputeCapabilityMinor"])

    @export
    def hipGetDevicePropertiesR0600(self, properties: PropertiesPointer, ordinal: Int) -> None:
        device, model = self.context_of(ordinal).device, self.hardware
        fields = {
            "name": device.name.encode(),
            "uuid": uuid(ordinal),
            "memory": device.memory_size,
            "block_shared": model.block_shared,
            "block_registers": model.unit_registers,
            "warp_size": model.warp_size,
            "max_pitch": 2**31 - 1,
            "max_block_threads": model.max_block_threads,
            "max_block": model.max_block,
            "max_grid": model.max_grid,
            "clock": self.product.attributes["ClockRate"],
            "constant_memory": self.product.attributes["TotalConstantMemory"],
            "major": self.product.attributes["ComputeCapabilityMajor"],
            "minor": self.product.attributes["ComputeCapabilityMinor"],
            "units": model.units,
            "architecture": self.product.target.encode(),
            "features": _FEATURES,
        }
        # Through a new struct, so that the other fields become zero.
        self.answer(properties, self.sim.ffi.new("properties_t *", fields)[0])

    @export
    def hipDeviceEnablePeerAccess(self, peer: Int, flags: U32) -> None:
        self.enable_peer(self.context_of(peer), flags, Status.INVALID_DEVICE)

    @export
    def hipDeviceDisablePeerAccess(self, peer: Int) -> None:
        self.require(self.context_of(peer) is not self.driver.current(), Status.INVALID_DEVICE)
        self.disable_peer(self.context_of(peer))
