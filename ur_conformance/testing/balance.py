"""Balances what the adapter had a simulated driver create against what it had it destroy.

The books close when the process has released everything. Until then an adapter may cache what it likes, so
the verdict needs no table of caches, and is the same in every mode.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ur_bindings import Call, Context, Runtime
from ur_conformance.base import happenings
from ur_conformance.manifests.known import KnownDefects
from ur_conformance.sim.census import CENSUS
from ur_conformance.testing.ledger import Ledger
from ur_conformance.testing.rules import Basis, Rule

BALANCED = Rule(
    "leaks.balanced",
    "Once everything is released, each object that the adapter had the driver make has been destroyed.",
    Basis.DRIVER,
)
# A manifest names a leak in the case of one of these ids: a kind, and perhaps how its maker's name starts.
_LISTING = re.compile(r"(?:::test_no_leak_of|^process::leak)\[(\w+(?:-ur\w*)?)[]-]")
# What these make belongs to a root device, which lasts as long as the process.
_DISCOVERY = ("urLoaderInit", "urAdapterGet", "urPlatformGet", "urDeviceGet", "urDeviceGetSelected")
_MAPPINGS = {"urEnqueueMemBufferMap": 1, "urEnqueueMemUnmap": -1}
_TESTS_SHOWN = 5


class Cause(NamedTuple):
    function: str
    test: str
    # What was in progress on the thread, if the call came from a callback.
    outer: "Cause | None"


class Balance:
    """An observer of the runtime. What a test makes through the driver itself is not on the books."""

    def __init__(self, ledger: Ledger, known: KnownDefects) -> None:
        self._ledger = ledger
        self._test = ""
        self._contexts: list[Context] = []
        self._mapped = Counter[str]()
        self._kept = self._references = 0
        # The tests after which the shared contexts had more references, and have had ever since.
        self._suspects: list[tuple[int, str]] = []
        self._known = {match[1] for test in known.tests if (match := _LISTING.search(test))}

    def turn_to(self, test: str) -> None:
        """Ends the previous test's turn. A shared context that leaks was not made by the test to blame."""
        kept = self._ledger.kept_things
        has_kept_more, self._kept = len(kept) != self._kept, len(kept)
        if has_kept_more:
            self._contexts = [debt.thing for debt in kept if isinstance(debt.thing, Context)]
        references = sum(_references(self._ledger.runtime, context) for context in self._contexts)
        self._suspects = [suspect for suspect in self._suspects if suspect[0] <= references]
        if references > self._references and not has_kept_more:
            self._suspects.append((references, self._test))
        self._test, self._references = test, references

    def before(self, call: Call) -> None:
        CENSUS.thread.cause = Cause(call.function, self._test, CENSUS.thread.cause)

    def after(self, call: Call) -> None:
        CENSUS.thread.cause = CENSUS.thread.cause and CENSUS.thread.cause.outer
        if call.ok and call.function in _MAPPINGS:
            self._mapped[self._test] += _MAPPINGS[call.function]

    def held(self) -> Counter[str]:
        """What the driver holds for the adapter, by names such as `Event-urEnqueueUSMFill`."""
        happenings.tell("census", CENSUS.count())
        return Counter(name for name, _ in self._entries())

    def is_known(self, name: str, *, recycled: bool = False) -> bool:
        """Whether a manifest lists the leak.

        One that it lists by kind alone counts only where objects may have been `recycled` between tests.
        """
        kind = name.partition("-")[0]
        return any(name.startswith(key) if "-" in key else recycled and key == kind for key in self._known)

    def _entries(self) -> Iterator[tuple[str, str]]:
        """Each name, with the test during which the object was made."""
        for kind, cause in CENSUS.entries():
            if isinstance(cause, Cause) and cause.function not in _DISCOVERY:
                name = f"{kind.replace(' ', '_')}-{cause.function}"
                # A test that never unmaps has itself kept the mapping's memory.
                if name != "host_memory-urEnqueueMemBufferMap" or self._mapped[cause.test] <= 0:
                    yield name, cause.test

    def check(self) -> None:
        leaks: dict[str, Counter[str]] = {}
        for name, test in self._entries():
            if not self.is_known(name, recycled=True):
                leaks.setdefault(name, Counter())[test] += 1
        # A context keeps all that it has cached.
        leaks = {name: tests for name, tests in leaks.items() if name.startswith("Context-")} or leaks
        if leaks:
            detail = "; ".join(f"{name} was made in {_most(tests)}" for name, tests in sorted(leaks.items()))
            if self._suspects:
                suspects = Counter(test.partition("[")[0] for _, test in self._suspects)
                detail += f". A shared context gained references in {_most(suspects)}"
            BALANCED.fail(expected="nothing left", observed=", ".join(sorted(leaks)), detail=detail)


def _references(runtime: Runtime, context: Context) -> int:
    """Unobserved, so that it is no part of any test."""
    ffi, query = runtime.ffi, runtime.spec.queries["CONTEXT_INFO_REFERENCE_COUNT"]
    count = ffi.new("uint32_t *")
    runtime.lib.urContextGetInfo(ffi.cast("void *", context.address), query.value, 4, count, ffi.NULL)
    return int(count[0])


def _most(tests: Counter[str]) -> str:
    shown = [f"{test} ({count})" for test, count in tests.most_common(_TESTS_SHOWN)]
    return ", ".join(shown + ["and more"] * (len(tests) > _TESTS_SHOWN))
