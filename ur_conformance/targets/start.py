"""Starts one target in this process: any simulated driver or virtual GPU, then the loader and the adapter."""

import ctypes
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from ur_bindings import Adapter, Device, Install, InstallError, Platform, Runtime, UrError
from ur_bindings.errors import MissingLibrary
from ur_bindings.libraries import open_library
from ur_conformance import sim
from ur_conformance.config import adapters as config
from ur_conformance.native.registry import Traits, driver_module
from ur_conformance.results.records import InstallRecord
from ur_conformance.sim.library import NoSimulator
from ur_conformance.sim.models import DEFAULT_MODEL
from ur_conformance.targets import icd
from ur_conformance.virtual.driver import NoDriver, import_emulation, start_gpu
from ur_conformance.virtual.problems import GPU_PROBLEMS
from ur_conformance.virtual.vendors import vendor_of

SELECTOR = "ONEAPI_DEVICE_SELECTOR"
FORCE_LOAD = "UR_ADAPTERS_FORCE_LOAD"
_LIBRARY = re.compile(r"\{library:(.+)\}")
_SELECTORS = (SELECTOR, "CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES")
_PREFIXES = ("UR_", "ZE_", "ZES_", "SYCL_", "OCL_", "POCL_", "RUSTICL_")

# The simulated machine of this process, once it has started.
_MACHINES: list[sim.Machine] = []


def is_ur_setting(name: str) -> bool:
    """Whether the runtime or a driver reads the environment variable of this name."""
    return name in _SELECTORS or (name.startswith(_PREFIXES) and not name.startswith("UR_CONFORMANCE_"))


# The user's own UR and driver environment variables, as they were before any target set its own.
INHERITED = {name: value for name, value in sorted(os.environ.items()) if is_ur_setting(name)}


class Unusable(Exception):
    """A target cannot be started, for the given reason."""

    def __init__(self, state: Literal["absent", "unloadable", "no-device"], reason: str) -> None:
        super().__init__(state, reason)
        self.state = state
        self.reason = reason

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True)
class Target:
    """A target that adapters.yaml describes, together with the install in which it is to run."""

    name: str
    adapter_name: str
    adapter: config.Adapter
    simulated: bool
    environment: Mapping[str, str]
    # An index among the selected devices, or part of a device's name.
    device: int | str
    install: Install
    # The cards of the target's virtual GPU. Empty for any other kind of target.
    virtual: Sequence[str] = ()
    sub_devices: Sequence[int] = ()
    machine: sim.Model = DEFAULT_MODEL

    @property
    def library(self) -> Path | None:
        return self.install.library(self.adapter.library)

    @property
    def traits(self) -> Traits:
        return driver_module(self.adapter.driver).TRAITS if self.adapter.driver else Traits()

    def loads(self, format: str) -> bool:
        return format in (*self.adapter.images, self.traits.binary_format)

    def variables(self) -> dict[str, str]:
        """The environment variables to set for this target.

        `{library:NAME}` becomes the path of that file in the install, unless the user has set the variable.
        """
        variables = {}
        for name, value in self.environment.items():
            if not (library := _LIBRARY.fullmatch(value)):
                variables[name] = value
            elif path := self.install.library(library[1]):
                variables[name] = os.environ.get(name, str(path))
        if chosen := self.chosen_drivers:
            variables.pop(icd.FILENAMES, None)
            variables |= icd.for_either_loader(chosen, self.install)
        return variables

    @property
    def chosen_drivers(self) -> dict[str, str]:
        """The OCL_ICD_* variables by which an adapters file, or else the user, chooses an OpenCL driver."""
        if self.adapter.driver != "opencl" and not icd.choice(self.environment):
            return {}
        literal = {name: value for name, value in self.environment.items() if not _LIBRARY.fullmatch(value)}
        return icd.choice(literal) or icd.choice(INHERITED)

    def selection(self) -> dict[str, str]:
        """The environment variable that makes the loader load this target's adapter and no other."""
        # Forcing a file switches off the adapters that are linked into the loader.
        return {FORCE_LOAD: f'"{self.library}"'} if self.library else {SELECTOR: f"{self.adapter.backend}:*"}

    def require_present(self) -> None:
        if not self.library and not _is_linked_in(self.install.loader, self.traits.linked_function):
            raise Unusable("absent", "the adapter is not in this install")


