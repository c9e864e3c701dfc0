"""The arrays and textures that HIP refuses on Linux."""

from ur_conformance.sim.exports import U32, Address, Out
from ur_conformance.sim.gpu.arrays import CUBEMAP, Array, Arrays, Mipmap, Textures
from ur_conformance.sim.gpu.driver import Array3DPointer, ResourcePointer, Status, TexturePointer
from ur_conformance.sim.views import View


class HipArrays(Arrays):
    def create_array(self, handle: Out[Array], shape: Array3DPointer) -> None:
        self.require(shape and not shape.flags & CUBEMAP)
        super().create_array(handle, shape)

    def create_mipmap(self, handle: Out[Mipmap], shape: Array3DPointer, levels: U32) -> None:
        raise self.driver.refusal(Status.NOT_SUPPORTED)


class HipTextures(Textures):
    def create_texture(
        self, handle: Out[View], resource: ResourcePointer, texture: TexturePointer, other_format: Address
    ) -> None:
        self.require(resource and texture)
        self.require(not texture.anisotropy, Status.NOT_SUPPORTED)
        if texture.filter and self.hardware.architecture == "gfx90a":
            has_depth = any(array.description["depth"] for array in self.arrays_of(resource))
            self.require(not has_depth, Status.NOT_SUPPORTED)
        super().create_texture(handle, resource, texture, other_format)
