"""USM prefetches and memory advice."""

import pytest
from hypothesis import given

from ur_conformance.testing import Basis, Rule, installed_spec, machine_lacks, requires, shared_by
from ur_conformance.testing.answers import ask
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
    "Memory advice that the driver has a name for reaches the driver under that name.",
    Basis.DRIVER,
    judges="ur*USMAdvise*",
)
PREFETCH_IS_PASSED_ON = Rule(
    "memory.hint.prefetch-reaches-driver",
    "A prefetch of shared memory to the device reaches the driver, with its size.",
    Basis.DRIVER,
    judges="urEnqueueUSMPrefetch",
)

ADVICE = list(installed_spec().enums["ur_usm_advice_flags_t"])
_CUDA_ADVICE = dict(enumerate([*ADVICE[1:5], "SET_ACCESSED_BY_DEVICE", "CLEAR_ACCESSED_BY_DEVICE"], 1))
# UR's name for each value of the driver's advice. Each driver's first are UR's first after DEFAULT.
DRIVER_ADVICE = {
    "level_zero": dict(
        enumerate([*ADVICE[1:9], "SET_PREFERRED_LOCATION_HOST", "CLEAR_PREFERRED_LOCATION_HOST"])
    ),
    "cuda": _CUDA_ADVICE,
    "hip": _CUDA_ADVICE | {100: "SET_NON_COHERENT_MEMORY", 101: "CLEAR_NON_COHERENT_MEMORY"},
}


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


def each_advice_of(*drivers):
    """Runs a test for each advice, on those of the drivers that have it."""
    having = {name: [each for each in drivers if name in DRIVER_ADVICE[each].values()] for name in ADVICE}
    cases = [pytest.param(name, marks=pytest.mark.drivers(*each)) for name, each in having.items() if each]
    return pytest.mark.parametrize("advice", cases)


def require_migration(rig):
    """CUDA and HIP take no hint about memory that the host and the device cannot use at once."""
    is_level_zero = rig.session.target.adapter.driver == "level_zero"
    moves = is_level_zero or "CONCURRENT_ACCESS" in ask(rig.device, "USM_SINGLE_SHARED_SUPPORT")
    requires(moves, machine_lacks("shared memory that migrates"))


def expect_advice(session, advice):
    names = DRIVER_ADVICE[session.target.adapter.driver]
    given = [call.detail["advice"] for call in session.machine.log if "advice" in call.detail]
    ADVICE_IS_TRANSLATED.expect([names.get(value, value) for value in given], equals=[advice])


@each_advice_of(*DRIVER_ADVICE)
def test_advice_reaches_the_driver(rig, machine, advice):
    require_migration(rig)

    advised(rig, "SHARED", advice)

    expect_advice(rig.session, advice)


# The graphs of CUDA and HIP cannot hold advice.
@each_advice_of("level_zero")
def test_recorded_advice_reaches_the_driver(rig, machine, advice):
    rig.new_command_buffer().append("USMAdvise", rig.allocate("SHARED", 200), 200, advice)

    expect_advice(rig.session, advice)


def test_prefetch_reaches_the_driver(rig, machine):
    require_migration(rig)

    # The releases have different names for the lowest flag, which migrates to the device.
    rig.run("USMPrefetch", rig.allocate("SHARED", 200), 100, 1)

    sizes = [call.detail["size"] for call in machine.log if "Prefetch" in call.function]
    PREFETCH_IS_PASSED_ON.expect(sizes, equals=[100])
