"""The probes. Each makes a few driver calls and returns what they answered, with no address and no time."""

import re
from ctypes import c_int, c_uint64, create_string_buffer
from functools import partial
from itertools import product

from tests.sim.gpu.probes.prober import BUSY, ON_DEVICE_0, OUTPUT, PAGE, PHYSICAL, array_shape
from ur_conformance import kernels
from ur_conformance.native.registry import driver_module
from ur_conformance.testing.parallel import on_a_new_thread

PROBES = {}
OF_A_BOARD = re.compile("pci|clock|bus_?width|l2", re.IGNORECASE)
KINDS = ("device", "pinned", "managed", "pageable")
POINTERS = (*KINDS, "registered", "reserved", "mapped")
FILLED = ("device", "pinned", "managed", "registered")
KERNELS = ("light", "heavy", "static_local")


def probe(name, ask, *axes):
    """Adds `ask(gpu, *case)` for each combination of the axes. A dict gives its keys to the name."""
    named = [axis.items() if isinstance(axis, dict) else zip(axis, axis, strict=True) for axis in axes]
    for case in product(*named):
        values = [value for _, value in case]
        PROBES[name.format(*(key for key, _ in case))] = lambda g, values=values: ask(g, *values)


def device_name(g):
    g.ok("DeviceGetName", name := create_string_buffer(256), len(name), 0)
    return name.value.decode()


def attributes_of(driver):
    """Those that differ between boards with one chip, such as an H100 and an H200, are left out."""
    numbers = driver_module(driver).ATTRIBUTES
    return {name: number for name, number in numbers.items() if not OF_A_BOARD.search(name)}


def attribute(g, number, driver):
    g.only(driver)
    return g.ask("DeviceGetAttribute", ..., number, 0)


def all_attributes(g, kind):
    g.only("hip")
    return (
        g.call("PointerGetAttributes", found := (c_int * 8)(), g.memory(kind)),
        found[0],
        found[1],
        found[6],
    )


def best_block(g, function, limit=0):
    return g.ask("best_block", ..., ..., function, *g.pick((0,), ()), 0, limit)


def empty(g, **shape):
    return g.launch(g.function("empty"), [], 0, **shape)


def given_a_global(g):
    g.get("global", 0, module := g.module("globals"), b"counters")
    return module


def overwritten_source(g):
    """Whether a copy has read its pageable source by the time that it returns."""
    to, source = g.memory(), g.memory("pageable")
    result = g.waits("to_device", to, source, 4, BUSY)
    c_int.from_address(source).value = -1
    return result, g.read(to, 4)


def dynamic_shared(g, size):
    function = g.function("static_local")
    return g.call("FuncSetAttribute", function, 8, size), g.ask("FuncGetAttribute", ..., 8, function)


def about_the_second_device(g, ask, place):
    module, function = g.on_second(lambda: (g.module("globals"), g.function("empty")))
    return place(lambda: ask(g, module, function))


def large_copy(g, size):
    return g.waits("to_device", g.memory(size=size), g.memory("pageable", size), size, BUSY)


def misaligned_fill(g, bits, kind, count):
    return g.effect(kind, lambda address: g.call(f"MemsetD{bits}Async", address + 1, 0x0201, count, 0))


def register_twice(g):
    address = g.memory("registered")
    return g.call("register", address, PAGE, 0), g.call("unregister", address), g.call("unregister", address)


def kernel_on_a_peers_memory(g):
    g.second_gpu()
    return g.launch(g.function("affine"), [g.on_second(g.memory), 1, 1], 0), g.call("StreamSynchronize", 0)


def access(g, address):
    return g.ask("MemGetAccess", ..., ON_DEVICE_0, address, kind=c_uint64)


def toggle_peer(g, peer):
    return [g.call(step, g.device(peer), 0) for step in ["enable_peer"] * 2 + ["disable_peer"] * 2]


# fmt: off
# Devices.
probe("device", device_name)
for driver in ("cuda", "hip"):
    probe("attribute {}", partial(attribute, driver=driver), attributes_of(driver))
probe("peer attribute {}", lambda g, n: g.ask("DeviceGetP2PAttribute", ..., n, 0, g.second_gpu()), range(4))
probe("peer access on and off, twice each", lambda g: toggle_peer(g, g.second_gpu()))
probe("peer access to itself", lambda g: toggle_peer(g, 0))
probe("driver version", lambda g: g.ask("DriverGetVersion", ...))
probe("stream priorities", lambda g: g.ask("priorities", ..., ...))

