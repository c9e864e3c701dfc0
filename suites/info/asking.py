"""Asks an info query about each object that it applies to, and reports what is wrong in the answers."""

import re
from functools import cached_property
from typing import NamedTuple

from suites.info import layout
from suites.info.subjects import subjects_of
from ur_bindings import SUCCESS, HostMemory, Question
from ur_conformance.testing import machine_lacks
from ur_conformance.testing.answers import unanswered

FILL = 0xA5
# Spare bytes follow every buffer, so that an adapter that ignores the given size corrupts nothing.
_SPARE = 256
_POINTER_BYTES = 8
_LARGEST_ANSWER = 1 << 26


class Reply(NamedTuple):
    """The outcome of one Get*Info call."""

    result: str
    # None where the size was not asked for, or was not written.
    size: int | None
    # Whether the call wrote to the part of the buffer that it was given.
    wrote: bool
    # The bytes at the answer's place after the call, whether or not the call wrote them.
    answer: bytes
    overran: bool

    @property
    def ok(self):
        return self.result == SUCCESS


class Probe:
    """Asks one info query about one object, with spare bytes after each buffer to catch an overrun."""

    def __init__(self, runtime, case, label, subject):
        self.runtime, self.case, self.query = runtime, case, case.query
        self.label, self.subject = label, subject
        self.calls = []
        self._question = Question(runtime, case.query, **subject)
        self.element_size = self._question.element_size

    @cached_property
    def sized(self):
        """The reply to the call that asks for the size alone."""
        return self.ask(None)

    @cached_property
    def size(self):
        """The size of the answer as the adapter reports it, or else as the header declares it."""
        reported = self.sized.size if self.sized.ok else None
        if reported is None or reported > _LARGEST_ANSWER:
            return self.element_size * (self.query.length or 1)
        return reported

    @cached_property
    def exact(self):
        """The reply to a call with a buffer of exactly the right size. For an empty answer it is `sized`."""
        return self.ask(self.size, with_size=False) if self.size else self.sized

    @property
    def outcome(self):
        """The UR result of asking for the size and then the value, or both results if they differ."""
        size, value = self.sized.result, self.exact.result
        if size != value:
            return f"{size} for the size, {value} for the value"
        is_stub = self.exact.ok and self.sized.size is None and not self.exact.wrote
        return "SUCCESS, with nothing written" if is_stub else size

    @property
    def answered(self):
        return self.outcome == SUCCESS

    @property
    def fits_type(self):
        if self.sized.size != self.size:
            return False
        count, rest = divmod(self.size, self.element_size)
        if self.query.length or not self.query.array:
            return (count, rest) == (self.query.length or 1, 0)
        return rest == 0 and (count > 0 or not self.case.is_text)

    def value(self, reply):
        """Return the bytes of an answer without the padding of its structs."""
        padding = layout.padding(self.runtime, self.query.type, reply.answer)
        return bytes(b for at, b in enumerate(reply.answer) if at not in padding) if padding else reply.answer

    def unwritten(self):
        """Return the offsets of the bytes in the answer that the adapter never writes."""
        kept = set(_offsets_of(FILL, self.exact.answer))
        kept -= layout.padding(self.runtime, self.query.type, self.exact.answer)
        # A written byte may equal the fill value by chance, so ask again with other fill values.
        for fill in (0x5A, 0xFF, 0x3C):
            if kept:
                kept &= set(_offsets_of(fill, self.ask(self.size, with_size=False, fill=fill).answer))
        return kept

    def ask(self, capacity, *, with_size=True, fill=FILL):
        """Make one call, with a buffer of `capacity` bytes, or with no buffer if `capacity` is None."""
        content = b"" if capacity is None else self._content(max(capacity, self.size) + _SPARE, fill)
        capacity = capacity or 0
        answer = self._question.ask(content or None, with_size=with_size, told=capacity)
        self.calls.append(answer.call)
        return Reply(
            answer.result,
            size=answer.size,
            wrote=answer.data[:capacity] != content[:capacity],
            answer=answer.data[: self.size] if content else b"",
            overran=answer.data[capacity:] != content[capacity:] or not answer.guards_intact,
        )

    def _content(self, length, fill):
        return bytes([fill]) * length


class BinariesProbe(Probe):
    """PROGRAM_INFO_BINARIES: the buffer holds the caller's pointers, and the answer goes where they point."""

    @cached_property
    def _binaries(self):
        sizes = self.subject["hProgram"].info("BINARY_SIZES")
        if not isinstance(sizes, list):
            unanswered(self.runtime.spec.queries["PROGRAM_INFO_BINARY_SIZES"], "no sizes for the buffers")
        return [HostMemory(size) for size in sizes]

    @cached_property
    def size(self):
        return _POINTER_BYTES * len(self._binaries)

    @property
    def fits_type(self):
        # The header of 2025.2 declares an array of bytes, which any size fits.
        return self.sized.size == self.size or self.element_size != _POINTER_BYTES

    def ask(self, capacity, **options):
        reply = super().ask(capacity, **options)
        overran = reply.overran or not all(binary.guards_intact for binary in self._binaries)
        return reply._replace(answer=b"".join(binary.data for binary in self._binaries), overran=overran)

    def _content(self, length, fill):
        for binary in self._binaries:
            binary.write(bytes([fill]) * binary.size)
        pointers = b"".join(binary.address.to_bytes(_POINTER_BYTES, "little") for binary in self._binaries)
        return pointers.ljust(length, bytes([fill]))


def _offsets_of(byte, data):
    return (match.start() for match in re.finditer(re.escape(bytes([byte])), data))


def probes_of(session, case):
    kind = BinariesProbe if case.query.id == "PROGRAM_INFO_BINARIES" else Probe
    return [kind(session.runtime, case, *each) for each in subjects_of(session, case.query).items()]


def judge(rule, session, case, findings, *, expected, only=lambda probe: probe.answered):
    """Ask the query about each object, and fail `rule` with each problem that `findings(probe)` yields.

    `only` selects the objects to check. They differ between machines, so only the detail names them.
    """
    __tracebackhide__ = True
    found, probes = {}, probes_of(session, case)
    judged = list(filter(only, probes))
    for probe in judged:
        for finding in findings(probe):
            found.setdefault(finding, {})[probe.label] = None
    if not judged:
        _end_unjudged(case, probes[0])
    faulty = [probe for probe in judged if any(probe.label in labels for labels in found.values())]
    calls = [call for probe in faulty or judged for call in probe.calls]
    detail = "; ".join(f"{finding}: {', '.join(labels)}" for finding, labels in found.items())
    rule.require(not found, expected=expected, observed="; ".join(sorted(found)), detail=detail, judges=calls)


def _end_unjudged(case, probe):
    """Skip or fail a test for which no object gave an answer that the test could check."""
    if not probe.answered:
        may_decline = probe.outcome in case.refusals and (case.borrowed or case.query.deprecated)
        unanswered(case.query, probe.outcome, case=case.id, may_decline=may_decline)
    if not probe.fits_type or probe.unwritten():
        unanswered(case.query, "an answer of another form", case=case.id)
    raise machine_lacks(f"an answer to {case.id} that is longer than a byte")
