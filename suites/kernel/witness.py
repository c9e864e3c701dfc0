"""What the driver beneath the adapter says of a kernel."""

from contextlib import contextmanager
from dataclasses import replace

from ur_bindings import Context
from ur_conformance import kernels
from ur_conformance.native import DriverError
from ur_conformance.testing import machine_lacks, requires

LARGE_REGISTER_FILE = "-ze-opt-large-register-file"


def driver_figures(session, kernel):
    """For a kernel of a program that has one device."""
    driver, device = session.driver, session.device
    with session.needing("native-kernel"):
        return replace(driver.figures_of(kernel, device), registers=driver.registers_of(kernel, device))


def stated_figure(session, kernel, name):
    figure = getattr(driver_figures(session, kernel), name)
    requires(figure is not None, machine_lacks(f"a driver that reports {name}"))
    return figure


@contextmanager
def _own_module(session, device, options):
    """The pressure program, built through the driver alone, so that no adapter has a say in it."""
    driver = session.driver
    context = session.once(("context of", device), lambda: Context.create([device]))
    image = kernels.image("pressure", "spirv")
    module = driver.create_module(context.native(), device.native(), image, options)
    try:
        yield module
    finally:
        driver.destroy_module(module)


def heavy_figures(session, device, options=""):
    with _own_module(session, device, options) as module:
        kernel = session.driver.create_kernel(module, "heavy")
        figures = session.driver.kernel_figures(kernel, device.native())
        session.driver.destroy_kernel(kernel)
    return figures


def native_binary(session, device, options=""):
    with _own_module(session, device, options) as module:
        return session.driver.native_binary(module)


def has_large_register_file(session):
    """Asked of the driver directly, so that an adapter that drops the option cannot cause a skip."""
    counts = []
    for options in ("", LARGE_REGISTER_FILE):
        try:
            with _own_module(session, session.device, options) as module:
                counts.append(session.driver.compiled_figures(module, "heavy").registers)
        except DriverError:
            return False
    return counts[0] < counts[1]
