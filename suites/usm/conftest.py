import pytest

from ur_conformance.testing.byte_model import TrackingRig


@pytest.fixture
def rig(session):
    return TrackingRig(session)
