"""Runs an earlier commit and this checkout in turn, and compares their medians.

python benchmarks/against_commit.py [COMMIT] [ROUNDS]
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RELEASED = "f41ca3d"
ROOT = Path(__file__).parents[1]
# Each row has the arguments of `ur-conformance run`. None stands for those of each commit's `make run`.
RUNS = {
    "make run": None,
    "a simulated target": ["--target=level_zero_v2-sim"],
    "the opencl target": ["--target=opencl"],
    "-k, a test of a query": ["-k", "test_support_is_as_claimed"],
    "-k, another test": ["-k", "test_each_length_of_pattern"],
    "one test id": ["suites/info/test_types.py::test_size_fits_the_type[opencl-DEVICE_INFO_NAME]"],
}


def make_run_arguments(checkout, scratch):
    """What `make run` passes to `ur-conformance run` in this checkout."""
    dry_run = ["make", "--dry-run", "--assume-old=.venv/.runtime", "run"]
    command = subprocess.run(dry_run, cwd=checkout, check=True, capture_output=True, text=True).stdout
    return [*command.partition("ur-conformance run")[2].split(), f"--results={scratch}/results.json"]


def seconds(checkout, arguments, scratch):
    """Wall and processor time, with compiled modules kept as they are in an install."""
    environment = os.environ | {"PYTHONPATH": str(checkout), "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    arguments = arguments or make_run_arguments(checkout, scratch)
    command = [sys.executable, "-m", "ur_conformance", "run", "-q", *arguments]
    used, started = processor_seconds(), time.perf_counter()
    ended = subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True)
    if ended.returncode:
        sys.exit(f"{ended.stdout}{ended.stderr}The run in {checkout} failed, so its time does not count.")
    return time.perf_counter() - started, processor_seconds() - used


def processor_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main(commit=RELEASED, rounds="3"):
    with tempfile.TemporaryDirectory() as scratch:
        earlier = Path(scratch, "earlier")
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, earlier], check=True)
        subprocess.run(["git", "-C", earlier, "checkout", "--quiet", commit], check=True)
        checkouts = (earlier, ROOT)
        for checkout in checkouts:
            seconds(checkout, ["-k", "claimed"], scratch)
        print(f"{'':24}{'wall s':>20}{'':8}{'processor s':>20}")
        print(f"{'':24}" + f"{commit:>12}{'now':>8}{'ratio':>8}" * 2)
        for name, arguments in RUNS.items():
            turns = [[seconds(each, arguments, scratch) for each in checkouts] for _ in range(int(rounds))]
            print(f"{name:24}", end="")
            for kind in (0, 1):
                before, now = (statistics.median(turn[side][kind] for turn in turns) for side in (0, 1))
                print(f"{before:12.2f}{now:8.2f}{now / before:8.2f}", end="")
            print(flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
