"""The findings put first what is live, real and ordinary, and keep fixed defects apart."""

import json
import re

import pytest

from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.manifests.observed import SOURCE
from ur_conformance.reports.findings import findings_markdown, gather_findings
from ur_conformance.reports.page import findings_page
from ur_conformance.reports.ranking import Tier, is_live

CONFIG = load_config(shipped.ADAPTERS)
V2, SYCL = "level_zero_v2", {"sycl": "queue::wait."}
ISSUE = "https://github.com/intel/llvm/issues/1"


@pytest.fixture
def findings(build):
    """Gives the findings of some defects, each as its id, the targets that record it, and its other keys."""

    def gather(*defects, adapter=V2):
        build.manifest("".join(build.entry(id, id, **keys) for id, _, keys in defects), f"{adapter}.yaml")
        devices, groups = {}, []
        for id, targets, _ in defects:
            for target in targets:
                seen = "simulator" if "-sim" in target else "virtual"
                devices[target] = {"target": target, "seen": seen, "when": {}, "releases": [SOURCE]}
                groups.append({"on": {target: "all"}, "results": [{"test": f"a::{id}", "defect": id}]})
        (folder := build.xfails / "observed").mkdir(exist_ok=True)
        content = {"format": 1, "devices": devices, "observed": groups}
        (folder / f"{adapter}.yaml").write_text(json.dumps(content))
        return gather_findings(load_manifests(build.xfails, adapters=CONFIG.adapters), CONFIG)

    return gather


def names(findings):
    return {tier: [defect.name for defect in defects] for tier, defects in findings.items()}


def test_each_criterion_outweighs_the_next(findings):
    real, variant, simulated = [f"{V2}-virtual"], [f"{V2}-virtual+dg2"], [f"{V2}-sim"]
    crash, minor = {"severity": "crash"}, {"severity": "minor"}

    found = findings(
        ("a", real, SYCL | crash | {"when": {"runtime": "<2026.1"}}),
        ("b", [], crash),
        ("c", simulated, SYCL | minor),
        ("d", variant, SYCL | crash),
        ("e", real, minor),
        ("f", real, crash),
        ("g", real, SYCL | minor),
        ("h", real, SYCL | {"severity": "leak"}),
    )

    assert list(names(found).items()) == [
        (Tier.ORDINARY, ["h", "g"]),
        (Tier.REAL, ["f", "e", "d"]),
        (Tier.SIMULATED, ["c", "b"]),
        (Tier.FIXED, ["a"]),
    ]
    assert "8 known defects: 7 in the newest code, and 1 fixed." in findings_markdown(found)
    for text in (findings_markdown(found), findings_page(found, "index.html")):
        assert re.findall(r'(?:\n### |<h2 id=")(\w)\b', text) == list("hgfedcba")


@pytest.mark.parametrize(
    ("keys", "is_fixed"),
    [
        ({"when": {"runtime": ">2026.2.1"}}, False),
        ({"when": {"runtime": "<2026.3"}}, True),
        ({"when": {"driver_version": "<1.17"}}, True),
        ({"when": {"unless": {"runtime": ">=2026.1"}}}, True),
        ({"when": {"unless": {"runtime": ">=2026.1", "simulated": False}}}, False),
        ({"when": {"platform": "rusticl"}}, False),
        ({"tests": [{"test": "TEST", "when": {"runtime": "<2026.1"}}]}, True),
        ({"tests": [{"test": "TEST", "when": {"runtime": "<2026.1"}}, "TEST[new]"]}, False),
        ({"fixed_upstream": True}, True),
    ],
    ids=str,
)
def test_a_defect_is_fixed_if_no_test_of_it_fails_in_the_newest_code(findings, keys, is_fixed):
    assert list(findings(("a", [], keys))) == [Tier.FIXED if is_fixed else Tier.SIMULATED]


def test_an_adapter_that_has_fixed_a_defect_lends_it_no_rank(findings):
    old = SYCL | {"severity": "crash", "when": {"runtime": "<2026.1"}, "reason": "Old."}
    findings(("a", [f"{V2}-virtual"], old))

    found = findings(("a", ["hip-sim"], SYCL | {"severity": "leak"}), adapter="hip")

    text = findings_markdown(found)
    assert list(found) == [Tier.SIMULATED]
    assert "| 1 | [a](#a) | leak | `hip` | source builds | simulator alone |" in text
    assert f"| `{V2}` | crash | 2025.2.2 to 2026.0.0; since fixed | real driver |" in text
    assert "**Cause (hip):** R." in text
    assert f"--target {V2}" not in text


def test_ties_go_to_published_adapters_and_then_to_more_adapters(findings):
    findings(("a", [], {}), ("c", [], {}), adapter="hip")
    findings(("a", [], {}), adapter="cuda")

    assert names(findings(("b", [], {}), ("c", [], {}))) == {Tier.SIMULATED: ["c", "b", "a"]}


def test_only_an_issue_on_github_is_a_link(findings):
    found = findings(("a", [], {"issue": ISSUE}), ("b", [], {"issue": "javascript:1", "remedy": "<b>"}))

    markdown, html = findings_markdown(found), findings_page(found, "index.html")

    assert f"[`intel/llvm#1`]({ISSUE})" in markdown
    assert "**Upstream:** `javascript:1`" in markdown
    assert f'<a href="{ISSUE}">intel/llvm#1</a>' in html
    assert "</strong> javascript:1</p>" in html
    assert "<strong>Remedy:</strong> &lt;b&gt;</p>" in html


def test_whatever_a_source_build_has_shown_counts_as_in_the_newest_code():
    manifests = load_manifests(shipped.XFAILS, adapters=CONFIG.adapters)
    for adapter in CONFIG.adapters:
        (observed,) = manifests.observed(adapter)
        newest = (snapshot for (_, release), snapshot in observed.snapshots.items() if release == SOURCE)
        shown = {result.defect for snapshot in newest for result in snapshot.results.values()} - {""}

        live = {entry.id for entry in manifests.of(adapter) if any(is_live(entry, it) for it in entry.items)}

        assert shown
        assert shown <= live
