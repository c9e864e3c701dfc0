"""Writes the Markdown that goes with a C program."""

from ur_conformance.reports.markdown import block, escaped
from ur_conformance.repro.launch import Launch
from ur_conformance.results.records import LOADER, Result, Results

_CALLS_SHOWN = 30


def bug_report(results: Results, result: Result, launch: Launch, gap: str | None) -> str:
    run = results.run
    target = next(target for target in run.targets if target.name == result.target)
    owner = LOADER if result.per_install else target.adapter
    facts = [
        f"release: {run.install.release or 'a build with no release number'}",
        f"adapter: {target.adapter}, on a {'simulated' if target.simulated else 'real'} driver"
        + " and a virtual GPU" * target.virtual,
        *(f"device:  {device.name}, driver {device.driver}" for device in target.devices[:1]),
        f"test:    {result.id}",
    ]
    parts = [
        f"# {escaped(owner)}: {escaped(result.gist, 150)}",
        block([result.message]),
        block(facts),
    ]
    if defect := run.defects.get(owner, {}).get(result.known or ""):
        parts += ["## Cause", f"{escaped(defect.reason)} See {escaped(defect.source)}."]
    parts += [
        "## To reproduce",
        f"The attached `repro.c` makes the same calls, but cannot check the defect: {escaped(gap)}."
        if gap
        else "The attached `repro.c` makes the same calls. It exits 1, crashes or hangs if the defect shows.",
        block(launch.commands(hosted=False), "sh"),
        "## The last calls",
        block(call.text for call in result.calls[-_CALLS_SHOWN:]),
    ]
    if target.simulated:
        parts += [
            "## The machine that it needs",
            "This was seen with the real adapter on a simulated driver, not on hardware.",
        ]
    if target.virtual:
        cards = f" Its cards: {', '.join(result.simulation.devices)}." if result.simulation else ""
        parts += [
            "## The machine that it needs",
            f"This was seen with the real driver on a virtual GPU, not on hardware.{escaped(cards)}",
        ]
    if launch.is_hosted:
        parts += [
            "With ur-conformance installed, these commands run the program on that machine:",
            block(launch.commands(hosted=True), "sh"),
        ]
    if target.simulated and result.simulation:
        parts += [
            "Devices:",
            block(result.simulation.devices),
            "The driver's answers:",
            block(result.simulation.answers),
        ]
    return "\n\n".join(parts) + "\n"
