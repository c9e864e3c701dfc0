import pytest

from suites.memory.model import Rig


@pytest.fixture
def rig(session, context, device, queue):
    return Rig(context, device, queue, lambda: session.program("basic"))
