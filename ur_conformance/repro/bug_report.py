"""Writes report.md, the bug report that goes with a C program."""

from ur_conformance.reports.markdown import block, escaped
from ur_conformance.repro.program import Program
from ur_conformance.results.records import LOADER, Results

_CALLS_SHOWN = 30


def bug_report(results: Results, program: Program) -> str:
    run, result = results.run, program.result
    target = next(target for target in run.targets if target.name == result.target)
    owner = LOADER if result.per_install else target.adapter
    facts = [
        f"release: {run.install.release or 'a build with no release number'}",
        f"adapter: {target.adapter}, on a {'simulated' if target.simulated else 'real'} driver"
        + " and a virtual GPU" * target.virtual,
        *(f"device:  {device.name}, driver {device.driver}" for device in target.devices[:1]),
        f"test:    {result.id}",
    ]
    parts = [f"# {escaped(owner)}: {escaped(result.gist, 150)}", block([result.message]), block(facts)]
    if defect := run.defects.get(owner, {}).get(result.known or ""):
        parts += ["## Cause", f"{escaped(defect.reason)} See {escaped(defect.source)}."]
    outcome = ". It exits 1, crashes or hangs if the defect shows"
    if program.why_unchecked:
        outcome = f", but cannot check for the defect: {escaped(program.why_unchecked)}"
    parts += ["## To reproduce", f"The attached `repro.c` makes the same calls as the test{outcome}."]
    parts.append(block(program.commands(hosted=False), "sh"))
    parts += ["## The last calls", block(call.text for call in result.calls[-_CALLS_SHOWN:])]
    if target.simulated or target.virtual:
        parts.append("## The machine that it needs")
    if target.simulated:
        parts.append("This was seen with the real adapter on a simulated driver, not on hardware.")
    if target.virtual:
        cards = f" The emulated GPUs: {', '.join(result.simulation.devices)}." if result.simulation else ""
        parts.append(f"This was seen with the real driver on a virtual GPU, not on hardware.{escaped(cards)}")
    if program.is_hosted:
        parts.append("With ur-conformance installed, these commands run the program on that machine:")
        parts.append(block(program.commands(hosted=True), "sh"))
    if target.simulated and result.simulation:
        parts += ["Devices:", block(result.simulation.devices)]
        parts += ["The driver's answers:", block(result.simulation.answers)]
    return "\n\n".join(parts) + "\n"
