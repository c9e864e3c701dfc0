"""The plugin that `run` adds under GitHub Actions. It writes the annotations and the step summary."""

from collections.abc import Iterator
from contextlib import ExitStack

import pytest

from ur_conformance.reports import github
from ur_conformance.reports.commands import commands
from ur_conformance.reports.github import Annotation
from ur_conformance.reports.markdown import markdown
from ur_conformance.reports.report import Report
from ur_conformance.runner.recorder import only_lists


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    if not (only_lists(config) or config.option.help):
        stack = ExitStack()
        stack.enter_context(github.commands_stopped())
        config.add_cleanup(stack.close)


def pytest_unconfigure(config: pytest.Config) -> None:
    recorder = config.pluginmanager.get_plugin("ur-recorder")
    if recorder and recorder.results:
        report = Report([recorder.results])
        github.announce(_annotations(report), markdown(report))


def _annotations(report: Report) -> Iterator[Annotation]:
    for cause in report.red_defects:
        run, result = cause.example.run, cause.example.result
        lines = [f"{cause.size} on {cause.places}, such as {result.id}", result.message, result.problem]
        lines += [f"{label}: {text}" for label, text in commands(run, result).by_label().items()]
        yield Annotation("error", cause.name, "\n".join(filter(None, lines)))
    for problem in report.problems:
        yield Annotation("error", "A problem with the run", problem)
