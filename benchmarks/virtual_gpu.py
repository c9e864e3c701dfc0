"""suites/kernel on each virtual target, and all of hip-virtual, with the drivers' compiler caches warm.

The aims are 15 s on Intel's driver, and 10 s and 90 s on AMD's. UR_TEST_PREFIX names a build that has the
HIP adapter. Arguments choose among the targets.
"""

import os
import statistics
import subprocess
import sys
import time

RUN = [sys.executable, "-m", "ur_conformance", "run", "-q"]
BUILD = ["--prefix", os.environ["UR_TEST_PREFIX"]] if os.environ.get("UR_TEST_PREFIX") else []
# The target, its further arguments, and how many runs follow the first.
MEASURED = [
    ("level_zero_v1-virtual", ["suites/kernel"], 3),
    ("level_zero_v2-virtual", ["suites/kernel"], 3),
    ("hip-virtual", [*BUILD, "suites/kernel"], 3),
    ("hip-virtual", [*BUILD, "suites"], 0),
]


def seconds(target, arguments):
    started = time.perf_counter()
    ended = subprocess.run(
        [*RUN, "--target", target, *arguments], capture_output=True, text=True, check=False
    )
    if not ended.returncode:
        return time.perf_counter() - started
    print(f"Not measured: {(ended.stderr or ended.stdout).strip().splitlines()[-1]}")
    if "no driver" not in ended.stderr and "not in this install" not in ended.stderr:
        sys.exit(1)
    return None


for target, arguments, repeats in MEASURED:
    if target in (sys.argv[1:] or [target]) and (first := seconds(target, arguments)):
        line = f"{target}, {arguments[-1]}: {first:.1f} s"
        if warm := [seconds(target, arguments) for _ in range(repeats)]:
            spread = f"{min(warm):.1f} to {max(warm):.1f}"
            line += f" at first, then median {statistics.median(warm):.1f} s ({spread})"
        print(line, flush=True)
