"""Which of a failure's calls heads its report."""

import re
from collections.abc import Iterator, Sequence

from ur_bindings.spec import Spec
from ur_conformance.results.records import Call, Result
from ur_conformance.results.steps import Output, Overrun, Read
from ur_conformance.runner.collection import Case

# These only wait for what another call did, fetch it, or tidy up.
_WAITS_OR_TIDIES = re.compile(r"Release|Retain|Free|Destroy|Finish|Flush|EventWait$")
_BYSTANDERS = re.compile(rf"{_WAITS_OR_TIDIES.pattern}|Info(Exp)?$|NativeHandle$")
_LOOKS = (Read, Output, Overrun)
_READS_BACK = re.compile(r"Read(Rect)?$|USMMemcpy$")


def call_at_fault(calls: Sequence[Call], *hints: str) -> Call | None:
    """`hints` are texts that may name its function or query, the surest first."""
    return next((call for found in _suspects(calls[::-1], hints) for call in found), None)


def subjects(result: Result, case: Case, spec: Spec) -> list[str]:
    """The features and the query that a failure speaks of."""
    call = result.call_at_fault
    asked = call and (call.function, _query_of(call))
    queries = [name for name, query in spec.queries.items() if (query.function, query.name) == asked]
    return [*(feature.name for feature in case.features), *queries]


def _query_of(call: Call) -> str | None:
    query = re.search(r"propName='(\w+)'", call.text)
    return query[1] if query else None


def _suspects(calls: Sequence[Call], hints: Sequence[str]) -> Iterator[Iterator[Call]]:
    """From the surest sign to the weakest."""
    yield (call for call in calls if call.at_fault)
    for text in hints:
        words = re.findall(r"\b(?:ur)?[A-Z]\w{3,}", text)
        yield (call for call in calls if any(_is_named(call, word) for word in words))
    if any(re.match("ur[A-Z]", text) for text in hints):
        # Its case is a function that it called past the trail, as the tests of the validation layer do.
        return
    # Where only answers were judged, the wrong one is among them.
    judged = [call for call in calls if call.judged or any(isinstance(step, _LOOKS) for step in call.then)]
    if not any("Enqueue" in call.function or call.function == "urEventWait" for call in judged):
        yield (call for call in judged if call.judged or not _WAITS_OR_TIDIES.search(call.function))
    acting = [call for call in calls if not (_BYSTANDERS.search(call.function) or _reads_back(call))]
    yield (call for call in acting if "Enqueue" in call.function or call.result != "SUCCESS")
    yield iter(acting)
    yield iter(calls)


def _is_named(call: Call, word: str) -> bool:
    """As a function, perhaps with no prefix, or as the query that it asks."""
    if (query := _query_of(call)) and (word == query or word.endswith(f"_INFO_{query}")):
        return True
    return not word.isupper() and call.function.removesuffix("Exp").removesuffix("WithArgs").endswith(
        word.removesuffix("Exp")
    )


def _reads_back(call: Call) -> bool:
    into = call.arguments.get("pDst")
    return bool(_READS_BACK.search(call.function)) and isinstance(into, dict) and "host" in into
