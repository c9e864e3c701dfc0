"""The command streamer of one hardware queue: control flow, registers, waits and stores."""

import operator
import time
from collections.abc import Callable, Iterator
from functools import partial

from ur_conformance.virtual.execution import duration
from ur_conformance.virtual.intel import blitter
from ur_conformance.virtual.intel.card import ticks
from ur_conformance.virtual.intel.launches import execute
from ur_conformance.virtual.intel.modules import Modules
from ur_conformance.virtual.intel.products import Product
from ur_conformance.virtual.intel.registers import GENERAL, PARTITION, PARTITION_STRIDE, PREDICATE, Registers
from ur_conformance.virtual.intel.walker import Heaps, Walker
from ur_conformance.virtual.libc import ffi
from ur_conformance.virtual.memory import AddressSpace
from ur_conformance.virtual.problems import GPU_PROBLEMS, Gap, Limit
from ur_conformance.virtual.words import Words, bits, quad

_SEMAPHORE_COMPARISONS = (operator.gt, operator.ge, operator.lt, operator.le, operator.eq, operator.ne)
_WRITE_VALUE, _WRITE_TIME = 1, 3
# An opcode is the top half of an instruction's first word, without the flags.
_SET_PREDICATE, _BATCH_END, _BATCH_START = 0x0080, 0x0500, 0x1880
_WITHOUT_EFFECT = {
    0x0000: "MI_NOOP",
    0x0100: "MI_USER_INTERRUPT",
    0x0280: "MI_ARB_CHECK",
    0x0400: "MI_ARB_ON_OFF",
    0x0480: "MI_MEM_FENCE",
    0x6003: "STATE_PREFETCH",
    0x6102: "STATE_SIP",
    0x6104: "GPGPU_CSR_BASE_ADDRESS",
    0x6105: "STATE_COMPUTE_MODE",
    0x6106: "3DSTATE_BTD",
    0x6109: "STATE_SYSTEM_MEM_FENCE_ADDRESS",
    0x610B: "STATE_CONTEXT_DATA_BASE_ADDRESS",
    0x6904: "PIPELINE_SELECT",
    0x7200: "CFE_STATE",
    0xAC00: "RESOURCE_BARRIER",
}
# For each value of a header's top three bits, the mask of the opcode within its top sixteen bits.
_OPCODE_MASKS = {0: 0xFF80, 2: 0xFFC0, 5: 0xFC00}

# The start and end times of kernels that only one of two tiles has finished, by the event's host address.
_half_done: dict[int, tuple[int, int]] = {}


def _decode(header: int) -> tuple[int, int]:
    """Return an instruction's opcode and its length in words, given its first word."""
    code = header >> 16 & _OPCODE_MASKS.get(header >> 29, 0xFFFF)
    if code >> 8 == 0x72:
        # The low bits choose a variant.
        code &= ~3
    is_one_word = code < 0x0800 or code >> 8 == 0x69
    return code, 1 if is_one_word else (header & 0xFF) + 2


