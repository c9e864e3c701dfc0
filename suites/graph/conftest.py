import pytest

from ur_conformance.testing.graphs import GRAPHS
from ur_conformance.testing.needs import require_yes
from ur_conformance.testing.rig import Rig


@pytest.fixture
def rig(session):
    """On a device that has graphs."""
    require_yes(session.device, GRAPHS)
    return Rig(session)
