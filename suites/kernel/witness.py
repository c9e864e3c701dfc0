"""What the driver beneath the adapter says of a kernel."""

from dataclasses import replace

from ur_conformance import kernels
from ur_conformance.native import DriverError


def driver_figures(session, kernel):
    """For a kernel of a program that has one device."""
    driver, device = session.driver, session.device.native()
    if hasattr(driver, "find_kernel"):
        # These adapters give no native handle for a kernel, only for its program.
        handle = driver.find_kernel(kernel.info("PROGRAM").native(), kernel.info("FUNCTION_NAME"), device)
        return driver.kernel_figures(handle, device)
    figures = driver.kernel_figures(kernel.native(), device)
    if hasattr(driver, "compiled_figures"):
        compiled = driver.compiled_figures(kernel.info("PROGRAM").native(), kernel.info("FUNCTION_NAME"))
        return replace(figures, registers=compiled.registers)
    return figures


def has_large_register_file(session):
    """Asked of the driver directly, so that an adapter that drops the option cannot cause a skip."""
    driver, image = session.driver, kernels.image("pressure", "spirv")
    counts = []
    for options in ("", "-ze-opt-large-register-file"):
        try:
            module = driver.create_module(session.context.native(), session.device.native(), image, options)
        except DriverError:
            return False
        counts.append(driver.compiled_figures(module, "heavy").registers)
        driver.destroy_module(module)
    return counts[0] < counts[1]
