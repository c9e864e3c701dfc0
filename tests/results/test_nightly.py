import json
import re
import shutil
import zipfile
from itertools import count

import pytest
from ruamel.yaml import YAML

from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.config.releases import RELEASES, WHEEL_TARGETS, WHEELS
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.nightly import matrix
from ur_conformance.reports.findings import gather_findings
from ur_conformance.reports.page import findings_page


@pytest.fixture(autouse=True)
def outside_a_workflow(monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)


@pytest.fixture
def index(tmp_path, monkeypatch):
    """Has pip see only a folder of tiny wheels with the names of Intel's, at release 2030.1.0."""
    folder = tmp_path / "index"
    folder.mkdir()
    for name in WHEELS:
        stem = f"{name.replace('-', '_')}-2030.1.0"
        with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as wheel:
            wheel.writestr(
                f"{stem}.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 2030.1.0\n"
            )
            wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(f"{stem}.dist-info/RECORD", "")
            wheel.writestr(
                f"{stem}.data/data/lib/{'libur_loader.so.0' if name.endswith('-ur') else name}", ""
            )
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    return folder


def test_the_matrix_is_releases_by_targets_and_the_hardware_switched_on(index):
    cells = matrix.plan([], [], {"UR_HARDWARE_CUDA": "/builds/ur", "UR_HARDWARE_HIP": ""})

    virtual = ["level_zero_v1-virtual", "level_zero_v2-virtual"]
    assert {cell.name for cell in cells[:-1] if "+" not in cell.target} == {
        *(f"{release}-{name}" for release in (*RELEASES, "2030.1.0") for name in (*WHEEL_TARGETS, *virtual)),
        f"{RELEASES[-1]}-opencl-pocl",
    }
    assert (cells[-1].install, cells[-1].target) == ("/builds/ur", "cuda")
    assert json.loads(matrix.encode(cells))["include"][-1]["runner"] == ["self-hosted", "cuda"]


def test_a_release_is_installed_once_and_a_failed_install_leaves_nothing(
    index, command, tmp_path, monkeypatch
):
    prefixes = tmp_path / "prefixes"
    install = ("nightly", "install", "--prefixes", prefixes, "--release")

    assert command(*install, "2030.1.0")[0] == 0
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    assert command(*install, "2030.1.0") == (0, f"{prefixes / '2030.1.0'}\n")
    status, output = command(*install, "2031.0.0")

    assert status == 2
    assert "pip could not install 2031.0.0" in output
    assert [path.name for path in prefixes.iterdir()] == ["2030.1.0"]


def test_a_release_cannot_name_another_folder(command, tmp_path):
    status, output = command("nightly", "install", "--prefixes", tmp_path, "--release", "..")

    assert status == 2
    assert "is not a release" in output


def test_a_prefix_has_the_cells_of_its_adapters(linked_install):
    (linked_install / "lib/libur_adapter_level_zero.so.0").unlink()
    (linked_install / "lib/libur_adapter_native_cpu.so.0").touch()

    targets = {cell.target for cell in matrix.plan([str(linked_install)], [], {})}

    assert targets == {"opencl", "level_zero_v2-sim", "level_zero_v2-virtual", "native_cpu"}


def test_each_path_has_its_own_cells(command):
    _, output = command("nightly", "matrix", "--release", "/a/ur", "--release", "/b/ur", "--target", "opencl")

    assert [cell["install"] for cell in json.loads(output)["include"]] == ["/a/ur", "/b/ur"]


class Nights:
    def __init__(self, build, command):
        self._build, self._command, self._days = build, command, count(1)
        self.out = build.folder / "nightly"
        self.baseline = self.out / "previous/2026.2.1-opencl.json"

    def run(self, **outcomes):
        """Leaves results of the targets named, and of no others."""
        shutil.rmtree(self.out / "results", ignore_errors=True)
        (self.out / "results").mkdir(parents=True)
        for target, outcome in outcomes.items():
            tests = self._build.result("A", outcome, target), self._build.result("B", target=target)
            results = self._build.file(*tests, started=f"2026-01-{next(self._days):02}")
            results.replace(self.out / f"results/2026.2.1-{target}.json")
        return self

    def publish(self, *arguments):
        status, output = self._command("nightly", "publish", "--out", self.out, *arguments)
        titles = ("New failures", "vanished", "Fixes", "has no results", "lost its baseline", "NOT ALL")
        return status, [title for title in titles if title in output]


@pytest.fixture
def nights(build, command):
    return Nights(build, command)


def test_each_night_is_compared_with_the_one_before(nights, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "job.md"))
    both = matrix.encode(matrix.plan(["2026.2.1"], ["opencl", "cuda"], {}))

    assert nights.run(opencl="pass").publish() == (0, [])
    assert nights.run(opencl="fail").publish() == (1, ["New failures"])
    assert nights.run(opencl="fail").publish() == (1, [])
    assert nights.run(opencl="pass").publish() == (0, ["Fixes"])
    assert nights.run(opencl="pass").publish("--matrix", both) == (1, ["has no results"])
    assert "New failures" in (tmp_path / "job.md").read_text()
    assert "has no results" in (nights.out / "site/index.html").read_text()


