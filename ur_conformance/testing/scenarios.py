"""Makes scenarios from the table of calls. A scenario is a few UR calls that exercise one function.

To test every function under some condition, set `CallRig.condition` and run each of `scenarios()`.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import pytest

from ur_conformance.testing import installed_spec, kinds, machine_lacks, requires
from ur_conformance.testing.call_rig import CallRig, cannot_import
from ur_conformance.testing.commands import BY_NAME, COMMANDS, Command, takes_wait_list
from ur_conformance.testing.experimental import Promise
from ur_conformance.testing.operands import DATA
from ur_conformance.testing.recipes import RECIPES
from ur_conformance.testing.recipes.enqueue import PATTERN
from ur_conformance.testing.recipes.row import Recipe

WAITS = ("urQueueFinish", "urQueueFlush", "urEventWait")
_MARKS = {
    # Some Level Zero adapters never unlock the device after they have created an image handle.
    "ImageCreateExp|ImageHandleDestroyExp": pytest.mark.spoils_process,
    # Without this mark, the defect `recycled-event-is-still-a-timestamp` would break a later test.
    "TimestampRecordingExp": pytest.mark.spoils_process,
    # With the defect `command-buffer-starts-without-a-reference`, the second release uses freed memory.
    "CommandBufferRetain": pytest.mark.own_process,
    # Once an IPC handle was opened, a UMF build with assertions aborts at exit if any earlier test leaked.
    "IPC(Open|Close)MemHandle": pytest.mark.own_process,
    # Intel's driver frees an opened event's memory but keeps it in its table of USM allocations. A later
    # allocation at that address corrupts the table.
    "IPCOpenEventHandle": pytest.mark.own_process,
}


def marks_of(function: str) -> list[pytest.MarkDecorator]:
    """The marks that keep a test of this function from harming later tests."""
    return [mark for pattern, mark in _MARKS.items() if re.search(pattern, function)]


class Scenario(NamedTuple):
    """A few UR calls that exercise `function`. `run(rig)` makes them, and returns what shows they worked."""

    function: str
    run: Callable[[CallRig], object]
    # The id of the test case. Several scenarios may share a case, and `label` then tells them apart.
    case: str
    label: str = ""
    # Whether the rig's context must have two devices.
    two_devices: bool = False


class Repeated(NamedTuple):
    """A function's answer under a condition, and whether a plain call then gave the same."""

    answer: object
    is_same: bool


def is_right(shown: object) -> bool:
    """Whether what a scenario has returned shows that its calls worked."""
    if isinstance(shown, Repeated):
        return shown.is_same
    if isinstance(shown, tuple):
        return all(map(is_right, shown))
    return shown in (DATA, PATTERN * (len(shown) // 4)) if isinstance(shown, bytes) else shown is not False


def run_command(
    command: Command, rig: CallRig, queue_kind: str = "in-order", blocking: bool = False
) -> bytes:
    """Run a command that waits for writes on another queue, wait for it, and return the data it moved."""
    prepared, queue, writes = command.on(rig), rig.new_queue(queue_kind), []
    if takes_wait_list(command):
        writes = prepared.prepare(rig.queue)
        rig.queue.flush()
    else:
        prepared.prepare_now()
    with rig.under_test():
        event = prepared.enqueue(queue, blocking=blocking, after=writes)
    if not blocking:
        event.wait()
    return prepared.result()


def wait_for_a_copy(rig: CallRig, queue_kind: str = "in-order") -> bytes:
    """Enqueue a copy, wait for it with the function under test, and return the data that has arrived."""
    prepared, queue = BY_NAME["USMMemcpy"].on(rig).prepare_now(), rig.new_queue(queue_kind)
    event = prepared.enqueue(queue)
    with rig.under_test():
        if rig.function == "urQueueFinish":
            queue.finish()
        else:
            queue.flush()
            event.wait()
    return prepared.result()


def _make_and_use(row: Any, rig: CallRig) -> object:
    row.require(rig)
    with rig.under_test():
        return row.use(rig, row.make(rig))


def _use_and_release(kind: Any, rig: CallRig) -> None:
    kind.require(rig)
    kind.use(rig, thing := kind.make(rig))
    with rig.under_test():
        thing.release()


def _call_twice(rig: CallRig) -> Repeated:
    """Call the function with the rig's condition, such as a failing driver, then without, and compare."""
    call = rig.repeatable()
    with rig.under_test():
        answer = call()
    return Repeated(answer, answer == call())


def _call_once(rig: CallRig) -> bool:
    """Call an experimental function only once, since many of them consume their arguments."""
    name = rig.function
    requires(rig.promise(name) is not Promise.NO, machine_lacks(f"a device that reports support for {name}"))
    rig.require_working(name)
    with rig.under_test():
        call = rig.attempt(name)
    if "IPCOpen" in name:
        requires(call.ok, cannot_import(call))
    call.check()
    return not rig.did_nothing(call)


def scenarios() -> Iterator[Scenario]:
    """Yield short call sequences that exercise each function of the header that the table of calls covers."""
    commands = {f"urEnqueue{command.function}" for command in COMMANDS}
    for command in COMMANDS:
        yield Scenario(command.entry_point, partial(run_command, command), f"urEnqueue{command.name}")
    for name, function in installed_spec().functions.items():
        row = RECIPES.get(name, Recipe())
        released = [kind for kind in kinds.KINDS if kind.use and kind.function("Release") == name]
        if name in commands:
            continue
        if name in WAITS:
            yield Scenario(name, wait_for_a_copy, name)
        elif released:
            yield from (Scenario(name, partial(_use_and_release, kind), name, kind.name) for kind in released)
        elif row.use:
            for label, variant in {"": row, **row.variants}.items():
                yield Scenario(name, partial(_make_and_use, variant), name, label)
        elif function.experimental and not function.thread_safe:
            yield Scenario(name, _call_once, name)
        elif name in RECIPES and (row.answer or not row.make):
            yield Scenario(name, _call_twice, name)
