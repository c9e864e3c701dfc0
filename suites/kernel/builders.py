"""The ways to build the kernel "heavy" for several devices, so that each device has a different spill.

Each way is a function of the session and of `builds`, which maps each device to its build options.
"""

from suites.kernel.figures import LARGE_REGISTER_FILE, driver_module, heavy_spill
from ur_bindings import Context
from ur_conformance.figures import KernelFigures
from ur_conformance.native import DriverError
from ur_conformance.testing import machine_lacks, requires


def _unbuilt(session, devices):
    context = Context.create(list(devices))
    return context, session.create_program("pressure", context, list(devices))


def built_in_context(session, builds):
    return session.build("heavy", list(builds))


def built_for_each(session, builds, context_devices=None):
    _, program = _unbuilt(session, context_devices or builds)
    return program.build_for(builds).kernel("heavy")


def built_one_by_one(session, builds):
    _, program = _unbuilt(session, builds)
    for device, options in builds.items():
        program.build_for([device], options)
    return program.kernel("heavy")


def compiled_and_linked(session, builds):
    context, program = _unbuilt(session, builds)
    return context.link(program.compile(context)).kernel("heavy")


def compiled_one_by_one(session, builds, context_devices=None):
    context, program = _unbuilt(session, context_devices or builds)
    for device, options in builds.items():
        session.runtime.call("urProgramCompileExp", program, phDevices=[device], pOptions=options)
    linked = session.runtime.call("urProgramLinkExp", context, phDevices=list(builds), phPrograms=[program])
    return linked.kernel("heavy")


def from_binaries(session, builds, context_devices=None):
    context, images = Context.create(context_devices or list(builds)), {}
    for device, options in builds.items():
        with driver_module(session, device, options) as module:
            images[device] = session.driver.native_binary(module)
    return context.program_from_binaries(images).build_for(builds).kernel("heavy")


# The context of these three has every device of the machine, and the kernel has only some.
def built_for_subset(session, builds):
    return built_for_each(session, builds, session.devices)


def linked_for_subset(session, builds):
    return compiled_one_by_one(session, builds, session.devices)


def from_binaries_for_subset(session, builds):
    return from_binaries(session, builds, session.devices)


WHOLE_CONTEXT = [
    built_in_context,
    built_for_each,
    built_one_by_one,
    compiled_and_linked,
    compiled_one_by_one,
    from_binaries,
]
PART_OF_CONTEXT = [built_for_subset, linked_for_subset, from_binaries_for_subset]
# These make one call for all devices, so they cannot give a device its own options.
_BUILD_ALL_ALIKE = (built_in_context, built_for_each, built_for_subset, compiled_and_linked)


def root_devices(session):
    """The machine's root devices. Skips the test if there is only one."""
    requires(len(session.devices) >= 2, machine_lacks("a second root device"))
    return session.devices


def with_different_spills(session, way, devices, odd=0):
    """Returns a kernel built in this way, and the driver's spill for each of the kernel's devices.

    A simulated driver is given a different figure for each device, in neither rising nor falling order. On a
    real driver, `devices[odd]` is built with other options than the rest, if the way allows that.
    """
    builds = dict.fromkeys(devices, "")
    if session.target.simulated:
        spills = {device: 64 * (1 + (5 + 37 * index) % 67) for index, device in enumerate(devices)}
        for device, spill in spills.items():
            session.machine.device(device.native()).figures["heavy"] = KernelFigures(spill=spill)
    else:
        if way not in _BUILD_ALL_ALIKE:
            builds[devices[odd]] = _options_that_change_spill(session, devices[odd])
        spills = {device: heavy_spill(session, device, options) for device, options in builds.items()}
    return way(session, builds), spills


def kernels_that_tell_devices_apart(session, way, devices):
    """Yields enough results of `with_different_spills` that any two devices differ in one of the results."""
    is_once_enough = session.target.simulated or way in _BUILD_ALL_ALIKE
    for odd in range(1 if is_once_enough else len(devices) - 1):
        yield with_different_spills(session, way, devices, odd)


def _options_that_change_spill(session, device):
    plain = heavy_spill(session, device)
    # The second option is for a GPU that has one size of register file, or on which nothing spills.
    for options in (LARGE_REGISTER_FILE, "-ze-opt-disable"):
        try:
            if heavy_spill(session, device, options) != plain:
                return options
        except DriverError:
            continue
    raise machine_lacks("a build option that changes the heavy kernel's spill")