# Kernel figures.
probe("attribute {1} of {0}", lambda g, k, n: g.ask("FuncGetAttribute", ..., n, g.function(k)), KERNELS,
      (0, 1, 3, 4, 8))
probe("best block of {} up to {}", lambda g, k, limit: best_block(g, g.function(k), limit), KERNELS, (0, 100))
probe("blocks of {} with {} threads", lambda g, k, n: g.ask("blocks", ..., g.function(k), n, 0), KERNELS,
      (0, 256, 1025))
probe("dynamic shared memory set to {}", dynamic_shared, (1024, 64512, 65536, 1 << 20))

# The current device. Each question is about a module and a function of the second device.
ABOUT_A_KERNEL = {
    "registers": lambda g, _, function: g.ask("FuncGetAttribute", ..., 4, function),
    "setting an attribute": lambda g, _, function: g.call("FuncSetAttribute", function, 8, 1024),
    "best block": lambda g, _, function: best_block(g, function),
    "blocks": lambda g, _, function: g.ask("blocks", ..., function, 256, 0),
    "finding a function": lambda g, module, _: g.makes("ModuleGetFunction", module, b"bump_counters"),
    "finding a global": lambda g, module, _: g.makes("global", 0, module, b"counters"),
    "a launch": lambda g, _, function: g.launch(function, [], 0),
    "a kernel node": lambda g, _, function: g.kernel_node(function),
    "unloading": lambda g, module, _: g.call("ModuleUnload", module),
}
PLACES = {"with the first device current": lambda work: work(), "on a new thread": on_a_new_thread}
probe("{} {}", about_the_second_device, ABOUT_A_KERNEL, PLACES)
probe("launch on another device's stream",
      lambda g: g.launch(g.on_second(lambda: g.function("empty")), [], g.on_second(g.stream)))
probe("event on another device's stream",
      lambda g: g.call("EventRecord", g.get("event", 0), g.on_second(g.stream)))
ON_A_NEW_THREAD = {
    "allocating": lambda g: ("allocate", OUTPUT, 8),
    "freeing": lambda g: ("free", g.memory()),
    "freeing pinned memory": lambda g: ("free_pinned", g.memory("pinned")),
    "a pointer's attribute": lambda g: ("PointerGetAttribute", OUTPUT, 2, g.memory()),
    "a copy": lambda g: (*g.copy(g.memory(), g.memory(), 8), g.stream()),
    "a fill": lambda g: ("MemsetD8Async", g.memory(), 0, 8, g.stream()),
    "recording an event": lambda g: ("EventRecord", g.get("event", 0), g.stream()),
    "waiting for a stream": lambda g: ("StreamSynchronize", g.stream()),
    "destroying a stream": lambda g: ("destroy_stream", g.stream()),
    "a stream's flags": lambda g: ("StreamGetFlags", g.stream(), OUTPUT),
    "an event": lambda g: ("event", OUTPUT, 0),
    "querying an event": lambda g: ("EventQuery", g.get("event", 0)),
    "free memory": lambda g: ("free_memory", OUTPUT, OUTPUT),
    "a pointer's range": lambda g: ("range", OUTPUT, OUTPUT, g.memory()),
    "unregistering": lambda g: ("unregister", g.memory("registered")),
    "advice": lambda g: g.advice(g.memory("managed")),
    "a prefetch": lambda g: ("MemPrefetchAsync", g.memory("managed"), 64, 0, g.stream()),
    "waiting for an event": lambda g: ("StreamWaitEvent", g.stream(), g.get("event", 0), 0),
    "destroying an event": lambda g: ("destroy_event", g.get("event", 0)),
    "a fill node": lambda g: g.fill_node(g.memory()),
    "a copy node": lambda g: g.copy_node(PAGE),
    "instantiating": lambda g: ("instantiate", OUTPUT, g.graph(), 0),
    "a graph's launch": lambda g: ("GraphLaunch", g.get("instantiate", g.graph(), 0), g.stream()),
    "setting access": lambda g: ("MemSetAccess", g.mapping(), g.page, ON_DEVICE_0 + b"\1\0\0\0", 1),
    "a graph": lambda g: ("GraphCreate", OUTPUT, 0),
    "destroying an array": lambda g: ("ArrayDestroy", g.get("array", array_shape(8))),
    "physical memory": lambda g: ("MemCreate", OUTPUT, g.page, PHYSICAL, 0),
    "unmapping": lambda g: ("MemUnmap", g.mapping(), g.page),
    "an array": lambda g: ("array", OUTPUT, array_shape(8)),
    "a reservation": lambda g: ("MemAddressReserve", OUTPUT, g.page, 0, 0, 0),
}
probe("{} on a new thread", lambda g, call: on_a_new_thread(partial(g.call, *call(g))), ON_A_NEW_THREAD)

