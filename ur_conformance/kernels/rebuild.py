"""Rebuild the committed images from their sources: python -m ur_conformance.kernels.rebuild."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from ur_conformance.errors import InputError
from ur_conformance.kernels import BUILT, DEVICE_GLOBALS, FORMATS, OFFSET_SUFFIX, PROGRAMS, SOURCES, file_name

# For each tool, the environment variable that gives its path, then its possible names on the PATH.
TOOLS = {
    "clang": ("CLANG", "clang-15", "clang"),
    "llvm-spirv": ("LLVM_SPIRV", "llvm-spirv-15", "llvm-spirv"),
    "llvm-as": ("LLVM_AS", "llvm-as-15", "llvm-as"),
    "ptxas": ("PTXAS", "ptxas"),
    "amd-clang": ("AMD_CLANG", "clang-19", "amdclang"),
    "ocloc": ("OCLOC", "ocloc"),
}
# Options by architecture. Names with a - or a + are built for "pressure" only.
CUBINS = {name: [f"-arch={name}"] for name in ("sm_75", "sm_80", "sm_90", "sm_100", "sm_120")} | {
    "sm_90-maxreg32": ["-arch=sm_90", "--maxrregcount=32"]
}
CODE_OBJECTS = {
    name: [f"--offload-arch={name}"]
    for name in ("gfx906", "gfx908", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1101", "gfx1201")
}
ZEBINS = {
    "pvc": ["-device", "pvc"],
    "dg2": ["-device", "dg2-g10"],
    "pvc-large-grf": ["-device", "pvc", "-options", "-ze-opt-large-register-file"],
    "pvc-no-ir": ["-device", "pvc", "-exclude_ir"],
    "pvc+dg2": ["-device", "pvc,dg2-g10"],
}
_HOST_ACCESS_DECORATION, _READ_AND_WRITE = 6147, 2
_REPORT_NOISE = re.compile(r"^.*remark: | \[-Rpass.*|^(In file included|.*Compile time).*\n", re.MULTILINE)


def find_tool(tool: str) -> str | None:
    variable, *names = TOOLS[tool]
    candidates = [os.environ[variable]] if variable in os.environ else names
    return next(filter(None, map(shutil.which, candidates)), None)


def run_tool(tool: str, *arguments: str | Path, cwd: Path = SOURCES) -> str:
    """Run a tool, and return what it reported on stderr."""
    path = find_tool(tool)
    if path is None:
        variable, *names = TOOLS[tool]
        raise InputError(f"{tool} is missing: put {' or '.join(names)} on PATH, or name it in ${variable}")
    done = subprocess.run([path, *arguments], cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        raise InputError(f"{path} failed:\n{done.stdout}{done.stderr}")
    return done.stderr


def _with_host_access(ir: str, variables: Sequence[str]) -> str:
    """Decorate device globals so that drivers find them by name, which OpenCL C cannot express."""
    for index, name in enumerate(variables):
        node = 10_000 + 2 * index
        ir = re.sub(rf"^@{name} = .*", rf"\g<0>, !spirv.Decorations !{node}", ir, flags=re.MULTILINE)
        ir += f"!{node} = !{{!{node + 1}}}\n"
        ir += f'!{node + 1} = !{{i32 {_HOST_ACCESS_DECORATION}, i32 {_READ_AND_WRITE}, !"{name}"}}\n'
    return ir


def build_spirv(program: str, options: Sequence[str], output: Path) -> str:
    text, bitcode = output.with_suffix(".ll"), output.with_suffix(".bc")
    variables = list(DEVICE_GLOBALS.get(program, ()))
    standard = "-cl-std=CL2.0" if variables else "-cl-std=CL1.2"
    report = run_tool(
        "clang", "-target", "spir64", standard, "-O2", "-cl-kernel-arg-info",
        "-Xclang", "-no-opaque-pointers", "-S", "-emit-llvm", f"{program}.cl", "-o", text,
    )  # fmt: skip
    text.write_text(_with_host_access(text.read_text(), variables))
    run_tool("llvm-as", "-opaque-pointers=0", text, "-o", bitcode)
    extension = "--spirv-ext=+SPV_INTEL_global_variable_decorations"
    return report + run_tool("llvm-spirv", "--spirv-max-version=1.2", extension, bitcode, "-o", output)


def _with_offset_kernels(program: str, folder: Path) -> Path:
    """Write a C++ file that includes the program twice. The second copy's kernels also take an offset."""
    source = f'#include "{program}.cl"'
    renames = [
        f"#define {name}(...) {name}{OFFSET_SUFFIX}(__VA_ARGS__ __VA_OPT__(,) Offset implicit_offset)"
        for name in PROGRAMS[program]
    ]
    path = folder / f"{program}.cpp"
    path.write_text("\n".join(['#include "portable.h"', source, "#define SECOND_PASS", *renames, source, ""]))
    return path


