"""Keeps each cell's baseline, which is its last complete run from an earlier night."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from ur_bindings.cache import digest
from ur_conformance.base.files import read_limited, write_atomically
from ur_conformance.errors import InputError
from ur_conformance.results.file import read_results, write_results
from ur_conformance.results.records import Results

# Only baselines end in .json, so that `report --baseline` can take the folder.
_INDEX, _LATEST, _EARLIER = "ledger", ".json", ".earlier"
_REMEDY = "pass --new-baseline to go on without it, and make tonight's results the baseline"


class _Kept(msgspec.Struct):
    # The night of the cell's latest baseline, and whether the baseline before that one is also stored.
    night: str = ""
    has_earlier: bool = False


class _Index(msgspec.Struct):
    """The list of baselines that should exist, so that a lost file is not mistaken for a new cell."""

    last_cells: list[str] = []
    kept: dict[str, _Kept] = {}


class Baselines:
    """The folder of baselines. `night` is the --night option, and `afresh` is --new-baseline."""

    def __init__(self, folder: Path, night: str | None, *, afresh: bool) -> None:
        self._folder = folder
        self._night = night
        self._afresh = afresh
        self._index = self._read_index()
        self._compared: dict[str, Results] = {}
        self._lost: dict[str, str] = {}

    @property
    def last_cells(self) -> list[str]:
        """The names of the cells that were published last time."""
        return [] if self._afresh else self._index.last_cells

    @property
    def problems(self) -> list[str]:
        return [
            f"the cell {name} has lost its baseline: {why}; {_REMEDY}" for name, why in self._lost.items()
        ]

    def expect(self, names: Sequence[str]) -> None:
        """Note that this is not the first night, so an empty folder means that the baselines were lost."""
        if not self._index.last_cells:
            self._index.kept = {name: _Kept() for name in names}

    def before(self, tonight: Mapping[str, Results]) -> list[Results]:
        """Read the baseline of each of tonight's cells that has one. Lost baselines go into `problems`."""
        for name, results in tonight.items():
            try:
                if path := self._path_before(name, results):
                    self._compared[name] = read_results(path)
            except InputError as error:
                if not self._afresh:
                    self._lost[name] = str(error)
        return list(self._compared.values())

    def update(self, names: Sequence[str], tonight: Mapping[str, Results]) -> None:
        """Store each complete run as the next baseline, and keep the last in case tonight is run again."""
        whole = {
            name: results
            for name, results in tonight.items()
            if results.run.complete and not results.run.filtered and name not in self._lost
        }
        for name, results in whole.items():
            if name in self._compared:
                write_results(self._folder / f"{name}{_EARLIER}", self._compared[name])
            self._index.kept[name] = _Kept(self._night_of(results), name in self._compared)
        self._index.last_cells = list(names)
        # The index is written first, so that an interruption never makes a night its own baseline.
        write_atomically(self._folder / _INDEX, msgspec.json.encode(self._index))
        for name, results in whole.items():
            write_results(self._folder / f"{name}{_LATEST}", results)

    def _path_before(self, name: str, results: Results) -> Path | None:
        latest = self._folder / f"{name}{_LATEST}"
        if (kept := self._index.kept.get(name)) is None:
            return None
        if kept.night == self._night_of(results) or read_results(latest) == results:
            return self._folder / f"{name}{_EARLIER}" if kept.has_earlier else None
        return latest

    def _night_of(self, results: Results) -> str:
        # Without --night, only identical results count as coming from the same night.
        return self._night or digest(msgspec.json.encode(results))

    def _read_index(self) -> _Index:
        path = self._folder / _INDEX
        found = [file.stem for file in sorted(self._folder.glob(f"*{_LATEST}"))]
        index = _Index(found)
        try:
            if path.exists():
                index = msgspec.json.decode(read_limited(path, 1), type=_Index)
        except (msgspec.DecodeError, UnicodeError) as error:
            if not self._afresh:
                raise InputError(f"{path}: the list of baselines is damaged: {error}; {_REMEDY}") from None
        index.kept = {name: _Kept() for name in found} | index.kept
        return index
