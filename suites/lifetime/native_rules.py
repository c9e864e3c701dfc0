"""The rules for objects that are made from native handles."""

from ur_conformance.testing import Basis, Rule

ADOPTION = "ur*CreateWithNativeHandle"

ROUND_TRIP = Rule(
    "lifetime.native.round-trip",
    "An object made from a native handle stands for the same driver object, and works.",
    judges=f"{ADOPTION} ur*GetNativeHandle",
)
BORROWED_SURVIVES = Rule(
    "lifetime.native.borrowed-survives",
    "An object that does not own its native handle leaves it as it was when it is released.",
    Basis.GUIDE,
    judges=ADOPTION,
)
OWNED_IS_RELEASED = Rule(
    "lifetime.native.owned-is-released",
    "An object that owns its native handle releases it with its own last reference, and no earlier.",
    Basis.GUIDE,
    judges=ADOPTION,
)
ADOPTED_WORKS = Rule(
    "lifetime.native.adopted-works",
    "An object made from a native handle works as any other, whatever the driver object's form and state.",
    Basis.GUIDE,
    judges=ADOPTION,
)
SHARES_STATE = Rule(
    "lifetime.native.shares-state",
    "A change to an object made from a native handle shows in the driver's object, and the other way round.",
    Basis.GUIDE,
    judges=ADOPTION,
)
INFERS_THE_REST = Rule(
    "lifetime.native.infers-the-rest",
    "A native queue's earlier work is waited for, and a native program runs on its device. UR does not say.",
    advisory=True,
    judges=ADOPTION,
)
CONTENT_RETURNS = Rule(
    "lifetime.native.content-returns",
    "What another device writes to a buffer reaches the native memory beneath it. The guide does not say.",
    Basis.GUIDE,
    advisory=True,
    judges=ADOPTION,
)
