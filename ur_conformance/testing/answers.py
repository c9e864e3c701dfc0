"""Info queries whose value a test needs as an input. The queries themselves are tested in suites/info."""

from typing import Any, NoReturn

from ur_bindings import Handle, HeaderMismatch, Query, UrError
from ur_conformance.testing.current import current_session
from ur_conformance.testing.rules import Rule
from ur_conformance.testing.skips import machine_lacks, release_lacks, requires

IS_USABLE = Rule(
    "info.answer.usable", "A query that a test relies on answers as the header and adapters.yaml say."
)


def ask(handle: Handle, name: str, *subject: Any) -> Any:
    """Returns the value of an info query. If the query fails, `unanswered` skips or fails the test."""
    try:
        question = handle.question(name, *subject)
    except HeaderMismatch as error:
        raise release_lacks(name, about=error.name) from None
    try:
        value = question.value()
    except UrError as error:
        unanswered(question.query, error.result)
    if isinstance(value, bytes):
        unanswered(question.query, "a size that does not fit its type")
    return bool(value) if question.query.type == "ur_bool_t" else value


def unanswered(query: Query, outcome: str, *, case: str | None = None, may_decline: bool = False) -> NoReturn:
    """Ends a test whose info query failed, with a skip if adapters.yaml, the header or a defect excuses it.

    Otherwise the test fails. Pass `may_decline` if the header allows this error, even of a required query.
    """
    __tracebackhide__ = True
    session, symptom = current_session(), f"{query.function}({query.name}) gave {outcome}"
    is_unsupported = outcome == "UNSUPPORTED_ENUMERATION"
    is_unclaimed = query.optional and query.id not in session.claims.queries
    requires(not (is_unsupported and is_unclaimed), session.lacks(query.id))
    is_allowed = may_decline or (is_unsupported and is_experimental(query) and not query.optional)
    requires(not is_allowed, machine_lacks(f"an answer to a query that it is allowed to refuse: {symptom}"))
    session.require_working(f"an answer to {case or query.id}")
    IS_USABLE.fail(expected="an answer", observed=symptom, judges=f"{query.function}({query.name})")


def is_experimental(query: Query) -> bool:
    # An experimental feature of the specification added IS_INTEGRATED_GPU, though its name does not say so.
    return query.id.endswith(("_EXP", "_IS_INTEGRATED_GPU")) or query.function.endswith("Exp")
