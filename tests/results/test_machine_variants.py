"""Machines in an adapters file, and what the shipped ones cover."""

from itertools import combinations

import pytest

from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError
from ur_conformance.sim.level_zero.devices import PRODUCTS
from ur_conformance.sim.level_zero.releases import RELEASES
from ur_conformance.sim.models import DEFAULT_MODEL, Model

V1, V2 = "level_zero_v1-sim", "level_zero_v2-sim"


def traits(model):
    """What the adapters' code asks about a machine."""
    product, driver = PRODUCTS[model.product or "pvc"], RELEASES[model.driver]
    return {
        "old driver": not driver.is_recent,
        "old loader": not RELEASES[model.loader or model.driver].is_recent,
        "in-order lists": driver.version >= (1, 6, 32149),
        "counter-based events": "ZE_experimental_event_pool_counter_based" in driver.extensions,
        "regular lists by default": model.product in ("tgl", "mtl", "arl")
        or (model.product == "dg2" and driver.version < (1, 5, 30820)),
        "integrated": product.integrated,
        "starts sysman itself": product.ip_version >= (20, 1, 0),
        "short counter": product.clock[2] == 32,
        "combined": model.hierarchy == "COMBINED",
        "second driver": model.second_driver is not None,
        "unknown values": model.unknown_values,
    } | {f"no {part}": part in model.lacks for part in ("copy-engines", "sysman", "sensors", "peer-access")}


def machines_of(target):
    targets = load_config(shipped.ADAPTERS).with_variants
    models = (each.machine or DEFAULT_MODEL for name, each in targets.items() if name.startswith(target))
    return [traits(model) for model in models]


# Traits that meet in one piece of an adapter's code, and the pairs of values that are left to other variants.
MEETING = [
    (V1, "regular lists by default", "integrated", {(False, True)}),  # lnl, which is a virtual variant
    (V1, "regular lists by default", "no copy-engines", {(False, True)}),  # a mode's: copy engines off
    (V1, "regular lists by default", "counter-based events", {(False, False)}),  # a mode's: those events off
    (V1, "regular lists by default", "old driver", {(True, False)}),  # a mode's: regular lists
    (V1, "old driver", "old loader", {(False, True)}),  # the two come in one package, or the loader is newer
    (V2, "old driver", "old loader", {(False, True)}),  # the two come in one package, or the loader is newer
    (V2, "old driver", "integrated", {(False, True)}),  # lnl
    (V2, "old driver", "starts sysman itself", {(False, True)}),  # bmg, which is a virtual variant
]


@pytest.mark.parametrize(("target", "first", "second", "elsewhere"), MEETING)
def test_every_pair_that_meets_is_covered(target, first, second, elsewhere):
    seen = {(machine[first], machine[second]) for machine in machines_of(target)}

    assert {(one, other) for one in (False, True) for other in (False, True)} - seen <= elsewhere


@pytest.mark.parametrize("target", [V1, V2])
def test_each_adapter_meets_each_trait_both_ways(target):
    machines = machines_of(target)
    constant = {trait for trait in machines[0] if len({machine[trait] for machine in machines}) == 1}

    # Only v1 can do without these.
    assert constant <= ({"counter-based events", "in-order lists"} if target == V2 else set())


def test_no_machine_repeats_another():
    machines = [each.machine for each in load_config(shipped.ADAPTERS).variants.values() if each.machine]

    assert all(one != other for one, other in combinations(machines, 2))


def test_a_variants_machine_replaces_the_targets(tmp_path):
    (tmp_path / "mine.yaml").write_text(f"""
        format: 1
        targets: {{{V1}: {{machine: {{product: dg2, hierarchy: FLAT}}}}}}
        variants:
          other: {{targets: [{V1}], machine: {{driver: 24.39}}}}
          same: {{targets: [{V1}], env: {{A: b}}}}
    """)

    targets = load_config(shipped.ADAPTERS, tmp_path / "mine.yaml").with_variants

    assert targets[f"{V1}+other"].machine == Model(driver="24.39")
    assert targets[f"{V1}+same"].machine == Model("dg2", hierarchy="FLAT")


@pytest.mark.parametrize(
    ("target", "machine", "said"),
    [
        ("opencl", "{product: dg2}", "'machine' is for simulated targets"),
        (V1, "{product: dg3}", "dg3"),
        (V1, "{product: orin}", "has no 'orin'; give pvc, tgl"),
        (V1, "{second_driver: {product: h100}}", "has no 'h100'"),
        (V1, "{second_driver: {driver: default}}", "product"),
        (V1, "{lack: [sysman]}", "unknown key 'lack'.*lacks"),
        (V1, "{lacks: [fans]}", "fans"),
        (V1, "{hierarchy: flat}", "flat"),
        ("cuda-sim", "{hierarchy: FLAT}", "takes only 'product'"),
    ],
)
def test_a_bad_machine_names_its_line(tmp_path, target, machine, said):
    text = f"format: 1\nvariants: {{x: {{targets: [{target}], machine: {machine}}}}}\n"
    (tmp_path / "mine.yaml").write_text(text)

    with pytest.raises(InputError, match=rf"mine\.yaml:2: .*{said}"):
        load_config(shipped.ADAPTERS, tmp_path / "mine.yaml")
