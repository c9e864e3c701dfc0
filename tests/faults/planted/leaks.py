from tests.faults.kit import around, fault, returning

LEVEL_ZERO = "level_zero_v2-sim"


def keeping_the_first(function):
    """The first call does nothing. That leaks once, and so does not grow."""

    def plant(runtime):
        calls = []

        def wrapper(real, arguments, runtime):
            calls.append(function)
            return real() if len(calls) > 1 else "SUCCESS"

        around(function, wrapper)(runtime)

    return plant


def retaining(function, parameter, retain):
    def wrapper(real, arguments, runtime):
        getattr(runtime.lib, retain)(arguments[parameter])
        return real()

    return around(function, wrapper)


fault(
    "leaks.repeating-does-not-grow",
    "suites/leaks/test_driver_objects.py::test_object[kernel]",
    returning("urKernelRelease", "SUCCESS"),
    target=LEVEL_ZERO,
)
fault(
    "leaks.gone-with-the-context",
    "suites/leaks/test_driver_objects.py::test_object[kernel]",
    keeping_the_first("urKernelRelease"),
    target=LEVEL_ZERO,
)
fault(
    "leaks.references-given-back",
    "suites/leaks/test_references.py::test_command[MemBufferCopy]",
    retaining("urEnqueueMemBufferCopy", "hBufferSrc", "urMemRetain"),
    target=LEVEL_ZERO,
)
fault(
    "leaks.scenario-works",
    "suites/leaks/test_driver_objects.py::test_object[buffer]",
    returning("urEnqueueMemBufferWrite", "SUCCESS"),
    target=LEVEL_ZERO,
)
fault(
    "leaks.balanced",
    "suites/lifetime/test_references.py::test_kernel_is_used_again_after_its_buffers_are_released",
    retaining("urKernelCreate", "hProgram", "urProgramRetain"),
    target=LEVEL_ZERO,
)
