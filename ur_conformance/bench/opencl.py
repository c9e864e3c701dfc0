"""The timed calls, made to OpenCL."""

from typing import Any

from ur_conformance.bench.api import DriverApi, Form

_DECLARATIONS = """
    typedef uintptr_t handle;
    handle clCreateProgramWithIL(handle context, void *il, size_t size, int *error);
    handle clCreateProgramWithBinary(handle context, unsigned count, handle *devices,
        size_t *sizes, char **binaries, int *status, int *error);
    int clBuildProgram(
        handle program, unsigned count, handle *devices, char *options, void *notify, void *data);
    int clReleaseProgram(handle program);
    handle clCreateKernel(handle program, char *name, int *error);
    int clReleaseKernel(handle kernel);
    int clGetKernelInfo(handle kernel, unsigned query, size_t size, void *value, size_t *needed);
    int clGetKernelWorkGroupInfo(
        handle kernel, handle device, unsigned query, size_t size, void *value, size_t *needed);
    int clGetKernelSubGroupInfo(handle kernel, handle device, unsigned query,
        size_t input_size, void *input, size_t size, void *value, size_t *needed);
    handle clCreateCommandQueueWithProperties(handle context, handle device, void *properties, int *error);
    int clEnqueueNDRangeKernel(handle queue, handle kernel, unsigned dimensions,
        size_t *offset, size_t *size, size_t *group, unsigned waits, void *events, void *event);
    int clFinish(handle queue);
"""
_OF_KERNEL = {
    "KERNEL_INFO_FUNCTION_NAME": 0x1190,
    "KERNEL_INFO_NUM_ARGS": 0x1191,
    "KERNEL_INFO_REFERENCE_COUNT": 0x1192,
    "KERNEL_INFO_CONTEXT": 0x1193,
    "KERNEL_INFO_PROGRAM": 0x1194,
    "KERNEL_INFO_ATTRIBUTES": 0x1195,
}
_OF_GROUP = {
    "KERNEL_INFO_SPILL_MEM_SIZE": 0x4109,
    "KERNEL_GROUP_INFO_WORK_GROUP_SIZE": 0x11B0,
    "KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE": 0x11B1,
    "KERNEL_GROUP_INFO_LOCAL_MEM_SIZE": 0x11B2,
    "KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE": 0x11B3,
    "KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE": 0x11B4,
}
_NEEDS_GROUP_SIZE = "KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE"
_OF_SUB_GROUP = {
    _NEEDS_GROUP_SIZE: 0x2033,
    "KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS": 0x11B9,
    "KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS": 0x11BA,
    "KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL": 0x410A,
}


class OpenClApi(DriverApi):
    queries = (*_OF_KERNEL, *_OF_GROUP, *_OF_SUB_GROUP)

    def __init__(self, context: int, device: int) -> None:
        super().__init__(_DECLARATIONS, "libOpenCL.so.1")
        self._context, self._device = context, device
        self._devices = self.ffi.new("handle *", device)
        self._one = self.ffi.new("size_t *", 1)
        self._queue = self._made("clCreateCommandQueueWithProperties", context, device, self.ffi.NULL)

    def _made(self, function: str, *arguments: Any) -> int:
        error = self.ffi.new("int *")
        handle = self.timed(function, *arguments, error)
        self.check(function, error[0])
        return int(handle)

    def create_program(self, image: bytes, form: Form) -> int:
        content = self.ffi.new("char[]", image)
        if form == "IL":
            return self._made("clCreateProgramWithIL", self._context, content, len(image))
        binaries = self.ffi.new("size_t *", len(image)), self.ffi.new("char **", content)
        return self._made(
            "clCreateProgramWithBinary", self._context, 1, self._devices, *binaries, self.ffi.NULL
        )

    def build(self, created: int) -> int:
        self.call("clBuildProgram", created, 1, self._devices, *[self.ffi.NULL] * 3)
        return created

    def release_program(self, program: int) -> None:
        self.call("clReleaseProgram", program)

    def create_kernel(self, program: int) -> int:
        return self._made("clCreateKernel", program, self.kernel_name)

    def release_kernel(self, kernel: int) -> None:
        self.call("clReleaseKernel", kernel)

    def ask(self, kernel: int, query: str) -> None:
        null = self.ffi.NULL
        if query in _OF_KERNEL:
            self.call("clGetKernelInfo", kernel, _OF_KERNEL[query], len(self.room), self.room, null)
        elif query in _OF_GROUP:
            subject = kernel, self._device, _OF_GROUP[query]
            self.call("clGetKernelWorkGroupInfo", *subject, len(self.room), self.room, null)
        else:
            subject, size = (kernel, self._device, _OF_SUB_GROUP[query]), self.ffi.sizeof("size_t")
            given = (size, self._one) if query == _NEEDS_GROUP_SIZE else (0, null)
            self.call("clGetKernelSubGroupInfo", *subject, *given, size, self.room, null)

    def launch(self, kernel: int) -> None:
        null = self.ffi.NULL
        self.call("clEnqueueNDRangeKernel", self._queue, kernel, 1, null, self._one, self._one, 0, null, null)

    def finish(self) -> None:
        self.call("clFinish", self._queue)
