"""The application's side of interoperation: it makes the driver's objects, and lends or gives them."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import pytest

from ur_bindings import Chained, HostMemory, Queue
from ur_conformance.native.maker import Maker
from ur_conformance.testing import requires, ruled_out
from ur_conformance.testing.rig import OUT_OF_ORDER, Rig


def form(name: str, *drivers: str, needs=None):
    """The case of a form that only these drivers have."""
    return pytest.param(name, marks=[pytest.mark.drivers(*drivers), *([needs.mark] if needs else [])])


@contextmanager
def making(rig: Rig) -> Iterator[Maker]:
    """The runtime objects that are made inside this are released before the driver's, as the guide asks."""
    session = rig.session
    maker = session.driver.maker(rig.context, rig.device)
    requires(maker is not None, ruled_out("this driver's module makes no objects in several forms"))
    with ExitStack() as stack:
        stack.callback(maker.close, simulated=session.target.simulated)
        stack.enter_context(session.ledger.scope())
        stack.callback(maker.signal_all)
        yield maker


def adopt_queue(maker: Maker, native: int, *flags: str, owned: bool = False, **named) -> Queue:
    chain = Chained("ur_queue_properties_t", flags=flags) if flags else None
    if description := maker.description(native):
        chain = Chained("ur_queue_native_desc_t", pNativeData=HostMemory(description), pNext=chain)
    arguments = {"hContext": maker.for_context, "hDevice": maker.for_device} | named
    properties = {"isNativeHandleOwned": owned, "pNext": chain}
    runtime = maker.for_context.runtime
    return runtime.call("urQueueCreateWithNativeHandle", native, pProperties=properties, **arguments)


def new_queue(maker: Maker, form: str, *flags: str, owned: bool = False, **named) -> tuple[Queue, int]:
    """A queue over a new one of the driver's, and the driver's handle."""
    native = maker.queue(form)
    flags += (OUT_OF_ORDER,) * (form == "out-of-order")
    queue = adopt_queue(maker, native, *flags, owned=owned, **named)
    return queue, maker.give_away(native) if owned else native
