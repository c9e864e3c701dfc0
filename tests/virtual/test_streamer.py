"""The stand-in by itself, on batches that the tests write. These need no driver."""

import struct
import time

import pytest

from ur_conformance.virtual.imports import callbacks
from ur_conformance.virtual.intel.engines import Engines
from ur_conformance.virtual.intel.products import PRODUCTS
from ur_conformance.virtual.intel.system_calls import SystemCalls
from ur_conformance.virtual.libc import ffi
from ur_conformance.virtual.memory import AddressSpace, Backing
from ur_conformance.virtual.problems import GPU_PROBLEMS

PAGE = 4096
BATCHES, DATA, FENCE = 0x10000, 0x20000, 0x20F00
END = [0x05000000]


def store(address, value):
    return [0x10000002, address, 0, value]


def wait_until(address, value):
    return [0x0E004003, value, address, 0, 0]


class Gpu:
    def __init__(self):
        self.space, self.backing, self.engines = AddressSpace(48), Backing(), Engines()
        for address in (BATCHES, BATCHES + PAGE, DATA, DATA + PAGE):
            self.space.bind(address, PAGE, self.backing.allocate(PAGE), 0)
        for queue in (0, 1):
            self.engines.add(queue, PRODUCTS["pvc"], self.space)

    def submit(self, words, queue=0):
        self.space.write(BATCHES + queue * PAGE, struct.pack(f"<{len(words) + 1}I", *words, *END))
        with self.engines.lock:
            self.engines.submit(self.engines.queues[queue], BATCHES + queue * PAGE, [(FENCE + 8 * queue, 1)])

    def finished(self, queue=0):
        return self.space.load(FENCE + 8 * queue) == 1


@pytest.fixture(autouse=True)
def _forget_problems():
    yield
    GPU_PROBLEMS.clear()


@pytest.fixture
def gpu():
    return Gpu()


def test_a_wait_ends_when_another_queue_stores(gpu):
    gpu.submit(wait_until(DATA, 7) + store(DATA + 4, 9))
    assert (gpu.finished(), gpu.space.load(DATA + 4)) == (False, 0)

    gpu.submit(store(DATA, 7), queue=1)

    assert (gpu.finished(), gpu.space.load(DATA + 4)) == (True, 9)


def test_a_wait_ends_when_the_host_stores(gpu):
    gpu.submit(wait_until(DATA, 7))

    gpu.space.store(DATA, 7)

    deadline = time.monotonic() + 30
    while not gpu.finished():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def test_a_second_level_batch_returns(gpu):
    gpu.space.write(DATA + 64, struct.pack("<5I", *store(DATA, 1), *END))

    gpu.submit([0x18C00001, DATA + 64, 0, *store(DATA + 4, 2)])

    assert gpu.space.read(DATA, 8) == struct.pack("<2I", 1, 2)


def test_registers_calculate(gpu):
    load = [0x11000003, 0x2600, 50, 0x2608, 8]
    subtract = [0x0D000003, 0x08008000, 0x08008401, 0x10100000, 0x18000831]

    gpu.submit([*load, *subtract, 0x12000002, 0x2610, DATA, 0])

    assert gpu.space.load(DATA) == 42


def test_the_copy_engine_crosses_from_one_buffer_to_the_next(gpu):
    gpu.space.write(DATA, b"abcdefgh")

    gpu.submit([0x56800008, 7, 0, 0, 0, DATA, 0, DATA + PAGE - 3, 0, 0])

    assert (gpu.space.read(DATA + PAGE - 3, 3), gpu.space.read(DATA + PAGE, 6)) == (b"abc", b"defgh\0")


def test_a_kernel_sees_neighbouring_buffers_as_one(gpu):
    gpu.space.write(DATA + PAGE - 2, b"abcd")

    with gpu.space.window(DATA + PAGE - 2) as host:
        assert ffi.unpack(ffi.cast("char *", host), 4) == b"abcd"


def test_unbinding_the_middle_keeps_both_ends(gpu):
    gpu.space.bind(0x40000, 3 * PAGE, gpu.backing.allocate(3 * PAGE), 0)
    gpu.space.write(0x40000 + 2 * PAGE, b"end")

    gpu.space.unbind(0x40000 + PAGE, PAGE)
    gpu.submit(store(0x40000, 1) + store(0x40000 + PAGE, 1))

    assert (gpu.space.load(0x40000), gpu.space.read(0x40000 + 2 * PAGE, 3)) == (1, b"end")
    assert (GPU_PROBLEMS.faults, GPU_PROBLEMS.failures()) == (["GPU page fault at 0x41000"], [])


def test_an_unknown_instruction_is_a_gap_and_leaves_nothing_waiting(gpu):
    gpu.submit(wait_until(DATA, 7), queue=1)

    gpu.submit([0x7FFF0000, 0, *store(DATA, 7)])

    assert GPU_PROBLEMS.failures() == ["unknown to the virtual GPU: instruction 0x7fff0000"]
    assert [queue.banned for queue in gpu.engines.queues.values()] == [True, True]


def test_unknown_machine_code_is_a_limit_and_still_finishes(gpu):
    walker = [0x72080025] + [0] * 38
    walker[18], walker[26:30] = DATA + 64, [1, DATA, 0, 5]

    gpu.submit(walker)

    assert (gpu.space.load(DATA), gpu.finished(), GPU_PROBLEMS.failures()) == (5, True, [])
    assert GPU_PROBLEMS.limits == ["a way to run machine code of no known kernel"]


def test_an_unknown_ioctl_is_a_gap():
    libc = callbacks(SystemCalls([PRODUCTS["bmg"]]).replacements())
    node = libc["open"](b"/dev/dri/renderD128", 2, 0)

    assert (libc["ioctl"](node, 0xC010647F, ffi.NULL), libc["close"](node)) == (-1, 0)
    assert GPU_PROBLEMS.gaps == ["ioctl 0xc010647f"]


@pytest.mark.parametrize("path", [b"/dev/null", b"/dev/dri/renderD129", b"/sys/class/net"])
def test_the_driver_sees_no_device_of_this_machine(path):
    libc = callbacks(SystemCalls([PRODUCTS["bmg"]]).replacements())

    assert libc["open"](path, 0, 0) == -1
