"""How quick the report page is with many results: `python benchmarks/report_page.py [--results 100000]`."""

import argparse
import random
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from ur_conformance.config.releases import RELEASES, WHEEL_TARGETS
from ur_conformance.reports.page import page
from ur_conformance.reports.report import Report
from ur_conformance.results.file import read_all, write_results
from ur_conformance.results.records import Call, InstallRecord, Result, Results, Run, TargetRecord

AREAS = ("device", "event", "kernel", "memory", "ordering", "program", "queue", "usm")
KNOWN_SHARE = 0.05


def made_up_result(number: int, target: str, draw: random.Random) -> Result:
    test_id = f"suites/{AREAS[number % len(AREAS)]}/test_part.py::test_rule_{number % 97}[CASE_{number}]"
    if draw.random() >= KNOWN_SHARE:
        return Result(id=test_id, target=target, outcome="pass", rule=None, message="", known=None)
    calls = [Call("urCall", f"urCall({draw.getrandbits(48):#x}, {step})", "SUCCESS") for step in range(10)]
    message = f"expected {number}, observed {draw.getrandbits(16)}"
    known = f"defect-{number % 400}"
    return Result(
        id=test_id, target=target, outcome="fail", rule="a.rule", message=message, known=known, calls=calls
    )


def made_up_run(release: str, target: str, size: int, draw: random.Random) -> Results:
    run = Run(
        install=InstallRecord(prefix="", loader="", header="", release=release),
        targets=[
            TargetRecord(name=target, adapter=target, simulated=target.endswith("-sim"), state="usable")
        ],
        devices={},
        versions={},
        seed=None,
        started="",
    )
    return Results(run=run, functions_called={}, tests=[made_up_result(n, target, draw) for n in range(size)])


@contextmanager
def timed(step: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    print(f"{step:<34}{time.perf_counter() - start:6.2f} s")


def measure(folder: Path, total: int) -> None:
    draw = random.Random(0)
    cells = [(release, target) for release in RELEASES for target in WHEEL_TARGETS]
    for number, cell in enumerate(cells):
        write_results(
            folder / f"{number}.json", made_up_run(*cell, len(range(number, total, len(cells))), draw)
        )
    path = folder / "index.html"
    with timed("read, merge and write the page"):
        path.write_text(page(Report(read_all([folder]).values())), encoding="utf-8")
    print(f"{total:,} results in {len(cells)} files make a page of {path.stat().st_size / 1e6:.1f} MB")
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        with timed("open it"):
            tab.goto(f"{path.as_uri()}#results")
            tab.wait_for_selector("#results li")
        with timed("search"):
            tab.fill("#results [name=search]", "test_rule_42 kernel")
        with timed("filter"):
            tab.select_option("[name=status]", "known")
        print(f"that left {tab.inner_text('#results output')}")
        with timed("search for a pytest id"):
            tab.fill("#results [name=search]", "test_rule_42[opencl-CASE_42]")
        with timed("list the defects"):
            tab.click("nav >> text=Defects")
            tab.wait_for_selector("#defects li")
        with timed("search the defects"):
            tab.fill("#defects [name=search]", "urCall()")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=100_000)
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), parser.parse_args().results)
