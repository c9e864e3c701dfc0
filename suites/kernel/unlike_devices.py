"""Makes devices differ in their spill, so that a value from the wrong one shows, on any driver."""

from suites.kernel.builders import BUILD_ALL_ALIKE
from suites.kernel.witness import LARGE_REGISTER_FILE, heavy_figures
from ur_conformance.figures import KernelFigures
from ur_conformance.native import DriverError
from ur_conformance.testing import machine_lacks, requires

# The second is for a GPU with one size of register file, or on which nothing spills.
_OPTIONS_THAT_CHANGE_SPILL = (LARGE_REGISTER_FILE, "-ze-opt-disable")


def root_devices(session):
    requires(len(session.devices) >= 2, machine_lacks("a second root device"))
    return session.devices


def with_unlike_spills(session, way, devices, odd=0):
    """A kernel made in this way, and the driver's own spill figure for each of its devices.

    Where the way allows it, the device at `odd` gets another build than the rest. A simulated driver also
    gives each device a figure of its own; they neither rise nor fall.
    """
    builds = dict.fromkeys(devices, "")
    if session.target.simulated:
        for index, device in enumerate(devices):
            spill = 64 * (1 + (5 + 37 * index) % 67)
            session.machine.device(device.native()).figures["heavy"] = KernelFigures(spill=spill)
    elif way not in BUILD_ALL_ALIKE:
        builds[devices[odd]] = _changing_options(session, devices[odd])
    spills = {device: heavy_figures(session, device, options).spill for device, options in builds.items()}
    return way(session, builds), spills


def each_as_the_odd_one(session, way, devices):
    """Enough kernels with their figures to tell every device from every other."""
    is_once_enough = session.target.simulated or way in BUILD_ALL_ALIKE
    for odd in range(1 if is_once_enough else len(devices) - 1):
        yield with_unlike_spills(session, way, devices, odd)


def _changing_options(session, device):
    plain = heavy_figures(session, device).spill
    for options in _OPTIONS_THAT_CHANGE_SPILL:
        try:
            if heavy_figures(session, device, options).spill != plain:
                return options
        except DriverError:
            continue
    raise machine_lacks("a build option that changes the heavy kernel's spill")
