import pytest

from suites.command_buffer.launches import RecordingMirror


@pytest.fixture
def mirror(session):
    return RecordingMirror(session)
