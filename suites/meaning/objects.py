"""An object of each kind, in contexts of several shapes."""

from dataclasses import dataclass

import pytest

from suites.features import images, several_devices, sub_devices, usm_pools, virtual_memory
from ur_bindings import Context, Device
from ur_conformance import kernels
from ur_conformance.testing import Session

RGBA8 = {"channelOrder": "RGBA", "channelType": "UNSIGNED_INT8"}
SHAPES = {
    "one-device": lambda session: [session.device],
    "several-devices": several_devices,
    "sub-device": lambda session: sub_devices(session)[-1:],
}
_FEATURES = {"image": images, "sampler": images, "pool": usm_pools, "physical": virtual_memory}


def takes_il(session):
    return "spirv" in session.target.adapter.images


def small_program(session):
    """The test program that is quickest to build."""
    return "constants" if takes_il(session) else "pressure"


@dataclass
class Place:
    """A context, and the last of its devices: an adapter that assumes the first then shows."""

    session: Session
    context: Context
    device: Device

    @classmethod
    def of(cls, session, shape="one-device"):
        devices = SHAPES[shape](session)
        if shape == "one-device":
            return cls(session, session.context, session.device)
        other = next(device for device in reversed(devices) if device != session.device)
        return cls(session, session.once(("context", shape), lambda: Context.create(devices)), other)

    def call(self, function, *arguments, **named):
        return self.session.runtime.call(function, self.context, *arguments, **named)

    def queue(self):
        return self.context.queue(self.device)

    def buffer(self):
        return self.context.buffer(4096)

    def sub_buffer(self):
        return sub_buffer(self.buffer(), 0, 1024)

    def image(self, format=RGBA8, type="IMAGE2D", width=8, height=4, depth=1):
        description = {"type": type, "width": width, "height": height, "depth": depth}
        return self.call("urMemImageCreate", "READ_WRITE", format, description)

    def sampler(self, normalized=False, addressing="CLAMP", filter="NEAREST"):
        description = {"normalizedCoords": normalized, "addressingMode": addressing, "filterMode": filter}
        return self.call("urSamplerCreate", description)

    def pool(self):
        return self.call("urUSMPoolCreate", {"flags": 0})

    def page_size(self):
        return self.context.info("VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM", self.device, 1)

    def physical(self, pages=1, properties=None):
        return self.call("urPhysicalMemCreate", self.device, pages * self.page_size(), properties)

    def event(self):
        queue = self.queue()
        event = queue.enqueue("MemBufferWrite", self.buffer(), True, 0, 4, b"four")
        queue.finish()
        return event

    def program(self):
        """Not built."""
        return self.session.create_program(small_program(self.session), self.context, [self.device])

    def built_program(self):
        """One for each context, kept."""
        if self.context == self.session.context:
            return self.session.program(small_program(self.session))
        return self.session.once(("built", self.context), lambda: self.program().build(self.context))

    def kernel(self):
        return self.built_program().kernel(kernels.PROGRAMS[small_program(self.session)][0])


def sub_buffer(buffer, origin, size):
    region = {"origin": origin, "size": size}
    return buffer.runtime.call("urMemBufferPartition", buffer, "READ_WRITE", "REGION", region)


def case(kind, *others):
    """A parameter set that starts with a method of `Place`, and is skipped where that needs a feature."""
    marks = [_FEATURES[kind].mark] if kind in _FEATURES else []
    return pytest.param(kind, *others, marks=marks, id="-".join((kind, *others)))
