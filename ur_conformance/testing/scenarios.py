"""Makes scenarios from the table of calls. A scenario is a few UR calls that exercise one function.

To test every function under some condition, set `CallRig.condition` and run each of `scenarios()`.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from ur_conformance.testing import installed_spec, kinds, machine_lacks, requires
from ur_conformance.testing.call_rig import CallRig, cannot_import
from ur_conformance.testing.commands import BY_NAME, COMMANDS, Command, takes_wait_list
from ur_conformance.testing.experimental import Promise
from ur_conformance.testing.recipes import RECIPES
from ur_conformance.testing.recipes.row import Recipe

WAITS = ("urQueueFinish", "urQueueFlush", "urEventWait")


class Scenario(NamedTuple):
    """A few UR calls that exercise `function`. `run(rig)` makes them, and returns what shows they worked."""

    function: str
    run: Callable[[CallRig], object]
    # The id of the test case. Several scenarios may share a case, and `label` then tells them apart.
    case: str
    label: str = ""
    # Whether the rig's context must have two devices.
    two_devices: bool = False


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


def _call_twice(rig: CallRig) -> object:
    """Call the function with the rig's condition, such as a failing driver, then without, and compare."""
    call = rig.repeatable()
    with rig.under_test():
        answer = call()
    return answer, answer == call()


def _call_once(rig: CallRig) -> str:
    """Call an experimental function only once, since many of them consume their arguments."""
    name = rig.function
    requires(rig.promise(name) is not Promise.NO, machine_lacks(f"a device that reports support for {name}"))
    rig.require_working(name)
    with rig.under_test():
        call = rig.attempt(name)
    if "IPCOpen" in name:
        requires(call.ok, cannot_import(call))
    call.check()
    return "did nothing" if rig.did_nothing(call) else "done"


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
