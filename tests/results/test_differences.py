"""`xfail compare`."""

import pytest

SIM, VIRTUAL = "level_zero_v2-sim", "level_zero_v2-virtual"
ENTRY = """
- id: one
  reason: It is wrong.
  expect: {outcome: fail, rule: r.one}
  tests: ["TEST[A]"]
"""


@pytest.fixture
def compare(build, command):
    def run(more, simulated, virtual, **fields):
        build.manifest("" if more is None else ENTRY + more, "level_zero_v2.yaml")
        results = build.file(build.result("A", simulated, SIM), build.result("A", virtual, VIRTUAL, **fields))
        return command("xfail", "compare", results, "--xfails", build.xfails)

    return run


@pytest.mark.parametrize(
    ("more", "simulated", "virtual", "status", "said"),
    [
        (None, "pass", "pass", 0, "1 results compared: 0 differences explained, 0 not"),
        (None, "pass", "fail", 1, "a pass on level_zero_v2-sim, a failure of r.one on level_zero_v2-virtual"),
        ("  when: {simulated: true}", "fail", "pass", 1, "UNEXPLAINED"),
        ("  when: {simulated: true}\n  differs: It takes the worst order.", "fail", "pass", 0, "worst order"),
    ],
)
def test_a_difference_needs_an_explanation(compare, more, simulated, virtual, status, said):
    ended, output = compare(more, simulated, virtual)

    assert (ended, said in output) == (status, True), output


@pytest.mark.parametrize(("rule", "status"), [("r.one", 1), ("memory.map.twice", 0)])
def test_an_advisory_is_a_difference(compare, rule, status):
    assert compare(None, "pass", "pass", advisory=True, rule=rule)[0] == status


def test_a_skip_is_explained_by_its_cause(compare):
    status, output = compare(None, "pass", "skip", message="this machine lacks images", cause="machine")

    assert (status, "skipped on the virtual GPU: this machine lacks images" in output) == (0, True)


def test_a_skip_without_a_cause_explains_nothing(compare):
    assert compare(None, "pass", "skip", message="this machine lacks images")[0] == 1


@pytest.mark.parametrize(("simulated", "status"), [([], 0), (["pass"], 0), (["advisory"], 1)])
def test_a_night_is_red_on_a_difference(build, command, simulated, status):
    night = build.folder / "night"
    (night / "results").mkdir(parents=True)
    tests = [build.result(target=SIM, advisory=each == "advisory", rule="r.one") for each in simulated]
    for test in [*tests, build.result(target=VIRTUAL, rule="r.one")]:
        build.file(test).replace(night / f"results/{test.target}.json")

    ended, output = command("nightly", "publish", "--out", night)

    assert (ended, "the real driver differ" in output) == (status, bool(status))


@pytest.mark.parametrize("target", [SIM, VIRTUAL])
def test_one_side_alone_is_refused(build, command, target):
    status, _ = command("xfail", "compare", build.file(build.result(target=target)), "--xfails", build.xfails)

    assert status == 2
