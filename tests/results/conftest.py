"""Builders of results and manifests, so that a test states only what it is about."""

import json
import textwrap
from itertools import count

import pytest

from ur_conformance.cli import main
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.manifests.verdict import Judge
from ur_conformance.results.file import write_results
from ur_conformance.results.records import DeviceRecord, InstallRecord, Result, Results, Run, TargetRecord

TEST = "suites/kernel/test_k.py::test_k"
ADAPTERS = ("opencl", "level_zero_v2", "cuda")


class Build:
    def __init__(self, folder):
        self.folder = folder
        self.xfails = folder / "xfails"
        self.xfails.mkdir()
        self._numbers = count()

    def manifest(self, text, name="opencl.yaml", folder=None):
        """In `text`, TEST stands for the id of the test that `result` reports on."""
        path = (folder or self.xfails) / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n").replace("TEST", TEST))
        return path

    def result(self, case="A", outcome="pass", target="opencl", **fields):
        defaults = {"rule": "r.one" if outcome == "fail" else None, "message": "", "known": None}
        return Result(target=target, outcome=outcome, **{"id": f"{TEST}[{case}]"} | defaults | fields)

    def crash(self, case, function, **fields):
        return self.result(
            case, "crash", observed="SIGSEGV", message=f"SIGSEGV in {function}", call=function, **fields
        )

    def entry(self, id, *cases, **fields):
        """A line of a manifest, for `manifest`."""
        tests = [{"test": "TEST", "cases": cases}]
        given = {"id": id, "reason": "R.", "expect": {"outcome": "fail", "rule": "r.one"}, "tests": tests}
        return f"- {json.dumps(given | fields)}\n"

    def results(self, *tests, release="2026.2.1", device="Xeon", asked=None, **fields):
        """A run of `tests`, judged by the manifests written so far. `device` is a name or a record."""
        device = DeviceRecord(device, "1.0") if isinstance(device, str) else device
        targets = [
            TargetRecord(
                name=name,
                adapter=name.partition("-")[0].partition("+")[0],
                simulated="-sim" in name,
                virtual="-virtual" in name,
                state="usable",
                devices=[device],
            )
            for name in dict.fromkeys(test.target for test in tests)
        ]
        install = InstallRecord(prefix="/ur", loader="loader", header="header", release=release)
        judge = Judge(load_manifests(self.xfails, adapters=ADAPTERS, allow_unfinished=True), install, targets)
        run = Run(
            install=install,
            targets=targets,
            devices={target.name: target.devices for target in targets},
            versions={},
            seed=None,
            defects=judge.defects(),
            lacks=judge.recorded_lacks([target.name for target in targets], tests),
            **{"started": "2026-01-01T00:00:00Z"} | fields,
        )
        judged = [judge.judge(test) for test in tests]
        return Results(run=run, functions_called={}, queries_asked=asked or {}, tests=judged)

    def file(self, *tests, **fields):
        path = self.folder / f"results-{next(self._numbers)}.json"
        write_results(path, self.results(*tests, **fields))
        return path


@pytest.fixture
def build(tmp_path):
    return Build(tmp_path)


@pytest.fixture
def command(capsys):
    """Runs `ur-conformance`, and gives its status and all that it printed."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def hostile():
    return "</script><img src=x onerror=alert(1)>|`*b*\x1b[31m\x00\u202e\udcff"
