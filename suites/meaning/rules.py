"""The rules that several files here check."""

from collections import Counter

from ur_conformance.testing import Basis, Rule

# Most checks here judge the answer that the test has just been given.
LATEST_QUERY = "ur*Get*Info*"

AS_CREATED = Rule(
    "meaning.created.reported", "An object reports what it was created with.", judges=LATEST_QUERY
)
COUNT_IS_LENGTH = Rule("meaning.count.is-length", "A count equals the length of the lists that it describes.")
MATCHES_DRIVER = Rule(
    "meaning.witness.same-fact",
    "Where the driver has the same fact, the adapter gives the driver's value.",
    Basis.DRIVER,
)


def expect_same_devices(observed, devices):
    """In any order."""
    AS_CREATED.require(
        Counter(observed) == Counter(devices),
        expected="the devices that it was created for",
        observed="other devices" if len(observed) == len(devices) else "another number of devices",
        detail=f"{observed}, for {devices}",
    )
