"""`doctor` says what an application lacks, and a C program that follows its advice finds the device."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.targets.test_opencl_choice import TINY
from ur_bindings import find_install
from ur_conformance.base import shipped

V1 = "libur_adapter_level_zero.so.0"
CLEAN = dict.fromkeys(("OCL_ICD_FILENAMES", "OCL_ICD_VENDORS", "LD_LIBRARY_PATH"))
PROGRAM = r"""
#include <stdbool.h>
#include <stdio.h>
#include <ur_api.h>
int main(void) {
    ur_adapter_handle_t adapters[64];
    uint32_t count = 0;
    urLoaderInit(0, 0);
    urAdapterGet(0, 0, &count);
    urAdapterGet(count, adapters, 0);
    for (uint32_t a = 0; a < count; a++) {
        ur_platform_handle_t platforms[64];
        uint32_t found = 0;
        urPlatformGet(adapters[a], 0, 0, &found);
        if (found) urPlatformGet(adapters[a], found, platforms, 0);
        for (uint32_t p = 0; p < found; p++) {
            char name[200];
            urPlatformGetInfo(platforms[p], UR_PLATFORM_INFO_NAME, sizeof name, name, 0);
            puts(name);
        }
    }
}
"""


def doctor(project, *arguments, **env):
    ended = project.command("doctor", "--json", *arguments, env=CLEAN | env)
    report = json.loads(ended.output)
    return ended.status, report["application"], {target["name"]: target for target in report["targets"]}


def advice(application):
    """The shell commands in the problems."""
    return [line for problem in application["problems"] for line in problem.splitlines()[1:]]


def replace(path, change=lambda content: content):
    content = path.read_bytes()
    path.unlink()
    path.write_bytes(change(content))


@pytest.fixture
def application(tmp_path):
    """Runs a C program on a library folder, after some shell commands, and gives all that it printed."""
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")

    def run(folder, commands):
        options = [f"-I{find_install().header.parent}", f"-Wl,-rpath,{folder}", "-o", tmp_path / "program"]
        files = ["-xc", "-", "-xnone", folder / "libur_loader.so.0"]
        subprocess.run(["cc", "-w", *options, *files], input=PROGRAM, text=True, check=True)
        environment = {name: value for name, value in os.environ.items() if name not in CLEAN}
        script = "\n".join([*commands, "UR_LOG_LOADER='level:info;output:stdout' ./program"])
        return subprocess.check_output(["sh", "-c", script], cwd=tmp_path, env=environment, text=True)

    return run


def test_the_wheels_need_a_variable(project, application):
    folder = find_install().loader.parent

    status, found, targets = doctor(project)

    assert (status, targets["opencl"]["state"], "opencl" in found["misses"]) == (0, "usable", True)
    assert advice(found) == [f"export OCL_ICD_FILENAMES={folder / 'libintelocl.so'}"]
    assert "Intel(R) OpenCL\n" not in application(folder, [])
    assert "Intel(R) OpenCL\n" in application(folder, advice(found))


def test_with_that_variable_nothing_is_lacking(project):
    _, found, targets = doctor(project, OCL_ICD_FILENAMES=str(find_install().library("libintelocl.so")))

    assert (advice(found), found["misses"]) == ([], [])
    assert targets["opencl"]["devices"][0]["name"] in [device["name"] for device in found["devices"]]


def test_the_text_ends_with_the_remedy(project):
    output = project.command("doctor", env=CLEAN).output

    assert "but an application does not find this device" in output
    assert "\n  export OCL_ICD_FILENAMES=" in output.partition("an application finds")[2]


def test_only_the_variable_at_fault_is_named(project, linked_install):
    driver, adapter = (str(linked_install / "lib" / name) for name in ("libintelocl.so", V1))

    _, found, _ = doctor(
        project, OCL_ICD_FILENAMES=driver, UR_ADAPTERS_FORCE_LOAD=adapter, UR_ADAPTERS_SEARCH_PATH="/"
    )

    assert advice(found) == ["unset UR_ADAPTERS_FORCE_LOAD"]


def test_a_toolkit_needs_its_umf_folder(project, linked_install, application, tmp_path):
    compiler, umf = tmp_path / "one api/compiler/2026.2", tmp_path / "one api/umf/1.2/lib"
    shutil.move(linked_install, compiler)
    # The loader also looks for adapters beside its real file.
    replace(compiler / "lib/libur_loader.so.0")
    umf.mkdir(parents=True)
    for library in compiler.glob("lib/libumf*"):
        library.rename(umf / library.name)
    sourced = f"export LD_LIBRARY_PATH='{compiler / 'lib'}'"

    status, found, _ = doctor(project, "--prefix", compiler, LD_LIBRARY_PATH=str(compiler / "lib"))

    assert (status, f"cannot load {V1}" in found["problems"][0]) == (0, True)
    assert advice(found)[0].startswith(f"export LD_LIBRARY_PATH='{umf}'$")
    assert "libumf.so.1: cannot open" in application(compiler / "lib", [sourced])
    assert "libumf.so.1: cannot open" not in application(compiler / "lib", [sourced, *advice(found)])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (b"Compiler 2026.2", b"Compiler 2025.3", "it is of release 2025.3, and the loader of 2026.2"),
        (b"urGetGraphExpProcAddrTable", b"urGetGraphExpProcAddrTablX", "it lacks urGetGraphExpProcAddrTable"),
        (b"urGetGraphExpProcAddrTable", b"urGetLaterExpProcAddrTable", "it exports urGetLaterExpProcAddr"),
    ],
    ids=["release", "older-tables", "newer-tables"],
)
def test_an_adapter_of_another_build(project, linked_install, old, new, said):
    replace(linked_install / "lib" / V1, lambda content: content.replace(old, new))

    status, found, targets = doctor(project, "--prefix", linked_install)

    states = [targets[f"level_zero_{each}-sim"]["state"] for each in ("v1", "v2")]
    assert (status, states) == (1, ["unloadable", "usable"])
    assert said in targets["level_zero_v1-sim"]["reason"] and said in found["problems"][0]


def test_search_paths_that_lead_to_another_build(project, linked_install, tmp_path):
    (other := tmp_path / "other").mkdir()
    for name in (V1, "libur_loader.so.0"):
        (other / name).symlink_to(linked_install / "lib" / name)
        replace(other / name, lambda content: content.replace(b"Compiler 2026.2", b"Compiler 2025.3"))
    path = f"{other}:{linked_install / 'lib'}"

    status, found, _ = doctor(project, LD_LIBRARY_PATH=path, UR_ADAPTERS_SEARCH_PATH=str(other))

    assert (status, f"the loader {other}/libur_loader.so.0" in found["problems"][0]) == (0, True)
    assert f"loads {other / V1}, which does not match" in found["problems"][1]


def test_an_adapter_that_crashes_an_application(project, linked_install, compile_library):
    source = "__attribute__((constructor)) void start(void) { *(volatile int *)0 = 0; }"
    compile_library(linked_install / "lib/libur_adapter_native_cpu.so.0", source)

    _, found, _ = doctor(project, "--prefix", linked_install)

    assert "SIGSEGV in urLoaderInit" in found["problems"][0]


@pytest.mark.parametrize(("hides", "is_blamed"), [('getenv("ZE_AFFINITY_MASK")', True), ("1", False)])
def test_a_mask_is_blamed_only_if_it_is_the_cause(project, compile_library, hides, is_blamed):
    source = TINY.replace(
        "if (found) *found = &device;", f"if ({hides}) return -1; if (found) *found = &device;"
    )
    driver = compile_library(project.root / "libtiny.so", f"#include <stdlib.h>\n{source}")

    _, _, targets = doctor(
        project, OCL_ICD_FILENAMES=str(driver), OCL_ICD_VENDORS=str(project.root), ZE_AFFINITY_MASK="99"
    )

    reason = targets["opencl"]["reason"]
    assert (bool(reason), "ZE_AFFINITY_MASK=99 hides every device" in reason) == (True, is_blamed)


def test_a_mask_on_the_virtual_gpu(project):
    if doctor(project)[2]["level_zero_v2-virtual"]["state"] != "usable":
        pytest.skip("needs Intel's driver: run `ur-conformance driver install`")

    _, _, targets = doctor(project, ZE_AFFINITY_MASK="99")

    reason = targets["level_zero_v2-virtual"]["reason"]
    assert reason == "ZE_AFFINITY_MASK=99 hides every device; unset or correct it"


# Root may open anything, and `access` judges by the real user.
AS_A_USER = """
import os, pathlib, sys
from ur_conformance.cli import main
from ur_conformance.doctor import nodes
nodes.DEVICES = pathlib.Path("dev")
if os.getuid() == 0:
    os.chown("dev/dri/renderD129", 0, 54321)
    os.chmod("dev/dri/renderD129", 0o660)
    os.setresuid(65534, 0, 0)
sys.exit(main(["doctor", "--json"]))
"""


def test_a_render_node_that_the_user_may_not_open(project):
    for name, mode in (("renderD128", 0o666), ("renderD129", 0o000), ("card0", 0o000)):
        project.write(f"dev/dri/{name}", "").chmod(mode)
    for folder in (".", "dev", "dev/dri"):
        (project.root / folder).chmod(0o755)
    environment = os.environ | {"PYTHONPATH": str(shipped.ROOT)}

    output = subprocess.check_output([sys.executable, "-c", AS_A_USER], cwd=project.root, env=environment)

    [problem] = [each for each in json.loads(output)["application"]["problems"] if "may not open" in each]
    assert "dev/dri/renderD129" in problem
    assert ("--group-add 54321" if os.getuid() == 0 else "ask the administrator") in problem
