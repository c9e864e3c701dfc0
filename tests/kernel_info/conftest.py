import json
from dataclasses import dataclass

import pytest

from ur_conformance.cli import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def builds(self):
        return [build for image in json.loads(self.out)["images"] for build in image["builds"]]


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")

    def run(*arguments):
        status = main(["kernel-info", *map(str, arguments)])
        return Outcome(status, *capsys.readouterr())

    return run
