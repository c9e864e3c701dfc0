"""The steps from an image to an executable program, and a check that the result runs."""

from ur_bindings import Call, Program
from ur_conformance.kernels import PROGRAMS
from ur_conformance.testing.mirror import WORK_ITEM_BYTES, Mirror
from ur_conformance.testing.needs import takes_il
from ur_conformance.testing.target import program_properties


def quick_program(session) -> str:
    """The name of the test program that is quickest to build, among those that `check_runs` can run here."""
    return "constants" if takes_il(session) else "basic"


def created(session, name: str | None = None) -> Program:
    return session.create_program(name or quick_program(session), session.context, [session.device])


def built(session, name: str | None = None, options: str | None = None) -> Program:
    return created(session, name).build(session.context, options)


def compiled(session, name: str | None = None, options: str | None = None) -> Program:
    return created(session, name).compile(session.context, options)


def from_binary(session, name: str, binary) -> Program:
    """A new program, not yet built, from a binary of the test program `name`."""
    return session.context.program_from_binaries({session.device: binary}, program_properties(name))


def reloaded(session, name: str, program: Program) -> Program:
    """A new program, built from the binary of `program`."""
    return from_binary(session, name, program.binaries()[0]).build(session.context)


def check_runs(rule, session, program, name=None, constants=None, rig=None):
    """Checks that a kernel of the test program `name` computes its reference result, on the rig's device."""
    __tracebackhide__ = True
    rule.require(program, expected="a program", observed="SUCCESS and a null handle")
    name = name or quick_program(session)
    mirror = Mirror(session, rig.context, rig.device) if rig else Mirror(session)
    array = mirror.array(WORK_ITEM_BYTES)
    with mirror.checking(rule):
        # Each of these kernels takes one array, and one work-item is enough.
        kernel = mirror.kernel("work_items" if name == "basic" else PROGRAMS[name][0], program)
        mirror.launch(kernel, [1], [array], group=[1], constants=constants or {})


def check_builds(rule, session, make, name=None):
    """Checks that `make()` succeeds, and that the program which it returns runs."""
    with rule.answering():
        program = make()
    check_runs(rule, session, program, name)


def failed_link(session) -> tuple[Call, Program | None]:
    """Links a program that has an unresolved symbol. Returns the call, and any program that it gave."""
    part = compiled(session, "importer")
    call = session.runtime.attempt("urProgramLink", session.context, phPrograms=[part])
    return call, call.outputs["phProgram"]
