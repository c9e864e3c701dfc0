"""docs/defects.md is kept by hand, so it is checked against the manifests."""

import re

from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.manifests.folders import load_manifests


def test_each_defect_is_in_the_manifests_with_the_same_line_upstream():
    page = (shipped.ROOT / "docs/defects.md").read_text().partition("\n## ")[0]
    _heading, _rule, *rows = (line for line in page.splitlines() if line.startswith("|"))
    adapters = load_config(shipped.ADAPTERS).adapters
    manifests = load_manifests(shipped.XFAILS, adapters=adapters)

    shown = {re.match(r"\| \[`(.+?)`\]\((.+?)\)", row).groups() for row in rows}

    listed = {(entry.id, entry.source) for name in (*adapters, "loader") for entry in manifests.of(name)}
    assert shown
    assert shown - listed == set()
