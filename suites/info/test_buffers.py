"""Checks what each query does with a buffer of exactly the right size, a larger one and a shorter one."""

from suites.info.asking import judge
from suites.info.cases import for_each_query
from ur_conformance.testing import Rule

FILLS_BUFFER = Rule(
    "info.buffer.filled", "A query writes every byte of its answer, and none outside the buffer."
)
SHORT_REFUSED = Rule(
    "info.buffer.short",
    "A query writes nothing to a buffer that is too small, and returns INVALID_SIZE if the header says so.",
)
SHORT_NOT_ACCEPTED = Rule(
    "info.buffer.short-accepted",
    "A query returns an error for a buffer that is too small, even if the header names no error for that.",
    advisory=True,
)
CALLS_AGREE = Rule(
    "info.calls.agree",
    "A query gives the same size and value however it is asked, unless its value may change over time.",
)

# A larger buffer has this many extra bytes, which is not a multiple of any element's size.
EXTRA_BYTES = 13


def can_be_short(probe):
    return probe.answered and probe.size > 1


@for_each_query()
def test_answer_fills_its_buffer(session, case):
    def findings(probe):
        if probe.sized.overran or probe.exact.overran or probe.ask(probe.size + EXTRA_BYTES).overran:
            yield "wrote outside the buffer"
        if unwritten := probe.unwritten():
            yield "wrote nothing" if len(unwritten) == len(probe.exact.answer) else "left bytes unwritten"

    judge(FILLS_BUFFER, session, case, findings, expected="the whole answer and nothing else")


@for_each_query(lambda case: case.has_short_buffers)
def test_short_buffer_is_refused(session, case):
    def findings(probe):
        for capacity in {1, probe.size - probe.element_size, probe.size - 1} & set(range(1, probe.size)):
            reply = probe.ask(capacity)
            if case.promises_invalid_size and reply.result != "INVALID_SIZE":
                yield reply.result
            if reply.overran:
                yield "wrote outside the buffer"
            elif not reply.ok and reply.wrote:
                yield "wrote to the buffer"

    expected = "INVALID_SIZE" if case.promises_invalid_size else "nothing written"
    judge(SHORT_REFUSED, session, case, findings, expected=expected, only=can_be_short)


@for_each_query(lambda case: case.has_short_buffers and not case.promises_invalid_size)
def test_short_buffer_is_not_accepted(session, case):
    def findings(probe):
        if probe.ask(probe.size - 1).ok:
            yield "SUCCESS"

    judge(SHORT_NOT_ACCEPTED, session, case, findings, expected="an error", only=can_be_short)


@for_each_query()
def test_every_way_of_asking_agrees(session, case):
    def findings(probe):
        ways = [("larger buffer", probe.size + EXTRA_BYTES, with_size) for with_size in (False, True)]
        if probe.size:
            ways += [("value with size", probe.size, True), ("asked again", probe.size, False)]
        for way, capacity, with_size in ways:
            reply = probe.ask(capacity, with_size=with_size)
            if not reply.ok:
                yield f"{way}: {reply.result}"
            elif with_size and reply.size != probe.sized.size:
                yield f"{way}: another size"
            elif case.stable and probe.value(reply) != probe.value(probe.exact):
                yield f"{way}: another value"

    judge(CALLS_AGREE, session, case, findings, expected="the same size and value")
