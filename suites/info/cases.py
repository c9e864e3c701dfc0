"""Lists every query of every Get*Info function in the installed header, as test cases."""

import re
from dataclasses import replace
from functools import cache

import pytest

from suites.info.layout import BOOLEANS
from ur_bindings import HeaderMismatch
from ur_conformance.testing import installed_spec
from ur_conformance.testing.answers import is_experimental

# These answers may change between calls. So may reference counts, which the header marks as stale.
_READINGS = {
    "DEVICE_INFO_GLOBAL_MEM_FREE",
    "DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS",
    "DEVICE_INFO_FAN_SPEED",
    "DEVICE_INFO_MIN_POWER_LIMIT",
    "DEVICE_INFO_MAX_POWER_LIMIT",
    "QUEUE_INFO_EMPTY",
}


class QueryCase:
    """One query of one function, with what the header allows and requires of its answer."""

    def __init__(self, function, query):
        self.query = replace(query, function=function.name)
        # Whether the query is meant for another function that takes the same enum, so this one may refuse it.
        self.borrowed = query.function != function.name
        self.id = f"{function.name}-{query.name}" if self.borrowed else query.id
        # Whether the query belongs to an experimental feature, and the header does not mark it optional.
        self.experimental = is_experimental(self.query) and not (query.optional or self.borrowed)
        self.stable = query.id not in _READINGS and "immediately stale" not in query.doc
        self.is_text = query.is_string and "not null-terminated" not in query.doc
        *_, capacity, destination, _ = function.parameters
        prose = [destination.doc, *(c.result for c in function.conditions if not c.expression)]
        # A boolean is left out: a shorter buffer would be empty, which is the validation layer's to refuse.
        self.has_short_buffers = capacity.name != "propName" and query.type not in BOOLEANS
        self.promises_invalid_size = any("INVALID_SIZE" in text for text in prose)

    @property
    def refusals(self):
        """The errors with which an adapter may decline to answer."""
        if self.query.deprecated:
            return {"UNSUPPORTED_ENUMERATION", "INVALID_ENUMERATION"}
        may_decline = self.query.optional or self.borrowed or self.experimental
        return {"UNSUPPORTED_ENUMERATION"} if may_decline else set()


def cases_of(spec):
    return [
        QueryCase(function, spec.queries[member.constant.removeprefix("UR_")])
        for name, function in spec.functions.items()
        if re.search(r"Get\w*Info", name)
        for member in spec.enums[_query_enum(function)].values()
    ]


def _query_enum(function):
    for parameter in function.parameters:
        if parameter.name == "propName":
            return parameter.type
    message = f"{function.name} has no parameter propName, so its queries cannot be listed"
    raise HeaderMismatch(function.name, message)


def for_each_query(concerns=lambda case: True):
    """Run a test once for each query that `concerns` accepts, passing the query as the argument `case`."""
    cases = [each for each in _parameters() if concerns(*each.values)]
    if not cases:
        raise LookupError("the test's filter matches no query of the installed header")
    return pytest.mark.parametrize("case", cases)


@cache
def _parameters():
    return [pytest.param(case, id=case.id, marks=_marks(case)) for case in cases_of(installed_spec())]


def _marks(case):
    return [pytest.mark.per_install] if case.query.function.startswith("urLoader") else []
