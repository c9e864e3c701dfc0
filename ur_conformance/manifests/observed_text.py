"""The text of `observed/<adapter>.yaml`. What several devices or releases share is written once."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec

from ur_conformance.manifests.observed import Observation, Observed, Setting

_HEADING = "# Written by `ur-conformance xfail update`. docs/manifests.md describes the format."
# Text that needs no quotes in YAML's flow style.
_PLAIN = re.compile(r"(?!(null|Null|NULL)$)\w[\w./+()-]*(::\w+)?", re.ASCII)
# A key of a group, and one value under it.
_Fact = tuple[str, str, Observation | None]


def text_of(observed: Observed) -> str:
    settings: dict[_Fact, list[Setting]] = defaultdict(list)
    for setting, snapshot in sorted(observed.snapshots.items()):
        facts: list[_Fact] = [("lacks", reason, None) for reason in snapshot.lacks]
        facts += [("sometimes_lacks", reason, None) for reason in snapshot.sometimes_lacks]
        for fact in (*facts, *(("results", *pair) for pair in snapshot.results.items())):
            settings[fact].append(setting)
    groups: dict[tuple[Setting, ...], list[_Fact]] = defaultdict(list)
    for fact in sorted(settings, key=lambda fact: fact[:2]):
        groups[tuple(settings[fact])].append(fact)
    lines = [_HEADING, "format: 1", "devices:"]
    lines += [f"  {_flow(name)}: {_flow(each)}" for name, each in sorted(observed.devices.items())]
    lines += ["observed:" if groups else "observed: []"]
    for where, facts in sorted(groups.items()):
        lines += [f"- on: {_flow(_on(where, observed))}", *_group(facts)]
    return "\n".join(lines) + "\n"


def _on(settings: tuple[Setting, ...], observed: Observed) -> dict[str, str | list[str]]:
    releases: dict[str, list[str]] = defaultdict(list)
    for name, release in settings:
        releases[name].append(release)
    devices = observed.devices
    return {name: "all" if {*some} == {*devices[name].releases} else some for name, some in releases.items()}


def _group(facts: list[_Fact]) -> Iterator[str]:
    """A line for each reason, and for the cases of one test that show the same."""
    lines: dict[str, list[Any]] = defaultdict(list)
    cases: dict[tuple[str, bool, Observation], list[str]] = defaultdict(list)
    for key, text, observation in facts:
        if observation:
            test, bracket, case = text.partition("[")
            cases[test, bool(bracket), observation].append(case[:-1])
        else:
            lines[key].append(text)
    for (test, has_cases, observation), names in cases.items():
        named = {"test": test, "cases": names} if has_cases else {"test": test}
        lines["results"].append(named | msgspec.to_builtins(observation))
    for key, values in lines.items():
        yield f"  {key}:"
        yield from (f"  - {_flow(value)}" for value in values)


def _flow(value: Any) -> str:
    """On one line, so that a change shows as one. ruamel.yaml would take seconds over a file of this size."""
    value = msgspec.to_builtins(value)
    if isinstance(value, dict):
        pairs = (f"{_flow(key)}: {_flow(item)}" for key, item in value.items() if item not in ((), []))
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    is_plain = isinstance(value, str) and _PLAIN.fullmatch(value)
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)
