"""Calls the bindless image functions, and keeps a model of the pixels that each image should hold."""

from dataclasses import dataclass, replace

from ur_bindings import Chained, Pointer, Question
from ur_conformance.testing import installed_spec
from ur_conformance.testing.byte_model import TrackingRig
from ur_conformance.testing.needs import require_functions
from ur_conformance.testing.pixels import ORIGIN, TYPES, Pixels

COPY, GET_INFO = "urBindlessImagesImageCopyExp", "urBindlessImagesImageGetInfoExp"
CREATE_HANDLE, CREATE_SAMPLED = "urBindlessImages*ImageCreateExp", "urBindlessImagesSampledImageCreateExp"
ORDERS = ["R", "RG", "RGBA"]
# IMAGE1D_ARRAY is left out, since the header does not say which coordinate of a copy is its layer.
COPY_TYPES = [type for type in TYPES if type != "IMAGE1D_ARRAY"]
# The types of image that device USM can hold, each with the device query for that.
LINEAR_TYPES = {f"IMAGE{n}D": f"BINDLESS_IMAGES_{n}D_USM_SUPPORT_EXP" for n in (1, 2)}
SUPPORT_QUERIES = {"memory": "MemoryHandleType", "unsampled": "UnsampledHandle", "sampled": "SampledHandle"}
_TYPE_QUERIES = {
    "IMAGE1D_ARRAY": "IMAGE_ARRAY_SUPPORT_EXP",
    "IMAGE2D_ARRAY": "IMAGE_ARRAY_SUPPORT_EXP",
    "IMAGE_CUBEMAP_EXP": "CUBEMAP_SUPPORT_EXP",
}
_ON_HOST = ("HOST", "PLAIN")


def require(rig, *queries):
    """Skips the test unless the device answers yes to each query, and no known defect breaks that feature."""
    for query in filter(None, queries):
        rig.require_yes(query)
        rig.session.require_working(f"what {query} offers")


def require_type(rig, type="IMAGE2D", *queries):
    """Skips the test unless the device has bindless images of this type, and the features in `queries`."""
    require(rig, "BINDLESS_IMAGES_SUPPORT_EXP", _TYPE_QUERIES.get(type), *queries)


def has_parameter(function, parameter):
    return any(each.name == parameter for each in installed_spec().functions[function].parameters)


def attempt(rig, name, **named):
    """Calls `urBindlessImages<name>Exp`, adding the context and the device if the function takes them."""
    require_functions(function := f"urBindlessImages{name}Exp")
    handles = {"hContext": rig.context, "hDevice": rig.device}
    named |= {key: handle for key, handle in handles.items() if has_parameter(function, key)}
    return rig.runtime.attempt(function, **named)


def call(rig, name, **named):
    return attempt(rig, name, **named).value


def confirms(rig, what, shape, memory="OPAQUE_HANDLE", description=None):
    """Whether the device reports that it can create the "memory", or a handle, for an image of this shape."""
    named = {"pImageDesc": description or shape.description, "pImageFormat": shape.format}
    return call(rig, f"GetImage{SUPPORT_QUERIES[what]}Support", imageMemHandleType=memory, **named)


def attempt_import(rig, file, type="OPAQUE_FD"):
    """Tries to import the whole file as external memory, and returns the call."""
    named = {"size": file.size, "memHandleType": type, "pExternalMemDesc": file.description()}
    return attempt(rig, "ImportExternalMemory", **named)


def import_semaphore(rig, file, type="OPAQUE_FD"):
    return call(rig, "ImportExternalSemaphore", semHandleType=type, pExternalSemaphoreDesc=file.description())


def addressing_by_axis(modes, **named):
    """The extension struct that gives a sampler a separate addressing mode for each axis."""
    numbers = installed_spec().enums["ur_sampler_addressing_mode_t"]
    return Chained("ur_exp_sampler_addr_modes_t", addrModes=[numbers[mode].value for mode in modes], **named)


