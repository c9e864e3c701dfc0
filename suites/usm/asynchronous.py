"""Allocates and frees USM through a queue, and manages the pools that such allocations come from."""

from ur_conformance.testing import machine_lacks, release_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.experimental import EXTENSIONS, declared

# With this flag an adapter may use the driver's own pools. SYCL always sets it.
_NATIVE = "USE_NATIVE_MEMORY_POOL_EXP"


def require_async(rig):
    rig.require_yes(f"DEVICE_INFO_{declared(rig.runtime.spec, EXTENSIONS['async_alloc'])}")


def allocator(kind):
    return f"urEnqueueUSM{kind.title()}AllocExp"


class Pool:
    """A USM pool, from the function `urUSMPool<getter>Exp`. Without a getter, calls pass a null pool."""

    def __init__(self, rig, getter=None, *arguments):
        require_async(rig)
        self.rig = rig
        self.handle = getter and self._call(f"urUSMPool{getter}Exp", rig.context, rig.device, *arguments)

    @classmethod
    def create(cls, rig, extension=None):
        return cls(rig, "Create", {"flags": _NATIVE, "pNext": extension})

    def apply(self, verb, *arguments):
        """Calls `urUSMPool<verb>Exp` with the context, the device and this pool."""
        self._call(f"urUSMPool{verb}Exp", self.rig.context, self.rig.device, self.handle, *arguments)

    def enqueue_allocation(self, kind, size, queue=None, after=(), **named):
        """Enqueues an allocation from this pool, and returns its address and its event."""
        self.rig.require_usm(kind)
        queue = queue or self.rig.queue
        return self._call(allocator(kind), queue, self.handle, size, phEventWaitList=list(after), **named)

    def enqueue_free(self, pointer, queue=None, **named):
        return (queue or self.rig.queue).enqueue("USMFreeExp", self.handle, pointer, **named)

    def allocate(self, kind, size, queue=None):
        """Allocates through a queue, waits for that, and returns the memory filled with random bytes."""
        pointer, event = self.enqueue_allocation(kind, size, queue)
        event.wait()
        return self.rig.randomized(pointer, size)

    def free(self, pointer):
        """Frees through the rig's queue, and waits for the queue to finish."""
        self.enqueue_free(pointer)
        self.rig.queue.finish()

    def info(self, name):
        """Returns the value of the pool's query `<name>_EXP`."""
        self._skip_if_missing(self.handle.question(f"{name}_EXP").ask().call)
        return ask(self.handle, f"{name}_EXP")

    def set(self, name, number):
        """Sets the pool's property `<name>_EXP`, with whichever function the release has."""
        if "urUSMPoolSetInfoExp" in self.rig.runtime.spec.functions:
            self._call("urUSMPoolSetInfoExp", self.handle, f"{name}_EXP", number.to_bytes(8, "little"), 8)
        else:
            requires(name == "RELEASE_THRESHOLD", release_lacks("urUSMPoolSetInfoExp"))
            self.apply("SetThreshold", number)

    def _call(self, function, *arguments, **named):
        call = self.rig.runtime.attempt(function, *arguments, **named)
        self._skip_if_missing(call)
        if name := call.arguments.get("propName"):
            is_settable = call.result != "UNSUPPORTED_ENUMERATION"
            requires(is_settable, machine_lacks(f"pools whose {name} can be set"))
        return call.value

    def _skip_if_missing(self, call):
        """Skips the test if the function is missing as a known defect. Another test reports that defect."""
        if call.result == "UNSUPPORTED_FEATURE":
            self.rig.session.require_working(f"the asynchronous function {call.function}")
