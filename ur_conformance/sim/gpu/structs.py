"""The structs that CUDA and HIP lay out alike."""

from typing import Annotated, Any

from ur_conformance.base.cdecl import declare
from ur_conformance.sim.exports import Pointer

_DECLARATIONS = """
    typedef struct { int type, handle_types; location_t location; } physical_t;
    typedef struct { location_t location; int flags; } access_t;

    typedef struct { size_t width, height; int format; unsigned channels; } array_2d_t;
    typedef struct { size_t width, height, depth; int format; unsigned channels, flags; } array_3d_t;
    typedef struct {
        int type; union { uintptr_t array, address; }; int format; unsigned channels;
        union { size_t bytes, width; }; size_t height, pitch;
    } resource_t;
    typedef struct {
        int addressing[3], filter; unsigned flags, anisotropy; int level_filter; float bias, lowest, highest;
    } texture_t;

    typedef struct { size_t x, y; int type; uintptr_t host, device, array; size_t pitch; } side_2d_t;
    typedef struct { side_2d_t source, destination; size_t width, height; } copy_2d_t;
    typedef struct { side_3d_t source, destination; size_t width, height, depth; } copy_3d_t;
"""

LocationPointer = Annotated[Pointer, "location_t *"]
PhysicalPointer = Annotated[Pointer, "physical_t *"]
AccessPointer = Annotated[Pointer, "access_t *"]
Array2DPointer = Annotated[Pointer, "array_2d_t *"]
Array3DPointer = Annotated[Pointer, "array_3d_t *"]
ResourcePointer = Annotated[Pointer, "resource_t *"]
TexturePointer = Annotated[Pointer, "texture_t *"]
Copy2DPointer = Annotated[Pointer, "copy_2d_t *"]
Copy3DPointer = Annotated[Pointer, "copy_3d_t *"]


def declare_with(own: str) -> Any:
    """Return an FFI with these structs and a driver's `own`, which must include `side_3d_t`."""
    return declare("typedef struct { int type, id; } location_t;" + own + _DECLARATIONS)
