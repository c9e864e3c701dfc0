"""The rules for objects that are made from native handles."""

from functools import partial

from ur_conformance.testing import Basis, Rule

ADOPTION = "ur*CreateWithNativeHandle"

guide_rule = partial(Rule, basis=Basis.GUIDE, judges=ADOPTION)
ROUND_TRIP = Rule(
    "lifetime.native.round-trip",
    "An object made from a native handle stands for the same driver object, and works.",
    judges=f"{ADOPTION} ur*GetNativeHandle",
)
BORROWED_SURVIVES = guide_rule(
    "lifetime.native.borrowed-survives",
    "Releasing an object that does not own its native handle leaves the native object usable.",
)
OWNED_IS_RELEASED = guide_rule(
    "lifetime.native.owned-is-released",
    "An object that owns its native handle releases that handle at its own last release, and no earlier.",
)
ADOPTED_WORKS = guide_rule(
    "lifetime.native.adopted-works",
    "An object made from a native handle works as any other, whatever the driver object's form and state.",
)
SHARES_STATE = guide_rule(
    "lifetime.native.shares-state",
    "A change to an object made from a native handle shows in the driver's object, and the other way round.",
)
INFERS_THE_REST = Rule(
    "lifetime.native.infers-the-rest",
    "urQueueFinish waits for work submitted to the native queue, and a native program runs on its device.",
    advisory=True,
    judges=ADOPTION,
)
CONTENT_RETURNS = guide_rule(
    "lifetime.native.content-returns",
    "A write by another device reaches the native memory that a buffer was made from. The guide is silent.",
    advisory=True,
)
