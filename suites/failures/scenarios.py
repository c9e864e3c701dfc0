"""The scenarios by test case: a function's name, and a variant where it has several."""

from collections import defaultdict

from suites.failures import objects, queries, queues
from ur_conformance.testing import installed_spec, machine_lacks, requires
from ur_conformance.testing.experimental.promises import Promise
from ur_conformance.testing.failing.trials import Scenario
from ur_conformance.testing.recipes import RECIPES

# The loader alone serves the first two. The others wait for another thread.
_LEFT_OUT = ("urLoader", "urAdapter", "urEventSetCallback")


def _twice(stage):
    call = stage.repeatable()
    with stage.exposed():
        answer = call()
    return answer, answer == call()


def _once(stage):
    """For the experimental functions, many of which use up their arguments."""
    name = stage.subject
    requires(stage.promise(name) is not Promise.NO, machine_lacks(f"a device that promises {name}"))
    stage.require_working(name)
    with stage.exposed():
        call = stage.attempt(name)
    if "IPCOpen" in name:
        imports = f"a driver that imports from its own process: {name} gave {call.result}"
        requires(call.ok, machine_lacks(imports))
    call.check()
    return "did nothing" if stage.did_nothing(call) else "done"


def _table(spec):
    table = defaultdict(list)
    for name, scenario in (*objects.scenarios(), *queues.scenarios(spec), *queries.scenarios(spec)):
        if scenario.function in spec.functions:
            table[name].append(scenario)
    for name, function in spec.functions.items():
        if name in table or name.startswith(_LEFT_OUT):
            continue
        if function.experimental and not function.thread_safe:
            table[name].append(Scenario(name, _once))
        elif name in RECIPES:
            table[name].append(Scenario(name, _twice))
    return dict(sorted(table.items()))


SCENARIOS = _table(installed_spec())


def function_of(case):
    return SCENARIOS[case][0].function
