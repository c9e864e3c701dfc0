"""Which of a failure's calls heads its report."""

import re
from collections.abc import Iterator, Sequence

from ur_conformance.results.records import Call

# These only wait for what another call did, fetch it, or tidy up.
_BYSTANDERS = re.compile(r"Release|Retain|Free|Destroy|Finish|Flush|EventWait$|Info(Exp)?$|NativeHandle$")
_READS_BACK = re.compile(r"Read(Rect)?$|USMMemcpy$")


def call_at_fault(calls: Sequence[Call], test_id: str, verdict: str) -> Call | None:
    """`verdict` is what the rule expected and observed."""
    latest_first = calls[::-1]
    return next((call for found in _suspects(latest_first, test_id, verdict) for call in found), None)


def _suspects(calls: Sequence[Call], test_id: str, verdict: str) -> Iterator[Iterator[Call]]:
    """From the surest sign to the weakest."""
    yield (call for call in calls if call.at_fault)
    for text in (verdict, test_id.partition("[")[2]):
        words = re.findall(r"\b(?:ur)?[A-Z]\w{3,}", text)
        yield (call for call in calls if any(_is_named(call, word) for word in words))
    # Where only answers were judged, the wrong one is among them.
    judged = [call for call in calls if call.judged or call.then]
    if not any("Enqueue" in call.function for call in judged):
        yield iter(judged)
    yield (call for call in calls if not (_BYSTANDERS.search(call.function) or _reads_back(call)))
    yield iter(calls)


def _is_named(call: Call, word: str) -> bool:
    """As a function, perhaps with no prefix, or as the query that it asks."""
    query = re.search(r"propName='(\w+)'", call.text)
    if query and (word == query[1] or word.endswith(f"_INFO_{query[1]}")):
        return True
    return not word.isupper() and call.function.removesuffix("Exp").removesuffix("WithArgs").endswith(
        word.removesuffix("Exp")
    )


def _reads_back(call: Call) -> bool:
    into = call.arguments.get("pDst")
    return bool(_READS_BACK.search(call.function)) and isinstance(into, dict) and "host" in into
