"""Cuts the calls that a defect does not need, by running the program again without them.

That the program still fails proves nothing by itself: without a write or a wait, it would fail on a correct
runtime too. So an action is tried for cutting only if, by the specification, no remaining action can tell
that it is gone. What is left is then as valid as the test, and has the same right answers.
"""

import re
import time
from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import NamedTuple

from ur_conformance.kernels import DEVICE_GLOBALS, KERNELS
from ur_conformance.repro.actions import Action
from ur_conformance.results import steps

_QUERY = re.compile(r"Get\w*Info|GetNativeHandle|SelectBinary|^ur(Device|Platform)Get$")
# A program may poll these in place of a wait.
_POLLED = ("COMMAND_EXECUTION_STATUS", "EMPTY")
# Calls that only make a new object, and calls that change only the objects that they are given.
_MAKES = re.compile("^ur(?!Enqueue).*(Create|Alloc(Exp)?$|Partition)")
_PREPARES = re.compile("^ur(Program(Build|Compile|SetSpec)|KernelSet|CommandBuffer(Append|Finalize))")
_PLAIN_COMMAND = re.compile("^urEnqueue.*(Memcpy|Fill|Read|Write|Copy|Launch|Prefetch|Advise|EventsWait)")
_COUNTS_A_REFERENCE = re.compile("^ur(?!Enqueue).*(Retain|Release|Free|Destroy)(Exp)?$")
# These make objects that nearly every call is given, and none changes.
_MAKES_AMBIENT = re.compile("^ur(AdapterGet|PlatformGet|Device(Get$|GetSelected|Partition)|ContextCreate)")


class Part(NamedTuple):
    """An action, with the C variables that it makes and those that it uses."""

    action: Action
    makes: set[str]
    uses: set[str]
    # Those of `uses` that are in each argument, and those that are plain host memory.
    arguments: dict[str, set[str]]
    hosts: set[str]
    # Whether the program has put an address into memory by now, which hides what a command may touch.
    hides_uses: bool

    @property
    def function(self) -> str:
        """The UR function that it calls, or "" for another step."""
        return "" if self.action.step else self.action.call.function

    @property
    def is_command(self) -> bool:
        return self.function.startswith("urEnqueue") or {"hQueue", "phEventWaitList"} <= {*self.arguments}

    @property
    def is_blocking(self) -> bool:
        return any(value for name, value in self.action.call.arguments.items() if name.startswith("blocking"))


def cut(parts: list[Part], shows: Callable[[list[Action]], bool], seconds: float) -> list[Action] | None:
    """Return as few actions as still show the defect, or None if not even all of them do.

    After `seconds` it starts no further run.
    """
    rules, deadline = Rules(parts), time.monotonic() + seconds

    @cache
    def is_shown(kept: tuple[int, ...]) -> bool:
        return shows([parts[index].action for index in kept])

    # Usually nothing is needed that may be cut, and one run settles it.
    best = rules.fewest(())
    if not is_shown(best):
        held = [index for index in reversed(range(len(parts))) if index not in best]
        if not is_shown(best := tuple(range(len(parts)))):
            return None
        size = len(held)
        while size > 1:
            size = (size + 1) // 2
            for chunk in [held[start : start + size] for start in range(0, len(held), size)]:
                others = [index for index in held if index not in chunk]
                if time.monotonic() < deadline and is_shown(kept := rules.fewest(others)):
                    held, best = others, kept
    return [parts[index].action for index in best]


