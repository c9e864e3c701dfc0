"""`compare` as a user runs it, on a real adapter into whose calls the sample tests plant faults."""

import re
import signal

import pytest

from ur_conformance.compare.differences import NO_LOSSES

WAITS = """
        def drop_wait_lists(ur):
            real = ur.lib.urEnqueueUSMMemcpy
            ur.replacements["urEnqueueUSMMemcpy"] = lambda *given: real(*given[:5], 0, ur.ffi.NULL, given[7])

        @pytest.mark.parametrize("rule", [RULE, OTHER], ids=["one", "other"])
        def test_order(ur, rig, head, rule):
            if head: drop_wait_lists(ur)
            first, second, memory = rig.new_queue(), rig.new_queue(), rig.host(bytes(8))
            filled = first.enqueue("USMFill", memory, 1, b"x", 4)
            second.enqueue("USMMemcpy", False, memory + 4, memory, 4, after=[filled]).wait()
            rule.expect((memory + 4).read(4), equals=b"xxxx", judges="urEventWait")
"""


def sections(output):
    """The headings of the findings, under the name of each kind."""
    found = re.findall(r"^([A-Z][\w ,]+) \(\d+\)\n((?:  .*\n)+)", output, re.MULTILINE)
    unwrapped = ((kind, body.replace("\n      ", " ")) for kind, body in found)
    return {kind: re.findall(r"^  (\S.*?): \d+ tests? on", body, re.MULTILINE) for kind, body in unwrapped}


def test_one_bug_is_one_finding_that_names_its_function(compare, project):
    ended = compare(WAITS, "--markdown=found.md")

    [title] = sections(ended.output)["Worse"]
    assert (ended.status, title.split()[0]) == (1, "urEnqueueUSMMemcpy")
    assert ended.output.startswith("WORSE after")
    assert re.search(r"(?m)^ +- +zeCommandListAppendMemoryCopy\(.*(Event|handle) #\d+", ended.output)
    assert [result.finding for result in ended.results.tests] == [title, title]
    assert title in (project.root / "found.md").read_text()
    assert f"{title}: 2 cases" in " ".join(project.command("report", "results.json").output.split())


@pytest.mark.parametrize("kind", ["Worse", "Better"])
def test_the_page_has_both_builds_calls_and_is_that_of_the_results(compare, project, kind):
    suite = WAITS if kind == "Worse" else WAITS.replace("if head:", "if not head:")

    ended = compare(suite, "--html=found.html", "--everything", "-k", "one")
    project.command("report", "results.json", "--html=again.html")

    [finding] = ended.results.comparison.findings
    [row] = [row for row in finding.calls if "AppendMemoryCopy" in row.base]
    assert (finding.kind, finding.calls[0].base) == (kind, "urEnqueueUSMMemcpy")
    # An empty wait list is written as [].
    assert ("[]" in row.base, "[]" in row.head) == (kind == "Better", kind == "Worse")
    assert (project.root / "found.html").read_text() == (project.root / "again.html").read_text()


def test_each_kind_of_difference(compare, project):
    project.manifest("[]")
    project.write(
        "xfails/level_zero_v2.yaml",
        """
        - {id: listed, reason: Planted., expect: {outcome: fail, rule: sample.rule},
           tests: [suites/test_sample.py::test_fixed, suites/test_sample.py::test_behind_a_known_bug]}
        """,
    )

    ended = compare("""
        def test_same(head): pass
        def test_fails_on_both(head): OTHER.expect(1, equals=2)
        def test_fixed(head): RULE.expect(head, equals=True)
        def test_behind_a_known_bug(head): RULE.expect(int(head), equals=2)
        def test_reaches_a_gap(head): requires(not head, NotApplicable("not simulated", "gap", about="zeNew"))
        def test_declined(session, head): requires(not head, session.lacks("KERNEL_INFO_NUM_REGS"))
        def test_old_race(session): OTHER.require(runs_so_far(session) > 1, expected="luck", observed="none")
        def test_error_on_both(): 1 / 0
    """)

    assert sections(ended.output) == {
        "Better": ["no longer: the known defect listed"],
        "Otherwise changed": [
            "shows differently: the known defect listed",
            "KERNEL_INFO_NUM_REGS is now declined",
        ],
        "Not judged": [
            "on both builds, an error in the suite or a simulator: ZeroDivisionError: division by zero",
            "HEAD calls zeNew, which the simulated driver lacks",
        ],
    }
    assert (ended.status, project.command("report", "results.json").status) == (0, 0)


