from functools import partial
from itertools import count
from struct import iter_unpack, pack
from threading import current_thread, main_thread

from tests.faults.kit import answering, around, fault, on_query
from ur_conformance.testing import current_session

SPILL, REGS = "KERNEL_INFO_SPILL_MEM_SIZE", "KERNEL_INFO_NUM_REGS"
SUPPORT, ONE, SEVERAL, ORDER, REGISTERS = (
    f"suites/kernel/test_{name}.py::test_"
    for name in ("support", "spill", "spill_devices", "spill_order", "registers")
)
on_level_zero = partial(fault, target="level_zero_v1-sim")
on_cuda = partial(fault, target="cuda-sim")


def constant(query, value):
    return answering(query, lambda true: pack("I", value))


def plus_one(query):
    return answering(
        query, lambda true: b"".join(pack("I", value + 1) for (value,) in iter_unpack("I", true))
    )


def backwards(true):
    return b"".join(pack("I", *value) for value in reversed(list(iter_unpack("I", true))))


def counting(query):
    """Each size call and value call together give the next number."""

    def plant(runtime):
        numbers = count()
        answering(query, lambda true: pack("I", next(numbers)))(runtime)

    return plant


def always_success(real, arguments, runtime):
    real()
    return "SUCCESS"


def swallows_error(real, arguments, runtime):
    current_session().machine.reset()
    return real()


def overruns(real, arguments, runtime):
    arguments["propSize"] += 4
    return real()


def drops_options(function):
    return around(function, lambda real, given, runtime: given.update(pOptions=runtime.ffi.NULL) or real())


refused = answering(SPILL, lambda true: "UNSUPPORTED_ENUMERATION")
on_level_zero("kernel.support.answers", f"{SUPPORT}support_is_as_claimed[size-SPILL_MEM_SIZE]", refused)
on_level_zero("kernel.spill.passed-on", f"{SUPPORT}spill_that_the_driver_knows_is_passed_on", refused)
fault("kernel.support.refuses", f"{SUPPORT}support_is_as_claimed[size-NUM_REGS]", constant(REGS, 0))
on_level_zero(
    "kernel.size.one-uint32",
    f"{SUPPORT}reported_size[alone-SPILL_MEM_SIZE]",
    answering(SPILL, lambda true: true * 2),
)
on_level_zero(
    "kernel.size.buffer", f"{SUPPORT}buffer_of_any_size[3-SPILL_MEM_SIZE]", on_query(SPILL, overruns)
)
on_level_zero("kernel.answer.repeats", f"{SUPPORT}answer_repeats[SPILL_MEM_SIZE]", counting(SPILL))
on_level_zero(
    "kernel.answer.any-thread",
    "suites/kernel/test_threads.py::test_figure_of_the_last_device_on_a_new_thread[SPILL_MEM_SIZE]",
    answering(SPILL, lambda true: true if current_thread() is main_thread() else pack("I", 0)),
)

on_level_zero("kernel.spill.matches-driver", f"{ONE}spill_is_the_drivers[heavy]", plus_one(SPILL))
on_level_zero(
    "kernel.spill.matches-driver",
    f"{SEVERAL}on_any_machine",
    answering(SPILL, lambda true: true[:4] * (len(true) // 4)),
)
on_level_zero(
    "kernel.spill.follows-pressure", f"{ONE}spilling_kernel_shows_more_than_a_plain_one", constant(SPILL, 0)
)
on_level_zero(
    "kernel.spill.large-register-file",
    f"{ONE}large_register_file_lowers_spill",
    drops_options("urProgramBuild"),
)
on_level_zero(
    "kernel.spill.short-buffer", f"{SEVERAL}buffer_for_only_some_devices[12]", on_query(SPILL, overruns)
)
on_level_zero(
    "kernel.spill.driver-error",
    f"{SEVERAL}driver_error_surfaces[later-devices]",
    on_query(SPILL, always_success),
)
on_level_zero(
    "kernel.spill.device-order", f"{ORDER}values_are_in_discovery_order[same]", answering(SPILL, backwards)
)
on_level_zero(
    "kernel.spill.program-order",
    f"{ORDER}values_line_up_with_the_programs_devices[built_in_context]",
    answering(SPILL, backwards),
)

# Level Zero's own NUM_REGS is wrong, so these start from the count that its compiler reports.
right_count = constant(REGS, 128)
on_level_zero(
    "kernel.regs.matches-driver",
    f"{REGISTERS}count_is_the_drivers[heavy]",
    plus_one(REGS),
    repair=right_count,
)
on_level_zero(
    "kernel.regs.independent-of-arguments",
    f"{REGISTERS}unused_arguments_do_not_change_the_count",
    counting(REGS),
    repair=right_count,
)
on_cuda("kernel.regs.follows-pressure", f"{REGISTERS}count_rises_with_pressure", constant(REGS, 32))
on_cuda("kernel.regs.obeys-limit", f"{REGISTERS}count_obeys_the_limit", drops_options("urProgramBuild"))
on_cuda(
    "kernel.regs.spill-is-private",
    f"{REGISTERS}limit_shows_in_private_memory",
    drops_options("urProgramBuild"),
)
on_cuda(
    "kernel.regs.driver-error", f"{REGISTERS}driver_error_surfaces", around("urKernelCreate", swallows_error)
)
