"""What the page says of a defect: where it was seen, whose it is, and how a search finds it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ur_conformance.base import shipped
from ur_conformance.reports.report import Report
from ur_conformance.results.file import read_results
from ur_conformance.results.records import Call

SOURCE = "https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/{}/kernel.cpp#L7"
ISSUE = "https://github.com/intel/llvm/issues/123"
V2 = "level_zero_v2-sim"


def fact(tab, term):
    return tab.locator(f"section:visible dt:text-is('{term}') + dd")


@pytest.fixture
def shared(build):
    """One defect on two adapters, with a cause on each, and three that only one adapter has."""
    on_cuda = {"reason": "CUDA's cause.", "source": SOURCE.format("cuda"), "severity": "crash"}
    on_v2 = {
        "reason": "v2's cause.",
        "source": SOURCE.format("v2"),
        "remedy": "Ask the driver.",
        "issue": ISSUE,
    }
    build.manifest(
        build.entry("shared", "A", seen="simulator", **on_cuda) + build.entry("unrecorded", "B"), "cuda.yaml"
    )
    build.manifest(
        build.entry("shared", "A", seen="virtual", severity="minor", **on_v2), "level_zero_v2.yaml"
    )
    build.manifest(build.entry("shown-here", "A", seen="simulator") + build.entry("never-recorded", "B"))
    failing = [("A", "cuda-sim"), ("B", "cuda-sim"), ("A", V2), ("A", "opencl"), ("B", "opencl")]
    return Report([build.results(*(build.result(case, "fail", target) for case, target in failing))])


def test_each_adapter_says_where_a_defect_was_seen(shared, show):
    tab = show(shared, "defects")
    seen = {
        "shared": ["cuda: simulator alone", "level_zero_v2: real driver"],
        # The run itself shows these two on hardware, whatever was recorded.
        "shown-here": ["opencl: hardware"],
        "never-recorded": ["opencl: hardware"],
        # As in a results file from before `seen`: the simulator need not be the only place.
        "unrecorded": ["cuda: not recorded"],
    }

    for name, words in seen.items():
        expect(tab.locator(f"#defects li:has(a:text-is('{name}')) .seen")).to_have_text(words)
    tab.click("#defects a:text-is('shared')")
    expect(fact(tab, "Seen on").locator(".seen")).to_have_text(seen["shared"])


def test_the_filter_keeps_the_adapters_on_which_it_was_so_seen(shared, show):
    tab = show(shared, "defects")
    kept = {
        "hardware": ["opencl: hardware"] * 2,
        "real driver": ["level_zero_v2: real driver"],
        "simulator alone": ["cuda: simulator alone"],
        "hardware or real driver": ["opencl: hardware"] * 2 + ["level_zero_v2: real driver"],
    }

    for label, words in kept.items():
        tab.select_option("[name=seen]", label=label)
        expect(tab.locator("#defects .seen"), label).to_have_text(words)


@pytest.mark.parametrize("address", [f"defects?column={V2} 2026.2.1", "defects?seen=virtual"])
def test_a_defect_opened_from_one_adapters_list_gives_that_adapters_commands(shared, show, address):
    tab = show(shared, address)
    expect(tab.locator("#defects li")).to_contain_text(
        ["1 of 2 cases on level_zero_v2-sim 2026.2.1 On level_zero_v2: v2's cause."]
    )

    tab.click("#defects a:text-is('shared')")
    tab.reload()
    expect(tab.locator("#defect code")).to_contain_text([f"test_k[{V2}-A]"] * 2)

    tab.click(".choice:text-is('cuda-sim 2026.2.1')")
    expect(tab.locator("#defect code")).to_contain_text(["test_k[cuda-sim-A]"] * 2)


def test_causes_sources_remedies_and_issues_are_labelled_by_adapter(shared, show):
    tab = show(shared, "defect?name=shared")

    expect(fact(tab, "Cause").locator("p")).to_have_text(
        ["cuda: CUDA's cause.", "level_zero_v2: v2's cause."]
    )
    expect(fact(tab, "Source").locator("p")).to_have_text(
        [re.compile("^cuda: .*/cuda/"), re.compile("^level_zero_v2: .*/v2/")]
    )
    expect(fact(tab, "Remedy")).to_have_text("level_zero_v2: Ask the driver.")
    expect(fact(tab, "Upstream issue").get_by_text("intel/llvm#123")).to_have_attribute("href", ISSUE)

    tab.locator("#defect .list a").first.click()
    expect(fact(tab, "Cause")).to_have_text("cuda: CUDA's cause.")


def test_a_search_for_a_function_puts_its_own_defects_first(build, show):
    finish = [Call("urQueueFinish", "urQueueFinish(queue) -> SUCCESS", "SUCCESS")]
    build.manifest(
        build.entry("only-calls-it", "A", severity="crash")
        + build.entry("in-a-longer-name", "B", severity="crash")
        + build.entry("at-fault", "C", severity="leak")
        + build.entry("in-its-cause", "D", severity="minor", reason="urQueueFinish returns early.")
        + build.entry("unrelated", "E")
    )
    tests = {
        "A": {"calls": finish},
        "B": {"call": "urQueueFinishAll"},
        "C": {"call": "urQueueFinish"},
        "D": {},
        "E": {},
    }
    tab = show(
        Report([build.results(*(build.result(case, "fail", **more) for case, more in tests.items()))]),
        "defects",
    )

    for words in ("urQueueFinish", "urQueueFinish()", "`urQueueFinish();`"):
        tab.fill("#defects [name=search]", words)
        expect(tab.locator("#defects li b a"), words).to_have_text(
            ["at-fault", "in-its-cause", "in-a-longer-name", "only-calls-it"]
        )
    expect(tab.locator("#defects h2")).to_contain_text(
        ["call at fault (2)", "message (1)", "other calls and details (1)"]
    )


def test_commands_copied_from_the_page_reproduce_their_failure(show, tmp_path):
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "PYTHONPATH": str(shipped.ROOT)}

    def shell(command):
        ended = subprocess.run(
            command, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        return ended.stdout + ended.stderr

    test = "suites/kernel/test_registers.py::test_count_is_the_drivers"
    shell(f"ur-conformance run --target level_zero_v1-sim --target {V2} --results results.json {test}")
    tab = show(Report([read_results(tmp_path / "results.json")]))
    tab.click(f"#kernel-queries tr:has-text('{V2}') >> text=num-regs-is-argument-count")
    expected, observed = re.search(
        r"expected: (\d+)\s+observed: (\d+)", fact(tab, "Message").inner_text()
    ).groups()

    def copied(term):
        fact(tab, term).locator("button").click()
        expect(fact(tab, term).locator("button")).to_have_text("Copied")
        return tab.evaluate("navigator.clipboard.readText()")

    again = shell(copied("Run it again"))
    assert re.search(rf"\[{V2}-.*expected: +{expected}\s+observed: +{observed}\b", again, re.DOTALL), again
    assert re.search(r"(?m)^REPRODUCED", output := shell(copied("Reproduce it in C"))), output
    expect(tab.locator("#defect .command button")).to_have_text(["Copy", "Copy"])
