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
RELEASED_AT_ONCE = Rule(
    "lifetime.native.released-at-once",
    "An owned event is released with its last reference. The guide does not say when an object is destroyed.",
    Basis.GUIDE,
    advisory=True,
    judges="urEventRelease",
)
ADOPTED_WORKS = Rule(
    "lifetime.native.adopted-works",
    "An adopted object works as any other, whatever the form and state of the driver's object.",
    Basis.GUIDE,
    judges=ADOPTION,
)
SHARES_STATE = Rule(
    "lifetime.native.shares-state",
    "What is done through an adopted object shows in the driver's object, and the other way round.",
    Basis.GUIDE,
    judges=ADOPTION,
)
INFERS_THE_REST = Rule(
    "lifetime.native.infers-the-rest",
    "An adopted queue finishes the driver's own work, and a program finds its device. The header is silent.",
    advisory=True,
    judges=ADOPTION,
)
CONTENT_RETURNS = Rule(
    "lifetime.native.content-returns",
    "Borrowed memory gets what another device wrote to its buffer. The guide does not say so.",
    Basis.GUIDE,
    advisory=True,
    judges=ADOPTION,
)
