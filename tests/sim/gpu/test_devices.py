import ctypes
from ctypes import byref, c_uint, c_uint64

import pytest

from ur_conformance import sim
from ur_conformance.errors import InputError
from ur_conformance.native import DriverError, open_driver
from ur_conformance.native.cuda.nvml import power_limits
from ur_conformance.sim.hip import COMGR_VERSIONS, VERSIONS


def test_every_attribute_that_the_witness_knows_is_answered(gpu):
    witness = open_driver(gpu.name)

    facts = {name: witness.device_fact(0, name) for name in witness.attributes}

    assert facts[gpu.pick("WARP_SIZE", "WarpSize")] == gpu.pick(32, 64)


@pytest.mark.parametrize("function", ["DeviceGetName", "DeviceGetUuid", "DeviceGetPCIBusId"])
def test_devices_can_be_told_apart(gpu, function):
    witness = open_driver(gpu.name)

    assert witness.device_fact(0, gpu.symbol(function)) != witness.device_fact(1, gpu.symbol(function))


def test_the_witness_names_a_refusal(gpu):
    with pytest.raises(DriverError, match=r"DeviceTotalMem.* 101"):
        open_driver(gpu.name).device_fact(2, gpu.symbol("DeviceTotalMem"))


def test_sub_devices_are_refused(gpu):
    with pytest.raises(InputError, match="no sub-devices"):
        sim.start(gpu.name, [2])


def test_what_is_not_simulated_is_a_named_gap(gpu):
    assert gpu.call("GraphInstantiate", 0, 0) == "NOT_SUPPORTED"
    assert gpu.machine.gaps.pop() == gpu.symbol("GraphInstantiate")


def test_an_injected_error_reaches_the_caller(gpu):
    gpu.machine.fail(gpu.symbol("allocate"), times=1)

    assert [gpu.call("allocate", byref(c_uint64()), 8) for _ in range(2)] == ["OUT_OF_MEMORY", "SUCCESS"]


def test_nvml_answers_only_between_init_and_shutdown(cuda):
    nvml, device, least, most = ctypes.CDLL("libnvidia-ml.so.1"), c_uint64(), c_uint(), c_uint()

    assert nvml.nvmlInit_v2() == nvml.nvmlDeviceGetHandleByIndex_v2(1, byref(device)) == 0
    assert nvml.nvmlDeviceGetPowerManagementLimitConstraints(device, byref(least), byref(most)) == 0
    assert 0 < least.value < most.value
    assert nvml.nvmlShutdown() == 0
    assert nvml.nvmlDeviceGetPowerManagementLimit(device, byref(most)) == 1


def test_nvml_finds_each_device_by_its_address(cuda):
    addresses = [open_driver("cuda").device_fact(ordinal, "cuDeviceGetPCIBusId") for ordinal in (0, 1)]

    assert power_limits(addresses[0]) != power_limits(addresses[1])
    with pytest.raises(DriverError, match="ByPciBusId"):
        power_limits("0000:ff:00.0")


@pytest.mark.parametrize(
    "soname", ["libamdhip64.so.6", "libamdhip64.so.7", "libamd_comgr.so.2", "libamd_comgr.so.3"]
)
def test_hip_has_versioned_symbols_under_each_soname(hip, soname):
    versions = COMGR_VERSIONS if "comgr" in soname else VERSIONS
    look_up = ctypes.CDLL(None).dlvsym
    look_up.argtypes, look_up.restype = (ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p), ctypes.c_void_p
    library = ctypes.CDLL(soname)._handle

    assert all(look_up(library, name.encode(), version.encode()) for name, version in versions.items())
    assert not look_up(library, b"hipMalloc", b"hip_6.0")


def test_hip_properties_are_where_the_runtime_has_them(hip):
    properties = ctypes.create_string_buffer(b"\xff" * 1480)

    hip.ok("GetDevicePropertiesR0600", properties, 1)

    assert properties.value.decode() == hip.machine.devices[1].name
    assert properties.raw[360] == 9
    assert properties.raw[1160:].startswith(b"gfx90a:")
    assert properties.raw[1471:1473] == b"\0\xff"
