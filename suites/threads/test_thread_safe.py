"""Calls each function that the header describes as thread-safe from several threads at once."""

import re
from functools import partial

import pytest

from ur_bindings import Context, UrError
from ur_conformance.testing import Rule, installed_spec
from ur_conformance.testing.answers import ask
from ur_conformance.testing.call_rig import CallRig
from ur_conformance.testing.kinds import BY_STEM
from ur_conformance.testing.needs import sub_devices
from ur_conformance.testing.parallel import THREADS, Listener, on_threads
from ur_conformance.testing.recipes import recipe_of
from ur_conformance.testing.target import only_adapter

SAME_ANSWER = Rule(
    "threads.same-answer",
    "A thread-safe function gives several threads at once the same answer as it gives a single thread.",
)
COUNTS_ADD_UP = Rule("threads.reference-count", "No retain or release from simultaneous threads is lost.")

THREAD_SAFE = [name for name, function in installed_spec().functions.items() if function.thread_safe]
COUNTED = [stem for stem, kind in BY_STEM.items() if kind.function("Retain") in THREAD_SAFE]
REPEATS = 3
# These functions build a program, so they run on fewer threads, and only once on each.
SLOW = re.compile("urProgram(Build|Compile|Link|DynamicLink|CreateWith(IL|Binary))")
# These functions have their own tests below.
JUDGED_ELSEWHERE = re.compile("ur\\w+(Retain|Release)(Exp)?$|urLoaderInit|urContextSetExtendedDeleter")


# This test never releases the objects that it creates from native handles.
@pytest.mark.unbalanced
@pytest.mark.parametrize("function", [name for name in THREAD_SAFE if not JUDGED_ELSEWHERE.match(name)])
def test_same_answer_on_every_thread(session, ur, function):
    try:
        with session.needing(recipe_of(function).claim):
            call = CallRig(session, function).repeatable()
            alone = call()
    except UrError:
        session.require_working(f"{function} on one thread")
        raise
    threads, repeats = (2, 1) if SLOW.match(function) else (THREADS, REPEATS)

    with SAME_ANSWER.answering():
        answers = on_threads(lambda _: [call() for _ in range(repeats)], threads)

    # Equal answers do not prove that the function works, so only a failure counts as judging it.
    if answers != [[alone] * repeats] * threads:
        SAME_ANSWER.fail(
            expected="the answer that one thread gets",
            observed="another",
            detail=f"{alone} and {answers}",
            judges=function,
        )


@pytest.mark.parametrize("stem", COUNTED)
def test_retains_and_releases_add_up(session, stem):
    retain, release, each = BY_STEM[stem].function("Retain"), BY_STEM[stem].function("Release"), 25
    # Root devices have no reference count, so a sub-device is used.
    subject = sub_devices(session)[0] if stem == "Device" else CallRig(session, retain).the(stem)
    before = ask(subject, "REFERENCE_COUNT")

    on_threads(lambda _: [subject.retain() for _ in range(each)])
    COUNTS_ADD_UP.expect(subject.info("REFERENCE_COUNT") - before, equals=THREADS * each, judges=retain)

    on_threads(lambda _: [subject.release() for _ in range(each)])
    COUNTS_ADD_UP.expect(subject.info("REFERENCE_COUNT") - before, equals=0, judges=release)


def test_every_threads_deleter_is_called(session, ur, device):
    context, listener = Context.create([device]), Listener()

    with session.needing("context-deleters"):
        on_threads(lambda index: ur.call("urContextSetExtendedDeleter", context, partial(listener, index)))
    context.release()

    called = [index for index, _ in listener.heard(awaited=THREADS)]
    SAME_ANSWER.expect(sorted(called), equals=list(range(THREADS)), judges="urContextSetExtendedDeleter")


@pytest.mark.own_process
@pytest.mark.per_install
def test_threads_race_to_initialise_the_loader(session):
    def initialise(_):
        session.runtime.call("urLoaderInit")
        return session.runtime.listed("urAdapterGet")

    with only_adapter(session.runtime, session.target), SAME_ANSWER.answering():
        answers = on_threads(initialise)

    SAME_ANSWER.require(
        answers[0] and answers == [answers[0]] * THREADS,
        expected="the same adapters on every thread",
        observed="others, or none",
        detail=str(answers),
        judges="urLoaderInit",
    )
