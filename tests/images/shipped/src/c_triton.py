"""A softmax that is too wide for its registers. The tests name its lines.

It was compiled for one warp with `maxnreg=32`, with `a` of type *fp16 and B = 32.
"""

import triton
import triton.language as tl

# These comments keep the kernel on the lines that the cubin names.


@triton.jit
def softmax(a, b, c, K, B: tl.constexpr):
    r = tl.arange(0, B * B)
    x = tl.load(a + tl.program_id(0) * K + r, mask=r < K, other=0).to(tl.float32)
    e = tl.exp(x - tl.max(x, 0))
    tl.store(c + r, e / tl.sum(e, 0), mask=r < K)
