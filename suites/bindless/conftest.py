import pytest

from suites.bindless.files import new_file
from suites.bindless.image_rig import ImageRig

__all__ = ["new_file"]


@pytest.fixture
def rig(session):
    return ImageRig(session)
