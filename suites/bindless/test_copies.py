"""Copies with urBindlessImagesImageCopyExp, between images, device memory and host memory."""

from itertools import pairwise
from operator import add

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.bindless import images
from suites.bindless.images import COPY, COPY_TYPES, LINEAR_TYPES, random_image
from ur_conformance.testing import Rule, release_lacks, requires, shared_by
from ur_conformance.testing.answers import ask
from ur_conformance.testing.needs import made_though_denied
from ur_conformance.testing.pixels import ImageShape, flatten
from ur_conformance.testing.rig import batched

MOVES_THE_REGION = Rule(
    "bindless.copy.moves-the-region",
    "A copy moves the pixels of its region and no others, in rows as far apart as the descriptions say.",
    judges=COPY,
)
THIRD_IS_LAYER = Rule(
    "bindless.copy.layer-of-1d-array",
    "The third coordinate of a copy chooses the layer of a 1D array, in the image and in memory.",
    advisory=True,
    judges=COPY,
)
HONOURS_SLICE_PITCH = Rule(
    "bindless.copy.slice-pitch",
    "In memory, slices are as far apart as the description's slice pitch says, whatever the image's height.",
    advisory=True,
    judges=COPY,
)
KEEPS_ORDER = Rule(
    "bindless.copy.order",
    "A copy runs after its wait list and an in-order queue's earlier commands, and before its event ends.",
    judges=COPY,
)

# A route is a type of image, the place of the source and the place of the destination.
WITH_AN_IMAGE = [("PLAIN", "IMAGE"), ("IMAGE", "PLAIN"), ("IMAGE", "IMAGE")]
# Device USM can hold only 1D and 2D images.
LINEAR = [
    *(("PLAIN", "DEVICE"), ("DEVICE", "PLAIN"), ("DEVICE", "IMAGE"), ("IMAGE", "DEVICE")),
    *(("DEVICE", "DEVICE"), ("HOST", "HOST"), ("PLAIN", "PLAIN")),
]
ROUTES = [(type, *route) for type in COPY_TYPES for route in WITH_AN_IMAGE]
ROUTES += [(type, *route) for type in LINEAR_TYPES for route in LINEAR]
ROUTES += [("IMAGE2D", "HOST", "IMAGE"), ("IMAGE2D", "IMAGE", "HOST")]

formats = st.sampled_from(
    [("R", "UNSIGNED_INT8"), ("R", "HALF_FLOAT"), ("RG", "SIGNED_INT16"), ("RG", "FLOAT"), ("RGBA", "FLOAT")]
)
regions = st.tuples(st.integers(1, 9), st.integers(1, 4), st.integers(1, 3))
_few = st.integers(0, 3)
# One side of a copy: the origin, the pixels after the region in each dimension, and the row padding.
sides = st.tuples(st.tuples(_few, _few, _few), _few, st.integers(0, 70))


@pytest.fixture
def route(rig, type, origin, target):
    images.require_type(rig, type, "DEVICE" in (origin, target) and LINEAR_TYPES[type])
    return type, origin, target


def each_route(routes):
    return pytest.mark.parametrize(("type", "origin", "target"), routes)


def both_ends(rig, route, size=(5, 3, 2), **padding):
    """Allocates the source and the destination of a copy along this route."""
    return (random_image(rig, ImageShape.of(route[0], size), place, **padding) for place in route[1:])


def copy_region(rig, route, format, region, source_side, destination_side):
    """Allocates both ends around the region, copies it, and returns the destination and the source."""
    type, region = route[0], flatten(route[0], region, 1)

    def around(place, origin, beyond, padding):
        origin = flatten(type, origin, 0)
        shape = ImageShape.of(type, [end + beyond for end in map(add, origin, region)], *format)
        return random_image(rig, shape, place, padding), origin

    (source, start), (destination, to) = around(route[1], *source_side), around(route[2], *destination_side)
    return destination.copy_from(source, start, to, region), source


@each_route(ROUTES)
@shared_by(len(ROUTES))
@given(format=formats, region=regions, source=sides, destination=sides)
@example(format=("RGBA", "FLOAT"), region=(4, 3, 2), source=((1, 2, 3), 1, 5), destination=((3, 1, 1), 2, 9))
def test_a_region(rig, route, format, region, source, destination):
    with MOVES_THE_REGION.answering():
        rig.expect(MOVES_THE_REGION, *copy_region(rig, route, format, region, source, destination))