@pytest.mark.parametrize(
    ("body", "title"),
    [
        ("RULE.expect(1, equals=2) if not head else os.abort()", "SIGABRT in"),
        ("head and ctypes.CDLL(None).pause()", "a hang in"),
        ("head and 1 / 0", "an error in the suite"),
        ("1 / 0 if head else os.abort()", "an error in the suite"),
        ("requires(not head, machine_lacks('images'))", "tests are now skipped: this machine lacks images"),
        # The headers are the same, so this cannot be a change to the API.
        ("requires(not head, release_lacks('urName'))", "tests are now skipped"),
        ("RULE.require(not head or runs_so_far(session) % 2 == 0, expected=1, observed=2)", "the rule"),
        ("head and ctypes.CDLL(None).on_exit(ctypes.CDLL(None).abort, None)", "SIGABRT in"),
    ],
    ids=["crash", "hang", "error", "error-for-crash", "skip", "header", "race", "teardown"],
)
def test_each_way_to_get_worse(compare, body, title):
    ended = compare(f"        def test_it(session, head): {body}", *["--timeout=3"] * ("pause" in body))

    [found] = sections(ended.output)["Worse"]
    assert (ended.status, found[: len(title)]) == (1, title)


SHORTCOMINGS = """
        LISTS = Rule("sample.lists", "It has no shortcoming.", advisory=True, judges="urQueueCreate")
        def test_it(session, head): LISTS.expect_no_loss({head} if head else {base})
"""


@pytest.mark.parametrize(
    ("base", "head", "found"),
    [
        (["a"], ["a"], {}),
        ([], ["a"], {"Worse": ["now: a"]}),
        (["a", "b"], ["b", "c"], {"Worse": ["now: c"]}),
        (["a", "b"], ["b"], {"Better": ["no longer: a"]}),
        (["a"], [], {"Better": ["no longer: a"]}),
        # BASE has it too, but not in its first run.
        (
            "['a'] * (runs_so_far(session) > 1)",
            ["a"],
            {"Did not repeat, so not blamed on the change": ["now: a"]},
        ),
    ],
    ids=["same", "first", "exchanged", "fewer", "none-left", "chance"],
)
def test_only_a_new_shortcoming_is_worse(compare, base, head, found):
    ended = compare(SHORTCOMINGS.format(base=base, head=head), "--everything")

    assert (ended.status, sections(ended.output)) == (int("Worse" in found), found)


@pytest.mark.parametrize(
    ("base", "head", "lost"),
    [
        ({"it": ["a", "b"]}, {"it": ["a"]}, "it b"),
        ({"it": ["a"]}, {"it": []}, "it a"),
        ({"it": ["a"], "other": []}, {"it": [], "other": ["c"]}, "it a"),
        ({"it": ["a", "b"]}, {"it": ["a", "c"]}, None),
        ({"it": ["a"]}, {"it": ["a", "b"]}, None),
        ({"it": ["a"]}, {"other": ["a"]}, None),
    ],
    ids=["fewer", "none-left", "gained-elsewhere", "exchanged", "more", "other-subject"],
)
def test_a_merit_is_lost_only_if_none_takes_its_place(compare, base, head, lost):
    ended = compare(SHORTCOMINGS.format(base=base, head=head).replace("no_loss(", "no_loss(merits="))

    assert (ended.status, sections(ended.output)) == (
        (1, {"Worse": [f"no longer true: {lost}"]}) if lost else (0, {})
    )


