"""Tries to reproduce each known defect of a run."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ur_conformance.errors import InputError
from ur_conformance.repro.attempt import DoesNotFail, Settings, write
from ur_conformance.repro.running import Verdict
from ur_conformance.results.records import Result, Results

_TESTS_TRIED = 3


def try_each(results: Results, folder: Path, settings: Settings) -> Iterator[tuple[str, Verdict]]:
    cases: dict[str, dict[tuple[str, str], Result]] = defaultdict(dict)
    for result in results.tests:
        if result.known and result.outcome != "pass":
            # The cases of one test on one target usually all reproduce, or all do not.
            cases[result.known].setdefault((result.id.partition("[")[0], result.target), result)

    def try_one(defect: str) -> tuple[str, Verdict]:
        own, verdicts = folder / re.sub(r"\W", "-", defect), []
        for number, result in enumerate([*cases[defect].values()][:_TESTS_TRIED]):
            verdicts.append(_verdict(results, result, own / str(number + 1) if number else own, settings))
            if verdicts[-1].word == "REPRODUCED":
                return defect, verdicts[-1]
        return defect, verdicts[0]

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        try:
            yield from pool.map(try_one, sorted(cases))
        finally:
            pool.shutdown(cancel_futures=True)


def _verdict(results: Results, result: Result, folder: Path, settings: Settings) -> Verdict:
    try:
        return write(results, result, folder, settings, to_run=True).run(settings.timeout)
    except InputError as error:
        return Verdict("NOT REPRODUCED" if isinstance(error, DoesNotFail) else "NOT CHECKED", str(error))
