"""Grouping new failures by their symptom."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import count
from typing import Literal

from ur_conformance.manifests.entries import Expect, functions_of
from ur_conformance.results.records import Result

# Result codes and signals are the same on every machine. Figures, addresses and strings are not.
_CODE = re.compile(r"(?P<call>ur\w+(\(\w*\))? returned )?(?P<code>[A-Z][A-Z0-9_]{3,})( in ur\w+)?")


@dataclass(frozen=True)
class Cause:
    kind: Literal["ordinary", "flaky"]
    expect: Expect
    # The result code of a failure, or the call that a crash or a hang happened in.
    symptom: str

    def new_id(self, used: Collection[str]) -> str:
        words = f"{self.expect.rule or self.expect.outcome} {self.symptom}".lower()
        base = "-".join(re.findall("[a-z0-9]+", words))[:70].strip("-")
        return next(name for n in count(1) if (name := f"{base}-{n}" if n > 1 else base) not in used)


def cause_of(result: Result, alike: Iterable[Result]) -> Cause | None:
    """`alike` is every result of the same test in the same situation."""
    observed = result.observed or ""
    code = _CODE.fullmatch(observed)
    # Text that names the case would make an entry of each case.
    pinned = code and not any(part in (code["call"] or "") for part in re.findall(r"[A-Z]\w{3,}", result.id))
    alike = list(alike)
    calls = {functions_of(each.call or "") for each in (result, *alike) if each.outcome == result.outcome}
    call = calls.pop() or None if len(calls) == 1 else None
    match result.outcome:
        case "fail" if result.rule:
            expect = Expect("fail", result.rule, observed if pinned else None, call)
            symptom = code["code"] if code else ""
        case "crash" | "timeout":
            expect = Expect(result.outcome, result.rule or None, observed if pinned else None, call)
            symptom = result.died_in or ""
        case _:
            return None
    flaky = any(other.flaky or not expect.matches(other) for other in alike)
    return Cause("flaky" if flaky else "ordinary", expect, symptom)
