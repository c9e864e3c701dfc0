"""What an adapter leaves in a simulated driver is a result, whatever else happens in the run."""

import pytest

SUITE = """
    def test_leaks(session, context): session.cleanup.forget(context.sampler())
    def test_crashes(context): context.sampler(); os.abort()
    def test_clean(context): context.sampler()
"""
CRASH = """
- {id: aborts, reason: Planted., expect: {outcome: crash}, tests: ['suites/test_sample.py::test_crashes']}
"""
# The adapter really leaks the event of a mapping for writing, and the shipped manifests say so. The fault is
# planted after the first test, whose events are then recycled.
MAPPINGS = """
    from tests.faults.kit import around

    def retaining_its_event(real, arguments, runtime):
        result = real()
        runtime.lib.urEventRetain(arguments.get("hEvent") or arguments["phEvent"][0])
        return result

    def leaving_another_event(real, arguments, runtime):
        event = runtime.ffi.new("ur_event_handle_t *")
        runtime.lib.urEnqueueEventsWait(arguments["hQueue"], 0, runtime.ffi.NULL, event)
        return real()

    def work(context, device, access):
        queue, buffer = context.queue(device), context.buffer(4)
        queue.enqueue("MemBufferFill", buffer, b"x", 1, 0, 4).info("COMMAND_TYPE")
        queue.enqueue("EventsWait")
        _, mapped = queue.enqueue("MemBufferMap", buffer, True, access, 0, 4)
        queue.enqueue("MemUnmap", buffer, mapped).wait()

    def test_first(context, device):
        work(context, device, "READ")
        work(context, device, "WRITE")

    def test_second(session, context, device):
        {plant}
        work(context, device, "{access}")
"""


def known_leak(name):
    expect = "{outcome: fail, rule: leaks.balanced}"
    return (
        f"- {{id: leak, kind: flaky, reason: Planted., expect: {expect}, tests: ['process::leak[{name}]']}}"
    )


@pytest.mark.parametrize("workers", ["-n0", "-n2"])
def test_a_leak_is_named_though_a_later_test_crashes(project, workers):
    project.suite(SUITE)
    project.manifest(CRASH)

    ended = project.run(workers)

    leak = ended.by_name["teardown"]
    assert (ended.status, leak.rule, leak.observed) == (1, "leaks.balanced", "Sampler-urSamplerCreate")
    assert "left in suites/test_sample.py::test_leaks (1)" in leak.message
    assert ended.outcomes["test_leaks"] == ended.outcomes["test_clean"] == "pass"


@pytest.mark.parametrize(
    ("name", "status"), [("Sampler-urSamplerCreate", 0), ("Sampler", 0), ("Sampler-urMem", 1)]
)
def test_a_leak_is_listed_by_its_name(project, name, status):
    project.suite(SUITE)
    project.manifest(CRASH + known_leak(name))

    assert project.run().status == status


def test_the_test_that_keeps_a_shared_context_is_named(project):
    project.suite("""
        def test_first(context): pass
        def test_keeps(session, context): context.retain(); session.cleanup.forget(context)
        def test_last(context): pass
    """)

    leak = project.run().by_name["teardown"]

    assert leak.observed == "Context-urContextCreate"
    assert leak.message.endswith("gained references in suites/test_sample.py::test_keeps (1)")


def test_a_known_leak_is_excused_only_while_its_defect_is_listed(project):
    project.suite(MAPPINGS.format(plant="", access="WRITE"))
    assert project.run().status == 0

    project.manifest("- {id: event-completed-on-the-host-leaks, tests: []}")

    assert (
        project.run().by_name["teardown"].observed == "Event-urEnqueueEventsWait, Event-urEnqueueMemBufferMap"
    )


@pytest.mark.parametrize(
    ("function", "fault", "access", "leak"),
    [
        ("urEventGetInfo", "retaining_its_event", "WRITE", "Event-urEnqueueMemBufferFill"),
        ("urEnqueueMemBufferMap", "leaving_another_event", "WRITE", "Event-urEnqueueMemBufferMap"),
        ("urEnqueueMemUnmap", "retaining_its_event", "WRITE", "Event-urEnqueueMemUnmap"),
        ("urEnqueueMemBufferMap", "retaining_its_event", "READ", "Event-urEnqueueMemBufferMap"),
    ],
    ids=["a-query", "twice-as-much", "another-function", "other-arguments"],
)
def test_a_known_leak_excuses_no_other(project, function, fault, access, leak):
    project.suite(MAPPINGS.format(plant=f"around('{function}', {fault})(session.runtime)", access=access))

    ended = project.run()

    message = ended.by_name["teardown"].message
    assert ended.status == 1
    assert f"{leak} was left in suites/test_sample.py::test_second (1)" in message
    assert "test_first" not in message
    assert ("more than the known leak of event-completed" in message) == (fault == "leaving_another_event")


def test_a_marked_test_is_not_balanced(project):
    project.suite("""
        @pytest.mark.unbalanced
        def test_leaks(session, context): session.cleanup.forget(context.sampler())
    """)

    assert project.run().status == 0
