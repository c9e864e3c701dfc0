"""Fixtures. An in-memory file takes the place of the memory or semaphore that another API would export."""

import os
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from ur_bindings import Chained
from ur_conformance.testing import left_to, requires
from ur_conformance.testing.byte_model import tracking_rig
from ur_conformance.testing.target import memory_file

__all__ = ["tracking_rig"]


class File:
    def __init__(self, content):
        self._descriptor, self.size = memory_file("external"), len(content)
        self.write(content)

    def write(self, content):
        os.pwrite(self._descriptor, content, 0)

    def read(self):
        return os.pread(self._descriptor, self.size, 0)

    def close(self):
        os.close(self._descriptor)

    def description(self):
        """The description for an import call. The descriptor is a duplicate, as the driver will own it."""
        return {"pNext": Chained("ur_exp_file_descriptor_t", fd=os.dup(self._descriptor))}

    def uses(self):
        """Lists the other descriptors and the mappings of this file that the process still has."""
        status = os.fstat(self._descriptor)
        others = (path for path in Path("/proc/self/fd").iterdir() if path.name != str(self._descriptor))
        descriptors = [path for path in others if path.exists() and os.path.samestat(path.stat(), status)]
        regions = (line.split() for line in Path("/proc/self/maps").read_text().splitlines())
        mappings = [each for each in regions if each[4:6] == [str(status.st_ino), "/memfd:external"]]
        return ["a descriptor"] * len(descriptors) + ["a mapping"] * len(mappings)


@pytest.fixture
def new_file(session):
    def make(content):
        requires(
            session.target.simulated or session.target.virtual,
            left_to("on simulated and virtual targets, where a plain file stands for another API's object"),
        )
        return files.enter_context(closing(File(content)))

    with ExitStack() as files:
        yield make
