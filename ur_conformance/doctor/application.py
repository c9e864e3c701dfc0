"""Starts the loader as an application would, and works out what that lacks.

The suite opens an install's libraries by their paths, sets each target's variables and forces its adapter.
An application does none of that: it opens the loader, in the user's own environment.
"""

import os
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from msgspec import Struct

from ur_bindings import Adapter, Install, InstallError, Runtime, UrError, load_bindings
from ur_bindings.libraries import mapped_libraries, open_library
from ur_conformance.base.process import Process, ProcessEnded, discard_output
from ur_conformance.doctor.builds import mismatch
from ur_conformance.results.records import Safe, TargetRecord
from ur_conformance.targets.process_log import ProcessLog
from ur_conformance.targets.start import FORCE_LOAD, SELECTOR, Target

_LIBRARY_PATH = "LD_LIBRARY_PATH"
_ADAPTER_VARIABLES = (FORCE_LOAD, "UR_ADAPTERS_SEARCH_PATH")
_LOG = "UR_LOG_LOADER='level:info;output:stderr'"
# New values of environment variables. None unsets one.
_Changes = Mapping[str, str | None]


class Found(Safe):
    """A device that an application finds."""

    backend: str
    name: str
    platform: str


class Application(Struct):
    devices: list[Found]
    # What keeps it from starting or from finding a device, each with its remedy.
    problems: list[str]
    # The targets that the suite can use, but whose device it does not find.
    misses: list[str]


class _Start(NamedTuple):
    devices: list[Found]
    adapters: list[Path]
    failure: str = ""

    def finds(self, target: Target, record: TargetRecord) -> bool:
        return Found(target.adapter.backend, record.device.name, record.device.platform) in self.devices


def try_application(probed: Sequence[tuple[Target, TargetRecord]], timeout: float) -> Application:
    """`probed` has each target of one install, with the state in which the suite found it."""
    install = probed[0][0].install
    libraries = dict.fromkeys([install.loader, *filter(None, (target.library for target, _ in probed))])
    unfound = {library: _unfound(install, library, timeout) for library in libraries}
    start = partial(_start, install, timeout)
    plain = _Start([], []) if unfound[install.loader] else start([], {})
    problems = [*_folders_to_add(unfound), *_other_installs(install, plain.adapters)]
    if plain.failure:
        problems.append(f"An application fails while it looks for devices: {plain.failure}.")
    missed = [
        (target, record)
        for target, record in probed
        if record.state == "usable" and record.driver_kind == "real" and not plain.finds(target, record)
    ]
    # From here on the folders count as added, so that every remedy is named at once.
    supplied = list(dict.fromkeys(path for paths in unfound.values() for path in paths))
    mended = start(supplied, {}) if supplied and missed else plain
    for target, record in missed:
        if not mended.finds(target, record):
            remedy = _remedy(target, record, partial(start, supplied))
            problems.append(f"An application does not find {record.device.name}. {remedy}")
    return Application(plain.devices, list(dict.fromkeys(problems)), [target.name for target, _ in missed])


def _remedy(target: Target, record: TargetRecord, start: Callable[[_Changes], _Start]) -> str:
    """Find, by trying, which of the suite's own settings an application needs to find the device."""
    wanted: _Changes = dict.fromkeys(_ADAPTER_VARIABLES) | target.variables()
    changes = {name: value for name, value in wanted.items() if os.environ.get(name) != value}
    if not (changes and start(changes).finds(target, record)):
        return f"With {_LOG}, the loader shows which adapters it tries."
    for name in list(changes):
        fewer = {other: value for other, value in changes.items() if other != name}
        if fewer and start(fewer).finds(target, record):
            changes = fewer
    steps = [
        f"unset {name}" if value is None else f"export {name}={shlex.quote(value)}"
        for name, value in changes.items()
    ]
    return "It needs:\n" + "\n".join(steps)


def _folders_to_add(unfound: Mapping[Path, list[Path]]) -> Iterator[str]:
    loader, *_ = unfound
    if needed := list(dict.fromkeys(path for paths in unfound.values() for path in paths)):
        users = [loader] if unfound[loader] else [library for library, paths in unfound.items() if paths]
        folders = shlex.quote(os.pathsep.join(dict.fromkeys(str(path.parent) for path in needed)))
        yield (
            f"An application cannot load {', '.join(path.name for path in users)}, since the dynamic linker "
            f"does not find {', '.join(path.name for path in needed)}. It needs:\n"
            f"export {_LIBRARY_PATH}={folders}${{{_LIBRARY_PATH}:+:${_LIBRARY_PATH}}}"
        )


