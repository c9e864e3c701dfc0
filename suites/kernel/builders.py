"""The ways in which a kernel and its devices can come about. `builds` has each device with its options."""

from suites.kernel.witness import native_binary
from ur_bindings import Context
from ur_conformance import kernels
from ur_conformance.testing import Basis, Rule

SPILL = "SPILL_MEM_SIZE"
SPILL_MATCHES_DRIVER = Rule(
    "kernel.spill.matches-driver",
    "SPILL_MEM_SIZE gives one uint32 for each of a kernel's devices: what the driver reports for it.",
    Basis.DRIVER,
    judges="urKernelGetInfo(SPILL_MEM_SIZE)",
)


def built_in_context(session, builds):
    return session.build("heavy", list(builds))


def built_for_each(session, builds):
    return _unbuilt(session, builds).build_for(builds).kernel("heavy")


def built_one_by_one(session, builds):
    program = _unbuilt(session, builds)
    for device, options in builds.items():
        program.build_for([device], options)
    return program.kernel("heavy")


def built_for_subset(session, builds):
    """In a context that has every device of the machine."""
    return _unbuilt(session, session.devices).build_for(builds).kernel("heavy")


def compiled_and_linked(session, builds):
    context = Context.create(list(builds))
    return context.link(session.create_program("pressure", context, builds).compile(context)).kernel("heavy")


def compiled_one_by_one(session, builds, context_devices=None):
    devices = context_devices or list(builds)
    context = Context.create(devices)
    program = session.create_program("pressure", context, devices)
    for device, options in builds.items():
        session.runtime.call("urProgramCompileExp", program, phDevices=[device], pOptions=options)
    linked = session.runtime.call("urProgramLinkExp", context, phDevices=list(builds), phPrograms=[program])
    return linked.kernel("heavy")


def linked_for_subset(session, builds):
    return compiled_one_by_one(session, builds, session.devices)


def from_binaries(session, builds, context_devices=None):
    context = Context.create(context_devices or list(builds))
    images = {device: native_binary(session, device, options) for device, options in builds.items()}
    return context.program_from_binaries(images).build_for(builds).kernel("heavy")


def from_binaries_for_subset(session, builds):
    return from_binaries(session, builds, session.devices)


# These have one call for all devices, and so take no options.
BUILD_ALL_ALIKE = (built_in_context, built_for_each, built_for_subset, compiled_and_linked)


def of_native_program(session, devices):
    return _native(session, devices)[0].kernel("heavy")


def from_native_kernel(session, devices, *, owned):
    program, context, module = _native(session, devices)
    handle = session.driver.create_kernel(module, "heavy")
    properties = {"isNativeHandleOwned": owned}
    return session.runtime.call("urKernelCreateWithNativeHandle", handle, context, program, properties)


def _unbuilt(session, devices):
    return session.create_program("pressure", Context.create(list(devices)), list(devices))


def _native(session, devices):
    (device,) = devices
    context = Context.create(devices)
    module = session.driver.create_module(
        context.native(), device.native(), kernels.image("pressure", "spirv")
    )
    program = session.runtime.call(
        "urProgramCreateWithNativeHandle", module, context, {"isNativeHandleOwned": False}
    )
    return program, context, module
