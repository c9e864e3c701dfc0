"""Between runtime objects and the driver's handles, for each kind of object."""

from ur_bindings import Chained, Context, Handle, HostMemory
from ur_conformance.testing import Session, kinds
from ur_conformance.testing.kinds import Kind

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
    """The driver's handle and, for a queue, what the adapter needs to know about it."""
    if kind is kinds.QUEUE:
        description = HostMemory(8, fill=0)
        return thing.native({"pNativeData": description}), description
    return thing.native(session.device) if thing.stem == "Mem" else thing.native(), None


def adopt(
    session: Session,
    kind: Kind,
    native: int,
    description: HostMemory | None = None,
    *,
    owned: bool | None = False,
    context: Context | None = None,
) -> Handle:
    """A new object over the driver's, by default in the shared context. `owned=None` gives no properties."""
    properties = None if owned is None else {"isNativeHandleOwned": owned}
    if properties and description:
        properties["pNext"] = Chained("ur_queue_native_desc_t", pNativeData=description)
    stem = "MemBuffer" if kind is kinds.BUFFER else kind.stem
    arguments = (
        _arguments(session, kind) | {"pProperties": properties} | ({"hContext": context} if context else {})
    )
    return session.runtime.call(f"ur{stem}CreateWithNativeHandle", native, **arguments)


def _arguments(session: Session, kind: Kind) -> dict[str, object]:
    match kind:
        case kinds.CONTEXT:
            return {"hAdapter": session.adapter, "phDevices": [session.device]}
        case kinds.QUEUE:
            more = {"hDevice": session.device}
        case kinds.IMAGE:
            more = {"pImageFormat": kinds.IMAGE_FORMAT, "pImageDesc": kinds.IMAGE_DESCRIPTION}
        case kinds.KERNEL:
            more = {"hProgram": session.program("basic")}
        case _:
            more = {}
    return {"hContext": session.context, **more}


def counting(kind: Kind, *verbs: str) -> str:
    """For `judges`: the kind's functions for these verbs, such as Retain."""
    return " ".join(map(kind.function, verbs))


def round_trip(session: Session, thing: Handle) -> Handle:
    """For a platform or a device."""
    return session.runtime.call(f"ur{thing.stem}CreateWithNativeHandle", thing.native(), session.adapter)
