"""A context with what the ordering tests need in it, and the kinds of queue."""

import struct
from collections import Counter

import pytest

from suites.features import several_devices
from ur_bindings import Context, Mem
from ur_conformance import kernels
from ur_conformance.testing import machine_lacks

OUT_OF_ORDER = "OUT_OF_ORDER_EXEC_MODE_ENABLE"
QUEUES = {
    "in-order": (),
    "immediate": ("SUBMISSION_IMMEDIATE",),
    "batched": ("SUBMISSION_BATCHED",),
    "out-of-order": (OUT_OF_ORDER,),
    "out-of-order-immediate": (OUT_OF_ORDER, "SUBMISSION_IMMEDIATE"),
    "out-of-order-batched": (OUT_OF_ORDER, "SUBMISSION_BATCHED"),
}


def batched(kind):
    """For large tables: only the Level Zero adapters act on the hint. The small ones try it on all."""
    return pytest.param(kind, marks=pytest.mark.drivers("level_zero"))


def word(number):
    return struct.pack("<I", number)


class Rig:
    """Its kernels last as long as the process; its queues and memory, as long as the test."""

    def __init__(self, session, context=None, device=None):
        self.session = session
        self.context = context or session.context
        self.device = device or session.device
        self.runtime = session.runtime
        self._queues_made = Counter()

    @classmethod
    def in_another_context(cls, session):
        return cls(session, session.once("another context", lambda: Context.create([session.device])))

    @classmethod
    def on_two_devices(cls, session):
        """One for each device of a context."""
        devices = several_devices(session)[:2]
        context = session.once("context of two", lambda: Context.create(devices))
        return [cls(session, context, device) for device in devices]

    def once(self, key, make):
        return self.session.once((self.context, self.device, key), make)

    def offers(self, flag):
        def accepted():
            call = self.runtime.attempt("urQueueCreate", self.context, self.device, {"flags": flag})
            return call.result != "INVALID_QUEUE_PROPERTIES"

        return self.once(flag, accepted)

    def queue(self, kind="in-order", *flags):
        flags = (*QUEUES[kind], *flags)
        if OUT_OF_ORDER in flags and not self.offers(OUT_OF_ORDER):
            raise machine_lacks("out-of-order queues")
        if OUT_OF_ORDER not in flags or self.session.target.adapter.backend != "opencl":
            return self.context.queue(self.device, *flags)
        # Intel's CPU runtime hangs if its worker drops the last reference to such a queue, so they stay.
        self._queues_made[flags] += 1
        queue = self.once((flags, self._queues_made[flags]), lambda: self.context.queue(self.device, *flags))
        queue.retain()
        return queue

    def host(self, content):
        """Host USM. With plain memory a driver may block, or copy during the call."""
        return self.context.allocate("HOST", len(content)).write(content)

    def program(self, name):
        if self.context == self.session.context:
            return self.session.program(name)
        return self.once(
            name, lambda: self.session.create_program(name, self.context, [self.device]).build(self.context)
        )

    def launch(self, queue, name, size, arguments, **named):
        """A kernel may remember a buffer after its release, so a launch on buffers has its own."""
        is_private = any(isinstance(argument, Mem) for argument in arguments)
        program = self.program(kernels.program_of(name))
        kernel = (
            program.kernel(name) if is_private else self.once((program, name), lambda: program.kernel(name))
        )
        return queue.launch(kernel, [size], arguments, **named)


def flush(queue):
    queue.runtime.call("urQueueFlush", queue)
