"""The most basic call of each bindless feature. If that is a known defect, the feature's other tests skip."""

import pytest

from suites.bindless import images
from ur_conformance.testing import Rule
from ur_conformance.testing.pixels import ImageShape

IS_THERE = Rule(
    "bindless.offer.is-there",
    "A device that reports bindless images or external imports can allocate or import one.",
    judges="urBindlessImagesImageAllocateExp urBindlessImagesImportExternal*",
)

SIZE = 64 << 10
IMAGES = "BINDLESS_IMAGES_SUPPORT_EXP"
MEMORY, SEMAPHORES = "EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP", "EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP"


@pytest.mark.parametrize("query", [IMAGES, MEMORY, pytest.param(SEMAPHORES, marks=pytest.mark.simulated)])
def test_what_is_offered_can_be_made(rig, new_file, query):
    rig.require_yes(query)

    with IS_THERE.answering():
        if query == IMAGES:
            images.attempt_allocation(rig, ImageShape.of()).check()
        elif query == MEMORY:
            images.attempt_import(rig, new_file(bytes(SIZE))).check()
        else:
            images.import_semaphore(rig, new_file(bytes(8)))
