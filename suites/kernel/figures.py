"""A kernel's register count and spill: what the adapter claims to report, and what the driver itself says."""

from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from ur_bindings import Context
from ur_conformance import kernels
from ur_conformance.native import DriverError
from ur_conformance.testing import Basis, Rule, machine_lacks, requires

SPILL, REGS = "SPILL_MEM_SIZE", "NUM_REGS"
LARGE_REGISTER_FILE = "-ze-opt-large-register-file"
spill_rule = partial(Rule, judges="urKernelGetInfo(SPILL_MEM_SIZE)")
SPILL_MATCHES_DRIVER = spill_rule(
    "kernel.spill.matches-driver",
    "SPILL_MEM_SIZE gives one uint32 for each of a kernel's devices: what the driver reports for it.",
    Basis.DRIVER,
)


def require_claim(session, query):
    """Skips the test unless adapters.yaml claims this kernel query for the adapter."""
    requires(f"KERNEL_INFO_{query}" in session.claims.queries, session.lacks(f"KERNEL_INFO_{query}"))


def driver_figures(session, kernel):
    """Returns the registers, spill and other figures that the driver reports for a one-device kernel."""
    driver, device = session.driver, session.device
    with session.needing("native-kernel"):
        return replace(driver.figures_of(kernel, device), registers=driver.registers_of(kernel, device))


def driver_figure(session, kernel, name):
    """Returns one of the driver's figures for the kernel, such as "spill". Skips the test if it has none."""
    figure = getattr(driver_figures(session, kernel), name)
    requires(figure is not None, machine_lacks(f"a driver that reports the kernel figure '{name}'"))
    return figure


@contextmanager
def driver_module(session, device, options):
    """Yields a Level Zero module of the test program "pressure", built without the adapter."""
    context = session.once(("context of", device), lambda: Context.create([device]))
    image = kernels.image("pressure", "spirv")
    module = session.driver.create_module(context.native(), device.native(), image, options)
    try:
        yield module
    finally:
        session.driver.destroy_module(module)


def heavy_spill(session, device, options=""):
    """Returns the spill of the kernel "heavy" when the driver itself builds it with these options."""

    def measure():
        with driver_module(session, device, options) as module:
            kernel = session.driver.create_kernel(module, "heavy")
            figures = session.driver.kernel_figures(kernel, device.native())
            session.driver.destroy_kernel(kernel)
        return figures

    return session.once(("heavy figures", device, options), measure).spill


def has_large_register_file(session):
    """Whether the large-register-file option gives more registers. The driver is asked, not the adapter."""
    counts = []
    for options in ("", LARGE_REGISTER_FILE):
        try:
            with driver_module(session, session.device, options) as module:
                counts.append(session.driver.compiled_figures(module, "heavy").registers)
        except DriverError:
            return False
    return counts[0] < counts[1]


def expect_driver_error(rule, session, program, query, function, after=0):
    """Makes this driver function fail, and checks that urKernelCreate or the kernel query fails too."""
    # The control: while the driver answers, so does the adapter.
    program.kernel("heavy").info(query)
    # The failure starts before the kernel exists, since an adapter may ask once and keep the answer.
    session.machine.fail(function, after=after)

    call = session.runtime.attempt("urKernelCreate", program, "heavy")
    if call.ok:
        call = call.value.question(query).ask(4 * len(program.made_with["hContext"].info("DEVICES"))).call

    rule.require(not call.ok, expected="an error", observed=call.result, judges=call)
