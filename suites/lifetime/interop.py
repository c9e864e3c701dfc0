"""Native handles: getting them from runtime objects, and making runtime objects from them.

To "adopt" a native handle is to make a runtime object from it, with one of ur*CreateWithNativeHandle.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import pytest

from ur_bindings import Chained, Handle, HostMemory, Queue
from ur_conformance.native.maker import Maker
from ur_conformance.testing import Session, kinds, requires, ruled_out
from ur_conformance.testing.kinds import Kind
from ur_conformance.testing.recipes.objects import IMAGE_DESCRIPTION, IMAGE_FORMAT
from ur_conformance.testing.rig import OUT_OF_ORDER, Rig

INTEROPERABLE = (
    kinds.CONTEXT,
    kinds.QUEUE,
    kinds.BUFFER,
    kinds.IMAGE,
    kinds.SAMPLER,
    kinds.EVENT,
    kinds.PROGRAM,
    kinds.KERNEL,
)


def native_of(session: Session, kind: Kind, thing: Handle) -> tuple[int, HostMemory | None]:
    """Returns the object's native handle and, for a queue, the extra data that adopting the handle needs."""
    if kind is kinds.QUEUE:
        description = HostMemory(8, fill=0)
        return thing.native({"pNativeData": description}), description
    return thing.native(session.device) if thing.stem == "Mem" else thing.native(), None


def adopt(session, kind, native, description=None, *, owned=False, context=None) -> Handle:
    """Makes a runtime object from a native handle, by default in the shared context.

    `description` is as `native_of` returns it. With `owned=None`, the call is given no properties at all.
    """
    properties = None if owned is None else {"isNativeHandleOwned": owned}
    if properties and description:
        properties["pNext"] = Chained("ur_queue_native_desc_t", pNativeData=description)
    match kind:
        case kinds.QUEUE:
            more = {"hDevice": session.device}
        case kinds.IMAGE:
            more = {"pImageFormat": IMAGE_FORMAT, "pImageDesc": IMAGE_DESCRIPTION}
        case kinds.KERNEL:
            more = {"hProgram": session.program("basic")}
        case _:
            more = {}
    if kind is kinds.CONTEXT:
        place = {"hAdapter": session.adapter, "phDevices": [session.device]}
    else:
        place = {"hContext": context or session.context}
    function = f"ur{'MemBuffer' if kind is kinds.BUFFER else kind.stem}CreateWithNativeHandle"
    return session.runtime.call(function, native, **place, **more, pProperties=properties)


def round_trip(session: Session, thing: Handle) -> Handle:
    """Gets the native handle of a platform or a device, and makes a runtime object from that handle."""
    return session.runtime.call(f"ur{thing.stem}CreateWithNativeHandle", thing.native(), session.adapter)


def form(name: str, *drivers: str, needs=None):
    """A test case for a form of native object, such as a blocking stream, that only these drivers have."""
    return pytest.param(name, marks=[pytest.mark.drivers(*drivers), *([needs.mark] if needs else [])])


@contextmanager
def making(rig: Rig) -> Iterator[Maker]:
    """Gives a Maker of native objects. At the end, runtime objects are released first, as the guide asks."""
    session = rig.session
    maker = session.driver.maker(rig.context, rig.device)
    requires(maker is not None, ruled_out("the suite cannot create native objects with this driver"))
    with ExitStack() as stack:
        stack.callback(maker.close, simulated=session.target.simulated)
        stack.enter_context(session.cleanup.scope())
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
    """Creates a native queue of this form and adopts it. Returns the runtime queue and the native handle."""
    native = maker.queue(form)
    flags += (OUT_OF_ORDER,) * (form == "out-of-order")
    queue = adopt_queue(maker, native, *flags, owned=owned, **named)
    return queue, maker.give_away(native) if owned else native
