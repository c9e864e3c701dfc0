"""Converts a test's history to the results file's form: calls, each with the steps that follow it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from ur_bindings import Call, Pointer
from ur_conformance.results import records, steps
from ur_conformance.results.steps import MAX_DATA_BYTES, Step, packed
from ur_conformance.testing.internal.call_records import CallRecorder
from ur_conformance.testing.internal.comparisons import (
    Comparisons,
    Event,
    NonUrStep,
    plain_outputs,
    pointers_in,
)


class StepRecorder:
    def __init__(self, recorder: CallRecorder, comparisons: Comparisons) -> None:
        self._recorder, self._comparisons = recorder, comparisons
        # The memory that the runtime has had so far. What was written before that is its first content.
        self._given: set[Pointer] = set()
        self._counted: Counter[str] | None = None

    def records(
        self, events: Sequence[Event], start: steps.Start, environments: Mapping[Call, dict[str, str]]
    ) -> list[records.Call]:
        """`environments` has the runtime's environment variables, at each call that reads them."""
        comparisons, calls = self._comparisons, list[records.Call]()
        met = (environments[event] for event in events if isinstance(event, Call) and event in environments)
        environment = next(met, start.environment)
        first: list[Step] = [replace(start, environment=environment)]
        following = first
        for index, event in enumerate(events):
            if isinstance(event, NonUrStep):
                # An adapter reads a device's traits once, as it starts.
                is_trait = event.kind == "arrange" and "trait" in event.facts[0]
                (first if is_trait else following).extend(self._steps(event, index))
                continue
            if (now := environments.get(event, environment)) != environment:
                changed = sorted(
                    name for name in {*now, *environment} if now.get(name) != environment.get(name)
                )
                following.append(steps.Environment({name: now.get(name) for name in changed}))
                environment = now
            self._given.update(pointer.base for pointer in pointers_in([event.arguments, event.outputs]))
            calls.append(record := self._recorder.record(event))
            record.judged, record.at_fault = event in comparisons.codes, event in comparisons.at_fault
            outputs = plain_outputs(event) if event in comparisons.outputs else {}
            following = (
                [steps.Thread(comparisons.on_threads[event])] if event in comparisons.on_threads else []
            )
            following += [steps.Output(name, each, name in event.unwritten) for name, each in outputs.items()]
            record.then = following
        if calls:
            calls[0].first = first
            following += [steps.Beyond(comparisons.gap)] if comparisons.gap else []
        return calls

    def _steps(self, step: NonUrStep, index: int) -> Iterator[Step]:
        is_judged = index in self._comparisons.judged
        told: tuple[Any, ...] = (step.kind, *step.facts)
        match told:
            case "write", pointer, data if pointer.base in self._given:
                yield _if_small(
                    data, steps.Write(self._recorder.place(pointer), packed(data[:MAX_DATA_BYTES]))
                )
            case "read", pointer, data if is_judged:
                right = self._comparisons.right.get(index, b"")[:MAX_DATA_BYTES]
                place, holds = self._recorder.place(pointer), self._comparisons.reads[index].holds
                read = steps.Read(
                    place, packed(data[:MAX_DATA_BYTES]), holds, packed(right) if right else None
                )
                read.allowed = [
                    [self._recorder.place(each) if isinstance(each, Pointer) else each for each in answer]
                    for answer in self._comparisons.allowed.get(index, ())
                ]
                yield _if_small(data, read)
            case "overrun", pointer, _ if is_judged and pointer.base in self._given:
                yield steps.Overrun(self._recorder.place(pointer))
            case "native", library, function, before, after, returned:
                yield steps.Native(
                    library, function, list(map(_argument, before, after)), returned, is_judged
                )
            case "arrange", request:
                yield steps.Arrange(request)
            case ("perturb",):
                yield steps.Perturb()
            case "live", handle, is_live if is_judged:
                yield steps.Ask({"is_live": handle}, int(is_live))
            case ("misused",) if is_judged:
                yield steps.Ask({"misused": True}, 1)
            case "census", counts if is_judged:
                yield from self._gains(counts)

    def _gains(self, counts: Counter[str]) -> Iterator[Step]:
        """The steps that count live driver objects. Only a rise is compared, since caches cause falls."""
        before, self._counted = self._counted, counts
        for kind in self._comparisons.kinds:
            gained = 0 if before is None else counts[kind] - before[kind]
            yield steps.Ask({"gained": kind}, gained) if gained > 0 else steps.Arrange({"gained": kind})


def _if_small(data: bytes, step: Step) -> Step:
    return step if len(data) <= MAX_DATA_BYTES else steps.Beyond("the test uses a large block of memory")


def _argument(before: int | bytes | None, after: Any) -> Any:
    if isinstance(before, bytes) and len(before) <= MAX_DATA_BYTES:
        return {"before": packed(before), "after": packed(after)}
    return before if isinstance(before, int) else {"opaque": "something to the driver that C cannot be given"}
