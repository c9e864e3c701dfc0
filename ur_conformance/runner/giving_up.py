"""The plugin with which `run` and `compare` end cleanly when they lose their output, or run out of memory."""

from functools import partial

import pytest

from ur_conformance.base import limits, streams


def pytest_sessionstart(session: pytest.Session) -> None:
    option = session.config.option
    # A run that writes a file goes on, since its results are not lost.
    if not (option.ur_results or getattr(option, "xmlpath", None)):
        streams.when_output_is_lost(partial(setattr, session, "shouldstop", "the output is lost"))


@pytest.hookimpl(tryfirst=True)
def pytest_internalerror(excinfo: pytest.ExceptionInfo[BaseException]) -> None:
    if cause := limits.shortage(excinfo.value):
        pytest.exit(cause, pytest.ExitCode.INTERNAL_ERROR)
