import pytest

from suites.graph.digit_log import DigitLog
from ur_conformance.testing.graphs import GRAPHS


@pytest.fixture(autouse=True)
def _supported(rig):
    rig.require_yes(GRAPHS)


@pytest.fixture
def log(rig):
    return DigitLog(rig)
