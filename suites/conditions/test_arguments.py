"""Each function is called with the other forms that the header allows for optional arguments and lists."""

import re

from ur_bindings import CommandBuffer, HostMemory, Queue
from ur_conformance.testing import Rule, installed_spec
from ur_conformance.testing.conditions import check, each_scenario

NULL_IS_EMPTY = Rule(
    "conditions.null-is-empty", "An optional argument that is null means the same as one that is empty."
)
OUTPUT_IS_OPTIONAL = Rule(
    "conditions.optional-output", "A command works without its optional event, sync point or command handle."
)
LISTS_ARE_SETS = Rule(
    "conditions.any-list", "A wait list may be in any order, hold complete events, and name an event twice."
)

_OF_A_COMMAND = ("phEvent", "pSyncPoint", "phCommand")


def empty_forms(function):
    """The empty value of each optional input that has one: a zeroed struct, text, an offset or a list."""
    forms, conditions = {}, " ".join(condition.text for condition in function.conditions)
    for parameter in function.parameters:
        name = parameter.name
        if not parameter.optional or parameter.output:
            continue
        if parameter.count:
            # The header forbids most lists to be empty and not null. It says so for wait lists of both kinds.
            if not re.search(rf"{name} != NULL|NULL != {name} && {parameter.count} == 0", conditions):
                forms |= {name: HostMemory(8)} if "WaitList" not in name and name != "phDevices" else {}
        elif parameter.type.removesuffix(" *") in installed_spec().structs:
            forms[name] = {}
        elif parameter.type == "char *":
            forms[name] = ""
        elif name == "pGlobalWorkOffset":
            forms[name] = [0, 0, 0]
    return forms


def is_empty(value):
    return not any(value.values() if isinstance(value, dict) else value)


@each_scenario(empty_forms)
def test_null_and_empty_change_places(session, scenario):
    def exchanged(attempt):
        changes = {}
        for name, empty in empty_forms(installed_spec().functions[scenario.function]).items():
            if not (given := attempt.keywords.get(name)) and given != empty:
                changes[name] = empty
            elif is_empty(given):
                changes[name] = None
        return attempt(**changes)

    check(NULL_IS_EMPTY, session, scenario, exchanged)


def optional_outputs(function):
    return [each.name for each in function.parameters if each.optional and each.name in _OF_A_COMMAND]


@each_scenario(optional_outputs)
def test_optional_outputs_are_null(session, scenario):
    function = installed_spec().functions[scenario.function]

    def withheld(attempt):
        names = [name for name in optional_outputs(function) if name not in attempt.keywords]
        call, queue = attempt(**dict.fromkeys(names)), attempt.keywords.get("hQueue")
        # The scenario still needs something to wait for. The queue is in order, so a marker will do.
        given = call.outputs | dict.fromkeys(names, queue and call.ok and queue.enqueue("EventsWait"))
        call.outputs = {each.name: given[each.name] for each in function.parameters if each.name in given}
        return call

    check(OUTPUT_IS_OPTIONAL, session, scenario, withheld)


def takes_wait_list(function):
    # An update must give as many events as the command had.
    names = [parameter.name for parameter in function.parameters]
    return "phEventWaitList" in names and "hCommand" not in names


@each_scenario(takes_wait_list)
def test_wait_list_repeats_its_events(session, rig, scenario):
    def repeated(attempt):
        subject, given = next(iter(attempt.keywords.values())), attempt.keywords.get("phEventWaitList") or []
        if isinstance(subject, CommandBuffer) and not subject.offers("phEvent"):
            return attempt()
        queues = [rig.new_queue(), *[subject] * isinstance(subject, Queue)]
        complete = [queue.enqueue("EventsWait") for queue in queues]
        for event in complete:
            event.wait()
        return attempt(phEventWaitList=[*complete, *reversed(given), *complete, *given])

    check(LISTS_ARE_SETS, session, scenario, repeated)
