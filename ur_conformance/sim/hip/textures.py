"""HIP's alignments for textures and pitched memory."""

from ur_conformance.sim.gpu.textures import Textures
from ur_conformance.sim.hip.hardware import ATTRIBUTES


class HipTextures(Textures):
    address_alignment = ATTRIBUTES["TextureAlignment"]
    pitch_alignment = allocated_pitch = ATTRIBUTES["TexturePitchAlignment"]
