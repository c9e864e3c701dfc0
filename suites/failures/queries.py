"""A scenario for each query of the header: the answer is an error, or else the right one."""

from functools import partial

from ur_conformance.testing import kinds, machine_lacks, needs, requires
from ur_conformance.testing.failing.trials import Scenario
from ur_conformance.testing.recipes import object_of

# It fills buffers that the caller points to.
_BINARIES = "PROGRAM_INFO_BINARIES"


def _profiled_event(stage):
    queue = stage.new_queue("in-order", "PROFILING_ENABLE")
    event = kinds.pending_write(queue, kinds.BUFFER.make(stage))
    event.wait()
    return [event]


def _granularity(stage):
    needs.virtual_memory.require(stage.session)
    with stage.exposed():
        return stage.page_size


def _of(stem):
    return lambda stage: [object_of(stage, stem)]


def _on_the_device(stem):
    return lambda stage: [object_of(stage, stem), stage.device]


# The handle to ask, and the arguments between it and the query.
_SUBJECTS = {
    **{
        f"ur{stem}GetInfo": _of(stem)
        for stem in ("Platform", "Device", "Queue", "Mem", "MemImage", "Program", "Kernel", "Event")
    },
    "urProgramGetBuildInfo": _on_the_device("Program"),
    "urKernelGetGroupInfo": _on_the_device("Kernel"),
    "urKernelGetSubGroupInfo": _on_the_device("Kernel"),
    "urEventGetProfilingInfo": _profiled_event,
    "urUSMGetMemAllocInfo": lambda stage: [stage.context, stage.allocate("DEVICE", kinds.SIZE)],
}


def _ask(query, stage):
    handle, *between = _SUBJECTS[query.function](stage)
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
    yield "urVirtualMemGranularityGetInfo", Scenario("urVirtualMemGranularityGetInfo", _granularity)
    for query in spec.queries.values():
        if query.function in _SUBJECTS and not query.deprecated:
            yield query.function, Scenario(query.function, partial(_ask, query), query.name)