@each_route([(type, *route) for type in ("IMAGE2D", "IMAGE3D") for route in WITH_AN_IMAGE[:2]])
def test_a_region_of_tight_rows(rig, route):
    copied = copy_region(rig, route, ("RG", "FLOAT"), (4, 3, 2), ((1, 2, 3), 1, 0), ((3, 1, 1), 2, 0))

    rig.expect(MOVES_THE_REGION, *copied)


@pytest.mark.drivers("hip")
def test_regions_of_an_array_that_is_denied(rig):
    """HIP reports no arrays of images, so it may refuse to allocate one. One that it makes must work."""
    images.require_type(rig)
    shape = ImageShape.of("IMAGE2D_ARRAY", (8, 6, 5), "RG", "FLOAT")
    with made_though_denied(rig.device, "IMAGE_ARRAY_SUPPORT_EXP"):
        handles = [images.attempt_allocation(rig, shape).value for _ in range(2)]
    first, second = (images.existing(rig, handle, shape).randomize() for handle in handles)
    chain = [random_image(rig, shape, "PLAIN", 5), first, second, random_image(rig, shape, "PLAIN", 9)]

    for source, destination in pairwise(chain):
        destination.copy_from(source, (1, 2, 3), (3, 1, 1), (4, 3, 2))

    rig.expect(MOVES_THE_REGION, *chain[1:])


@each_route([("IMAGE1D_ARRAY", *route) for route in WITH_AN_IMAGE])
def test_layers_of_a_1d_array(rig, route):
    with THIRD_IS_LAYER.answering():
        copied = copy_region(rig, route, ("RG", "FLOAT"), (4, 1, 2), ((1, 0, 3), 1, 0), ((3, 0, 1), 2, 0))

        rig.expect(THIRD_IS_LAYER, *copied)


@each_route([("IMAGE3D", *route) for route in WITH_AN_IMAGE[:2]])
def test_padded_slices(rig, route):
    source, destination = both_ends(rig, route, slice_padding=2)

    destination.copy_from(source)

    rig.expect(HONOURS_SLICE_PITCH, destination)


@each_route([("IMAGE1D", "HOST", "DEVICE"), ("IMAGE1D", "DEVICE", "IMAGE"), ("IMAGE1D", "DEVICE", "DEVICE")])
def test_one_row_needs_no_pitch(rig, route):
    """A 1D copy must work with pitches of zero. Releases without `imageCopyInputTypes` need a pitch."""
    requires(
        images.has_parameter(COPY, "imageCopyInputTypes"), release_lacks("imageCopyInputTypes", about=COPY)
    )
    source, destination = both_ends(rig, route, (9, 1, 1))
    source.row_pitch = source.slice_pitch = destination.row_pitch = destination.slice_pitch = 0

    with MOVES_THE_REGION.answering():
        destination.copy_from(source, (1, 0, 0), (3, 0, 0), (5, 1, 1))

        rig.expect(MOVES_THE_REGION, destination)


each_direction = each_route([("IMAGE2D", "HOST", "IMAGE"), ("IMAGE2D", "IMAGE", "IMAGE")])


@each_direction
@pytest.mark.parametrize("kind", ["in-order", batched("batched"), "out-of-order"])
def test_copy_follows_its_wait_list(rig, gate, route, kind):
    source, destination = both_ends(rig, route)
    queue = rig.new_queue(kind)

    destination.enqueue_copy_from(queue, source, phEventWaitList=[gate.hold_on_new_queue("in-order")]).wait()

    gate.check(KEEPS_ORDER, "the copy")
    rig.expect(KEEPS_ORDER, destination)


@each_direction
def test_copy_is_timed_after_what_it_waits_for(rig, gate, route):
    source, destination = both_ends(rig, route)
    queue = rig.new_queue("in-order", "PROFILING_ENABLE")
    held = gate.hold(queue)

    copied = destination.enqueue_copy_from(queue, source)

    queue.finish()
    times = [ask(held, "COMMAND_START"), ask(copied, "COMMAND_START"), ask(copied, "COMMAND_END")]
    KEEPS_ORDER.require(times == sorted(times), expected="rising times", observed="others", detail=str(times))


@pytest.mark.parametrize("kind", ["in-order", batched("batched")])
def test_copies_without_events_keep_their_order(rig, gate, kind):
    images.require_type(rig)
    chain = [random_image(rig, ImageShape.of(), place) for place in ("HOST", "IMAGE", "IMAGE", "HOST")]
    queue = rig.new_queue(kind)
    gate.hold(queue)

    for source, destination in pairwise(chain):
        destination.enqueue_copy_from(queue, source, phEvent=None)
    queue.finish()

    KEEPS_ORDER.expect(chain[-1].handle.read(len(chain[-1])), equals=chain[0].packed())
