"""The verdict of a whole run, and what it leaves behind."""

from xml.etree import ElementTree

import pytest

ENTRY = """
    - id: sample
      reason: Planted.
      expect: {outcome: fail, rule: sample.rule, observed: "1"}
      tests: ["suites/test_sample.py::test_it"]
"""


def test_a_known_failure_is_green(project):
    project.suite("def test_it(): RULE.expect(1, equals=2)")
    project.manifest(ENTRY)

    ended = project.run()

    assert (ended.status, ended.by_name["test_it"].known) == (0, "sample")


@pytest.mark.parametrize(
    ("suite", "said"),
    [
        pytest.param("def test_it(): pass", "it is fixed, or another bug hides it", id="fixed"),
        pytest.param("def test_it(): RULE.expect(3, equals=2)", "changed", id="other-value"),
        pytest.param("def test_it(): OTHER.expect(1, equals=2)", "changed", id="other-rule"),
        pytest.param("def test_it(): os.abort()", "changed", id="crash"),
        pytest.param("def test_it(): pytest.skip('no')", "skipped, but", id="skipped"),
        pytest.param("def test_it(): undefined", "an error in the suite", id="our-error"),
        pytest.param(
            "def test_it(machine): machine.gaps.append('zeX'); RULE.expect(1, equals=2)",
            "ran no test",
            id="only-a-gap",
        ),
        pytest.param("def test_renamed(): pass", "is stale", id="stale"),
    ],
)
def test_an_entry_that_no_longer_fits_is_red(project, suite, said):
    project.suite(suite)
    project.manifest(ENTRY)

    ended = project.run()

    assert ended.status == 1
    assert said in ended.output


def test_a_stale_entry_is_red_under_xdist_but_not_in_a_filtered_run(project):
    project.suite("def test_one(): pass\ndef test_two(): pass")
    project.manifest(ENTRY)

    assert [project.run(option).status for option in ("-n2", "-kone", "suites/test_sample.py::test_one")] == [
        1,
        0,
        0,
    ]


def test_a_failure_says_the_rule_the_call_and_both_values(project):
    check = 'RULE.expect(build("light").info("NUM_ARGS"), equals=9, judges="urKernelGetInfo")'
    project.suite(f"def test_it(build): {check}")

    message = project.run().by_name["test_it"].message

    lines = dict(line.split(None, 1) for line in message.splitlines())
    assert lines.pop("call:").startswith("urKernelGetInfo(")
    assert lines == {
        "rule:": "sample.rule: The sample holds. (from the header)",
        "expected:": "9",
        "observed:": "2",
    }


def test_an_advisory_rule_is_reported_and_green(project):
    project.suite(
        'def test_it(): Rule("sample.soft", "Soft.", Basis.GUIDE, advisory=True).expect(1, equals=2)'
    )

    ended = project.run()

    result = ended.by_name["test_it"]
    assert (ended.status, result.outcome, result.advisory, result.rule) == (0, "pass", True, "sample.soft")


def test_a_skip_in_a_fixture_keeps_the_test_from_running(project):
    project.suite("""
        @pytest.fixture
        def absent(): pytest.skip("absent")
        def test_it(absent): os.abort()
        def test_other(): pass
    """)

    assert project.run().outcomes == {"test_it": "skip", "test_other": "pass"}


def test_a_target_that_ran_nothing_is_red(project):
    project.suite("def test_it(machine): pass")

    ended = project.run(targets=["opencl", project.target])

    assert (ended.status, ended.results.run.problems) == (1, ["the target opencl ran no test"])


def test_only_tests_that_passed_or_failed_count_as_calling_a_function(project):
    project.suite("""
        def test_passes(queue): queue.finish()
        def test_skips(ur, queue): ur.call("urQueueFlush", queue); pytest.skip("no")
    """)

    called = project.run().results.functions_called[project.target]

    assert "urQueueFinish" in called
    assert "urQueueFlush" not in called


def test_what_a_test_creates_is_released(project):
    project.suite("""
        from hypothesis import given, strategies
        def references(context): return context.info("REFERENCE_COUNT")
        START = []
        def test_start(context): START.append(references(context))
        @given(strategies.integers())
        def test_retains(context, n):
            RULE.expect(references(context), equals=START[0])
            context.retain()
        def test_end(context): RULE.expect(references(context), equals=START[0])
    """)

    assert set(project.run().outcomes.values()) == {"pass"}


def test_warnings_and_subtests_cross_the_fork(project):
    project.suite("""
        def test_warns(): warnings.warn("mind the gap")
        def test_parts(subtests):
            with subtests.test("part"): RULE.expect(1, equals=2)
    """)

    ended = project.run()

    assert "mind the gap" in ended.output
    assert ended.outcomes == {"test_warns": "pass", "test_parts": "fail"}


def test_junit_labels_simulated_results_and_keeps_text_as_text(project):
    project.suite(r"""
        def test_passes(): pass
        def test_fails(): RULE.expect("<b>\x1b[31m\udcff</b>", equals="plain")
    """)

    ended = project.run("--junitxml=junit.xml")

    passes, fails = ElementTree.parse(project.root / "junit.xml").iter("testcase")
    assert {p.get("name"): p.get("value") for p in passes.iter("property")}["driver"] == "simulated"
    assert r"<b>\x1b[31m\xff</b>" in fails.find("failure").text
    assert "\x1b" not in ended.output
