import pytest

from suites.lifetime.handmade import making
from suites.lifetime.natives import Natives
from ur_conformance.testing.rig import Rig


@pytest.fixture
def natives(session):
    return Natives(session)


@pytest.fixture
def maker(rig):
    with making(rig) as made:
        yield made


@pytest.fixture
def two_rigs(session):
    """In the context's own order. An adapter may sort its devices by address, and favour the first."""
    rigs = Rig.on_two_devices(session)
    listed = rigs[0].context.info("DEVICES")
    return sorted(rigs, key=lambda rig: listed.index(rig.device))


@pytest.fixture
def second_maker(two_rigs):
    """For the second device of a context."""
    with making(two_rigs[1]) as made:
        yield made
