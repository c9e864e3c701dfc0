"""What is recorded of a known device is exact, is checked both ways, and is written by `xfail update`."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ur_conformance.config.conditions import SEEN_NAMES
from ur_conformance.config.header import RETIRED
from ur_conformance.errors import InputError
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.manifests.stopped import NOW_DECLINED
from ur_conformance.results.merge import join_shards, missing_skips
from ur_conformance.results.records import DeviceRecord

KNOWN = {"outcome": "fail", "call": "urKernelGetInfo(NUM_REGS)", "observed": "2"}
ADVISORY = {"advisory": True, "rule": "r.advice", "call": "urQueueFlush", "observed": "SUCCESS"}
LACK = {"outcome": "skip", "cause": "machine", "message": "this machine lacks images"}
FIRST = {"known": KNOWN, "advisory": ADVISORY, "lack": LACK, "plain": {}}


@pytest.fixture
def device(build, command):
    """Runs with one result of each kind, of which `changes` replace some."""
    build.manifest(build.entry("wrong", "known"))

    class Device:
        def tests(self, changes):
            return [build.result(case, **fields) for case, fields in (FIRST | changes).items()]

        def file(self, changes={}, **run):  # noqa: B006
            return build.file(*self.tests(changes), **run)

        def update(self, *files):
            status, output = command("xfail", "update", *(files or [self.file()]), "--xfails", build.xfails)
            assert status == 0, output
            return output

        def problems(self, changes={}, **run):  # noqa: B006
            results = build.results(*self.tests(changes), **run)
            red = [test.problem for test in results.tests if test.problem]
            return red + missing_skips(results.run.lacks, results.tests)

    return Device()


def skipping_all(cause, about, message=""):
    return {case: {"outcome": "skip", "cause": cause, "about": [about], "message": message} for case in FIRST}


@pytest.mark.parametrize(
    "skip", [("gap", "zeName"), ("release", "urName"), ("claim", "QUERY", f"{NOW_DECLINED}QUERY")], ids=str
)
def test_a_test_that_could_not_be_judged_changes_nothing(device, skip):
    device.update(device.file(release=None))

    assert device.problems(skipping_all(*skip), release=None) == []
    assert "Nothing to change" in device.update(device.file(skipping_all(*skip), release=None))


@pytest.mark.parametrize(
    ("skip", "release"),
    [(("release", "urName"), "2026.2.1"), (("release", min(RETIRED)), None), (("claim", "feature"), None)],
    ids=str,
)
def test_the_skips_that_every_run_has_hide_nothing(device, skip, release):
    device.update(device.file(release=release))

    assert len(device.problems(skipping_all(*skip), release=release)) == 3


def test_a_stopped_test_in_one_shard_excuses_a_skip_in_all(device, build):
    device.update()
    stopped = build.results(build.result("lack", "skip", cause="gap"), shard=(1, 2))

    [whole] = join_shards([stopped, build.results(build.result("plain"), shard=(2, 2))])

    assert (whole.run.complete, whole.run.problems) == (True, [])


CHANGES = [
    ({"known": KNOWN | {"observed": "3"}}, "with '2' in urKernelGetInfo(NUM_REGS), and this is a failure of"),
    ({"known": KNOWN | {"call": "urKernelCreate"}}, "with '2' in urKernelCreate"),
    ({"plain": ADVISORY}, "the advisory r.advice with 'SUCCESS' in urQueueFlush is not recorded"),
    ({"advisory": {}}, "is recorded for this device, and no longer shows"),
    ({"advisory": LACK}, "no longer shows"),
    ({"advisory": ADVISORY | {"observed": "UNKNOWN"}}, "and this is the advisory r.advice with 'UNKNOWN'"),
    ({"advisory": ADVISORY | {"rule": "r.other"}}, "and this is the advisory r.other"),
    (
        {"plain": LACK | {"message": "this machine lacks USM"}},
        "not recorded for this device: this machine lacks USM",
    ),
    ({"plain": LACK | {"cause": "simulator", "message": "the simulation lacks x"}}, "the simulation lacks x"),
    ({"lack": {}}, "it is recorded that this machine lacks images, but no test was skipped for that"),
]


@pytest.mark.parametrize(("changes", "said"), CHANGES)
def test_each_change_is_red_until_it_is_recorded(device, changes, said):
    device.update()
    assert device.problems() == []

    [problem] = device.problems(changes)
    assert said in problem

    device.update(device.file(changes))
    assert (device.problems(changes), len(device.problems())) == ([], 1)


@pytest.mark.parametrize("changes", [changes for changes, _ in CHANGES])
def test_what_varied_between_like_runs_may_go_either_way_for_good(device, changes):
    device.update(device.file(), device.file(changes))
    device.update()

    assert device.problems() + device.problems(changes) == []


def test_a_value_that_varies_still_has_its_call_pinned(build, device):
    expect = {"outcome": "fail", "rule": "r.one", "varies": "It is uninitialised memory."}
    build.manifest(build.entry("wrong", "known", expect=expect))

    device.update()

    assert device.problems({"known": KNOWN | {"observed": "3"}}) == []
    assert len(device.problems({"known": KNOWN | {"call": "urKernelCreate"}})) == 1


def test_an_advisory_may_be_out_of_reach_behind_a_known_defect(device):
    device.update()

    assert device.problems({"advisory": LACK | {"cause": "defect"}}) == []


def test_a_case_that_is_not_run_keeps_its_advisory(build, device):
    device.update()
    build.manifest(build.entry("wrong", "known") + build.entry("left-out", "advisory", kind="do-not-run"))

    assert "Nothing to change" in device.update(device.file({"advisory": {"outcome": "not-run"}}))


def test_a_skip_that_the_host_causes_is_not_pinned(device):
    device.update()

    assert (
        device.problems({"plain": LACK | {"cause": "host", "message": "this host lacks a permission"}}) == []
    )


@pytest.mark.parametrize(
    ("run", "is_known"),
    [
        ({"device": DeviceRecord("EPYC", "1.0", "cpu", "Intel")}, True),
        ({"device": DeviceRecord("Xeon", "1.1", "cpu", "Intel")}, False),
        ({"device": DeviceRecord("Xeon", "1.0", "cpu", "PoCL")}, False),
        ({"release": "2027.0.0"}, True),
        ({"release": "2026.1.2"}, False),
        ({"release": None}, False),
    ],
)
def test_which_devices_and_releases_are_known(build, command, device, run, is_known):
    xeon = {"device": DeviceRecord("Xeon", "1.0", "cpu", "Intel")}
    device.update(device.file(**xeon))

    assert bool(device.problems({"plain": ADVISORY}, **xeon | run)) == is_known
    assert ("Not recorded" in command("report", device.file(**xeon | run))[1]) != is_known


def test_a_filtered_run_changes_only_its_tests_and_records_no_new_device(build, device):
    changed = KNOWN | {"observed": "3"}
    device.update(build.file(build.result("known", **changed), filtered=True))
    assert not (build.xfails / "observed").exists()

    device.update()
    output = device.update(build.file(build.result("known", **changed), filtered=True))

    assert "of wrong with '2' in urKernelGetInfo(NUM_REGS); now a failure of wrong with '3'" in output
    assert device.problems({"known": changed}) == []


def test_a_layer_records_a_device_only_where_it_differs(build, command, device):
    device.update()
    mine, changes = build.folder / "mine", {"plain": ADVISORY}

    for file, is_written in ((device.file(), False), (device.file(changes), True)):
        assert command("xfail", "update", file, "--xfails", build.xfails, "--extra-xfails", mine)[0] == 0
        assert (mine / "observed/opencl.yaml").exists() == is_written
    assert len(device.problems(changes)) == 1


def test_a_defect_of_one_device_leaves_the_loaders_record_alone(build, device):
    build.manifest(build.entry("own", "A", when={"device": "Odd"}), "loader.yaml")
    device.update(build.file(build.result("A", per_install=True, **ADVISORY)))
    before = (build.xfails / "observed/loader.yaml").read_text()

    device.update(build.file(build.result("A", per_install=True, **KNOWN), device="Odd"))

    assert "r.advice" in before
    assert (build.xfails / "observed/loader.yaml").read_text() == before


def test_shards_are_checked_together_for_what_a_device_now_offers(build, device):
    device.update()

    def problems(changes):
        tests = device.tests(changes)
        shards = [build.results(*tests[at::2], shard=(at + 1, 2)) for at in range(2)]
        return join_shards(shards)[0].run.problems

    assert (problems({}), len(problems({"lack": {}}))) == ([], 1)


def test_a_crash_that_moves_to_another_call_is_a_new_defect(build, device):
    device.update(
        device.file({"plain": {"outcome": "crash", "call": "urMemImageCreate", "observed": "SIGABRT"}})
    )

    device.update(device.file({"plain": {"outcome": "crash", "call": "urMemRelease", "observed": "SIGABRT"}}))

    entries = load_manifests(build.xfails, adapters=None, allow_unfinished=True).of("opencl")
    assert [(entry.id, entry.expect.call) for entry in entries[-1:]] == [
        ("crash-urmemrelease", "urMemRelease")
    ]


def test_a_pass_beside_failures_of_its_defect_is_called_suspect(build, command):
    build.manifest(build.entry("wrong", "A", "B"))

    some, every = (build.file(build.result("A"), build.result("B", outcome)) for outcome in ("fail", "pass"))

    assert "wrong on opencl: 1 of its 2 cases pass, and the rest still fail" in command("report", some)[1]
    assert "the rest still fail" not in command("report", every)[1]


@pytest.mark.parametrize(
    ("targets", "seen"),
    [
        ([], "not recorded"),
        (["level_zero_v2-sim"], "simulator alone"),
        (["level_zero_v2-sim", "level_zero_v2-virtual"], "real driver"),
        (["level_zero_v2", "level_zero_v2-sim"], "hardware"),
    ],
)
def test_seen_on_comes_from_results(build, command, device, targets, seen):
    build.manifest(build.entry("seen", "A"), "level_zero_v2.yaml")
    for target in targets:
        device.update(build.file(build.result("A", target=target, **KNOWN)))

    command("xfail", "findings", "--xfails", build.xfails, "--output", page := build.folder / "findings.md")

    assert (
        f"| [seen](#seen) | unrated | `level_zero_v2` | 2025.2.2 to 2026.2.1 | {seen} |" in page.read_text()
    )
    recorded = build.results(build.result("A", target="level_zero_v2-sim")).run.defects["level_zero_v2"]
    assert SEEN_NAMES.get(recorded["seen"].seen, "not recorded") == seen


def test_results_carry_a_remedy_and_an_issue_from_the_entry_or_from_common(build):
    build.manifest("defects: {wrong: {remedy: Ask the driver., issue: shared}}", "common.yaml")
    build.manifest(build.entry("wrong", "A", issue="own"))

    record = build.results(build.result("A")).run.defects["opencl"]["wrong"]

    assert (record.remedy, record.issue) == ("Ask the driver.", "own")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("on: {opencl", "on: {opencI", ":6: there is no device 'opencI'"),
        ("lacks:", "lack:", ":7: unknown key"),
    ],
)
def test_a_damaged_record_is_refused_with_its_line(build, device, old, new, said):
    device.update()
    path = build.xfails / "observed/opencl.yaml"
    path.write_text(path.read_text().replace(old, new))

    with pytest.raises(InputError, match=said):
        device.problems()


TEXT = st.text(max_size=12) | st.sampled_from(["null", "a: b", "a, b", "#1", "[1]", "it's", "-", "~", "a::b"])


@settings(
    derandomize=True, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck), database=None
)
@given(texts=st.lists(TEXT, min_size=4, max_size=4), release=st.sampled_from(["2025.3.3", "2026.2.1", None]))
def test_any_text_is_recorded_exactly_and_a_second_update_changes_nothing(device, texts, release):
    call, observed, reason, case = texts
    changes = {"known": KNOWN | {"call": call, "observed": observed}, "lack": LACK | {"message": reason}}
    file = device.file(changes := changes | {f"case {case}": ADVISORY}, release=release)

    device.update(file)

    assert device.problems(changes, release=release) == []
    assert "Nothing to change" in device.update(file)
