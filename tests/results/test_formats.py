"""The samples stand for files that users already have. They must stay readable as they are."""

import json
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from ur_conformance.config.adapters import load_config
from ur_conformance.config.conditions import Situation
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.manifests.verdict import Judge
from ur_conformance.reports.schemas import schemas
from ur_conformance.results.file import read_results

SAMPLES = Path(__file__).parent / "format-1"
LATER_SAMPLES = SAMPLES.with_name("format-1-f41ca3d")
ROOT = Path(__file__).parents[2]


def test_the_committed_schemas_are_current():
    committed = {path.name: path.read_text() for path in (ROOT / "schemas").iterdir()}

    assert committed == schemas(), "run: python -m ur_conformance.reports.schemas schemas"


@pytest.mark.parametrize(
    ("name", "sample", "required"),
    [
        ("results", "results.json", "outcome"),
        ("adapters", "adapters.yaml", "format"),
        ("manifest", "xfails/level_zero_v2.yaml", "reason"),
    ],
)
def test_a_schema_accepts_its_sample_but_not_a_misspelt_one(name, sample, required):
    schema = json.loads(schemas()[f"{name}.schema.json"])
    load = json.loads if sample.endswith(".json") else YAML(typ="safe", pure=True).load
    text = (SAMPLES / sample).read_text()

    jsonschema.validate(load(text), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(load(text.replace(required, required[:-1])), schema)


def test_the_three_files_still_mean_what_they_meant():
    config = load_config(SAMPLES / "adapters.yaml")
    manifests = load_manifests(SAMPLES / "xfails", adapters=config.adapters)
    results = read_results(SAMPLES / "results.json")
    judge = Judge(manifests, results.run.install, results.run.targets)

    [failure] = [judge.judge(test) for test in results.tests if test.outcome == "fail"]
    claims = config.claims(failure.target, Situation("2026.2.1", "", "", simulated=True))

    assert (failure.known, failure.problem) == ("num-regs-is-argument-count", None)
    assert failure.calls
    assert (claims.queries, claims.features) == (
        {"KERNEL_INFO_NUM_REGS", "KERNEL_INFO_SPILL_MEM_SIZE"},
        set(),
    )


def test_a_real_results_file_makes_every_report(command, tmp_path):
    status, output = command("report", SAMPLES, "--html", tmp_path / "page", "--markdown", tmp_path / "text")

    assert status == 0
    for text in (output, (tmp_path / "page").read_text(), (tmp_path / "text").read_text()):
        assert "level_zero_v2-sim" in text
        assert "simulated" in text


def test_the_results_of_the_last_release_are_upgraded_as_they_are_read():
    results = read_results(LATER_SAMPLES / "results.json")

    shown = {(test.outcome, test.call, test.cause) for test in results.tests}
    assert shown >= {("crash", "urVirtualMemGranularityGetInfo(MINIMUM)", None), ("skip", None, "machine")}
    assert (results.format, results.run.upgraded_from) == (2, 1)
    assert len(results.tests) == len(json.loads((LATER_SAMPLES / "results.json").read_text())["tests"])


def test_the_first_results_get_the_options_that_repeat_them():
    run = read_results(SAMPLES / "results.json").run

    assert run.options == [f"--prefix={run.install.prefix}"]


def test_the_files_of_the_last_release_layer_over_the_shipped_ones(command, tmp_path):
    config = load_config(ROOT / "adapters.yaml", LATER_SAMPLES / "adapters.yaml")
    folders = ROOT / "xfails", LATER_SAMPLES / "xfails"
    manifests = load_manifests(*folders, adapters=config.adapters, variants=config.variants)
    run = read_results(LATER_SAMPLES / "results.json").run

    judge = Judge(manifests, run.install, run.targets)

    assert "error-correction-holds-a-flag-bit" in judge.defects()["level_zero_v2"]
    former = {item.formerly for entry in manifests.of("level_zero_v2") for item in entry.items}
    assert former.isdisjoint({"error-correction-holds-a-flag-bit", "image-array-region-overruns"})
    status, output = command("xfail", "update", LATER_SAMPLES / "results.json", "--extra-xfails", tmp_path)
    assert (status, "Nothing to change" in output) == (0, True)
