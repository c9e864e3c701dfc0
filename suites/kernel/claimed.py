"""Which of the two optional queries an adapter claims."""

from ur_conformance.testing import NotApplicable


def claims(session, query):
    return f"KERNEL_INFO_{query}" in session.claims.queries


def require_claim(session, query):
    if not claims(session, query):
        raise NotApplicable(f"{session.target.adapter_name} does not claim {query} in adapters.yaml")
