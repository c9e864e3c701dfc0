"""The reasons for which a test of command buffers is skipped."""

from ur_conformance.testing import installed_spec, machine_lacks, release_lacks, requires
from ur_conformance.testing.answers import ask


def require_recordable(session, name):
    session.require_working(f"recording {name} in a command buffer")


def require_promise(what):
    """Skips the test on releases before 2025.3, whose specification does not yet guarantee `what`."""
    # The same release first said that urCommandBufferReleaseExp blocks.
    release_blocks = "block" in installed_spec().functions["urCommandBufferReleaseExp"].doc
    requires(release_blocks, release_lacks(f"promise that {what}"))


def require_updates(rig, *capabilities):
    rig.require_yes("COMMAND_BUFFER_SUPPORT_EXP")
    offered = ask(rig.device, "COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP")
    requires(offered, machine_lacks("a device that can update a command buffer"))
    for capability in sorted(capabilities):
        if capability not in offered:
            raise machine_lacks(f"a device that can update {capability} in a command buffer")
