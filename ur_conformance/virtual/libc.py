"""The parts of libc that the virtual GPU calls."""

from ur_conformance.base.cdecl import declare

ffi = declare("""
    typedef uint32_t u32; typedef uint64_t u64;

    intptr_t mmap(uintptr_t address, size_t size, int protection, int flags, int file, long offset);
    int munmap(uintptr_t address, size_t size);
    int mprotect(uintptr_t address, size_t size, int protection);
    int msync(uintptr_t address, size_t size, int flags);
    int fallocate(int file, int mode, long offset, long size);
    void *memmove(uintptr_t destination, uintptr_t source, size_t size);
    int sched_yield(void);
    void __cxa_finalize(void *library);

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
""")
libc = ffi.dlopen(None)
