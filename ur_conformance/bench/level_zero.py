"""The timed calls, made to Level Zero."""

from ur_conformance.bench.api import DriverApi, Form
from ur_conformance.native.level_zero_api import NATIVE, SONAME, SPIRV, Stype, ffi

_DECLARATIONS = """
    typedef uintptr_t handle;
    int zeModuleCreate(handle context, handle device, void *description, handle *module, void *log);
    int zeModuleDestroy(handle module);
    int zeKernelCreate(handle module, void *description, handle *kernel);
    int zeKernelDestroy(handle kernel);
    int zeKernelGetName(handle kernel, size_t *size, char *name);
    int zeKernelGetProperties(handle kernel, void *properties);
    int zeKernelSetGroupSize(handle kernel, uint32_t x, uint32_t y, uint32_t z);
    int zeCommandListCreateImmediate(handle context, handle device, void *description, handle *list);
    int zeCommandListAppendLaunchKernel(
        handle list, handle kernel, void *groups, handle signal, uint32_t waits, void *events);
    int zeCommandListHostSynchronize(handle list, uint64_t timeout);
"""
_QUEUE_STYPE, _IN_ORDER, _ASYNCHRONOUS = 0xE, 2, 2
_FOREVER = 2**64 - 1
_NAME = "KERNEL_INFO_FUNCTION_NAME"


class LevelZeroApi(DriverApi):
    # One call gives all of these but the name.
    queries = (
        _NAME,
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

    def __init__(self, context: int, device: int) -> None:
        super().__init__(_DECLARATIONS, SONAME)
        self._place = context, device
        queue = ffi.new("ze_command_queue_desc_t *", {"stype": _QUEUE_STYPE})
        queue.flags, queue.mode = _IN_ORDER, _ASYNCHRONOUS
        self._list = self.create("zeCommandListCreateImmediate", *self._place, queue, ...)

    def build(self, created: tuple[bytes, Form]) -> int:
        image, form = created
        content = ffi.new("char[]", image)
        module = ffi.new("ze_module_desc_t *", {"stype": Stype.MODULE_DESC, "pInputModule": content})
        module.format, module.inputSize = SPIRV if form == "IL" else NATIVE, len(image)
        return self.create("zeModuleCreate", *self._place, module, ..., ffi.NULL)

    def release_program(self, program: int) -> None:
        self.call("zeModuleDestroy", program)

    def create_kernel(self, program: int) -> int:
        description = ffi.new(
            "ze_kernel_desc_t *", {"stype": Stype.KERNEL_DESC, "pKernelName": self.kernel_name}
        )
        return self.create("zeKernelCreate", program, description, ...)

    def release_kernel(self, kernel: int) -> None:
        self.call("zeKernelDestroy", kernel)

    def ask(self, kernel: int, query: str) -> None:
        if query == _NAME:
            self.call("zeKernelGetName", kernel, ffi.new("size_t *", len(self.room)), self.room)
        else:
            properties = ffi.new("ze_kernel_properties_t *", {"stype": Stype.KERNEL_PROPERTIES})
            self.call("zeKernelGetProperties", kernel, properties)

    def launch(self, kernel: int) -> None:
        self.check("zeKernelSetGroupSize", self.library.zeKernelSetGroupSize(kernel, 1, 1, 1))
        groups = ffi.new("ze_group_count_t *", (1, 1, 1))
        self.call("zeCommandListAppendLaunchKernel", self._list, kernel, groups, 0, 0, ffi.NULL)

    def finish(self) -> None:
        self.call("zeCommandListHostSynchronize", self._list, _FOREVER)
