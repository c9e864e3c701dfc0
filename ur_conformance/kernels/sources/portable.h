// Lets clang compile our OpenCL C as CUDA or HIP, with no vendor header or device library.
#ifdef __OPENCL_C_VERSION__

#define LOCAL_ARGUMENT(type) local type *
#define DEVICE_GLOBAL global

#elif !defined(kernel)

typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;
typedef unsigned long size_t;

#define DEVICE_GLOBAL __attribute__((device))
#define HELPER static inline __attribute__((device, always_inline))
#define kernel extern "C" __attribute__((__global__))
#define global
#define local __attribute__((shared))
#define intel_reqd_sub_group_size(width)
// The adapters learn a required size from program metadata, not from the image.
#define reqd_work_group_size(x, y, z)

#define PICK(d, prefix) (size_t)(d == 0 ? prefix##x() : d == 1 ? prefix##y() : prefix##z())
#ifdef __HIP__
HELPER size_t get_local_id(uint d) { return PICK(d, __builtin_amdgcn_workitem_id_); }
HELPER size_t get_group_id(uint d) { return PICK(d, __builtin_amdgcn_workgroup_id_); }
HELPER size_t get_local_size(uint d) { return PICK(d, __builtin_amdgcn_workgroup_size_); }
HELPER size_t get_global_size(uint d) { return PICK(d, __builtin_amdgcn_grid_size_); }
HELPER size_t get_num_groups(uint d) { return (uint)get_global_size(d) / (uint)get_local_size(d); }
HELPER void group_barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
#else
HELPER size_t get_local_id(uint d) { return PICK(d, __nvvm_read_ptx_sreg_tid_); }
HELPER size_t get_group_id(uint d) { return PICK(d, __nvvm_read_ptx_sreg_ctaid_); }
HELPER size_t get_local_size(uint d) { return PICK(d, __nvvm_read_ptx_sreg_ntid_); }
HELPER size_t get_num_groups(uint d) { return PICK(d, __nvvm_read_ptx_sreg_nctaid_); }
HELPER size_t get_global_size(uint d) { return get_num_groups(d) * get_local_size(d); }
HELPER void group_barrier() { __syncthreads(); }
#endif
#define barrier(fence) group_barrier()

// For a launch with an offset, the adapters call NAME_with_offset, which takes it as a last
// argument. There the parameter hides this constant.
struct Offset { uint along[3]; };
static constexpr Offset implicit_offset = {};
#define get_global_offset(d) ((size_t)implicit_offset.along[d])
#define get_global_id(d) (get_group_id(d) * get_local_size(d) + get_local_id(d) + get_global_offset(d))

// The adapters pass a local argument as a byte offset into dynamic shared memory.
extern local __attribute__((aligned(128))) char dynamic_local_memory[];
template <typename T> struct LocalArgument {
  uint offset;
  __attribute__((device)) T &operator[](size_t i) const { return ((T *)(dynamic_local_memory + offset))[i]; }
};
#define LOCAL_ARGUMENT(type) LocalArgument<type>

#endif
