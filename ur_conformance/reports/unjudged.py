"""Says which tests were stopped by a gap in a simulated driver, or by a change to ur_api.h."""

from collections import defaultdict
from collections.abc import Iterator

from ur_conformance.config.header import RETIRED, header_may_differ
from ur_conformance.results.records import Result, Results, SkipCause
from ur_conformance.text import counted, one_line

_ON_A_REAL_DRIVER = "Run the adapter's real or virtual target, or"


def not_judged(results: Results) -> Iterator[str]:
    """One message for each driver function that is not simulated, and each name that the header lacks."""
    for name, tests in _stopped(results, "gap").items():
        others = [target for target in results.run.targets if not (target.simulated or target.reason)]
        adapters = {target.adapter for target in results.run.targets if target.name == tests[0].target}
        real = " and ".join(target.name for target in others if target.adapter in adapters)
        advice = f"They also ran on {real}. To judge them here," if real else _ON_A_REAL_DRIVER
        yield (
            f"{name} is not simulated, or not as it was called: {_size(tests)} reached it. {advice} add the "
            "function with the key `simulate` of an adapters file (docs/simulated-drivers.md)."
        )
    if header_may_differ(results.run.install.release):
        for name, tests in _stopped(results, "release").items():
            if name not in RETIRED:
                why = one_line(tests[0].message, 200)
                yield f"A change to {name} in ur_api.h stopped {_size(tests)}: {why}"


def _stopped(results: Results, cause: SkipCause) -> dict[str, list[Result]]:
    """The tests that were skipped for this cause, by what is missing. What stopped most comes first."""
    found = defaultdict(list)
    for test in results.tests:
        for name in test.about if test.cause == cause else ():
            found[name].append(test)
    return dict(sorted(found.items(), key=lambda pair: (-len(pair[1]), pair[0])))


def _size(tests: list[Result]) -> str:
    return f"{counted(len(tests), 'test')} on {', '.join(dict.fromkeys(test.owner for test in tests))}"
