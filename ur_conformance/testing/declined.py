"""Finds out whether a test failed only because the adapter now declines a query that it claims."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ur_bindings import Query, Spec
from ur_conformance.results.records import Call

# Each takes a session and a query, and says whether the adapter declines it for every kind of object. The
# suite provides this, since its own test of the claim must then fail.
ALWAYS_DECLINES: list[Callable[[Any, Query], bool]] = []


def declined_in(calls: Iterable[Call], spec: Spec) -> Iterator[Query]:
    """The optional queries that these calls asked, and that the adapter declined."""
    for call in calls:
        asked = call.result == "UNSUPPORTED_ENUMERATION" and re.search(r"propName='(\w+)'", call.text)
        if asked and (query := spec.queries_by_function.get((call.function, asked[1]))) and query.optional:
            yield query