def test_a_shortcoming_with_a_new_flag_is_not_worse(compare, prefixes):
    header = prefixes[1] / "include/ur_api.h"
    text = header.read_text()
    header.unlink()
    header.write_text(text.replace("UR_QUEUE_FLAG_PRIORITY_LOW", "UR_QUEUE_FLAG_PRIORITY_IDLE"))

    ended = compare(SHORTCOMINGS.format(base=[], head=["PRIORITY_IDLE has no effect"]))

    assert (ended.status, "Worse" in sections(ended.output)) == (0, False)


def test_the_shipped_losses_are_compared_but_not_run(project, prefixes):
    selection = ["--target=level_zero_v2-sim", "--variant=default", "-k", "test_extensions_are_listed"]

    compared, run = project.command("compare", *prefixes, *selection), project.command("run", *selection)

    assert (compared.status, run.status) == (0, 2)


ADVISORY = """
        from ur_conformance.testing.rules import RULES
        HINT = RULES.get("{rule}") or Rule("{rule}", "It is advice.", advisory=True, judges="urQueueCreate")
        def test_it(head): HINT.require({holds}, expected=1, observed=2)
"""


@pytest.mark.parametrize(
    ("rule", "holds", "kind", "how"),
    [
        ("sample.hint", "not head", "Worse", "new"),
        ("sample.hint", "head", "Otherwise changed", "gone"),
        (NO_LOSSES[0], "not head", "Otherwise changed", "new"),
    ],
    ids=["new", "gone", "no-loss"],
)
def test_a_new_advisory_is_a_loss(compare, rule, holds, kind, how):
    ended = compare(ADVISORY.format(rule=rule, holds=holds), "--everything")

    assert (ended.status, sections(ended.output)) == (
        kind == "Worse",
        {kind: [f"the advisory {rule} is {how}"]},
    )


def test_allowed_losses_are_shown_and_only_defects_fail(compare):
    suite = SHORTCOMINGS.format(base=[], head=["a"]) + ADVISORY.format(rule="sample.hint", holds="not head")

    ended = compare(suite.replace("test_it(head)", "test_other(head)"), "--allow-losses")
    broken = compare(WAITS, "--allow-losses")

    assert sorted(sections(ended.output)["Otherwise changed"]) == [
        "now: a",
        "the advisory sample.hint is new",
    ]
    assert (ended.status, broken.status) == (0, 1)


def test_a_failure_that_needs_an_earlier_test_is_confirmed_after_it(compare):
    ended = compare("""
        DAMAGE = []
        def test_first(head): DAMAGE.append(head)
        def test_second(): RULE.expect(any(DAMAGE), equals=False)
    """)

    assert (ended.status, [test.problem is None for test in ended.results.tests]) == (1, [False, True])


@pytest.mark.parametrize("fails", ["head and count == 1", "count == 3 or (head and count < 3)"])
def test_chance_is_not_blamed_on_the_change(compare, fails):
    ended = compare(f"""
        def test_it(session, head):
            count = runs_so_far(session)
            RULE.expect(bool({fails}), equals=False)
    """)

    assert (ended.status, list(sections(ended.output))) == (
        0,
        ["Did not repeat, so not blamed on the change"],
    )


def test_base_runs_only_what_is_needed_unless_everything_is_asked_for(compare):
    suite = "        def test_unlisted_fix(head): RULE.expect(head, equals=True)"

    assert sections(compare(suite).output) == {}
    assert list(sections(compare(suite, "--everything").output)) == ["Better"]


def test_a_variant_runs_what_it_affects(compare, project):
    project.write("suites/test_other.py", "def test_other(): pass")
    variant = "{targets: [level_zero_v2-sim], affects: [test_sample], env: {PLANTED: '1'}}"
    project.write("mine.yaml", f"format: 1\nvariants: {{mine: {variant}}}")
    suite = "        def test_it(device, head): RULE.expect(head and 'PLANTED' in os.environ, equals=False)"

    ended = compare(suite, "--adapters=mine.yaml", targets=["--target=level_zero_v2-sim"])

    ran = {(test.target, test.id.partition("::")[2]): test.status for test in ended.results.tests}
    assert ran == {
        ("level_zero_v2-sim", "test_it"): "pass",
        ("level_zero_v2-sim", "test_other"): "pass",
        ("level_zero_v2-sim+mine", "test_it"): "unexpected",
    }


