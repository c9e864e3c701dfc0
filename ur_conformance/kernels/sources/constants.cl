// The SPIR-V translator turns each of these calls into a specialisation constant: (id, default).
__attribute__((overloadable)) int __spirv_SpecConstant(int, int);
__attribute__((overloadable)) long __spirv_SpecConstant(int, long);
__attribute__((overloadable)) char __spirv_SpecConstant(int, char);

kernel void read_constants(global ulong *out) {
  out[0] = (uint)__spirv_SpecConstant(1, 11);
  out[1] = (ulong)__spirv_SpecConstant(2, 22L);
  out[2] = (uchar)__spirv_SpecConstant(7, (char)33);
}
