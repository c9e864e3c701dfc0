"""What is CUDA's own in memory, copies, array formats, streams, launches and graph nodes."""

from math import prod
from typing import Annotated

from ur_conformance.sim.cuda.driver import NAMES
from ur_conformance.sim.cuda.pools import Pool
from ur_conformance.sim.exports import U16, U32, U64, Address, In, Int, Out, Pointer, Size, export
from ur_conformance.sim.gpu.allocations import CPU, Allocations
from ur_conformance.sim.gpu.arrays import Arrays
from ur_conformance.sim.gpu.copies import Copies, anywhere
from ur_conformance.sim.gpu.driver import Context, Copy3DPointer, Status, Stream
from ur_conformance.sim.gpu.graphs import Executable, FillPointer, Graph, Graphs, KernelPointer, Node, Place
from ur_conformance.sim.gpu.launches import Launches
from ur_conformance.sim.gpu.modules import Function
from ur_conformance.sim.gpu.streams import Streams
from ur_conformance.sim.memory import Rows
from ur_conformance.sim.outcomes import Gap, Misuse
from ur_conformance.sim.views import Channels

_CONTEXT, _MEMORY_TYPE, _DEVICE_POINTER, _HOST_POINTER = 1, 2, 3, 4
_IS_MANAGED, _DEVICE_ORDINAL, _RANGE_START, _RANGE_SIZE = 8, 9, 11, 12
_HOST_MEMORY, _DEVICE_MEMORY = 1, 2
_ON_DEVICE, _ON_HOST = 1, 2
_ADVICE, _ADVICE_WITH_A_PLACE = range(1, 7), (3, 5, 6)

Location = U64
"""A CUmemLocation that is passed by value, with its type and its id in one register."""
_NORMALISED = range(0xC0, 0xCC)
"""The normalised formats: unsigned 8 and 16 bits, then signed, each with one, two and four channels."""
_IGNORE, _COOPERATIVE, _CLUSTER, _MAY_OVERLAP = 0, 2, 4, 6
LaunchPointer = Annotated[Pointer, "launch_t *"]
_CHILD_GRAPH = 4
_NodePointer = Annotated[Pointer, "child_node_t *"]


class CudaAllocations(Allocations):
    def allocate_on_device(self, pointer: Out[Address], size: Size) -> None:
        self.require(size)
        super().allocate_on_device(pointer, size)

    @export
    def cuMemAllocHost_v2(self, pointer: Out[Address], size: Size) -> None:
        self.allocate_pinned(pointer, size, 0)

    @export
    def cuMemFree_v2(self, address: Address) -> None:
        found = self.sim.memory.find(address)
        if found and found.address == address and isinstance(found.owner, Pool):
            # The driver frees a pool's memory without waiting for pending work.
            found.owner.free(found)
            found.owner.freed_by_host += found.size
        else:
            self.release(address, "device", "shared")

    @export
    def cuMemFreeHost(self, address: Address) -> None:
        self.release(address, "host")

    def check_unregistered(self, address: int, size: int) -> None:
        self.require(not self.sim.memory.find(address))
        overlaps = any(-size < address - each.address < each.size for each in self.driver.registered)
        self.require(not overlaps, Status.HOST_MEMORY_ALREADY_REGISTERED)

    @export
    def cuMemHostGetDevicePointer_v2(self, pointer: Out[Address], address: Address, flags: U32) -> None:
        self.require(self.known(address).kind in ("host", "reserved") and not flags)
        self.answer(pointer, address)

    @export
    def cuPointerGetAttribute(self, value: Address, attribute: Int, address: Address) -> None:
        found = self.known(address)
        ordinal = self.device_at(address).handle
        answers = {
            _CONTEXT: ("uintptr_t *", 0 if found.kind == "reserved" else self.context_of(ordinal).handle),
            _MEMORY_TYPE: ("int *", _HOST_MEMORY if found.kind == "host" else _DEVICE_MEMORY),
            _DEVICE_POINTER: ("uintptr_t *", address),
            _HOST_POINTER: ("uintptr_t *", address),
            _IS_MANAGED: ("int *", found.kind == "shared"),
            _DEVICE_ORDINAL: ("int *", ordinal),
            _RANGE_START: ("uintptr_t *", found.address),
            _RANGE_SIZE: ("size_t *", found.size),
        }
        self.require(attribute != _HOST_POINTER or found.kind in ("host", "shared"))
        self.answer_attribute(value, attribute, answers)

    @export
    def cuMemPrefetchAsync_v2(
        self, address: Address, size: Size, location: Location, flags: U32, stream: Stream | None
    ) -> None:
        self.require(not flags)
        self.prefetch(address, size, self._place(location), stream)

    @export
    def cuMemAdvise_v2(self, address: Address, size: Size, advice: Int, location: Location) -> None:
        place = self._place(location) if advice in _ADVICE_WITH_A_PLACE else 0
        self.cuMemAdvise(address, size, advice, place)

    @export
    def cuMemAdvise(self, address: Address, size: Size, advice: Int, place: Int) -> None:
        self.driver.current()
        self.sim.note(advice=advice)
        self.require(advice in _ADVICE)
        self.check_hint(address, size, place if advice in _ADVICE_WITH_A_PLACE else CPU)

    def _place(self, location: int) -> int:
        identifier, kind = divmod(location, 1 << 32)
        self.require(kind in (_ON_DEVICE, _ON_HOST))
        return identifier if kind == _ON_DEVICE else CPU

    def check_hint(self, address: int, size: int, place: int) -> None:
        super().check_hint(address, size, place)
        self.require(self.known(address).kind == "shared")


