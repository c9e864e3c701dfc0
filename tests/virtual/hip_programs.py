"""Programs that make plain HIP calls on the virtual GPU. Usage: python hip_programs.py CARD PROGRAM..."""

import ctypes as c
import gc
import os
import struct
import sys
import threading
from itertools import product
from random import Random

from ur_conformance import kernels
from ur_conformance.base.files import memory_file
from ur_conformance.images import read_image
from ur_conformance.virtual.amd import sdma
from ur_conformance.virtual.amd.kfd import Kfd
from ur_conformance.virtual.driver import start_gpu
from ur_conformance.virtual.problems import GPU_PROBLEMS

CARD, *PROGRAMS = sys.argv[1:]
PAGE, NON_BLOCKING, ANY_DIRECTION, NOT_READY, NUM_REGS = 4096, 1, 4, 600, 4
random_bytes = Random(0).randbytes


def attempt(name, *arguments):
    function = getattr(c.CDLL("libamdhip64.so.6"), f"hip{name}")
    return function(*(c.c_uint64(each) if isinstance(each, int) else each for each in arguments))


def call(name, *arguments, kind=c.c_uint64):
    """Call a function of HIP, and return what it wrote in place of `...`."""
    output = kind()
    result = attempt(name, *(c.byref(output) if each is ... else each for each in arguments))
    assert result == 0, f"hip{name} returned {result}"
    return output.value


def write(address, content):
    call("Memcpy", address, content, len(content), ANY_DIRECTION)
    return address


def read(address, size):
    content = c.create_string_buffer(size)
    call("DeviceSynchronize")
    call("Memcpy", content, address, size, ANY_DIRECTION)
    return content.raw


def on_device(content):
    return write(call("Malloc", ..., len(content)), content)


def on_second(make, *arguments):
    call("SetDevice", 1)
    made = make(*arguments)
    call("SetDevice", 0)
    return made


def pinned(content):
    return write(call("HostMalloc", ..., len(content), 0), content)


def managed(content):
    return write(call("MallocManaged", ..., len(content), 1), content)


def words(*values):
    return struct.pack(f"<{len(values)}I", *values)


def function(name, image=None):
    image = image or kernels.image(kernels.program_of(name.removesuffix("_with_offset")), "amdgpu", CARD)
    return call("ModuleGetFunction", ..., call("ModuleLoadData", ..., image), name.encode())


def launch(kernel, *arguments, groups=(1, 1, 1), size=(1, 1, 1), local=0, stream=0):
    """Each argument is its bytes, or a number of at most 64 bits."""
    values = [each.to_bytes(8, "little") if isinstance(each, int) else each for each in arguments]
    call("ModuleLaunchKernel", kernel, *groups, *size, local, stream, (c.c_char_p * 9)(*values), 0)


def new_stream():
    return call("StreamCreateWithFlags", ..., NON_BLOCKING)


def registers():
    for program in ("pressure", "basic", "globals"):
        image = kernels.image(program, "amdgpu", CARD)
        (variant,) = read_image(image).variants
        module = call("ModuleLoadData", ..., image)
        for name, stated in variant.kernels.items():
            kernel = call("ModuleGetFunction", ..., module, name.encode())
            assert call("FuncGetAttribute", ..., NUM_REGS, kernel) == stated.figures.registers, name


def copies():
    kinds = (on_device, pinned, managed, lambda content: on_second(on_device, content))
    for make_source, make_destination, size in product(kinds, kinds, (33, 1 << 20 | 5)):
        new, old = random_bytes(size + 9), random_bytes(size + 9)
        source, destination = make_source(new), make_destination(old)
        call("MemcpyAsync", destination + 1, source + 4, size, ANY_DIRECTION, 0)
        assert read(destination, size + 9) == old[:1] + new[4:-5] + old[-8:]


def rectangles():
    for (make_source, make_destination), width in product(product((on_device, pinned), repeat=2), (5, 16)):
        new, expected = random_bytes(PAGE), bytearray(random_bytes(PAGE))
        source, destination = make_source(new), make_destination(bytes(expected))
        call("Memcpy2DAsync", destination + 4, 32, source + 16, 64, width, 3, ANY_DIRECTION, 0)
        for row in range(3):
            expected[4 + 32 * row : 4 + 32 * row + width] = new[16 + 64 * row :][:width]
        assert read(destination, PAGE) == expected


