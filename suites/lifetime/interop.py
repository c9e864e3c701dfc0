"""Native handles: getting them from runtime objects, and making runtime objects from them.

To "adopt" a native handle is to make a runtime object from it, with one of ur*CreateWithNativeHandle.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import pytest

from ur_bindings import Chained, Handle, HostMemory, Queue
from ur_conformance.native.maker import Maker
from ur_conformance.testing import Session, machine_lacks, requires, ruled_out
from ur_conformance.testing.answers import ask
from ur_conformance.testing.kinds import BUFFER, CONTEXT, EVENT, IMAGE, KERNEL, PROGRAM, QUEUE, SAMPLER, Kind
from ur_conformance.testing.recipes.objects import IMAGE_DESCRIPTION, IMAGE_FORMAT
from ur_conformance.testing.rig import OUT_OF_ORDER, Rig

# The kinds of object that can be adopted, besides platforms and devices.
INTEROPERABLE = (CONTEXT, QUEUE, BUFFER, IMAGE, SAMPLER, EVENT, PROGRAM, KERNEL)


def native_of(session: Session, kind: Kind, thing: Handle) -> tuple[int, HostMemory | None]:
    """Returns the object's native handle and, for a queue, the pNativeData that describes that handle."""
    if kind is QUEUE:
        description = HostMemory(8, fill=0)
        return thing.native({"pNativeData": description}), description
    return thing.native(session.device) if thing.stem == "Mem" else thing.native(), None


def adopt(session, kind, native, description=None, *, owned=False, context=None) -> Handle:
    """Makes a runtime object from a native handle, by default in the shared context.

    `description` is a queue's pNativeData. With `owned=None`, the call is given no properties at all.
    """
    properties = None if owned is None else {"isNativeHandleOwned": owned}
    if properties and description:
        properties["pNext"] = Chained("ur_queue_native_desc_t", pNativeData=description)
    function = f"ur{'MemBuffer' if kind is BUFFER else kind.stem}CreateWithNativeHandle"
    by_kind = {
        CONTEXT: {"hAdapter": session.adapter, "phDevices": [session.device]},
        QUEUE: {"hDevice": session.device},
        IMAGE: {"pImageFormat": IMAGE_FORMAT, "pImageDesc": IMAGE_DESCRIPTION},
    }
    more = {"hProgram": session.program("basic")} if kind is KERNEL else by_kind.get(kind, {})
    if kind is not CONTEXT:
        more["hContext"] = context or session.context
    return session.runtime.call(function, native, **more, pProperties=properties)


def twin_of(session: Session, kind: Kind, thing: Handle) -> Handle:
    """Returns a second runtime object, made from the native handle of `thing`, which it does not own."""
    return adopt(session, kind, *native_of(session, kind, thing))


def round_trip(session: Session, thing: Handle) -> Handle:
    """Gets the native handle of a platform or a device, and makes a runtime object from that handle."""
    return session.runtime.call(f"ur{thing.stem}CreateWithNativeHandle", thing.native(), session.adapter)


def form(name: str, *drivers: str, needs=None):
    """Returns a pytest parameter for a variety of native object, which runs only on `drivers`, if given."""
    marks = [pytest.mark.drivers(*drivers)] if drivers else []
    return pytest.param(name, marks=[*marks, needs.mark] if needs else marks)


@contextmanager
def making(rig: Rig) -> Iterator[Maker]:
    """Yields a Maker of native objects. It destroys them only after the block's UR objects are released."""
    session = rig.session
    maker = session.driver.maker(rig.context, rig.device)
    requires(maker is not None, ruled_out("the suite cannot create native objects with this driver"))
    with ExitStack() as stack:
        stack.callback(maker.close, simulated=session.target.simulated)
        stack.enter_context(session.cleanup.scope())
        stack.callback(maker.signal_all)
        yield maker


def new_queue(maker: Maker, form: str, *, native=None, owned=False, **named) -> tuple[Queue, int]:
    """Makes a UR queue from `native`, or else from a new native queue of this form. Returns both handles."""
    chain = None
    if form == "out-of-order":
        # The driver makes this queue, and may refuse one that urQueueCreate would accept.
        offered = ask(maker.for_device, "QUEUE_PROPERTIES")
        requires(OUT_OF_ORDER in offered, machine_lacks("out-of-order execution in QUEUE_PROPERTIES"))
        chain = Chained("ur_queue_properties_t", flags=OUT_OF_ORDER)
    native = maker.queue(form) if native is None else native
    if description := maker.description(native):
        chain = Chained("ur_queue_native_desc_t", pNativeData=HostMemory(description), pNext=chain)
    properties = {"isNativeHandleOwned": owned, "pNext": chain}
    arguments = {"hContext": maker.for_context, "hDevice": maker.for_device, "pProperties": properties}
    queue = maker.for_context.runtime.call("urQueueCreateWithNativeHandle", native, **arguments | named)
    return queue, maker.give_away(native) if owned else native
