"""Work that is shared between forks is done once, and no fork outlives the call."""

import os
import select
import signal

import pytest

from ur_conformance.base.parallel import BATCHES, shared_out

# xdist's workers have a thread, which the forks never use.
pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


def test_each_batch_is_taken_once_and_each_process_answers():
    # An answer that is larger than a pipe holds.
    answers = shared_out(lambda batches: (os.getpid(), list(batches), bytes(1 << 20)), 3)

    assert len({process for process, _, _ in answers}) == 3
    assert sorted(batch for _, batches, _ in answers for batch in batches) == list(range(BATCHES))


@pytest.mark.parametrize(
    "fail", [lambda: os.kill(os.getpid(), signal.SIGKILL), lambda: 1 / 0], ids=["killed", "exception"]
)
def test_a_fork_that_fails_is_an_error(fail):
    caller = os.getpid()

    with pytest.raises(ChildProcessError):
        shared_out(lambda _: os.getpid() == caller or fail(), 2)


def test_an_interruption_ends_the_forks():
    caller, (reading, writing) = os.getpid(), os.pipe()

    def work(_):
        if os.getpid() == caller:
            raise KeyboardInterrupt
        signal.pause()

    with pytest.raises(KeyboardInterrupt):
        shared_out(work, 3)
    os.close(writing)

    # A fork that lived would hold the pipe open.
    assert select.select([reading], [], [], 0)[0] == [reading]
    os.close(reading)
