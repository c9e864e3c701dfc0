"""Lets a command clean up when it is asked to stop."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_TERMINATION = (signal.SIGTERM, signal.SIGHUP)


@contextmanager
def termination_as_interruption() -> Iterator[None]:
    """In this block, SIGTERM and SIGHUP raise KeyboardInterrupt as Ctrl-C does. nohup still works."""
    fatal = [each for each in _TERMINATION if signal.getsignal(each) == signal.SIG_DFL]
    for each in fatal:
        signal.signal(each, signal.default_int_handler)
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C, SIGTERM and SIGHUP until this block has ended."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, *_TERMINATION))
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
