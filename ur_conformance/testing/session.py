"""One target as a test sees it. Each part starts when it is first used, and lasts as long as the process."""

import os
import traceback
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

import pytest

from ur_bindings import (
    Adapter,
    Call,
    Context,
    Device,
    HeaderMismatch,
    Kernel,
    Platform,
    Program,
    Runtime,
    UrError,
    memory,
)
from ur_conformance import kernels, native, sim
from ur_conformance.base import non_ur_steps
from ur_conformance.base.process import Process, ProcessEnded
from ur_conformance.config.adapters import Claims
from ur_conformance.config.header import header_may_differ
from ur_conformance.manifests.folders import NONE_KNOWN, KnownDefects
from ur_conformance.manifests.stopped import NOW_DECLINED
from ur_conformance.results import records
from ur_conformance.targets import start
from ur_conformance.targets.process_log import ProcessLog
from ur_conformance.targets.programs import NoImage, create_program
from ur_conformance.testing.balance import Balance
from ur_conformance.testing.declined import newly_declined
from ur_conformance.testing.gaps import GapLog
from ur_conformance.testing.internal.cleanup import Cleanup
from ur_conformance.testing.internal.comparisons import Symptom
from ur_conformance.testing.internal.history import History
from ur_conformance.testing.internal.outputs import Outputs
from ur_conformance.testing.internal.surroundings import Surroundings
from ur_conformance.testing.rules import Violation
from ur_conformance.testing.skips import (
    NotApplicable,
    blocked_by,
    machine_lacks,
    requires,
    ruled_out,
    simulator_lacks,
)
from ur_conformance.virtual.problems import GPU_PROBLEMS

T = TypeVar("T")
_ANSWERS_KEPT = 40
_RELIES_ON_CURRENT_DEVICE = "asking about a kernel while another device is current"


class SimulatorFault(Exception):
    """The simulated driver failed. It is never the adapter's fault."""

    where = "the simulated driver"


class VirtualGpuFault(SimulatorFault):
    where = "the virtual GPU"


@dataclass
class Evidence:
    """The calls, and the simulated driver's answers, up to the moment when an exception was raised."""

    calls: list[records.Call]
    simulation: records.Simulation | None


