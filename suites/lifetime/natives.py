"""Driver objects made behind the adapter's back, and whether they have been released since.

The guide forbids passing on ownership of a handle that came from a runtime object, so these are the driver's
own. OpenCL reports reference counts. The other drivers cannot be asked about an object that may be dead, so
they are watched only where they are simulated. The objects are small, and last until the process ends.
"""

from types import SimpleNamespace

from suites.lifetime.interop import adopt
from ur_bindings import Handle, HostMemory
from ur_conformance.testing import Session, left_to, requires, ruled_out


class Natives:
    def __init__(self, session: Session) -> None:
        can_tell = session.target.traits.counts_references or session.target.simulated
        requires(can_tell, left_to("on a simulated driver, or on one that reports reference counts"))
        _ = session.context
        self._session, self._driver = session, session.driver

    def adopted(self, kind, *, owned: bool | None, context=None) -> tuple[Handle, int]:
        """A runtime object over a new one of the driver's, and the driver's handle."""
        session = self._session
        if kind.name == "program":
            session.require_programs()
        place = SimpleNamespace(device=session.device, context=context) if context else session
        native = self._driver.create_object(kind.name, place)
        requires(native is not None, ruled_out(f"this driver's module makes no native {kind.name}"))
        self._driver.watch(kind.name, native)
        data = kind.name == "queue" and self._driver.queue_description
        description = HostMemory(data) if data else None
        return adopt(session, kind, native, description, owned=owned, context=context), native

    def state(self, kind, native: int) -> str:
        alive = self._driver.is_alive(kind.name, native, self._session)
        if alive is None:
            alive = self._session.machine.is_live(native)
        return "alive" if alive else "released"
