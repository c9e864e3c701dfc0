"""Runs the packets of a compute queue, which are in HSA's Architected Queuing Language."""

import operator
import time
from collections.abc import Iterator
from typing import Any

from ur_conformance.virtual.amd.api import ffi
from ur_conformance.virtual.amd.card import ticks
from ur_conformance.virtual.amd.dispatch import Dispatch
from ur_conformance.virtual.amd.engines import Ring
from ur_conformance.virtual.amd.launches import execute, seconds_for
from ur_conformance.virtual.problems import GPU_PROBLEMS, Gap, Limit

_PACKET_BYTES = 64
_VENDOR, _INVALID, _DISPATCH, _BARRIER_AND = range(4)
_PM4, _VALUE_BARRIER = 1, 2
_CONDITIONS = (operator.eq, operator.ne, operator.lt, operator.ge)


def run(ring: Ring) -> Iterator[None]:
    while True:
        packet = ffi.cast("packet_t *", ring.address + ring.read[0] * _PACKET_BYTES % ring.size)
        # A slot is claimed first and filled later. Its type is written last.
        while ring.read[0] == ring.write[0] or packet.type == _INVALID:
            yield
        start = ticks()
        yield from _execute(ring, packet)
        completion, packet.type = packet.signal, _INVALID
        ring.read[0] += 1
        if completion:
            signal = _signal(ring, completion)
            # The host may destroy the signal as soon as its value changes.
            event = signal.event if signal.mailbox else 0
            signal.start, signal.end = start, ticks() + 1
            signal.value -= 1
            ring.events.set(event)


def _signal(ring: Ring, address: int) -> Any:
    return ffi.cast("signal_t *", ring.card.space.locate(address)[0])


def _execute(ring: Ring, packet: Any) -> Iterator[None]:
    vendor_format = packet.format & 0xFF if packet.type == _VENDOR else None
    if packet.type == _DISPATCH:
        try:
            dispatch = Dispatch(ring.card.space, ffi.cast("dispatch_t *", packet))
            end = time.monotonic() + seconds_for(dispatch)
            while time.monotonic() < end:
                yield
            execute(dispatch)
        except Limit as limit:
            GPU_PROBLEMS.record(limit)
    elif packet.type == _BARRIER_AND:
        for address in filter(None, ffi.cast("barrier_t *", packet).signals):
            while _signal(ring, address).value:
                yield
    elif vendor_format == _VALUE_BARRIER:
        barrier = ffi.cast("value_barrier_t *", packet)
        holds = _CONDITIONS[barrier.condition]
        while barrier.signal and not holds(_signal(ring, barrier.signal).value & barrier.mask, barrier.value):
            yield
    # ROCr uses PM4 commands only to flush caches.
    elif vendor_format != _PM4:
        raise Gap(f"AQL packet of type {packet.type}" + f" and format {vendor_format}" * (not packet.type))
