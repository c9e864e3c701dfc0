import pytest

from suites.graph.digit_log import DigitLog
from ur_conformance.testing.graphs import GRAPHS
from ur_conformance.testing.needs import require_yes


@pytest.fixture(autouse=True)
def _has_graphs(device):
    require_yes(device, GRAPHS)


@pytest.fixture
def log(rig):
    return DigitLog(rig)