class Rules:
    """Says which parts of a program may be cut. A part is identified by its index."""

    def __init__(self, parts: list[Part]) -> None:
        self._parts = parts
        self._ambient = {
            name for part in parts if _MAKES_AMBIENT.search(part.function) for name in part.makes
        }
        self._is_cautious = any(map(_may_depend_on_anything, parts))
        checks = [part.action for part in parts if part.action.is_check or part.action.call.result is None]
        self._checks_only_memory = all(isinstance(check.step, steps.Read) for check in checks)
        self._kernels_keep_state = any(map(_may_leave_state_in_a_kernel, parts))
        # For each variable, all that may share its content, as a buffer and its mapping do.
        self._shared: dict[str, set[str]] = {}
        for part in parts:
            if part.is_command and not _PLAIN_COMMAND.search(part.function):
                self._share(part.makes | self._written(part))
            elif not part.is_command and (part.makes or not _QUERY.search(part.function)):
                self._share(part.makes | part.uses)

    def _share(self, names: set[str]) -> None:
        group = self._with_sharers(names - self._ambient)
        self._shared |= dict.fromkeys(group, group)

    def _with_sharers(self, names: Iterable[str]) -> set[str]:
        return {each for name in names for each in self._shared.get(name, {name})}

    def fewest(self, held: Collection[int]) -> tuple[int, ...]:
        """Cut all that may be cut, apart from the parts in `held`, and return what is left."""
        kept, before = list(range(len(self._parts))), None
        while kept != before:
            before = kept
            for index in reversed(before):
                if index in kept and index not in held and (gone := self._going_with(index, kept)):
                    kept = [each for each in kept if each not in gone]
        return tuple(kept)

    def _going_with(self, index: int, kept: list[int]) -> set[int]:
        """The part, with the releases of what it makes and the waits for it. Empty if it has to stay."""
        part, parts = self._parts[index], self._parts
        if self._is_fixed(index):
            return set()
        later = [each for each in kept if each > index]
        others = [each for each in kept if each != index]
        followers = {each for each in later if parts[each].uses & part.makes}
        if not all(self._only_follows(each, part.makes, others) for each in followers):
            return set()
        observers = [each for each in later if each not in followers and not self._is_release(each)]
        return {index, *followers} if self._is_unseen(index, self._observed(observers), others) else set()

    def _observed(self, observers: list[int]) -> set[str]:
        """The variables whose content can make a difference to these parts."""
        observed = set[str]()
        for part in (self._parts[each] for each in reversed(observers)):
            # What a command reads does not matter if nothing looks at what it writes.
            is_blind = self._checks_only_memory and _PLAIN_COMMAND.search(part.function)
            if not (is_blind and observed.isdisjoint(self._written(part))):
                observed |= self._with_sharers(part.uses)
        return observed

    def _written(self, command: Part) -> set[str]:
        """The variables whose content a command may change."""
        unchanged = "hQueue|WaitList|Src|pPattern"
        if re.match(r"urEnqueueMem\w+Read", command.function):
            unchanged += "|^h"
        if command.arguments.get("pArgs") and not self._kernels_keep_state:
            unchanged += "|hKernel"
        changed = (used for name, used in command.arguments.items() if not re.search(unchanged, name))
        return set[str]().union(*changed)

    def _is_unseen(self, index: int, observed: set[str], others: list[int]) -> bool:
        part = self._parts[index]
        function = part.function
        if _QUERY.search(function):
            is_wait = part.action.query in _POLLED and self._is_work_pending(index, others)
            return not is_wait and observed.isdisjoint(part.hosts)
        if self._is_cautious:
            return function == "urContextCreate"
        if function in ("urQueueFinish", "urQueueFlush"):
            return not self._is_work_pending(index, others)
        if _PLAIN_COMMAND.search(function):
            orders = part.is_blocking or "EventsWait" in function or part.arguments.get("phEventWaitList")
            return observed.isdisjoint(self._written(part)) and not (
                orders and self._is_work_pending(index, others)
            )
        if _PREPARES.search(function) or isinstance(part.action.step, steps.Write):
            return observed.isdisjoint(part.uses - self._ambient)
        return bool(_MAKES.search(function))

    def _is_fixed(self, index: int) -> bool:
        action = self._parts[index].action
        is_at_fault = not action.step and (action.call.at_fault or action.call.result is None)
        # An injected error is aimed by counting driver calls.
        return action.is_check or is_at_fault or action.is_under_error

    def _is_release(self, index: int) -> bool:
        is_free_to_go = not (self._is_cautious or self._is_fixed(index))
        return is_free_to_go and bool(_COUNTS_A_REFERENCE.search(self._parts[index].function))

    def _only_follows(self, index: int, made: set[str], others: list[int]) -> bool:
        """Whether a part does nothing but retain, release or wait for these objects."""
        part = self._parts[index]
        if part.function == "urEventWait" and not self._is_fixed(index):
            return part.uses <= made and not self._is_work_pending(index, others)
        return self._is_release(index) and (part.uses - self._ambient or part.uses) <= made

    def _is_work_pending(self, index: int, kept: list[int]) -> bool:
        """Whether a command may still be running when this part starts, so that a wait there may matter."""
        queues = set[str]()
        for part in (self._parts[each] for each in kept if each < index):
            if part.function == "urQueueFinish":
                queues -= part.uses
            elif part.is_command and not part.is_blocking:
                queues |= part.arguments.get("hQueue", {""})
        return bool(queues)


def _may_leave_state_in_a_kernel(part: Part) -> bool:
    """Whether this sets a kernel's argument, or makes a kernel that may have device globals."""
    if part.function.startswith("urKernelCreate"):
        kernel = KERNELS.get(str(part.action.call.arguments.get("pKernelName")))
        return not kernel or kernel.program in DEVICE_GLOBALS
    return part.function.startswith("urKernelSet")


def _may_depend_on_anything(part: Part) -> bool:
    """Whether this part makes it unsafe to cut more than queries.

    A count, an answer or a refusal may be right or wrong because of any object or command before it. And the
    driver's own calls, a captured graph and a stored address use memory that no argument names.
    """
    action, step = part.action, part.action.step
    if part.hides_uses or isinstance(step, steps.Native) or "Capture" in part.function:
        return True
    if not action.is_check or action.is_premise:
        return False
    if isinstance(step, steps.Ask):
        return "misused" not in step.request
    if isinstance(step, steps.Read):
        return bool(action.query)
    return isinstance(step, steps.Output) or action.call.result == "SUCCESS"
