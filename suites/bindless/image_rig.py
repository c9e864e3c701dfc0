"""Bindless images and plain memory, together with the pixels that they should hold."""

from dataclasses import dataclass, replace
from itertools import product

from suites.bindless.shapes import LINEAR_TYPES, TYPES, Shape
from ur_bindings import Pointer, Question
from ur_conformance.testing import release_lacks, requires
from ur_conformance.testing.byte_model import Tracked, TrackingRig, judged_so_far
from ur_conformance.testing.needs import require_yes

COPY, GET_INFO = "urBindlessImagesImageCopyExp", "urBindlessImagesImageGetInfoExp"
CREATE_HANDLE, CREATE_SAMPLED = "urBindlessImages*ImageCreateExp", "urBindlessImagesSampledImageCreateExp"
# A kind of place, as the copy's flags and its input types name it. HOST is host USM.
PLACES = {
    "IMAGE": ("DEVICE", "IMAGE"),
    "DEVICE": ("DEVICE", "MEM"),
    "PLAIN": ("HOST", "MEM"),
    "HOST": ("HOST", "MEM"),
}
SUPPORT_QUERIES = {"memory": "MemoryHandleType", "unsampled": "UnsampledHandle", "sampled": "SampledHandle"}
ORIGIN = (0, 0, 0)


@dataclass(kw_only=True)
class Pixels(Tracked):
    """An image's model is tightly packed. That of plain memory has its padding too."""

    shape: Shape
    place: str
    row_pitch: int
    slice_pitch: int

    @property
    def description(self):
        if self.place == "IMAGE":
            return self.shape.description
        return self.shape.description | {"rowPitch": self.row_pitch, "slicePitch": self.slice_pitch}

    @property
    def packed(self):
        return b"".join(self.model[row] for row in self.rows(ORIGIN, self.shape.size))

    def rows(self, origin, region):
        (x, y, z), (width, height, depth), pixel = origin, region, self.shape.channels.pixel_size
        places = product(range(z, z + depth), range(y, y + height))
        starts = (layer * self.slice_pitch + row * self.row_pitch + x * pixel for layer, row in places)
        return [slice(start, start + width * pixel) for start in starts]


