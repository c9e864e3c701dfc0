"""The ways to build the kernel "heavy" for several devices, so that each device has a different spill.

Each way returns a program of the context. Its parameter `builds` maps each device to its build options.
"""

from suites.kernel.figures import LARGE_REGISTER_FILE, driver_module, heavy_spill
from ur_bindings import Context
from ur_conformance.figures import KernelFigures
from ur_conformance.native import DriverError
from ur_conformance.testing import machine_lacks, requires


def _unbuilt(session, context):
    return session.create_program("pressure", context, context.made_with["phDevices"])


def built_in_context(session, context, builds):
    return _unbuilt(session, context).build(context)


def built_for_each(session, context, builds):
    return _unbuilt(session, context).build_for(builds)


def built_one_by_one(session, context, builds):
    program = _unbuilt(session, context)
    for device, options in builds.items():
        program.build_for([device], options)
    return program


def compiled_and_linked(session, context, builds):
    return context.link(_unbuilt(session, context).compile(context))


def compiled_one_by_one(session, context, builds):
    program = _unbuilt(session, context)
    for device, options in builds.items():
        session.runtime.call("urProgramCompileExp", program, phDevices=[device], pOptions=options)
    return session.runtime.call("urProgramLinkExp", context, phDevices=list(builds), phPrograms=[program])


def from_binaries(session, context, builds):
    images = {}
    for device, options in builds.items():
        with driver_module(session, device, options) as module:
            images[device] = session.driver.native_binary(module)
    return context.program_from_binaries(images).build_for(builds)


# These ways make one call for all devices, so they cannot give a device its own options.
_BUILD_ALL_ALIKE = (built_in_context, built_for_each, compiled_and_linked)
WAYS = (*_BUILD_ALL_ALIKE, built_one_by_one, compiled_one_by_one, from_binaries)


def root_devices(session):
    """Returns the machine's root devices, or skips the test if there is only one."""
    requires(len(session.devices) >= 2, machine_lacks("a second root device"))
    return session.devices


def with_different_spills(session, way, devices, odd=0, context_devices=None):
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
    context = Context.create(context_devices or devices)
    return way(session, context, builds).kernel("heavy"), spills


def kernels_that_tell_devices_apart(session, way, devices):
    """Yields kernels with their spills by device. Any two devices have different spills in some kernel."""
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
