"""The functions that only HIP has, for memory, copies that name a direction, graph nodes and modules."""

from typing import Annotated

from ur_conformance.figures import KernelFigures
from ur_conformance.sim import modules
from ur_conformance.sim.exports import U32, Address, Int, Out, Pointer, Size, export
from ur_conformance.sim.gpu import binaries
from ur_conformance.sim.gpu.allocations import Allocations
from ur_conformance.sim.gpu.arrays import Array
from ur_conformance.sim.gpu.copies import Copies, Side, anywhere
from ur_conformance.sim.gpu.driver import Status, Stream
from ur_conformance.sim.gpu.graphs import Graphs, Place
from ur_conformance.sim.gpu.modules import Module, Modules
from ur_conformance.sim.hip.driver import INVALID_DIRECTION, INVALID_PITCH
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Gap, Refusal

_MEMORY_TYPE, _IS_MANAGED, _DEVICE_ORDINAL, _RANGE_START, _RANGE_SIZE = 2, 8, 9, 11, 12
_UNREGISTERED, _HOST, _DEVICE, _MANAGED = range(4)
_ARRAY = 10
_TYPES = {"host": _HOST, "shared": _MANAGED, "device": _DEVICE, "reserved": _DEVICE}
_NO_DEVICE = -2
_ADVICE = (*range(1, 7), 100, 101)
AttributesPointer = Annotated[Pointer, "pointer_attributes_t *"]
_HOST_TO_HOST, _HOST_TO_DEVICE, _DEVICE_TO_HOST, _DEVICE_TO_DEVICE, _DEFAULT = range(5)
_COMPRESSED_BUNDLE = b"CCOB"


class HipAllocations(Allocations):
    bad_place = Status.INVALID_DEVICE

    @export("hipFree", "hipHostFree")
    def free(self, address: Address) -> None:
        self.release(address, "device", "shared", "host")

    @export
    def hipHostGetDevicePointer(self, pointer: Out[Address], address: Address, flags: U32) -> None:
        self.require(self.known(address) and not flags)
        self.answer(pointer, address)

    @export
    def hipMemPtrGetInfo(self, address: Address, size: Out[Size]) -> None:
        self.answer(size, self.known(address).size)

    @export
    def hipPointerGetAttributes(self, attributes: AttributesPointer, address: Address) -> None:
        self.require(address)
        found = self.allocation_at(address)
        if found is None:
            self.answer(attributes, (_UNREGISTERED, _NO_DEVICE, 0, 0, False, 0))
            return
        kind = _TYPES[found.kind]
        on_host = 0 if kind == _DEVICE else address
        self.answer(attributes, (kind, self.device_at(address).handle, address, on_host, kind == _MANAGED, 0))

    @export
    def hipPointerGetAttribute(self, value: Address, attribute: Int, address: Address) -> None:
        if attribute == _MEMORY_TYPE and any(array.handle == address for array in Array.all()):
            self.answer(self.sim.ffi.cast("int *", value), _ARRAY)
            return
        found = self.known(address)
        # The runtime counts managed memory as the host's here, and writes only 32 bits of the size.
        answers = {
            _MEMORY_TYPE: ("int *", _DEVICE if _TYPES[found.kind] == _DEVICE else _HOST),
            _IS_MANAGED: ("uint8_t *", found.kind == "shared"),
            _DEVICE_ORDINAL: ("int *", self.device_at(address).handle),
            _RANGE_START: ("uintptr_t *", found.address),
            _RANGE_SIZE: ("uint32_t *", found.size % 2**32),
        }
        self.answer_attribute(value, attribute, answers)

    @export
    def hipMemAdvise(self, address: Address, size: Size, advice: Int, place: Int) -> None:
        self.sim.note(advice=advice)
        self.require(advice in _ADVICE)
        self.check_hint(address, size, place)


def check_direction(direction: int) -> None:
    if direction > _DEFAULT:
        raise Refusal(INVALID_DIRECTION)


class HipCopies(Copies):
    @export
    def hipMemcpyAsync(
        self, destination: Address, source: Address, size: Size, direction: U32, stream: Stream | None
    ) -> None:
        """Submit a copy. HIP works out the direction from the addresses, whatever `direction` says."""
        check_direction(direction)
        self.copy(anywhere(destination), anywhere(source), (size, 1, 1), stream)

    @export
    def hipMemcpy2DAsync(
        self, destination: Address, destination_pitch: Size, source: Address, source_pitch: Size,
        width: Size, height: Size, direction: U32, stream: Stream | None,
    ) -> None:  # fmt: skip
        check_direction(direction)
        if height and width > min(destination_pitch, source_pitch):
            raise Refusal(INVALID_PITCH)
        to = Side(Rows(destination, destination_pitch), direction in (_HOST_TO_DEVICE, _DEVICE_TO_DEVICE))
        start = Side(Rows(source, source_pitch), direction in (_DEVICE_TO_HOST, _DEVICE_TO_DEVICE))
        self.copy(to, start, (width, height, 1), stream)


class HipGraphs(Graphs):
    @export
    def hipGraphAddMemcpyNode1D(
        self, place: Place, destination: Address, source: Address, size: Size, direction: U32
    ) -> None:
        check_direction(direction)
        self.add_copy(place, anywhere(destination), anywhere(source), (size, 1, 1))

    @export
    def hipGraphAddMemcpyNode(self, place: Place, copy: Annotated[Pointer, "copy_node_t *"]) -> None:
        self.require(copy)
        extent = tuple(copy.extent)
        destination, source = self._side(copy.destination, extent), self._side(copy.source, extent)
        check_direction(copy.direction)
        self.add_copy(place, destination, source, extent)

    def _side(self, side: Pointer, extent: Extent) -> Side:
        if side.array:
            raise Gap("a node that copies an array")
        self.require(side.address and side.pitch >= extent[0])
        return Side(Rows(side.address, side.pitch, side.pitch * side.height).at(*side.origin))


class HipModules(Modules):
    @export
    def hipModuleLoadData(self, handle: Out[Module], image: Address) -> None:
        device = self.driver.current().device
        self.sim.note(device=device.name)
        self.require(handle and image)
        data = binaries.read_at(image)
        if data.startswith(_COMPRESSED_BUNDLE):
            raise Gap("a compressed offload bundle")
        try:
            variants = modules.read(data).variants
        except modules.BadImage as error:
            self.sim.note(reason=str(error))
            raise self.driver.refusal(Status.INVALID_IMAGE) from None
        processors = [
            (each.architecture or "").partition(":")[0] for each in variants if each.format == "amdgpu"
        ]
        self.require(processors, Status.INVALID_IMAGE)
        self.require(device.architecture in processors, Status.NO_BINARY_FOR_GPU)
        code = modules.load(self.sim.machine, device, data, "", KernelFigures(), lambda _: None)
        self.add_module(handle, code)

    @export
    def hipModuleLoadDataEx(
        self, handle: Out[Module], image: Address, count: U32, options: Address, values: Address
    ) -> None:
        """Load a module. HIP ignores the options, so it writes no logs."""
        self.hipModuleLoadData(handle, image)
