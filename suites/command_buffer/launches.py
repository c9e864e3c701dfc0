"""Recorded launches, each with the reference behaviour that it should have after its updates."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from suites.command_buffer.recorder import Recorder
from ur_bindings import OUT
from ur_conformance.testing import machine_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.mirror import Mirror, for_runtime
from ur_conformance.testing.needs import require_yes

_CAPABILITIES = {
    "arguments": "KERNEL_ARGUMENTS",
    "kernel": "KERNEL_HANDLE",
    "size": "GLOBAL_WORK_SIZE",
    "group": "LOCAL_WORK_SIZE",
    "offset": "GLOBAL_WORK_OFFSET",
}
# What follows a range's last dimension, so that an adapter which reads too far fails alike on every run.
_SPARE = {"size": 2, "group": 1, "offset": 0}


def require_updates(device, *capabilities):
    require_yes(device, "COMMAND_BUFFER_SUPPORT_EXP")
    offered = ask(device, "COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP")
    requires(offered, machine_lacks("a device that can update a command buffer"))
    for capability in sorted(capabilities):
        requires(capability in offered, machine_lacks(f"a device that can update {capability}"))


@dataclass(eq=False)
class RecordedLaunch:
    kernel: Any
    size: list
    # By index.
    arguments: dict
    group: list | None
    offset: list | None
    handle: Any = None

    def apply(self, change):
        kept = {} if change.get("kernel", self.kernel) != self.kernel else self.arguments
        if "size" in change:
            self.group = None
        vars(self).update(change, arguments=kept | change.get("arguments", {}))


class RecordingMirror(Mirror):
    """Its launches go into one in-order buffer, and their reference behaviour runs with each submission."""

    def __init__(self, session):
        super().__init__(session)
        self.description = {"isInOrder": True}
        self._launches = []

    @cached_property
    def recorder(self):
        return Recorder(self, **self.description)

    def updatable(self, *fields, **description):
        """Comes before the first launch. `fields` are those that the test will change."""
        needed = {_CAPABILITIES[field] for field in fields}
        # A new size without a group has the adapter choose the group again.
        require_updates(self.device, *needed, *["LOCAL_WORK_SIZE"] * ("size" in fields))
        self.session.require_working("updating a command buffer")
        self.description |= {"isUpdatable": True, **description}

    def record(self, kernel, size, arguments, group=None, offset=None, alternatives=()):
        launch = RecordedLaunch(kernel, size, dict(enumerate(arguments)), group, offset)
        named = {"group": group, "offset": offset, "phKernelAlternatives": list(alternatives)}
        if self.description.get("isUpdatable"):
            _, launch.handle = self.recorder.launch(
                kernel, size, for_runtime(arguments), phCommand=OUT, **named
            )
        else:
            self.recorder.launch(kernel, size, for_runtime(arguments), **named)
        self._launches.append(launch)
        return launch

    def update(self, changes):
        """Of several launches in one call."""
        updates = {}
        for launch, change in changes.items():
            launch.apply(change)
            new = change.get("arguments", {})
            arguments = dict(zip(new, for_runtime(new.values()), strict=True))
            shape = {
                field: [*change[field], spare, spare] for field, spare in _SPARE.items() if field in change
            }
            updates[launch.handle] = change | shape | {"dimensions": len(launch.size), "arguments": arguments}
        self.recorder.finalize().commands.update(updates)

    def submit(self, queue=None, **named):
        event = self.recorder.submit(queue or self.queue, **named)
        for it in self._launches:
            arguments = [it.arguments[index] for index in sorted(it.arguments)]
            self.model(it.kernel, it.size, arguments, group=it.group, offset=it.offset)
        return event
