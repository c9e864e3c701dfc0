"""Shows the objects in a simulated driver, for testing UR objects that have no native handle."""

from collections import Counter

from ur_conformance.sim.handles import LIVE_OBJECTS, Handle
from ur_conformance.sim.views import Channels, Sampling, View  # noqa: F401


def live_objects() -> Counter[str]:
    """Count the simulated driver's objects that have been created and not destroyed, by type."""
    return Counter(type(each).__name__ for each in Handle.all())


def created_objects() -> Counter[str]:
    """Count the driver objects and allocations that have been created so far, destroyed or not, by kind."""
    return LIVE_OBJECTS.created.copy()


def view_behind(handle: int) -> View | None:
    """Return the image view that a kernel would reach through a bindless handle, or None if it is invalid."""
    return next((view for view in View.all() if view.handle == handle), None)
