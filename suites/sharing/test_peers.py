"""Peer access, which lets kernels on one device use the memory of another."""

import pytest

from ur_conformance.testing import Rule, machine_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.byte_model import TrackingRig

REACHES = Rule(
    "sharing.peer.reaches",
    "While peer access is enabled, a kernel works on the peer's memory.",
    judges="urUsmP2PEnablePeerAccessExp",
)
IS_UNDONE = Rule(
    "sharing.peer.undone",
    "Disabling peer access undoes enabling it, and changes nothing else.",
    judges="urUsmP2PDisablePeerAccessExp",
)

SIZE = 256


def change(verb, rig, peer):
    rig.runtime.call(f"urUsmP2P{verb}PeerAccessExp", rig.device, peer.device)


@pytest.fixture
def rigs(session, rig):
    rig.require_yes("USM_P2P_SUPPORT_EXP")
    rigs = TrackingRig.on_two_devices(session)
    # In release 2025.2, the query's name has a different suffix.
    query = next(
        (name for name in session.runtime.spec.queries if "UR_PEER_ACCESS_SUPPORT" in name),
        "UR_PEER_ACCESS_SUPPORT",
    )
    are_linked = all(ask(rig.device, query, peer.device) for rig, peer in (rigs, rigs[::-1]))
    requires(are_linked, machine_lacks("two devices that report peer access to each other"))
    return rigs


def enable(request, rig, peer):
    """Enables peer access until the test ends. Otherwise it would last as long as the process."""
    change("Enable", rig, peer)
    request.addfinalizer(lambda: change("Disable", rig, peer))


@pytest.mark.parametrize("allocated", ["before", "after"])
@pytest.mark.parametrize("direction", [1, -1], ids=["forwards", "backwards"])
def test_a_kernel_changes_the_peers_memory(rigs, request, direction, allocated):
    rig, peer = rigs[::direction]
    memory = peer.usm("DEVICE", SIZE) if allocated == "before" else None

    enable(request, rig, peer)

    memory = memory or peer.usm("DEVICE", SIZE)
    rig.run_kernel(memory, 0, SIZE)
    peer.expect(REACHES, memory)


def test_access_is_enabled_again(rigs, request):
    rig, peer = rigs
    memory = peer.usm("DEVICE", SIZE)
    change("Enable", rig, peer)

    with IS_UNDONE.answering():
        change("Disable", rig, peer)
        enable(request, rig, peer)

    rig.run_kernel(memory, 0, SIZE)
    peer.expect(REACHES, memory)


def test_the_peer_keeps_its_memory(rigs):
    rig, peer = rigs
    memory = peer.usm("DEVICE", SIZE)
    change("Enable", rig, peer)

    change("Disable", rig, peer)

    peer.run_kernel(memory, 0, SIZE)
    peer.expect(IS_UNDONE, memory)
