"""Which of the two optional queries an adapter claims."""

from ur_conformance.testing import requires


def claims(session, query):
    return f"KERNEL_INFO_{query}" in session.claims.queries


def require_claim(session, query):
    requires(claims(session, query), session.lacks(f"KERNEL_INFO_{query}"))
