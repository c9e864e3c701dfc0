"""Finding one's way through the page, on a night with every kind of change."""

import re

import pytest
from playwright.sync_api import expect

from ur_conformance.reports.report import Report
from ur_conformance.results.records import Call, RuleRecord
from ur_conformance.text import printable

SOURCE = (
    "https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/kernel.cpp#L7"
)
REGS = "suites/kernel/test_registers.py::test_count_is_the_drivers[light]"


@pytest.fixture
def night(build):
    """Since last night: a crash, and 65 cases of one cause. NUM_REGS and a race are known defects."""
    regs = {"expect": {"outcome": "fail", "rule": "kernel.regs.matches-driver"}, "tests": [REGS]}
    build.manifest(
        build.entry(
            "counts-arguments", severity="wrong-answer", reason="A shared branch.", source=SOURCE, **regs
        )
        + build.entry("a-race", "raced", severity="crash", kind="flaky")
    )
    calls = [
        Call("urKernelGetInfo", "urKernelGetInfo(kernel, NUM_REGS) -> SUCCESS", "SUCCESS", at_fault=True),
        Call("urKernelRelease", "urKernelRelease(kernel) -> SUCCESS", "SUCCESS"),
    ]
    steady = [build.result(f"case{number}") for number in range(150)] + [
        build.result(outcome="fail", id=REGS, rule="kernel.regs.matches-driver", calls=calls, observed="7"),
        build.result("raced", "fail"),
        build.result("regs", "skip", "cuda-sim"),
    ]
    asked = {f"DEVICE_INFO_NUMBER_{number}": True for number in range(99)}
    tonight = build.results(
        *steady,
        *(build.result(f"short{number}", "fail", observed="INVALID_VALUE") for number in range(65)),
        build.crash("zero", "urQueueFinish"),
        rules={"kernel.regs.matches-driver": RuleRecord("Registers are not arguments.", "the header")},
        functions=["urKernelGetInfo", "urKernelRetain"],
        asked={
            "opencl": {"KERNEL_INFO_NUM_REGS": True, **asked},
            "cuda-sim": {"KERNEL_INFO_NUM_REGS": False},
        },
        options=[],
    )
    tonight.functions_called["opencl"] = ["urKernelGetInfo"]
    gone = [build.result(f"gone{number}") for number in range(80)]
    return Report([tonight], [build.results(*steady, *gone)], baseline_names=["last-night"])


def go(tab, view):
    tab.click(f"nav a:text-is('{view}')")
    return tab.locator("section:visible")


def test_what_broke_is_by_cause_with_the_crash_first_and_commands_to_copy(night, show):
    tab = show(night)
    causes = tab.locator("#new .causes > li")

    expect(causes).to_contain_text(["SIGSEGV in urQueueFinish 1 case on opencl", "INVALID_VALUE) 65 cases"])
    causes.first.get_by_text("Copy").last.click()

    command = "ur-conformance run --gdb 'suites/kernel/test_k.py::test_k[opencl-zero]'"
    assert tab.evaluate("getSelection().toString()") == command
    assert tab.evaluate("navigator.clipboard.readText()") == command


def test_from_the_projects_question_down_to_a_defects_source_and_calls(night, show):
    tab = show(night)
    shown = tab.locator("section:visible")

    expect(tab.locator("#kernel-queries .wrong")).to_contain_text("answers wrongly")
    tab.click("#kernel-queries >> text=counts-arguments")
    tab.reload()
    expect(shown).to_contain_text("A shared branch.")
    expect(shown.get_by_text("kernel.cpp:7")).to_have_attribute("href", SOURCE)

    shown.locator(".list a").click()
    tab.reload()
    expect(shown).to_contain_text("Registers are not arguments.")
    expect(shown).to_contain_text("NUM_REGS) -> SUCCESS <- at fault")
    expect(shown).to_contain_text(f"ur-conformance run --show-known '{REGS.replace('[', '[opencl-')}'")


def test_back_and_reload_keep_the_filters_and_the_list_in_step(night, show):
    tab = show(night)
    results = go(tab, "Results")
    search, count = results.locator("[name=search]"), results.locator("output")
    search.fill("CASE14 test_k")
    expect(count).to_have_text("11 of 219")

    go(tab, "Areas").locator("td.skip a").click()
    expect(count).to_have_text("1 of 219")
    expect(search).to_have_value("")
    expect(results.locator("[name=column]")).to_have_value("cuda-sim 2026.2.1")

    tab.go_back()
    tab.go_back()
    for step in (lambda: None, tab.reload):
        step()
        expect(search).to_have_value("CASE14 test_k")
        expect(results.locator("[name=column]")).to_have_value("")
        expect(results.locator("li")).to_have_count(11)
        expect(tab.locator("#verdict")).to_be_in_viewport()


def test_an_address_from_another_night_says_what_is_missing(night, show):
    tab = show(night)

    tab.evaluate("location.hash = 'defect?name=long-gone'")
    expect(tab.locator("section:visible")).to_contain_text("no defect long-gone")
    tab.evaluate("location.hash = 'results?column=hip'")
    expect(tab.locator("#results [name=column]")).to_have_value("hip")


