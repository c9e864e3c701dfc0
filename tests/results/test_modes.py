"""The shipped modes meet in pairs, and each variant reaches `xfail update` and the nightly matrix."""

from itertools import combinations, product

import pytest

from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.config.conditions import Situation
from ur_conformance.config.releases import RELEASES, WHEEL_ADAPTERS
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.nightly import archive, matrix

V1, V2 = "level_zero_v1-sim", "level_zero_v2-sim"
BATCHED = "USE_IMMEDIATE_COMMANDLISTS"
# Settings that steer the same code. Each is a variable, less its prefix, that is set or left alone.
MUST_MEET = [
    (V1, [BATCHED, "DEVICE_SCOPE_EVENTS", "USE_DRIVER_COUNTER_BASED_EVENTS", "DISABLE_EVENTS_CACHING"]),
    (V1, [BATCHED, "USE_DRIVER_INORDER_LISTS", "USE_DRIVER_COUNTER_BASED_EVENTS", "DISABLE_EVENTS_CACHING"]),
    (V1, [BATCHED, "USE_DRIVER_INORDER_LISTS", "USE_COPY_ENGINE"]),
    (V1, [BATCHED, "DEVICE_SCOPE_EVENTS", "USE_COPY_ENGINE_FOR_FILL"]),
    (V1, [BATCHED, "DEVICE_SCOPE_EVENTS", "DISABLE_USM_ALLOCATOR", "DISABLE_EVENTS_CACHING"]),
    (V2, ["V2_FORCE_BATCHED", "V2_FORCE_DISABLE_COPY_OFFLOAD"]),
    (V2, ["V2_FORCE_BATCHED", "V2_DISABLE_ZE_LAUNCH_KERNEL_WITH_ARGS"]),
    (V2, ["V2_FORCE_BATCHED", "DISABLE_USM_ALLOCATOR", "V2_DISABLE_ZE_LAUNCH_KERNEL_WITH_ARGS"]),
]
PAIRS = sorted({(target, *pair) for target, names in MUST_MEET for pair in combinations(names, 2)})


@pytest.fixture(scope="module")
def config():
    return load_config(shipped.ADAPTERS)


@pytest.mark.parametrize(("target", "first", "second"), PAIRS)
def test_two_settings_meet_in_all_four_ways(config, target, first, second):
    environments = [config.environment(name) for name in (target, *config.varied([target], ["all"]))]

    met = {(f"UR_L0_{first}" in each, f"UR_L0_{second}" in each) for each in environments}

    assert met == set(product((False, True), repeat=2))


def test_each_variant_has_one_cell_in_a_night(config, monkeypatch, linked_install):
    monkeypatch.setattr(matrix, "resolved", lambda install: RELEASES[-1])
    monkeypatch.setattr(matrix, "prefix_of", lambda *_: linked_install)
    for adapter in config.adapters.keys() - {*WHEEL_ADAPTERS}:
        (linked_install / "lib" / config.adapters[adapter].library).touch()
    installs = {
        name: RELEASES[-1] if target.adapter in WHEEL_ADAPTERS else archive.NAME
        for name, target in config.targets.items()
    }

    night = matrix.plan([], [], {"UR_ARCHIVE": "six.tar"})

    cells = [(cell.target, cell.install) for cell in night if "+" in cell.target]
    varied = [name for name in config.with_variants if "+" in name]
    # A real GPU has a cell only where a runner is configured for it.
    without_gpu = [name for name in varied if not name.startswith("cuda+")]
    assert sorted(cells) == sorted((name, installs[name.partition("+")[0]]) for name in without_gpu)


def update(build, command, *results, options=()):
    """The entries afterwards, and the variants in which each lists its test."""
    status, output = command("xfail", "update", build.file(*results), "--xfails", build.xfails, *options)
    assert status == 0, output
    entries = load_manifests(build.xfails, adapters=None, allow_unfinished=True).of("level_zero_v2")
    places = {name: Situation(RELEASES[-1], "", "", True, variant=name) for name in ("default", "batched")}
    return [(entry.kind, [name for name in places if any(entry.listed(places[name]))]) for entry in entries]


@pytest.mark.parametrize("options", [(), ["--any-device"]])
@pytest.mark.parametrize("failing", [["batched"], ["default"], ["default", "batched"]], ids="-".join)
@pytest.mark.parametrize("was_listed", [False, True])
def test_an_update_tells_modes_apart(build, command, was_listed, failing, options):
    if was_listed:
        entry = '- {id: a, reason: R., expect: {outcome: fail, rule: r.one}, tests: ["TEST[A]"]}'
        build.manifest(entry, "level_zero_v2.yaml")
    targets = {"default": V2, "batched": f"{V2}+batched"}
    results = [build.result("A", "fail" if name in failing else "pass", targets[name]) for name in targets]

    listed = update(build, command, *results, options=options)

    assert {kind for kind, _ in listed} == {"ordinary"}
    assert sorted(name for _, names in listed for name in names) == sorted(failing)