class Streamer:
    def __init__(self, product: Product, space: AddressSpace, modules: Modules) -> None:
        self.space = space
        self.executed = 0
        self._product = product
        self._modules = modules
        self._registers = Registers()
        self._heaps = Heaps()
        # A handler that may have to wait is a generator.
        self._instructions: dict[int, Callable[[Words], Iterator[None] | None]] = {
            0x0D00: lambda words: self._registers.calculate(words[1:]),
            0x0E00: self._wait_for_semaphore,
            0x1000: self._store_value,
            0x1100: self._load_registers,
            0x1200: self._store_register,
            0x1300: self._flush,
            0x1480: self._load_register_from_memory,
            0x1500: lambda words: self._registers.write(words[2], self._registers.read(words[1])),
            0x1700: lambda words: space.copy(quad(words, 1, 4), quad(words, 3, 4), 4),
            0x1780: self._atomic,
            0x6101: self._heaps.set_bases,
            0x7208: self._walk,
            0x7919: self._heaps.set_binding_tables,
            0x7A00: self._pipe_control,
            **{code: partial(blit, space) for code, blit in blitter.INSTRUCTIONS.items()},
        }

    def run(self, address: int) -> Iterator[None]:
        """Execute the batch of GPU instructions at this address, and yield whenever one has to wait."""
        returns: list[int] = []
        skipping = False
        while True:
            code, words = self._fetch(address)
            address += 4 * len(words)
            if code == _SET_PREDICATE:
                skipping = self._is_skipping(words[0])
            elif skipping or code in _WITHOUT_EFFECT:
                continue
            elif code == _BATCH_END:
                if not returns:
                    return
                address = returns.pop()
            elif code == _BATCH_START:
                returns += [address] * bits(words[0], 22)
                address = self._jump_target(words)
            elif code not in self._instructions:
                raise Gap(f"instruction {words[0]:#010x}")
            else:
                yield from self._instructions[code](words) or ()
                self.executed += 1

    def _fetch(self, address: int) -> tuple[int, Words]:
        host, available = self.space.locate(address)
        start = ffi.cast("u32 *", host)
        code, length = _decode(start[0])
        if 4 * length > available:
            return code, [self.space.load(address + 4 * index) for index in range(length)]
        return code, ffi.unpack(start, length)

    def _is_skipping(self, header: int) -> bool:
        is_set = bool(self._registers.read(PREDICATE) & 1)
        modes = {0: False, 1: not is_set, 2: is_set, 15: True}
        if (mode := bits(header, 0, 6)) not in modes:
            raise Gap(f"predicate mode {mode}")
        return modes[mode]

    def _jump_target(self, words: Words) -> int:
        if bits(words[0], 15):
            raise Gap("a predicated jump")
        return self._registers.read_wide(GENERAL) if bits(words[0], 18) else quad(words, 1, 4)

    def _partitioned(self, address: int, enabled: int) -> int:
        """If `enabled`, add this tile's offset to an address, so that each tile writes to its own place."""
        if not enabled:
            return address
        return address + self._registers.read(PARTITION) * self._registers.read(PARTITION_STRIDE)

    def _wait_for_semaphore(self, words: Words) -> Iterator[None]:
        header = words[0]
        holds = _SEMAPHORE_COMPARISONS[bits(header, 12, 3)]
        wanted = self._registers.read(GENERAL) if bits(header, 17) else words[1]
        address = self._partitioned(quad(words, 2, 4), bits(header, 18))
        read = self._registers.read if bits(header, 16) else self.space.load
        while not holds(read(address), wanted):
            yield

    def _store_value(self, words: Words) -> None:
        address = self._partitioned(quad(words, 1, 4), bits(words[0], 11))
        self.space.store(address, *((quad(words, 3), 8) if bits(words[0], 21) else (words[3], 4)))

    def _load_registers(self, words: Words) -> None:
        for register, value in zip(words[1::2], words[2::2], strict=True):
            self._registers.write(register, value)

    def _store_register(self, words: Words) -> None:
        address = self._partitioned(quad(words, 2, 4), bits(words[0], 16))
        self.space.store(address, self._registers.read(words[1]))

    def _load_register_from_memory(self, words: Words) -> None:
        address = self._partitioned(quad(words, 2, 4), bits(words[0], 16))
        self._registers.write(words[1], self.space.load(address))

    def _atomic(self, words: Words) -> None:
        header = words[0]
        address, size = self._partitioned(quad(words, 1, 4), words[1] & 1), 4 << bits(header, 13)
        old = self.space.load(address, size)
        operand = words[3] | words[5] << 32 if bits(header, 18) else self._registers.read_wide(GENERAL)
        results = {4: operand, 5: old + 1, 6: old - 1, 7: old + operand}
        if (operation := bits(header, 8, 5)) not in results:
            raise Gap(f"atomic operation {operation:#x}")
        self.space.store(address, results[operation], size)
        if bits(header, 16):
            self._registers.write_wide(GENERAL + 4 * 8, old)

    def _flush(self, words: Words) -> None:
        self._after_flush(bits(words[0], 14, 2), quad(words, 1, 8), quad(words, 3))

    def _pipe_control(self, words: Words) -> None:
        address = self._partitioned(quad(words, 2, 4), bits(words[0], 14))
        self._after_flush(bits(words[1], 14, 2), address, quad(words, 4))

    def _after_flush(self, operation: int, address: int, value: int) -> None:
        if operation:
            self.space.store(address, value if operation == _WRITE_VALUE else ticks(), 8)

    def _walk(self, words: Words) -> Iterator[None]:
        walker, started = Walker(words, self._product), ticks()
        tile = walker.is_partitioned * self._registers.read(PARTITION)
        try:
            dispatch = walker.dispatch(self.space, self._heaps, self._modules, self._registers)
            end = time.monotonic() + duration(dispatch.kernel.name, partial(dispatch.number, 1))
            while time.monotonic() < end:
                yield
            # Every tile waits for the kernel's duration, but only the first tile runs the kernel.
            if tile == 0:
                execute(dispatch)
        except Limit as limit:
            GPU_PROBLEMS.record(limit)
        operation, address, value = walker.post_sync
        if operation == _WRITE_TIME:
            size, ended = 8 if self._product.is_xe2_or_later else 4, max(ticks(), started + 1)
            if walker.is_partitioned:
                # Both tiles report the times of the tile that ran first, so that they seem to run at once.
                event = self.space.locate(address)[0]
                if event in _half_done:
                    started, ended = _half_done.pop(event)
                else:
                    _half_done[event] = started, ended
            # Each tile has a record of four times, whatever the stride is.
            address += 4 * size * tile
            # The order is context start, global start, context end, global end. The driver polls the third.
            for index, stamp in ((0, started), (1, started), (3, ended), (2, ended)):
                self.space.store(address + index * size, stamp, size)
        elif operation:
            self.space.store(self._partitioned(address, walker.is_partitioned), value, 8)
