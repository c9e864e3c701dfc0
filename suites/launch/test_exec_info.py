"""The execution attributes that urKernelSetExecInfo sets on a kernel."""

import struct

import pytest

from ur_conformance.testing import Basis, Rule, installed_spec
from ur_conformance.testing.needs import several_devices
from ur_conformance.testing.rig import word

HINT_IS_ACCEPTED = Rule(
    "launch.exec-info.accepted",
    "Each execution attribute is accepted, and changes no result.",
    judges="urKernelSetExecInfo",
)
HINT_REACHES_DRIVER = Rule(
    "launch.exec-info.reaches-driver",
    "An execution attribute is set for each device of the kernel.",
    Basis.DRIVER,
    judges="urKernelSetExecInfo",
)

CACHE_CONFIGS = installed_spec().enums["ur_kernel_cache_config_t"]
# The attribute and value of each test case.
SETTINGS = {
    "indirect-access": ("USM_INDIRECT_ACCESS", b"\1"),
    "no-indirect-access": ("USM_INDIRECT_ACCESS", b"\0"),
    **{name: ("CACHE_CONFIG", word(config.value)) for name, config in CACHE_CONFIGS.items()},
}
# The Level Zero function and flags that each case should cause. Both APIs number the configurations alike.
DRIVER_CALLS = {
    "indirect-access": ("zeKernelSetIndirectAccess", 0b111),
    **{name: ("zeKernelSetCacheConfig", config.value) for name, config in CACHE_CONFIGS.items()},
}


def set_attribute(kernel, name, value):
    kernel.runtime.call("urKernelSetExecInfo", kernel, name, len(value), pPropValue=value)


@pytest.mark.parametrize("case", SETTINGS)
def test_kernel_runs_with(mirror, case):
    kernel, array = mirror.kernel("affine"), mirror.array(32, "DEVICE")

    with mirror.checking(HINT_IS_ACCEPTED):
        set_attribute(kernel, *SETTINGS[case])
        mirror.launch(kernel, [8], [array, word(3), word(1)])


def launch_with_a_list_of_pointers(mirror, kernel):
    arrays = [mirror.array(32, "DEVICE") for _ in range(2)]
    with mirror.checking(HINT_IS_ACCEPTED):
        set_attribute(kernel, "USM_PTRS", struct.pack("<2Q", *(array.memory.address for array in arrays)))
        mirror.launch(kernel, [8], arrays)


def test_kernel_runs_with_a_list_of_pointers(mirror):
    kernel = mirror.kernel("copy")
    set_attribute(kernel, "USM_INDIRECT_ACCESS", b"\1")

    launch_with_a_list_of_pointers(mirror, kernel)


def test_a_list_of_pointers_needs_no_indirect_access(mirror):
    launch_with_a_list_of_pointers(mirror, mirror.kernel("copy"))


@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize("case", DRIVER_CALLS)
def test_driver_is_told(session, machine, build, case):
    function, flags = DRIVER_CALLS[case]
    devices = several_devices(session)[:2]
    kernel = build("light", devices)
    machine.log.clear()

    set_attribute(kernel, *SETTINGS[case])

    told = {call.detail["device"]: call.detail["flags"] for call in machine.log if call.function == function}
    HINT_REACHES_DRIVER.expect(told, equals={machine.device(each.native()).name: flags for each in devices})
