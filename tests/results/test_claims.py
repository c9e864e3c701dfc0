"""A claim that is out of date is one line, and `xfail update` records it."""

from pathlib import Path

import pytest

from ur_conformance.config.conditions import Situation
from ur_conformance.config.editing import with_claim
from ur_conformance.errors import InputError

WHERE = Situation(None, "", "", simulated=True)
DECLINE = """
from ur_conformance.testing.session import Session
original = Session.__init__
def init(self, *arguments):
    original(self, *arguments)
    self.when_opened.append(decline)
Session.__init__ = init
def decline(ur):
    def get_info(kernel, query, *rest):
        if query == ur.spec.queries["KERNEL_INFO_NUM_REGS"].value and {condition}:
            return ur.spec.enums["ur_result_t"]["UNSUPPORTED_ENUMERATION"].value
        return ur.lib.urKernelGetInfo(kernel, query, *rest)
    ur.replacements["urKernelGetInfo"] = get_info
"""
FILES = ("--adapters=mine.yaml", "--extra-xfails=xfails")


def run(project, *more):
    tests = ("suites/kernel/test_support.py", "suites/kernel/test_registers.py", "-k", "not SPILL")
    return project.command(
        "run", "--target=level_zero_v2-sim", "--results=results.json", *FILES, *more, *tests
    )


def test_a_declined_query_is_one_line_and_is_recorded(project):
    project.write("declining.py", DECLINE.format(condition="True"))
    mine = project.write("mine.yaml", "# Mine.\nformat: 1\n")

    before = run(project, "-pdeclining")
    update = project.command("xfail", "update", "results.json", *FILES)
    after = run(project, "-pdeclining")

    assert before.output.count("NUM_REGS is now declined, but adapters.yaml lists it") == 1
    assert not any(words in before.output for words in ("Unexpected (", "answers wrongly"))
    assert (before.status, update.status, after.status) == (1, 0, 0)
    assert mine.read_text().startswith("# Mine.\n")
    assert "NUM_REGS is now answered, but adapters.yaml does not list it" in run(project).output


def test_a_query_that_is_declined_only_at_times_still_fails(project):
    project.write("declining.py", DECLINE.format(condition="rest[0] == 64"))
    project.write("mine.yaml", "format: 1\n")

    ended = run(project, "-pdeclining")

    assert (ended.status, ended.outcomes["test_reported_size[larger-NUM_REGS]"]) == (1, "fail")
    assert "is now declined" not in ended.output


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "adapters:\n  a:\n    withdraw: [Q]\n"),
        ("adapters: {}\n", "adapters: {a: {withdraw: [Q]}}\n"),
        ("adapters:\n  b: {}  # b\n", "adapters:\n  a:\n    withdraw: [Q]\n  b: {}  # b\n"),
        ("adapters:\n  a: {queries: [P, Q]}\n", "adapters:\n  a: {withdraw: [Q], queries: [P, ]}\n"),
        (
            "adapters:\n  a:\n    withdraw:\n    - P  # p\n",
            "adapters:\n  a:\n    withdraw:\n    - Q\n    - P  # p\n",
        ),
        (
            "adapters:\n  a:\n    withdraw: [\n      P]\n",
            "adapters:\n  a:\n    withdraw: [\n      Q,\n      P]\n",
        ),
        (
            "adapters:\n  a:\n    queries:\n    - Q\n",
            "adapters:\n  a:\n    withdraw: [Q]\n    queries:\n      []\n",
        ),
        ("adapters:\n  a: {withdraw: [Q]}\n", "adapters:\n  a: {withdraw: [Q]}\n"),
    ],
)
def test_a_claim_is_withdrawn_in_any_layout(before, after):
    assert (
        with_claim(Path("f"), f"format: 1\n{before}", "a", "withdraw", "Q", "", WHERE)
        == f"format: 1\n{after}"
    )


@pytest.mark.parametrize(
    "adapters", ["{a: {withdraw: [{names: [P, Q]}]}}", "{b: {queries: &shared [P]}, a: {queries: *shared}}"]
)
def test_what_cannot_be_edited_safely_is_refused(adapters):
    with pytest.raises(InputError, match="edit the file by hand"):
        with_claim(Path("f"), f"format: 1\nadapters: {adapters}\n", "a", "queries", "Q", "", WHERE)
