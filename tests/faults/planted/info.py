from itertools import count

from tests.faults.kit import answering, fault, on_query, returning

SUPPORT = "suites/info/test_support.py::test_"
BUFFERS = "suites/info/test_buffers.py::test_"
TYPES = "suites/info/test_types.py::test_"
ON_LEVEL_ZERO = {"target": "level_zero_v2-sim"}
NAME, CLOCK = "DEVICE_INFO_NAME", "DEVICE_INFO_MAX_CLOCK_FREQUENCY"
PARTITION = "DEVICE_INFO_PARTITION_TYPE"


def query_fault(rule, test, query, change):
    """The query's value, or result, becomes `change(true_bytes)`."""
    fault(rule, f"{test}[{query}]", answering(query, change), **ON_LEVEL_ZERO)


def buffer_fault(rule, test, query):
    """For a function `(real, buffer, capacity, arguments)` that stands in for calls that have a buffer."""

    def register(misbehave):
        def wrapper(real, arguments, runtime):
            if not arguments["pPropValue"]:
                return real()
            buffer = runtime.ffi.cast("uint8_t *", arguments["pPropValue"])
            return misbehave(real, buffer, arguments["propSize"], arguments)

        fault(rule, f"{BUFFERS}{test}[{query}]", on_query(query, wrapper), **ON_LEVEL_ZERO)

    return register


REQUIRED, OPTIONAL = f"{SUPPORT}required_query_answers", f"{SUPPORT}optional_query_answers_or_declines"
query_fault("info.required.answers", REQUIRED, NAME, lambda _: "UNSUPPORTED_ENUMERATION")
query_fault("info.optional.declines", OPTIONAL, "DEVICE_INFO_UUID", lambda _: "INVALID_VALUE")
query_fault(
    "info.experimental.answers",
    OPTIONAL,
    "DEVICE_INFO_MIPMAP_SUPPORT_EXP",
    lambda _: "UNSUPPORTED_ENUMERATION",
)
fault(
    "info.required.answers",
    f"{REQUIRED}[PLATFORM_INFO_NAME]",
    on_query("PLATFORM_INFO_NAME", lambda *_: "SUCCESS"),
)
fault(
    "info.queue-size.host-queue",
    f"{SUPPORT}host_queue_has_no_size",
    returning("urQueueGetInfo", "SUCCESS"),
    **ON_LEVEL_ZERO,
)

CLAIMED = f"{SUPPORT}optional_query_is_as_claimed"
query_fault(
    "info.optional.as-claimed", CLAIMED, "KERNEL_INFO_SPILL_MEM_SIZE", lambda _: "UNSUPPORTED_ENUMERATION"
)
query_fault(
    "info.optional.as-claimed", CLAIMED, "DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP", lambda _: bytes(4)
)

SIZE, STRING, VALUES = (
    TYPES + name for name in ("size_fits_the_type", "string_is_terminated", "values_are_declared")
)
query_fault("info.type.size", SIZE, CLOCK, lambda true: true + bytes(4))
query_fault("info.type.size", SIZE, "DEVICE_INFO_MAX_WORK_ITEM_SIZES", lambda true: true[:-4])
query_fault("info.type.size", SIZE, NAME, lambda _: b"")
query_fault("info.type.string", STRING, NAME, lambda true: true[:-1])
query_fault("info.type.string", STRING, NAME, lambda true: true + true)
query_fault("info.type.values", VALUES, "DEVICE_INFO_AVAILABLE", lambda _: b"\2")
query_fault("info.type.values", VALUES, "DEVICE_INFO_TYPE", lambda _: b"\x63\0\0\0")
query_fault("info.type.values", VALUES, "DEVICE_INFO_SINGLE_FP_CONFIG", lambda true: true[:3] + b"\x40")
# A flag in the union of a struct in an array, which only the sub-device has.
query_fault("info.type.values", VALUES, PARTITION, lambda true: true and true[:-1] + b"\x40")


@buffer_fault("info.buffer.filled", "answer_fills_its_buffer", NAME)
def writes_one_byte_too_many(real, buffer, capacity, arguments):
    buffer[capacity] = 0
    return real()


@buffer_fault("info.buffer.filled", "answer_fills_its_buffer", "DEVICE_INFO_GLOBAL_MEM_SIZE")
def writes_only_32_bits(real, buffer, capacity, arguments):
    high = list(buffer[4:8])
    result = real()
    buffer[4:8] = high
    return result


@buffer_fault("info.buffer.filled", "answer_fills_its_buffer", "PROGRAM_INFO_BINARIES")
def copies_no_binary(real, buffer, capacity, arguments):
    return "SUCCESS"


@buffer_fault("info.buffer.short", "short_buffer_is_refused", CLOCK)
def ignores_the_size(real, buffer, capacity, arguments):
    arguments["propSize"] = 4
    return real()


@buffer_fault("info.buffer.short", "short_buffer_is_refused", NAME)
def writes_before_refusing(real, buffer, capacity, arguments):
    buffer[0] = 0
    return real()


@buffer_fault("info.calls.agree", "every_way_of_asking_agrees", CLOCK)
def wants_the_exact_size(real, buffer, capacity, arguments):
    return real() if capacity == 4 else "INVALID_SIZE"


@buffer_fault("info.calls.agree", "every_way_of_asking_agrees", CLOCK)
def reports_the_capacity_as_the_size(real, buffer, capacity, arguments):
    result = real()
    if arguments["pPropSizeRet"]:
        arguments["pPropSizeRet"][0] = capacity
    return result


_calls = count()
query_fault(
    "info.calls.agree",
    f"{BUFFERS}every_way_of_asking_agrees",
    CLOCK,
    lambda _: next(_calls).to_bytes(4, "little"),
)


@buffer_fault("info.buffer.short-accepted", "short_buffer_is_not_accepted", "USM_ALLOC_INFO_TYPE")
def hides_the_refusal(real, buffer, capacity, arguments):
    real()
    return "SUCCESS"