@pytest.mark.parametrize("view", ["Results", "Defects"])
def test_search_covers_what_is_shown(night, show, view):
    shown = go(show(night), view)
    searches = {
        "shared branch": 1,
        "opencl/kernel.cpp": 1,
        REGS.replace("[", "[opencl-"): 1,
        "UR_KERNEL_INFO_NUM_REGS": 1,
        "urKernelRelease": 1,
        "registers are not": 1,
        "UR_RESULT_ERROR_INVALID_VALUE": 65 if view == "Results" else 1,
        "flaky": 1,
        "nowhere": 0,
    }

    for words, count in searches.items():
        shown.locator("[name=search]").fill(words)
        expect(shown.locator("li"), words).to_have_count(count)


def test_the_support_table_leads_to_defects_and_keeps_its_headings(night, show):
    tab = show(night)
    support = go(tab, "Support")

    support.locator("tbody tr").last.scroll_into_view_if_needed()
    expect(support.locator("thead")).to_be_in_viewport()
    expect(support.locator("td:not(:empty):not(:has(a))")).to_have_count(0)

    support.locator("[name=search]").fill("ur_kernel_info_num_regs")
    expect(support.locator("tbody td")).to_have_text(["answers wrongly1 defect", "declines"])
    support.locator("td.known a").click()
    expect(tab.locator("#defects li")).to_contain_text(["counts-arguments"])


def test_every_list_goes_on_to_its_end(night, show):
    tab = show(night)

    tab.click("text=The other 70")
    expect(tab.get_by_text("test_k[gone79]")).to_be_visible()
    results = go(tab, "Results")
    expect(results.locator("li").first).to_contain_text("new crash")
    results.locator(".more").click()
    tab.reload()
    expect(results.locator("li")).to_have_count(219)


def test_it_says_what_the_verdict_rests_on(build, night, show):
    tab = show(night)

    expect(tab.locator("#notes")).to_contain_text("baseline (last-night): 2026.2.1 of 2026-01-01")
    tab.click("#notes >> text=List them")
    expect(tab.locator("#results li")).to_contain_text(["raced"])
    expect(go(tab, "Coverage")).to_contain_text(re.compile(r"opencl.*1 of 2.*cuda-sim.*0 of 2", re.DOTALL))

    show(Report([build.results(build.result(), filtered=True, filters=["-k spill"])]))
    expect(tab.locator("#notes")).to_contain_text("only the tests chosen by -k spill")


@pytest.mark.parametrize(
    ("tonight", "before", "tone"),
    [("pass", "pass", "pass"), ("fail", "fail", "known"), ("fail", "pass", "unexpected")],
)
def test_the_banner_is_green_only_without_unexpected_results(build, show, tonight, before, tone):
    runs = ([build.results(build.result(outcome=outcome))] for outcome in (tonight, before))

    expect(show(Report(*runs)).locator("#verdict")).to_have_class(tone)


def test_no_view_is_wider_than_a_phone(night, show):
    tab = show(night)
    tab.set_viewport_size({"width": 360, "height": 700})
    links = tab.locator("nav a, #kernel-queries small a, #new .causes a")

    for address in links.evaluate_all("links => links.map(link => link.hash)"):
        tab.goto(tab.url.partition("#")[0] + address)
        expect(tab.locator("section:visible")).to_have_id(address[1:].partition("?")[0])
        assert tab.evaluate("document.documentElement.scrollWidth") <= 360, address


def test_on_a_phone_each_call_stands_apart(night, show):
    tab = show(night, f"result?column=opencl 2026.2.1&test={REGS}")
    tab.set_viewport_size({"width": 360, "height": 700})

    calls = tab.locator("dt:text-is('Calls') + dd .lines > div")

    expect(calls).to_contain_text(["urKernelGetInfo", "urKernelRelease"])
    expect(calls.last).to_have_css("border-top-width", "1px")
    expect(tab.locator(".fault")).to_contain_text("urKernelGetInfo")


def test_each_view_has_its_own_title(night, show):
    tab = show(night)
    titles = {
        "new": "Overview",
        "defects?severity=crash": "Defects: crash",
        "defect?name=a-race": "a-race",
        f"result?column=opencl 2026.2.1&test={REGS}": "test_count_is_the_drivers[light] on opencl 2026.2.1",
        "coverage?column=opencl 2026.2.1&of=queries": "Coverage of queries on opencl 2026.2.1",
        "runs": "Runs",
    }

    for address, title in titles.items():
        tab.evaluate("address => { location.hash = address; }", address)
        expect(tab).to_have_title(f"{title} - Unified Runtime conformance")


def test_hostile_text_stays_text(build, show, hostile):
    script = "javascript:alert(1)"
    build.manifest(
        build.entry("listed", "A", reason="<img src=x>", source=script, issue=script, remedy="<img src=y>")
    )
    failures = build.result(hostile, "fail", message=hostile), build.result("A", "fail")
    tab = show(Report([build.results(*failures, device=hostile)]))

    tab.click("#new .causes p a")
    for part in ("#new", "#result dl", "#runs"):
        expect(tab.locator(part)).to_contain_text(printable(hostile))
    go(tab, "Defects").get_by_text("listed", exact=True).click()
    expect(tab.locator("#defect")).to_contain_text(script)
    expect(tab.locator("img, a:not([href^='#'])")).to_have_count(0)
