import pytest

from suites.lifetime.interop import making
from ur_conformance.testing import left_to, requires
from ur_conformance.testing.rig import Rig


@pytest.fixture
def native_state(session):
    """A function that says whether a native object, given earlier to `driver.watch`, is alive or released.

    OpenCL reports reference counts. Other drivers cannot be asked about a dead object, so must be simulated.
    """
    can_tell = session.target.traits.counts_references or session.target.simulated
    requires(can_tell, left_to("on a simulated driver, or on one that reports reference counts"))

    def state(kind, native):
        alive = session.driver.is_alive(kind.name, native, session)
        if alive is None:
            alive = session.machine.is_live(native)
        return "alive" if alive else "released"

    return state


@pytest.fixture
def maker(rig):
    with making(rig) as made:
        yield made


@pytest.fixture
def two_rigs(session):
    """A Rig for each of two devices that share a context, in the order of CONTEXT_INFO_DEVICES."""
    rigs = Rig.on_two_devices(session)
    listed = rigs[0].context.info("DEVICES")
    return sorted(rigs, key=lambda rig: listed.index(rig.device))


@pytest.fixture
def second_maker(two_rigs):
    """A Maker, which creates the driver's own objects, on the second device of a context of two."""
    with making(two_rigs[1]) as made:
        yield made