# Each kind of pointer.
probe("attributes of {}", all_attributes, POINTERS)
probe("memory type of {}", lambda g, kind: g.ask("PointerGetAttribute", ..., 2, g.memory(kind)), POINTERS)
probe("range of {}",
      lambda g, kind: g.ask("range", OUTPUT, ..., g.memory(kind) + 8, kind=c_uint64), POINTERS)
probe("size of {}",
      lambda g, kind: g.only("hip") or g.ask("MemPtrGetInfo", g.memory(kind), ..., kind=c_uint64), POINTERS)
probe("device pointer of {}", lambda g, kind: g.makes("device_pointer", g.memory(kind), 0), POINTERS)
probe("prefetch of {}", lambda g, kind: g.call("MemPrefetchAsync", g.memory(kind), 64, 0, 0), POINTERS)
probe("advice on {}", lambda g, kind: g.call(*g.advice(g.memory(kind))), POINTERS)
probe("{} of {}", lambda g, step, kind: g.call(step, g.memory(kind)), ("free", "free_pinned", "unregister"),
      POINTERS)
probe("register of {}", lambda g, kind: g.call("register", g.memory(kind), 64, 0), (*KINDS, "registered"))

# Allocations.
probe("{} of 0 bytes", lambda g, step: g.ask(step, ..., 0, 1, kind=c_uint64),
      ("allocate", "allocate_pinned", "allocate_managed"))
probe("allocate of 1 TiB", lambda g: g.makes("allocate", 1 << 40))
probe("alignment of small blocks", lambda g: min(at & -at for at in [g.memory(size=8) for _ in range(16)]))
probe("pitch of 100 bytes",
      lambda g: g.ask("allocate_pitched", OUTPUT, ..., 100, 2, 4, kind=c_uint64))
probe("free inside a block", lambda g: g.call("free", g.memory() + 64))
probe("register twice, unregister twice", register_twice)

# Which calls wait for earlier work.
probe("fill of {}", lambda g, kind: g.waits("MemsetD8Async", g.memory(kind), 1, 64, BUSY),
      (*FILLED, "pageable"))
probe("copy to {} from {}", lambda g, to, of: g.waits(*g.copy(g.memory(to), g.memory(of), 64), BUSY), KINDS,
      KINDS)
probe("2D copy to {} from {}", lambda g, to, of: g.waits(*g.copy_2d(g.memory(to), g.memory(of)), BUSY),
      KINDS, KINDS)
probe("copy of {} MiB from pageable", lambda g, n: large_copy(g, n << 20), (1, 8))
probe("pageable source overwritten after the call", overwritten_source)
probe("free waits", lambda g: g.waits("free", g.memory()))
probe("destroying a stream waits", lambda g: g.waits("destroy_stream", BUSY))
probe("unloading {} waits", lambda g, program: g.waits("ModuleUnload", g.module(program)),
      ("basic", "globals"))
probe("unloading waits once a global was asked for", lambda g: g.waits("ModuleUnload", given_a_global(g)))

# Copies and fills.
probe("strided fill of {}",
      lambda g, kind: g.effect(kind, lambda at: g.call("fill_2d", at, 4, 255, 1, 4, 0)), FILLED)
probe("strided fill node of {}", lambda g, kind: g.effect(kind, lambda at: g.run(g.fill_node(at))), FILLED)
probe("gapless fill node of {}",
      lambda g, kind: g.effect(kind, lambda at: g.run(g.fill_node(at, element=4))), FILLED)
probe("misaligned fill of {1} by {2} {0}-bit values", misaligned_fill, (16, 32), ("device", "pinned"),
      (2, 16))
probe("fill beyond the end", lambda g: g.call("MemsetD8Async", g.memory(size=100), 0, 101, 0))
probe("fill of a mapping with access {}",
      lambda g, access: g.call("MemsetD8Async", g.mapping(access=access), 0, 8, 0), (0, 1, 3))
probe("2D fill wider than its pitch", lambda g: g.call("fill_2d", g.memory(), 8, 0, 16, 2, 0))
probe("copy to {} bytes from {}",
      lambda g, to, of: g.call(*g.copy(g.memory(size=to), g.memory(size=of), 101), 0), (100, 101), (100, 101))
probe("{} to {} from {}", lambda g, step, to, of: g.call(step, g.memory(to), g.memory(of), 8, 0),
      ("to_device", "within_device"), ("device", "pinned", "pageable"), ("pageable",))
