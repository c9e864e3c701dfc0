"""Makes a sanitizer's report the result of the test that provoked it."""

from collections import Counter

from ur_conformance.manifests.verdict import Judge
from ur_conformance.results.records import SANITIZER, Result
from ur_conformance.runner.execution import Attempt
from ur_conformance.targets.sanitizer_output import Report, read_reports, without_stacks

# How many tests of a lane show one report that they survive. Later tests are judged as if it were not there.
MOST_REPEATS = 10


class SanitizerReports:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._repeats: Counter[tuple[str, str]] = Counter()

    def apply(self, attempt: Attempt, *, is_rerun: bool = False) -> Result:
        """Return the test's result, which is already judged, or else a report that takes its place."""
        own = attempt.result
        text = "".join(text for title, text in attempt.sections if title.startswith("Captured stderr"))
        found = {report.observed: report for report in read_reports(text, own.observed)}
        attempt.sections = [(title, without_stacks(text)) for title, text in attempt.sections]
        self._repeats.update((own.target, observed) for observed in found if not is_rerun)
        listed = []
        for report in found.values():
            result = self._result(own, report)
            is_news = report.is_fatal or self._repeats[own.target, report.observed] <= MOST_REPEATS
            if result.problem and is_news:
                return result
            # A listed report excuses a red result only if it cut the test short, or is the test's own defect.
            is_excuse = report.is_fatal or (own.defect and own.defect == result.known)
            if result.known and (is_excuse if own.problem else is_news and own.status == "pass"):
                listed.append(result)
        return listed[0] if listed else own

    def _result(self, own: Result, report: Report) -> Result:
        has_died = own.outcome in ("crash", "timeout")
        result = Result(
            id=f"{SANITIZER}[{report.observed}]",
            target=own.target,
            outcome="crash",
            rule=None,
            message=report.message,
            known=None,
            call=own.call if has_died else report.call,
            observed=report.observed,
            duration=own.duration,
            stack=report.stack,
            driver_calls=own.driver_calls,
            calls=own.calls if has_died else [],
            first_shown=own.first_shown,
        )
        # The adapter's manifest or the loader's may list it, whichever of them the test belongs to.
        verdicts = [self._judge.judge(result.but(per_install=each)) for each in (False, True)]
        result = next((each for each in verdicts if each.known), verdicts[0])
        problem = result.problem if result.known else "a sanitizer's report that no manifest lists"
        return result.but(id=own.id, per_install=own.per_install, problem=problem)
