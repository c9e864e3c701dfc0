"""Creates and uses Level Zero's command lists, queues, memory, modules and events, without the adapter."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

from ur_bindings import Context, Device
from ur_conformance import kernels
from ur_conformance.native import Place
from ur_conformance.native.level_zero.api import FOREVER, described, ffi
from ur_conformance.native.maker import Maker

_IN_ORDER, _SYNCHRONOUS, _ASYNCHRONOUS, _HOST_VISIBLE, _HOST_SCOPE, _2D = 2, 1, 2, 1, 4, 2
_RGBA_UINT8 = (3, 0, 0, 1, 2, 3)
_IMMEDIATE_LISTS = {
    "in-order": {"flags": _IN_ORDER, "mode": _ASYNCHRONOUS},
    "out-of-order": {"mode": _ASYNCHRONOUS},
    "synchronous": {"flags": _IN_ORDER, "mode": _SYNCHRONOUS},
}


class LevelZeroMaker(Maker):
    # zeKernelGetProperties answers all of these but the name.
    queries = (
        "KERNEL_INFO_FUNCTION_NAME",
        "KERNEL_INFO_NUM_ARGS",
        "KERNEL_INFO_SPILL_MEM_SIZE",
        "KERNEL_GROUP_INFO_WORK_GROUP_SIZE",
        "KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE",
        "KERNEL_GROUP_INFO_LOCAL_MEM_SIZE",
        "KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE",
        "KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE",
        "KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS",
        "KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS",
        "KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL",
    )

    def __init__(self, driver: Any, context: Context, device: Device) -> None:
        super().__init__(driver, context, device)
        # Every other queue is an immediate command list.
        self._command_queues: set[int] = set()

    def small_objects(self, place: Place) -> dict[str, Callable[[], int]]:
        image = described("image_desc", type=_2D, format=_RGBA_UINT8, width=4, height=4, depth=1)
        return {
            "context": lambda: self.context([place.device]),
            "queue": lambda: self.queue("in-order"),
            "buffer": lambda: self._allocate("device", 64),
            "image": lambda: self._create("Image", image),
            "program": lambda: self.program("built", "basic"),
            "kernel": lambda: self.kernel(place.program("basic").native(), "affine"),
            "event": lambda: self.signal(self.pending_event()),
        }

    def context(self, devices: Sequence[Device]) -> int:
        """Create a Level Zero context. Such a context always has all of the driver's devices."""
        driver = devices[0].info("PLATFORM").native()
        context = self.library.output("zeContextCreate", driver, described("context_desc"), ...)
        return self._track(context, "zeContextDestroy")

    def queue(self, form: str) -> int:
        if form == "command-queue":
            queue = self._create("CommandQueue", described("command_queue_desc", mode=_ASYNCHRONOUS))
            self._command_queues.add(queue)
            return queue
        description = described("command_queue_desc", **_IMMEDIATE_LISTS[form])
        queue = self._create("CommandList", description, "Immediate")
        # In Intel's driver an event points at the last list that signalled it, and writes there when it is
        # reset. Adapters keep events to use them again, so destroying the list would corrupt the heap.
        self._unsafe_to_destroy.add(queue)
        return queue

    def description(self, queue: int) -> bytes:
        return int(queue not in self._command_queues).to_bytes(4, "little")

    def copy(self, queue: int, to: int, source: int, size: int) -> None:
        commands = queue
        if queue in self._command_queues:
            commands = self._create("CommandList", described("command_list_desc"))
        self.library.call("zeCommandListAppendMemoryCopy", commands, to, source, size, 0, 0, ffi.NULL)
        if commands != queue:
            self.library.call("zeCommandListClose", commands)
            self.library.call("zeCommandQueueExecuteCommandLists", queue, 1, [commands], 0)

    def launch(self, queue: int, kernel: int) -> None:
        untimed = self.library.functions
        self.library.check("zeKernelSetGroupSize", untimed.zeKernelSetGroupSize(kernel, 1, 1, 1))
        groups = ffi.new("ze_group_count_t *", (1, 1, 1))
        self.library.call("zeCommandListAppendLaunchKernel", queue, kernel, groups, 0, 0, ffi.NULL)

    def finish(self, queue: int) -> None:
        is_list = queue not in self._command_queues
        function = "zeCommandListHostSynchronize" if is_list else "zeCommandQueueSynchronize"
        self.library.call(function, queue, FOREVER)

    def memory(self, form: str, content: bytes) -> int:
        memory, source = self._allocate(form, len(content)), ffi.new("char[]", content)
        self.copy(self._own_list, memory, int(ffi.cast("uintptr_t", source)), len(content))
        return memory

    def content(self, memory: int, size: int) -> bytes:
        destination = ffi.new("char[]", size)
        self.copy(self._own_list, int(ffi.cast("uintptr_t", destination)), memory, size)
        return bytes(ffi.buffer(destination))

    def build(self, created: bytes) -> int:
        return self._track(self.driver.create_module(self._context, self._device, created), "zeModuleDestroy")

    def program(self, form: str, name: str) -> int:
        """Create a module of a test program: "built" from SPIR-V, or "loaded" from its native binary."""
        module = self.build(kernels.image(name, "spirv"))
        return module if form == "built" else self.build(self.driver.native_binary(module))

    def kernel(self, program: int, name: str) -> int:
        return self._track(self.driver.create_kernel(program, name), "zeKernelDestroy")

    def ask(self, kernel: int, query: str) -> None:
        if query == "KERNEL_INFO_FUNCTION_NAME":
            self.library.call("zeKernelGetName", kernel, ffi.new("size_t *", 256), ffi.new("char[256]"))
        else:
            self.library.call("zeKernelGetProperties", kernel, described("kernel_properties"))

    def pending_event(self) -> int:
        one_event = described("event_pool_desc", flags=_HOST_VISIBLE, count=1)
        pool = self.library.output("zeEventPoolCreate", self._context, one_event, 0, ffi.NULL, ...)
        self._track(pool, "zeEventPoolDestroy")
        event = self.library.output("zeEventCreate", pool, described("event_desc", signal=_HOST_SCOPE), ...)
        self._signals[event] = partial(self.library.call, "zeEventHostSignal", event)
        return self._track(event, "zeEventDestroy")

    @cached_property
    def _own_list(self) -> int:
        return self.queue("synchronous")

    def _allocate(self, form: str, size: int) -> int:
        on_device, on_host = described("device_mem_alloc_desc"), described("host_mem_alloc_desc")
        function, *arguments = {
            "host": ("zeMemAllocHost", on_host, size, 0),
            "device": ("zeMemAllocDevice", on_device, size, 0, self._device),
            "shared": ("zeMemAllocShared", on_device, on_host, size, 0, self._device),
            "shared-by-all": ("zeMemAllocShared", on_device, on_host, size, 0, 0),
        }[form]
        memory = self.library.output(str(function), self._context, *arguments, ...)
        return self._track(memory, "zeMemFree", self._context)

    def _create(self, kind: str, description: object, suffix: str = "") -> int:
        """Call ze<kind>Create<suffix>, and remember to destroy the new object with ze<kind>Destroy."""
        native = self.library.output(f"ze{kind}Create{suffix}", self._context, self._device, description, ...)
        return self._track(native, f"ze{kind}Destroy")
