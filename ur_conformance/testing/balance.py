"""Checks that a simulated driver has destroyed every object that the adapter made it create.

The check runs when the process has released everything. Until then an adapter may cache what it likes, so
the check needs no list of caches, and is the same in every mode.
"""

from collections import Counter

from ur_bindings import Call, Context, Runtime
from ur_conformance.base import non_ur_steps
from ur_conformance.manifests.folders import KnownDefects
from ur_conformance.results.records import NO_ONE_CALL
from ur_conformance.sim.handles import LIVE_OBJECTS
from ur_conformance.testing.internal.cleanup import Cleanup
from ur_conformance.testing.known_leaks import Cause, Held, KnownLeaks, QueueRecord, leak_name, unexplained
from ur_conformance.testing.rules import Basis, Rule

BALANCED = Rule(
    "leaks.balanced",
    "Once everything is released, each object that the adapter had the driver make has been destroyed.",
    Basis.DRIVER,
    judges=NO_ONE_CALL,
)
# The driver objects that these functions create belong to a root device, which is never released.
_DISCOVERY = ("urLoaderInit", "urAdapterGet", "urPlatformGet", "urDeviceGet", "urDeviceGetSelected")
_MAPPINGS = {"urEnqueueMemBufferMap": 1, "urEnqueueMemUnmap": -1}
_TESTS_SHOWN = 5


class Balance:
    """Notes which UR call created each driver object. Objects that a test creates directly are ignored."""

    def __init__(self, cleanup: Cleanup, known: KnownDefects) -> None:
        self._cleanup = cleanup
        self._known = KnownLeaks(known)
        # The running test, and the functions that it has called.
        self.test = ""
        self._called: set[str] = set()
        self._queues: dict[object, QueueRecord] = {}
        # For each event, the command that returned it.
        self._commands: dict[object, Cause] = {}
        self._contexts: list[Context] = []
        self._mapped = Counter[str]()
        self._kept = self._references = 0
        # Each test that raised the shared contexts' total reference count for good, with the new total.
        self._suspects: list[tuple[int, str]] = []

    def turn_to(self, test: str, *, is_balanced: bool = True) -> None:
        """Attribute later calls to `test`. If `is_balanced`, note what references the last test kept."""
        if is_balanced and self._called:
            self._note_suspect()
        self.test, self._called = test, set()

    def _note_suspect(self) -> None:
        """Note the last test if it left a shared context with more references, to name it if that leaks."""
        kept = self._cleanup.kept_releases
        has_kept_more, self._kept = len(kept) != self._kept, len(kept)
        if has_kept_more:
            self._contexts = [release.thing for release in kept if isinstance(release.thing, Context)]
        references = sum(_references(self._cleanup.runtime, context) for context in self._contexts)
        self._suspects = [suspect for suspect in self._suspects if suspect[0] <= references]
        if references > self._references and not has_kept_more:
            self._suspects.append((references, self.test))
        self._references = references

    def before(self, call: Call) -> None:
        queue = self._queues.get(call.arguments.get("hQueue"))
        rows = self._known.describing(call, self.test, self._called)
        if rows and queue:
            queue.rows += [row for row in rows if not row.leak.kinds and row not in queue.rows]
        if inherited := rows and [row for row in rows if row.leak.keeps_wait_list]:
            for awaited in self._awaited(call, queue):
                awaited.rows += inherited
        self._called.add(call.function)
        LIVE_OBJECTS.thread.cause = Cause(call.function, self.test, queue, rows, LIVE_OBJECTS.thread.cause)

    def _awaited(self, call: Call, queue: QueueRecord | None) -> list[Cause]:
        """Return the commands in the call's wait list, and the previous command on its queue."""
        events = call.arguments.get("phEventWaitList")
        commands = [self._commands.get(event) for event in events] if isinstance(events, list | tuple) else []
        return [cause for cause in (*commands, queue and queue.last_command) if cause]

    def after(self, call: Call) -> None:
        if not (cause := LIVE_OBJECTS.thread.cause):
            return
        LIVE_OBJECTS.thread.cause = cause.outer
        if not call.ok:
            return
        if queue := call.outputs.get("phQueue"):
            cause.queue = self._queues[queue] = QueueRecord()
        if cause.queue and "phEvent" in call.arguments:
            cause.queue.last_command = self._commands[call.outputs.get("phEvent")] = cause
        if call.function in _MAPPINGS:
            self._mapped[self.test] += _MAPPINGS[call.function]

    def held(self) -> Counter[Held]:
        """Count the live driver objects that the adapter has created, by their kind and the UR call."""
        non_ur_steps.record("census", LIVE_OBJECTS.count())
        return self._held()

    def _held(self) -> Counter[Held]:
        held = Counter(
            [each for each in LIVE_OBJECTS.entries() if each[1] and each[1].function not in _DISCOVERY]
        )
        # If a test never unmapped some memory, the adapter is not at fault for keeping it.
        mapped = +self._mapped
        for kind, cause in held if mapped else ():
            if kind == "host memory" and cause.function == "urEnqueueMemBufferMap":
                count = min(held[kind, cause], mapped[cause.test])
                held[kind, cause] -= count
                mapped[cause.test] -= count
        return held

    def check(self) -> None:
        """Fail if the driver still holds an object that no known defect explains."""
        left = unexplained(self._held())
        # A leaked context keeps everything that it has cached, so report only the context.
        left = Counter({each: count for each, count in left.items() if each[0] == "Context"}) or left
        leaks: dict[str, Counter[str]] = {}
        for (kind, cause), count in left.items():
            leaks.setdefault(leak_name(kind, cause), Counter())[cause.test] += count
        if leaks:
            detail = "; ".join(f"{name} was left in {_most(tests)}" for name, tests in sorted(leaks.items()))
            if exceeded := {r.defect for kind, cause in left for r in cause.rows if kind in r.leak.kinds}:
                detail += f". That is more than the known leak of {', '.join(sorted(exceeded))}"
            if self._suspects:
                suspects = Counter(test.partition("[")[0] for _, test in self._suspects)
                detail += f". A shared context gained references in {_most(suspects)}"
            BALANCED.fail(expected="nothing left", observed=", ".join(sorted(leaks)), detail=detail)


def _references(runtime: Runtime, context: Context) -> int:
    """Return the context's reference count, through a raw call that no test's record will show."""
    ffi, query = runtime.ffi, runtime.spec.queries["CONTEXT_INFO_REFERENCE_COUNT"]
    count = ffi.new("uint32_t *")
    runtime.lib.urContextGetInfo(ffi.cast("void *", context.address), query.value, 4, count, ffi.NULL)
    return int(count[0])


def _most(tests: Counter[str]) -> str:
    """List the tests with the highest counts, each followed by its count."""
    shown = [f"{test} ({count})" for test, count in tests.most_common(_TESTS_SHOWN)]
    return ", ".join(shown + ["and more"] * (len(tests) > _TESTS_SHOWN))
