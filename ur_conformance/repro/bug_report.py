"""The bug report that goes with a program, and the sentence that heads both."""

import re
import shlex

from ur_conformance.reports.markdown import block, escaped
from ur_conformance.repro.c_program import Source
from ur_conformance.repro.program import SOURCE_FILE, Runner, Verdict
from ur_conformance.results import steps
from ur_conformance.results.records import LOADER, NO_ONE_CALL, Result, Run, TargetRecord
from ur_conformance.text import one_line

_CALLS_SHOWN = 30
_SEEN_ELSEWHERE = {
    "hardware": "It has also been seen on hardware.",
    "virtual": "It has also been seen on the real driver, with a virtual GPU.",
    "simulator": "It has not been seen on a real driver.",
}
# A number, a constant or a short list of them.
_PLAIN_VALUE = re.compile(r"[A-Z][A-Z0-9_]+( or [A-Z0-9_]+)*|True|False|\d+|\[\d+(, \d+){0,3}\]")


def target_of(run: Run, result: Result) -> TargetRecord:
    unknown = TargetRecord(name=result.target, adapter=result.target, simulated=False, state="absent")
    return next((target for target in run.targets if target.name == result.target), unknown)


def title(run: Run, result: Result) -> str:
    """One sentence that says which call does what wrong, and in which adapter."""
    owner = "the loader" if result.per_install else f"the {target_of(run, result).adapter} adapter"
    labels = [] if result.call in (None, NO_ONE_CALL) else str(result.call).split(", ")
    call, expected, observed = labels[0] if labels else "a test", result.expected or "", result.observed or ""
    rule = run.rules.get(result.rule or "")
    if result.outcome == "crash":
        what = f"{call} ends the process with {observed}"
    elif result.outcome == "timeout":
        what = f"{call} hangs"
    elif injected := re.match(r"([^;]+ if \w+ fails)(;|$)", observed):
        what = f"{call} {injected[1]}"
    elif result.code and (
        judged := [each for each in result.calls if each.judged and each.result == result.code]
    ):
        label = next((each for each in labels if each.startswith(judged[-1].function)), judged[-1].function)
        what = f"{label} returns {result.code}"
        what += f" instead of {expected}" if _PLAIN_VALUE.fullmatch(expected) else ", which is wrong here"
    elif "(" in "".join(labels[-1:]) and all(map(_PLAIN_VALUE.fullmatch, (expected, observed))):
        what = f"{labels[-1]} answers {observed} instead of {expected}"
    elif any(isinstance(step, steps.Read) and step.right for each in result.calls for step in each.then):
        what = f"memory holds wrong data after {' and '.join(labels[:2]) or 'valid calls'}"
    elif rule:
        first = rule.text.partition(". ")[0].removesuffix(".")
        is_name = not first.partition(" ")[0].istitle()
        calls = " or ".join(labels[:2]) or call
        what = f"{calls} breaks the rule that {first if is_name else first[:1].lower() + first[1:]}"
    else:
        what = f"{result.id} fails"
    return one_line(f"In {owner}, {what}.")


def seen_on(run: Run, result: Result) -> str:
    target = target_of(run, result)
    release = f"release {run.install.release}" if run.install.release else "an unreleased build"
    machine = {
        "simulated": "a simulated driver, not on hardware",
        "virtual": "the real driver and a virtual GPU, not on hardware",
        "real": "the real driver and hardware",
    }[target.driver_kind]
    device = f" ({target.device.name}, driver {target.device.driver})" if target.devices else ""
    return f"Seen with {release} on {machine}{device}."


def heading(run: Run, result: Result) -> list[str]:
    """The paragraphs of the comment at the top of a program."""
    rule = run.rules.get(result.rule or "")
    first = title(run, result)
    more = [f"The rule: {rule.text}"] if rule and rule.text.lower() not in first.lower() else []
    return [first, *more, seen_on(run, result)]


def bug_report(run: Run, result: Result, runner: Runner, source: Source, verdict: Verdict | None) -> str:
    """`verdict` is what the program said, if it has run."""
    target = target_of(run, result)
    defect = run.defects.get(LOADER if result.per_install else target.adapter, {}).get(result.known or "")
    seen = seen_on(run, result)
    if defect and defect.seen and target.driver_kind != "real" and defect.seen != target.driver_kind:
        seen += f" {_SEEN_ELSEWHERE[defect.seen]}"
    facts = [re.sub(r" 0x[0-9a-f]+>", ">", result.message), f"test:     {result.id} on {result.target}"]
    parts = [f"# {escaped(title(run, result))}", escaped(seen), block(facts)]
    if defect:
        parts += ["## Cause", f"{escaped(defect.reason)} See {escaped(defect.source)}."]
        parts += ["## Remedy", escaped(defect.remedy)] if defect.remedy else []

    files = ", ".join(f"`{name}`" for name in (SOURCE_FILE, *source.files))
    outcome = "The program exits 1, crashes or hangs if the defect shows."
    if source.why_unchecked:
        outcome = f"The program cannot check for the defect: {escaped(source.why_unchecked)}."
    elif source.repeats_values:
        outcome += (
            " It looks for the values that broke the rule in the test, which other devices may not give."
        )
    if verdict and not source.why_unchecked:
        outcome += f" Where the test failed, it said {escaped(str(verdict))}."
    parts += ["## To reproduce", f"Put these in one folder: {files}. {outcome}"]
    parts.append(block(map(shlex.join, runner.commands(hosted=False)), "sh"))
    calls = [part.action.call.text for part in source.parts if part.function]
    parts += ["## The program's last calls, as the test made them", block(calls[-_CALLS_SHOWN:])]
    if runner.is_hosted:
        parts.append("## The machine on which it was seen")
        parts.append("With ur-conformance installed and `machine.json` there too, these commands start it:")
        parts.append(block(map(shlex.join, runner.commands(hosted=True)), "sh"))
    if result.simulation:
        parts += ["Devices:", block(result.simulation.devices)]
    if result.simulation and target.simulated:
        parts += ["The driver's answers in the test:", block(result.simulation.answers)]
    return "\n\n".join(parts) + "\n"
