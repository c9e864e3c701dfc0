"""Each function is called from a new thread, and for a device that is not the one which was used last."""

import pytest

from ur_bindings import Context
from ur_conformance.figures import KernelFigures
from ur_conformance.testing import Basis, Rule, installed_spec, machine_lacks, needs, requires
from ur_conformance.testing.conditions import check, each_scenario
from ur_conformance.testing.operands import through
from ur_conformance.testing.parallel import on_a_new_thread
from ur_conformance.testing.rig import Rig

ANYWHERE = Rule(
    "conditions.any-device-and-thread",
    "A function works for each device, on any thread, and whichever device that thread has used last.",
    Basis.GUIDE,
)
OF_THAT_DEVICE = Rule(
    "conditions.answer-for-the-device",
    "A kernel or program of several devices answers as one that was built for the device that is asked.",
)

# An OpenCL call names its device, and Intel's CPU driver takes long to build for each new context.
has_a_current_device = pytest.mark.drivers("level_zero", "cuda", "hip")


@each_scenario()
def test_from_a_new_thread(session, scenario):
    """The scenario runs on the last device, in a context that lacks the first."""
    is_cheap = session.target.adapter.driver != "opencl"
    device = session.devices[-1] if is_cheap else session.device
    alone = session.once(("context of", device), lambda: Context.create([device])) if is_cheap else None

    check(ANYWHERE, session, scenario, on_a_new_thread, (alone, device))


@has_a_current_device
@each_scenario()
def test_after_work_on_another_device(session, scenario):
    """The scenario runs on the second device of a context of two."""
    first, second = Rig.on_two_devices(session)
    queue, buffer = first.once("work", lambda: (first.new_queue(), first.context.buffer(64)))

    def after_other_work(attempt):
        through(queue, buffer)
        return attempt()

    check(ANYWHERE, session, scenario, after_other_work, (second.context, second.device))


def is_for_a_device(query):
    subject = [parameter.name for parameter in installed_spec().functions[query.function].parameters[:2]]
    # Two builds may have different logs: Intel's driver gives no warnings for one that its cache has.
    is_log = query.id == "PROGRAM_BUILD_INFO_LOG"
    return subject in (["hKernel", "hDevice"], ["hProgram", "hDevice"]) and not is_log


def kernel_for(session, devices):
    """A kernel that is built for these devices. A simulated driver gives each device other figures."""
    for index, device in enumerate(needs.several_devices(session) if session.target.simulated else ()):
        figures = KernelFigures(private=64 << index, local=256 << index, max_group_size=1024 >> index)
        session.machine.device(device.native()).figures["heavy"] = figures
    return session.build("heavy", devices)


@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize(
    "query", [*filter(is_for_a_device, installed_spec().queries.values())], ids=lambda query: query.id
)
def test_answer_is_for_the_device_that_is_asked(session, query):
    def answers(devices):
        kernel = session.once(("kernel of", *devices), lambda: kernel_for(session, devices))
        subject = kernel.info("PROGRAM") if "Program" in query.function else kernel
        return [subject.question(query.id, device).ask(256) for device in devices]

    devices = needs.several_devices(session)[:2]
    alone = [answers([device])[0] for device in devices]
    requires(alone[0].call.ok, machine_lacks(f"an answer to {query.id}: {alone[0].result}"))

    together = answers(devices)

    is_same = [(a.result, a.data) == (b.result, b.data) for a, b in zip(alone, together, strict=True)]
    OF_THAT_DEVICE.expect(is_same, equals=[True, True], judges=together[-1].call)