probe("2D copy wider than its pitch", lambda g: g.call(*g.copy_2d(g.memory(), g.memory(), pitch=8), 0))
probe("2D copy with an origin beyond its pitch",
      lambda g: g.call(*g.copy_2d(g.memory(), g.memory(), x=60), 0))
probe("copy node into {} bytes", lambda g, size: g.run(g.copy_node(size)), (111, 112, 128))
probe("copy node with an origin beyond its pitch", lambda g: g.run(g.copy_node(PAGE, x=12)))

# Modules and launches.
IMAGES = {"gfx1030": ("amdgpu", "gfx1030"), "sm_75": ("cubin", "sm_75"), "PTX": ["ptx"], "SPIR-V": ["spirv"]}
probe("image in {}", lambda g, image: g.makes("ModuleLoadData", kernels.image("basic", *image)), IMAGES)
probe("image of text", lambda g: g.makes("ModuleLoadData", b"nonsense".ljust(64)))
MODULES = {"a module": lambda g: g.module("globals"), "no module": lambda g: 0}
probe("unknown function of {}", lambda g, module: g.makes("ModuleGetFunction", module(g), b"none"), MODULES)
probe("unknown global of {}", lambda g, module: g.makes("global", 0, module(g), b"none"), MODULES)
probe("block of {}", lambda g, block: empty(g, block=block),
      [(0, 1, 1), (1025, 1, 1), (64, 32, 1), (1, 1, 65)])
probe("grid of {}", lambda g, grid: empty(g, grid=grid), [(0, 1, 1), (1, 65536, 1), (1, 1, 65537)])
probe("2**32 work-items", lambda g: empty(g, grid=(1 << 22, 1, 1), block=(1024, 1, 1)))
probe("block of 1024 heavy threads",
      lambda g: g.launch(g.function("heavy"), [g.memory(), 0], 0, block=(1024, 1, 1)))
probe("{} bytes of shared memory beside static",
      lambda g, n: g.launch(g.function("static_local"), [g.memory()], 0, shared=n),
      (48128, 49152, 65536, 65537))
probe("kernel on a peer's memory", kernel_on_a_peers_memory)

# The properties give the type of memory, which is pinned, and no location.
probe("pool in no place", lambda g: g.only("cuda") or g.makes("MemPoolCreate", b"\1".ljust(88, b"\0")))

# Streams and events.
probe("flags of the null stream", lambda g: g.ask("StreamGetFlags", 0, ...))
probe("time between unrecorded events",
      lambda g: g.makes("EventElapsedTime", g.get("event", 0), g.get("event", 0)))
probe("query of an unrecorded event", lambda g: g.call("EventQuery", g.get("event", 0)))
probe("wait with flags {}", lambda g, flags: g.call("StreamWaitEvent", g.stream(), g.get("event", 0), flags),
      (1, 2))

# Images.
SHAPES = {"3 channels": (8, 0, 0, 0, 3), "no width": [0], "layers": (8, 8, 3, 1), "six faces": (8, 8, 6, 4)}
probe("array of {}", lambda g, shape: g.makes("array", array_shape(*shape)), SHAPES)
probe("mipmapped array", lambda g: g.makes("MipmappedArrayCreate", array_shape(8, 8), 2))
probe("linear filter on an array of {}", lambda g, shape: g.texture(shape, linear=1), [(8, 8), (8, 8, 8)])
probe("anisotropy of {}", lambda g, n: g.texture((8, 8), anisotropy=n), (1, 32))

# Virtual memory.
probe("granularity {}", lambda g, n: g.ask("MemGetAllocationGranularity", ..., PHYSICAL, n, kind=c_uint64),
      (0, 1))
probe("reserve 100 bytes", lambda g: g.makes("MemAddressReserve", 100, 0, 0, 0))
probe("physical memory of 100 bytes", lambda g: g.makes("MemCreate", 100, PHYSICAL, 0))
probe("free half a reservation", lambda g: g.call("MemAddressFree", g.memory("reserved", 2 * g.page), g.page))
probe("map page {} of two",
      lambda g, n: g.call("MemMap", g.memory("reserved"), g.page, n * g.page, g.physical(2), 0), (0, 1))
probe("map twice", lambda g: g.call("MemMap", g.mapping(), g.page, 0, g.physical(), 0))
probe("unmap nothing", lambda g: g.call("MemUnmap", g.memory("reserved"), g.page))
probe("access of a mapping set to {}", lambda g, n: access(g, g.mapping(access=n)), (0, 1, 3))
probe("access inside a mapping", lambda g: access(g, g.mapping(2) + g.page))
probe("access of a reservation", lambda g: access(g, g.memory("reserved")))
# fmt: on
