"""Readers for device images: SPIR-V, zebin, PTX, cubin, AMDGPU code objects, and what they are shipped in."""

from ur_conformance.images.model import LOADABLE_FORMATS, Image, ImageError, KernelMetadata, Variant
from ur_conformance.images.reader import read_image, read_path

__all__ = ["LOADABLE_FORMATS", "Image", "ImageError", "KernelMetadata", "Variant", "read_image", "read_path"]
