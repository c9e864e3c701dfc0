"""Runs the probes on a target's driver, and keeps what real drivers answered."""

from functools import partial
from importlib import import_module
from pathlib import Path

from tests.sim.gpu.probes.prober import NotAsked, Prober
from tests.sim.gpu.probes.rows import PROBES
from ur_conformance import sim
from ur_conformance.base.process import Process, ProcessEnded, discard_output
from ur_conformance.errors import InputError
from ur_conformance.virtual.driver import start_gpu

_SECONDS = 30


def file_of(driver):
    return Path(__file__).with_name(f"{driver}.txt")


def recorded(driver):
    lines = file_of(driver).read_text().splitlines()
    return dict(line.split(": ", 1) for line in lines if not line.startswith("#"))


def record(target_name, driver, answers):
    lines = [f"# Written by `python -m tests.sim.gpu.probes {target_name} --record`."]
    lines += [f"{name}: {answers[name]}" for name in PROBES if name in answers]
    file_of(driver).write_text("\n".join(lines) + "\n")


def ask(target, names):
    """Yields the name and answer of each probe that applies. `target` is an entry of adapters.yaml."""
    if target.simulated:
        import_module(f"{sim.__name__}.{target.adapter}")
    left = [*names]
    while left:
        # A probe may end its process, or leave the driver unusable. A new process then asks the rest.
        process, is_usable = Process(partial(_serve, target, left)), True
        try:
            if problem := process.receive(_SECONDS):
                raise InputError(f"the {target.adapter} driver does not start: {problem}")
            while left and is_usable:
                name = left.pop(0)
                try:
                    answer, is_usable = process.receive(_SECONDS)
                except ProcessEnded as ended:
                    answer, is_usable = f"dies with {ended}", False
                if answer is not None:
                    yield name, answer
        finally:
            process.kill()


def _serve(target, names, connection):
    discard_output()
    try:
        machine = sim.start(target.adapter, [0, 0]) if target.simulated else None
        if target.virtual:
            start_gpu(target.virtual)
        gpu = Prober(target.adapter)
    except Exception as error:
        connection.send(str(error))
        return
    connection.send("")
    for name in names:
        try:
            answer = _text(PROBES[name](gpu))
        except NotAsked:
            answer = None
        except AssertionError as error:
            answer = f"not reached, since {error}"
        except Exception as error:
            answer = f"the probe raised {error!r}"
        is_usable = gpu.call("synchronize") == "SUCCESS"
        if machine:
            answer = answer and "; ".join([answer, *machine.gaps, *machine.errors])
            machine.reset()
        connection.send((answer, is_usable))


def _text(answer):
    return ", ".join(map(_text, answer)) if isinstance(answer, list | tuple) else str(answer)
