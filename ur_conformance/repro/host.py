"""Runs a compiled program on the simulated driver or virtual GPU that its machine.json describes.

python -m ur_conformance.repro.host ./repro machine.json
"""

import ctypes
import json
import os
import sys
from pathlib import Path

import msgspec

from ur_conformance import sim
from ur_conformance.errors import InputError
from ur_conformance.results.steps import Start
from ur_conformance.sim.requests import Requests
from ur_conformance.virtual.driver import NoDriver, start_gpu
from ur_conformance.virtual.problems import GPU_PROBLEMS

_Hook = ctypes.CFUNCTYPE(ctypes.c_long, ctypes.c_char_p, ctypes.c_size_t)


def _not_checked(why: object) -> None:
    """Print a line that overrides the C program's own verdict."""
    print(f"\nNOT CHECKED: {why}", flush=True)


def main(library: str, description: str) -> int:
    start, machine = msgspec.json.decode(Path(description).read_bytes(), type=Start), None
    if start.virtual:
        GPU_PROBLEMS.observer = lambda what: _not_checked(f"the virtual GPU failed: {what}")
        start_gpu(start.virtual)
    if start.simulated:
        for folder in map(Path, start.library_folders):
            for adapter in folder.glob("libur_*.so.0"):
                sim.prepare_for(start.simulated, adapter)
        machine = sim.start(start.simulated, start.sub_devices, msgspec.convert(start.model, sim.Model))
    program = ctypes.CDLL(str(Path(library).absolute()))
    injected: list[str] = []
    # Only a program that asks something of the simulator has this variable.
    if machine and hasattr(program, "simulator"):
        requests = Requests(machine)

        def answer(request: bytes, handle: int) -> int:
            try:
                asked = json.loads(request)
                injected.extend([asked["fail"]] if "fail" in asked else [])
                return requests.answer(asked, handle)
            except (ValueError, LookupError, TypeError) as error:
                _not_checked(error)
                os._exit(2)

        hook = _Hook(answer)
        ctypes.c_void_p.in_dll(program, "simulator").value = ctypes.cast(hook, ctypes.c_void_p).value
    status: int = program.main()
    ctypes.CDLL(None).fflush(None)
    if machine and (faults := [*machine.gaps, *machine.errors]):
        _not_checked(f"the simulated driver failed: {faults[0]}")
        return 2
    if machine and injected and status == 1 and not any("injected" in call.detail for call in machine.log):
        _not_checked(f"the adapter never made the call to {injected[0]} that fails in the test")
        return 2
    return status


if __name__ == "__main__":
    try:
        # Skip the adapter's destructors, since the program releases nothing and does not test teardown.
        os._exit(main(*sys.argv[1:3]))
    except (InputError, NoDriver, OSError, KeyError, TypeError, msgspec.MsgspecError) as error:
        _not_checked(error)
        sys.exit(2)
