"""The operations that `bench` times, made through Unified Runtime."""

from functools import partial

from ur_bindings import Context, Device, Kernel, Pointer, Program, Queue
from ur_conformance.bench.stopwatch import NO_OPERATION
from ur_conformance.native import Caller
from ur_conformance.native.maker import Form, Steps
from ur_conformance.targets.start import Target

KERNEL = "empty"
_ASKING = ("urKernelGetInfo", "urKernelGetGroupInfo", "urKernelGetSubGroupInfo")
_TIMED = (
    *_ASKING,
    "urProgramCreateWithIL",
    "urProgramCreateWithBinary",
    "urProgramBuild",
    "urKernelCreate",
    "urEnqueueKernelLaunch",
    "urEnqueueKernelLaunchWithArgsExp",
)


class AdapterSteps(Steps):
    """The adapter's side of `bench`. Only the C calls are timed, not the conversion of their arguments."""

    def __init__(self, target: Target, device: Device, caller: Caller) -> None:
        runtime = device.runtime
        for function in runtime.spec.functions.keys() & _TIMED:
            runtime.replacements[function] = partial(caller, function, getattr(runtime.lib, function))
        self.queries = [query.id for function in _ASKING for query in runtime.spec.queries_of(function)]
        self.device = device
        self.context = Context.create([device])
        self._formats = target.adapter.images
        self._sizes: dict[str, int] = {}
        # Native CPU's binary is a table of names and host functions. The test kernel is replaced by
        # a C function that does nothing, since its own host function is written in Python.
        ffi = runtime.ffi
        self._name = ffi.new("char[]", KERNEL.encode())
        self._table = ffi.new("uintptr_t[4]", [ffi.cast("uintptr_t", self._name), NO_OPERATION])
        self._host_binary = Pointer(int(ffi.cast("uintptr_t", self._table)))

    def create_program(self, image: bytes, form: Form) -> Program:
        if "host" in self._formats:
            return self.context.program_from_binaries({self.device: self._host_binary})
        if form == "IL" and "spirv" in self._formats:
            return self.context.program_from_il(image)
        return self.context.program_from_binaries({self.device: image})

    def build(self, created: Program) -> Program:
        return created.build(self.context)

    def kernel(self, program: Program, name: str) -> Kernel:
        return program.kernel(name)

    def queue(self, form: str) -> Queue:
        return self.context.queue(self.device)

    def destroy(self, created: Program | Kernel) -> None:
        created.release()

    def ask(self, kernel: Kernel, query: str) -> None:
        """Make a kernel query. Its first use also finds the answer's size, so later uses make one UR call."""
        question = kernel.question(query, *([] if query.startswith("KERNEL_INFO_") else [self.device]))
        if query not in self._sizes:
            answer = question.ask()
            answer.call.check()
            self._sizes[query] = answer.size or 1
        question.ask(self._sizes[query], with_size=False).call.check()

    def launch(self, queue: Queue, kernel: Kernel) -> None:
        queue.attempt_launch(kernel, [1], group=[1], phEvent=None).check()

    def finish(self, queue: Queue) -> None:
        queue.finish()
