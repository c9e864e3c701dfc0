"""USM prefetches and memory advice."""

import pytest
from hypothesis import given

from ur_conformance.testing import Basis, Rule, installed_spec, shared_by
from ur_conformance.testing.needs import USM_KINDS
from ur_conformance.testing.strategies import Span, spans, usm_kinds

IS_HARMLESS = Rule(
    "memory.hint.harmless",
    "A prefetch or advice is followed or ignored: it does not fail, and changes no byte.",
    judges="urEnqueueUSMPrefetch urEnqueueUSMAdvise",
)
NEEDS_NO_DIRECTION = Rule(
    "memory.hint.no-flags",
    "A prefetch with no flag set is accepted.",
    advisory=True,
    judges="urEnqueueUSMPrefetch",
)
ADVICE_IS_TRANSLATED = Rule(
    "memory.hint.advice-reaches-driver",
    "The adapter passes the driver the requested memory advice, or no advice at all.",
    Basis.DRIVER,
    judges="urEnqueueUSMAdvise",
)

ADVICE = list(installed_spec().enums["ur_usm_advice_flags_t"])
# The values of ze_memory_advice_t. Its first eight are UR's first eight after DEFAULT.
LEVEL_ZERO_ADVICE = [*ADVICE[1:9], "SET_PREFERRED_LOCATION_HOST", "CLEAR_PREFERRED_LOCATION_HOST"]


def check_prefetch(rule, rig, kind, span, flags):
    memory = rig.usm(kind, span.total)

    with rule.answering():
        rig.run("USMPrefetch", memory.handle + span.start, span.size, flags)

    rig.expect(rule, memory)


@pytest.mark.parametrize("flag", installed_spec().enums["ur_usm_migration_flags_t"])
@shared_by(2)
@given(span=spans, kind=usm_kinds)
def test_prefetch(rig, flag, span, kind):
    check_prefetch(IS_HARMLESS, rig, kind, span, flag)


def test_prefetch_without_flags(rig):
    check_prefetch(NEEDS_NO_DIRECTION, rig, "SHARED", Span(0, 200, 0), 0)


def advised(rig, kind, advice):
    """Allocates USM of this kind, gives the advice about a part of it, and returns the memory."""
    memory = rig.usm(kind, 200)
    call = rig.runtime.attempt("urEnqueueUSMAdvise", rig.queue, memory.handle + 8, 100, advice, None)
    IS_HARMLESS.expect_one_of(call.result, ["SUCCESS", "ADAPTER_SPECIFIC"])
    rig.queue.finish()
    return memory


@pytest.mark.parametrize("advice", ADVICE)
def test_advice(rig, advice):
    rig.expect(IS_HARMLESS, advised(rig, "SHARED", advice))


@pytest.mark.parametrize("kind", ["HOST", "DEVICE"])
def test_advice_about_memory_that_cannot_move(rig, kind):
    rig.expect(IS_HARMLESS, advised(rig, kind, "SET_PREFERRED_LOCATION"))


@pytest.mark.parametrize("kind", USM_KINDS)
def test_hints_in_an_allocation(rig, kind):
    with IS_HARMLESS.answering():
        memory = rig.usm(kind, 200, pUSMDesc={"hints": ["SET_READ_MOSTLY", "BIAS_UNCACHED"]})

    rig.expect(IS_HARMLESS, memory, judges="urUSM*Alloc")


@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize("advice", ["SET_READ_MOSTLY", "CLEAR_READ_MOSTLY", "BIAS_CACHED"])
def test_advice_reaches_the_driver(rig, machine, advice):
    advised(rig, "SHARED", advice)

    names = dict(enumerate(LEVEL_ZERO_ADVICE))
    given = [call.detail["advice"] for call in machine.log if call.function == "zeCommandListAppendMemAdvise"]
    ADVICE_IS_TRANSLATED.expect_one_of([names.get(value, value) for value in given], [[advice], []])
