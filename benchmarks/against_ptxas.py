"""Compares `kernel-info`'s spill with `ptxas -v`, and its source lines with nvdisasm. Exits 1 if they differ.

python benchmarks/against_ptxas.py [PTX]... [--ptxas PROGRAM]... [--arch sm_NN]... [--nvdisasm PROGRAM]
                                   [--options=OPTIONS]...

Each PTX file is compiled by each ptxas for each architecture with each set of options. Its `.version` and
`.target` are replaced by the compiler's, so a library's PTX from `cuobjdump -xptx all` serves as it is.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from functools import cache
from itertools import product
from pathlib import Path

from ur_conformance.kernel_info import kernel_info
from ur_conformance.kernels import BUILT

SPILL = re.compile(
    r"Compiling entry function '(?P<entry>[^']+)'"
    r"|Function properties for (?P<function>\S+)\s+\d+ bytes stack frame, "
    r"(?P<stores>\d+) bytes spill stores, (?P<loads>\d+) bytes spill loads"
)
DISASSEMBLY = re.compile(
    r"^\.text\.(?P<kernel>\S+):"
    r"|^(?P<callee>\$\S+):"
    r"|(?P<sources>(?:^\s*//## File .*\n)+)"
    r"|^\s*/\*\w+\*/.*?\b(?P<opcode>STL|LDL)(?P<suffixes>[.\w]*) .*SpillRefill",
    re.MULTILINE,
)
SOURCE = re.compile(r'"([^"]*)", line (\d+)')
WIDTHS = {"U8": 1, "S8": 1, "U16": 2, "S16": 2, "64": 8, "128": 16}


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True)


@cache
def newest_ptx(ptxas: str, folder: Path) -> str:
    (folder / "probe.ptx").write_text(".version 99.9\n.target sm_75\n")
    return re.findall(r"current version is '(.+)'", run(ptxas, folder / "probe.ptx").stderr)[0]


def callees(ptx: str) -> dict[str, set[str]]:
    """For each function of the PTX, the functions that it names in its calls."""
    parts = re.split(r"\.(?:entry|func)\s+(?:\([^)]*\)\s*)?([\w$]+)", ptx)
    found = defaultdict(set)
    for name, body in zip(parts[1::2], parts[2::2], strict=True):
        found[name].update(re.findall(r"\bcall(?:\.uni)?\s+(?:\([^)]*\)\s*,\s*)?([\w$]+)", body))
    return found


def reported(log: str, ptx: str, is_separate: bool) -> dict[str, list[tuple[int, int]]]:
    """For each kernel, the stores and loads that ptxas printed for it and for each function that it calls."""
    kernels: dict[str, list[tuple[int, int]]] = {}
    functions, current = {}, []
    for found in SPILL.finditer(log):
        if found["entry"]:
            current = kernels[found["entry"]] = []
        else:
            # A kernel has its own copy of each callee, which is printed after it.
            functions[found["function"]] = int(found["stores"]), int(found["loads"])
            current.append(functions[found["function"]])
    if is_separate:
        graph = callees(ptx)
        for name in kernels:
            reached = [name]
            for caller in reached:
                reached += graph[caller] - set(reached)
            kernels[name] = [functions[each] for each in reached if each in functions]
    return kernels


def disassembled(text: str) -> dict[str, Counter[tuple[str, int, str | None, str]]]:
    """For each kernel, the bytes that the instructions which nvdisasm marks as spill move, by source line."""
    kernels: dict[str, Counter[tuple[str, int, str | None, str]]] = {}
    for found in DISASSEMBLY.finditer(text):
        if found["kernel"]:
            lines = own = kernels[found["kernel"]] = Counter()
        elif found["callee"]:
            # ptxas -v leaves out its own routines.
            lines = Counter() if "$__cuda_" in found["callee"] else own
        elif found["sources"]:
            (file, line), *callers = SOURCE.findall(found["sources"])
            caller = ":".join(callers[-1]) if callers else None
        else:
            width = next((WIDTHS[each] for each in found["suffixes"].split(".") if each in WIDTHS), 4)
            lines[file, int(line), caller, found["opcode"]] += width
    return kernels


def compare(
    path: Path, ptxas: str, arch: str, options: str, nvdisasm: str | None, folder: Path
) -> Counter[str]:
    ptx = re.sub(r"\.version \S+", f".version {newest_ptx(ptxas, folder)}", path.read_text(), count=1)
    source, cubin = folder / "code.ptx", folder / "code.cubin"
    source.write_text(re.sub(r"\.target sm_\w+", f".target {arch}", ptx, count=1))
    compiled = run(ptxas, "-v", f"-arch={arch}", *options.split(), source, "-o", cubin)
    if compiled.returncode:
        print(f"{path}: {ptxas} did not compile it for {arch}: {compiled.stderr.splitlines()[-2:]}")
        return Counter({"files not compiled": 1})
    expected = reported(compiled.stderr, ptx, is_separate=bool({"-c", "-g"} & set(options.split())))
    (build,) = kernel_info(cubin, devices=None, lines=bool(nvdisasm)).builds
    listing = disassembled(run(nvdisasm, "-c", "-gi", cubin).stdout) if nvdisasm else {}
    counts: Counter[str] = Counter()
    for name, functions in expected.items():
        kernel = build.kernels[name]
        ours = kernel.details.get("spill_stores"), kernel.details.get("spill_loads")
        theirs = tuple(map(sum, zip(*functions, strict=True)))
        counts.update({"kernels": 1, "spill": any(theirs), "in callees": any(map(any, functions[1:]))})
        counts["in routines"] += "spill_in_routines" in kernel.details
        counts["narrow"] += any(each % 4 for each in theirs)
        lines: Counter[tuple[str, int, str | None, str]] = Counter()
        for each in kernel.lines:
            place = each.file, each.line, each.inlined_at
            lines += {(*place, "STL"): each.stores, (*place, "LDL"): each.loads}
        # nvdisasm does not mark the saves of a callee either, so only the kernels without those are compared.
        has_lines = bool(nvdisasm and kernel.spill.value and ".loc" in ptx)
        counts["lines"] += len(kernel.lines) * has_lines
        space, stack = kernel.spill.value, kernel.private.value
        is_space_right = space is None or (bool(space) == any(theirs) and (not space or space <= stack))
        if ours == (None, None):
            counts["not counted"] += 1
            print(f"{path}, {ptxas}, {arch}: {name} was not counted. {kernel.spill.note}")
        elif ours != theirs or not is_space_right or (has_lines and lines != listing[name]):
            counts["DIFFER"] += 1
            print(f"{path}, {ptxas}, {arch}: {name} has {ours} in {space} of {stack} B; ptxas has {theirs}")
            if has_lines:
                print(
                    f"  lines only here: {lines - listing[name]}; only in nvdisasm: {listing[name] - lines}"
                )
    return counts


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="PTX", help="default: the project's pressure.ptx")
    add("--ptxas", action="append", help="default: the one on PATH")
    add("--arch", action="append", help="default: sm_90")
    add(
        "--options", action="append", help="default: 24 registers, whatever the PTX asks for, and line tables"
    )
    add("--nvdisasm", help="also compare the source lines; needs one that prints SpillRefill, as 13.5's does")
    args = parser.parse_args()
    if not args.ptxas and not shutil.which("ptxas"):
        print("Nothing was compared, since ptxas is not on PATH.")
        return True
    total: Counter[str] = Counter()
    option_sets = args.options or ["-maxrregcount=24 -override-directive-values -lineinfo"]
    with tempfile.TemporaryDirectory() as folder:
        for setting in product(args.ptxas or ["ptxas"], args.arch or ["sm_90"], option_sets):
            counts: Counter[str] = Counter()
            for path in args.files or [BUILT / "pressure.ptx"]:
                counts += compare(path, *setting, args.nvdisasm, Path(folder))
            print(f"{' '.join(setting)}: {dict(counts)}", flush=True)
            total += counts
    print(f"In all: {dict(total)}")
    return bool(total["kernels"]) and not total["DIFFER"] + total["not counted"] + total["files not compiled"]


if __name__ == "__main__":
    sys.exit(not main())
