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
_LEDGER, _LATEST, _EARLIER = "ledger", ".json", ".earlier"
_REMEDY = "pass --new-baseline to start afresh"


class _Kept(msgspec.Struct):
    # The night of the cell's latest file, and whether that replaced another.
    night: str = ""
    has_earlier: bool = False


class _Ledger(msgspec.Struct):
    """The list of baselines that should exist, so that a lost file is not mistaken for a new cell."""

    last_cells: list[str] = []
    kept: dict[str, _Kept] = {}


class Baselines:
    """The folder of baselines. Without `night`, only identical results count as being of the same night."""

    def __init__(self, folder: Path, night: str | None, *, afresh: bool) -> None:
        self._folder = folder
        self._night = night
        self._afresh = afresh
        self._ledger = self._read_ledger()
        self._compared: dict[str, Results] = {}
        self._lost: dict[str, str] = {}

    @property
    def last_cells(self) -> list[str]:
        return [] if self._afresh else self._ledger.last_cells

    @property
    def problems(self) -> list[str]:
        return [
            f"the cell {name} has lost its baseline: {why}; {_REMEDY}" for name, why in self._lost.items()
        ]

    def expect(self, names: Sequence[str]) -> None:
        """Require baselines for these cells. If the folder records no earlier night, they count as lost."""
        if not self._ledger.last_cells:
            self._ledger.kept = {name: _Kept() for name in names}

    def before(self, tonight: Mapping[str, Results]) -> list[Results]:
        for name, results in tonight.items():
            try:
                if path := self._path_before(name, results):
                    self._compared[name] = read_results(path)
            except InputError as error:
                if not self._afresh:
                    self._lost[name] = str(error)
        return list(self._compared.values())

    def update(self, names: Sequence[str], tonight: Mapping[str, Results]) -> None:
        """Store each complete run as the next baseline. The old one is kept in case tonight is run again."""
        whole = {
            name: results
            for name, results in tonight.items()
            if results.run.complete and not results.run.filtered and name not in self._lost
        }
        for name, results in whole.items():
            if name in self._compared:
                write_results(self._folder / f"{name}{_EARLIER}", self._compared[name])
            self._ledger.kept[name] = _Kept(self._night_of(results), name in self._compared)
        self._ledger.last_cells = list(names)
        # The ledger is written first, so that an interruption never makes a night its own baseline.
        write_atomically(self._folder / _LEDGER, msgspec.json.encode(self._ledger))
        for name, results in whole.items():
            write_results(self._folder / f"{name}{_LATEST}", results)

    def _path_before(self, name: str, results: Results) -> Path | None:
        latest = self._folder / f"{name}{_LATEST}"
        if (kept := self._ledger.kept.get(name)) is None:
            return None
        if kept.night == self._night_of(results) or read_results(latest) == results:
            return self._folder / f"{name}{_EARLIER}" if kept.has_earlier else None
        return latest

    def _night_of(self, results: Results) -> str:
        return self._night or digest(msgspec.json.encode(results))

    def _read_ledger(self) -> _Ledger:
        path = self._folder / _LEDGER
        found = [file.stem for file in sorted(self._folder.glob(f"*{_LATEST}"))]
        ledger = _Ledger(found)
        try:
            if path.exists():
                ledger = msgspec.json.decode(read_limited(path, 1), type=_Ledger)
        except (msgspec.DecodeError, UnicodeError) as error:
            if not self._afresh:
                raise InputError(f"{path}: the list of baselines is damaged: {error}; {_REMEDY}") from None
        ledger.kept = {name: _Kept() for name in found} | ledger.kept
        return ledger
