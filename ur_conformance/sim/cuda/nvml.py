"""The few questions that the adapter asks NVIDIA's management library."""

from ur_conformance.sim.cuda.library import NVML_RESULTS, simulator
from ur_conformance.sim.gpu.devices import pci_bus
from ur_conformance.sim.gpu.structs import lasting_text
from ur_conformance.sim.outcomes import Refusal
from ur_conformance.sim.parameters import U32, Address, HandlePointer, Int, Text, U32Pointer, U64Pointer
from ur_conformance.sim.simulator import export

_FIRST_HANDLE = 0x4E << 56


def _power_limits(device: int) -> tuple[int, int]:
    """In milliwatts. They differ from device to device, so that a mix-up shows."""
    ordinal = device - _FIRST_HANDLE
    return 200_000 - 1000 * ordinal, 700_000 - 1000 * ordinal


class Nvml:
    def __init__(self) -> None:
        self._users = 0

    @export
    def nvmlInit_v2(self) -> None:
        self._users += 1

    @export
    def nvmlShutdown(self) -> None:
        self._check_started()
        self._users -= 1

    @export
    def nvmlErrorString(self, code: Int) -> Address:
        return lasting_text(next((name for name, value in NVML_RESULTS.items() if value == code), "unknown"))

    @export
    def nvmlDeviceGetHandleByIndex_v2(self, index: U32, device: HandlePointer) -> None:
        """NVML's order need not be CUDA's. Here only the first device has the same place in both."""
        self._check(_FIRST_HANDLE + index, device)
        device[0] = _FIRST_HANDLE + -index % len(simulator.machine.devices)

    @export
    def nvmlDeviceGetHandleByPciBusId_v2(self, address: Text, device: HandlePointer) -> None:
        handle = _FIRST_HANDLE + int(address.split(":")[1], 16) - pci_bus(0)
        self._check(handle, device)
        device[0] = handle

    @export("nvmlDeviceGetCurrentClocksEventReasons", "nvmlDeviceGetCurrentClocksThrottleReasons")
    def get_throttle_reasons(self, device: Address, reasons: U64Pointer) -> None:
        self._check(device, reasons)
        reasons[0] = 0

    @export
    def nvmlDeviceGetFanSpeed(self, device: Address, speed: U32Pointer) -> None:
        """An H100 has no fan."""
        self._check(device, speed)
        raise Refusal("NVML_ERROR_NOT_SUPPORTED")

    @export
    def nvmlDeviceGetPowerManagementLimit(self, device: Address, limit: U32Pointer) -> None:
        self._check(device, limit)
        limit[0] = _power_limits(device)[1]

    @export
    def nvmlDeviceGetPowerManagementLimitConstraints(
        self, device: Address, least: U32Pointer, most: U32Pointer
    ) -> None:
        self._check(device, least, most)
        least[0], most[0] = _power_limits(device)

    def _check_started(self) -> None:
        if not self._users:
            raise Refusal("NVML_ERROR_UNINITIALIZED")

    def _check(self, device: int, *answers: object) -> None:
        self._check_started()
        if not (0 <= device - _FIRST_HANDLE < len(simulator.machine.devices) and all(answers)):
            raise Refusal("NVML_ERROR_INVALID_ARGUMENT")
