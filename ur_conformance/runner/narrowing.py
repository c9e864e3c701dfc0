"""Keeps pytest from collecting tests that the command line's test ids, `-k` or --defect cannot select.

pytest itself would import every file and make every case, and only then pick.
"""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import pytest

from ur_conformance.base import shipped


class Narrowing:
    def __init__(self, config: pytest.Config, defect_tests: Mapping[str, Iterable[str]] | None) -> None:
        ids = [argument.partition("[")[0].split("::") for argument in config.args]
        # The file and name of each test, if the arguments are all test ids.
        self._named = {(Path(id[0]).name, id[1]) for id in ids} if all(len(id) > 1 for id in ids) else None
        self._alternatives = _required_names(config.option.keyword.lower())
        # Whether `-k` or --defect has kept anything from being collected.
        self.left_out = defect_tests is not None
        # Under --defect, the files of its tests and the folders above them.
        self._paths: set[Path] | None = None
        if defect_tests is not None:
            ids = [test.partition("[")[0].split("::") for tests in defect_tests.values() for test in tests]
            files = {config.rootpath / id[0] for id in ids}
            self._paths = {path for file in files for path in (file, *file.parents)}
            self._named = self._named or {(Path(id[0]).name, id[1]) for id in ids}

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        if self._paths is not None and collection_path not in self._paths:
            return True
        if not (self._alternatives and collection_path.is_relative_to(shipped.SUITES)):
            return None
        files = collection_path.rglob("test_*.py") if collection_path.is_dir() else [collection_path]
        texts = (f"{file} {file.read_text()}" for file in files if file.suffix == ".py")
        if any(map(self._may_select, texts)):
            return None
        self.left_out = True
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, name: str) -> list[pytest.Item] | None:
        if not isinstance(collector, pytest.Module):
            return None
        if self._named and (collector.path.name, name) not in self._named:
            return []
        is_narrowed = self._alternatives and collector.path.is_relative_to(shipped.SUITES)
        if is_narrowed and not self._may_select(f"{collector.path} {name}"):
            self.left_out = True
            return []
        return None

    def _may_select(self, text: str) -> bool:
        text = text.lower()
        return any(all(name in text for name in names) for names in self._alternatives)


def _required_names(expression: str) -> list[list[str]]:
    """For each side of an `or`, the words that a test's path or name must contain. Empty if unknown.

    In the shipped suites no case or mark has `test_` in its name, so such a word names a file or a function.
    """
    sides = re.split(r"\s+or\s+", re.sub(r"\b(not\s+)+\S+", "", expression))
    required = [[word for word in side.split() if re.fullmatch(r"test_[\w.]*", word)] for side in sides]
    return required if all(required) and "(" not in expression else []
