import threading

import pytest

from ur_conformance.sim.outcomes import Deadlock
from ur_conformance.sim.scheduler import SLOW_POLLS, Scheduler, catch_up, slow_down


class Recorder(Scheduler):
    def __init__(self):
        self.lock, self.ran, self.failed = threading.Condition(), [], []
        super().__init__(self.lock, lambda name, error: self.failed.append(name))

    def add(self, name, *after):
        return self.submit(name, lambda: self.ran.append(name), after)


@pytest.fixture
def scheduler():
    recorder = Recorder()
    with recorder.lock:
        yield recorder


def test_a_wait_runs_only_what_it_depends_on(scheduler):
    first = scheduler.add("first")
    scheduler.add("unrelated")

    assert scheduler.wait(scheduler.add("second", first))
    assert scheduler.ran == ["first", "second"]


def test_unordered_commands_run_newest_first(scheduler):
    for name in "abc":
        scheduler.add(name)
    scheduler.drain()

    assert scheduler.ran == ["c", "b", "a"]


def test_a_shared_dependency_runs_once_and_first(scheduler):
    top = scheduler.add("top")
    scheduler.wait(scheduler.add("bottom", top, scheduler.add("left", top), scheduler.add("right", top)))

    assert scheduler.ran == ["top", "right", "left", "bottom"]


def test_a_long_chain_needs_no_recursion(scheduler):
    last = None
    for index in range(5000):
        last = scheduler.add(index, last)
    scheduler.wait(last)

    assert scheduler.ran == list(range(5000))


def test_polling_makes_progress(scheduler):
    command = scheduler.add("work")

    assert [scheduler.poll(command), scheduler.poll(command)] == [False, True]


def test_a_wait_that_cannot_finish_names_its_obstacle(scheduler):
    command = scheduler.add("work", scheduler.gate("the gate"))

    assert not scheduler.wait(command, timeout=0.001)
    with pytest.raises(Deadlock, match="the gate"):
        scheduler.wait(command)


def test_a_cycle_is_a_deadlock(scheduler):
    gate = scheduler.gate("the gate")
    command = scheduler.add("work", gate)
    scheduler.open(gate, [command])

    with pytest.raises(Deadlock):
        scheduler.wait(command)


def test_another_thread_can_end_a_wait(scheduler):
    gate = scheduler.gate("the gate")

    def open_gate():
        with scheduler.lock:
            scheduler.open(gate)

    threading.Thread(target=open_gate).start()

    assert scheduler.wait(scheduler.add("work", gate))


def test_a_failing_action_is_reported_and_does_not_block_others(scheduler):
    scheduler.wait(scheduler.add("next", scheduler.submit("broken", lambda: 1 / 0)))

    assert (scheduler.failed, scheduler.ran) == (["broken"], ["next"])


def test_abandoned_commands_finish_without_effect(scheduler):
    command = scheduler.add("work")
    scheduler.abandon()

    assert scheduler.wait(command)
    assert scheduler.ran == []


def test_a_slow_device_lets_glances_pass_but_not_a_spin(scheduler):
    slow_down()
    command = scheduler.add("work")

    assert [scheduler.poll(command) for _ in range(SLOW_POLLS + 1)] == [False] * SLOW_POLLS + [True]


def test_a_reset_ends_the_slowness(scheduler):
    slow_down()
    scheduler.abandon()
    command = scheduler.add("work")

    assert [scheduler.poll(command), scheduler.poll(command)] == [False, True]


def test_catching_up_runs_what_is_not_held(scheduler):
    scheduler.add("held", scheduler.gate("a gate"))
    scheduler.add("free")

    catch_up()

    assert scheduler.ran == ["free"]
