"""Registers, spill and memory of the kernels in an image, and whether it is really ahead-of-time."""

from ur_conformance.kernel_info.checks import aot_failures, spill_failures
from ur_conformance.kernel_info.comparison import regressions
from ur_conformance.kernel_info.inquiry import kernel_info
from ur_conformance.kernel_info.model import Build, Figure, Fit, ImageReport, KernelReport, Regression
from ur_conformance.targets.selection import Selection

__all__ = [
    "Build",
    "Figure",
    "Fit",
    "ImageReport",
    "KernelReport",
    "Regression",
    "Selection",
    "aot_failures",
    "kernel_info",
    "regressions",
    "spill_failures",
]
