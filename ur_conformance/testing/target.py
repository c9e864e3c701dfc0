"""Internals for the few tests that start the loader, pass a device image or alter the simulator by hand."""

from ur_conformance.sim import scheduler
from ur_conformance.sim.memory import Memory as SimulatedMemory
from ur_conformance.targets import icd
from ur_conformance.targets.programs import NoImage, binary, image_format, native_image, program_properties
from ur_conformance.targets.start import SELECTOR, only_adapter

__all__ = [
    "SELECTOR",
    "NoImage",
    "SimulatedMemory",
    "binary",
    "icd",
    "image_format",
    "native_image",
    "only_adapter",
    "program_properties",
    "scheduler",
]
