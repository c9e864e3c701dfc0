// Spill in called functions, and spill of each width.
#include <stdio.h>
template <typename T, int N> __device__ __forceinline__ void churn(T *p, int n) {
  T a[N];
#pragma unroll
  for (int i = 0; i < N; i++) a[i] = p[i * n];
#pragma unroll 1
  for (int k = 0; k < n; k++) {
#pragma unroll
    for (int i = 0; i < N; i++) a[i] = a[i] * a[(i + 7) % N] + p[k];
  }
#pragma unroll
  for (int i = 0; i < N; i++) p[i * n] = a[i];
}
__device__ __noinline__ void leaf(float *p, int n) { churn<float, 30>(p, n); }
__device__ __noinline__ void middle(float *p, int n) { leaf(p, n); leaf(p + 1, n); }
__device__ __noinline__ int branch(int n) { return n < 2 ? n : branch(n - 1) * branch(n - 2) + 1; }
extern "C" __global__ void calls(float *p, int n) { middle(p + threadIdx.x, n); }
extern "C" __global__ void also(float *p, int n) { leaf(p + threadIdx.x, n); }
extern "C" __global__ void recurses(int *p) { p[0] = branch(p[1]); }
extern "C" __global__ void indirect(int (*f)(int), int *p) { p[0] = f(p[1]); }
__device__ int (*taken)(int) = branch;
extern "C" __global__ void prints(int *p) { printf("%d", p[0]); }
extern "C" __global__ void bytes(unsigned char *p, int n) { churn<unsigned char, 30>(p + threadIdx.x, n); }
extern "C" __global__ void shorts(short *p, int n) { churn<short, 30>(p + threadIdx.x, n); }
extern "C" __global__ void doubles(double *p, int n) { churn<double, 16>(p + threadIdx.x, n); p[0] = sin(p[1])/p[2]; }
