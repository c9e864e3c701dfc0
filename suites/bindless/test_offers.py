"""The first call of each feature that a device offers. Where it is listed, the other tests skip."""

import pytest

from suites.bindless.shapes import Shape
from ur_conformance.testing import Rule
from ur_conformance.testing.needs import require_yes

IS_THERE = Rule(
    "bindless.offer.is-there",
    "A device that offers images, or an import, can make one.",
    judges="urBindlessImagesImageAllocateExp urBindlessImagesImportExternal*",
)

SIZE = 64 << 10


def allocate_image(rig, new_file):
    rig.attempt_allocation(Shape.of("IMAGE2D")).check()


def import_memory(rig, new_file):
    description = new_file(bytes(SIZE)).description()
    rig.call("ImportExternalMemory", size=SIZE, memHandleType="OPAQUE_FD", pExternalMemDesc=description)


def import_semaphore(rig, new_file):
    description = new_file(bytes(8)).description()
    rig.call("ImportExternalSemaphore", semHandleType="OPAQUE_FD", pExternalSemaphoreDesc=description)


def offer(query, make, *marks):
    return pytest.param(query, make, id=query, marks=marks)


@pytest.mark.parametrize(
    ("query", "make"),
    [
        offer("BINDLESS_IMAGES_SUPPORT_EXP", allocate_image),
        offer("EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP", import_memory),
        offer("EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP", import_semaphore, pytest.mark.simulated),
    ],
)
def test_what_is_offered_can_be_made(rig, new_file, query, make):
    require_yes(rig.device, query)

    with IS_THERE.answering():
        make(rig, new_file)
