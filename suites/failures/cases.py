"""The UR calls that each test case makes while the driver fails, also on other queues and devices."""

from collections import defaultdict
from functools import partial

from ur_bindings import Context
from ur_conformance.testing import Rule, installed_spec, kinds, machine_lacks, needs, requires
from ur_conformance.testing.commands import BY_NAME
from ur_conformance.testing.operands import DATA, SIZE, UNPOOLED, through
from ur_conformance.testing.scenarios import WAITS, Scenario, run_command, scenarios, wait_for_a_copy

KEEPS_ITS_MEANING = Rule(
    "failures.code-keeps-its-meaning",
    "A driver error makes the UR call fail, and a lost device or a lack of memory is reported as such.",
)

# The first two prefixes never reach a driver, and urEventSetCallback waits for another thread.
_LEFT_OUT = ("urLoader", "urAdapter", "urEventSetCallback")
# Every query of these functions is tried. Other Get*Info functions are asked the queries in their rows.
_EVERY_QUERY = """urPlatformGetInfo urDeviceGetInfo urQueueGetInfo urMemGetInfo urMemImageGetInfo
    urProgramGetInfo urProgramGetBuildInfo urKernelGetInfo urKernelGetGroupInfo urKernelGetSubGroupInfo
    urEventGetInfo urEventGetProfilingInfo urUSMGetMemAllocInfo"""


def _ask(query, rig):
    handle, *others = rig.prepare(query.function).values()
    question = handle.question(query.id, *others)
    with rig.under_test():
        # This query writes to buffers that the caller points to.
        if query.id == "PROGRAM_INFO_BINARIES":
            return [len(binary) for binary in handle.binaries()]
        sized = question.ask()
        requires(sized.call.ok, machine_lacks(f"an answer to {query.id}: {sized.result}"))
        answer = question.ask(sized.size or None)
    answer.call.check()
    # A time differs on each run, so only check that it is not zero.
    return [any(answer.data) if query.function == "urEventGetProfilingInfo" else question.decode(answer.data)]


def _without_event(command, flags, rig):
    prepared, queue = command.on(rig).prepare_now(), rig.new_queue("in-order", *flags)
    with rig.under_test():
        prepared.enqueue(queue, phEvent=None)
    return prepared.result(queue)


def _profiled(command, rig):
    prepared, queue = command.on(rig).prepare_now(), rig.new_queue("in-order", "PROFILING_ENABLE")
    with rig.under_test():
        event = prepared.enqueue(queue)
    event.wait()
    return prepared.result(), event.info("COMMAND_START") <= event.info("COMMAND_END")


def _read_on_another_device(rig):
    first, second = needs.several_devices(rig.session)[:2]
    buffer = kinds.BUFFER.make(rig)
    rig.context.queue(first).write(buffer, DATA)
    with rig.under_test():
        return rig.context.queue(second).read(buffer, SIZE)


def _context_of_two_devices(rig):
    with rig.under_test():
        return kinds.CONTEXT.use(rig, Context.create(needs.several_devices(rig.session)[:2]))


def _behind_pending_work(command, queue_kind, rig):
    """If the call fails, the command before it on the queue must still run."""
    earlier, prepared = (each.on(rig).prepare_now() for each in (BY_NAME["USMMemcpy"], command))
    earlier.enqueue(queue := rig.new_queue(queue_kind), phEvent=None)
    with rig.under_test():
        prepared.enqueue(queue)
    queue.finish()
    return earlier.result(), prepared.result()


def _released_while_in_use(rig):
    prepared, queue = BY_NAME["MemBufferCopy"].on(rig).prepare_now(), rig.new_queue()
    event = prepared.enqueue(queue)
    with rig.under_test():
        queue.release()
    event.wait()
    return prepared.result()


def _large_buffer(rig):
    """Map a buffer that is too large for a pool, in which memory that is lost would not show."""
    queues = [rig.context.queue(device) for device in rig.context.info("DEVICES")]
    with rig.under_test():
        queues[0].write(buffer := rig.context.buffer(UNPOOLED), DATA)
        _, mapped = queues[-1].enqueue("MemBufferMap", buffer, True, "READ", 0, UNPOOLED)
        data = mapped.read(SIZE)
        queues[-1].enqueue("MemUnmap", buffer, mapped).wait()
    return data


def _large_usm(kind, rig):
    with rig.under_test():
        return through(rig.new_queue(), rig.allocate(kind, UNPOOLED))


def _busy_and_large():
    for command in map(BY_NAME.get, ("KernelLaunch", "EventsWaitWithBarrier", "USMMemcpy", "MemBufferFill")):
        for kind in ("in-order", "batched"):
            run = partial(_behind_pending_work, command, kind)
            yield Scenario(command.entry_point, run, f"urEnqueue{command.name}-busy", kind)
    yield Scenario("urQueueRelease", _released_while_in_use, "urQueueRelease-busy")
    for name in (
        "urEnqueueMemBufferWrite",
        "urEnqueueMemBufferMap",
        "urEnqueueMemUnmap",
    ):
        yield Scenario(name, _large_buffer, f"{name}-large")
        yield Scenario(name, _large_buffer, f"{name}-large", "two devices", two_devices=True)
    for kind in needs.USM_KINDS:
        yield Scenario(name := f"urUSM{kind.title()}Alloc", partial(_large_usm, kind), f"{name}-large")


def _variations(usual):
    yield from _busy_and_large()
    yield Scenario("urContextCreate", _context_of_two_devices, "urContextCreate", "two devices")
    for scenario in usual:
        if scenario.function in ("urUSMPoolCreate", "urMemBufferCreate") and not scenario.label:
            yield scenario._replace(label="two devices", two_devices=True)
    read = "urEnqueueMemBufferRead"
    yield Scenario(read, _read_on_another_device, f"{read}-migrating", two_devices=True)
    for command in map(BY_NAME.get, ("MemBufferRead", "MemBufferMap", "USMMemcpy")):
        name = command.entry_point
        yield Scenario(name, partial(run_command, command, blocking=True), name, "blocking")
    for command in map(BY_NAME.get, ("KernelLaunch", "EventsWaitWithBarrier", "USMMemcpy")):
        name, case = command.entry_point, f"urEnqueue{command.name}"
        for kind in ("batched", "out-of-order"):
            yield Scenario(name, partial(run_command, command, queue_kind=kind), f"{case}-{kind}")
        yield Scenario(name, partial(_profiled, command), f"{case}-profiled")
        for flags in ((), ("DISCARD_EVENTS",)):
            yield Scenario(name, partial(_without_event, command, flags), f"{case}-no-event", *flags)
    for name, kind in (*((name, "batched") for name in WAITS), ("urQueueFinish", "out-of-order")):
        yield Scenario(name, partial(wait_for_a_copy, queue_kind=kind), f"{name}-{kind}")


def _cases():
    cases, asked, usual = defaultdict(list), _EVERY_QUERY.split(), list(scenarios())
    for scenario in (*usual, *_variations(usual)):
        if scenario.function not in asked and not scenario.function.startswith(_LEFT_OUT):
            cases[scenario.case].append(scenario)
    for query in installed_spec().queries.values():
        if (name := query.function) in asked and not query.deprecated:
            cases[name].append(Scenario(name, partial(_ask, query), name, query.name))
    return dict(sorted(cases.items()))


CASES = _cases()
