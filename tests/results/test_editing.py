"""`xfail update` keeps people's text, or refuses."""

import re

import pytest

ENTRY = "- id: {0}\n  reason: R.  # why\n  expect: {1}\n  tests:\n    - TEST[{0}]\n"
A, B = (ENTRY.format(name, "{outcome: crash}") for name in "AB")
NEW = "- id: timeout\n  reason: 'TODO: say what the defect is ()'\n  expect: {outcome: timeout}\n"
NEW += "  tests:\n    - TEST[N]\n"
FLOW = "- {id: A, reason: R., expect: {outcome: crash}, tests: ['TEST[A]', 'TEST[C]']}\n"


@pytest.fixture
def update(build, command):
    """Gives the status, the output and the manifest's new text."""

    def update(text, **outcomes):
        path = build.manifest(text)
        results = build.file(*(build.result(*pair) for pair in outcomes.items()))
        ended = command("xfail", "update", results, "--xfails", build.xfails, "--everywhere")
        return *ended, path.read_text().replace(build.result().id.removesuffix("[A]"), "TEST")

    return update


EDITS = {
    "section": (f"{A}\n# Memory\n{B}\n# End\n", {"A": "crash"}, f"{A}\n# Memory\n# End\n"),
    "end-marker": (f"---\n{A}...\n# End\n", {"A": "crash", "N": "timeout"}, f"---\n{A}\n{NEW}...\n# End\n"),
    "empty-document": ("---\n# None.\n...\n", {"N": "timeout"}, f"---\n# None.\n\n{NEW}...\n"),
    "empty-list": ("# Top\n[]\n# End\n", {"N": "timeout"}, f"# Top\n{NEW}# End\n"),
    "between-items": (
        f"{A}    - TEST[C]\n    # Images\n    - TEST[D]\n    - TEST[E]\n",
        {"A": "crash", "E": "crash"},
        f"{A}    # Images\n    - TEST[E]\n",
    ),
    "flow-entry": (
        f"# One\n{FLOW}# Two\n{B}",
        {"A": "crash", "B": "crash"},
        f"# One\n{A.replace('  # why', '')}# Two\n{B}",
    ),
}


@pytest.mark.parametrize(("before", "outcomes", "after"), EDITS.values(), ids=EDITS)
def test_comments_stay_where_they_are(update, before, outcomes, after):
    status, _, text = update(before, **outcomes)

    assert (status, text) == (0, after)


@pytest.mark.parametrize(
    ("before", "told"),
    [
        (ENTRY.format("A", "&it {outcome: crash}") + ENTRY.format("B", "*it"), "yaml:3: .*anchor &it"),
        ("[\n  # Why\n  " + FLOW[2:] + "]\n", "yaml:2: .*comment inside brackets"),
    ],
    ids=["anchor", "flow-list"],
)
def test_what_cannot_be_changed_in_place_is_refused(update, before, told):
    status, output, text = update(before, B="crash")

    assert (status, text) == (2, before)
    assert re.search(told, output)
