"""The structs of Linux's KFD interface and of AMD's queues, as far as the virtual GPU reads them."""

from ur_conformance.base.cdecl import declare

ffi = declare("""
    typedef uint8_t u8; typedef uint16_t u16; typedef uint32_t u32; typedef uint64_t u64;

    typedef struct { u32 major, minor; } version_t;
    typedef struct { u32 id; } object_t;
    typedef struct { u64 lds[2], scratch[2], addresses[2]; u32 gpu; } aperture_t;
    typedef struct { aperture_t *apertures; u32 count; } apertures_t;
    typedef struct { u64 gpu, cpu, system, system_hz; } clocks_t;
    typedef struct { u64 tables[2]; u32 table_sizes[2], gpu, address_config; } tiling_t;
    typedef struct { u64 debugger; u32 mode, capabilities; } runtime_t;
    typedef struct { int32_t is_enabled; } xnack_t;
    typedef struct { u64 ring, *write, *read, doorbell; u32 size, gpu, type, share, priority, id; } queue_t;

    typedef struct { u64 bytes; u32 gpu; } available_t;
    typedef struct { u64 address, size, handle, offset; u32 gpu, flags; } allocation_t;
    typedef struct { u64 handle; u32 *gpus, count, done; } mapping_t;
    typedef struct { u64 handle; u32 flags; int file; } export_t;
    typedef struct { u64 size, metadata; u32 metadata_size, gpu, flags; int file; } dma_buf_t;
    typedef struct { u64 address, handle; u32 gpu; int file; } import_t;
    typedef struct { u32 type, value; } attribute_t;
    typedef struct { u64 address, size; u32 operation, count; attribute_t attributes[]; } svm_t;

    typedef struct { u64 page; u32 trigger, type, resets, node, id, slot; } event_t;
    typedef struct {
        union { u64 age; u32 not_present; }; u32 causes[2]; u64 address; u32 gpu, error; u64 more; u32 id;
    } awaited_t;
    typedef struct { awaited_t *events; u32 count, for_all, milliseconds, result; } wait_t;

    typedef struct { u64 kind; int64_t value; u64 mailbox; u32 event; u64 start, end; } signal_t;
    typedef struct { u8 type, fences; u16 format; u64 more[6], signal; } packet_t;
    typedef struct { u64 header, signals[5]; } barrier_t;
    typedef struct { u64 header, signal; int64_t value, mask; u32 condition; } value_barrier_t;
    typedef struct {
        u32 header; u16 local_size[3]; u32 global_size[3], private_bytes, local_bytes; u64 kernel, arguments;
    } dispatch_t;
""")
