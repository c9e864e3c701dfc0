// With 24 registers, the routine that ptxas adds for the slow path of a division has to spill.
extern "C" __global__ void divides(double *p, int n) {
  double a[4];
#pragma unroll
  for (int i = 0; i < 4; i++) a[i] = p[i * n + threadIdx.x];
#pragma unroll 1
  for (int k = 0; k < n; k++) {
#pragma unroll
    for (int i = 0; i < 4; i++) a[i] /= a[(i + 1) % 4];
  }
#pragma unroll
  for (int i = 0; i < 4; i++) p[i * n + threadIdx.x] = a[i];
}
