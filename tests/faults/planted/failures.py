import os
import time

from tests.faults.kit import around, fault
from ur_conformance.testing import current_session

CREATE = "urPhysicalMemCreate"
IN_TURN = f"suites/failures/test_in_turn.py::test_each_driver_call_fails[{CREATE}]"
TARGET = "level_zero_v2-sim"


def after_an_error(react, function=CREATE):
    """`react(real, result)` is called when the function has failed, and gives the result in its place."""

    def wrapper(real, arguments, runtime):
        return react(real, result) if (result := real()) else result

    return around(function, wrapper)


def destroying_nothing(real, result):
    current_session().machine.misuse.append("zePhysicalMemDestroy: the handle is null")
    return result


def spinning(real, result):
    while True:
        pass


def leaking(real, result):
    real()
    return result


def remembering_the_error(runtime):
    errors = {}

    def wrapper(real, arguments, runtime):
        context = arguments["hContext"]
        errors[context] = errors.pop(context, 0) or real()
        return errors[context]

    around(CREATE, wrapper)(runtime)


for react in (lambda *_: os.abort(), lambda *_: time.sleep(100), spinning, destroying_nothing):
    fault("failures.survives", IN_TURN, after_an_error(react), target=TARGET)
fault(
    "failures.surfaces",
    IN_TURN.replace(CREATE, "urEventWait"),
    after_an_error(lambda *_: "SUCCESS", "urEventWait"),
    target=TARGET,
)
fault("failures.recovers", IN_TURN, remembering_the_error, target=TARGET)
fault("failures.keeps-nothing", IN_TURN, after_an_error(leaking), target=TARGET)
fault(
    "failures.code-keeps-its-meaning",
    "suites/failures/test_codes.py::test_error_code[ZE_RESULT_ERROR_DEVICE_LOST]",
    after_an_error(lambda *_: "UNKNOWN"),
    target=TARGET,
)
fault("failures.code-keeps-its-meaning", IN_TURN, after_an_error(lambda *_: "UNKNOWN"), target=TARGET)