_DEVICE_ONLY = ("-std=c++20", "-O2", "-I.", "--cuda-device-only", "-nogpuinc", "-nogpulib")


def build_ptx(program: str, options: Sequence[str], output: Path) -> str:
    # PTX 6.0 for sm_50: any driver since CUDA 9 compiles it for any newer GPU.
    return run_tool(
        "clang", "-x", "cuda", *_DEVICE_ONLY, "--cuda-gpu-arch=sm_50", "--cuda-path=/nonexistent",
        "--cuda-feature=+ptx60", "-S", _with_offset_kernels(program, output.parent), "-o", output,
    )  # fmt: skip


def build_cubin(program: str, options: Sequence[str], output: Path) -> str:
    return run_tool("ptxas", "-v", *options, BUILT / file_name(program, "ptx"), "-o", output)


def build_amdgpu(program: str, options: Sequence[str], output: Path) -> str:
    # Code object version 4 loads on every ROCm since 4.1.
    return run_tool(
        "amd-clang", "-x", "hip", *_DEVICE_ONLY, *options, "-mcode-object-version=4", "-fuse-cuid=none",
        "--no-gpu-bundle-output", "-Rpass-analysis=kernel-resource-usage", "-fno-caret-diagnostics",
        "-c", _with_offset_kernels(program, output.parent), "-o", output,
    )  # fmt: skip


def build_zebin(program: str, options: Sequence[str], output: Path) -> str:
    # Device globals need the decoration that only our SPIR-V has.
    if program in DEVICE_GLOBALS:
        source = [str(BUILT / file_name(program, "spirv")), "-spirv_input"]
    else:
        source = [f"{program}.cl"]
    shutil.copytree(SOURCES, output.parent, dirs_exist_ok=True)
    naming = ("-output", "result", "-output_no_suffix")
    report = run_tool("ocloc", "compile", "-file", *source, *options, *naming, cwd=output.parent)
    next(path for path in output.parent.glob("result*") if path.suffix != ".spv").rename(output)
    return report


Builder = Callable[[str, Sequence[str], Path], str]
# In order: cubins come from the PTX, and some zebins from the SPIR-V.
RECIPES: dict[str, tuple[Builder, dict[str, list[str]]]] = {
    "spirv": (build_spirv, {"": []}),
    "ptx": (build_ptx, {"": []}),
    "cubin": (build_cubin, CUBINS),
    "amdgpu": (build_amdgpu, CODE_OBJECTS),
    "zebin": (build_zebin, ZEBINS),
}


def build(program: str, format: str, architecture: str = "") -> tuple[bytes, str]:
    """Compile one image, and return its bytes and the compiler's report."""
    builder, options = RECIPES[format]
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, file_name(program, format, architecture))
        report = builder(program, options[architecture], output)
        return output.read_bytes(), report


def _rebuild_format(format: str) -> None:
    for program in (name for name in PROGRAMS if format in FORMATS[name]):
        for architecture in RECIPES[format][1]:
            if program == "pressure" or not re.search("[-+]", architecture):
                path = BUILT / file_name(program, format, architecture)
                data, report = build(program, format, architecture)
                path.write_bytes(data)
                # Self-tests check the image readers against these reports, even without a compiler.
                if program == "pressure" and format in ("cubin", "amdgpu"):
                    path.with_name(f"{path.name}.txt").write_text(_REPORT_NOISE.sub("", report))
                print(path.name)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m ur_conformance.kernels.rebuild", description=__doc__)
    parser.add_argument("--format", action="append", choices=RECIPES, help="rebuild only this; repeatable")
    chosen = parser.parse_args(arguments).format or RECIPES
    status = 0
    for format in (name for name in RECIPES if name in chosen):
        try:
            _rebuild_format(format)
        except InputError as error:
            print(f"{format} images not rebuilt: {error}", file=sys.stderr)
            status = 2
    return status


if __name__ == "__main__":
    sys.exit(main())
