"""docs/defects.md quotes the findings and says things of them, so it is checked against the manifests."""

import re

import pytest

from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.reports.findings import defect_markdown, gather_findings
from ur_conformance.reports.ranking import TIERS, Tier

PAGE = (shipped.ROOT / "docs/defects.md").read_text()


@pytest.fixture(scope="module")
def ranked():
    config = load_config(shipped.ADAPTERS)
    findings = gather_findings(load_manifests(shipped.XFAILS, adapters=config.adapters), config)
    return [defect for defects in findings.values() for defect in defects]


def test_the_page_opens_with_the_first_ten(ranked):
    shown = PAGE.partition("\n## The first ten\n\n")[2].partition("\n## ")[0]

    assert {defect.tier for defect in ranked[:10]} == {Tier.ORDINARY}
    assert shown == "\n".join(map(defect_markdown, ranked[:10])), "copy these from `xfail findings`"


def test_the_first_thirty_have_a_remedy_for_each_adapter(ranked):
    assert [defect.name for defect in ranked[:30] if "Remedy" not in dict(defect.paragraphs)] == []


def test_the_groups_and_defects_that_the_page_names_exist(ranked):
    explanation = PAGE.partition("\n## How defects are ranked\n")[2].partition("\n## ")[0]
    named = set(re.findall(r"`([a-z]+(?:-[a-z]+)+)`", explanation))

    assert named
    assert named <= {defect.name for defect in ranked}
    assert all(f"\n| {heading} |" in explanation for heading, _ in TIERS.values())
