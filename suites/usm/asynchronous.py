"""A rig whose queues allocate and free, and its pools."""

import pytest

from ur_conformance.testing import current_session, machine_lacks, release_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.byte_model import TrackingRig, track
from ur_conformance.testing.needs import require_yes

# An adapter may serve this from the driver's own pools, and SYCL always asks for those.
NATIVE = "USE_NATIVE_MEMORY_POOL_EXP"
# Its name, and the one that it had in 2025.2.
_QUERIES = ["DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP", "DEVICE_INFO_ASYNC_USM_ALLOCATIONS_EXP"]


def allocator(kind):
    return f"urEnqueueUSM{kind.title()}AllocExp"


def size_value(number):
    return number.to_bytes(8, "little")


def _skip_if_left_out(call):
    """Whether a function is there at all is judged once, and not by each test that needs it."""
    if call.result == "UNSUPPORTED_FEATURE":
        current_session().require_working(f"the asynchronous function {call.function}")


def figure(pool, name):
    _skip_if_left_out(pool.question(f"{name}_EXP").ask().call)
    return ask(pool, f"{name}_EXP")


class AsyncRig(TrackingRig):
    def __init__(self, *place):
        super().__init__(*place)
        query = next(name for name in _QUERIES if name in self.runtime.spec.queries)
        require_yes(self.device, query)

    def call(self, function, *arguments, **named):
        call = self.runtime.attempt(function, *arguments, **named)
        _skip_if_left_out(call)
        if name := call.arguments.get("propName"):
            requires(
                call.result != "UNSUPPORTED_ENUMERATION", machine_lacks(f"pools whose {name} can be set")
            )
        return call.value

    def enqueue_allocation(self, kind, size, *, queue=None, pool=None, after=(), **named):
        """Gives the address and the event."""
        self.require_usm(kind)
        return self.call(
            allocator(kind), queue or self.queue, pool, size, phEventWaitList=list(after), **named
        )

    def enqueue_free(self, pointer, *, queue=None, pool=None, after=(), **named):
        return (queue or self.queue).enqueue("USMFreeExp", pool, pointer, after=after, **named)

    def allocated(self, kind, size, **named):
        """Tracked memory, once it is there and has been written."""
        pointer, event = self.enqueue_allocation(kind, size, **named)
        event.wait()
        memory = track(pointer, bytes(size))
        self.write(memory, 0, size)
        return memory

    def free(self, memory, **named):
        """Frees it, and lets the host see that."""
        self.enqueue_free(memory.handle, **named)
        self.queue.finish()

    def new_pool(self, extension=None):
        description = {"flags": NATIVE, "pNext": extension}
        return self.call("urUSMPoolCreateExp", self.context, self.device, description)

    def default_pool(self):
        return self.on_pools("GetDefaultDevicePool")

    def on_pools(self, verb, *arguments):
        return self.call(f"urUSMPool{verb}Exp", self.context, self.device, *arguments)

    def set(self, pool, name, number):
        if "urUSMPoolSetInfoExp" in self.runtime.spec.functions:
            self.call("urUSMPoolSetInfoExp", pool, name, size_value(number), 8)
        else:
            requires(name == "RELEASE_THRESHOLD_EXP", release_lacks("urUSMPoolSetInfoExp"))
            self.on_pools("SetThreshold", pool, number)


@pytest.fixture
def rig(session):
    return AsyncRig(session)
