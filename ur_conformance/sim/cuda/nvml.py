"""The few functions of NVIDIA's management library (NVML) that the adapter calls."""

from ur_conformance.sim import libc
from ur_conformance.sim.cuda.driver import NVML_RESULTS
from ur_conformance.sim.exports import U32, U64, Address, Int, Out, Text, export
from ur_conformance.sim.gpu.devices import pci_bus
from ur_conformance.sim.gpu.driver import Area
from ur_conformance.sim.outcomes import Refusal

_FIRST_HANDLE = 0x4E << 56


def _power_limits(device: int) -> tuple[int, int]:
    """Return a device's lowest and highest power limit in mW. Devices differ, to reveal a mix-up."""
    ordinal = device - _FIRST_HANDLE
    return 200_000 - 1000 * ordinal, 700_000 - 1000 * ordinal


class Nvml(Area):
    _users = 0

    @export
    def nvmlInit_v2(self) -> None:
        self._users += 1

    @export
    def nvmlShutdown(self) -> None:
        self._check_started()
        self._users -= 1

    @export
    def nvmlErrorString(self, code: Int) -> Address:
        return libc.lasting_text({value: name for name, value in NVML_RESULTS.items()}.get(code, "unknown"))

    @export
    def nvmlDeviceGetHandleByIndex_v2(self, index: U32, device: Out[Address]) -> None:
        """Give a device by NVML's index, which here is the same as CUDA's only for the first device."""
        self._check(_FIRST_HANDLE + index, device)
        device[0] = _FIRST_HANDLE + -index % len(self.sim.machine.devices)

    @export
    def nvmlDeviceGetHandleByPciBusId_v2(self, address: Text, device: Out[Address]) -> None:
        handle = _FIRST_HANDLE + int(address.split(":")[1], 16) - pci_bus(0)
        self._check(handle, device)
        device[0] = handle

    @export("nvmlDeviceGetCurrentClocksEventReasons", "nvmlDeviceGetCurrentClocksThrottleReasons")
    def get_throttle_reasons(self, device: Address, reasons: Out[U64]) -> None:
        self._check(device, reasons)
        reasons[0] = 0

    @export
    def nvmlDeviceGetFanSpeed(self, device: Address, speed: Out[U32]) -> None:
        """Return NOT_SUPPORTED, since an H100 has no fan."""
        self._check(device, speed)
        raise Refusal("NVML_ERROR_NOT_SUPPORTED")

    @export
    def nvmlDeviceGetPowerManagementLimit(self, device: Address, limit: Out[U32]) -> None:
        self._check(device, limit)
        limit[0] = _power_limits(device)[1]

    @export
    def nvmlDeviceGetPowerManagementLimitConstraints(
        self, device: Address, least: Out[U32], most: Out[U32]
    ) -> None:
        self._check(device, least, most)
        least[0], most[0] = _power_limits(device)

    def _check_started(self) -> None:
        if not self._users:
            raise Refusal("NVML_ERROR_UNINITIALIZED")

    def _check(self, device: int, *answers: object) -> None:
        self._check_started()
        if not (0 <= device - _FIRST_HANDLE < len(self.sim.machine.devices) and all(answers)):
            raise Refusal("NVML_ERROR_INVALID_ARGUMENT")
