"""An adapter has each optional feature that adapters.yaml claims for it, and lacks every other."""

from importlib import import_module
from pathlib import Path

import pytest

from ur_conformance.testing import FEATURES, NO_ONE_CALL, Basis, Rule, requires, ruled_out

FEATURE_AS_CLAIMED = Rule(
    "claims.feature", "An adapter has the optional features that it claims, and no others.", Basis.CLAIM
)

import_module("ur_conformance.testing.needs")
_SUITES = Path(__file__).parent
for _path in sorted(_SUITES.rglob("features.py")):
    import_module(".".join(("suites", *_path.relative_to(_SUITES).with_suffix("").parts)))


@pytest.mark.parametrize("name", sorted(FEATURES))
def test_feature_is_as_claimed(session, name):
    requires(
        name not in session.claims.varies, ruled_out(f"adapters.yaml lets '{name}' vary with the device")
    )

    present = FEATURES[name].is_present(session)

    claimed = name in session.claims.features
    # A probe does not check its calls' effects, so its last call counts as judged only if the claim is wrong.
    probing = [call for call in session.history.calls if not call.function.endswith("Release")]
    judges = probing[-1] if probing and present != claimed else NO_ONE_CALL
    words = {True: "present", False: "absent"}
    FEATURE_AS_CLAIMED.expect(words[present], equals=words[claimed], judges=judges)
