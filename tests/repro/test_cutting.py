"""Cutting drops what the defect does not need, and nothing that keeps the program valid."""

import re

import pytest

from ur_conformance.repro.c_program import Failure
from ur_conformance.repro.cutting import cut

SET_UP = """
def test_it(ur, context, device, queue):
    from ur_bindings import HostMemory
    def usm(): return ur.call("urUSMHostAlloc", context, size=4)
    def copy(on, to, source, **more): return on.enqueue("USMMemcpy", False, to, source, 4, **more)
    def check(memory): RULE.expect(memory.read(4), equals=b"none")
    def new_queue(): return ur.call("urQueueCreate", context, device)
"""


def failure_of(project, body):
    project.suite(SET_UP + "".join(f"    {line}\n" for line in body.split("; ")))
    [result] = project.run(targets=["opencl"]).results.tests
    return Failure(result, (), "")


def names(actions):
    """The calls after the context is made, and "write" for a write to memory."""
    steps = [
        type(each.step).__name__.lower()
        if each.step
        else re.sub("^ur(Enqueue)?(USM)?", "", each.call.function)
        for each in actions
    ]
    return " ".join(steps).partition("ContextCreate ")[2].removesuffix(" read")


@pytest.mark.parametrize(
    ("body", "left"),
    [
        pytest.param(
            "a, b, c = usm(), usm(), usm(); a.write(b'some'); copy(queue, c, a).wait(); "
            "ur.call('urUSMFree', context, c); device.info('NAME'); "
            "copy(queue, b, a); queue.finish(); check(b)",
            "QueueCreate HostAlloc HostAlloc write Memcpy QueueFinish",
            id="a-query-and-a-copy-that-nothing-reads-go",
        ),
        pytest.param(
            "a, b, c = usm(), usm(), usm(); a.write(b'some'); copy(queue, b, a); "
            "copy(queue, c, a).wait(); check(b)",
            "QueueCreate HostAlloc HostAlloc HostAlloc write Memcpy Memcpy EventWait",
            id="a-later-command-stays-if-its-wait-covers-an-earlier-one",
        ),
        pytest.param(
            "a, b, c = usm(), usm(), usm(); first = copy(queue, b, a); other = new_queue(); "
            "copy(other, c, a, after=[first]); other.finish(); check(b)",
            "QueueCreate HostAlloc HostAlloc HostAlloc Memcpy QueueCreate Memcpy QueueFinish",
            id="a-command-stays-if-it-carries-a-dependency",
        ),
        pytest.param(
            "host = HostMemory(b'some'); "
            "buffer = context.buffer(4, ['READ_WRITE', 'USE_HOST_POINTER'], host); "
            "queue.enqueue('MemBufferFill', buffer, b'x', 1, 0, 4); queue.finish(); check(host)",
            "QueueCreate MemBufferCreate MemBufferFill QueueFinish",
            id="a-write-through-another-name-stays",
        ),
        pytest.param(
            "new_queue(); RULE.expect(context.info('REFERENCE_COUNT'), equals=99, judges='urContextGetInfo')",
            "QueueCreate QueueCreate ContextGetInfo",
            id="an-unused-object-stays-where-a-count-is-checked",
        ),
    ],
)
def test_what_is_left_if_every_program_fails(project, body, left):
    parts = failure_of(project, body).whole_program().parts

    assert names(cut(parts, lambda actions: True, seconds=60)) == left


def test_the_search(project):
    body = "a = usm(); usm(); device.info('NAME'); context.buffer(4); new_queue(); a.write(b'some'); check(a)"
    failure = failure_of(project, body)
    parts = failure.whole_program().parts

    def needs_the_buffer(actions):
        return "urMemBufferCreate" in failure.program(actions).text

    assert names(cut(parts, needs_the_buffer, seconds=60)) == "HostAlloc MemBufferCreate write"
    assert cut(parts, needs_the_buffer, seconds=0) == [part.action for part in parts]
    assert cut(parts, lambda actions: False, seconds=60) is None
