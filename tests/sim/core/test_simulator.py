import ctypes
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

import pytest

from ur_conformance import sim
from ur_conformance.errors import InputError
from ur_conformance.sim.exports import Int, Out, Text, export
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.libc import ffi
from ur_conformance.sim.simulator import Results, Simulator

OK, UNSUPPORTED, INVALID, FULL, FAILED = range(5)
CODES = {"OK": OK, "UNSUPPORTED": UNSUPPORTED, "INVALID": INVALID, "FULL": FULL, "FAILED": FAILED}
toy = Simulator("libtoy.so.1", ffi, Results(CODES, *CODES))


class Thing(Handle):
    pass


@export
def divide(dividend: Int, divisor: Int, label: Text, quotient: Out[Int]) -> None:
    toy.note(label=label)
    quotient[0] = dividend // divisor


@export
def destroy(thing: Thing) -> None:
    thing.destroy()


toy.add(sys.modules[__name__])
toy.not_simulated(["missing"])


@pytest.fixture
def machine():
    return toy.start([], {"divide": "toy_1.0", "destroy": "toy_2.0"})


@pytest.fixture
def library(machine):
    return ctypes.CDLL("libtoy.so.1")


def halve(library, number=8):
    quotient = ctypes.c_int()
    return library.divide(number, 2, b"half", ctypes.byref(quotient)), quotient.value


def test_a_call_is_answered_and_logged(machine, library):
    assert halve(library) == (OK, 4)
    assert [str(call) for call in machine.log] == ["divide(label='half') -> OK"]


def test_symbols_have_their_versions(library):
    dlvsym = ctypes.CDLL(None).dlvsym
    dlvsym.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(library._handle)

    assert dlvsym(handle, b"divide", b"toy_1.0") == toy.address("divide")
    assert dlvsym(handle, b"divide", b"toy_2.0") is None


def test_injected_errors_are_counted_and_reset(machine, library):
    machine.fail("divide", after=1, times=2)
    assert [halve(library)[0] for _ in range(4)] == [OK, FULL, FULL, OK]

    machine.fail("divide", "FAILED")
    assert halve(library)[0] == FAILED
    machine.reset()
    assert halve(library)[0] == OK


@pytest.mark.parametrize("arguments", [("divid",), ("divide", "FUL")])
def test_a_mistyped_injection_is_refused(machine, arguments):
    with pytest.raises(ValueError, match=arguments[-1]):
        machine.fail(*arguments)


def test_gaps_errors_and_misuse_are_kept_apart(machine, library):
    handle = ctypes.c_void_p(Thing().handle)

    results = [library.missing(), library.divide(1, 0, None, None), *map(library.destroy, [handle] * 2)]

    assert results == [UNSUPPORTED, FAILED, OK, INVALID]
    assert machine.gaps == ["missing"]
    assert ["ZeroDivisionError" in error for error in machine.errors] == [True]
    assert machine.misuse == ["destroy: the Thing handle is dead or unknown"]


def test_a_symbol_cannot_be_defined_twice():
    class Area:
        @export("divide")
        def divide_again(self) -> None: ...

    with pytest.raises(ValueError, match=r"divide is defined twice: at \S+\.py:\d+ and \S+\.py:\d+"):
        toy.add(Area())


def test_a_second_def_of_the_same_name_is_an_error():
    with pytest.raises(ValueError, match="twice is defined twice"):

        class Area:
            @export
            def twice(self) -> None: ...

            @export
            def twice(self) -> None: ...  # noqa: F811


def test_an_implemented_function_cannot_be_listed_as_a_gap():
    with pytest.raises(ValueError, match="divide is listed as a gap, but is implemented at"):
        toy.not_simulated(["divide"])


@pytest.mark.parametrize(
    ("annotations", "problem"),
    [
        ({"return": None}, "no type is given for `value`"),
        ({"value": Int}, "no type is given for `return`"),
        ({"value": int, "return": None}, "gives no C type"),
        ({"value": int | None, "return": None}, "gives no C type"),
        ({"value": Annotated[int, "undeclared_t"], "return": None}, "undeclared_t"),
    ],
)
def test_a_bad_annotation_names_its_function(annotations, problem):
    class Area:
        @export
        def annotated(self, value): ...

    Area.annotated.__annotations__ = annotations
    broken = Simulator("libbroken.so.1", ffi, toy.results)

    with pytest.raises(TypeError, match=f"(?s)annotated has a bad annotation: .*{problem}"):
        broken.add(Area())


def test_calls_from_several_threads(machine, library):
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda number: halve(library, 2 * number), range(200)))

    assert answers == [(OK, number) for number in range(200)]
    assert len(machine.log) == 200


@pytest.mark.parametrize("leave", ["", "libc.exit(0)"])
def test_a_call_from_a_static_destructor_is_safe(leave, pytestconfig):
    script = f"""
import ctypes
from ur_conformance import sim
sim.start("level_zero")
libc = ctypes.CDLL(None)
getattr(libc, "__cxa_atexit")(ctypes.CDLL("libze_loader.so.1").zeInit, None, None)
{leave}
"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=pytestconfig.rootpath, capture_output=True, timeout=60
    )

    assert (done.returncode, done.stderr) == (0, b"")


def test_a_start_that_failed_can_be_tried_again(pytestconfig):
    script = """
from contextlib import suppress
from ur_conformance import errors, sim
with suppress(errors.InputError):
    sim.start("cuda", [2])
sim.start("cuda")
"""
    subprocess.run([sys.executable, "-c", script], cwd=pytestconfig.rootpath, check=True, timeout=60)


@pytest.mark.parametrize("arguments", [("metal",), ("level_zero", [-1]), ("level_zero", [0] * 65)])
def test_an_impossible_machine_is_refused(arguments):
    with pytest.raises(InputError):
        sim.start(*arguments)
