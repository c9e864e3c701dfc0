"""Turns each test into one case a target, and picks this run's share of them."""

from collections.abc import Generator
from pathlib import Path

import pytest
from msgspec import Struct

from ur_bindings.cache import digest
from ur_conformance.results.records import NEEDS_SIMULATOR
from ur_conformance.runner.plan import Plan
from ur_conformance.testing import Feature

MARKERS = (
    "simulated: needs control of the driver; the `machine` fixture implies it",
    "drivers(*names): only for adapters over one of these drivers",
    "feature(feature): only for adapters that claim it in adapters.yaml",
    "own_process: runs in a new process, in which nothing has started, and which no other test uses",
    "spoils_process: runs last, and only tests with this mark follow it in its process",
    "unbalanced: leaves driver objects behind itself, so its process is not checked for leaks",
    "layers(*names): runs in a process whose loader has these layers",
    "per_install: judges the loader, so it runs on one target only, against xfails/loader.yaml",
)
_OUR_MARKS = {"parametrize", "hypothesis", *(line.partition(":")[0].partition("(")[0] for line in MARKERS)}


class Case(Struct, frozen=True):
    """A pytest item in the terms of results and manifests."""

    id: str
    target: str
    per_install: bool = False
    layers: tuple[str, ...] = ()
    own_process: bool = False
    spoils_process: bool = False
    unbalanced: bool = False
    features: tuple[Feature, ...] = ()
    has_only_our_marks: bool = False
    # Why it cannot run on this target, where that is known without starting it.
    skip: str | None = None


CASE = pytest.StashKey[Case]()


def split_node_id(node_id: str, target: str) -> str:
    name, _, parameters = node_id.partition("[")
    rest = parameters.removeprefix(target)
    return name if rest == "]" else f"{name}[{rest.removeprefix('-')}"


class Collector:
    def __init__(self, plan: Plan, config: pytest.Config) -> None:
        self._plan = plan
        # Where the arguments are all test ids: each one's file and name.
        ids = [argument.partition("[")[0].split("::") for argument in config.args]
        self._named = (
            {(Path(path).name, names[0]) for path, *names in ids} if all(len(id) > 1 for id in ids) else None
        )
        self._ids: dict[str, set[str]] = {name: set() for name in plan.usable}
        self._per_install_ids: set[str] = set()
        # Whether -k, -m, --lf or --deselect left tests out.
        self.deselected = False
        self.selection = ""

    def stale_entries(self) -> list[str]:
        return self._plan.judge.stale(self._ids, self._per_install_ids)

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, name: str) -> list[pytest.Item] | None:
        """pytest would make every case of a file, and only then pick those that were named."""
        is_unnamed = self._named and (collector.path.name, name) not in self._named
        return [] if is_unnamed and isinstance(collector, pytest.Module) else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        once = metafunc.definition.get_closest_marker("per_install")
        targets = self._plan.usable[:1] if once else self._plan.usable
        metafunc.parametrize("session", targets, indirect=True)

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        if not self._plan.usable:
            items.clear()
        for item in items:
            case = item.stash[CASE] = self._case(item)
            (self._per_install_ids if case.per_install else self._ids[case.target]).add(case.id)
        # A single case may carry the mark too, which is not seen when its test is parametrised.
        items[:] = [item for item in items if not self._is_repeat(item.stash[CASE])]
        # Tests that can share a process follow one another.
        order = {name: index for index, name in enumerate(self._plan.usable)}
        items.sort(
            key=lambda item: (order[(case := item.stash[CASE]).target], case.layers, case.spoils_process)
        )
        collected = len(items)
        yield
        self.deselected = len(items) < collected
        if shard := self._plan.options.shard:
            index, count = shard
            self.selection = digest("\n".join(item.nodeid for item in items).encode())
            config.hook.pytest_deselected(items=[x for at, x in enumerate(items) if at % count != index - 1])
            items[:] = items[index - 1 :: count]

    def _is_repeat(self, case: Case) -> bool:
        return case.per_install and case.target != self._plan.usable[0]

    def _case(self, item: pytest.Item) -> Case:
        assert isinstance(item, pytest.Function)
        target = str(item.callspec.params["session"])
        found = list(item.iter_markers())
        marks = {mark.name: mark.args for mark in found}
        return Case(
            id=split_node_id(item.nodeid, target),
            target=target,
            per_install="per_install" in marks,
            layers=marks.get("layers", ()),
            own_process="own_process" in marks,
            spoils_process="spoils_process" in marks,
            unbalanced="unbalanced" in marks,
            features=tuple(mark.args[0] for mark in found if mark.name == "feature"),
            has_only_our_marks=marks.keys() <= _OUR_MARKS,
            skip=self._inapplicable(target, marks, item.fixturenames),
        )

    def _inapplicable(self, name: str, marks: dict[str, tuple[str, ...]], fixtures: list[str]) -> str | None:
        target = self._plan.targets[name]
        driver = target.adapter.driver
        if "drivers" in marks and driver not in marks["drivers"]:
            return f"only for adapters over {' or '.join(marks['drivers'])}"
        if ("simulated" in marks or "machine" in fixtures) and not target.simulated:
            return NEEDS_SIMULATOR
        if "driver" in fixtures and driver is None:
            return f"{target.adapter_name} has no driver to compare with"
        return None
