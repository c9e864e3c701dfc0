"""The part of `xfail update` that records newly offered and newly declined queries and features."""

from collections.abc import Iterator
from pathlib import Path

from ur_conformance.base import shipped
from ur_conformance.base.files import read_limited
from ur_conformance.base.yaml_file import MAX_MIB, Document
from ur_conformance.config.conditions import Situation
from ur_conformance.config.editing import EMPTY_FILE, with_claim
from ur_conformance.config.releases import RELEASES
from ur_conformance.reports.support import Support, support_change, support_changes
from ur_conformance.results.records import Result, Results


def plan_claims(runs: list[Results], path: Path | None) -> tuple[dict[Path, bytes], list[str]]:
    """Return the adapters file's new content, if a claim is out of date, and notes on what changed."""
    claims = [claim for results in runs for claim in _claims(results, runs)]
    if not claims:
        return {}, []
    if path is None:
        names = ", ".join(dict.fromkeys(change.name for _, change, *_ in claims))
        return {}, [f"The claims of {names} are out of date. --adapters FILE would record them as claims."]
    content = read_limited(path, MAX_MIB) if path.exists() else EMPTY_FILE.encode()
    # This refuses a file that is not YAML in UTF-8.
    Document(path, content)
    text, notes = content.decode(), []
    for adapter, change, conditions, where in claims:
        if path.resolve() == shipped.ADAPTERS.resolve():
            # The shipped file also describes the releases that this run did not test.
            releases = f"=={where.release}" if where.release else f">{RELEASES[-1]}"
            conditions = [f'runtime: "{releases}"', *conditions]
        when = f"{{{', '.join(conditions)}}}" if conditions else ""
        key = "withdraw" if not change.is_offered else "queries" if change.is_query else "features"
        text = with_claim(path, text, adapter, key, change.name, when, where)
        verb = "now claims" if change.is_offered else "no longer claims"
        notes.append(f"{adapter} {verb} {change.name}" + f" when {when}" * bool(when))
    return {path: text.encode()} if text.encode() != content else {}, list(dict.fromkeys(notes))


def _claims(results: Results, runs: list[Results]) -> Iterator[tuple[str, Support, list[str], Situation]]:
    """Each change, with the conditions that tell its target from the adapter's unchanged targets."""
    targets = {target.name: target for each in runs for target in each.run.targets}
    for test in results.tests:
        if change := support_change(test, results.run):
            target = targets[test.target]
            where = Situation.of(results.run.install, target)
            others = (other for each in runs for other in each.tests if other.id == test.id)
            differs = any(o.outcome == "pass" and targets[o.target].adapter == target.adapter for o in others)
            kind = [f"simulated: {where.simulated}".lower(), f"virtual: {where.virtual}".lower()]
            yield target.adapter, change, [*kind, f"variant: {where.variant}"] * differs, where


def as_if_recorded(results: Results) -> Results:
    """The results as they will be once the claims are up to date, so that no manifest lists them."""
    changed: dict[int, Result] = {}
    for tests in support_changes(results.tests, results.run).values():
        is_recorded = any(support_change(test, results.run) for test in tests)
        for test in (each for each in tests if is_recorded and not each.advisory):
            is_check = support_change(test, results.run)
            outcome, cause = ("pass", None) if is_check else ("skip", "claim")
            changed[id(test)] = test.but(outcome=outcome, cause=cause, rule=None, message="", problem=None)
    return results.but(tests=[changed.get(id(test), test) for test in results.tests]) if changed else results
