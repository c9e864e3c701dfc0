"""Times the builds, queries and launches of each real target, in a worker process for each target."""

import gc
import os
import platform
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from ur_bindings import Device, InstallError, Runtime, UrError
from ur_conformance import kernels
from ur_conformance.base.process import ProcessEnded
from ur_conformance.base.worker import in_worker
from ur_conformance.bench.adapter import KERNEL, AdapterSteps
from ur_conformance.bench.stopwatch import Stopwatch
from ur_conformance.errors import InputError
from ur_conformance.native import DriverError, open_driver
from ur_conformance.native.architectures import runs_on
from ur_conformance.native.maker import Form, Steps
from ur_conformance.results.bench import Bench, Cost, TargetCosts
from ur_conformance.results.records import DeviceRecord
from ur_conformance.targets import start
from ur_conformance.targets.selection import Selection
from ur_conformance.targets.start import Target, Unusable

_PROGRAM = kernels.program_of(KERNEL)
_WARM_QUERIES, _LAUNCHES = 200, 50
_SAMPLES_PER_BUILD, _FEWEST_BUILDS = 5, 2
# With a compiler cache, every build from IL after the first would only be a look-up on disk.
_NO_COMPILER_CACHE = {"CUDA_CACHE_DISABLE": "1", "NEO_CACHE_PERSISTENT": "0", "POCL_KERNEL_CACHE": "0"}


def run_bench(selection: Selection, samples: int, show: Callable[[TargetCosts], object]) -> Bench:
    """Time each target and pass its costs to `show`. Raises InputError if a named target cannot run."""
    _, targets = selection.resolve()
    started = datetime.now(UTC).isoformat(timespec="seconds")
    measured, unused = [], []
    for target in targets:
        try:
            measured.append(time_target(target, samples, selection.timeout))
        except Unusable as unusable:
            if selection.targets:
                raise InputError(f"the target {target.name} cannot be used: {unusable}") from None
            unused.append(TargetCosts(name=target.name, notes=[f"not run: {unusable}"]))
        else:
            show(measured[-1])
    install = start.install_record(targets[0].install)
    if not measured:
        reasons = "".join(f"\n  {target.name}: {target.notes[0]}" for target in unused)
        raise InputError(f"no real target can run in {install.prefix}:{reasons}")
    return Bench(install=install, started=started, processor=_processor(), bench=measured + unused)


def time_target(target: Target, samples: int, timeout: float) -> TargetCosts:
    """Time one target in a worker process. Raises Unusable if the target does not start."""
    target.require_present()
    step = "starting"
    try:
        for message in in_worker(partial(_measure, target, samples), timeout):
            if isinstance(message, Unusable):
                raise message
            if isinstance(message, TargetCosts):
                return message
            step = message
    except ProcessEnded as ended:
        return TargetCosts(name=target.name, error=f"{ended.outcome} ({ended}) while {step}")
    raise AssertionError("the worker always ends with the costs")


def _processor() -> str:
    model = re.search(r"^model name\s*: (.+)$", Path("/proc/cpuinfo").read_text(errors="replace"), re.M)
    return model[1] if model else platform.machine()


def _measure(target: Target, samples: int) -> Iterator[Unusable | str | TargetCosts]:
    """Time one target in this process. Yields each step's name, to explain a crash, and then the costs."""
    for name, value in _NO_COMPILER_CACHE.items():
        os.environ.setdefault(name, value)
    try:
        start.start_driver(target)
        _, device, _ = start.choose_device(start.start_adapter(Runtime(target.install), target), target)
    except (Unusable, InstallError, UrError) as error:
        yield error if isinstance(error, Unusable) else Unusable("unloadable", str(error))
        return
    gc.disable()
    result = TargetCosts(
        name=target.name, device=DeviceRecord(*(device.info(q).strip() for q in ("NAME", "DRIVER_VERSION")))
    )
    try:
        yield "preparing"
        script = _Script(target, device, samples, result.notes)
        yield from script.run()
        result.costs = script.costs()
    except UrError as error:
        result.error = error.brief
    except DriverError as error:
        result.error = str(error)
    yield result


