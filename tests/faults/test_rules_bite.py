"""Every rule has a planted fault, and fails with it.

Faults for adapters outside Intel's wheels run where UR_TEST_PREFIX names an install that has them.
"""

import os
import subprocess
import sys

import pytest

from tests.faults.kit import AREAS, all_faults
from tests.faults.plugin import case_id, with_case
from ur_conformance.base import shipped
from ur_conformance.compare.differences import NO_LOSSES, losses
from ur_conformance.results.file import read_results

WHEEL_TARGETS = ("opencl", "level_zero_v1-sim", "level_zero_v2-sim")
OTHER_PREFIX = os.environ.get("UR_TEST_PREFIX")


def run_planted(folder, *options):
    paths = sorted({fault.test.partition("::")[0] for fault in all_faults()}) if AREAS else []
    command = [sys.executable, "-m", "pytest", "-p", "tests.faults.plugin", "-p", "no:cacheprovider", *paths]
    command += [f"--ur-xfails={folder}", f"--ur-results={folder}/results.json", "--ur-no-rerun", *options]
    ended = subprocess.run(command, cwd=shipped.ROOT, capture_output=True, text=True, check=False)
    assert ended.returncode == 1, ended.stdout[-4000:] + ended.stderr
    return read_results(folder / "results.json")


@pytest.fixture(scope="module")
def with_wheels(tmp_path_factory):
    return run_planted(tmp_path_factory.mktemp("wheels"), *(f"--ur-target={name}" for name in WHEEL_TARGETS))


@pytest.fixture(scope="module")
def with_other_adapters(tmp_path_factory):
    if not OTHER_PREFIX:
        pytest.skip("needs an install with the CUDA, HIP and native CPU adapters in UR_TEST_PREFIX")
    return run_planted(tmp_path_factory.mktemp("others"), f"--ur-prefix={OTHER_PREFIX}")


@pytest.mark.skipif(bool(AREAS), reason="UR_FAULTS leaves faults out")
def test_every_rule_has_a_fault(with_wheels):
    assert sorted(set(with_wheels.run.rules) - {fault.rule for fault in all_faults()}) == []


def test_the_advisories_that_are_no_loss_exist(with_wheels):
    assert [with_wheels.run.rules[id].advisory for id in NO_LOSSES] == [True] * len(NO_LOSSES)


def test_every_fault_is_for_a_rule(with_wheels):
    assert sorted({fault.rule for fault in all_faults()} - set(with_wheels.run.rules)) == []


@pytest.mark.parametrize(
    ("index", "fault"), [pytest.param(*pair, id=pair[1].rule) for pair in enumerate(all_faults())]
)
def test_the_fault_breaks_its_rule(request, index, fault):
    results = request.getfixturevalue(
        "with_wheels" if fault.target in WHEEL_TARGETS else "with_other_adapters"
    )
    by_id = {result.id: result for result in results.tests if result.target == fault.target}

    control, planted = (by_id[with_case(fault.test, case_id(index, planted))] for planted in (False, True))

    assert (control.outcome, control.rule) == ("pass", fault.rule if control.is_for_compare else None), (
        control.message
    )
    assert not control.is_for_compare or any(losses(control, planted))
    assert planted.rule == fault.rule, planted.message
    assert planted.outcome == "fail" or planted.advisory
    assert planted.call, "neither the rule nor the check says which call it judges"
