"""How cards and their tiles appear as devices, under the simulated machine's ZE_FLAT_DEVICE_HIERARCHY."""

import pytest

from ur_bindings import Context
from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.answers import ask
from ur_conformance.testing.machines import Model, use_machine
from ur_conformance.testing.needs import sub_devices
from ur_conformance.testing.operands import DATA, through

SHOWS_HIERARCHY = Rule(
    "machines.hierarchy",
    "Root devices are cards under COMPOSITE and else tiles. Only under COMBINED do a tile and its card "
    "name each other, as composite and components.",
    Basis.DRIVER,
)
ENGINES_ARE_PARTS = Rule(
    "machines.compute-slices",
    "A tile that offers BY_CSLICE has a working sub-device for each compute engine, with the tile as parent.",
    Basis.DRIVER,
    judges="urDevicePartition",
)

pytestmark = pytest.mark.drivers("level_zero")


def simulated(machine, devices):
    return [machine.device(device.native()) for device in devices]


def test_root_devices(session, machine, devices):
    expected = machine.devices
    if session.target.machine.hierarchy != "COMPOSITE":
        expected = [tile for card in machine.devices for tile in card.tiles]

    SHOWS_HIERARCHY.expect(simulated(machine, devices), equals=expected, judges="urDeviceGet")


def test_components_of_each_composite(session, machine, devices):
    is_combined = session.target.machine.hierarchy == "COMBINED"
    expected = {card: card.sub_devices for card in machine.devices if is_combined and card.sub_devices}

    composites = filter(None, [ask(device, "COMPOSITE_DEVICE") for device in devices])

    tiles = {card: ask(card, "COMPONENT_DEVICES") for card in composites}
    found = {machine.device(card.native()): simulated(machine, tiles[card]) for card in tiles}
    SHOWS_HIERARCHY.expect(
        found, equals=expected, judges="urDeviceGetInfo(COMPOSITE_DEVICE) urDeviceGetInfo(COMPONENT_DEVICES)"
    )


@pytest.mark.own_process
@pytest.mark.simulated
def test_a_tile_splits_into_its_engines(session):
    use_machine(session, Model(compute_engines=3), [2])
    tile = sub_devices(session)[-1]
    ways = tile.info("SUPPORTED_PARTITIONS")
    ENGINES_ARE_PARTS.expect(ways, equals=["BY_CSLICE"], judges="urDeviceGetInfo(SUPPORTED_PARTITIONS)")

    parts = tile.partition("BY_CSLICE", affinity_domain=0)

    facts = [(part.info("PARENT_DEVICE"), part.info("MAX_COMPUTE_QUEUE_INDICES")) for part in parts]
    ENGINES_ARE_PARTS.expect(facts, equals=[(tile, 1)] * 3)
    context = Context.create(parts)
    buffer = context.buffer(len(DATA))
    ENGINES_ARE_PARTS.expect([through(context.queue(part), buffer) for part in parts], equals=[DATA] * 3)
