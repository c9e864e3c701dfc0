import json
import shutil
from pathlib import Path

import pytest

ADAPTER = "lib/libur_adapter_native_cpu.so.0"


def doctor(project, prefix, env=None):
    ended = project.command("doctor", "--json", "--prefix", prefix, env=env)
    assert ended.status == 0, ended.output
    diagnosis = json.loads(ended.output)
    return diagnosis, {target["name"]: target for target in diagnosis["targets"]}


def test_usable_and_absent_adapters(project, linked_install):
    diagnosis, targets = doctor(project, linked_install)

    assert [targets[name]["state"] for name in ("level_zero_v2-sim", "cuda", "hip-sim")] == [
        "usable",
        "absent",
        "absent",
    ]
    assert len(targets["level_zero_v2-sim"]["devices"]) == 4
    assert any("libur_adapter_level_zero_v2" in path for path in targets["level_zero_v2-sim"]["libraries"])
    assert diagnosis["warnings"] == []


def test_the_text_labels_simulated_drivers(project):
    lines = project.command("doctor").output.splitlines()

    assert "simulated driver" in next(line for line in lines if line.startswith("level_zero_v1-sim"))


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("void vanished(void); void use(void) { vanished(); }", "undefined symbol: vanished"),
        (
            "__attribute__((constructor)) void start(void) { *(volatile int *)0 = 0; }",
            "crash in discovery: SIGSEGV",
        ),
    ],
)
def test_an_adapter_that_cannot_load(project, linked_install, compile_library, source, said):
    compile_library(linked_install / ADAPTER, source)

    _, targets = doctor(project, linked_install)

    assert targets["native_cpu"]["state"] == "unloadable"
    assert said in targets["native_cpu"]["reason"]


def test_a_missing_library_is_named(project, linked_install, compile_library, tmp_path):
    needed = compile_library(tmp_path / "elsewhere/libneeded.so.3", "int needed;")
    compile_library(linked_install / ADAPTER, "int unused;", needed)

    _, targets = doctor(project, linked_install)

    assert "libneeded.so.3 was not found" in targets["native_cpu"]["reason"]


@pytest.fixture
def toolkit(linked_install, tmp_path):
    """A oneAPI toolkit, in which libumf is another component than the adapters."""
    compiler, umf = tmp_path / "oneapi/compiler/2026.2", tmp_path / "oneapi/umf/1.2/lib"
    shutil.move(linked_install, compiler)
    (compiler.parent / "latest").symlink_to(compiler)
    umf.mkdir(parents=True)
    for library in compiler.glob("lib/libumf*"):
        library.rename(umf / library.name)
    return tmp_path / "oneapi"


def test_a_toolkit_whose_libumf_is_another_component(project, toolkit):
    diagnosis, targets = doctor(project, toolkit)

    assert targets["level_zero_v1-sim"]["state"] == "usable"
    assert diagnosis["warnings"] == []


def test_the_loader_finds_a_toolkits_adapters_by_itself(project, toolkit):
    # The loader searches the folder of its real file.
    for link in toolkit.glob("compiler/2026.2/lib/libur_loader*"):
        Path(shutil.copy(link, toolkit)).replace(link)
    tests = [
        "suites/lifetime/test_selector_at_start.py::test_selector_is_not_read_without_the_filter",
        "suites/machines/test_choice_of_adapter.py",
    ]

    ended = project.command("run", "--prefix", toolkit, "--target", "level_zero_v1-sim", "-q", *tests)

    assert ended.status == 0, ended.output
    assert "2 passed" in ended.output


def test_a_library_of_another_install_is_warned_of(project, linked_install, tmp_path):
    # A preloaded library wins over any run path.
    foreign = shutil.copy(linked_install / "lib/libintlc.so.5", tmp_path)

    diagnosis, _ = doctor(project, linked_install, env={"LD_PRELOAD": foreign})

    assert [foreign in warning for warning in diagnosis["warnings"]] == [True]
