from tests.faults.kit import answering, around, fault, on_query

SIMULATED = "level_zero_v2-sim"


def plant(rule, test, broken, **where):
    file, _, name = test.partition("::")
    fault(f"meaning.{rule}", f"suites/meaning/test_{file}.py::test_{name}", broken, **where)


def number(query, change):
    """The query gives `change(true_value)`, at its true width."""
    return answering(query, lambda true: change(int.from_bytes(true, "little")).to_bytes(len(true), "little"))


def zeros(query):
    return answering(query, lambda true: bytes(len(true)))


def frozen(query):
    """The query always gives its first answer."""
    first = {}
    return answering(query, lambda true: first.setdefault(query, true))


def always_true(real, arguments, runtime):
    """Without asking the adapter, since a simulated driver runs a command that is polled twice."""
    if arguments["pPropValue"]:
        runtime.ffi.memmove(arguments["pPropValue"], b"\1", 1)
        return "SUCCESS"
    return real()


def leaks_the_context(real, arguments, runtime):
    runtime.lib.urContextRetain(arguments["hContext"])
    return real()


plant("owner.leads-back", "owners::owner[queue-DEVICE-one-device]", zeros("QUEUE_INFO_DEVICE"))

plant(
    "references.follow",
    "references::count_follows_retain_and_release[buffer]",
    frozen("MEM_INFO_REFERENCE_COUNT"),
)
plant(
    "references.given-back",
    "references::context_count_is_restored[queue]",
    around("urQueueCreate", leaks_the_context),
)

plant("created.reported", "created::queue_flags[profiling]", zeros("QUEUE_INFO_FLAGS"))
plant("created.reported", "created::sampler[FILTER_MODE]", frozen("SAMPLER_INFO_FILTER_MODE"))
plant(
    "created.queue-hints", "created::queue_hints[PRIORITY_HIGH]", zeros("QUEUE_INFO_FLAGS"), target=SIMULATED
)
plant("created.size", "memory::buffer_size", number("MEM_INFO_SIZE", lambda size: size - 1))
plant(
    "queue.idle-is-empty",
    "created::idle_queue_is_empty[finished]",
    zeros("QUEUE_INFO_EMPTY"),
    target=SIMULATED,
)
plant(
    "queue.empty-means-done",
    "created::busy_queue_is_not_empty[plain]",
    on_query("QUEUE_INFO_EMPTY", always_true),
    target=SIMULATED,
)
plant(
    "count.is-length",
    "created::context_device_count[all]",
    number("CONTEXT_INFO_NUM_DEVICES", lambda true: 1),
    target=SIMULATED,
)
plant(
    "free-memory.follows",
    "free_memory::free_memory_falls[one-device]",
    frozen("DEVICE_INFO_GLOBAL_MEM_FREE"),
    target=SIMULATED,
)

plant(
    "build.reported",
    "programs::build_state[built-BINARY_TYPE-EXECUTABLE]",
    zeros("PROGRAM_BUILD_INFO_BINARY_TYPE"),
    target=SIMULATED,
)
plant(
    "build.binary-sizes",
    "programs::binaries_of_a_subset",
    zeros("PROGRAM_INFO_BINARY_SIZES"),
    target=SIMULATED,
)

plant(
    "limits.device",
    "limits::device[allocation-fits-memory]",
    number("DEVICE_INFO_MAX_MEM_ALLOC_SIZE", lambda true: 1 << 60),
)
plant(
    "limits.convention",
    "limits::device[clock-runs]",
    zeros("DEVICE_INFO_MAX_CLOCK_FREQUENCY"),
    target=SIMULATED,
)
plant(
    "limits.kernel",
    "limits::kernel[group-fits-device]",
    number("KERNEL_GROUP_INFO_WORK_GROUP_SIZE", lambda size: 8 * size),
    target=SIMULATED,
)
plant(
    "limits.sub-devices",
    "limits::sub_devices_fit_their_parent[MAX_COMPUTE_UNITS]",
    frozen("DEVICE_INFO_MAX_COMPUTE_UNITS"),
    target=SIMULATED,
)
plant("device.distinct", "limits::uuids_differ", frozen("DEVICE_INFO_UUID"), target=SIMULATED)

plant(
    "witness.same-fact",
    "witness::device[LOCAL_MEM_SIZE]",
    number("DEVICE_INFO_LOCAL_MEM_SIZE", lambda size: size // 2),
)
plant(
    "witness.same-fact",
    "witness::device[MAX_CLOCK_FREQUENCY]",
    frozen("DEVICE_INFO_MAX_CLOCK_FREQUENCY"),
    target=SIMULATED,
)
plant(
    "witness.device-asked",
    "witness::kernel_on_each_device[PRIVATE_MEM_SIZE]",
    frozen("KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE"),
    target=SIMULATED,
)
plant(
    "witness.same-hint",
    "witness::device[PREFERRED_VECTOR_WIDTH_INT]",
    number("DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT", lambda width: width + 1),
)

fault(
    "meaning.witness.simulated-answer",
    "suites/meaning/test_other_opencl_devices.py::test_simulated_answers[no-sub-groups]",
    answering("DEVICE_INFO_MAX_NUM_SUB_GROUPS", lambda _: bytes(4)),
)
