"""Finds out whether a test failed only because the adapter now declines a query that it claims."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from ur_bindings import Query, Spec, UrError
from ur_conformance.results.records import Call
from ur_conformance.testing.rules import Basis, Violation
from ur_conformance.testing.skips import NotApplicable

# Each takes a session and a query, and says whether the adapter declines it for every kind of object. The
# suite provides this, since its own test of the claim must then fail.
ALWAYS_DECLINES: list[Callable[[Any, Query], bool]] = []


def newly_declined(session: Any, error: BaseException) -> str | None:
    """The id of a claimed query that the failed test asked, if the adapter always declines it."""
    if isinstance(error, Violation) and (error.rule.basis is Basis.CLAIM or error.rule.advisory):
        return None
    if not (evidence := getattr(error, "evidence", None)):
        return None
    for query in dict.fromkeys(_declined_in(evidence.calls, session.runtime.spec)):
        for always_declines in ALWAYS_DECLINES if query.id in session.claims.queries else ():
            with suppress(UrError, Violation, NotApplicable), session.scope():
                if always_declines(session, query):
                    return query.id
    return None


def _declined_in(calls: Iterable[Call], spec: Spec) -> Iterator[Query]:
    """The optional queries that these calls asked, and that the adapter declined."""
    for call in calls:
        asked = call.result == "UNSUPPORTED_ENUMERATION" and re.search(r"propName='(\w+)'", call.text)
        if asked and (query := spec.queries_by_function.get((call.function, asked[1]))) and query.optional:
            yield query