def test_a_broken_adapter_is_given_up(compare):
    ended = compare("""
        @pytest.mark.parametrize("case", range(400))
        def test_it(head, case): RULE.expect(head, equals=False)
    """)

    assert (ended.status, sum(bool(test.problem) for test in ended.results.tests)) == (1, 200)
    assert "the rest of level_zero_v2" in ended.output


def test_only_changed_adapters_are_tested(compare, prefixes):
    suite = "        def test_it(device): pass"
    library = prefixes[1] / "lib/libur_adapter_level_zero.so.0"
    content = library.read_bytes()

    unchanged = compare(suite, targets=())
    library.unlink()
    library.write_bytes(content + b"\0")
    changed = compare(suite, "--variant=default", targets=())
    library.write_bytes(b"")
    broken = compare(suite, "--variant=default", targets=())

    assert (unchanged.status, "no test ran" in unchanged.output) == (0, True)
    assert "level_zero_v2" in re.search(r"(.*): the libraries did not change", changed.output)[1]
    assert (changed.status, broken.status) == (0, 1)
    assert sections(broken.output)["Worse"][0].startswith("level_zero_v1 no longer runs")


def test_a_change_to_the_header_is_reported_once_with_its_tests(compare, prefixes):
    header = prefixes[1] / "include/ur_api.h"
    text = header.read_text()
    header.unlink()
    header.write_text(text.replace("UR_DEVICE_INFO_VENDOR_ID", "UR_DEVICE_INFO_MAKER_ID"))

    ended = compare("""
        from ur_conformance.testing.answers import ask
        @pytest.mark.parametrize("case", range(3))
        def test_it(device, case): ask(device, "VENDOR_ID")
        def test_other(device): pass
    """)

    assert ended.status == 0
    assert "DEVICE_INFO_VENDOR_ID was renamed to DEVICE_INFO_MAKER_ID: 3 tests" in ended.output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-k", "nothing"], "NOT COMPARED"),
        (["--junitxml=x.xml"], "unrecognized arguments: --junitxml"),
        (["--target=hip-sim"], "the target hip-sim runs on neither build"),
        (["--markdown=/dev/null/x"], "the Markdown cannot be written there"),
        (["--markdown=results.json"], "need a file each"),
        (["--html=results.json"], "need a file each"),
        (["--variant=orin"], "has no variant 'orin'"),
    ],
)
def test_it_is_never_green_without_having_compared(compare, arguments, message):
    ended = compare("        def test_it(): pass", *arguments)

    assert (ended.status, message in ended.output, "Traceback" in ended.output) == (2, True, False)


def test_a_worker_that_is_killed_ends_the_comparison(compare):
    ended = compare("        def test_it(): os.kill(os.getppid(), signal.SIGKILL)")

    assert (ended.status, "Traceback" in ended.output) == (2, False)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_is_not_green(project, prefixes, number):
    project.suite("def test_it(): Path('started').touch(); time.sleep(600)")
    arguments = "compare", *prefixes, "suites", "--target=level_zero_v2-sim", "--timeout=600"
    process = project._open("ur_conformance", *arguments, env=None)

    project.wait_for("started")
    process.send_signal(number)

    assert project.finish(process).status == 2


def test_github_gets_an_annotation_and_the_summary(compare, project):
    summary = project.root / "summary.md"

    ended = compare(WAITS, env={"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(summary)})

    assert len(re.findall(r"^::error title=urEnqueueUSMMemcpy", ended.output, re.MULTILINE)) == 1
    assert summary.read_text().count("# What the change altered") == 1