def _other_installs(install: Install, adapters: list[Path]) -> Iterator[str]:
    folders = filter(None, os.environ.get(_LIBRARY_PATH, "").split(os.pathsep))
    first = next(filter(os.path.isfile, (Path(folder, install.loader.name) for folder in folders)), None)
    if first and not first.samefile(install.loader):
        yield f"{_LIBRARY_PATH} gives an application the loader {first}, in place of this install's."
    own = {path.resolve() for folder in install.library_folders for path in folder.glob("libur_adapter_*")}
    for adapter in adapters:
        if adapter not in own and (how := mismatch(adapter, install.loader, install.release)):
            variables = " and ".join(filter(os.environ.get, (*_ADAPTER_VARIABLES, _LIBRARY_PATH)))
            yield (
                f"An application loads {adapter}, which does not match the loader: {how}. "
                f"Expect wrong data or a crash. Check {variables or 'the folders of ldconfig'}."
            )


def _start(install: Install, timeout: float, supplied: list[Path], changes: _Changes) -> _Start:
    """List the devices in a child process, which first loads `supplied` and changes its environment."""
    log, adapters = ProcessLog(), []
    process = Process(partial(_start_in_child, install, supplied, changes, log))
    try:
        while not isinstance(message := process.receive(timeout), _Start):
            adapters = message
        return message._replace(adapters=adapters)
    except ProcessEnded as ended:
        return _Start([], adapters, f"{ended.how} {log.position()}")
    finally:
        process.kill()


def _start_in_child(
    install: Install, supplied: list[Path], changes: _Changes, log: ProcessLog, parent: Connection
) -> None:
    discard_output()
    for name, value in changes.items():
        os.environ.pop(name, None)
        os.environ.update({} if value is None else {name: value})
    devices: list[Found] = []
    failure = ""
    try:
        _kept = [load_bindings(install).ffi.dlopen(str(path), os.RTLD_NOW) for path in supplied]
        runtime = Runtime(install)
        runtime.observe(log)
        runtime.initialise()
        # These are sent now, since an adapter of another build may crash in any later call.
        parent.send([path for path in mapped_libraries() if path.name.startswith("libur_adapter_")])
        for adapter in runtime.listed("urAdapterGet"):
            # SYCL, too, goes on to the next adapter when one has no driver.
            with suppress(UrError):
                devices += _devices_of(adapter)
    except UrError as error:
        failure = error.brief
    except (InstallError, OSError) as error:
        failure = str(error)
    except Exception as error:
        failure = f"an error in ur-conformance itself: {error!r}"
    parent.send(_Start(devices, [], failure))


def _devices_of(adapter: Adapter) -> Iterator[Found]:
    backend = str(adapter.info("BACKEND")).lower()
    for platform in adapter.platforms():
        with suppress(UrError):
            for device in platform.selected_devices() if os.environ.get(SELECTOR) else platform.devices():
                yield Found(backend, device.info("NAME").strip(), platform.info("NAME").strip())


def _unfound(install: Install, library: Path, timeout: float) -> list[Path]:
    """The files of the install that the loader or `library` needs, and the dynamic linker does not find."""
    process = Process(partial(_unfound_in_child, install, library))
    try:
        return list(process.receive(timeout))
    except ProcessEnded:
        # The target's own state reports this.
        return []
    finally:
        process.kill()


def _unfound_in_child(install: Install, library: Path, parent: Connection) -> None:
    discard_output()
    ffi = load_bindings(install).ffi
    opened: dict[Path, Any] = {}

    def dlopen(path: str, flags: int) -> Any:
        return opened.setdefault(Path(path), ffi.dlopen(path, flags))

    try:
        # `open_library` opens a dependency by its path only after the dynamic linker has failed to find it.
        for each in (install.loader, library):
            open_library(SimpleNamespace(dlopen=dlopen), install, each)
    except InstallError:
        # No folder of the install would make it load, and the target's own state says why.
        opened.clear()
    parent.send([path for path in opened if path not in (install.loader, library)])
