"""System management (sysman): free memory, frequency, power and fans. A sensor's handle is its device's."""

from typing import Annotated, Any

from ur_conformance.sim.exports import U8, U32, Int, Out, Pointer, export
from ur_conformance.sim.level_zero.api import error, fill, give_all, ze
from ur_conformance.sim.level_zero.devices import UNKNOWN, Gpu
from ur_conformance.sim.level_zero.driver import Driver, zeDriverGet, zeInit

# By device: none; average power and heat; current and software range; power supply and hardware range.
_THROTTLE_REASONS = (0, 0x01 | 0x08, 0x04 | 0x20, 0x10 | 0x40)


def _describe(properties: Pointer, tile: Gpu, **fields: object) -> None:
    """Fill a component's properties, with the two fields that say which sub-device the component is on."""
    fill(properties, onSubdevice=tile.tile is not None, subdeviceId=tile.tile or 0, **fields)


def _require_sysman() -> None:
    if "sysman" in ze.model.lacks:
        raise error("UNSUPPORTED_FEATURE")


def _sensors(owners: list[Gpu]) -> list[int]:
    _require_sysman()
    return [] if "sensors" in ze.model.lacks else [owner.handle for owner in owners]


@export
def zesInit(flags: U32) -> None:
    _require_sysman()
    zeInit(flags)


@export
def zesDriverGet(count: Out[U32], drivers: Out[Driver]) -> None:
    if "sysman" in ze.model.lacks:
        raise error("UNINITIALIZED")
    zeDriverGet(count, drivers)


@export("zesDeviceEnumMemoryModules", "zesDeviceEnumFrequencyDomains")
def _one_for_each_tile(device: Gpu, count: Out[U32], handles: Out[Gpu]) -> None:
    give_all(count, handles, _sensors(device.tiles))


@export
def zesDriverGetDeviceByUuidExp(
    driver: Driver, uuid: Annotated[Any, "zes_uuid_t"], root: Out[Gpu], on_tile: Out[U8], tile: Out[U32]
) -> None:
    for device in (each for card in driver.devices for each in (card, *card.sub_devices)):
        if isinstance(device, Gpu) and device.uuid == bytes(uuid.id):
            root[0] = device.root.handle
            on_tile[0], tile[0] = device.tile is not None, device.tile or 0
            return
    raise error("INVALID_ARGUMENT")


@export
def zesMemoryGetProperties(tile: Gpu, properties: Annotated[Pointer, "zes_mem_properties_t *"]) -> None:
    # The type is HBM, and the location is the device.
    _describe(properties, tile, type=0, location=1, physicalSize=tile.memory_size, busWidth=64, numChannels=8)


@export
def zesMemoryGetState(tile: Gpu, state: Annotated[Pointer, "zes_mem_state_t *"]) -> None:
    fill(state, health=1, free=ze.memory.free_bytes(tile), size=tile.memory_size)
    ze.note(device=tile.name, free=state.free)


@export
def zesFrequencyGetProperties(tile: Gpu, properties: Annotated[Pointer, "zes_freq_properties_t *"]) -> None:
    _describe(properties, tile, type=0, canControl=0, isThrottleEventSupported=0)
    fill(properties, min=200, max=tile.clock_rate)


@export
def zesFrequencyGetState(tile: Gpu, state: Annotated[Pointer, "zes_freq_state_t *"]) -> None:
    rate = tile.clock_rate
    fill(state, currentVoltage=0.9, request=rate, tdp=rate, efficient=rate / 2, actual=rate)
    state.throttleReasons = _THROTTLE_REASONS[tile.index % len(_THROTTLE_REASONS)]
    if ze.model.unknown_values:
        state.throttleReasons |= UNKNOWN


def _garble_frequency_state(tile: int, state: Pointer) -> None:
    """Write garbage when an error is injected, so that an adapter which ignores the error is caught."""
    state.throttleReasons = 0xFFFFFFFF


ze.garbage_writers["zesFrequencyGetState"] = _garble_frequency_state


@export
def zesDeviceGetCardPowerDomain(device: Gpu, domain: Out[Gpu]) -> None:
    if not _sensors([device]):
        raise error("UNSUPPORTED_FEATURE")
    domain[0] = device.handle


@export
def zesPowerGetProperties(device: Gpu, properties: Annotated[Pointer, "zes_power_properties_t *"]) -> None:
    milliwatts = 300_000 + 10_000 * device.index
    _describe(properties, device, canControl=0, isEnergyThresholdSupported=0)
    fill(properties, defaultLimit=milliwatts, minLimit=milliwatts // 2, maxLimit=2 * milliwatts)


@export
def zesDeviceEnumFans(device: Gpu, count: Out[U32], fans: Out[Gpu]) -> None:
    give_all(count, fans, _sensors([device]))


@export
def zesFanGetState(device: Gpu, in_percent: U32, speed: Out[Int]) -> None:
    percent = 30 + device.index
    speed[0] = percent if in_percent else 50 * percent
