from tests.faults.arguments import (
    LAUNCH,
    before,
    flip_value,
    nulling,
    on_argument,
    storing,
)
from tests.faults.kit import around, changing, fault, returning

V1, V2 = "level_zero_v1-sim", "level_zero_v2-sim"
SUGGEST_SIZE = "urKernelGetSuggestedLocalWorkSize"
SUGGEST_COUNT = "urKernelSuggestMaxCooperativeGroupCount"
TESTS = "suites/launch/test_"


def halve_range(arguments, ffi):
    arguments["pGlobalWorkSize"][0] //= 2


def halve_group(arguments, ffi):
    arguments["pLocalWorkSize"][0] = max(1, arguments["pLocalWorkSize"][0] // 2)


def cut_offset(arguments, ffi):
    arguments["pGlobalWorkOffset"][0] %= 2**32


def keeping_offset(runtime):
    last = []

    def reuse(arguments, ffi):
        if arguments["pGlobalWorkOffset"]:
            last[:] = [arguments["pGlobalWorkOffset"]]
        arguments["pGlobalWorkOffset"] = last[0]

    before(LAUNCH, reuse)(runtime)


def keeping_first_value(runtime):
    first = []

    def reuse(argument, ffi):
        first.append(ffi.buffer(argument.value.value, argument.size)[:])
        ffi.memmove(argument.value.value, first[0], argument.size)

    on_argument(2, reuse)(runtime)


def index_by_position(arguments, ffi):
    values = [arguments["pArgs"][1], arguments["pArgs"][2]]
    values[0].index, values[1].index = 1, 2


def source_as_destination(arguments, ffi):
    arguments["pArgs"][0].value = arguments["pArgs"][1].value


def on_second_queue_only(result):
    def plant(runtime):
        queues = []

        def wrapper(real, arguments, runtime):
            queues.append(arguments["hQueue"])
            return real() if queues[0] == queues[-1] else result

        around(LAUNCH, wrapper)(runtime)

    return plant


def running_though_refused(real, arguments, runtime):
    arguments["pLocalWorkSize"][1] = 2
    real()
    return "INVALID_WORK_GROUP_SIZE"


def rounding_the_range_down(arguments, ffi):
    arguments["pGlobalWorkSize"][0] -= arguments["pGlobalWorkSize"][0] % arguments["pLocalWorkSize"][0]


def too_large_a_group(arguments, ffi):
    arguments["pLocalWorkSize"] = ffi.new("size_t[]", [1024])


fault(
    "launch.range.work-items", f"{TESTS}ranges.py::test_work_items[2D]", nulling(LAUNCH, "pGlobalWorkOffset")
)
fault("launch.range.chosen-group", f"{TESTS}ranges.py::test_chosen_group", before(LAUNCH, halve_range))
fault("launch.range.not-kept", f"{TESTS}ranges.py::test_second_launch[no-offset]", keeping_offset)
fault(
    "launch.range.required-group",
    f"{TESTS}ranges.py::test_required_group[given]",
    before(LAUNCH, halve_group),
)
fault(
    "launch.range.largest-group",
    f"{TESTS}ranges.py::test_largest_group[affine]",
    returning(LAUNCH, "INVALID_WORK_GROUP_SIZE"),
)
fault("launch.range.wide-offset", f"{TESTS}ranges.py::test_offset_above_32_bits", before(LAUNCH, cut_offset))
fault("launch.argument.value", f"{TESTS}arguments.py::test_values", on_argument(5, flip_value))
fault(
    "launch.argument.memory",
    f"{TESTS}arguments.py::test_memory_of_each_kind[BUFFER-BUFFER]",
    before(LAUNCH, source_as_destination),
)
fault(
    "launch.argument.null",
    f"{TESTS}arguments.py::test_null_pointer",
    returning(LAUNCH, "INVALID_NULL_POINTER"),
)
fault(
    "launch.argument.taken-at-launch",
    f"{TESTS}arguments.py::test_one_kernel_launched_again",
    keeping_first_value,
)
fault(
    "launch.argument.by-index",
    f"{TESTS}arguments.py::test_order_of_the_argument_list[mixed]",
    before(LAUNCH, index_by_position),
)
fault(
    "launch.local.arguments",
    f"{TESTS}local_memory.py::test_most_of_the_local_memory",
    on_argument(3, lambda argument, ffi: setattr(argument, "size", 2 * argument.size)),
    target=V1,
)
fault(
    "launch.local.declared",
    f"{TESTS}local_memory.py::test_declared",
    before(LAUNCH, lambda arguments, ffi: arguments.update(pLocalWorkSize=ffi.new("size_t[]", [1]))),
)
fault(
    "launch.devices.each",
    f"{TESTS}devices.py::test_runs_on_each_device[several_devices]",
    on_second_queue_only("INVALID_QUEUE"),
    target=V1,
)
fault(
    "launch.devices.chosen-group",
    f"{TESTS}devices.py::test_devices_with_different_limits",
    before(LAUNCH, too_large_a_group),
    target=V2,
)
fault(
    "launch.suggestion.fits",
    f"{TESTS}suggestions.py::test_within_the_limits[{SUGGEST_SIZE}]",
    storing(SUGGEST_SIZE, "pSuggestedLocalWorkSize", 0),
)
fault(
    "launch.suggestion.required",
    f"{TESTS}suggestions.py::test_kernel_that_requires_a_size[{SUGGEST_SIZE}]",
    storing(SUGGEST_SIZE, "pSuggestedLocalWorkSize", 16),
)
fault(
    "launch.cooperative.count-runs",
    f"{TESTS}cooperative.py::test_suggested_count_runs",
    storing(SUGGEST_COUNT, "pGroupCountRet", 0),
    target=V1,
)
fault(
    "launch.cooperative.count-follows-needs",
    f"{TESTS}cooperative.py::test_count_falls[height]",
    changing(SUGGEST_COUNT, workDim=lambda _: 1),
    target=V1,
)
fault(
    "launch.cooperative.unsupported",
    f"{TESTS}cooperative.py::test_count_without_support",
    returning(SUGGEST_COUNT, "SUCCESS"),
)
fault(
    "launch.cooperative.reaches-driver",
    f"{TESTS}cooperative.py::test_driver_is_told",
    nulling(LAUNCH, "launchPropList"),
    target=V2,
)
fault(
    "launch.property.as-reported",
    f"{TESTS}properties.py::test_supported[COOPERATIVE]",
    returning(LAUNCH, "UNSUPPORTED_FEATURE"),
    target=V2,
)
fault(
    "launch.property.refused",
    f"{TESTS}properties.py::test_unsupported[WORK_GROUP_MEMORY]",
    nulling(LAUNCH, "launchPropList"),
)
fault(
    "launch.exec-info.accepted",
    f"{TESTS}exec_info.py::test_kernel_runs_with[LARGE_SLM]",
    returning("urKernelSetExecInfo", "INVALID_VALUE"),
)
fault(
    "launch.exec-info.reaches-driver",
    f"{TESTS}exec_info.py::test_driver_is_told[indirect-access]",
    returning("urKernelSetExecInfo", "SUCCESS"),
    target=V1,
)

fault(
    "launch.queue.priority-reaches-driver",
    "suites/launch/test_queue_options.py::test_priority_reaches_the_driver[immediate]",
    nulling("urQueueCreate", "pProperties"),
    target=V2,
)
fault(
    "launch.refusal.bad-group",
    f"{TESTS}refusals.py::test_group_that_is_not_the_required_one[x]",
    returning(LAUNCH, "SUCCESS"),
)
fault(
    "launch.refusal.leaves-nothing",
    f"{TESTS}refusals.py::test_group_that_is_not_the_required_one[y]",
    around(LAUNCH, running_though_refused),
)
fault(
    "launch.refusal.uneven-group",
    f"{TESTS}refusals.py::test_group_that_does_not_divide_the_range[x]",
    before(LAUNCH, rounding_the_range_down),
    target=V2,
)
