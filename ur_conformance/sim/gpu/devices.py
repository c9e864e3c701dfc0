"""Discovery, device attributes and peer access."""

from ur_conformance.sim.exports import U8, U32, Chars, Int, Out, Size, export
from ur_conformance.sim.gpu.driver import Area, Context, Status
from ur_conformance.sim.outcomes import Gap


def pci_bus(ordinal: int) -> int:
    return 0x10 + ordinal


def uuid(ordinal: int) -> bytes:
    return b"simulated-gpu-%02d" % ordinal


class Devices(Area):
    @export("cuInit", "hipInit")
    def initialise(self, flags: U32) -> None:
        self.require(flags == 0)
        self.require(self.driver.contexts, Status.NO_DEVICE)
        self.driver.initialised = True

    @export("cuDriverGetVersion", "hipDriverGetVersion", "hipRuntimeGetVersion")
    def get_version(self, version: Out[Int]) -> None:
        self.answer(version, self.driver.product.driver_version)

    @export("cuDeviceGetCount", "hipGetDeviceCount")
    def get_count(self, count: Out[Int]) -> None:
        self.answer(count, len(self.driver.contexts))

    @export("cuDeviceGet", "hipDeviceGet")
    def get_device(self, device: Out[Int], ordinal: Int) -> None:
        self.answer(device, self.context_of(ordinal).device.handle)

    @export("cuCtxGetDevice", "hipGetDevice")
    def get_current_device(self, device: Out[Int]) -> None:
        self.answer(device, self.driver.current().device.handle)

    @export("cuDeviceGetAttribute", "hipDeviceGetAttribute")
    def get_attribute(self, value: Out[Int], attribute: Int, ordinal: Int) -> None:
        device = self.context_of(ordinal).device
        name = next((name for name, it in self.driver.attribute_numbers.items() if it == attribute), None)
        if name is None:
            raise Gap(f"attribute {attribute}")
        is_bus = name in ("PCI_BUS_ID", "PciBusId")
        self.answer(value, pci_bus(ordinal) if is_bus else self.driver.product.attributes[name])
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
    def get_uuid(self, value: Out[U8], ordinal: Int) -> None:
        self.require(value)
        value[0:16] = uuid(self.context_of(ordinal).device.handle)

    @export("cuDeviceTotalMem_v2", "hipDeviceTotalMem")
    def get_total_memory(self, size: Out[Size], ordinal: Int) -> None:
        self.answer(size, self.context_of(ordinal).device.memory_size)

    @export("cuCtxSynchronize", "hipDeviceSynchronize")
    def synchronize(self) -> None:
        self.finish(self.driver.current())

    @export("cuDeviceGetP2PAttribute", "hipDeviceGetP2PAttribute")
    def get_peer_attribute(self, value: Out[Int], attribute: Int, source: Int, destination: Int) -> None:
        self.require(self.context_of(source) is not self.context_of(destination), Status.INVALID_DEVICE)
        index = attribute - self.driver.first_peer_attribute
        self.require(0 <= index < len(self.driver.peer_attributes))
        self.answer(value, self.driver.peer_attributes[index])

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
