"""Short pieces of work, on which an option or a setting shows. Each returns what `is_right` can judge."""

import ctypes
from contextlib import suppress
from functools import partial
from itertools import pairwise

from suites.losses.effects import note
from ur_bindings import Chained, Context, HostMemory, Local, UrError
from ur_conformance.testing import installed_spec, kinds, left_to, needs, requires
from ur_conformance.testing.commands import BY_NAME, takes_wait_list
from ur_conformance.testing.machines import Model, use_machine
from ur_conformance.testing.operands import DATA, SIZE, UNPOOLED, through
from ur_conformance.testing.parallel import on_a_new_thread
from ur_conformance.testing.rig import Rig, word
from ur_conformance.testing.scenarios import Scenario
from ur_conformance.testing.target import scheduler

MIXED = "KernelLaunch USMMemcpy MemBufferWrite EventsWaitWithBarrier USMFill MemBufferRead KernelLaunch"
# The answers to these queries change by themselves.
UNSTEADY = ("REFERENCE_COUNT", "GLOBAL_MEM_FREE", "MAX_CLOCK_FREQUENCY")


def commands(names=MIXED, *flags, times=1, **named):
    """Enqueue the commands on one queue with these flags. If they give events, each waits for the last."""

    def work(rig):
        prepared = [BY_NAME[name].on(rig).prepare_now() for name in names.split()]
        queue, last = rig.new_queue("in-order", *flags), None
        for index, each in enumerate(prepared * times):
            last = each.enqueue(
                queue, after=[last] if last and takes_wait_list(each.command) else [], **named
            )
            # A device works while the host enqueues, and an adapter may reclaim what has finished.
            if index % 5 == 4:
                scheduler.catch_up()
        if last:
            last.wait()
        queue.finish()
        return tuple(each.result() for each in prepared)

    return work


