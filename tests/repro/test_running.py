"""`repro --run` says REPRODUCED where it has checked the defect itself, and nowhere else."""

import re
import shutil

import pytest

from ur_conformance.base import shipped

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")

REGS = "suites/kernel/test_registers.py::test_count_is_the_drivers[level_zero_v1-sim-light]"
SAMPLE = "suites/test_sample.py::test_it"


@pytest.mark.parametrize(
    ("node", "status", "said"),
    [
        (REGS, 1, "drivers_answer is 128\n    num_regs is 2\n"),
        (
            "suites/lifetime/test_adopted_queues.py::test_device_is_left_out[level_zero_v2-sim]",
            1,
            "SIGSEGV in",
        ),
        (
            "suites/lifetime/test_native_handles.py::test_ordinary_object_releases_its_handle[opencl-sampler]",
            1,
            "clGetSamplerInfo()\n\nREPRODUCED",
        ),
        (
            "suites/validation/test_conditions.py::test_control_is_passed_on[opencl-urDeviceGetSelected]",
            2,
            "NOT CHECKED: the test calls the loader directly",
        ),
        (REGS.replace("registers.py::test_count", "spill.py::test_spill"), 0, "NOT REPRODUCED"),
    ],
)
def test_from_a_pytest_id_alone(project, node, status, said):
    ended = project.command("repro", "--run", f"{shipped.ROOT}/{node}")

    assert ended.status == status, ended.output
    assert said in ended.output


def test_every_known_defect_of_a_run_and_one_by_its_id(project):
    project.command("run", f"{shipped.SUITES}/kernel/test_registers.py", "--results", "results.json")

    every = project.command("repro", "results.json", "--all")
    one = project.command("repro", "results.json", "num-regs-is-argument-count", "--run")

    assert "num-regs-is-argument-count: REPRODUCED\n\n1 of 1 known defect reproduced" in every.output
    assert (every.status, one.status) == (0, 1)
    assert int(re.search(r"a median of (\d+) lines", every.output)[1]) <= 120
    title = (project.root / "repro/report.md").read_text().partition("\n")[0]
    assert title == "# In the level_zero_v1 adapter, urKernelGetInfo(NUM_REGS) answers 2 instead of 128."


def test_a_run_replaces_its_own_files_but_not_edited_ones(project):
    project.command(
        "run", f"{shipped.SUITES}/kernel/test_registers.py", "--target=level_zero_v1-sim", "--results=r.json"
    )
    project.write("repro/repro", "My script")

    def repro(kernel, *options):
        return project.command("repro", "r.json", REGS.replace("light", kernel), "--run", *options)

    assert [repro("light").status, repro("heavy").status] == [1, 1]
    [image] = (project.root / "repro").glob("image-*.spv")
    for name, edit in [
        (image.name, lambda text: f"{text}Mine"),
        ("repro.c", lambda text: f"// Mine\n{text}"),
        ("report.md", lambda text: f"{text}Mine\n"),
        ("report.md", lambda text: f"{text.rstrip()} Mine\n"),
        ("machine.json", lambda text: text.replace("{", '{"Mine": 1,', 1)),
        ("machine.json", lambda text: "Mine"),
    ]:
        path = project.root / "repro" / name
        written = path.read_bytes().decode("latin-1")
        path.write_bytes(edit(written).encode("latin-1"))
        refused = repro("light")
        assert (refused.status, f"{name} exists" in refused.output) == (2, True)
        assert path.read_bytes().decode("latin-1") == edit(written)
        path.write_bytes(written.encode("latin-1"))

    assert project.command("repro", "r.json", REGS).status == 0
    path.write_text("Mine")
    assert (repro("light", "--force").status, "Mine" in path.read_text()) == (1, False)
    assert (project.root / "repro/repro").read_text() == "My script"


# Each test fails only because of what Python does above the adapter, so no C program can show it.
@pytest.mark.parametrize(
    "body",
    [
        pytest.param(
            """
            host = HostMemory(b"first")
            ur.replacements["urMemBufferCreate"] = lambda context, flags, *rest: ur.lib.urMemBufferCreate(
                context, ur.spec.enums["ur_mem_flags_t"]["USE_HOST_POINTER"].value, *rest
            )
            buffer = context.buffer(5, ["READ_WRITE", "ALLOC_COPY_HOST_POINTER"], host)
            host.write(b"later")
            RULE.expect(queue.read(buffer, 5), equals=b"first")
            """,
            id="memory-inside-a-struct-changes-later",
        ),
        pytest.param(
            """
            def yes(device, name, size, value, size_out):
                ur.ffi.cast("char *", value)[0] = b"\\1"
                return 0
            ur.replacements["urDeviceGetInfo"] = yes
            assert device.question("VIRTUAL_MEMORY_SUPPORT").ask(1).data == b"\\1"
            ur.replacements.clear()
            ur.call("urVirtualMemReserve", context, None, 1 << 21)
            """,
            id="a-refusal-of-what-is-no-longer-offered",
        ),
        pytest.param(
            """
            buffer = context.buffer(4)
            queue.write(buffer, b"last")
            ur.replacements["urEnqueueMemBufferRead"] = lambda *arguments: 0
            RULE.expect(queue.read(buffer, 4), equals=b"last")
            """,
            id="wrong-data-that-cutting-the-write-would-imitate",
        ),
        pytest.param(
            """
            def two(context, name, size, value, size_out):
                ur.ffi.cast("uint32_t *", value)[0] = 2
                return 0
            ur.replacements["urContextGetInfo"] = two
            question = context.question("NUM_DEVICES")
            RULE.expect(question.decode(question.ask(4).data), equals=1, judges="urContextGetInfo")
            """,
            id="a-wrong-answer",
        ),
        pytest.param("RULE.expect(context.buffer(4).address % 7 + 100, equals=0)", id="an-address"),
    ],
)
def test_what_the_adapter_does_not_do_is_not_reproduced(project, body):
    project.suite(
        f"from ur_bindings import HostMemory\ndef test_it(ur, device, context, queue):\n{' ' * 12}{body}"
    )
    assert project.run(targets=["opencl"]).outcomes == {"test_it": "fail"}

    ended = project.command("repro", "results.json", SAMPLE, "--run")

    assert ended.output.splitlines()[-1].startswith("NOT "), ended.output
    assert ended.status != 1


def reproduced(project, body):
    """Run a test that fails on the CPU device, then `repro --run`. Gives the verdict and the program."""
    project.suite(body)
    project.run(targets=["opencl"])
    ended = project.command("repro", "results.json", SAMPLE, "--run")
    return ended.output.splitlines()[-1], (project.root / "repro/repro.c").read_text()


def test_a_call_on_a_new_thread_is_made_on_one(project):
    verdict, program = reproduced(
        project,
        """
        from ur_conformance.testing.parallel import on_a_new_thread
        def test_it(ur, context):
            on_a_new_thread(lambda: ur.call("urKernelGetInfo", 8, "NUM_REGS", 0))
        """,
    )

    assert verdict == "REPRODUCED: SIGSEGV in urKernelGetInfo"
    assert program.index("thread_calls(void") < program.index("TRY(urKernelGetInfo") < program.index("main(")


def test_an_output_starts_as_garbage_and_is_checked_for_it(project):
    verdict, program = reproduced(
        project,
        """
        def test_it(ur, context, device):
            ur.replacements["urQueueCreate"] = lambda *arguments: 0
            ur.call("urQueueCreate", context, device)
        """,
    )

    assert "OUT(queue)" in program
    assert verdict == "NOT REPRODUCED: `UNWRITTEN(queue)` is false"
