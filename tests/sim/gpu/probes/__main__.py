"""Asks a CUDA or HIP driver every probe, and prints where it differs from the recorded answers."""

import argparse
import sys

from tests.sim.gpu.probes import answers
from tests.sim.gpu.probes.rows import PROBES
from ur_conformance.base import shipped
from ur_conformance.base.process import ProcessEnded
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError

targets = {
    name: each
    for name, each in load_config(shipped.ADAPTERS).targets.items()
    if each.adapter in ("cuda", "hip")
}
parser = argparse.ArgumentParser(prog="python -m tests.sim.gpu.probes", description=__doc__)
parser.add_argument("target", choices=targets, help="whose driver to ask; no adapter is needed")
parser.add_argument(
    "-k", default="", metavar="TEXT", help="ask only the probes whose names contain this text"
)
parser.add_argument("--record", action="store_true", help="keep the answers of a real driver")
options = parser.parse_args()
target = targets[options.target]
if options.record and target.simulated:
    parser.error("only a real driver's answers can be recorded")

known, given = answers.recorded(target.adapter), {}
try:
    for name, given[name] in answers.ask(target, [name for name in PROBES if options.k in name]):
        if given[name] != known.get(name):
            print(f"{name}: {given[name]} (recorded: {known.get(name, 'nothing')})", flush=True)
except (InputError, ProcessEnded) as error:
    parser.error(str(error))
if not given:
    parser.error(f"no probe for this driver has {options.k!r} in its name")
changed = len(given.items() - known.items())
print(f"{changed} of {len(given)} answers are not as recorded")
if options.record:
    answers.record(options.target, target.adapter, known | given)
sys.exit(bool(changed) and not options.record)
