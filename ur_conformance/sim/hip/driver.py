"""HIP's structs, result codes and devices, and the facts in which it differs from CUDA."""

import os
import signal
import sys
from typing import Annotated, NoReturn

from ur_conformance.native.hip import attributes
from ur_conformance.sim import libc
from ur_conformance.sim.exports import U32, Address, Int, Out, Pointer, export
from ur_conformance.sim.gpu.devices import Devices, uuid
from ur_conformance.sim.gpu.driver import Context, Driver, Status
from ur_conformance.sim.hip.hardware import ATTRIBUTES, PRODUCTS
from ur_conformance.sim.memory import Extent
from ur_conformance.sim.outcomes import Misuse

STRUCTS = """
    typedef struct {
        size_t x, y, z, level; int type; uintptr_t host, device, array; size_t pitch, height;
    } side_3d_t;
    typedef struct {
        int type, device; uintptr_t device_pointer, host_pointer; int is_managed; unsigned flags;
    } pointer_attributes_t;
    typedef struct {
        char name[256], uuid[16], unused_1[16];
        size_t memory, block_shared;
        int block_registers, warp_size;
        size_t max_pitch;
        int max_block_threads, max_block[3], max_grid[3], clock;
        size_t constant_memory;
        int major, minor;
        char unused_2[20];
        int units;
        char unused_3[768], architecture[256], unused_4[12];
        unsigned features;
        char unused_5[40];
    } properties_t;

    typedef struct {
        unsigned block[3]; uintptr_t extra, function; unsigned grid[3];
        uintptr_t *parameters; unsigned shared;
    } kernel_node_t;
    typedef struct {
        uintptr_t address; unsigned element; size_t height, pitch; unsigned value; size_t width;
    } fill_node_t;
    typedef struct {
        uintptr_t array; size_t origin[3]; uintptr_t address; size_t pitch, width, height;
    } node_side_t;
    typedef struct { node_side_t source, destination; size_t extent[3]; unsigned direction; } copy_node_t;
"""

NAMES = {status: "hipError" + status.name.title().replace("_", "") for status in Status} | {
    Status.SUCCESS: "hipSuccess",
    Status.INVALID_PTX: "hipErrorInvalidKernelFile",
    Status.LAUNCH_FAILED: "hipErrorLaunchFailure",
}
INVALID_PITCH, INVALID_DIRECTION = "hipErrorInvalidPitchValue", "hipErrorInvalidMemcpyDirection"
INVALID_CONFIGURATION, INVALID_FUNCTION = "hipErrorInvalidConfiguration", "hipErrorInvalidDeviceFunction"
_OWN_RESULTS = {INVALID_CONFIGURATION: 9, INVALID_PITCH: 12, INVALID_DIRECTION: 21, INVALID_FUNCTION: 98}
# HIP gives a link's type as its rank.
_PCI_EXPRESS = 2
_STAGING_BYTES = 1 << 20
PropertiesPointer = Annotated[Pointer, "properties_t *"]
_FEATURES = 0b0_1001_0111_1111_1111
"""The bits of hipDeviceArch_t: atomics, doubles, warp operations, system fences and 3D grids."""


def crash(how: signal.Signals, cause: str) -> NoReturn:
    """End the process with the signal by which the real runtime ends it."""
    print(f"The simulated HIP runtime crashes as the real one does: {cause}.", file=sys.stderr, flush=True)
    signal.raise_signal(how)
    # Someone's handler has returned.
    os.abort()


def tolerated(mistake: str) -> Misuse:
    """Return the misuse for a call that breaks HIP's rules, but succeeds on the real runtime."""
    return Misuse(mistake, NAMES[Status.SUCCESS])


class HipDriver(Driver):
    prefix = "hip"
    names, own_results = NAMES, _OWN_RESULTS
    products = PRODUCTS
    attribute_numbers = attributes.ATTRIBUTES
    peer_attributes, first_peer_attribute = (_PCI_EXPRESS, 1, 1, 1), 0
    priorities = (1, -1)
    array_type, unified_type = 10, 11
    checks_copies = stages_blocking_copies = maps_only_whole_memory = orders_graph_launches = False
    texture_alignment = ATTRIBUTES["TextureAlignment"]
    texture_pitch_alignment = allocated_pitch = ATTRIBUTES["TexturePitchAlignment"]
    misaligned_reservation = Status.OUT_OF_MEMORY
    foreign_function = Status.INVALID_DEVICE
    over_declared_size = over_registers = Status.LAUNCH_FAILED

    def blocks_host(self, destination: str, source: str, extent: Extent) -> bool:
        if (destination, source) == ("device", "pageable"):
            return extent[0] > _STAGING_BYTES or extent[1:] != (1, 1)
        return "pageable" in (destination, source) or "device" not in (destination, source)

    def current(self) -> Context:
        if not self.contexts:
            raise self.refusal(Status.NO_DEVICE)
        return self.thread.context or self.contexts[0]


class HipDevices(Devices):
    @export
    def hipSetDevice(self, ordinal: Int) -> None:
        self.driver.thread.context = self.context_of(ordinal)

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
            "block_registers": self.driver.product.attributes["MaxRegistersPerBlock"],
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
