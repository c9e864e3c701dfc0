"""Only a missing driver or device excuses a target that is in the install."""

import json

import pytest

UNDEFINED = "void vanished(void); void use(void) { vanished(); }"


def run_all(project, prefix):
    project.suite("def test_it(device): pass")
    return project.run(f"--ur-prefix={prefix}", targets=())


@pytest.mark.parametrize(
    ("adapter", "source", "said"),
    [
        ("native_cpu", UNDEFINED, "the target native_cpu could not be tested: libur_adapter_native_cpu.so.0"),
        ("native_cpu", "int no_entry_points;", "the target native_cpu could not be tested"),
        ("cuda", "int no_entry_points;", "the target cuda-sim could not be tested"),
    ],
)
def test_an_adapter_that_does_not_load_or_start_is_red(
    project, linked_install, compile_library, adapter, source, said
):
    compile_library(linked_install / f"lib/libur_adapter_{adapter}.so.0", source)

    ended = run_all(project, linked_install)

    assert ended.status == 1
    assert [problem.startswith(said) for problem in ended.results.run.problems] == [True]
    assert project.command("report", "results.json").status == 1


@pytest.mark.parametrize(
    ("needed", "state"), [("libamdhip64.so.99", "no-device"), ("libother.so.1", "unloadable")]
)
def test_a_missing_library_is_excused_only_if_it_is_the_drivers(
    project, linked_install, compile_library, tmp_path, needed, state
):
    library = compile_library(tmp_path / "elsewhere" / needed, "int needed;")
    compile_library(linked_install / "lib/libur_adapter_hip.so.0", "int unused;", library)

    run = run_all(project, linked_install).results.run

    assert next(target.state for target in run.targets if target.name == "hip") == state
    assert any("the target hip could" in problem for problem in run.problems) == (state == "unloadable")


def test_a_level_zero_loader_without_a_driver_is_explained(project, compile_library, tmp_path):
    functions = (
        "zeInit",
        "zeDriverGet",
        "zeLoaderInit",
        "zelLoaderDriverCheck",
        "zelLoaderGetVersionsInternal",
    )
    uninitialized = "".join(f"int {name}() {{ return 0x78000001; }}" for name in functions)
    compile_library(tmp_path / "ze/libze_loader.so.1", uninitialized)

    ended = project.command("doctor", "--json", env={"LD_LIBRARY_PATH": str(tmp_path / "ze")})

    target = next(each for each in json.loads(ended.output)["targets"] if each["name"] == "level_zero_v2")
    assert target["state"] == "no-device"
    assert target["reason"].startswith("no driver: libze_loader.so.1 is installed, but finds no driver")


@pytest.mark.parametrize("has_another_driver", [False, True])
def test_a_damaged_opencl_driver_is_red(project, linked_install, has_another_driver):
    damaged = linked_install / "lib/libintelocl.so"
    sound = damaged.resolve()
    damaged.unlink()
    damaged.write_bytes(b"not a library" * 100)
    project.write("vendors/other.icd", str(sound) if has_another_driver else "")
    project.write("mine.yaml", "format: 1\ntargets: {opencl: {env: {OPENCL_VENDOR_PATH: vendors}}}")
    project.suite("def test_it(device): pass")

    ended = project.run(f"--ur-prefix={linked_install}", "--ur-adapters=mine.yaml", targets=())

    [problem] = ended.results.run.problems
    assert ended.status == 1
    assert problem.startswith(f"the target opencl could not be tested: the driver does not load: {damaged}")


def test_a_damaged_level_zero_loader_is_red(project, tmp_path):
    project.write("ze/libze_loader.so.1", "not a library" * 100)

    ended = project.command("doctor", "--json", env={"LD_LIBRARY_PATH": str(tmp_path / "ze")})

    target = next(each for each in json.loads(ended.output)["targets"] if each["name"] == "level_zero_v2")
    assert (target["state"], "libze_loader.so.1" in target["reason"]) == ("unloadable", True)
