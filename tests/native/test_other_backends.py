"""A backend that only a user's adapters file knows: the OpenCL adapter, under other names."""

import json
import os
import subprocess
import sys

import pytest

from ur_conformance import kernels
from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError
from ur_conformance.native.registry import BUILT_IN

# The backend is spelled so that no table of the built-in ones has it.
ADAPTERS = """
    format: 1
    adapters:
      mine:
        library: libur_adapter_opencl.so.0
        backend: OpenCL
        driver: drivers/mine.py
        images: [spirv]
        env: {OCL_ICD_FILENAMES: "{library:libintelocl.so}"}
    targets:
      mine: {adapter: mine}
"""
DRIVER = """
    from ur_conformance.figures import KernelFigures
    from ur_conformance.native import Driver, Traits

    TRAITS = Traits(("libOpenCL.so.1",), linked_function="clGetPlatformIDs")

    class Mine(Driver):
        def kernel_figures(self, kernel, device):
            return KernelFigures(registers=77)

    connect = Mine
"""


@pytest.fixture
def mine(project):
    project.write("config/drivers/mine.py", DRIVER)
    return f"--adapters={project.write('config/mine.yaml', ADAPTERS)}"


def test_its_driver_is_the_witness(project, mine):
    project.suite("""
        def test_witness(driver, build, device):
            assert driver.figures_of(build("light"), device).registers == 77
    """)

    ended = project.run(mine.replace("--", "--ur-", 1), targets=["mine"])

    assert ended.outcomes == {"test_witness": "pass"}, ended.output


def test_the_suites_skip_what_its_driver_cannot_say(project, mine):
    tests = ["kernel/test_support.py", "meaning/test_witness.py", "lifetime/test_native_handles.py"]
    paths = [shipped.ROOT / "suites" / test for test in tests]
    chosen = "driver_knows or test_witness or not_released"

    ended = project.command("run", mine, "--target=mine", "--results=results.json", "-k", chosen, *paths)

    assert set(ended.outcomes.values()) == {"skip"}, ended.output


def test_the_other_commands_take_it(project, mine, tmp_path):
    image = tmp_path / "pressure.spv"
    image.write_bytes(kernels.image("pressure", "spirv"))

    doctor = json.loads(project.command("doctor", mine, "--json").output)
    info = project.command("kernel-info", mine, "--target=mine", "--json", image)
    bench = project.command("bench", mine, "--target=mine", "--samples=3")

    assert (doctor["targets"][-1]["name"], doctor["targets"][-1]["state"]) == ("mine", "usable")
    registers = json.loads(info.output)["images"][0]["builds"][0]["kernels"]["heavy"]["registers"]
    assert (registers["value"], registers["source"]) == (77, "driver")
    assert bench.status == 0 and "launch an empty kernel" in bench.output


def test_without_a_driver_a_witness_is_skipped(project):
    if not (prefix := os.environ.get("UR_TEST_PREFIX")):
        pytest.skip("needs an install with the native CPU adapter in UR_TEST_PREFIX")
    bare = ADAPTERS.replace("drivers/mine.py", "null").replace("OpenCL", "Native_CPU")
    adapters = project.write("bare.yaml", bare.replace("adapter_opencl", "adapter_native_cpu"))
    project.suite("""
        def test_fixture(driver): pass
        def test_session(session): session.driver
    """)

    ended = project.run(f"--ur-adapters={adapters}", f"--ur-prefix={prefix}", targets=["mine"])

    assert ended.outcomes == {"test_fixture": "skip", "test_session": "skip"}, ended.output


@pytest.mark.parametrize(
    ("adapters", "driver", "message"),
    [
        (ADAPTERS.replace("drivers/mine.py", "offload"), "", ":7: driver: unknown value 'offload'"),
        (ADAPTERS.replace("drivers/", ""), "", ":7: driver: cannot use mine.py: FileNotFoundError"),
        (ADAPTERS, "def", ":7: driver: cannot use drivers/mine.py: SyntaxError"),
        (ADAPTERS, "raise SystemExit(0)", ":7: driver: cannot use drivers/mine.py: SystemExit"),
        (ADAPTERS, "TRAITS = {}", "needs TRAITS"),
        (
            ADAPTERS.replace(": mine}", ": mine, simulated: true}"),
            DRIVER,
            ":11: 'mine' has no driver that can",
        ),
    ],
    ids=["unknown", "missing", "broken", "exits", "incomplete", "simulated"],
)
def test_mistakes_are_placed(project, adapters, driver, message):
    project.write("drivers/mine.py", driver)

    with pytest.raises(InputError) as raised:
        load_config(project.write("mine.yaml", adapters))

    assert message in str(raised.value)


def test_traits_cost_no_declarations():
    script = f"""
import sys
from ur_conformance.base import cdecl
cdecl.declare = None
from ur_conformance.native.registry import driver_module
assert not any("native.cuda" in name for name in sys.modules)
assert all(driver_module(name).TRAITS.sonames for name in {BUILT_IN})
"""
    subprocess.run([sys.executable, "-c", script], check=True)