class ImageRig(TrackingRig):
    def require(self, *queries):
        for query in filter(None, queries):
            require_yes(self.device, query)
            self.session.require_working(f"what {query} offers")

    def require_images(self, type="IMAGE2D", *places):
        """Of this type, and with linear memory for it if the device is one of the places."""
        self.require("BINDLESS_IMAGES_SUPPORT_EXP", TYPES[type][1])
        if "DEVICE" in places:
            self.require(LINEAR_TYPES[type])

    def declares(self, function, parameter):
        return any(each.name == parameter for each in self.runtime.spec.functions[function].parameters)

    def attempt(self, name, **named):
        """Calls `urBindlessImages<name>Exp`, with the context and the device where it takes them."""
        function = f"urBindlessImages{name}Exp"
        requires(function in self.runtime.spec.functions, release_lacks(function))
        own = {"hContext": self.context, "hDevice": self.device}
        return self.runtime.attempt(
            function, **{key: value for key, value in own.items() if self.declares(function, key)}, **named
        )

    def call(self, name, **named):
        return self.attempt(name, **named).value

    def confirms(self, what, shape, memory="OPAQUE_HANDLE", description=None):
        """The answer of one of SUPPORT_QUERIES."""
        named = {"pImageDesc": description or shape.description, "pImageFormat": shape.format}
        return self.call(f"GetImage{SUPPORT_QUERIES[what]}Support", imageMemHandleType=memory, **named)

    def attempt_allocation(self, shape):
        return self.attempt("ImageAllocate", pImageFormat=shape.format, pImageDesc=shape.description)

    def image_at(self, handle, shape):
        """Its model is right only once it has been filled."""
        slice_pitch = shape.row_size * shape.size[1]
        model = memoryview(bytearray(slice_pitch * shape.size[2]))
        return Pixels(
            handle, model, shape=shape, place="IMAGE", row_pitch=shape.row_size, slice_pitch=slice_pitch
        )

    def filled(self, image):
        self.copy_pixels(self.pixels("PLAIN", image.shape), image)
        return image

    def pixels(self, place, shape, row_padding=0, slice_padding=0):
        """Noise in one of PLACES. Outside an image, each row and slice has this many pixels and rows more."""
        if place == "IMAGE":
            return self.filled(self.image_at(self.attempt_allocation(shape).value, shape))
        row_pitch = shape.row_size + row_padding * shape.channels.pixel_size
        slice_pitch = row_pitch * (shape.size[1] + slice_padding)
        memory = self.usm(place, slice_pitch * shape.size[2])
        return Pixels(
            memory.handle,
            memory.model,
            shape=shape,
            place=place,
            row_pitch=row_pitch,
            slice_pitch=slice_pitch,
        )

    def allocate_pitched(self, width, height, element, **named):
        """The address and the pitch."""
        sizes = {"widthInBytes": width, "height": height, "elementSizeBytes": element}
        return self.runtime.call("urUSMPitchedAllocExp", self.context, self.device, **sizes, **named)

    def pitched(self, shape):
        """Noise in device memory that has the pitch which the device chooses."""
        address, pitch = self.allocate_pitched(shape.row_size, shape.size[1], shape.channels.pixel_size)
        size = pitch * shape.size[1]
        model = memoryview(bytearray(size))
        memory = Pixels(address, model, shape=shape, place="DEVICE", row_pitch=pitch, slice_pitch=size)
        self.write(memory, 0, size)
        return memory

    def enqueue_copy(self, queue, source, destination, start=ORIGIN, to=ORIGIN, region=None, **named):
        """In the models too. By default all of the source is copied."""
        region = region or source.shape.size
        sides, types = zip(PLACES[source.place], PLACES[destination.place], strict=True)
        # A release that has no input types counts pixels where the later ones count bytes.
        unit = 1
        if self.declares(COPY, "imageCopyInputTypes"):
            unit, named["imageCopyInputTypes"] = source.shape.channels.pixel_size, "_TO_".join(types)
        corners = {"srcOffset": start, "dstOffset": to, "copyExtent": region}
        for side, memory in (("Src", source), ("Dst", destination)):
            named |= {f"p{side}": Pointer(memory.handle) if memory.place == "IMAGE" else memory.handle}
            named |= {f"p{side}ImageDesc": memory.description, f"p{side}ImageFormat": memory.shape.format}
        for row, source_row in zip(destination.rows(to, region), source.rows(start, region), strict=True):
            destination.model[row] = source.model[source_row]
        return self.runtime.call(
            COPY,
            queue,
            pCopyRegion={name: (x * unit, y, z) for name, (x, y, z) in corners.items()},
            imageCopyFlags="_TO_".join(sides),
            **named,
        )

    def copy_pixels(self, *arguments, **named):
        self.enqueue_copy(self.queue, *arguments, **named).wait()

    def expect(self, rule, *memories, judges=""):
        judges = judged_so_far(rule, judges)
        for memory in memories:
            if getattr(memory, "place", None) == "IMAGE":
                image, memory = memory, self.pixels("PLAIN", memory.shape)
                self.copy_pixels(image, memory)
            super().expect(rule, memory, judges=judges)

    def attempt_handle(self, memory, shape, description=None, sampler=None):
        """A sampled one if there is a sampler's description.

        The test needs the `spoils_process` mark: some Level Zero releases leave the device's mutex locked.
        """
        named = {"hImageMem": getattr(memory, "address", memory), "pImageFormat": shape.format}
        named["pImageDesc"] = description or shape.description
        if sampler is None:
            return self.attempt("UnsampledImageCreate", **named)
        if self.declares(CREATE_SAMPLED, "hSampler"):
            named["hSampler"] = self.runtime.call("urSamplerCreate", self.context, sampler)
        else:
            named["pSamplerDesc"] = sampler
        return self.attempt("SampledImageCreate", **named)

    def handle(self, pixels, sampler=None):
        return self.attempt_handle(pixels.handle, pixels.shape, pixels.description, sampler).value

    def image_info(self, image, name):
        """Read over zeros, since how many bytes it writes is for suites/info to judge."""
        query = replace(self.runtime.spec.queries[f"IMAGE_INFO_{name}"], function=GET_INFO)
        question = Question(self.runtime, query, self.context, image)
        answer = question.ask(question.element_size, with_size=False, fill=0)
        answer.call.check()
        return question.decode(answer.data)
