"""Parametrises every conformance test over the targets, reads its marks, and picks this run's shard."""

from collections.abc import Generator, Iterable

import pytest

from ur_bindings.cache import digest
from ur_conformance.manifests.observed import is_of_suites
from ur_conformance.results.records import NEEDS_SIMULATOR
from ur_conformance.runner import own_tests
from ur_conformance.runner.plan import Plan, TargetTest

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


# An ordinary test, which a user keeps beside their conformance tests, has none. pytest runs it as usual.
TARGET_TEST = pytest.StashKey[TargetTest]()


def split_node_id(node_id: str, target: str) -> str:
    """Return the test id that manifests use: pytest's node id without the target."""
    name, _, parameters = node_id.partition("[")
    rest = parameters.removeprefix(target)
    return name if rest == "]" else f"{name}[{rest.removeprefix('-')}"


def _target_of(item: pytest.Item) -> str:
    assert isinstance(item, pytest.Function)
    return str(item.callspec.params["session"])


class Collector:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._ids: dict[str, set[str]] = {name: set() for name in plan.usable}
        self._per_install_ids: set[str] = set()
        # Whether -k, -m, --lf or --deselect left tests out.
        self.deselected = False
        self.selection = ""
        # The ids of the functions that are conformance tests, and whether any is outside the suites.
        self._functions: set[str] = set()
        self.has_own_tests = False

    def stale_entries(self, *, own_tests: bool) -> list[str]:
        return self._plan.judge.stale(self._ids, self._per_install_ids, own_tests=own_tests)

    @pytest.hookimpl(tryfirst=True)
    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if not own_tests.uses_a_target(metafunc):
            return
        self._functions.add(metafunc.definition.nodeid)
        self.has_own_tests |= not is_of_suites(metafunc.definition.nodeid)
        once = metafunc.definition.get_closest_marker("per_install")
        targets = self._plan.collected_for[:1] if once else self._plan.collected_for
        metafunc.parametrize("session", targets, indirect=True)

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        ordinary = [item for item in items if self._is_ordinary(item)]
        if ordinary:
            items[:] = [item for item in items if not self._is_ordinary(item)]
        if not self._plan.usable:
            items.clear()
        for item in items:
            test = item.stash[TARGET_TEST] = self._describe(item, _target_of(item))
            (self._per_install_ids if test.per_install else self._ids[test.target]).add(test.id)
        # A single case may carry the mark too, which is not seen when its test is parametrised.
        items[:] = [item for item in items if not self._is_repeat(item.stash[TARGET_TEST])]
        items.sort(key=self._order)
        if (wanted := self._plan.defect_tests) is not None:
            tests = ((item, item.stash[TARGET_TEST]) for item in items)
            items[:] = [item for item, test in tests if test.id in wanted[test.target]]
        elif not self._plan.is_compared:
            # They come last, so that no child is forked from a process in which they have run.
            items += ordinary
            for item in ordinary:
                own_tests.leave_to_pytest(item)
        collected = len(items)
        yield
        self.deselected = len(items) < collected
        if shard := self._plan.options.shard:
            index, count = shard
            self.selection = digest("\n".join(item.nodeid for item in items).encode())
            config.hook.pytest_deselected(items=[x for at, x in enumerate(items) if at % count != index - 1])
            items[:] = items[index - 1 :: count]

    def pointed_at(self, target: str, items: Iterable[pytest.Item]) -> list[pytest.Item]:
        """Make these tests run on `target` from now on, and return them in the order in which to run."""
        items = list(items)
        for item in items:
            item.stash[TARGET_TEST] = self._describe(item, target)
        return sorted(items, key=self._order)

    def _order(self, item: pytest.Item) -> tuple[object, ...]:
        """Tests that can share a process follow one another. Those that will end it come last."""
        test = item.stash[TARGET_TEST]
        crashes = self._plan.judge.expects_crash(test.id, test.target, test.per_install)
        place = self._plan.usable.index(test.target)
        return place, test.process_kind, test.own_process, test.spoils_process, crashes

    def _is_ordinary(self, item: pytest.Item) -> bool:
        return item.nodeid.partition("[")[0] not in self._functions

    def _is_repeat(self, test: TargetTest) -> bool:
        return test.per_install and test.target != self._plan.usable[0]

    def _describe(self, item: pytest.Item, target: str) -> TargetTest:
        assert isinstance(item, pytest.Function)
        found = list(item.iter_markers())
        marks = {mark.name: mark.args for mark in found}
        test_id, per_install = split_node_id(item.nodeid, _target_of(item)), "per_install" in marks
        checks_leaks = "unbalanced" not in marks and self._plan.can_check_leaks(test_id, target, per_install)
        return TargetTest(
            id=test_id,
            target=target,
            per_install=per_install,
            layers=marks.get("layers", ()),
            own_process="own_process" in marks,
            spoils_process="spoils_process" in marks,
            checks_leaks=checks_leaks,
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
