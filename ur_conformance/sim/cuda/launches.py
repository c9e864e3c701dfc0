"""CUDA's streams, and launches with attributes."""

from math import prod
from typing import Annotated

from ur_conformance.sim.gpu import occupancy
from ur_conformance.sim.gpu.driver import Stream
from ur_conformance.sim.gpu.launches import Launches
from ur_conformance.sim.gpu.modules import Function
from ur_conformance.sim.gpu.status import Status
from ur_conformance.sim.gpu.streams import Streams
from ur_conformance.sim.gpu.structs import VoidPointer
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.parameters import AddressPointer, Pointer
from ur_conformance.sim.simulator import export

_IGNORE, _COOPERATIVE, _CLUSTER, _MAY_OVERLAP = 0, 2, 4, 6
LaunchPointer = Annotated[Pointer, "launch_t *"]


class CudaStreams(Streams):
    priorities = (0, -5)


class CudaLaunches(Launches):
    foreign_function = Status.INVALID_HANDLE

    def too_many_threads(self, function: Function, threads: int) -> Status:
        over_declared = threads > (function.figures.max_group_size or threads)
        return Status.INVALID_VALUE if over_declared else Status.LAUNCH_OUT_OF_RESOURCES

    @export
    def cuLaunchKernelEx(
        self, launch: LaunchPointer, function: Function, parameters: AddressPointer, extra: VoidPointer
    ) -> None:
        self.require(launch and all(launch.block))
        for attribute in (launch.attributes[index] for index in range(launch.count)):
            if attribute.id not in (_IGNORE, _COOPERATIVE, _CLUSTER, _MAY_OVERLAP):
                raise Gap(f"launch attribute {attribute.id}")
            if attribute.id == _CLUSTER:
                cluster = tuple(attribute.value[0:3])
                self.sim.note(cluster=cluster)
                divides = (
                    extent and not count % extent for count, extent in zip(launch.grid, cluster, strict=True)
                )
                self.require(all(divides), Status.INVALID_CLUSTER_SIZE)
            if attribute.id == _COOPERATIVE and attribute.value[0]:
                self.sim.note(cooperative=True)
                blocks = occupancy.resident_blocks(
                    self.hardware, function.figures, prod(launch.block), launch.shared
                )
                self.require(
                    prod(launch.grid) <= blocks * self.hardware.units, Status.COOPERATIVE_LAUNCH_TOO_LARGE
                )
        stream = Stream.find(launch.stream) if launch.stream else None
        if extra:
            raise Gap("arguments packed in a buffer")
        self.launch(function, tuple(launch.grid), tuple(launch.block), launch.shared, stream, parameters)
