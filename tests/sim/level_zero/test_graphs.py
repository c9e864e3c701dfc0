"""The refusals of capture that no valid use of an adapter reaches."""

import pytest

from ur_conformance.native.level_zero.api import FOREVER


@pytest.fixture
def capturing(client):
    """A capturing list, and the event of the one copy that it has recorded."""
    commands, event = client.immediate_list(in_order=True), client.event()
    client.CommandListBeginGraphCaptureExt(commands, 0)
    client.copy(commands, client.words(0), client.words(1), signal=event)
    return commands, event


def end(client, commands):
    return client.result("CommandListEndGraphCaptureExt", commands, 0, client.array("uintptr_t", 0))


def wait(client, commands, event):
    return client.result("CommandListAppendWaitOnEvents", commands, 1, client.array("uintptr_t", event))


def test_host_cannot_wait(client, capturing):
    commands, event = capturing

    assert client.result("CommandListHostSynchronize", commands, FOREVER) == "GRAPH_CAPTURE_UNSUPPORTED"
    assert client.result("EventHostSynchronize", event, FOREVER) == "GRAPH_CAPTURE_UNSUPPORTED"
    assert [end(client, commands) for _ in range(2)] == ["SUCCESS", "COMMAND_LIST_NOT_CAPTURING"]
    client.finish(commands)


def test_captures_cannot_merge(client, capturing):
    other = client.immediate_list()
    client.CommandListBeginGraphCaptureExt(other, 0)

    assert wait(client, other, capturing[1]) == "GRAPH_CAPTURE_MERGE_ATTEMPT"


@pytest.mark.parametrize(
    ("after_the_join", "result"),
    [("nothing", "SUCCESS"), ("a wait", "SUCCESS"), ("a copy", "GRAPH_UNJOINED_FORKS")],
)
def test_fork_must_be_joined(client, capturing, after_the_join, result):
    (commands, forked), fork, joined = capturing, client.immediate_list(in_order=True), client.event()
    client.copy(fork, client.words(0), client.words(1), signal=joined, waits=[forked])
    wait(client, commands, joined)

    if after_the_join == "a wait":
        wait(client, fork, forked)
    if after_the_join == "a copy":
        client.copy(fork, client.words(0), client.words(1))

    assert end(client, commands) == result
    assert client.result("CommandListIsGraphCaptureEnabledExt", fork) == "QUERY_FALSE"
