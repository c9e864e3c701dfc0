import pytest

from suites.command_buffer.launches import Launches
from suites.command_buffer.recorder import prepare


@pytest.fixture
def launches(mirror):
    return Launches(mirror)


@pytest.fixture
def prepared(rig, name):
    """The command that the test's parameter `name` names, with its own memory."""
    return prepare(rig, name)
