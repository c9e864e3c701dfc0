"""What a run records of each function, and of the call behind a failure: only what a check names."""

import pytest

from tests.conftest import Project

# Each test has a function to itself, since only the first test to show something records it.
SUITE = """
from ur_conformance.testing import NO_ONE_CALL
from ur_conformance.testing.parallel import on_a_new_thread
ADVICE = Rule("sample.advice", "The sample might hold.", advisory=True)
FLUSHES = Rule("sample.flush", "A flush works.", judges="urQueueFlush urQueueGetInfo")
def check(judges): RULE.expect(b"", equals=b"", judges=judges)
def fail(judges): RULE.expect(1, equals=2, judges=judges)

def test_checked(queue): check(queue.enqueue("EventsWait"))
def test_by_its_rule(queue): queue.flush(); FLUSHES.expect(1, equals=1)
def test_on_the_way(queue): queue.retain(); queue.flush(); check("urQueueFlush")
def test_failing(queue): queue.enqueue("EventsWaitWithBarrier"); fail("urEnqueue*Barrier")
def test_thread(device): on_a_new_thread(device.native); check("urDeviceGetNativeHandle")
@pytest.mark.own_process
def test_fork(session):
    session.in_new_process(lambda: session.platform.native()); check("urPlatformGetNativeHandle")
def test_advisory(context): context.native(); ADVICE.expect(1, equals=1, judges="urContextGetNativeHandle")
def test_check_came_first(context): check("urContextRetain"); context.retain()
def test_answering(queue):
    with RULE.answering(): queue.native(None)
def test_code(ur, device):
    RULE.expect([ur.attempt("urDeviceRetain", device).result], equals=["SUCCESS"], judges="urDeviceRetain")
def test_handle(context): RULE.require(it := context.sampler(), expected="one", observed="none", judges=it)
def test_skipped(platform): platform.info("NAME"); check("urPlatformGetInfo"); pytest.skip("no")
def test_refused(ur, context): check(ur.attempt("urGraphCreateExp", context))
@pytest.mark.layers("UR_LAYER_PARAMETER_VALIDATION")
def test_validated(ur): check(ur.attempt("urEventRetain", None))

def test_earlier_query(device): device.info("NAME"); device.info("TYPE"); fail("urDeviceGetInfo(NAME)")
def test_pair(queue): queue.flush(); queue.finish(); fail("urQueueFlush urQueueFinish urQueueRetain")
def test_no_one_call(queue): queue.flush(); fail(NO_ONE_CALL)
def test_unsaid(queue): queue.flush(); RULE.expect(1, equals=2)
def test_refusal(ur, context): ur.call("urGraphCreateExp", context)
def test_crash_between_calls(queue): queue.flush(); os.abort()
def test_address(queue): RULE.expect([queue], equals=[])
def test_long(queue): RULE.expect(list(range(300)), equals=[])
"""


@pytest.fixture(scope="module")
def ended(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("effects"))
    project.suite(SUITE)
    return project.run()


@pytest.mark.parametrize(
    ("test", "function", "shown"),
    [
        ("checked", "urEnqueueEventsWait", "judged"),
        ("by_its_rule", "urQueueFlush", "judged"),
        ("on_the_way", "urQueueRetain", "unchecked"),
        ("failing", "urEnqueueEventsWaitWithBarrier", "judged"),
        ("thread", "urDeviceGetNativeHandle", "judged"),
        ("fork", "urPlatformGetNativeHandle", "judged"),
        ("advisory", "urContextGetNativeHandle", "advisory"),
        ("check_came_first", "urContextRetain", "unchecked"),
        ("answering", "urQueueGetNativeHandle", "unchecked"),
        ("code", "urDeviceRetain", "code-only"),
        ("handle", "urSamplerCreate", "unchecked"),
        ("skipped", "urPlatformGetInfo", "no-verdict"),
        ("refused", "urGraphCreateExp", "UNSUPPORTED_FEATURE"),
        ("validated", "urEventRetain", "validated"),
    ],
)
def test_what_is_shown(ended, test, function, shown):
    result = ended.by_name[f"test_{test}"]

    assert result.first_shown.get(function) == [shown], result.message


@pytest.mark.parametrize(
    ("test", "call"),
    [
        ("failing", "urEnqueueEventsWaitWithBarrier"),
        ("earlier_query", "urDeviceGetInfo(NAME)"),
        ("pair", "urQueueFlush, urQueueFinish"),
        ("no_one_call", "no one call"),
        ("unsaid", None),
        ("refusal", "urGraphCreateExp"),
        ("crash_between_calls", "no one call"),
    ],
)
def test_the_call_of_a_failure(ended, test, call):
    assert ended.by_name[f"test_{test}"].call == call


def test_a_failure_shows_the_judged_call_and_no_later_one(ended):
    [line] = [line for line in ended.by_name["test_earlier_query"].message.split("\n") if "call:" in line]

    assert "propName='NAME'" in line


def test_an_observed_handle_has_no_address(ended):
    assert ended.by_name["test_address"].observed == "[<queue>]"


def test_an_observed_value_is_whole(ended):
    assert ended.by_name["test_long"].observed == str(list(range(300)))
