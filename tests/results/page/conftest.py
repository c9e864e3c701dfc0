"""Opens pages in Chromium. A page may log nothing, raise nothing and load nothing else."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from ur_conformance.reports.page import page


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def show(browser, tmp_path):
    """Opens the page of a report, at an address such as `defects?seen=virtual`."""
    tab = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
    complaints, requests = [], set()
    tab.on("pageerror", lambda error: complaints.append(error))
    tab.on("console", lambda message: complaints.append(message.text))
    tab.on("request", lambda request: requests.add(request.url.partition("#")[0]))
    path = tmp_path / "page.html"

    def show(report, address=""):
        path.write_text(page(report), encoding="utf-8")
        tab.goto("about:blank")
        tab.goto(f"{path.as_uri()}#{address}")
        return tab

    yield show
    tab.close()
    assert (complaints, requests) == ([], {path.as_uri()})
