"""HIP's devices, and the names of its errors."""

from typing import Annotated

from ur_conformance.sim import libc
from ur_conformance.sim.exports import U32, Address, Int, Out, Pointer, export
from ur_conformance.sim.gpu.devices import Devices, uuid
from ur_conformance.sim.gpu.driver import Status
from ur_conformance.sim.hip.driver import NAMES

PropertiesPointer = Annotated[Pointer, "properties_t *"]
_FEATURES = 0b0_1001_0111_1111_1111
"""The bits of hipDeviceArch_t: atomics, doubles, warp operations, system fences and 3D grids."""


class HipDevices(Devices):
    @export
    def hipSetDevice(self, ordinal: Int) -> None:
        self.driver.bind(self.context_of(ordinal))

    @export
    def hipDeviceComputeCapability(self, major: Out[Int], minor: Out[Int], ordinal: Int) -> None:
        self.context_of(ordinal)
        self.answer(major, self.driver.product.attributes["ComputeCapabilityMajor"])
        self.answer(minor, self.driver.product.attributes["ComputeCapabilityMinor"])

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
            "clock": self.driver.product.attributes["ClockRate"],
            "constant_memory": self.driver.product.attributes["TotalConstantMemory"],
            "major": self.driver.product.attributes["ComputeCapabilityMajor"],
            "minor": self.driver.product.attributes["ComputeCapabilityMinor"],
            "units": model.units,
            "architecture": self.driver.product.target.encode(),
            "features": _FEATURES,
        }
        # Copied from a new struct, so that the other fields become zero.
        self.answer(properties, self.sim.ffi.new("properties_t *", fields)[0])

    @export
    def hipDeviceEnablePeerAccess(self, peer: Int, flags: U32) -> None:
        self.enable_peer(self.context_of(peer), flags, Status.INVALID_DEVICE)

    @export
    def hipDeviceDisablePeerAccess(self, peer: Int) -> None:
        self.require(self.context_of(peer) is not self.driver.current(), Status.INVALID_DEVICE)
        self.disable_peer(self.context_of(peer))

    @export
    def hipGetErrorName(self, code: Int) -> Address:
        names = {value: name for name, value in self.sim.results.codes.items()}
        return libc.lasting_text(names.get(code, NAMES[Status.UNKNOWN]))

    @export
    def hipGetErrorString(self, code: Int) -> Address:
        return libc.lasting_text(Status(code).description) if code in NAMES else self.hipGetErrorName(code)
