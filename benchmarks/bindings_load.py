"""A warm `import ur_bindings` and opening of the loader, in a new interpreter each time."""

import statistics
import subprocess
import sys

PROGRAM = """
import time
started = time.perf_counter()
import ur_bindings
ur_bindings.Runtime()
print(time.perf_counter() - started)
"""

_, *warm = (1000 * float(subprocess.check_output([sys.executable, "-c", PROGRAM])) for _ in range(22))
print(f"import and load: median {statistics.median(warm):.0f} ms ({min(warm):.0f} to {max(warm):.0f})")