class _Script:
    """Times the adapter and the driver alternately, so that load on the host affects both alike."""

    def __init__(self, target: Target, device: Device, samples: int, notes: list[str]) -> None:
        self._target, self._notes = target, notes
        watch = Stopwatch()
        self._adapter = AdapterSteps(target, device, watch.call)
        self._watches: dict[Steps, Stopwatch] = {self._adapter: watch}
        # One extra turn, since the stopwatch leaves out the first sample.
        self._turns = samples + 1
        self._build_turns = max(samples // _SAMPLES_PER_BUILD, _FEWEST_BUILDS) + 1
        self._refused: dict[str, str] = {}

    def run(self) -> Iterator[str]:
        images = self._images()
        form, image = next(iter(images.items()))
        programs = [self._adapter.build(self._adapter.create_program(image, form))]
        name, adapter, watch = self._target.adapter.driver, self._adapter, Stopwatch()
        if name and (driver := open_driver(name).steps(adapter.context, adapter.device, watch.call)):
            self._watches[driver] = watch
            programs.append(driver.build(driver.create_program(image, form)))
        for form, image in images.items():
            for api, _ in self._in_turns(programs, self._build_turns):
                yield f"building from {form}"
                _time_build(api, self._watches[api], image, form)
        yield "creating kernels"
        for api, program in self._in_turns(programs):
            with self._watches[api].operation("create kernel, again"):
                kernel = api.kernel(program, KERNEL)
            api.destroy(kernel)
        for query in self._adapter.queries:
            yield f"asking for {query}"
            self._time_query(programs, query)
        yield "launching"
        pairs = [(api.queue("in-order"), api.kernel(p, KERNEL)) for api, p in self._in_turns(programs, 1)]
        for api, (queue, kernel) in self._in_turns(pairs):
            with self._watches[api].operation("launch an empty kernel", _LAUNCHES):
                api.launch(queue, kernel)
            api.finish(queue)

    def costs(self) -> list[Cost]:
        adapter, *others = (watch.timings() for watch in self._watches.values())
        driver = others[0] if others else {}
        timed = [Cost(operation, timing, driver.get(operation)) for operation, timing in adapter.items()]
        return timed + [Cost(operation, refused=result) for operation, result in self._refused.items()]

    def _in_turns(self, objects: Sequence[Any], turns: int | None = None) -> Iterator[tuple[Steps, Any]]:
        """Yield the adapter and the driver, each with its object, swapping their order on every turn."""
        pairs = list(zip(self._watches, objects, strict=True))
        for _ in range(turns or self._turns):
            yield from pairs
            pairs.reverse()

    def _images(self) -> dict[Form, bytes]:
        adapter, formats = self._adapter, self._target.adapter.images
        if "host" in formats:
            return {"binary": b""}
        if "spirv" in formats:
            il = kernels.image(_PROGRAM, "spirv")
            with adapter.build(adapter.create_program(il, "IL")) as program:
                return {"IL": il, "binary": program.binaries()[0]}
        images: dict[Form, bytes] = {"IL": kernels.image(_PROGRAM, "ptx")} if "ptx" in formats else {}
        version = adapter.device.info("VERSION")
        for format in ("cubin", "amdgpu"):
            fitting = [a for a in kernels.architectures(_PROGRAM, format) if runs_on(a, version)]
            if fitting and self._target.loads(format):
                return images | {"binary": kernels.image(_PROGRAM, format, fitting[-1])}
        missing = f"the test kernels have no binary for the architecture {version}"
        if not images:
            raise DriverError(missing)
        self._notes.append(missing)
        return images

    def _time_query(self, programs: Sequence[Any], query: str) -> None:
        name = self._adapter.device.runtime.spec.queries[query].name
        try:
            with self._adapter.kernel(programs[0], KERNEL) as kernel:
                self._adapter.ask(kernel, query)
        except UrError as error:
            self._refused[name] = error.result
            return
        for api, program in self._in_turns(programs):
            if query in api.queries:
                _time_asking(api, self._watches[api], program, query, name)


def _time_build(api: Steps, watch: Stopwatch, image: bytes, form: Form) -> None:
    with watch.operation(f"create program from {form}"):
        created = api.create_program(image, form)
    with watch.operation(f"build program from {form}"):
        program = api.build(created)
    with watch.operation(f"create kernel, first after {form}"):
        kernel = api.kernel(program, KERNEL)
    api.destroy(kernel)
    api.destroy(program)


def _time_asking(api: Steps, watch: Stopwatch, program: Any, query: str, name: str) -> None:
    kernel = api.kernel(program, KERNEL)
    for operation, calls in ((f"{name}, cold", 1), (f"{name}, warm", _WARM_QUERIES)):
        # The driver may have no such query, if the adapter answers it without the driver.
        with suppress(DriverError), watch.operation(operation, calls):
            api.ask(kernel, query)
    api.destroy(kernel)