def configured_targets(
    settings: config.Config, install: Install, device: str | None = None, *, variants: bool = False
) -> dict[str, Target]:
    choice = int(device) if device and device.isdecimal() else device
    return {
        name: Target(
            name,
            target.adapter,
            settings.adapters[target.adapter],
            target.simulated,
            settings.environment(name),
            target.device if choice is None else choice,
            install,
            target.virtual,
            target.sub_devices,
            target.machine or DEFAULT_MODEL,
        )
        for name, target in (settings.with_variants if variants else settings.targets).items()
    }


def install_record(install: Install) -> InstallRecord:
    paths = {name: str(getattr(install, name)) for name in ("prefix", "loader", "header")}
    return InstallRecord(**paths, release=install.release)


def import_driver(target: Target) -> None:
    """Import the code of the target's simulated driver or virtual GPU, so that forks need not import it."""
    if target.simulated:
        umf = [target.install.library(name) for name in ("libumf.so.1", "libumf.so.0")]
        for library in filter(None, [target.library, target.install.loader, *umf]):
            sim.prepare_for(str(target.adapter.driver), library)
    elif target.virtual:
        import_emulation(vendor_of(target.virtual))


@cache
def _is_linked_in(loader: Path, function: str | None) -> bool:
    return function is not None and function.encode() in loader.read_bytes()


def start_driver(target: Target, sub_devices: Sequence[int] | None = None) -> sim.Machine | None:
    """Set the target's environment variables, and load its simulated driver or virtual GPU if it has one."""
    if target.chosen_drivers:
        os.environ.pop(icd.FILENAMES, None)
    os.environ.update(target.variables())
    if sub_devices is None:
        sub_devices = target.sub_devices or None
    try:
        if target.virtual:
            start_gpu(target.virtual)
        if target.simulated:
            import_driver(target)
            if target.adapter.simulate:
                sim.extend(str(target.adapter.driver), target.adapter.simulate)
            machine = sim.start(str(target.adapter.driver), sub_devices, target.machine)
            _MACHINES[:] = [machine]
            return machine
    except (NoSimulator, NoDriver) as error:
        raise Unusable("no-device", str(error)) from None
    return None


@contextmanager
def only_adapter(runtime: Runtime, target: Target) -> Iterator[None]:
    """Make a UR loader that is initialised inside this block load the target's adapter and no other."""
    target.require_present()
    with ExitStack() as stack:
        if target.library:
            # Open the adapter here first, since the loader would only log why it does not load.
            try:
                library = open_library(runtime.ffi, target.install, target.library)
            except InstallError as error:
                missing = error.soname if isinstance(error, MissingLibrary) else ""
                if missing.startswith(target.traits.library_prefixes) and not target.simulated:
                    raise Unusable("no-device", f"no driver: {error}") from None
                raise Unusable("unloadable", str(error)) from None
            stack.callback(runtime.ffi.dlclose, library)
        else:
            os.environ.pop(FORCE_LOAD, None)
            # The user's own selector is put back afterwards, to choose among the adapter's devices.
            if SELECTOR in os.environ:
                stack.callback(os.environ.update, {SELECTOR: os.environ[SELECTOR]})
            stack.callback(os.environ.pop, SELECTOR, None)
        os.environ.update(target.selection())
        yield


def let_loader_find_adapters(runtime: Runtime, target: Target) -> None:
    """Make the UR loader search for adapters, as it does in an application."""
    os.environ.pop(FORCE_LOAD, None)
    if target.library:
        # This loads the install's libraries that the adapter needs, which the dynamic linker may not find.
        runtime.ffi.dlclose(open_library(runtime.ffi, target.install, target.library))


