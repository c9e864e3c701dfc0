"""A scenario for each query of the header: the answer is an error, or else the right one."""

from functools import partial

from ur_conformance.testing import machine_lacks, requires
from ur_conformance.testing.failing.trials import Scenario

# It fills buffers that the caller points to.
_BINARIES = "PROGRAM_INFO_BINARIES"
# The functions of which every query is tried. The others are asked what their recipes ask.
_FUNCTIONS = """urPlatformGetInfo urDeviceGetInfo urQueueGetInfo urMemGetInfo urMemImageGetInfo
    urProgramGetInfo urProgramGetBuildInfo urKernelGetInfo urKernelGetGroupInfo urKernelGetSubGroupInfo
    urEventGetInfo urEventGetProfilingInfo urUSMGetMemAllocInfo"""


def _ask(query, stage):
    handle, *between = stage.prepare(query.function).values()
    with stage.exposed():
        if query.id == _BINARIES:
            return [len(binary) for binary in handle.binaries()]
        sized = handle.question(query.id, *between).ask()
        requires(sized.call.ok, machine_lacks(f"an answer to {query.id}: {sized.result}"))
        answer = handle.question(query.id, *between).ask(sized.size or None)
    answer.call.check()
    # A driver's clock gives another time on each run, but never none.
    is_time = query.function == "urEventGetProfilingInfo"
    return [any(answer.data) if is_time else handle.question(query.id, *between).decode(answer.data)]


def scenarios(spec):
    for query in spec.queries.values():
        if query.function in _FUNCTIONS.split() and not query.deprecated:
            yield query.function, Scenario(query.function, partial(_ask, query), query.name)
