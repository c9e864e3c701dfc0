import pytest

from ur_conformance import sim
from ur_conformance.native import DriverError


def test_a_machine_has_the_devices_asked_for():
    machine = sim.start("level_zero", [1, 0, 3])
    devices = list(machine.all_devices())

    assert [len(device.sub_devices) for device in machine.devices] == [1, 0, 3]
    assert len({device.name for device in devices}) == 7
    assert [machine.device(device.handle) for device in devices] == devices


def test_enumeration_follows_the_count_given(machine, client):
    count, handles = client.array("uint32_t", 0), client.array("uintptr_t", 0, 0, 0)
    client.DeviceGet(client.driver, count, 0)
    assert count[0] == 4

    count[0] = 2
    client.DeviceGet(client.driver, count, handles)
    assert list(handles) == [machine.devices[0].handle, machine.devices[1].handle, 0]


@pytest.mark.parametrize("name", ["name", "uuid", "coreClockRate", "maxMemAllocSize", "memories", "address"])
def test_root_devices_differ(machine, client, name):
    answers = {str(client.witness.device_properties(device.handle)[name]) for device in machine.devices}

    assert len(answers) == 4


def test_a_root_is_the_sum_of_its_sub_devices(machine, client):
    root = client.witness.device_properties(machine.devices[3].handle)
    parts = [client.witness.device_properties(handle) for handle in root["subDevices"]]

    assert [part["subdeviceId"] for part in parts] == [0, 1]
    assert root["numSlices"] == sum(part["numSlices"] for part in parts)
    assert root["memories"][0]["totalSize"] == sum(part["memories"][0]["totalSize"] for part in parts)


def test_free_memory_follows_an_allocation(client):
    def free():
        state = client.struct("zes_mem_state_t")
        client.sMemoryGetState(client.device, state)
        return state.free

    before = free()
    description = client.struct("description_t")
    address = client.create("MemAllocDevice", client.context, description, 1 << 30, 0, client.device)
    assert free() == before - (1 << 30)

    client.MemFree(client.context, address)
    assert free() == before


def test_the_witness_names_a_refusal(machine, client):
    machine.fail("zeDeviceGetProperties", "ZE_RESULT_ERROR_DEVICE_LOST")

    with pytest.raises(DriverError, match="zeDeviceGetProperties returned ZE_RESULT_ERROR_DEVICE_LOST"):
        client.witness.device_properties(client.device)