class CudaCopies(Copies):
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
        self.fill_rows(Rows(address, pitch), value, 2, width, height, stream)

    @export
    def cuMemsetD2D32Async(
        self, address: Address, pitch: Size, value: U32, width: Size, height: Size, stream: Stream | None
    ) -> None:
        self.fill_rows(Rows(address, pitch), value, 4, width, height, stream)


class CudaArrays(Arrays):
    def channels(self, format: int, count: int) -> Channels:
        if format not in _NORMALISED:
            return super().channels(format, count)
        family, variant = divmod(_NORMALISED.index(format), 3)
        self.require(count == (1, 2, 4)[variant])
        return Channels(count, 8 << family % 2, "unorm" if family < 2 else "snorm")


class CudaStreams(Streams):
    def destroy_stream(self, stream: Stream) -> None:
        """Return at once. The context keeps a destroyed stream until its work has finished."""
        stream.destroy()
        streams = stream.context.streams
        streams[:] = [each for each in streams if each.alive or (each.last and not each.last.done)]


class CudaLaunches(Launches):
    @export
    def cuLaunchKernelEx(
        self, launch: LaunchPointer, function: Function, parameters: In[Address], extra: Address
    ) -> None:
        self.require(launch and all(launch.block))
        grid, block = tuple(launch.grid), tuple(launch.block)
        for attribute in (launch.attributes[index] for index in range(launch.count)):
            if attribute.id not in (_IGNORE, _COOPERATIVE, _CLUSTER, _MAY_OVERLAP):
                raise Gap(f"launch attribute {attribute.id}")
            if attribute.id == _CLUSTER:
                cluster = tuple(attribute.value[0:3])
                self.sim.note(cluster=cluster)
                divides = (size and not count % size for count, size in zip(grid, cluster, strict=True))
                self.require(all(divides), Status.INVALID_CLUSTER_SIZE)
            if attribute.id == _COOPERATIVE and attribute.value[0]:
                self.sim.note(cooperative=True)
                blocks = self.hardware.resident_blocks(function.code.figures, prod(block), launch.shared)
                self.require(prod(grid) <= blocks * self.hardware.units, Status.COOPERATIVE_LAUNCH_TOO_LARGE)
        stream = Stream.find(launch.stream) if launch.stream else None
        self.launch(function, grid, block, launch.shared, stream, parameters, extra)


class CudaGraphs(Graphs):
    def add_kernel(self, place: Place, kernel: KernelPointer) -> None:
        if self.driver.thread.context is None:
            raise Misuse(
                "no context is current, and NVIDIA's driver would crash", NAMES[Status.INVALID_CONTEXT]
            )
        super().add_kernel(place, kernel)

    def instantiate(self, handle: Out[Executable], graph: Graph, flags: U64) -> None:
        self.driver.current()
        super().instantiate(handle, graph, flags)

    @export
    def cuGraphAddMemcpyNode(self, place: Place, copy: Copy3DPointer, context: Context) -> None:
        self.require(copy)
        extent, side_of = (copy.width, copy.height, copy.depth), self.driver.area(Copies).side_of
        self.add_copy(place, side_of(copy.destination, extent), side_of(copy.source, extent), extent)

    @export
    def cuGraphAddMemsetNode(self, place: Place, fill: FillPointer, context: Context) -> None:
        self.add_fill(place, fill)

    @export
    def cuGraphAddNode_v2(
        self,
        handle: Out[Node],
        graph: Graph,
        after: In[Node],
        edges: Address,
        count: Size,
        node: _NodePointer,
    ) -> None:
        self.require(node)
        if edges or node.type != _CHILD_GRAPH:
            raise Gap("edge data, or a node that is not a child graph")
        child = Graph.find(node.graph)
        self.add_child((handle, graph, Node.find_all(count, after)), child)
        if node.ownership:
            # The child now belongs to its parent, and may no longer be destroyed or instantiated.
            child.destroy()
