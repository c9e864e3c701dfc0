"""For tests that build on a query. Whether it answers, and in what form, is for suites/info to judge."""

from typing import Any, NoReturn

from ur_bindings import Handle, Query, UrError
from ur_conformance.testing.current import current_session
from ur_conformance.testing.rules import Rule
from ur_conformance.testing.skips import machine_lacks, release_lacks, requires

IS_USABLE = Rule(
    "info.answer.usable", "A query that a test builds on answers as the header and its claim say."
)


def ask(handle: Handle, name: str, *subject: Any) -> Any:
    """The value. Where there is none, the test ends as `unanswered` says."""
    try:
        question = handle.question(name, *subject)
    except KeyError:
        raise release_lacks(name) from None
    try:
        value = question.value()
    except UrError as error:
        unanswered(question.query, error.result)
    if isinstance(value, bytes):
        unanswered(question.query, "a size that does not fit its type")
    return bool(value) if question.query.type == "ur_bool_t" else value


def unanswered(query: Query, outcome: str, *, case: str | None = None, may_decline: bool = False) -> NoReturn:
    """Skips the test if the claims, the header or a known defect account for this outcome, and else fails it.

    `may_decline` is for a refusal that the header allows of a query that is not marked optional.
    """
    __tracebackhide__ = True
    session, symptom = current_session(), f"{query.function}({query.name}) gave {outcome}"
    is_unsupported = outcome == "UNSUPPORTED_ENUMERATION"
    is_unclaimed = query.optional and query.id not in session.claims.queries
    requires(not (is_unsupported and is_unclaimed), session.lacks(query.id))
    is_allowed = may_decline or (is_unsupported and is_experimental(query) and not query.optional)
    requires(not is_allowed, machine_lacks(f"an answer that the header does not require: {symptom}"))
    session.require_working(f"an answer to {case or query.id}")
    IS_USABLE.fail(expected="an answer", observed=symptom, judges=f"{query.function}({query.name})")


def is_experimental(query: Query) -> bool:
    # An experimental feature of the specification added IS_INTEGRATED_GPU, though its name does not say so.
    return query.id.endswith(("_EXP", "_IS_INTEGRATED_GPU")) or query.function.endswith("Exp")
