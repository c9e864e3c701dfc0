"""Turns results of format 1 into today's, as they are read. No other code needs to know of that format."""

import re

from ur_conformance.results.records import FORMAT, NEEDS_SIMULATOR, Call, Result, Results

_DIED_IN = re.compile(r" in (ur[A-Z]\w+(\(\w+\))?)")


def upgraded(results: Results) -> Results:
    run = results.run
    run.upgraded_from, results.format = results.format, FORMAT
    # The first files kept no options.
    run.options = run.options or [f"--prefix={run.install.prefix}"]
    for result in results.tests:
        _upgrade(result)
    return results


def _upgrade(result: Result) -> None:
    if result.outcome == "skip" and result.message.endswith(NEEDS_SIMULATOR):
        result.cause = "target"
    elif result.outcome == "skip" and result.message.startswith("this machine lacks "):
        result.cause = "machine"
    if result.outcome in ("crash", "timeout") and (died := _DIED_IN.search(result.message)):
        result.call = died[1]
    if result.is_defect:
        # The case of a test is often the query or the feature that it is about.
        case = result.id.partition("[")[2].removesuffix("]")
        result.about = sorted({*result.about, case, *case.split("-")} - {""})
    if result.calls and not result.calls[0].first:
        for call in result.calls:
            call.judged = _is_the_refusal(call, result.observed or "")


def _is_the_refusal(call: Call, observed: str) -> bool:
    """The first files do not say which call was judged, but a failed one is plain."""
    refusal = rf"({re.escape(call.function)}(\(\w+\))? returned )?{re.escape(call.result or '')}"
    return call.result not in (None, "SUCCESS") and bool(re.fullmatch(refusal, observed))
