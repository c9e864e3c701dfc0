"""Discovery, device attributes and peer access."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ur_conformance.sim.gpu.driver import Area, Context, Hardware
from ur_conformance.sim.gpu.status import Status
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.parameters import U32, Chars, Int, IntPointer, SizePointer, U8Pointer
from ur_conformance.sim.simulator import export

_PEER_ATTRIBUTES = (0, 1, 1, 1)
"""The values of the peer attributes: the link's rank, then support for access, atomics and arrays."""


@dataclass(frozen=True)
class Product:
    hardware: Hardware
    attributes: Mapping[str, int]
    driver_version: int
    target: str = field(default="", kw_only=True)
    """HIP's full name for the architecture."""


def pci_bus(ordinal: int) -> int:
    return 0x10 + ordinal


def uuid(ordinal: int) -> bytes:
    return b"simulated-gpu-%02d" % ordinal


class Devices(Area):
    products: Mapping[str, Product]
    first_peer_attribute: int
    attribute_numbers: Mapping[str, int]

    @property
    def product(self) -> Product:
        return next(each for each in self.products.values() if each.hardware is self.hardware)

    def attributes(self, ordinal: int) -> Mapping[str, int]:
        """The device's attributes, keyed by the names in `attribute_numbers`."""
        raise NotImplementedError

    @export("cuInit", "hipInit")
    def initialise(self, flags: U32) -> None:
        self.require(flags == 0)
        self.require(self.driver.contexts, Status.NO_DEVICE)
        self.driver.initialised = True

    @export("cuDriverGetVersion", "hipDriverGetVersion", "hipRuntimeGetVersion")
    def get_version(self, version: IntPointer) -> None:
        self.answer(version, self.product.driver_version)

    @export("cuDeviceGetCount", "hipGetDeviceCount")
    def get_count(self, count: IntPointer) -> None:
        self.answer(count, len(self.driver.contexts))

    @export("cuDeviceGet", "hipDeviceGet")
    def get_device(self, device: IntPointer, ordinal: Int) -> None:
        self.answer(device, self.context_of(ordinal).device.handle)

    @export("cuCtxGetDevice", "hipGetDevice")
    def get_current_device(self, device: IntPointer) -> None:
        self.answer(device, self.driver.current().device.handle)

    @export("cuDeviceGetAttribute", "hipDeviceGetAttribute")
    def get_attribute(self, value: IntPointer, attribute: Int, ordinal: Int) -> None:
        device = self.context_of(ordinal).device
        name = next((name for name, number in self.attribute_numbers.items() if number == attribute), None)
        if name is None:
            raise Gap(f"attribute {attribute}")
        self.answer(value, self.attributes(ordinal)[name])
        self.sim.note(device=device.name, attribute=name, value=value[0])

    @export("cuDeviceGetName", "hipDeviceGetName")
    def get_name(self, text: Chars, size: Int, ordinal: Int) -> None:
        self._give_text(text, size, self.context_of(ordinal).device.name)

    @export("cuDeviceGetPCIBusId", "hipDeviceGetPCIBusId")
    def get_bus_id(self, text: Chars, size: Int, ordinal: Int) -> None:
        address = f"0000:{pci_bus(self.context_of(ordinal).device.handle):02x}:00.0"
        self._give_text(text, size, address)
        self.require(size > len(address))

    @export("cuDeviceGetUuid", "cuDeviceGetUuid_v2", "hipDeviceGetUuid")
    def get_uuid(self, value: U8Pointer, ordinal: Int) -> None:
        self.require(value)
        value[0:16] = uuid(self.context_of(ordinal).device.handle)

    @export("cuDeviceTotalMem_v2", "hipDeviceTotalMem")
    def get_total_memory(self, size: SizePointer, ordinal: Int) -> None:
        self.answer(size, self.context_of(ordinal).device.memory_size)

    @export("cuCtxSynchronize", "hipDeviceSynchronize")
    def synchronize(self) -> None:
        self.finish(self.driver.current())

    @export("cuDeviceGetP2PAttribute", "hipDeviceGetP2PAttribute")
    def get_peer_attribute(self, value: IntPointer, attribute: Int, source: Int, destination: Int) -> None:
        self.require(self.context_of(source) is not self.context_of(destination), Status.INVALID_DEVICE)
        index = attribute - self.first_peer_attribute
        self.require(0 <= index < len(_PEER_ATTRIBUTES))
        self.answer(value, _PEER_ATTRIBUTES[index])

    def enable_peer(self, peer: Context, flags: int, refusal_for_itself: Status) -> None:
        context = self.driver.current()
        self.require(flags == 0)
        self.require(peer is not context, refusal_for_itself)
        self.require(peer.device not in context.peers, Status.PEER_ACCESS_ALREADY_ENABLED)
        context.peers.add(peer.device)

    def disable_peer(self, peer: Context) -> None:
        peers = self.driver.current().peers
        self.require(peer.device in peers, Status.PEER_ACCESS_NOT_ENABLED)
        peers.remove(peer.device)

    def _give_text(self, text: Chars, size: int, value: str) -> None:
        self.require(text and size > 0)
        encoded = value.encode()[: size - 1] + b"\0"
        text[0 : len(encoded)] = encoded