@dataclass(kw_only=True)
class Image(Pixels):
    """Pixels and their model. `place` is IMAGE for a bindless image, or else the kind of linear memory."""

    rig: TrackingRig
    place: str = "IMAGE"

    @property
    def description(self):
        return self.shape.description | {"rowPitch": self.row_pitch, "slicePitch": self.slice_pitch}

    def randomize(self):
        self.copy_from(random_image(self.rig, self.shape, "PLAIN"))
        return self

    def readable(self, rig):
        return random_image(rig, self.shape, "PLAIN").copy_from(self) if self.place == "IMAGE" else self

    def copy_from(self, *arguments):
        self.enqueue_copy_from(self.rig.queue, *arguments).wait()
        return self

    def enqueue_copy_from(self, queue, source, start=ORIGIN, to=ORIGIN, region=None, **named):
        """Enqueues a copy, by default of the whole source. Updates the model, and returns the event."""
        region = region or source.shape.size
        self.copy_model(to, source, start, region)
        corners, ends = {"srcOffset": start, "dstOffset": to, "copyExtent": region}, (source, self)
        named["imageCopyFlags"] = "_TO_".join("HOST" if end.place in _ON_HOST else "DEVICE" for end in ends)
        # Releases that have this parameter count x in bytes, and earlier ones count it in pixels.
        if has_parameter(COPY, "imageCopyInputTypes"):
            types = ("IMAGE" if end.place == "IMAGE" else "MEM" for end in ends)
            named["imageCopyInputTypes"] = "_TO_".join(types)
            corners = {name: source.shape.in_bytes(triple) for name, triple in corners.items()}
        for side, end in zip(("Src", "Dst"), ends, strict=True):
            named[f"p{side}"] = Pointer(end.handle) if end.place == "IMAGE" else end.handle
            named |= {f"p{side}ImageDesc": end.description, f"p{side}ImageFormat": end.shape.format}
        return self.rig.runtime.call(COPY, queue, pCopyRegion=corners, **named)

    def new_handle(self, sampler=None, extension=None):
        """Creates an unsampled handle, or a sampled one if a sampler's description is given.

        The test needs the `spoils_process` mark: some Level Zero releases leave the device's mutex locked.
        """
        named = {"pImageFormat": self.shape.format, "pImageDesc": self.description | {"pNext": extension}}
        named["hImageMem"] = getattr(self.handle, "address", self.handle)
        if sampler is None:
            return call(self.rig, "UnsampledImageCreate", **named)
        if has_parameter(CREATE_SAMPLED, "hSampler"):
            named["hSampler"] = self.rig.runtime.call("urSamplerCreate", self.rig.context, sampler)
        else:
            named["pSamplerDesc"] = sampler
        return call(self.rig, "SampledImageCreate", **named)

    def level(self, index):
        """Returns one level of this mipmap, as an image."""
        handle = call(self.rig, "MipmapGetLevel", hImageMem=self.handle, mipmapLevel=index)
        return existing(self.rig, handle, self.shape.level(index))

    def info(self, name):
        """Returns an info query's value. The output starts as zeros, so a short write does not matter."""
        query = replace(installed_spec().queries[f"IMAGE_INFO_{name}"], function=GET_INFO)
        question = Question(self.rig.runtime, query, self.rig.context, self.handle)
        answer = question.ask(question.element_size, with_size=False, fill=0)
        answer.call.check()
        return question.decode(answer.data)

    def expect_size(self, rule):
        """Checks that the image reports the width, height and depth of its shape."""
        sizes = {field: count for field, count in self.shape.sizes.items() if field != "arraySize"}
        rule.expect({field: self.info(field.upper()) for field in sizes}, equals=sizes)


def existing(rig, handle, shape):
    """Wraps an image's memory handle. The model is valid only after the image has been written."""
    return Image(handle, memoryview(bytearray(shape.packed_size)), shape=shape, rig=rig)


def attempt_allocation(rig, shape):
    return attempt(rig, "ImageAllocate", pImageFormat=shape.format, pImageDesc=shape.description)


def allocate(rig, shape):
    """Allocates an image without writing it. Skips the test if the device lacks images of that type."""
    require_type(rig, shape.type)
    return existing(rig, attempt_allocation(rig, shape).value, shape)


def random_image(rig, shape, place="IMAGE", row_padding=0, slice_padding=0):
    """Allocates a bindless image, or the linear memory that `place` names, and writes random pixels to it.

    `row_padding` counts pixels, and `slice_padding` counts rows.
    """
    if place == "IMAGE":
        return allocate(rig, shape).randomize()
    width, height, depth = shape.size
    row_pitch = (width + row_padding) * shape.pixel_size
    pitches = {"row_pitch": row_pitch, "slice_pitch": row_pitch * (height + slice_padding)}
    memory = rig.usm(place, pitches["slice_pitch"] * depth)
    return Image(memory.handle, memory.model, shape=shape, rig=rig, place=place, **pitches)


def allocate_pitched(rig, width, height, element, **named):
    """Calls urUSMPitchedAllocExp with a width in elements, and returns the address and the pitch."""
    sizes = {"widthInBytes": width * element, "height": height, "elementSizeBytes": element}
    return rig.runtime.call("urUSMPitchedAllocExp", rig.context, rig.device, **sizes, **named)


def pitched(rig, shape):
    """Allocates random pixels in device USM, with the row pitch that the device chooses."""
    address, pitch = allocate_pitched(rig, *shape.size[:2], shape.pixel_size)
    size = pitch * shape.size[1]
    model = rig.randomized(address, size).model
    return Image(address, model, shape=shape, rig=rig, place="DEVICE", row_pitch=pitch, slice_pitch=size)
