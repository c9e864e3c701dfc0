import os

from tests.faults.kit import answering, around, changing, fault, returning

V2 = "level_zero_v2-sim"
AREA = "suites/losses/test_"
FILL = "urEnqueueUSMFill"

fault(
    "losses.option",
    AREA + "options.py::test_options_reach_the_driver[urEnqueueUSMPrefetch]",
    changing("urEnqueueUSMPrefetch", flags=lambda _: 1),
    target=V2,
)
fault(
    "losses.refusal",
    AREA + "invalid_calls.py::test_invalid_calls_are_refused[urProgramCreateWithIL]",
    around("urProgramCreateWithIL", lambda real, arguments, runtime: real() and "SUCCESS"),
    target=V2,
)
fault(
    "losses.setting",
    AREA + "settings.py::test_setting_reaches_the_driver[SYCL_UR_L0_RESTRICT_USM_RESIDENCY_TO_P2P]",
    around(
        "urUsmP2PEnablePeerAccessExp",
        lambda real, *_: (
            "UNKNOWN" if os.environ["SYCL_UR_L0_RESTRICT_USM_RESIDENCY_TO_P2P"] == "1" else real()
        ),
    ),
    target=V2,
)


def finishing(real, arguments, runtime):
    return real() or runtime.lib.urQueueFinish(arguments["hQueue"])


fault(
    "losses.host-wait",
    AREA + "costs.py::test_command_does_not_wait[USMFill-in-order]",
    around(FILL, finishing),
    target=V2,
)


@fault("losses.reuse", AREA + "costs.py::test_new_object_reuses_driver_objects[queue]", target=V2)
def lists_are_never_given_back(runtime):
    returning("urQueueRelease", "SUCCESS")(runtime)


fault(
    "losses.capability",
    AREA + "capabilities.py::test_frontend_options_are_translated",
    returning("urPlatformGetBackendOption", "INVALID_VALUE"),
    target=V2,
)

fault(
    "losses.heap",
    AREA + "heap.py::test_work_leaves_nothing[pooled]",
    returning("urUSMPoolRelease", "SUCCESS"),
    target=V2,
)
fault(
    "losses.argument",
    AREA + "other_arguments.py::test_other_values[urMemImageCreate]",
    changing("urMemImageCreate", flags=lambda _: 0),
)
fault(
    "losses.image",
    AREA + "images.py::test_shape[bindless-IMAGE2D]",
    returning("urBindlessImagesSampledImageCreateExp", "UNSUPPORTED_FEATURE"),
    target=V2,
)
fault(
    "losses.opencl-error",
    AREA + "opencl_errors.py::test_errors_and_references[urQueueFlush]",
    around("urQueueFlush", lambda real, arguments, runtime: real() and "SUCCESS"),
)
fault(
    "losses.driver-answer",
    AREA + "driver_answers.py::test_adapter_follows_the_driver",
    answering("DEVICE_INFO_ATOMIC_64", lambda _: b"\1"),
)
fault(
    "losses.polling",
    AREA + "costs.py::test_polling_submits_the_command[KernelLaunch-in-order]",
    answering("EVENT_INFO_COMMAND_EXECUTION_STATUS", lambda _: (3).to_bytes(4, "little")),
    target=V2,
)
fault(
    "losses.reclaiming",
    AREA + "costs.py::test_ended_commands_are_reclaimed[in-order]",
    returning("urQueueFinish", "SUCCESS"),
    target=V2,
)
