"""The entry points that do nothing but destroy their argument."""

from ur_conformance.sim.exports import Address, export
from ur_conformance.sim.external import Semaphore
from ur_conformance.sim.handles import LIVE_OBJECTS, Handle
from ur_conformance.sim.level_zero import driver, events, graphs, images, kernels, lists, modules, queues
from ur_conformance.sim.level_zero.streams import Event

_CLASS_BY_FUNCTION: dict[str, type[Handle]] = {
    "zeCommandListDestroy": lists.CommandList,
    "zeCommandQueueDestroy": queues.Queue,
    "zeContextDestroy": driver.Context,
    "zeDeviceReleaseExternalSemaphoreExt": Semaphore,
    "zeEventDestroy": Event,
    "zeEventPoolDestroy": events.EventPool,
    "zeExecutableGraphDestroyExp": graphs.ExecutableGraph,
    "zeExecutableGraphDestroyExt": graphs.ExecutableGraph,
    "zeFenceDestroy": queues.Fence,
    "zeKernelDestroy": kernels.Kernel,
    "zeModuleBuildLogDestroy": modules.BuildLog,
    "zeSamplerDestroy": images.Sampler,
}


@export(*_CLASS_BY_FUNCTION)
def _destroy(handle: Address) -> None:
    _CLASS_BY_FUNCTION[LIVE_OBJECTS.thread.call.function].find(handle).destroy()
