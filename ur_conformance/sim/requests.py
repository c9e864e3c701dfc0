"""Sets up and queries a simulated machine through plain data, so that a C program can repeat a test."""

from collections import Counter
from typing import Any

from ur_conformance.figures import KernelFigures
from ur_conformance.sim import scheduler
from ur_conformance.sim.machine import Machine
from ur_conformance.sim.memory import Memory

# The attributes of a device that tests set.
_SETTABLE = ("integrated", "ip_version")


def settings_of(machine: Machine) -> list[dict[str, Any]]:
    """Return the requests that would give a new simulated machine the same settings as this one."""
    requests: list[dict[str, Any]] = [{"initial_byte": Memory.initial_byte}]
    for index, device in enumerate(machine.all_devices()):
        traits = {name: getattr(device, name) for name in _SETTABLE if hasattr(device, name)}
        requests += [{"device": index, "trait": name, "value": value} for name, value in traits.items()]
        for kernel, figures in device.figures.items():
            given = {name: value for name, value in vars(figures).items() if value is not None}
            requests.append({"device": index, "kernel": kernel, "figures": given})
    return requests


class Requests:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._counted = Counter[str]()

    def answer(self, request: dict[str, Any], handle: int) -> int:
        """Carry out a C program's request to set up or query the machine. Only `is_live` uses `handle`."""
        machine = self._machine
        match request:
            case {"fail": function, "code": code, "after": after, "times": times}:
                machine.fail(function, code, after=after, times=times)
            case {"device": "slows down"}:
                scheduler.slow_down()
            case {"device": "catches up"}:
                scheduler.catch_up()
            case {"initial_byte": int(byte)}:
                Memory.initial_byte = byte
            case {"device": index, "trait": name, "value": value} if name in _SETTABLE:
                setattr(list(machine.all_devices())[index], name, value)
            case {"device": index, "kernel": kernel, "figures": figures}:
                list(machine.all_devices())[index].figures[kernel] = KernelFigures(**figures)
            case {"is_live": _}:
                return machine.is_live(handle)
            case {"misused": _}:
                return bool(machine.misuse)
            case {"gained": kind}:
                count = machine.census()[kind]
                gained, self._counted[kind] = count - self._counted[kind], count
                return gained
            case _:
                raise ValueError(f"a reproducer asked the simulated driver for something unknown: {request}")
        return 0
