"""A run that cannot start ends with status 2 and one message."""

import pytest


def assert_refused(ended, *words):
    assert ended.status == 2
    assert "Traceback" not in ended.output
    assert all(word in ended.output for word in words), ended.output


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--prefix", "."], "no Unified Runtime install"),
        (["--prefix", "nowhere"], "the prefix nowhere is not a folder"),
        (["--target", "cuda-sim"], "the adapter is not in this install"),
        (["--target", "opencll"], "did you mean 'opencl'"),
        (["--target", "opencl", "--device", "99"], "there is no device 99"),
        (["--target", "opencl", "--variant", "layers", "--variant", "bmg"], "opencl has no variant 'bmg'"),
        (["--xfails", "nowhere"], "nowhere"),
        (["--results", "conftest.py/results.json"], "cannot be written"),
        (["--results", "/proc/results.json"], "cannot be written"),
        (["--junitxml", "conftest.py/junit.xml"], "conftest.py/junit.xml: the JUnit XML cannot be written"),
        (["--junitxml", "both", "--results", "both"], "a file each"),
    ],
)
def test_one_line_names_the_cause(project, arguments, said):
    ended = project.command("run", *arguments)

    assert_refused(ended, said)
    assert len(ended.output.strip().splitlines()) == 1


@pytest.mark.parametrize("arguments", [["--shard", "5/4"], ["--timeout", "nan"], ["--no-such-option"]])
def test_bad_usage(project, arguments):
    assert_refused(project.command("run", *arguments), arguments[0])


def test_a_run_of_no_tests(project):
    project.suite("def test_it(): pass")
    earlier = project.write("earlier.json", "")
    project.run("--ur-results=earlier.json")
    results = earlier.read_text()

    assert_refused(project.run("-k", "nothing", "--ur-results=earlier.json"), "No test ran")
    assert results
    assert earlier.read_text() == results


def test_a_suite_that_cannot_be_imported(project):
    project.suite("import no_such_module")

    ended = project.run()

    assert ended.status == 2
    assert "could not be collected" in ended.output


def test_a_mistyped_key_in_a_manifest(project):
    project.manifest("- id: sample\n  reasn: Planted.\n  tests: []\n")

    assert_refused(project.run(), "level_zero_v1.yaml:2", "reasn")


def test_a_mistyped_key_in_a_layer_of_adapters(project):
    project.write("mine.yaml", "format: 1\ntargets:\n  mine: {adapter: opencl, simulted: true}\n")

    assert_refused(project.run("--ur-adapters=mine.yaml"), "mine.yaml:3", "simulted")


def test_a_mistyped_claim(project):
    project.write("mine.yaml", "format: 1\nadapters:\n  opencl: {features: [imagse]}\n")

    assert_refused(project.run("--ur-adapters=mine.yaml"), "mine.yaml:3", "images")
