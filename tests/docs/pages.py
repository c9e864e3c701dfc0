"""The Markdown files that people write, parsed."""

from markdown_it import MarkdownIt

from ur_conformance.base import shipped

# `xfail findings` writes it, and git ignores it.
GENERATED = shipped.ROOT / "docs/findings.md"
PAGES = sorted({*shipped.ROOT.glob("*.md"), *shipped.ROOT.glob("docs/**/*.md")} - {GENERATED})


def tokens(page):
    """Every token of the page, those within paragraphs and table cells too."""
    blocks = MarkdownIt().enable("table").parse(page.read_text())
    return [token for block in blocks for token in (block, *(block.children or ()))]


def code_blocks(page, language):
    return [token for token in tokens(page) if token.type == "fence" and token.info.split()[:1] == [language]]
