"""The fixtures of the suites. Whatever a test creates is released when it, or its example, ends."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack

import pytest

from ur_bindings import Queue, Runtime
from ur_conformance.testing import current
from ur_conformance.testing.gates import Gate, make_gate
from ur_conformance.testing.mirror import Mirror
from ur_conformance.testing.rig import Rig
from ur_conformance.testing.session import Session


@pytest.fixture(autouse=True)
def session() -> Iterator[Session]:
    """The target under test. Every conformance test has this fixture, and runs once for each target."""
    session = current.current_session()
    with session.scope():
        for feature in current.features:
            feature.require(session)
        yield session


@pytest.fixture
def ur(session: Session) -> Runtime:
    _ = session.adapter
    return session.runtime


@pytest.fixture
def queue(session: Session) -> Queue:
    """A new in-order queue on the shared context."""
    return session.context.queue(session.device)


@pytest.fixture
def rig(session: Session) -> Rig:
    return Rig(session)


@pytest.fixture
def mirror(session: Session) -> Mirror:
    """It holds its arrays, so each example of a Hypothesis test makes its own."""
    return Mirror(session)


@pytest.fixture
def new_gate(session: Session) -> Iterator[Callable[[Rig], Gate]]:
    """A function that makes a gate for a rig. The gates are opened before the test's objects are released."""
    with ExitStack() as gates:

        def make(rig: Rig) -> Gate:
            made = make_gate(rig)
            gates.callback(made.open)
            return made

        yield make


@pytest.fixture
def gate(rig: Rig, new_gate: Callable[[Rig], Gate]) -> Gate:
    return new_gate(rig)


def _of_session(name: str) -> object:
    return pytest.fixture(lambda session: getattr(session, name), name=name)


# `machine` skips the test on real drivers, and `driver` on an adapter that has none.
adapter, platform, device, devices, context, build, machine, driver = map(
    _of_session, ("adapter", "platform", "device", "devices", "context", "build", "machine", "driver")
)