def recorded(rig):
    """Record a fill, a copy and a launch in a command buffer, and run that twice."""
    first, second, third = (rig.allocate("DEVICE", SIZE) for _ in range(3))
    buffer, queue = rig.new_command_buffer(), rig.new_queue()
    filled = buffer.append("USMFill", first, b"x", 1, SIZE)
    copied = buffer.append("USMMemcpy", second, first, SIZE, after=[filled])
    buffer.launch(rig.kernel("copy"), [SIZE // 4], [third, second], after=[copied])
    buffer.finalize()
    for _ in range(2):
        queue.enqueue("CommandBufferExp", buffer).wait()
    return queue.read(third, SIZE) == b"x" * SIZE


def usm(kind, size=UNPOOLED):
    """Use USM in a context of two devices. By default, it is too large for a pool."""

    def work(rig):
        first, _ = Rig.on_two_devices(rig.session)
        return through(first.new_queue(), first.allocate(kind, size))

    return work


def pooled(rig):
    needs.usm_pools.require(rig.session)
    pool, queue = rig.context.pool(), rig.new_queue()
    for _ in range(2):
        rig.context.free(rig.allocate("DEVICE", 1 << 16, pool=pool))
    return through(queue, rig.allocate("DEVICE", SIZE, pool=pool))


def pooled_in_order(rig):
    rig.require_yes("ASYNC_USM_ALLOCATIONS_SUPPORT_EXP")
    pool = rig.runtime.call(
        "urUSMPoolCreateExp", rig.context, rig.device, {"flags": "USE_NATIVE_MEMORY_POOL_EXP"}
    )
    memory, _ = rig.queue.enqueue("USMDeviceAllocExp", pool, SIZE)
    return through(rig.queue, memory)


def allocated_in_order(rig):
    """Allocate and free through a queue, several times, with no wait between."""
    rig.require_yes("ASYNC_USM_ALLOCATIONS_SUPPORT_EXP")
    for _ in range(3):
        memory, _ = rig.queue.enqueue("USMDeviceAllocExp", None, UNPOOLED)
        rig.queue.enqueue("USMFreeExp", None, memory)
    rig.queue.finish()


def buffer_of_host_data(rig):
    """Create, read, map and release a buffer that starts with the content of whole pages of the host."""
    host = HostMemory(DATA * 64, alignment=4096)
    with rig.context.buffer(4096, ["READ_WRITE", "USE_HOST_POINTER"], host) as buffer:
        data = rig.queue.read(buffer, SIZE)
        _, mapped = rig.queue.enqueue("MemBufferMap", buffer, True, "READ", 0, SIZE)
        rig.queue.enqueue("MemUnmap", buffer, mapped).wait()
        return data


def mapped(rig):
    """Map a buffer, and unmap it. What it then holds depends on the flags, and other areas judge that."""
    rig.queue.write(buffer := rig.context.buffer(SIZE), DATA)
    _, memory = rig.queue.enqueue("MemBufferMap", buffer, True, "READ", 0, SIZE)
    rig.queue.enqueue("MemUnmap", buffer, memory).wait()


def read_on_two_devices(rig):
    """Let kernels of two devices read a buffer in turn. If they only read, it need not move back."""
    rigs = Rig.on_two_devices(rig.session)
    rigs[0].new_queue().write(buffer := rigs[0].context.buffer(SIZE), DATA)
    out = rigs[0].host(bytes(SIZE))
    for each in rigs * 2:
        each.launch_on(each.new_queue(), "copy", SIZE // 4, [out, buffer]).wait()
    return out.read(SIZE)


def with_local_memory(rig):
    arguments = [rig.allocate("DEVICE", 64), Local(32), word(3), Local(32)]
    rig.queue.launch(rig.kernel("local_arguments"), [16], arguments, group=[8]).wait()


def made_and_used(kind):
    def work(rig):
        kind.require(rig)
        with kind.make(rig) as thing:
            return kind.use(rig, thing)

    return work


def compiled_and_linked(rig):
    return kinds.PROGRAM.use(rig, rig.context.link(rig.unbuilt("basic").compile(rig.context, "")))


def linked_with_another(rig):
    rig.context.link(*(rig.unbuilt(name).compile(rig.context, "") for name in ("importer", "exporter")))


def launched_with_an_offset(rig):
    rig.queue.launch(rig.kernel("empty"), [4], [], offset=[4]).wait()


def shared_copy(rig, *, in_rows=False):
    destination, source = (rig.allocate("SHARED", SIZE) for _ in range(2))
    given = (destination, 16, source, 16, 16, 2) if in_rows else (destination, source, SIZE)
    rig.new_queue().enqueue("USMMemcpy2D" if in_rows else "USMMemcpy", True, *given)


def recorded_shared_copy(rig):
    buffer = rig.new_command_buffer(isInOrder=True)
    buffer.append("USMMemcpy", rig.allocate("SHARED", SIZE), rig.allocate("SHARED", SIZE), SIZE)
    rig.queue.enqueue("CommandBufferExp", buffer.finalize()).wait()


def with_peer_access(rig):
    """Allocate before peer access is enabled, while it is, and afterwards."""
    rig.require_yes("USM_P2P_SUPPORT_EXP")
    devices = needs.several_devices(rig.session)[:2]
    context = Context.create(devices)
    for verb in ("Enable", "Disable", None):
        memory = context.allocate("DEVICE", UNPOOLED, devices[1])
        if verb:
            rig.runtime.call(f"urUsmP2P{verb}PeerAccessExp", *devices)
    return through(context.queue(devices[1]), memory)


def on_an_adopted_queue(rig):
    description = HostMemory(8, fill=0)
    with rig.session.needing("native-queue"):
        native = rig.queue.native({"pNativeData": description})
    properties = {"pNext": Chained("ur_queue_native_desc_t", pNativeData=description)}
    queue = rig.runtime.call("urQueueCreateWithNativeHandle", native, rig.context, rig.device, properties)
    prepared = BY_NAME["USMMemcpy"].on(rig).prepare_now()
    prepared.enqueue(queue).wait()
    return prepared.result()


def byte_fill(rig):
    """Fill with a pattern of one byte, which a copy engine can do too."""
    rig.queue.enqueue("USMFill", memory := rig.allocate("DEVICE", SIZE), 1, b"x", SIZE)
    return rig.queue.read(memory, SIZE) == b"x" * SIZE


def two_shared_allocations(rig):
    """Only the second has a description. If that asks for another kind of memory, it needs another pool."""
    rig.allocate("SHARED", SIZE)
    rig.allocate("SHARED", SIZE, pUSMDesc={"align": 0})


def mapped_page(rig):
    needs.virtual_memory.require(rig.session)
    physical = rig.context.physical_memory(rig.device, rig.page_size)
    with rig.context.reserve(rig.page_size) as start:
        rig.context.map(start, start.size, physical).release()


def use_several_engines(session, product="pvc", sub_devices=(0, 0)):
    """On Level Zero, start on a machine with the newest driver, and with two compute engines in a device."""
    if session.target.adapter.driver == "level_zero":
        use_machine(session, Model(product, driver="26.31", compute_engines=2), sub_devices)


def handle_of_usm(rig):
    is_level_zero = rig.session.target.adapter.driver == "level_zero"
    requires(is_level_zero, left_to("on Level Zero, where USM can have an unsampled handle"))
    rig.require_yes("BINDLESS_IMAGES_SUPPORT_EXP")
    rig.attempt(rig.function, hImageMem=rig.allocate("DEVICE", UNPOOLED).address).check()


def copied_between_devices(**named):
    """The copy blocks, since otherwise the defect `copy-between-devices-deadlocks` would hang OpenCL."""

    def work(rig):
        context = Context.create(devices := needs.several_devices(rig.session)[:2])
        source, destination = (context.allocate("DEVICE", SIZE, device) for device in devices)
        (queue := context.queue(devices[0])).write(source, DATA)
        queue.enqueue("USMMemcpy", True, destination, source, SIZE, **named)
        return context.queue(devices[1]).read(destination, SIZE)

    return work


def copied_in_rows(*flags, is_blocking=True):
    """Copy with urEnqueueUSMMemcpy2D, which an adapter may implement though the context does not say so."""

    def work(rig):
        queue, (source, destination) = (
            rig.new_queue("in-order", *flags),
            (rig.host(bytes(SIZE)) for _ in range(2)),
        )
        written = queue.enqueue("USMMemcpy", False, source, rig.host(DATA), SIZE)
        if not is_blocking:
            queue.finish()
        rows = destination, 16, source, 16, 16, SIZE // 16
        copied = queue.enqueue("USMMemcpy2D", is_blocking, *rows, after=[written])
        (copied.wait if is_blocking else queue.finish)()
        return destination.read(SIZE)

    return work


def many_events(rig):
    """Hold more events at once than one of the driver's pools has."""
    queue, memory = rig.new_queue("out-of-order"), rig.allocate("DEVICE", SIZE)
    events = [queue.enqueue("USMFill", memory, 1, b"x", SIZE) for _ in range(300)]
    queue.finish()
    for event in events:
        event.release()


def on_two_threads(rig):
    use = partial(through, rig.new_queue(), rig.allocate("DEVICE", SIZE))
    return use(), on_a_new_thread(use)


def answers_of(handle, function, *subject):
    """Yield each query of the function that has a steady answer, with that answer or False."""
    for query in installed_spec().queries_of(function):
        if not (query.deprecated or query.name in UNSTEADY or query.type.endswith("handle_t")):
            question = handle.question(query.id, *subject)
            answer = question.ask(4096)
            yield query.id, answer.call.ok and question.decode(answer.data[: answer.size])


def devices_described(rig):
    """Note the answers of the device, of its first part, and of that one's."""
    devices = [rig.device]
    for way, domain in (("BY_AFFINITY_DOMAIN", "NEXT_PARTITIONABLE"), ("BY_CSLICE", 0)):
        with suppress(UrError):
            devices += devices[-1].partition(way, affinity_domain=domain)[:1]
    answers = [dict(answers_of(device, "urDeviceGetInfo")) for device in devices]
    for each in answers:
        note("urDeviceGetInfo", each)
    for parent, part in pairwise(answers):
        note("the differences from the parent", {name: part[name] != parent[name] for name in part})


def loader_settings(rig):
    """Note the variables that the adapter has set for Level Zero's loader. Python's copy lacks them."""
    names = """ZE_ENABLE_VALIDATION_LAYER ZE_ENABLE_PARAMETER_VALIDATION ZEL_ENABLE_BASIC_LEAK_CHECKER
        ZEL_ENABLE_LOADER_LOGGING ZEL_LOADER_LOGGING_LEVEL ZEL_LOADER_LOG_CONSOLE ZES_ENABLE_SYSMAN"""
    note("the environment", {name: bool(ctypes.CDLL(None).getenv(name.encode())) for name in names.split()})


def scenario(function, work):
    """Make a scenario of the work, in which each call of `function` is under the test's condition."""

    def run(rig):
        with rig.under_test():
            return work(rig)

    return Scenario(function, run, function)


def recorded_transfers(rig):
    """Record a write, a launch and a read, which may go to different engines, and run them."""
    source, destination, out = rig.context.buffer(SIZE), rig.context.buffer(SIZE), rig.host(bytes(SIZE))
    buffer = rig.new_command_buffer(isInOrder=True)
    buffer.append("MemBufferWrite", source, 0, SIZE, rig.host(DATA))
    buffer.launch(rig.kernel("copy"), [SIZE // 4], [destination, source])
    buffer.append("MemBufferRead", destination, 0, SIZE, out)
    rig.queue.enqueue("CommandBufferExp", buffer.finalize()).wait()
    return out.read(SIZE)


def after_a_complete_event(rig):
    first, second = (BY_NAME[name].on(rig).prepare_now() for name in ("USMFill", "EventsWaitWithBarrier"))
    event = first.enqueue(rig.new_queue())
    # The adapter must not learn that the event is complete.
    scheduler.catch_up()
    second.enqueue(rig.new_queue(), after=[event]).wait()
    return second.result()
