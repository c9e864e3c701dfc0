"""What can be done with each shape of image, even if the device does not report it."""

from contextlib import suppress
from functools import partial
from itertools import product

import pytest

from suites.losses.effects import Effect, listening
from ur_bindings import Context, HostMemory, UrError
from ur_conformance.testing import NO_ONE_CALL, Basis, Rule, needs
from ur_conformance.testing.call_rig import CallRig
from ur_conformance.testing.exiting import in_a_fork
from ur_conformance.testing.pixels import CHANNEL_TYPES, ORIGIN, TYPES, ImageShape, flatten
from ur_conformance.testing.rig import Rig

IS_POSSIBLE = Rule(
    "losses.image",
    "Each step works for each shape of image, and sets what the driver needs to know of it.",
    Basis.DRIVER,
    advisory=True,
    judges=NO_ONE_CALL,
)

pytestmark = [pytest.mark.simulated, pytest.mark.unbalanced]


def bindless(rig, shape, name, **given):
    """Call a function with the usual arguments, and with those of `given` that it has in this release."""
    function, given = f"urBindlessImages{name}Exp", given | {"pImageDesc": shape.description}
    names = {each.name for each in rig.runtime.spec.functions[function].parameters} & given.keys()
    return rig.runtime.call(function, **rig.prepare(function, **{name: given[name] for name in names}))


def copy(rig, shape, direction):
    """Copy from the middle of an image or of host memory. Releases count x in pixels or in bytes."""
    corner, sides = flatten(shape.type, (4, 1, 1), 0), {}
    for side, place in zip(("Src", "Dst"), direction, strict=True):
        is_host = place == "HOST"
        sides[f"p{side}"] = rig.host(bytes(4096)) if is_host else bindless(rig, shape, "ImageAllocate")
        sides[f"p{side}ImageDesc"] = shape.description | {"rowPitch": 256 * is_host}
    return bindless(
        rig,
        shape,
        "ImageCopy",
        **sides,
        pCopyRegion={"srcOffset": corner, "dstOffset": corner, "copyExtent": (4, 1, 1)},
        imageCopyFlags="_TO_".join(direction),
        imageCopyInputTypes="_TO_".join("MEM" if end == "HOST" else "IMAGE" for end in direction),
    )


def bindless_steps(rig, shape):
    """Yield each step with its name. It gives true if it has worked."""
    call = partial(bindless, rig, shape)
    yield "allocating", partial(call, "ImageAllocate")
    image = call("ImageAllocate")
    for kind in ("Unsampled", "Sampled"):
        yield f"creating the {kind.lower()} handle", partial(call, f"{kind}ImageCreate", hImageMem=image)
    if shape.levels:
        yield "getting a level", partial(call, "MipmapGetLevel", hImageMem=image)
    for direction in [("HOST", "DEVICE"), ("DEVICE", "HOST"), ("DEVICE", "DEVICE")] * (not shape.levels):
        yield f"copying from {' to '.join(direction)}", partial(copy, rig, shape, direction)
    yield (
        "freeing",
        lambda: [call("MipmapFree" if shape.levels else "ImageFree", hImageMem=image, hMem=image)],
    )


def ordinary_steps(rig, shape):
    data = bytes(index % 251 for index in range(shape.packed_size))
    context = Context.create(devices := needs.several_devices(rig.session)[:2])
    queue, other_queue = queues = [context.queue(device) for device in devices]

    def new(*flags):
        given = (
            shape.format,
            {"height": 1, "depth": 1} | shape.description,
            HostMemory(data) if flags else None,
        )
        return rig.runtime.call("urMemImageCreate", context, ["READ_WRITE", *flags], *given)

    def holds_data(reader, image, **named):
        host = HostMemory(len(data))
        reader.enqueue("MemImageRead", image, True, ORIGIN, shape.size, 0, 0, host, **named)
        return host.data == data

    def written_and_copied(**named):
        first, second = new(), new()
        queue.enqueue("MemImageWrite", first, True, ORIGIN, shape.size, 0, 0, data, **named)
        queue.enqueue("MemImageCopy", first, second, ORIGIN, ORIGIN, shape.size, **named)
        return holds_data(queue, second, **named)

    def after_kernels(count):
        image = new("USE_HOST_POINTER")
        for device, each in zip(devices[:count], queues, strict=False):
            # CUDA and HIP let a kernel have more arguments than it declares.
            each.launch(Rig(rig.session, context, device, private=True).kernel("empty"), [1], [image]).wait()
        return holds_data(other_queue, image)

    yield (
        "writing and copying",
        lambda: written_and_copied(after=[context.queue(rig.device).enqueue("EventsWait")]),
    )
    yield "writing and copying without events", partial(written_and_copied, phEvent=None)
    for flag, index in product(("USE_HOST_POINTER", "ALLOC_COPY_HOST_POINTER"), (0, 1)):
        yield f"reading {flag} on device {index}", partial(holds_data, queues[index], new(flag))
    for count in [1, 2] * (rig.session.target.adapter.driver != "level_zero"):
        yield f"reading after kernels on {count} of the devices", partial(after_kernels, count)


def format_steps(rig, shape):
    """A test of every format stops at the first that a known defect breaks, which would hide the others."""

    def reports(type, query):
        each = ImageShape.of(shape.type, shape.size, "RGBA", type)
        image = rig.context.image(shape.size[:2], type)
        return image.info(query) == {"FORMAT": each.format, "ELEMENT_SIZE": each.pixel_size}[query]

    for type, query in product(CHANNEL_TYPES, ("FORMAT", "ELEMENT_SIZE")):
        yield f"reporting {query} for {type}", partial(reports, type, query)


def run(session, steps, shape):
    found, misuse = {}, session.machine.misuse
    with suppress(UrError):
        for name, step in steps(CallRig(session, "", Context.create([session.device]), private=True), shape):
            misuse.clear()
            with listening(session) as calls:
                try:
                    merits = ["works", "works or gives an error"] if step() else []
                except UrError:
                    merits = ["works or gives an error"]
            found[name] = [] if misuse else merits
            found[f"{name}, the adapter"] = list(Effect(calls).settings())
    return found | {"the process": ["does not crash"]}


CASES = {
    **{
        f"bindless-{type}{'-mipmap' * bool(levels)}": (
            bindless_steps,
            ImageShape.of(type, (16, 4, 2), levels=levels),
        )
        for type, levels in product(TYPES, (0, 2))
    },
    "ordinary-formats": (format_steps, ImageShape.of()),
    # A kernel of CUDA or HIP takes only images with wide channels.
    **{
        f"ordinary-{type}": (ordinary_steps, ImageShape.of(type, (8, 4, 2), "RGBA", "FLOAT"))
        for type in [*TYPES][:5]
    },
}


@pytest.mark.parametrize("case", CASES)
def test_shape(session, case):
    _ = session.context

    found = in_a_fork(session, partial(run, session, *CASES[case]))

    merits = found if isinstance(found, dict) else {"the process": []}
    IS_POSSIBLE.expect_no_loss(merits={f"for the image {case}, {key}": each for key, each in merits.items()})
