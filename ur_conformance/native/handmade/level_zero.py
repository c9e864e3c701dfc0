"""Level Zero's lists, queues, memory, modules and events."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

from ur_bindings import Context, Device
from ur_conformance import kernels
from ur_conformance.base.cdecl import declare
from ur_conformance.native.handmade.maker import Maker
from ur_conformance.native.level_zero import TRAITS
from ur_conformance.native.level_zero.api import RESULTS, Stype, described, ffi
from ur_conformance.native.library import Library

_FUNCTIONS = """
    typedef uintptr_t handle;
    int zeContextDestroy(handle);
    int zeCommandQueueCreate(handle, handle, void *, handle *);
    int zeCommandQueueExecuteCommandLists(handle, uint32_t, handle *, handle);
    int zeCommandQueueSynchronize(handle, uint64_t);
    int zeCommandQueueDestroy(handle);
    int zeCommandListCreate(handle, handle, void *, handle *);
    int zeCommandListCreateImmediate(handle, handle, void *, handle *);
    int zeCommandListAppendMemoryCopy(handle, handle, handle, size_t, handle, uint32_t, void *);
    int zeCommandListClose(handle);
    int zeCommandListHostSynchronize(handle, uint64_t);
    int zeCommandListDestroy(handle);
    int zeMemAllocHost(handle, void *, size_t, size_t, handle *);
    int zeMemAllocDevice(handle, void *, size_t, size_t, handle, handle *);
    int zeMemAllocShared(handle, void *, void *, size_t, size_t, handle, handle *);
    int zeMemFree(handle, handle);
    int zeModuleDestroy(handle);
    int zeKernelDestroy(handle);
    int zeEventPoolCreate(handle, void *, uint32_t, void *, handle *);
    int zeEventPoolDestroy(handle);
    int zeEventCreate(handle, void *, handle *);
    int zeEventHostSignal(handle);
    int zeEventDestroy(handle);
"""
_COMMAND_LIST_DESC, _HOST_MEM_ALLOC_DESC = 0xF, Stype.DEVICE_MEM_ALLOC_DESC + 1
_IN_ORDER, _SYNCHRONOUS, _ASYNCHRONOUS, _HOST_VISIBLE, _HOST_SCOPE = 2, 1, 2, 1, 4
_FOR_EVER = 2**64 - 1
_LISTS = {
    "in-order": {"flags": _IN_ORDER, "mode": _ASYNCHRONOUS},
    "out-of-order": {"mode": _ASYNCHRONOUS},
    "synchronous": {"flags": _IN_ORDER, "mode": _SYNCHRONOUS},
}


def _plain(stype: int) -> Any:
    """A description whose other fields are all zero."""
    return ffi.new("ze_command_list_desc_t *", {"stype": stype})


class LevelZeroMaker(Maker):
    def __init__(self, driver: Any, context: Context, device: Device) -> None:
        super().__init__(driver, context, device)
        self.library = Library(declare(_FUNCTIONS), TRAITS.sonames, None, RESULTS)
        self._context, self._device = context.native(), device.native()
        self._command_queues: set[int] = set()

    def context(self, devices: Sequence[Device]) -> int:
        """Create a context, which spans all the driver's devices."""
        driver = devices[0].info("PLATFORM").native()
        made = self.driver.library.output("zeContextCreate", driver, described("context_desc"), ...)
        return self._made(made, "zeContextDestroy")

    def queue(self, form: str) -> int:
        if form == "command-queue":
            queue = self._create("zeCommandQueueCreate", described("command_queue_desc", mode=_ASYNCHRONOUS))
            self._command_queues.add(queue)
            return self._made(queue, "zeCommandQueueDestroy")
        made = self._create("zeCommandListCreateImmediate", described("command_queue_desc", **_LISTS[form]))
        # In Intel's driver an event points at the last list that signalled it, and writes there when it is
        # reset. Adapters keep events to use them again, so destroying the list would corrupt the heap.
        self._fragile.add(made)
        return self._made(made, "zeCommandListDestroy")

    def description(self, queue: int) -> bytes:
        return int(queue not in self._command_queues).to_bytes(4, "little")

    def copy(self, queue: int, to: int, source: int, size: int) -> None:
        commands = queue
        if queue in self._command_queues:
            commands = self._create("zeCommandListCreate", _plain(_COMMAND_LIST_DESC))
            self._made(commands, "zeCommandListDestroy")
        self.library.call("zeCommandListAppendMemoryCopy", commands, to, source, size, 0, 0, ffi.NULL)
        if commands != queue:
            self.library.call("zeCommandListClose", commands)
            self.library.call("zeCommandQueueExecuteCommandLists", queue, 1, [commands], 0)

    def finish(self, queue: int) -> None:
        is_list = queue not in self._command_queues
        function = "zeCommandListHostSynchronize" if is_list else "zeCommandQueueSynchronize"
        self.library.call(function, queue, _FOR_EVER)

    def memory(self, form: str, content: bytes) -> int:
        on_device, on_host = described("device_mem_alloc_desc"), _plain(_HOST_MEM_ALLOC_DESC)
        function, *arguments = {
            "host": ("zeMemAllocHost", on_host, len(content), 0),
            "device": ("zeMemAllocDevice", on_device, len(content), 0, self._device),
            "shared": ("zeMemAllocShared", on_device, on_host, len(content), 0, self._device),
            "shared-by-all": ("zeMemAllocShared", on_device, on_host, len(content), 0, 0),
        }[form]
        memory = self.library.output(str(function), self._context, *arguments, ...)
        room = ffi.new("char[]", content)
        self.copy(self._own_list, memory, int(ffi.cast("uintptr_t", room)), len(content))
        return self._made(memory, "zeMemFree", self._context)

    def content(self, memory: int, size: int) -> bytes:
        room = ffi.new("char[]", size)
        self.copy(self._own_list, int(ffi.cast("uintptr_t", room)), memory, size)
        return bytes(ffi.buffer(room))

    def program(self, form: str, name: str) -> int:
        """Create a module. Level Zero has no unbuilt form of one."""
        module = self.driver.create_module(self._context, self._device, kernels.image(name, "spirv"))
        self._made(module, "zeModuleDestroy")
        if form == "built":
            return int(module)
        size = self.driver.library.output("zeModuleGetNativeBinary", module, ..., ffi.NULL, c_type="size_t")
        self.driver.library.call("zeModuleGetNativeBinary", module, [size], binary := ffi.new("char[]", size))
        loaded = self.driver.create_module(self._context, self._device, bytes(ffi.buffer(binary)))
        return self._made(loaded, "zeModuleDestroy")

    def kernel(self, program: int, name: str) -> int:
        return self._made(self.driver.create_kernel(program, name), "zeKernelDestroy")

    def pending_event(self) -> int:
        one_event = described("event_pool_desc", flags=_HOST_VISIBLE, count=1)
        pool = self.library.output("zeEventPoolCreate", self._context, one_event, 0, ffi.NULL, ...)
        self._made(pool, "zeEventPoolDestroy")
        event = self.library.output("zeEventCreate", pool, described("event_desc", signal=_HOST_SCOPE), ...)
        self._pending[event] = partial(self.library.call, "zeEventHostSignal", event)
        return self._made(event, "zeEventDestroy")

    @cached_property
    def _own_list(self) -> int:
        return self.queue("synchronous")

    def _create(self, function: str, description: object) -> int:
        return self.library.output(function, self._context, self._device, description, ...)


MAKER = LevelZeroMaker