def fills():
    address = on_device(bytes(PAGE))
    call("MemsetD32Async", address + 4, 0x04030201, 100, 0)
    call("Memset2DAsync", address + 512, 4, 9, 3, 2, 0)
    assert read(address, 521) == bytes(4) + b"\1\2\3\4" * 100 + bytes(108) + b"\t\t\t\0\t\t\t\0\0"


def rocr_fill():
    address, fill = on_device(bytes(12)), c.CDLL("libhsa-runtime64.so.1").hsa_amd_memory_fill
    assert fill(c.c_uint64(address + 4), 7, c.c_uint64(1)) == 0
    assert read(address, 12) == words(0, 7, 0)


def launches():
    out = on_device(bytes(PAGE))
    launch(function("values"), out, 1, 2, 3, 4, kernels.RECORD.pack(5, 6, 7, 8), 9)
    assert struct.unpack("<9Q", read(out, 72)) == tuple(range(1, 10))

    launch(
        function("affine_with_offset"), write(out, words(*range(6))), 10, 1, words(1, 0, 0), size=(4, 1, 1)
    )
    assert read(out, 24) == words(0, 11, 21, 31, 41, 5)

    launch(function("work_items"), out, groups=(1, 2, 1), size=(2, 1, 1))
    assert read(out + 3 * 84, 48) == words(1, 1, 0, 1, 0, 0, 0, 1, 0, 2, 2, 1)

    # Local arguments that overlap give the wrong data that they would on hardware.
    for second, expected in ((8, words(22, 11)), (0, words(40, 20))):
        launch(function("local_arguments"), write(out, words(1, 2)), 0, 10, second, size=(2, 1, 1), local=16)
        assert read(out, 8) == expected

    bump = function("bump_counters")
    for _ in range(3):
        launch(bump, out, 7, size=(4, 1, 1))
    assert read(out, 16) == words(14, 14, 14, 14)


def events():
    value, copied, first, second = pinned(words(1)), pinned(words(0)), new_stream(), on_second(new_stream)
    gate, affine, copy = threading.Event(), function("affine"), on_second(function, "copy")
    start, end = (call("EventCreate", ...) for _ in range(2))
    hold = c.CFUNCTYPE(None, c.c_void_p)(lambda _: gate.wait())
    call("EventRecord", start, first)
    launch(function("delay"), on_device(words(0)), 1_000_000, stream=first)
    call("LaunchHostFunc", first, hold, 0)
    launch(affine, value, 5, 2, stream=first)
    call("EventRecord", end, first)
    call("StreamWaitEvent", second, end, 0)
    on_second(lambda: launch(copy, copied, value, stream=second))
    assert (attempt("StreamQuery", second), c.string_at(value, 4)) == (NOT_READY, words(1))
    gate.set()
    call("StreamSynchronize", second)
    assert c.string_at(copied, 4) == words(7)
    assert call("EventElapsedTime", ..., start, end, kind=c.c_float) >= 20


def graphs():
    value, stream, affine = on_device(words(1, 1)), new_stream(), function("affine")
    call("StreamBeginCapture", stream, 0)
    launch(affine, value, 3, 0, stream=stream)
    call("MemcpyAsync", value + 4, value, 4, ANY_DIRECTION, stream)
    graph = call("GraphInstantiateWithFlags", ..., call("StreamEndCapture", stream, ...), 0)
    assert read(value, 8) == words(1, 1)
    for _ in range(2):
        call("GraphLaunch", graph, stream)
    assert read(value, 8) == words(9, 9)


def virtual_memory():
    physical, content = call("MemCreate", ..., PAGE, words(1, 0, 1, 0, 0, 0, 0, 0), 0), random_bytes(PAGE)
    start = call("MemAddressReserve", ..., 3 * PAGE, 0, 0, 0)
    for address in (start, start + 2 * PAGE):
        call("MemMap", address, PAGE, 0, physical, 0)
        call("MemSetAccess", address, PAGE, words(1, 0, 3), 1)
        assert read(write(address, content) if address == start else address, PAGE) == content
        call("MemUnmap", address, PAGE)
    call("MemAddressFree", start, 3 * PAGE)


