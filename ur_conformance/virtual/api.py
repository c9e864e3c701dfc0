"""The parts of libc and of Linux's xe interface that the virtual GPU uses, and readers for bit fields."""

from ur_conformance.base.cdecl import declare

ffi = declare("""
    typedef uint16_t u16; typedef uint32_t u32; typedef uint64_t u64;

    intptr_t mmap(uintptr_t address, size_t size, int protection, int flags, int file, long offset);
    int munmap(uintptr_t address, size_t size);
    int mprotect(uintptr_t address, size_t size, int protection);
    int fallocate(int file, int mode, long offset, long size);
    void *memmove(uintptr_t destination, uintptr_t source, size_t size);
    int sched_yield(void);

    int open(const char *path, int flags, int mode);
    int close(int file);
    int access(const char *path, int mode);
    int ioctl(int file, unsigned long request, void *argument);
    void *opendir(const char *path);
    void *fopen(const char *path, const char *mode);
    void *open_memstream(char **content, size_t *size);
    int fclose(void *stream);
    void free(void *block);
    ssize_t readlink(const char *path, char *target, size_t size);
    char *realpath(const char *path, char *resolved);
    typedef struct { u64 before[5], device; } stat_t;
    int fstatat(int folder, const char *path, stat_t *status, int flags);

    typedef struct { uintptr_t base; char *path; } link_map_t;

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
libc = ffi.dlopen(None)

# An instruction of the command streamer, as a list of 32-bit words.
Words = list[int]


def bits(word: int, low: int, count: int = 1) -> int:
    return word >> low & ((1 << count) - 1)


def quad(words: Words, index: int, alignment: int = 1) -> int:
    """The 64-bit value at word `index` of an instruction, without the flag bits below `alignment`."""
    return (words[index] | words[index + 1] << 32) & -alignment