def start_adapter(runtime: Runtime, target: Target, layers: Sequence[str] = ()) -> Adapter:
    try:
        with only_adapter(runtime, target):
            adapters = runtime.start(*layers)
    except UrError as error:
        raise _no_device(target, f"the adapter does not start: {error.brief}") from None
    wanted = target.adapter
    for adapter in adapters:
        is_backend = adapter.info("BACKEND") == wanted.backend.upper()
        if is_backend and wanted.version in (None, adapter.info("VERSION")):
            return adapter
    raise _no_device(target, "the adapter found no driver")


def driver_refused(target: Target, cause: str) -> Unusable:
    """Return the error to raise when a driver is too old or too new to start on the virtual GPU."""
    advice = vendor_of(target.virtual).how_to_replace
    return Unusable("no-device", f"this driver does not start on the virtual GPU ({cause}); {advice}")


def _no_device(target: Target, symptom: str) -> Unusable:
    """Work out why the adapter offers no device, since adapters do not report a missing driver."""
    if gaps := [gap for machine in _MACHINES for gap in machine.gaps]:
        symptom += f", after it called {', '.join(dict.fromkeys(gaps))}, which is not simulated"
    if target.simulated or target.adapter.backend == "native_cpu":
        # Neither driver nor device can be missing, unless the user has ruled them out.
        return Unusable("no-device" if os.environ.get(SELECTOR) else "unloadable", symptom)
    variables = target.variables()
    if cause := icd.load_error(variables):
        return Unusable("unloadable", f"the driver does not load: {cause}")
    if icd.FILENAMES in variables and not target.chosen_drivers and not os.environ.get(SELECTOR):
        return Unusable("unloadable", f"{symptom}, though the install has {variables[icd.FILENAMES]}")
    if chosen := target.chosen_drivers:
        symptom += " with " + " and ".join(f"{name}={value}" for name, value in chosen.items())
    if target.virtual and not os.environ.get(SELECTOR):
        return driver_refused(target, next(iter(GPU_PROBLEMS.failures()), symptom))
    reason = symptom
    for soname in reversed(target.traits.sonames):
        try:
            library = ctypes.CDLL(soname)
        except OSError as error:
            if not str(error).startswith(f"{soname}: cannot open"):
                return Unusable("unloadable", f"the driver does not load: {error}")
            reason = f"no driver: {soname} was not found"
        else:
            init = target.traits.init_function
            if init and hasattr(library, init) and (code := library[init](0)):
                cause = f"{soname} is installed, but finds no driver or device: {init} returned {code:#x}"
                symptom = f"no driver: {cause}, so {symptom}"
            return Unusable("no-device", symptom)
    return Unusable("no-device", reason)


def choose_device(adapter: Adapter, target: Target) -> tuple[Platform, Device, list[Device]]:
    """Return the platform under test, the device under test, and all that platform's selected devices."""
    selector = os.environ.get(SELECTOR)
    try:
        found = {p: p.selected_devices() if selector else p.devices() for p in adapter.platforms()}
    except UrError as error:
        under = f" with {SELECTOR}={selector}" if selector else ""
        raise _no_device(target, f"{error.brief}{under}") from None
    variables = target.variables()
    if icd.was_ignored(variables) and (target.chosen_drivers or icd.load_error(variables)):
        raise _no_device(target, "the chosen OpenCL driver was not loaded")
    candidates = [(platform, device, devices) for platform, devices in found.items() for device in devices]
    if not candidates:
        raise _no_device(target, f"{SELECTOR}={selector} leaves no device" if selector else "no device found")
    for index, candidate in enumerate(candidates):
        named = isinstance(target.device, str) and target.device.lower() in candidate[1].info("NAME").lower()
        if named or target.device == index:
            return candidate
    names = ", ".join(f"{index}: {device.info('NAME')}" for index, (_, device, _) in enumerate(candidates))
    raise Unusable("no-device", f"there is no device {target.device!r}; the adapter has {names}")
