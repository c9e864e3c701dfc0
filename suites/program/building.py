"""Creates, compiles and builds the test programs, and checks that their kernels run correctly."""

from ur_bindings import Call, Program
from ur_conformance.kernels import PROGRAMS
from ur_conformance.testing.mirror import WORK_ITEM_BYTES, Mirror
from ur_conformance.testing.needs import takes_il
from ur_conformance.testing.rig import Rig
from ur_conformance.testing.target import program_properties


def quick_program(session) -> str:
    """Returns the name of the test program that builds fastest and has a kernel for `check_runs`."""
    return "constants" if takes_il(session) else "basic"


def created(session, name: str | None = None) -> Program:
    return session.create_program(name or quick_program(session), session.context, [session.device])


def built(session, name: str | None = None, options: str | None = None) -> Program:
    return created(session, name).build(session.context, options)


def compiled(session, name: str | None = None, options: str | None = None) -> Program:
    return created(session, name).compile(session.context, options)


def on_two_devices(session, *names):
    """Returns a list of two devices, followed by each of these test programs, created for both devices."""
    first, second = Rig.on_two_devices(session)
    devices = [first.device, second.device]
    return devices, *(session.create_program(name, first.context, devices) for name in names)


def from_binary(session, name: str, binary) -> Program:
    """Creates a program, not yet built, from a binary of the test program `name`."""
    return session.context.program_from_binaries({session.device: binary}, program_properties(name))


def reloaded(session, name: str, program: Program) -> Program:
    """Returns a new program, built from the binary of `program`, which is the test program `name`."""
    return from_binary(session, name, program.binaries()[0]).build(session.context)


def check_runs(rule, session, program, name=None, constants=None, devices=None):
    """Checks that a kernel of the test program `name` computes its reference result on each of `devices`."""
    __tracebackhide__ = True
    rule.require(program, expected="a program", observed="SUCCESS and a null handle")
    name = name or quick_program(session)
    for device in devices or [session.device]:
        mirror = Mirror(session, program.made_with["hContext"], device)
        array = mirror.array(WORK_ITEM_BYTES)
        with mirror.checking(rule):
            # Each of these kernels takes one array, and one work-item is enough.
            kernel = mirror.kernel("work_items" if name == "basic" else PROGRAMS[name][0], program)
            mirror.launch(kernel, [1], [array], group=[1], constants=constants or {})


def check_builds(rule, session, make, name=None, devices=None):
    """Checks that `make()` succeeds, and that a kernel of the program which it returns runs correctly."""
    with rule.answering():
        program = make()
    check_runs(rule, session, program, name, devices=devices)


def link_result(call: Call) -> str:
    """Returns the result of a failed link, and releases any program that it gave to hold its log."""
    if program := call.outputs["phProgram"]:
        program.release()
    return call.result


def failed_link(session) -> Call:
    """Links a program that has an unresolved symbol, and returns the call."""
    part = compiled(session, "importer")
    return session.runtime.attempt("urProgramLink", session.context, phPrograms=[part])
