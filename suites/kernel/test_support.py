"""SPILL_MEM_SIZE and NUM_REGS are supported as adapters.yaml claims, and respect the caller's buffer."""

import pytest

from suites.kernel.figures import REGS, SPILL, driver_figure, require_claim, spill_rule
from ur_conformance.testing import Basis, Rule, kinds

CLAIMED_IS_ANSWERED = Rule(
    "kernel.support.answers", "An adapter answers a kernel query that it claims.", Basis.CLAIM
)
UNCLAIMED_IS_REFUSED = Rule(
    "kernel.support.refuses",
    "An adapter without a kernel query gives exactly UNSUPPORTED_ENUMERATION, for size and value alike.",
)
SPILL_IS_PASSED_ON = spill_rule(
    "kernel.spill.passed-on",
    "An adapter answers SPILL_MEM_SIZE if its driver reports the spill.",
    Basis.DRIVER,
    advisory=True,
)
SIZE_IS_PER_DEVICE = Rule(
    "kernel.size.one-uint32",
    "For a kernel on one device, the answer to SPILL_MEM_SIZE or NUM_REGS has four bytes.",
)
BUFFER_IS_RESPECTED = Rule(
    "kernel.size.buffer",
    "A buffer that is large enough gets the value; a shorter one gets INVALID_SIZE; no other byte changes.",
)
ANSWER_REPEATS = Rule("kernel.answer.repeats", "A built kernel gives the same figure each time.")

each_query = pytest.mark.parametrize("query", [SPILL, REGS])


@each_query
@pytest.mark.parametrize("buffer", [None, 4], ids=["size", "value"])
def test_support_is_as_claimed(session, rig, query, buffer):
    """Support does not depend on the kernel, so this takes the kernel that is quickest to build."""
    answer = kinds.KERNEL.make_idle(rig).question(query).ask(buffer)

    if f"KERNEL_INFO_{query}" in session.claims.queries:
        CLAIMED_IS_ANSWERED.expect(answer.result, equals="SUCCESS", judges=answer.call)
    else:
        UNCLAIMED_IS_REFUSED.expect(answer.result, equals="UNSUPPORTED_ENUMERATION", judges=answer.call)


def test_spill_that_the_driver_knows_is_passed_on(session, build, driver):
    kernel = build("heavy")
    spill = driver_figure(session, kernel, "spill")

    answer = kernel.question(SPILL).ask(4)

    SPILL_IS_PASSED_ON.expect(answer.result, equals="SUCCESS", detail=f"the driver says {spill} bytes")


@each_query
@pytest.mark.parametrize("buffer", [None, 4, 64], ids=["alone", "exact", "larger"])
def test_reported_size(session, build, query, buffer):
    require_claim(session, query)

    answer = build("heavy").question(query).ask(buffer)

    SIZE_IS_PER_DEVICE.expect((answer.size, answer.guards_intact), equals=(4, True), judges=answer.call)


@each_query
@pytest.mark.parametrize("size", [1, 3, 4, 5, 64])
def test_buffer_of_any_size(session, build, query, size):
    require_claim(session, query)
    question = build("heavy").question(query)
    value = question.ask(4, fill=0).data

    answer = question.ask(size, with_size=False, fill=0xEE)

    result, written = ("SUCCESS", value) if size >= 4 else ("INVALID_SIZE", b"")
    BUFFER_IS_RESPECTED.expect(
        (answer.result, answer.data, answer.guards_intact),
        equals=(result, written.ljust(size, b"\xee"), True),
        judges=answer.call,
    )


@each_query
def test_answer_repeats(session, build, query):
    require_claim(session, query)
    kernel = build("heavy")
    first = kernel.info(query)
    build("light").info(query)

    again = [each.info(query) for each in (kernel, build("heavy"), build("heavy", [session.device]))]

    ANSWER_REPEATS.expect(again, equals=[first] * 3, judges=f"urKernelGetInfo({query})")
