"""No state of the cache changes a verdict."""

import os
import subprocess
import sys

import pytest

from ur_bindings import cache
from ur_conformance.base import shipped
from ur_conformance.virtual import driver
from ur_conformance.virtual.vendors import INTEL

SUITE = "def test_it(device): pass"


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: content[: len(content) // 2],
        lambda content: content[:600].ljust(len(content), b"\xcc"),
    ],
    ids=["truncated", "overwritten"],
)
def test_a_damaged_cache_is_rebuilt(project, tmp_path, damage):
    project.suite(SUITE)
    env = {"UR_CONFORMANCE_CACHE": str(tmp_path / "cache")}
    project.run(env=env)
    damaged = {path: damage(path.read_bytes()) for path in tmp_path.glob("cache/*/*") if path.is_file()}
    for path, content in damaged.items():
        path.write_bytes(content)

    ended = project.run(env=env)

    assert (ended.status, ended.outcomes) == (0, {"test_it": "pass"})
    assert any(path.read_bytes() != content for path, content in damaged.items() if "libze" in path.name)


@pytest.mark.parametrize(
    "options",
    ["noexec", "size=4k", "size=20k", "nr_inodes=1"],
    ids=["noexec", "full", "nearly-full", "no-inodes"],
)
def test_simulators_run_on_a_cache_disk_that_is(project, tmp_path, options):
    disk = tmp_path / "disk"
    disk.mkdir()
    mounted = ["unshare", "-rm", "sh", "-c", f'mount -t tmpfs -o {options} none "$0" && "$@"', disk]
    if subprocess.run([*mounted, "true"], capture_output=True, check=False).returncode:
        pytest.skip("needs a mount namespace of its own")
    project.suite(SUITE)
    run = [sys.executable, "-m", "pytest", f"--ur-target={project.target}", "--ur-xfails=xfails"]

    ended = subprocess.run(
        [*mounted, *run, "-o", f"cache_dir={disk}/pytest"],
        cwd=project.root,
        env=os.environ | {"UR_CONFORMANCE_CACHE": str(disk), "PYTHONPATH": str(shipped.ROOT)},
        capture_output=True,
        text=True,
        check=False,
    )

    assert (ended.returncode, ended.stderr) == (0, ""), ended.stdout
    assert "1 passed" in ended.stdout


def test_the_driver_is_found_in_a_cache_that_cannot_be_written(monkeypatch, tmp_path):
    """As in an image that root built. No mode keeps root from writing, so the answer is planted."""
    (tmp_path / "intel-driver").mkdir()
    (tmp_path / "intel-driver/packages.txt").write_text("libze1 1.32\n")
    monkeypatch.setenv("UR_CONFORMANCE_CACHE", str(tmp_path))
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    monkeypatch.setattr(cache, "directory", cache.directory.__wrapped__)

    assert cache.directory() != tmp_path
    assert driver.unpacked_packages(INTEL) == ["libze1 1.32"]
