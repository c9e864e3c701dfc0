"""The page of `compare`. tests/compare checks that the command records what is shown here."""

import pytest
from playwright.sync_api import expect

from ur_conformance.reports.report import Report
from ur_conformance.results.records import ComparisonRecord, FindingRecord, LinePair
from ur_conformance.text import printable

TITLE = "urEnqueueUSMMemcpy no longer calls wait"


@pytest.fixture
def compared(build, hostile):
    worse, fixed = build.result("A", "fail", "cuda-sim", finding=TITLE), build.result("B", target="cuda-sim")
    calls = [LinePair("urCopy", "urCopy"), LinePair("  wait(1)", ""), LinePair("  copy(8)", "  copy(4)")]
    findings = [
        FindingRecord(
            kind="Worse", title=TITLE, tests={"cuda-sim": [worse.id]}, base="pass", head="fail", calls=calls
        ),
        FindingRecord(
            kind="Better",
            title=hostile,
            tests={"cuda-sim": [fixed.id, "gone"]},
            base=hostile,
            head="pass",
            calls=[LinePair(hostile, "x")],
        ),
    ]
    results = build.results(worse, fixed)
    base = results.run.install.but(prefix="/base")
    remarks = {"Not tested": ["hip: the libraries did not change"]}
    return results.but(
        comparison=ComparisonRecord(
            base=base, verdict="WORSE: 2 tests", status=1, findings=findings, remarks=remarks
        )
    )


def test_each_finding_has_both_builds_calls_side_by_side(compared, show, hostile):
    tab = show(Report([compared]))

    expect(tab.locator("header")).to_contain_text("WORSE: 2 tests BASE: /base (2026.2.1)HEAD: /ur")
    expect(tab.locator("#new h2")).to_have_text(["Worse (1 finding)", "Better (1 finding)", "Not tested"])
    expect(tab.locator("#new .differs .base")).to_have_text(["wait(1)", "copy(8)", printable(hostile)])
    expect(tab.locator("img")).to_have_count(0)

    tab.click(f"#new >> text={TITLE}")
    expect(tab.locator("#defect .differs .head")).to_have_text(["", "copy(4)"])
    base, head = (cell.bounding_box() for cell in tab.locator("#defect tr:last-child td").all())
    assert (base["y"], base["x"] + base["width"]) == pytest.approx((head["y"], head["x"]))


def test_on_a_phone_the_calls_are_one_list(compared, show):
    tab = show(Report([compared]))
    tab.set_viewport_size({"width": 360, "height": 700})

    expect(tab.locator("#new .calls").first.locator("td:visible")).to_have_text(
        ["urCopy", "wait(1)", "copy(8)", "copy(4)"]
    )
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(("status", "tone"), [(0, "pass"), (2, "unexpected")])
def test_the_banner_is_green_only_if_the_builds_were_compared(build, show, status, tone):
    results = build.results(build.result(outcome="skip"))
    comparison = ComparisonRecord(base=results.run.install, verdict="", status=status, findings=[])

    expect(show(Report([results.but(comparison=comparison)])).locator("#verdict")).to_have_class(tone)
