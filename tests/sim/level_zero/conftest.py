"""Calls the simulated driver through its shared library, as an adapter does."""

from functools import partial

import pytest

from ur_conformance import kernels, sim
from ur_conformance.native import open_driver
from ur_conformance.native.level_zero.api import FOREVER, RESULTS, ffi
from ur_conformance.sim.level_zero.api import ze
from ur_conformance.sim.level_zero.driver import DRIVER

_NAMES = {code: name.removeprefix("ZE_RESULT_").removeprefix("ERROR_") for name, code in RESULTS.items()}


class Client:
    """`client.Name(...)` calls zeName and insists on success. Each argument is an int or a cffi pointer."""

    def __init__(self, machine):
        self.witness = open_driver("level_zero")
        self.driver = DRIVER.handle
        self.device = machine.devices[0].handle
        self.context = self.create("ContextCreate", self.driver, 0)

    def result(self, name, *arguments):
        function = ffi.cast(f"int(*)({','.join(['uintptr_t'] * len(arguments))})", ze.address(f"ze{name}"))
        return _NAMES[function(*(ffi.cast("uintptr_t", argument) for argument in arguments))]

    def _succeed(self, name, *arguments):
        assert self.result(name, *arguments) == "SUCCESS"

    def __getattr__(self, name):
        return partial(self._succeed, name)

    def create(self, name, *arguments):
        created = ffi.new("uintptr_t *")
        self._succeed(name, *arguments, created)
        return created[0]

    def struct(self, name, /, **fields):
        return ffi.new(f"{name} *", fields)

    def array(self, c_type, *items):
        return ffi.new(f"{c_type}[]", items)

    def words(self, *values):
        """A host allocation that holds these uint32."""
        address = self.create("MemAllocHost", self.context, self.struct("description_t"), 4 * len(values), 0)
        words = ffi.cast(f"uint32_t(*)[{len(values)}]", address)[0]
        words[0 : len(values)] = values
        return words

    def immediate_list(self, *, in_order=False):
        description = self.struct("ze_command_queue_desc_t", flags=2 * in_order)
        return self.create("CommandListCreateImmediate", self.context, self.device, description)

    def event(self):
        pool = self.create(
            "EventPoolCreate", self.context, self.struct("ze_event_pool_desc_t", count=1), 0, 0
        )
        return self.create("EventCreate", pool, self.struct("ze_event_desc_t"))

    def copy(self, commands, destination, source, signal=0, waits=()):
        size, wait_list = 4 * len(source), self.array("uintptr_t", *waits)
        self.CommandListAppendMemoryCopy(commands, destination, source, size, signal, len(waits), wait_list)

    def finish(self, commands):
        self.CommandListHostSynchronize(commands, FOREVER)

    def module(self, program, architecture=None, options="", device=None):
        image = kernels.image(program, "zebin" if architecture else "spirv", architecture)
        return self.witness.create_module(self.context, device or self.device, image, options)


@pytest.fixture
def machine():
    started = sim.start("level_zero")
    yield started
    assert (started.errors, started.gaps, started.misuse) == ([], [], [])


@pytest.fixture
def client(machine):
    return Client(machine)
