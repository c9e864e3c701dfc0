import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ur_conformance.config.conditions import When
from ur_conformance.config.releases import RELEASES
from ur_conformance.errors import InputError
from ur_conformance.manifests.folders import load_manifests

SIMULATED = "level_zero_v2-sim"
WRITTEN_BY_HAND = """
# OpenCL's defects.

- id: first
  reason: >
    Folded   text,
    as typed.
  expect: {outcome: fail, rule: "r.one"}   # stable
  tests:
    # The plain case.
    - TEST[A]   # still here
    - test: TEST
      cases: [B, C, D]   # three

# About the second.
- id: second
  reason: 'Quoted.'
  expect: {outcome: crash}
  tests: ["TEST[E]"]

# About the third.
- {id: third, reason: Flow., expect: {outcome: timeout}, tests: ["TEST[F]"]}
"""


@pytest.fixture
def update(build, command):
    def update(*arguments):
        reach = [] if "--everywhere" in arguments else ["--any-device"]
        status, output = command("xfail", "update", *arguments, "--xfails", build.xfails, *reach)
        assert status == 0, output
        manifests = load_manifests(build.xfails, adapters=None, allow_unfinished=True)
        return [entry for adapter in manifests.written for entry in manifests.of(adapter)]

    return update


def listing(build, name="opencl.yaml", more=""):
    build.manifest(
        f"- id: a\n  reason: R.\n  expect: {{outcome: fail, rule: r.one}}\n{more}  tests:\n    - TEST[A]\n",
        name,
    )


def test_new_failures_are_grouped_by_cause_and_await_a_reason(build, update):
    entries = update(
        build.file(
            build.result("A", "fail", observed="INVALID_VALUE"),
            build.result("B", "fail", observed="INVALID_VALUE"),
            build.result("C", "fail", observed="16 cores"),
            build.result("D", "fail", observed="3 cores"),
            build.result("E", "crash", flaky=True),
            build.result("F", "error"),
            *(
                build.result(q, "fail", observed=f"urGet({q}) returned INVALID_SIZE")
                for q in ("NAME", "UUID")
            ),
        )
    )

    assert [(e.id, e.kind, e.expect.observed, len(e.items[0].ids), e.when) for e in entries] == [
        ("r-one-invalid-value", "ordinary", "INVALID_VALUE", 2, When()),
        ("r-one", "ordinary", None, 2, When()),
        ("crash", "flaky", None, 1, When()),
        ("r-one-invalid-size", "ordinary", None, 2, When()),
    ]
    with pytest.raises(InputError, match="still to be filled in"):
        load_manifests(build.xfails, adapters=["opencl"])


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_only_the_lines_of_what_is_fixed_change(build, update, encoding, newline):
    path = build.manifest(WRITTEN_BY_HAND)
    text = path.read_text()
    path.write_text(text, encoding, newline=newline)
    outcomes = {"A": "fail", "B": "fail", "C": "pass", "D": "fail", "E": "pass", "F": "timeout"}

    update(build.file(*(build.result(*pair) for pair in outcomes.items())), "--everywhere")

    second = text[text.index("- id: second") : text.index("# About the third")]
    text = text.replace(second, "").replace("[B, C, D]   # three", "[B, D]")
    assert path.read_bytes() == text.replace("    - test:", "    # three\n    - test:").replace(
        "\n", newline
    ).encode(encoding)


def test_a_flow_style_entry_is_rewritten_whole(build, update):
    build.manifest('# Mine.\n[{id: a, reason: R., expect: {outcome: crash}, tests: ["TEST[A]", "TEST[B]"]}]')

    [entry] = update(build.file(build.result("A", "crash")), "--everywhere")

    assert entry.tests == [build.result("A").id]
    assert (build.xfails / "opencl.yaml").read_text().startswith("# Mine.\n")


@pytest.mark.parametrize(
    ("failing", "runtime"),
    [
        ("11111", None),
        ("11000", "<2026.0.0"),
        ("00011", ">=2026.1.2"),
        ("01010", ">=2025.3.3,<2026.2.1,!=2026.0.0"),
    ],
)
def test_several_releases_give_the_range(build, update, failing, runtime):
    files = [
        build.file(build.result("A", "fail" if fails == "1" else "pass"), release=release)
        for release, fails in zip(RELEASES, failing, strict=True)
    ]

    assert [entry.when for entry in update(*files)] == [When(runtime=runtime)]


def test_a_fix_in_one_release_keeps_the_others_until_they_are_seen_too(build, update):
    listing(build)

    assert update(build.file(build.result()))[0].when == When(runtime="<2026.2.1")
    assert update(*(build.file(build.result(), release=release) for release in RELEASES)) == []


def test_a_simulator_does_not_speak_for_hardware(build, update):
    listing(build, "level_zero_v2.yaml")

    [entry] = update(*(build.file(build.result(target=SIMULATED), release=release) for release in RELEASES))

    assert entry.when == When(simulated=False)


