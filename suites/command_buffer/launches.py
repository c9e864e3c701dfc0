"""Records and updates kernel launches in a command buffer, and computes what each run should produce."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from suites.command_buffer.needs import require_updates
from suites.command_buffer.recorder import Recorder
from ur_bindings import OUT
from ur_conformance.testing.mirror import for_runtime

# The device capability that an update of each field of a launch requires.
_CAPABILITIES = {
    "arguments": "KERNEL_ARGUMENTS",
    "kernel": "KERNEL_HANDLE",
    "size": "GLOBAL_WORK_SIZE",
    "group": "LOCAL_WORK_SIZE",
    "offset": "GLOBAL_WORK_OFFSET",
}
# Padding after a range's last dimension, so that an adapter which reads too far fails the same way each run.
_SPARE = {"size": 2, "group": 1, "offset": 0}


@dataclass(eq=False)
class RecordedLaunch:
    kernel: Any
    size: list
    arguments: dict[int, Any]
    group: list | None
    offset: list | None
    handle: Any = None

    def apply(self, change):
        kept = {} if change.get("kernel", self.kernel) != self.kernel else self.arguments
        if "size" in change:
            self.group = None
        vars(self).update(change, arguments=kept | change.get("arguments", {}))


class Launches:
    """Records launches in one command buffer. Each submission also runs their reference behaviour."""

    def __init__(self, mirror):
        self.mirror, self.array = mirror, mirror.array
        self.description = {"order": "in-order"}
        self._launches = []

    @cached_property
    def recorder(self):
        return Recorder(self.mirror, **self.description)

    def allow_updates(self, *fields, **description):
        """Makes the buffer updatable, or skips the test if these fields are not. Call it before `record`."""
        needed = {_CAPABILITIES[field] for field in fields}
        # Given a new size and no work-group size, the adapter chooses the work-group size again.
        require_updates(self.mirror, *needed, *["LOCAL_WORK_SIZE"] * ("size" in fields))
        self.mirror.session.require_working("updating a command buffer")
        self.description |= {"isUpdatable": True, **description}

    def record(self, kernel, size, arguments, group=None, offset=None, alternatives=()):
        """Records a launch and returns it. `kernel` is a kernel, or the name of a test kernel to create."""
        kernel = self.mirror.kernel(kernel) if isinstance(kernel, str) else kernel
        launch = RecordedLaunch(kernel, size, dict(enumerate(arguments)), group, offset)
        named = {"group": group, "offset": offset, "phKernelAlternatives": list(alternatives)}
        if self.description.get("isUpdatable"):
            named["phCommand"] = OUT
        outputs = self.recorder.launch(kernel, size, for_runtime(arguments), **named)
        launch.handle = outputs[1] if "phCommand" in named else None
        self._launches.append(launch)
        return launch

    def update(self, changes):
        """Updates several launches in one call. `changes` maps each launch to its new fields."""
        updates = {}
        for launch, change in changes.items():
            launch.apply(change)
            new = change.get("arguments", {})
            arguments = dict(zip(new, for_runtime(new.values()), strict=True))
            shape = {key: [*change[key], spare, spare] for key, spare in _SPARE.items() if key in change}
            updates[launch.handle] = change | shape | {"dimensions": len(launch.size), "arguments": arguments}
        self.recorder.finalize().commands.update(updates)

    def submit(self, queue=None, **named):
        event = self.recorder.submit(queue or self.mirror.queue, **named)
        for it in self._launches:
            arguments = [it.arguments[index] for index in sorted(it.arguments)]
            self.mirror.model(it.kernel, it.size, arguments, group=it.group, offset=it.offset)
        return event

    def run_and_check(self, rule):
        """Submits the buffer, and checks every array against the reference behaviour."""
        self.submit()
        self.mirror.check(rule)
