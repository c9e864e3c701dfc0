"""Readers for device images: SPIR-V, zebin, PTX, cubin, AMDGPU code objects, and their containers."""

from ur_conformance.images.limits import MAX_IMAGE_BYTES
from ur_conformance.images.model import UNITS, Image, ImageError, KernelMetadata, Variant
from ur_conformance.images.reader import load_image, read_image

__all__ = [
    "MAX_IMAGE_BYTES",
    "UNITS",
    "Image",
    "ImageError",
    "KernelMetadata",
    "Variant",
    "load_image",
    "read_image",
]
