import re
from collections import Counter
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.pages import GENERATED, PAGES, tokens
from ur_conformance.base import shipped


def anchors(page):
    """As GitHub makes them from headings."""
    titles = (title.content for opening, title in pairwise(tokens(page)) if opening.type == "heading_open")
    counts = Counter(re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles)
    return {f"{name}-{n}" if n else name for name, count in counts.items() for n in range(count)}


def links(page):
    addresses = (token.attrs.get("href") or token.attrs.get("src") for token in tokens(page))
    return [address for address in addresses if address and not urlsplit(address).scheme]


def resolves(address, page):
    name, _, anchor = unquote(address).partition("#")
    path = (page.parent / name).resolve() if name else page
    return path.exists() and path != GENERATED and (not anchor or anchor in anchors(path))


@pytest.mark.parametrize(
    "page",
    [*PAGES, *shipped.ROOT.glob("tests/**/*.md")],
    ids=lambda page: str(page.relative_to(shipped.ROOT)),
)
def test_every_relative_link_and_anchor_resolves(page):
    assert [address for address in links(page) if not resolves(address, page)] == []


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# The `a.b` key\n[1](#the-ab-key) [2](page.md#other) ![3](gone.png)\n```\n# other\n```")

    assert [resolves(address, page) for address in links(page)] == [True, False, False]


def test_the_readme_leads_to_every_page():
    linked = {shipped.ROOT / address.partition("#")[0] for address in links(shipped.ROOT / "README.md")}

    assert set(PAGES) - linked == {shipped.ROOT / "README.md"}


def test_pages_that_code_and_data_name_exist():
    patterns = (
        "ur_*/**/*.py",
        "ur_*/**/*.html",
        "suites/**/*.py",
        "xfails/**/*.yaml",
        "*.yaml",
        ".github/*/*",
    )
    text = "\n".join(path.read_text() for pattern in patterns for path in shipped.ROOT.glob(pattern))
    named = set(re.findall(r"(?<![\w/])docs/[\w-]+\.md(?:#[\w-]+)?", text)) - {"docs/findings.md"}

    assert "docs/manifests.md" in named
    assert [address for address in named if not resolves(address, shipped.ROOT / "README.md")] == []
