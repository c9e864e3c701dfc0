"""CUDA's alignments for textures and pitched memory."""

from ur_conformance.sim.cuda.hardware import ATTRIBUTES
from ur_conformance.sim.gpu.textures import Textures


class CudaTextures(Textures):
    address_alignment = allocated_pitch = ATTRIBUTES["TEXTURE_ALIGNMENT"]
    pitch_alignment = ATTRIBUTES["TEXTURE_PITCH_ALIGNMENT"]