@pytest.mark.parametrize("more", ["  when: {device: arc}\n", "  when: {runtime: <2026}\n", "  kind: flaky\n"])
def test_a_pass_that_an_entry_allows_changes_nothing(build, update, more):
    listing(build, more=more)
    before = (build.xfails / "opencl.yaml").read_bytes()

    update(build.file(build.result()), "--everywhere")

    assert (build.xfails / "opencl.yaml").read_bytes() == before


def test_a_test_is_gone_only_if_an_unfiltered_run_lacks_it(build, update):
    listing(build)

    assert update(build.file(build.result("B"), filtered=True), "--everywhere") != []
    assert update(build.file(build.result("B")), "--everywhere") == []


def test_the_same_failure_in_another_release_widens_its_entry(build, update):
    listing(build, more="  when: {runtime: '>=2026.2'}\n")

    [entry] = update(build.file(build.result("A", "fail"), release="2026.1.2"))

    assert (entry.id, entry.when) == ("a", When(runtime=">=2026.1.2"))


def test_a_failure_on_one_of_two_devices_names_the_device(build, update):
    [entry] = update(build.file(build.result("A", "fail"), device="Arc"), build.file(build.result("A")))

    assert entry.items[0].when == When(device="Arc", driver="1.0", exact=True)


def test_a_layer_overrides_the_folder_beneath_without_editing_it(build, update, tmp_path):
    listing(build)
    (mine := tmp_path / "mine").mkdir()

    beneath = update(
        build.file(build.result("A"), build.result("B", "crash")), "--extra-xfails", mine, "--everywhere"
    )

    layered = load_manifests(build.xfails, mine, adapters=None, allow_unfinished=True)
    assert [entry.id for entry in beneath] == ["a"]
    assert [entry.id for entry in layered.of("opencl")] == ["crash"]


@pytest.mark.parametrize("fields", [{"complete": False}, {"shard": (1, 2)}])
def test_an_incomplete_run_is_refused(build, command, fields):
    status, output = command(
        "xfail", "update", build.file(build.result("A", "fail"), **fields), "--xfails", build.xfails
    )

    assert (status, list(build.xfails.iterdir())) == (2, [])
    assert "incomplete" in output


def test_any_text_survives_the_trip_through_yaml(build, update, hostile):
    cases = ["null", "a, b", "x: y", "#1", "[1]", "it's", "0x10", "-", "", "a b " * 40]
    tests = [build.result(case, "fail", message=hostile) for case in cases]

    update(build.file(*tests))

    assert {test.problem for test in build.results(*tests).tests} == {None}


PLACES = st.tuples(
    st.sampled_from([*RELEASES, "2027.0.0", None]), st.sampled_from([SIMULATED, "level_zero_v2"])
)
OUTCOMES = st.lists(st.sampled_from(["pass", "fail", "crash", "skip"]), min_size=2, max_size=2)


@settings(
    derandomize=True, deadline=None, max_examples=25, suppress_health_check=list(HealthCheck), database=None
)
@given(nights=st.lists(st.dictionaries(PLACES, OUTCOMES, min_size=1, max_size=4), min_size=1, max_size=3))
def test_after_each_update_its_runs_are_green_and_no_entries_collide(build, update, nights):
    (build.xfails / "level_zero_v2.yaml").write_text("")
    for night in nights:
        runs = [
            ([build.result(case, outcome, target) for case, outcome in enumerate(outcomes)], release)
            for (release, target), outcomes in night.items()
        ]
        files = [build.file(*tests, release=release) for tests, release in runs]

        entries = update(*files)

        assert update(*files) == entries
        for tests, release in runs:
            assert [test.problem for test in build.results(*tests, release=release).tests] == [None, None]
        for release in (*RELEASES, None):
            build.results(
                build.result(target=SIMULATED), build.result(target="level_zero_v2"), release=release
            )


def test_findings_name_releases_and_a_command_and_are_checked(build, command, tmp_path):
    listing(build, more="  when: {runtime: <2026.1}\n")
    adapters, page = tmp_path / "adapters.yaml", tmp_path / "findings.md"
    adapters.write_text(
        "format: 1\nadapters: {opencl: {library: a, backend: b}}\ntargets: {cl: {adapter: opencl}}"
    )
    findings = ("xfail", "findings", "--xfails", build.xfails, "--adapters", adapters, "--output", page)

    assert [command(*findings, *check)[0] for check in (["--check"], [], ["--check"])] == [1, 0, 0]
    assert "| [a](#a) | unrated | `opencl` | 2025.2.2 to 2026.0.0 |" in page.read_text()
    assert 'install --release 2026.0.0)" --target cl' in page.read_text()
    assert "test_k[cl-A]'" in page.read_text()


@pytest.mark.parametrize(
    "release", ["banana", "", "2026.2.1+mine", "2026.*", "1." + "9" * 5000], ids=range(5)
)
def test_results_with_a_bad_release_are_refused(build, command, release):
    results = build.file(build.result(outcome="fail"))
    results.write_text(results.read_text().replace('"2026.2.1"', f'"{release}"'))

    status, output = command("xfail", "update", results, "--xfails", build.xfails, "--any-device")

    assert (status, f"{results}: run.install.release" in output, [*build.xfails.iterdir()]) == (2, True, [])
