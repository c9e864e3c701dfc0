"""The page's tables and headings: what they count, what they leave out, and where they lead."""

import re

import pytest
from playwright.sync_api import expect

from ur_conformance.reports.markdown import markdown
from ur_conformance.reports.report import Report
from ur_conformance.results.records import TargetRecord

NAME, TYPE, FATAL, COMPILE = (
    f"DEVICE_INFO_{name}" for name in ("NAME", "TYPE", "UUID", "MULTI_DEVICE_COMPILE_SUPPORT_EXP")
)


@pytest.fixture
def mixed(build):
    """Every kind of result. `shared` has a severity on each adapter, and the flaky `a-race` has passed."""
    build.manifest(
        build.entry("shared", "A", severity="crash")
        + build.entry("a-race", "B", severity="crash", kind="flaky")
        + build.entry("leaks", "C", severity="leak")
    )
    build.manifest(build.entry("shared", "A", severity="minor"), "cuda.yaml")
    steady = [
        build.result("A", "fail", about=[NAME]),
        build.result("A", "fail", "cuda-sim"),
        build.result("B"),
        build.result("C", "fail"),
        build.result("D", advisory=True, rule="r.advice", about=[NAME]),
        build.result("E", "skip"),
        build.result("old", "fail", rule="r.old", about=[NAME]),
    ]
    new = [
        build.result(f"new{number}", "fail", rule=f"r.new{number % 2}", about=[TYPE]) for number in range(3)
    ]
    tonight = build.results(*steady, *new, asked={"opencl": {NAME: True, TYPE: True}})
    return Report([tonight], [build.results(*steady, *(build.result(f"new{number}") for number in range(3)))])


@pytest.mark.parametrize(
    ("view", "links", "least"),
    [("new", "#new h2 a, #severities td a", 6), ("areas", "#areas td a", 7), ("support", "#support td a", 2)],
)
def test_each_count_is_the_length_of_the_list_that_it_links_to(mixed, show, view, links, least):
    tab = show(mixed, view)
    counts = tab.locator(links).evaluate_all("links => links.map(link => [link.hash, link.textContent])")

    assert len(counts) == least
    for address, text in counts:
        tab.goto(tab.url.partition("#")[0] + address)
        expect(tab.locator("section:visible")).to_have_id(address[1:].partition("?")[0])
        expect(tab.locator("section:visible li"), address).to_have_count(
            sum(map(int, re.findall(r"\d+", text)))
        )


def test_headings_count_cases_and_causes(mixed, show):
    red = ["New failures (3), with 2 causes", "Unexpected results (1), with 1 cause"]
    tab = show(mixed)

    expect(tab.locator("#new h2")).to_have_text([*red, "Known defects (2)"])
    tab.click("nav >> text=Defects")
    expect(tab.locator("#defects h2")).to_have_text(
        [*red, "Known defects (2)", "Flaky defects that did not show (1)", "Advisories (1)"]
    )


def test_new_and_old_failures_differ_in_every_view(mixed, show):
    tab = show(mixed, "defects?severity=unexpected")
    expect(tab.locator("#defects .key")).to_have_text(["new", "new", "unexpected", "also in the baseline"])

    tab.click("nav >> text=Support")
    expect(tab.locator("#support td.new")).to_have_text("answers2 defects, new")
    expect(tab.locator("#support td.unexpected")).to_have_count(1)

    tab.click("nav >> text=Areas")
    tab.click("#areas td.new >> text=4 unexpected")
    expect(tab.locator("#results .key")).to_have_text(
        ["new fail"] * 3 + ["unexpected fail", "also in the baseline"]
    )

    tab.locator("#results li a").first.click()
    expect(tab.locator("#result")).to_contain_text("was a pass, now a failure of r.new0")
    tab.go_back()
    tab.locator("#results li a").last.click()
    expect(tab.locator("#result h2 .key")).to_have_text(["unexpected fail", "also in the baseline"])


@pytest.fixture
def queries(build):
    """One query always crashes, one crashes at times, and one promises a function that then declines."""
    promise = {"outcome": "fail", "rule": "extensions.yes.not-declined"}
    build.manifest(build.entry("declined", "C", severity="wrong-answer", expect=promise))
    tests = (
        build.crash("A", "urDeviceGetInfo(UUID)", about=[FATAL]),
        build.crash("B", "urDeviceGetInfo(NAME)", about=[NAME]),
        build.result(
            "C",
            message="observed: UNSUPPORTED_FEATURE\ndetail:   MULTI_DEVICE_COMPILE_SUPPORT_EXP",
            **promise,
        ),
    )
    declared = {"queries": [NAME, TYPE, FATAL, COMPILE], "functions": ["urQueueFinish"]}
    return Report([build.results(*tests, asked={"opencl": {NAME: True, COMPILE: True}}, **declared)])


def test_support_shows_a_query_that_crashes_and_a_broken_promise(queries, show):
    rows = show(queries, "support").locator("#support tbody tr")

    expect(rows).to_have_text(
        [f"{COMPILE}answers wrongly1 defect", f"{NAME}crashes at times1 defect", f"{FATAL}crashes1 defect"]
    )
    expect(rows.locator("td.pass")).to_have_count(0)


def test_coverage_has_an_address_for_what_is_missing(queries, show):
    tab = show(queries, "coverage")

    tab.click("#coverage >> text=2 of 4")
    tab.reload()

    expect(tab.locator("#coverage :is(h3, li):visible")).to_have_text(
        ["Not asked (1)", TYPE, "Crashed or hung (1)", FATAL]
    )
    tab.go_back()
    expect(tab.locator("#coverage table")).to_be_visible()


def test_the_spill_table_names_the_adapters_that_it_lacks(build, show):
    refusal = build.result(id="suites/kernel/test_support.py::test_support_is_as_claimed[value-NUM_REGS]")
    results = build.results(refusal, build.result(target="cuda-sim"))
    results.run.targets.append(
        TargetRecord(name="hip", adapter="hip", simulated=False, state="absent", reason="no file")
    )
    report = Report([results])

    rows = show(report).locator("#kernel-queries tbody tr")

    expect(rows).to_have_count(6)
    lacking = {
        "cuda": "not tested: no test asked",
        "hip": "not run: no file",
        "native_cpu": "not run: none of its",
    }
    for adapter, why in lacking.items():
        expect(rows.filter(has_text=adapter)).to_contain_text(why)
        assert f"| {adapter} | {why}" in markdown(report)
