"""Device globals: variables of a program that the host reaches by name."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from suites.program.building import built, compiled, on_two_devices, reloaded
from suites.program.features import device_globals
from ur_bindings import HostMemory
from ur_conformance.kernels import DEVICE_GLOBALS
from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.mirror import Array, Mirror
from ur_conformance.testing.needs import il_programs
from ur_conformance.testing.rig import word
from ur_conformance.testing.shapes import words

GET_POINTER = "urProgramGetGlobalVariablePointer"
READ = "urEnqueueDeviceGlobalVariableRead"
WRITE_AND_READ = f"urEnqueueDeviceGlobalVariableWrite {READ}"

TRANSFERS = Rule(
    "program.global.transfers",
    "Reads and writes of a device global touch exactly the bytes named.",
    judges=WRITE_AND_READ,
)
SHARED_WITH_KERNELS = Rule(
    "program.global.kernels",
    "Kernels and the host see each other's changes to a device global.",
    judges=WRITE_AND_READ,
)
OWN_INSTANCE = Rule(
    "program.global.own-instance",
    "Each program has a device global of its own on each device, which starts with its initial value.",
    judges=WRITE_AND_READ,
)
POINTER_LEADS_TO_IT = Rule(
    "program.global.pointer",
    "The pointer to a device global points to that variable's bytes, and comes with the variable's size.",
    judges=GET_POINTER,
)
UNKNOWN_GLOBAL = Rule(
    "program.global.unknown-name",
    "A name that is not a variable of the program gives INVALID_VALUE.",
    judges=GET_POINTER,
)
SUPPORT_IS_REPORTED = Rule(
    "program.global.support",
    "GLOBAL_VARIABLE_SUPPORT is true where device globals work.",
    advisory=True,
    judges="urDeviceGetInfo(GLOBAL_VARIABLE_SUPPORT)",
)

NAME = "counters"
SIZE = DEVICE_GLOBALS["globals"][NAME]
CONTENT = bytes(range(1, SIZE + 1))

pytestmark = device_globals.mark

spans = st.lists(st.integers(0, SIZE), min_size=2, max_size=2, unique=True).map(
    lambda ends: slice(*sorted(ends))
)


def write(queue, program, data, offset=0, *, blocking=True):
    queue.enqueue("DeviceGlobalVariableWrite", program, NAME, blocking, len(data), offset, data)


def read(queue, program, size=SIZE, offset=0, *, blocking=True) -> bytes:
    host = HostMemory(size)
    event = queue.enqueue("DeviceGlobalVariableRead", program, NAME, blocking, size, offset, host)
    if not blocking:
        event.wait()
    TRANSFERS.require(host.guards_intact, expected=f"{size} bytes read", observed="more", judges=READ)
    return host.data


@pytest.mark.parametrize("blocking", [True, False], ids=["blocking", "non-blocking"])
@shared_by(2)
@given(written=spans, wanted=spans)
@example(written=slice(3, 9), wanted=slice(1, SIZE))
def test_write_and_read(session, queue, blocking, written, wanted):
    program, expected = session.program("globals"), bytearray(CONTENT)
    write(queue, program, CONTENT)
    expected[written] = data = bytes(byte | 0x80 for byte in CONTENT[written])

    write(queue, program, data, written.start, blocking=blocking)
    observed = read(queue, program, wanted.stop - wanted.start, wanted.start, blocking=blocking)

    TRANSFERS.expect(observed, equals=bytes(expected[wanted]))


@shared_by(2)
@given(steps=st.lists(st.tuples(st.integers(1, 4), words), min_size=1, max_size=3))
@example(steps=[(4, word(1))])
def test_kernels_share_it(session, steps):
    mirror, copy = Mirror(session), HostMemory(CONTENT)
    program, kernel = session.program("globals"), mirror.kernel("bump_counters")
    write(mirror.queue, program, CONTENT, blocking=False)

    for count, add in steps:
        mirror.launch(kernel, [count], [mirror.array(SIZE), add], globals={NAME: copy.address})

    observed = read(mirror.queue, program) + mirror.observed()
    SHARED_WITH_KERNELS.expect(observed, equals=copy.data + mirror.expected())


@pytest.mark.parametrize("way", ["built", "linked", "reloaded"])
def test_new_program_has_its_own(session, queue, way):
    first = session.program("globals")
    write(queue, first, CONTENT)
    make = {
        "built": lambda: built(session, "globals"),
        "linked": lambda: session.context.link(compiled(session, "globals")),
        "reloaded": lambda: reloaded(session, "globals", built(session, "globals")),
    }
    second = make[way]()

    with OWN_INSTANCE.answering():
        write(queue, second, b"\xff")
        contents = read(queue, first) + read(queue, second)

    OWN_INSTANCE.expect(contents, equals=CONTENT + b"\xff".ljust(SIZE, b"\0"))


@il_programs
def test_each_device_has_its_own(session):
    devices, program = on_two_devices(session, "globals")
    program.build(context := program.made_with["hContext"])
    queues = [context.queue(device) for device in devices]

    write(queues[1], program, CONTENT)

    OWN_INSTANCE.expect(b"".join(read(queue, program) for queue in queues), equals=bytes(SIZE) + CONTENT)


@pytest.mark.parametrize("with_size", [True, False], ids=["with-size", "without-size"])
def test_pointer(session, ur, device, with_size):
    mirror, program = Mirror(session), session.program("globals")
    write(mirror.queue, program, CONTENT)

    with POINTER_LEADS_TO_IT.answering():
        if with_size:
            size, pointer = ur.call(GET_POINTER, device, program, NAME)
            POINTER_LEADS_TO_IT.expect(size, equals=SIZE)
        else:
            pointer = ur.call(GET_POINTER, device, program, NAME, None)

    arguments = [mirror.array(SIZE), Array(pointer, HostMemory(CONTENT))]
    mirror.launch(mirror.kernel("copy"), [SIZE // 4], arguments)
    mirror.check(POINTER_LEADS_TO_IT)


def test_unknown_name(session, ur, device):
    call = ur.attempt(GET_POINTER, device, session.program("globals"), "counter")

    UNKNOWN_GLOBAL.expect(call.result, equals="INVALID_VALUE")


@pytest.mark.drivers("level_zero")
def test_unknown_name_in_a_binary(session, ur, device):
    original = session.program("globals")
    # The control: the function does not refuse every name.
    ur.call(GET_POINTER, device, original, NAME)
    program = reloaded(session, "globals", original)

    UNKNOWN_GLOBAL.expect(ur.attempt(GET_POINTER, device, program, "counter").result, equals="INVALID_VALUE")


def test_support_is_reported(device):
    SUPPORT_IS_REPORTED.expect(device.info("GLOBAL_VARIABLE_SUPPORT"), equals=True)
