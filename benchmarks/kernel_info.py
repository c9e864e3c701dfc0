"""The whole `kernel-info` command, offline. Exits 1 if it is slow.

python benchmarks/kernel_info.py [--cuda LIBRARY]... [--embedded LIBRARY]... [--large LIBRARY]...

The command runs from compiled bytecode, as it does once pip has installed it.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from ur_conformance.base import shipped
from ur_conformance.images.limits import MAX_FILE_BYTES
from ur_conformance.kernels import BUILT

READ_SECONDS, REFUSE_SECONDS, MOST_MIB = 0.5, 1.0, 1024
# Of the time for a byte in the largest file to that in the smallest.
MOST_GROWTH = 1.5
# Of cuobjdump's time, for a library with most of its images among its data, where cuobjdump does not look.
MOST_FOR_EMBEDDED = 1.5
COMMAND = (sys.executable, "-m", "ur_conformance", "kernel-info", "--offline")
IMAGES = (
    "basic.spv",
    "basic.ptx",
    "basic.pvc.zebin",
    "pressure.pvc+dg2.zebin",
    "basic.sm_90.cubin",
    "basic.gfx90a.hsaco",
)
UNITS = ("cuda-joined-a.fatbin", "hip-joined-a.hipfb")


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    mib: float


def cost(*command: str | Path, status: int = 0) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=shipped.ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, ended, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(ended)
    if process.returncode != status:
        sys.exit(f"{' '.join(map(str, command))}: status {process.returncode}, not {status}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def median(name: str, costs: list[Cost]) -> Cost:
    middle = Cost(*map(statistics.median, zip(*costs, strict=True)))
    spread = f"{min(costs).seconds:.2f} to {max(costs).seconds:.2f}"
    use = f"{middle.processor_seconds:.2f} s of processor, {middle.mib:.0f} MiB"
    print(f"{name:<44}{middle.seconds:6.2f} s ({spread}), {use}")
    return middle


def measure(path: Path, runs: int, status: int = 0) -> Cost:
    return median(path.name, [cost(*COMMAND, path, status=status) for _ in range(runs)])


def bad_images(folder: Path) -> list[Path]:
    zebin = (BUILT / "basic.pvc.zebin").read_bytes()
    contents = {
        "empty": b"",
        "truncated": zebin[: len(zebin) // 2],
        "corrupted": zebin.replace(b"simd_size", b"\xff" * len(b"simd_size")),
        "oversized": zebin,
    }
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    os.truncate(folder / "oversized", MAX_FILE_BYTES + 1)
    return [folder / name for name in contents]


def grows_in_proportion(unit: Path, folder: Path, runs: int) -> bool:
    """On copies of a file in a row, less the time that one copy takes."""
    content, start_up = unit.read_bytes(), measure(unit, runs).processor_seconds
    each = []
    for copies in (500, 1000, 2000):
        path = folder / f"{copies} x {unit.name}"
        path.write_bytes(content * copies)
        each.append((measure(path, runs).processor_seconds - start_up) / copies)
    print(f"  a copy takes {', '.join(f'{seconds * 1000:.2f}' for seconds in each)} ms")
    return each[-1] <= MOST_GROWTH * each[0]


def against_cuobjdump(path: Path, runs: int) -> float:
    """Run both in turns, and return the ratio of their times."""
    turns = [(cost(*COMMAND, path), cost("cuobjdump", "-res-usage", path)) for _ in range(runs)]
    ours, theirs = zip(*turns, strict=True)
    ratio = median(path.name, list(ours)).seconds / median("  cuobjdump -res-usage", list(theirs)).seconds
    print(f"  {ratio:.2f} of cuobjdump's time")
    return ratio


def main(bytecode: str) -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--cuda", action="append", default=[], type=Path, help="time it in turns with cuobjdump, from PATH")
    text = f"as --cuda, but allow {MOST_FOR_EMBEDDED} times as long: for cuRAND"
    add("--embedded", action="append", default=[], type=Path, help=text)
    add("--large", action="append", default=[], type=Path, help=f"it must be read within {MOST_MIB} MiB")
    add("--runs", type=int, default=3)
    args = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = bytecode
    cost(*COMMAND, shipped.ROOT / "tests/images/shipped")
    passed = [against_cuobjdump(path.resolve(), args.runs) <= 1 for path in args.cuda]
    passed += [against_cuobjdump(path.resolve(), args.runs) <= MOST_FOR_EMBEDDED for path in args.embedded]
    passed += [measure(path.resolve(), args.runs).mib < MOST_MIB for path in args.large]
    if not passed:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            passed += [measure(BUILT / each, args.runs).seconds <= READ_SECONDS for each in IMAGES]
            passed += [measure(path, args.runs, 2).seconds <= REFUSE_SECONDS for path in bad_images(folder)]
            units = [shipped.ROOT / "tests/images/shipped" / each for each in UNITS]
            passed += [grows_in_proportion(unit, folder, args.runs) for unit in units]
    return all(passed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        sys.exit(not main(cache))