def test_the_site_has_every_known_defect_and_links_to_them(nights):
    nights.run(opencl="pass").publish()

    index, findings = ((nights.out / "site" / name).read_text() for name in ("index.html", "findings.html"))
    assert 'href="findings.html"' in index
    assert 'href="index.html"' in findings
    adapters = load_config(shipped.ADAPTERS).adapters
    manifests = load_manifests(shipped.XFAILS, adapters=adapters)
    anchors = set(re.findall(r'<h2 id="(.+?)"', findings))
    assert {entry.id for name in (*adapters, "loader") for entry in manifests.of(name)} <= anchors
    assert set(re.findall(r'href="#(.+?)"', findings)) == anchors


def test_the_findings_show_a_manifests_markup_as_text(build):
    build.manifest(build.entry("a", "A", reason="It <b>fails</b>.", source="javascript:alert(1)"))
    config = load_config(shipped.ADAPTERS)
    findings = gather_findings(load_manifests(build.xfails, adapters=config.adapters), config)

    html = findings_page(findings, "index.html")

    assert "It &lt;b&gt;fails&lt;/b&gt;." in html
    assert "<td>javascript:alert(1)</td>" in html


def test_a_new_cell_is_not_said_to_have_no_regression(nights):
    nights.run(opencl="pass").publish()

    assert nights.run(opencl="pass", cuda="pass").publish() == (0, ["NOT ALL"])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(path.read_bytes()[:-40]),
        lambda path: path.unlink(),
        lambda path: shutil.rmtree(path.parent),
    ],
    ids=["truncated", "missing", "all-missing"],
)
def test_a_lost_baseline_is_red_and_kept_until_it_is_given_up(nights, spoil):
    nights.run(opencl="pass", cuda="pass").publish()
    spoil(nights.baseline)
    left = nights.baseline.exists() and nights.baseline.read_bytes()

    for _ in range(2):
        assert nights.run(opencl="pass", cuda="pass").publish() == (1, ["lost its baseline"])

    assert (nights.baseline.exists() and nights.baseline.read_bytes()) == left
    assert nights.publish("--new-baseline")[0] == 0
    assert nights.run(opencl="skip", cuda="pass").publish() == (1, ["vanished"])


def test_an_evicted_cache_is_not_a_first_night(nights):
    assert nights.run(opencl="pass").publish("--expect-baseline") == (1, ["lost its baseline"])


def test_baselines_from_before_the_ledger_are_used(nights):
    nights.run(opencl="pass", cuda="pass")
    (nights.out / "results").rename(nights.out / "previous")

    assert nights.run(opencl="skip").publish() == (1, ["vanished", "has no results"])


def test_a_damaged_ledger_is_named(nights):
    nights.run(opencl="pass").publish()
    (nights.out / "previous/ledger").write_text("{")

    assert nights.run(opencl="skip").publish() == (2, [])
    assert nights.publish("--new-baseline") == (1, ["vanished"])


def test_a_night_published_again_is_not_compared_with_itself(nights):
    nights.run(opencl="pass").publish()
    nights.run(opencl="skip")

    assert [nights.publish() for _ in range(3)] == [(1, ["vanished"])] * 3


def test_a_night_run_again_is_not_compared_with_its_first_attempt(nights):
    nights.run(opencl="pass").publish("--night", 1)

    assert nights.run(opencl="skip").publish("--night", 2) == (1, ["vanished"])
    assert nights.run(opencl="skip").publish("--night", 2) == (1, ["vanished"])
    assert nights.run(opencl="skip").publish("--night", 3) == (0, [])


def test_a_lost_cell_is_missed_until_a_matrix_retires_it(nights):
    nights.run(opencl="pass", cuda="pass").publish()

    assert [nights.run(opencl="pass").publish() for _ in range(2)] == [(1, ["has no results"])] * 2
    assert nights.publish("--matrix", matrix.encode(matrix.plan(["2026.2.1"], ["opencl"], {}))) == (0, [])
    assert nights.run(opencl="pass").publish() == (0, [])


@pytest.fixture
def jobs():
    return YAML(typ="safe").load(shipped.ROOT / ".github/workflows/nightly.yml")["jobs"]


def test_the_page_needs_no_job_that_may_wait_for_hardware(jobs):
    matrices = [jobs[name]["strategy"]["matrix"] for name in jobs["publish"]["needs"] if name != "plan"]

    assert matrices == ["${{ fromJSON(needs.plan.outputs.hosted) }}"]


def test_each_attempt_deploys_an_artifact_of_its_own(jobs):
    inputs = {
        step.get("uses", "").partition("@")[0]: step.get("with", {}) for step in jobs["publish"]["steps"]
    }

    name = inputs["actions/upload-pages-artifact"].get("name", "")
    assert "github.run_attempt" in name
    assert inputs["actions/deploy-pages"]["artifact_name"] == name
