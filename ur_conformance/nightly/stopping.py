"""Stops a nightly run on a signal, after letting the running cell save its results."""

import signal
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from ur_conformance.base.process import end_with_parent


@contextmanager
def termination_as_interruption() -> Iterator[None]:
    # A signal that is ignored, as SIGHUP is under nohup, stays ignored.
    fatal = [each for each in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(each) == signal.SIG_DFL]
    for each in fatal:
        signal.signal(each, signal.default_int_handler)
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


def run_to_its_end(command: Sequence[str], environment: Mapping[str, str]) -> int:
    # Its own process group keeps Ctrl-C from reaching it twice, which would interrupt its saving.
    child = subprocess.Popen(
        command,
        env=environment,
        stdin=subprocess.DEVNULL,
        process_group=0,
        preexec_fn=lambda: end_with_parent(signal.SIGTERM),
    )
    try:
        return child.wait()
    except KeyboardInterrupt:
        child.terminate()
        child.wait()
        raise
