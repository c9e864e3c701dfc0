"""The plugin that a conftest.py loads. It plans the run, and registers the plugins that carry it out.

PYTEST_DONT_REWRITE, or pytest would warn where a command has already imported this module.
"""

import gc
import signal
import threading
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import pytest

from ur_bindings import InstallError, find_install
from ur_conformance.base import shipped
from ur_conformance.base.outputs import RESULTS_FILE
from ur_conformance.errors import InputError
from ur_conformance.results.file import UnfinishedFile
from ur_conformance.runner import examples, execution, fixtures, own_tests, paths, private
from ur_conformance.runner.collection import MARKERS, Collector
from ur_conformance.runner.narrowing import Narrowing
from ur_conformance.runner.options import OPTIONS
from ur_conformance.runner.plan import Discovery, Plan
from ur_conformance.runner.recorder import COULD_NOT_RUN, Recorder, only_lists
from ur_conformance.runner.reporting import Collection, Reporter
from ur_conformance.runner.supervisor import Supervisor
from ur_conformance.targets.sanitizers import load_sanitizers
from ur_conformance.testing import current
from ur_conformance.testing.rules import rule_records

PLAN = pytest.StashKey[Plan]()
# Set by `compare`, which chooses the targets and gathers the results itself.
CANDIDATES = pytest.StashKey[list[str]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("ur-conformance")
    for name, settings in OPTIONS.items():
        group.addoption(f"--ur-{name}", **settings)


def pytest_configure(config: pytest.Config) -> None:
    for marker in MARKERS:
        config.addinivalue_line("markers", marker)
    if config.option.help or config.option.markers:
        return
    if config.args_source == pytest.Config.ArgsSource.INVOCATION_DIR and paths.is_shipped_root(config):
        # pytest itself applies `testpaths` only when it is started in the root folder.
        started_inside = config.invocation_params.dir.is_relative_to(shipped.SUITES)
        config.args = (
            config.args if started_inside else [str(config.rootpath / p) for p in config.getini("testpaths")]
        )
    # Starting makes little garbage. The supervisor switches collecting on again.
    gc.disable()
    config.add_cleanup(gc.enable)
    options = Namespace(
        **{k.removeprefix("ur_"): v for k, v in vars(config.option).items() if k.startswith("ur_")}
    )
    options.in_process |= config.option.usepdb or config.option.trace
    from_controller = getattr(config, "workerinput", {}).get("ur_discovery")
    paths.anchor_exclusions(config)
    file = None
    try:
        if not from_controller:
            _treat_termination_as_interruption(config)
            paths.require_writable_outputs(config)
            paths.require_one_root(config)
            if options.results and not only_lists(config):
                # Restarting for a sanitizer after this would lose the file's earlier results.
                load_sanitizers(find_install(options.prefix, options.header))
                RESULTS_FILE.require_replaceable(Path(options.results))
                file = UnfinishedFile(Path(options.results))
                config.add_cleanup(file.close)
        discovery = from_controller and msgspec.json.decode(from_controller, type=Discovery)
        plan = Plan(options, config.args, discovery, config.stash.get(CANDIDATES, []))
    except (InputError, InstallError) as error:
        pytest.exit(str(error), COULD_NOT_RUN)
    config.stash[PLAN] = plan
    current.spec, current.driver_failures = plan.spec, plan.driver_failures
    current.is_thorough, current.is_compared = options.profile == "thorough", plan.is_compared
    examples.configure(options.profile, plan.discovery.seed)
    config.pluginmanager.register(fixtures)
    config.pluginmanager.register(execution)
    if not from_controller:
        config.pluginmanager.register(Recorder(plan, file), "ur-recorder")


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    node.workerinput["ur_discovery"] = msgspec.json.encode(node.config.stash[PLAN].discovery).decode()


def pytest_sessionstart(session: pytest.Session) -> None:
    plan = session.config.stash[PLAN]
    private.tolerate_full_cache(session.config)
    if paths.has_suites(session.config):
        private.forget_test_ids(session.config)
    collector = Collector(plan)
    narrowing = Narrowing(session.config, plan.defect_tests)

    def collection() -> Collection:
        rules = rule_records()
        if collector.has_own_tests:
            rules[own_tests.ASSERTION] = own_tests.ASSERTION_RECORD
        if narrowing.left_out:
            return Collection(rules, [], True, collector.selection)
        own = not paths.has_suites(session.config)
        stale = collector.stale_entries(own_tests=own)
        unknown = plan.judge.unknown_rules([*rules, own_tests.ASSERTION], own_tests=own)
        return Collection(rules, stale, collector.deselected, collector.selection, unknown)

    reporter = Reporter(
        session.config, collection, {name: probe.record.driver_kind for name, probe in plan.probes.items()}
    )
    session.config.pluginmanager.register(collector, "ur-collector")
    for plugin in (narrowing, Supervisor(plan, session, reporter)):
        session.config.pluginmanager.register(plugin)


def _treat_termination_as_interruption(config: pytest.Config) -> None:
    """Handle SIGTERM (a cancelled CI job) and SIGHUP (a closed terminal) like Ctrl-C, unless ignored."""
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:
                previous = signal.signal(number, signal.default_int_handler)
                config.add_cleanup(partial(_restore, number, previous))


def _restore(number: int, handler: Any) -> None:
    signal.signal(number, handler)
