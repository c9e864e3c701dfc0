"""Files of `bench` in a report."""

import re

import pytest

from ur_conformance.results.bench import Bench, Cost, TargetCosts, Timing
from ur_conformance.results.file import write_results
from ur_conformance.results.records import DeviceRecord, InstallRecord


@pytest.fixture
def bench(tmp_path):
    def write(name, device="Xeon", release="2026.2.1", **medians):
        costs = [Cost(what, Timing("urCall", ns, ns - 25, ns + 25, 400, 40)) for what, ns in medians.items()]
        target = TargetCosts(name="opencl", device=DeviceRecord(device, "1.0"), costs=costs)
        install = InstallRecord(prefix="/ur", loader="loader", header="header", release=release)
        path = tmp_path / f"{name}.json"
        write_results(path, Bench(install=install, started=name, processor="Xeon", bench=[target]))
        return path

    return write


def test_changes_are_ratios_in_every_output_and_fail_nothing(bench, build, command, tmp_path):
    before = bench("before", ask=100, launch=4000, create=1000, nothing=-2)
    now = bench("now", ask=10_000, launch=2000, create=1040, nothing=0, new=5)
    outputs = [f"--html={tmp_path / 'page'}", f"--markdown={tmp_path / 'summary'}"]

    status, output = command(
        "report",
        now,
        build.file(build.result()),
        "--baseline",
        before,
        "--baseline",
        build.file(build.result()),
        *outputs,
    )

    assert status == 0
    assert re.findall(r"(\w+) .* ([\d.]+x) +(.+)", output) == [
        ("ask", "100.00x", "slower"),
        ("launch", "0.50x", "faster"),
        ("create", "1.04x", "within the spread"),
        ("nothing", "1.00x", "within the spread"),
    ]
    assert all("100.00x" in (tmp_path / name).read_text() for name in ("page", "summary"))


def test_the_same_release_is_preferred_and_another_device_is_not_compared(bench, command):
    baseline = [
        f"--baseline={path}" for path in (bench("a", ask=100), bench("b", release="2025.3.3", ask=400))
    ]

    assert "2.00x" in command("report", bench("same", ask=200), *baseline)[1]
    assert "no such target and device" in command("report", bench("other", "EPYC", ask=200), *baseline)[1]


def test_a_baseline_of_costs_excuses_no_failure(bench, build, command):
    assert (
        command("report", build.file(build.result(outcome="fail")), "--baseline", bench("a", ask=1))[0] == 1
    )


def test_a_devices_name_stays_text(bench, command, hostile, tmp_path):
    page = tmp_path / "page"

    status, output = command("report", bench("a", hostile, ask=100), f"--html={page}")

    assert status == 0
    assert "\x1b" not in output
    assert "<img" not in page.read_text()


def test_other_commands_refuse_the_file(bench, command):
    status, output = command("coverage", bench("a", ask=100))

    assert (status, "timings of `bench`" in output) == (2, True)
