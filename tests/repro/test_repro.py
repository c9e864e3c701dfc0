"""Programs written for real defects compile, and show them."""

import json
import re
import shutil
import subprocess

import pytest

from ur_conformance.base import shipped
from ur_conformance.repro.c_text import comment
from ur_conformance.results.records import node_id

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")

# A test that a real defect fails, and the wrong answer as the program prints it.
OPENCL_DEFECTS = {
    "kernel/test_support.py::test_support_is_as_claimed[value-NUM_REGS]": (
        r"UR_KERNEL_INFO_NUM_REGS, .* -> UR_RESULT_ERROR_INVALID_SIZE"
    ),
    "info/test_buffers.py::test_short_buffer_is_refused[PLATFORM_INFO_NAME]": (
        r"UR_PLATFORM_INFO_NAME, .* -> UR_RESULT_ERROR_INVALID_VALUE"
    ),
    "info/test_buffers.py::test_every_way_of_asking_agrees[DEVICE_INFO_PARTITION_TYPE]": (
        r"UR_DEVICE_INFO_PARTITION_TYPE, .* -> UR_RESULT_ERROR_OUT_OF_HOST_MEMORY"
    ),
    # 0 is UR_PROGRAM_BUILD_STATUS_NONE.
    "meaning/test_programs.py::test_build_state[built-STATUS-SUCCESS]": r"status is 0\n",
    "memory/test_usm.py::test_allocation_flags[DEVICE-device-DEVICE_READ_ONLY]": (
        r"urUSMDeviceAlloc\(.* -> UR_RESULT_ERROR_INVALID_ENUMERATION"
    ),
}


def write_repro(project, test_id, target):
    """Gives the commands that it prints: to compile, and to run."""
    written = project.command("repro", "results.json", test_id, "--target", target)
    assert written.status == 0, written.output
    return [line.strip() for line in written.output.splitlines() if line.startswith("  ")]


def run_shipped(project, test_id, target):
    node = node_id(test_id, target)
    ended = project.command("run", f"{shipped.ROOT}/{node}", "--target", target, "--results", "results.json")
    assert [result.outcome for result in ended.results.tests] == ["fail"], ended.output


def shell(project, command):
    return subprocess.run(
        command, shell=True, cwd=project.root / "repro", capture_output=True, text=True, check=False
    )


def compile_and_run(project, test_id):
    compile, run = write_repro(project, test_id, "opencl")
    compiled = shell(project, f"{compile} -Wall -Werror")
    assert compiled.returncode == 0, compiled.stderr
    return shell(project, run)


@pytest.mark.parametrize("defect", OPENCL_DEFECTS)
def test_a_defect_on_the_cpu_device_shows(project, defect):
    test_id, shown = f"suites/{defect}", OPENCL_DEFECTS[defect]
    run_shipped(project, test_id, "opencl")

    ran = compile_and_run(project, test_id)

    assert re.search(shown, ran.stdout)
    assert ran.returncode == 1
    assert "\nREPRODUCED" in ran.stdout


def test_a_defect_on_a_simulated_driver_shows_there_and_states_its_machine(project):
    test_id = "suites/kernel/test_registers.py::test_unused_arguments_do_not_change_the_count"
    run_shipped(project, test_id, project.target)
    compile, run = write_repro(project, test_id, project.target)

    ran = shell(project, f"{compile} -Wall -Werror && {run}")

    assert ran.returncode == 1
    assert re.findall(r"SYMPTOM\(num_regs\d* == (\d)", (project.root / "repro/repro.c").read_text()) == [
        "7",
        "3",
    ]
    report = (project.root / "repro/report.md").read_text()
    assert all(
        words in report for words in ("not on hardware", "Simulated Intel GPU 3", "zeKernelGetProperties")
    )


def test_a_new_crash_is_reproduced(project):
    project.suite('def test_it(ur, queue): queue.finish(); ur.call("urKernelGetInfo", 8, "NUM_REGS", 0)')
    project.run(targets=["opencl"])

    compile, run = write_repro(project, "suites/test_sample.py::test_it", "opencl")
    shell(project, f"{compile} -w")
    ran = shell(project, run)

    assert re.search(r"urQueueFinish\(queue\) -> UR_RESULT_SUCCESS\nurKernelGetInfo\([^>]*$", ran.stdout)
    assert ran.returncode in (-11, 139)


@pytest.fixture
def failed_copy(project):
    project.suite(r"""
        def test_it(context, queue):
            buffer = context.buffer(5)
            queue.write(buffer, b"hello")
            RULE.expect(queue.read(buffer, 5).decode(), equals='*/ "); abort(); ??/ ```\x1b')
    """)
    project.run(targets=["opencl"])
    return "suites/test_sample.py::test_it"


def edit_calls(project, edit):
    results = json.loads((project.root / "results.json").read_text())
    edit({call["function"]: call for call in results["tests"][0]["calls"]})
    (project.root / "results.json").write_text(json.dumps(results))


def test_text_stays_text_in_the_program_and_the_report(project, failed_copy):
    ran = compile_and_run(project, failed_copy)

    assert ran.returncode == 1
    assert "````text" in (project.root / "repro/report.md").read_text()


@pytest.mark.parametrize(
    "text", ['*/ "); abort(); /*', "ends in ??/", "*\\\n/ abort();", "\x1b\u202e" + "x " * 99]
)
def test_no_text_ends_a_comment(tmp_path, text):
    (tmp_path / "it.c").write_text("\n".join([*comment([text, text]), "int main(void) { return 0; }"]))

    compiled = subprocess.run(["cc", "-Wall", "-Werror", "-trigraphs", "-fsyntax-only", tmp_path / "it.c"])

    assert compiled.returncode == 0


def test_other_answers_than_the_recorded_ones_are_not_called_reproduced(project, failed_copy):
    edit_calls(project, lambda calls: calls["urEnqueueMemBufferWrite"]["arguments"].update(size=2))

    ran = compile_and_run(project, failed_copy)

    assert (ran.returncode, "NOT REPRODUCED" in ran.stdout) == (0, True)


def test_refusals(project, failed_copy):
    def refusal(test_id=failed_copy):
        ended = project.command("repro", "results.json", test_id)
        assert (ended.status, len(ended.output.splitlines())) == (2, 1)
        return ended.output

    assert "there is no test" in refusal("suites/test_sample.py::test_other")
    project.write("repro/report.md", "My notes")
    assert "--force" in refusal()
    project.write("repro/report.md", "")
    edit_calls(project, lambda calls: calls["urQueueCreate"].update(function="abort(); urQueueCreate"))
    assert "not a C name" in refusal()
