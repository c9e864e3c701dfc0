"""The structs of Linux's xe interface."""

from ur_conformance.base.cdecl import declare

ffi = declare("""
    typedef uint16_t u16; typedef uint32_t u32; typedef uint64_t u64;

    typedef struct { int major, minor, patch; size_t name_size; char *name; } version_t;
    typedef struct { u32 id; } object_t;
    typedef struct { u32 handle, flags; int file; } prime_t;
    typedef struct { u64 extensions; u32 query, size; char *data; } device_query_t;
    typedef struct { u64 extensions, size; u32 placement, flags, space, handle; } gem_create_t;
    typedef struct { u64 extensions; u32 handle, flags; u64 offset; } mmap_offset_t;
    typedef struct { u64 extensions; u32 flags, space; } vm_create_t;
    typedef struct { u64 extensions; u32 type, flags; u64 address, value, reserved[2]; } sync_t;
    typedef struct {
        u64 extensions; u32 handle, caching; u64 offset, size, address; u32 operation, flags; u64 reserved[4];
    } binding_t;
    typedef struct {
        u64 extensions; u32 space, queue, pad, count; union { binding_t one; binding_t *many; };
        u32 pad2, sync_count; sync_t *syncs;
    } vm_bind_t;
    typedef struct { u64 extensions; u16 width, placements; u32 space, flags, queue; } queue_create_t;
    typedef struct { u64 extensions; u32 queue, property; u64 value; } queue_property_t;
    typedef struct { u64 extensions; u32 queue, sync_count; sync_t *syncs; u64 address; } exec_t;
    typedef struct {
        u64 extensions, *address; u16 comparison, flags; u32 pad; u64 value, mask; int64_t timeout; u32 queue;
    } wait_fence_t;
""")
