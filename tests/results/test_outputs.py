"""Every command replaces only what it wrote, and nobody has changed since."""

import msgspec
import pytest

from ur_bindings import find_install
from ur_conformance.base import shipped
from ur_conformance.base.outputs import RESULTS_FILE
from ur_conformance.nightly.matrix import Cell
from ur_conformance.results.file import FIRST_LINE, read_results

PREFIX = str(find_install().prefix)
# Each command, and the file that it writes. RESULTS stands for a results file.
DOCUMENTS = [
    ("report RESULTS --html out", "out"),
    ("report RESULTS --markdown out", "out"),
    ("xfail findings --xfails xfails --adapters ADAPTERS --output out", "out"),
    ("compare PREFIX PREFIX --markdown out", "out"),
    ("compare PREFIX PREFIX --html out", "out"),
    *(("nightly publish --out .", f"site/{name}") for name in ("index.html", "findings.html", "summary.md")),
]
RESULTS = [
    ("run --results out", "out"),
    ("bench --results out", "out"),
    ("compare PREFIX PREFIX --results out", "out"),
    ("nightly cell --release /ur --target opencl --out .", f"results/{Cell('/ur', 'opencl').name}.json"),
]


@pytest.fixture
def run(build, command, monkeypatch):
    monkeypatch.chdir(build.folder)
    # `compare` sets a handler, which this process must not keep.
    monkeypatch.setattr("signal.signal", lambda *_: None)
    (build.folder / "results").mkdir()
    results = build.file(build.result()).rename(build.folder / "results/2026.2.1-opencl.json")
    names = {"RESULTS": results, "PREFIX": PREFIX, "ADAPTERS": shipped.ADAPTERS}
    return lambda line: command(*(names.get(word, word) for word in line.split()))


@pytest.mark.parametrize(("line", "name"), DOCUMENTS + RESULTS)
def test_a_file_of_the_users_stays(run, tmp_path, line, name):
    path = tmp_path / name
    path.parent.mkdir(exist_ok=True)
    path.write_text("{}\n")

    status, output = run(line)

    assert (status, f"{name} exists and was not replaced" in output, path.read_text()) == (2, True, "{}\n")


@pytest.mark.parametrize(("line", "name"), DOCUMENTS)
def test_our_document_is_replaced_until_it_is_edited(run, tmp_path, line, name):
    path = tmp_path / name
    assert [run(line)[0], run(line)[0]] == [0, 0]
    written = path.read_text()

    for edited in (f"{written}A note\n", f"X{written[1:]}"):
        path.write_text(edited)
        assert (run(line)[0], path.read_text()) == (2, edited)
    path.write_text("")
    assert (run(line)[0], path.stat().st_size > 0) == (0, True)


def test_a_pattern_after_the_option_loses_no_results(run, build):
    first = build.file(build.result())
    before = first.read_bytes()

    assert (run(f"report --html {first.name} RESULTS")[0], first.read_bytes()) == (2, before)
    assert "need a file each" in run("report RESULTS --html out --markdown out")[1]


def test_results_are_known_by_their_form(build):
    path = build.file(build.result())
    written = path.read_bytes()
    old = next((shipped.ROOT / "tests/results/format-1").glob("*.json")).read_bytes()
    forms = {
        written: True,
        old: True,
        FIRST_LINE + b'{"cut sh': True,
        written + b"A note\n": False,
        written.replace(b",", b",\n"): False,
    }

    assert [path.write_bytes(form) and RESULTS_FILE.is_untouched(path) for form in forms] == [*forms.values()]


def test_an_edit_within_the_line_of_sealed_results_is_noticed(build):
    path = build.file(result := build.result())
    expected = read_results(path)
    sealed = RESULTS_FILE.sealed(msgspec.json.encode(expected)[:-1])
    forms = {
        sealed.replace(result.id.encode(), result.id.upper().encode()): False,
        sealed[:-2] + b',"note":"mine"}\n': False,
        sealed + b"A note\n": False,
        sealed: True,
    }

    assert [path.write_bytes(form) and RESULTS_FILE.is_untouched(path) for form in forms] == [*forms.values()]
    assert read_results(path) == expected


@pytest.mark.parametrize("edit", ["# Mine\nformat: 1", "format: 1  # Mine"])
def test_a_comment_in_the_records_of_a_device_stays(build, command, edit):
    def update(reason):
        results = build.file(build.result(outcome="skip", cause="machine", message=reason))
        return command("xfail", "update", results, "--xfails", build.xfails)[0]

    assert [update("lacks #1"), update("lacks #2")] == [0, 0]
    path = build.xfails / "observed/opencl.yaml"
    path.write_text(edited := path.read_text().replace("format: 1", edit))

    assert (update("lacks #3"), path.read_text()) == (2, edited)
