"""Optional features of USM that no device query reports."""

from ur_conformance.testing import feature
from ur_conformance.testing.rig import Rig


@feature
def usm_import(session):
    """Whether urUSMImportExp exists. The probe imports memory that is USM already, which changes nothing."""
    memory = Rig(session).allocate("HOST", 64)
    call = session.runtime.attempt("urUSMImportExp", session.context, memory, 64)
    return call.result != "UNSUPPORTED_FEATURE"
