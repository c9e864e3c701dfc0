"""The timed calls, made to CUDA or HIP, which differ only in their names."""

from ur_conformance.bench.api import DriverApi, Form
from ur_conformance.native.cuda import CudaDriver
from ur_conformance.native.hip import HipDriver

_DECLARATIONS = """
    typedef uintptr_t handle;
    int {prefix}ModuleLoadData(handle *module, void *image);
    int {prefix}ModuleUnload(handle module);
    int {prefix}ModuleGetFunction(handle *function, handle module, char *name);
    int {prefix}FuncGetAttribute(void *value, int attribute, handle function);
    int {prefix}StreamSynchronize(handle stream);
    int {create_stream}(handle *stream, unsigned flags);
    int {launch}(handle function, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
        unsigned shared, handle stream, void *arguments, void *extra);
"""
_ATTRIBUTES = {
    "KERNEL_GROUP_INFO_WORK_GROUP_SIZE": 0,
    "KERNEL_GROUP_INFO_LOCAL_MEM_SIZE": 1,
    "KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE": 3,
    "KERNEL_INFO_NUM_REGS": 4,
}
_NON_BLOCKING = 1


class FamilyApi(DriverApi):
    """It works on the thread's current device, which is the adapter's once that has made a call for it."""

    queries = tuple(_ATTRIBUTES)

    def __init__(self, prefix: str, create_stream: str, launch: str, *sonames: str) -> None:
        super().__init__(
            _DECLARATIONS.format(prefix=prefix, create_stream=create_stream, launch=launch), *sonames
        )
        self._prefix, self._launch = prefix, launch
        self._stream = self.create(create_stream, ..., _NON_BLOCKING)

    def build(self, created: tuple[bytes, Form]) -> int:
        return self.create(f"{self._prefix}ModuleLoadData", ..., self.ffi.from_buffer(created[0]))

    def release_program(self, program: int) -> None:
        self.call(f"{self._prefix}ModuleUnload", program)

    def create_kernel(self, program: int) -> int:
        return self.create(f"{self._prefix}ModuleGetFunction", ..., program, self.kernel_name)

    def release_kernel(self, kernel: int) -> None:
        """A function belongs to its module."""

    def ask(self, kernel: int, query: str) -> None:
        self.call(f"{self._prefix}FuncGetAttribute", self.room, _ATTRIBUTES[query], kernel)

    def launch(self, kernel: int) -> None:
        self.call(self._launch, kernel, *[1] * 6, 0, self._stream, self.ffi.NULL, self.ffi.NULL)

    def finish(self) -> None:
        self.call(f"{self._prefix}StreamSynchronize", self._stream)


def cuda() -> FamilyApi:
    return FamilyApi("cu", "cuStreamCreate", "cuLaunchKernel", *CudaDriver.sonames)


def hip() -> FamilyApi:
    return FamilyApi("hip", "hipStreamCreateWithFlags", "hipModuleLaunchKernel", *HipDriver.sonames)