def external_memory():
    file, content = memory_file("external"), random_bytes(PAGE)
    os.write(file, content)
    memory = call("ImportExternalMemory", ..., struct.pack("<I4xi12xQ72x", 1, file, PAGE))
    address = call("ExternalMemoryGetMappedBuffer", ..., memory, struct.pack("<2Q72x", 0, PAGE))
    call("MemsetD8Async", address, 0, 4, 0)
    assert read(address, PAGE) == os.pread(file, PAGE, 0) == bytes(4) + content[4:]


def free_memory():
    def free():
        return call("MemGetInfo", ..., c.byref(c.c_uint64()))

    before, address = free(), call("Malloc", ..., 1 << 30)
    assert before - free() == 1 << 30
    call("Free", address)
    assert (free(), attempt("Malloc", c.byref(c.c_uint64()), 1 << 40) != 0) == (before, True)


def copy_image(source, destination, size, pixel):
    """Each side is an image with an origin in it, or a host buffer that holds a whole image."""
    first, second = (
        (*side, 0, 0, 0, 0) if isinstance(side, tuple) else (0, 0, 0, 0, c.addressof(side), 8 * pixel, 8, 4)
        for side in (source, destination)
    )
    call("Memcpy3D", struct.pack("<20Q", *first, *second, *size, ANY_DIRECTION))


def images():
    """Write two images of 8 by 4 by 3 pixels, copy 2 by 2 by 2 from one to the other, and read that one."""
    extent = 8, 4, 3
    for channel_format, channels, pixel in ((1, 1, 1), (2, 2, 4), (3, 4, 16)):
        new, old, seen = (c.create_string_buffer(random_bytes(96 * pixel), 96 * pixel) for _ in range(3))
        shape = struct.pack("<3Q4I", *extent, channel_format, channels, 0, 0)
        first, second = (call("Array3DCreate", ..., shape) for _ in range(2))
        copy_image(new, (first, 0, 0, 0), extent, pixel)
        copy_image(old, (second, 0, 0, 0), extent, pixel)
        copy_image((first, 1, 2, 0), (second, 5, 1, 1), (2, 2, 2), pixel)
        copy_image((second, 0, 0, 0), seen, extent, pixel)
        for y, z in product(range(2), repeat=2):
            source, to = pixel * (1 + 8 * (2 + y) + 32 * z), pixel * (5 + 8 * (1 + y) + 32 * (1 + z))
            old[to : to + 2 * pixel] = new[source : source + 2 * pixel]
        assert seen.raw == old.raw


def ipc():
    assert attempt("IpcGetMemHandle", c.create_string_buffer(64), on_device(bytes(1 << 21))) != 0
    assert {*GPU_PROBLEMS.limits} == {"a way to share memory with another process"}
    GPU_PROBLEMS.clear()


def unknown_kernel():
    renamed = kernels.image("basic", "amdgpu", CARD).replace(b"affine", b"effine")
    value = on_device(words(1))
    launch(function("effine", renamed), value, 2, 0)
    assert (read(value, 4), GPU_PROBLEMS.limits) == (words(1), ["a way to run the kernel effine"])
    GPU_PROBLEMS.clear()


def page_fault():
    launch(function("affine"), 0x1234000, 1, 1)
    call("DeviceSynchronize")


def unknown_packet():
    del sdma._PACKETS[0x001]
    on_device(bytes(1 << 20))


def unknown_ioctl():
    (kfd,) = (each for each in gc.get_objects() if isinstance(each, Kfd))
    call("Init", 0)
    del kfd._ioctls[0x23]
    assert attempt("MemGetInfo", c.byref(c.c_uint64()), c.byref(c.c_uint64())) != 0


GPU_PROBLEMS.observer = lambda failure: print(failure, flush=True)
start_gpu([CARD, CARD])
for name in PROGRAMS:
    globals()[name]()
assert not (GPU_PROBLEMS.limits or GPU_PROBLEMS.faults), GPU_PROBLEMS
