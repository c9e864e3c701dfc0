"""The functions that the header says may be called from several threads at once."""

import pytest

from suites.threads.crowd import THREADS, on_threads
from suites.threads.recipes import RECIPES, SLOW, Objects
from ur_bindings import UrError
from ur_conformance.testing import Basis, NotApplicable, Rule, installed_spec

SAME_ANSWER = Rule(
    "threads.same-answer",
    "A thread-safe function answers several threads at once as it answers one.",
    Basis.HEADER,
)
COUNTS_ADD_UP = Rule(
    "threads.reference-count", "No retain or release from simultaneous threads is lost.", Basis.HEADER
)

THREAD_SAFE = [name for name, function in installed_spec().functions.items() if function.thread_safe]
COUNTED = ["LoaderConfig", "Context", "Program", "Kernel"]
REPEATS = 3


@pytest.mark.parametrize("function", [name for name in THREAD_SAFE if name in RECIPES])
def test_same_answer_on_every_thread(session, function):
    try:
        call = RECIPES[function](Objects(session))
        alone = call()
    except UrError as error:
        raise NotApplicable(f"even on one thread, {error.brief}") from None
    threads, repeats = (2, 1) if function in SLOW else (THREADS, REPEATS)

    with SAME_ANSWER.answering():
        answers = on_threads(lambda _: [call() for _ in range(repeats)], threads)

    SAME_ANSWER.require(
        answers == [[alone] * repeats] * threads,
        expected="the answer that one thread gets",
        observed="another",
        detail=f"{alone} and {answers}",
    )


@pytest.mark.parametrize("stem", [stem for stem in COUNTED if f"ur{stem}Retain" in THREAD_SAFE])
def test_retains_and_releases_add_up(session, stem):
    subject, each = Objects(session).of(stem), 25
    try:
        before = subject.info("REFERENCE_COUNT")
    except UrError as error:
        raise NotApplicable(f"even on one thread, {error.brief}") from None

    on_threads(lambda _: [subject.retain() for _ in range(each)])
    COUNTS_ADD_UP.expect(subject.info("REFERENCE_COUNT") - before, equals=THREADS * each)

    on_threads(lambda _: [subject.release() for _ in range(each)])
    COUNTS_ADD_UP.expect(subject.info("REFERENCE_COUNT") - before, equals=0)
