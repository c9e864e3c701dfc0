"""What isolation and judging cost a test, over bare pytest."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

SUITE = "import pytest\n@pytest.mark.parametrize('case', range({count}))\ndef test_nothing(case): pass\n"
RUNNER = ["-p", "ur_conformance.plugin", "--ur-target=level_zero_v1-sim", "--ur-xfails=xfails"]


def seconds(count, *options):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "suites").mkdir()
        Path(folder, "suites/test_many.py").write_text(SUITE.format(count=count))
        Path(folder, "xfails").mkdir()
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest", *options]
        started = time.perf_counter()
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - started


print("tests   bare s  isolated s  overhead ms a test")
for count in (2_500, 5_000, 10_000):
    bare, isolated = seconds(count), seconds(count, *RUNNER, "--ur-results=results.json")
    print(f"{count:6}  {bare:6.1f}  {isolated:10.1f}  {(isolated - bare) / count * 1000:18.2f}")