class Session:
    def __init__(
        self,
        target: start.Target,
        claims: Claims,
        process_log: ProcessLog,
        timeout: float,
        layers: Sequence[str] = (),
        known: KnownDefects = NONE_KNOWN,
    ) -> None:
        self.target = target
        self.claims = claims
        self.layers = layers
        self.cleanup = Cleanup()
        self.history = History()
        self.balance = Balance(self.cleanup, known)
        # Whether `close` judges what is left in the simulated driver.
        self.is_balanced = False
        self.outputs = Outputs(self.attach_evidence)
        self.known = known
        self.process_log = process_log
        self.timeout = timeout
        self._sub_devices: Sequence[int] | None = None
        self._once: dict[Hashable, Any] = {}
        self.gaps = GapLog()
        # Whether a gap or a change to the header has stopped a test, which may have left objects behind.
        self._was_stopped = False
        self._open_scopes = 0
        # Called with the runtime when it is opened, in this process or a new one.
        self.when_opened: list[Callable[[Runtime], object]] = []

    @property
    def started(self) -> bool:
        """Whether the target's driver has been started in this process."""
        return "_machine" in vars(self)

    @property
    def header_may_differ(self) -> bool:
        """Whether a name that the header lacks may be a change to the API, and so is to be reported."""
        return header_may_differ(self.target.install.release)

    @cached_property
    def _machine(self) -> sim.Machine | None:
        GPU_PROBLEMS.observer = self.process_log.save_gpu_failure
        machine = start.start_driver(self.target, self._sub_devices)
        if machine:
            machine.on_gap = self.gaps.add_unless_expected
        self.surroundings = Surroundings(self.history, self.target, self._sub_devices, machine)
        non_ur_steps.LISTENERS[:] = memory.WATCHERS[:] = [self.history.note]
        return machine

    @property
    def machine(self) -> sim.Machine:
        if self._machine is None:
            raise RuntimeError("a test that controls the driver needs the `simulated` mark")
        self.surroundings.is_watching = True
        return self._machine

    @cached_property
    def runtime(self) -> Runtime:
        """The loader, open but not initialised until `adapter` is used."""
        _ = self._machine
        runtime = Runtime(self.target.install)
        self.history.runtime = self.cleanup.runtime = self.outputs.runtime = runtime
        runtime.observe(self.process_log, self.surroundings, self.history, self.cleanup, self.outputs)
        if self.target.simulated:
            runtime.observe(self.balance)
        runtime.on_misfit = self.outputs.misfit
        for callback in self.when_opened:
            callback(runtime)
        return runtime

    @property
    def adapter(self) -> Adapter:
        return self.once("adapter", lambda: start.start_adapter(self.runtime, self.target, self.layers))

    @property
    def _choice(self) -> tuple[Platform, Device, list[Device]]:
        return self.once("choice", lambda: start.choose_device(self.adapter, self.target))

    @property
    def platform(self) -> Platform:
        return self._choice[0]

    @property
    def device(self) -> Device:
        return self._choice[1]

    @property
    def devices(self) -> list[Device]:
        """The platform's root devices that may be used, in urDeviceGet's order."""
        return self.platform.devices() if self.target.simulated else list(self._choice[2])

    @property
    def context(self) -> Context:
        """A context over `device` alone, which tests share."""
        return self.once("context", lambda: Context.create([self.device]))

    @cached_property
    def driver(self) -> Any:
        """The target's driver, which a test can call directly to check the adapter's answers."""
        if self.target.adapter.driver is None:
            raise ruled_out(f"{self.target.adapter_name} has no driver to compare with")
        _ = self.adapter
        return native.open_driver(self.target.adapter.driver)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Return what `make` returns. It is called once for each key, and its UR objects are kept."""
        if key not in self._once:
            with self.cleanup.kept(), self.history.kept(), self.gaps.making(key):
                try:
                    made = make()
                except UrError as error:
                    self.attach_evidence(error)
                    raise
            if made is None and self.outputs.first_wrong:
                raise self.outputs.first_wrong
            self._once[key] = made
        shared: T = self._once[key]
        return shared

    def has_defect(self, name: str) -> bool:
        """Whether a manifest lists this defect for the target. A test may avoid a defect only while it is.

        `name` is a defect's id, or a name under `breaks` in xfails/common.yaml.
        """
        return name in self.known.broken or name in self.known.entries

    def require_working(self, what: str) -> None:
        """Skips the test while a known defect breaks `what`, a name under `breaks` in xfails/common.yaml."""
        requires(what not in self.known.broken, blocked_by(self.known.broken.get(what), what))

    @property
    def last_call(self) -> Call:
        """The test's latest call, for a check that judges it after others have been made."""
        return self.history.calls[-1]

    @contextmanager
    def needing(self, feature: str | None) -> Iterator[None]:
        """In this block UNSUPPORTED_FEATURE skips the test, unless the adapter claims the feature."""
        try:
            yield
        except UrError as error:
            if error.result != "UNSUPPORTED_FEATURE" or feature is None or feature in self.claims.features:
                raise
            raise self.lacks(feature) from None

    def lacks(self, claim: str) -> NotApplicable:
        """The exception that skips a test because the adapter does not claim this feature or query."""
        if claim in self.claims.varies:
            return machine_lacks(f"'{claim}', which the adapter offers on only some devices", about=claim)
        return ruled_out(f"{self.target.adapter_name} does not claim '{claim}' in adapters.yaml", about=claim)

    def error_to_report(self, error: BaseException | None) -> BaseException | None:
        """Choose what to report for a test that raised `error`, or that passed if it is None.

        If a call gave a malformed output, that fails a passing test, and takes the place of a Python error.
        A test is skipped if it reached a gap, or was stopped by a changed header or a newly declined query.
        """
        wrong, self.outputs.first_wrong = self.outputs.first_wrong, None
        if self.gaps:
            self._was_stopped = True
            return self.gaps.as_skip()
        if isinstance(error, HeaderMismatch) and self.header_may_differ:
            self._was_stopped = True
            return NotApplicable(str(error), "release", about=error.name)
        if error and "adapter" in self._once and (query := newly_declined(self, error)):
            return ruled_out(f"{NOW_DECLINED}{query}", about=query)
        stands = isinstance(
            error, Violation | UrError | ProcessEnded | NotApplicable | NoImage | SimulatorFault
        )
        return error if stands or wrong is None else wrong

    @cached_property
    def lacks_il(self) -> bool:
        """Whether the test programs come as SPIR-V, and the device says that it takes no IL."""
        answer = "spirv" in self.target.adapter.images and self.device.question("IL_VERSION").ask()
        return bool(answer and answer.call.ok and not self.device.info("IL_VERSION").strip())

    def require_programs(self) -> None:
        requires(
            not self.lacks_il, machine_lacks("a device that takes SPIR-V, the form of the test programs")
        )

    def create_program(self, name: str, context: Context, devices: Sequence[Device]) -> Program:
        """A test program, not yet built, in the form that the adapter takes."""
        self.require_programs()
        return create_program(self.target, name, context, devices)

    def program(self, name: str) -> Program:
        """A test program, built once for the shared context."""
        return self.once(
            ("program", name),
            lambda: self.create_program(name, self.context, [self.device]).build(self.context),
        )

    def build(
        self, kernel: str, devices: Sequence[Device] | None = None, options: str | None = None
    ) -> Kernel:
        """Create a test kernel. With devices or options, its program is built anew in a new context."""
        name = kernels.program_of(kernel)
        if devices is None and options is None:
            return self.program(name).kernel(kernel)
        devices = devices or [self.device]
        context = Context.create(devices)
        return self.create_program(name, context, devices).build(context, options).kernel(kernel)

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Wraps one test or Hypothesis example. Then its objects are released, and the simulator is reset."""
        first_call = len(self.history.calls)
        if not self._open_scopes:
            self.gaps.clear()
            self._make_device_current()
        self._open_scopes += 1
        try:
            with self.cleanup.scope():
                try:
                    yield
                except Exception as error:
                    self.attach_evidence(error)
                    self._reset_machine()
                    # The first failure is the one to report.
                    with suppress(UrError):
                        self.cleanup.release_all()
                    raise
                # So that no injected failure is left for the releases.
                self._reset_machine()
        except Exception as error:
            self.attach_evidence(error)
            raise
        finally:
            self._open_scopes -= 1
            self.history.forget_from(first_call)
            self._reset_machine()
            if self.target.virtual:
                self._check_virtual_gpu()

    def _make_device_current(self) -> None:
        """Where an adapter relies on the thread's current device, undo the choice that the last test left."""
        if "choice" in self._once and self.has_defect(_RELIES_ON_CURRENT_DEVICE):
            # UR has no call for this, but the query has to select the device.
            self.device.info("GLOBAL_MEM_FREE")

    def attach_evidence(self, error: BaseException) -> None:
        # No one call shows a loss, and most are made in forks.
        is_loss = isinstance(error, Violation) and (error.shortcomings or error.merits)
        if hasattr(error, "evidence") or isinstance(error, NotApplicable) or is_loss:
            return
        vars(error)["evidence"] = self.evidence(Symptom.of(error))

    def evidence(self, symptom: Symptom | None) -> Evidence:
        simulation = None
        if self.started and (machine := self._machine):
            answers = [str(call) for call in machine.log if call.detail or "ERROR" in call.result.upper()]
            simulation = records.Simulation(
                [f"{device.name}, {len(device.sub_devices)} sub-devices" for device in machine.devices],
                answers[-_ANSWERS_KEPT:] + [f"misuse: {what}" for what in machine.misuse[:_ANSWERS_KEPT]],
            )
        elif self.target.virtual:
            simulation = records.Simulation(list(self.target.virtual), GPU_PROBLEMS.faults[:_ANSWERS_KEPT])
        return Evidence(self.history.records(symptom), simulation)

    def _reset_machine(self) -> None:
        if self.started and (machine := self._machine):
            faults = machine.errors[:]
            if machine.gaps:
                self.gaps.add(*dict.fromkeys(machine.gaps))
            machine.reset()
            self.surroundings.forget()
            if faults:
                raise SimulatorFault("; ".join(dict.fromkeys(faults)))

    def _check_virtual_gpu(self) -> None:
        failures, limits = GPU_PROBLEMS.failures(), GPU_PROBLEMS.limits[:1]
        GPU_PROBLEMS.clear()
        if failures:
            raise VirtualGpuFault("; ".join(failures))
        if limits:
            raise simulator_lacks(limits[0] + records.BEYOND_VIRTUAL_GPU)

    def in_new_process(
        self, body: Callable[[], T], *, sub_devices: Sequence[int] | None = None, env: Mapping[str, str] = {}
    ) -> T:
        """Run `body` in a fork that starts the target anew, with these sub-devices and variables.

        Its value or exception comes back. The test needs the `own_process` mark, and must not have started
        the session itself.
        """
        self.require_not_started("in_new_process")

        def run(connection: Connection) -> None:
            if sub_devices is not None:
                # The user's choice of device was made among those of another machine.
                self._sub_devices, self.target = sub_devices, replace(self.target, device=0)
                os.environ.pop(start.SELECTOR, None)
            os.environ.update(env)
            self.run_in_fork(body, connection)

        process = Process(run)
        try:
            value, error = process.receive(self.timeout)
            if error:
                raise error
            process.join(self.timeout)
        finally:
            process.kill()
        return cast(T, value)

    def require_not_started(self, user: str) -> None:
        if self.started:
            raise RuntimeError(f"{user} needs the `own_process` mark and a session that has not started")

    def run_in_fork(self, body: Callable[[], object], connection: Connection) -> None:
        """In a fork: run `body`, end the session, and send the parent the value and any exception."""
        try:
            with self.scope():
                value = body()
            self.close()
            connection.send((value, self.error_to_report(None)))
        except BaseException as error:
            connection.send((None, portable(self.error_to_report(error) or error)))

    def close(self) -> None:
        """Releases what was kept and tears the loader down, as a careful application does."""
        try:
            self._tear_down()
        except (UrError, Violation, HeaderMismatch) as error:
            is_changed = isinstance(error, HeaderMismatch) and self.header_may_differ
            if not (self._was_stopped or self.gaps or is_changed):
                raise

    def _tear_down(self) -> None:
        if "adapter" in self._once:
            if self.is_balanced:
                self.balance.turn_to("the teardown")
            self.cleanup.release_all()
            # In a process that a test forked, the test's scope is still open.
            with self.cleanup.kept():
                self.cleanup.release_all()
            self._once["adapter"].release()
            self._once.clear()
            self.runtime.stop()
            if self.is_balanced:
                self.balance.check()


def portable(error: BaseException) -> BaseException:
    """Prepare an exception for pickling, which drops its traceback and fails on pytest's Skipped."""
    if isinstance(error, pytest.skip.Exception):
        return NotApplicable(str(error))
    if not isinstance(error, AssertionError | UrError):
        error.add_note("".join(traceback.format_tb(error.__traceback__)))
    return error
