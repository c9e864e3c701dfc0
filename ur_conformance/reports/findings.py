"""docs/findings.md: every known defect, from the manifests."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from ur_conformance.base.text import counted
from ur_conformance.config.adapters import Config
from ur_conformance.config.conditions import NO_VARIANT, Seen, Situation, When
from ur_conformance.config.releases import RELEASES, WHEEL_ADAPTERS
from ur_conformance.manifests.entries import Entry, Item
from ur_conformance.manifests.folders import Manifests
from ur_conformance.reports.commands import PROGRAM, installing, quoted
from ur_conformance.reports.defects import MEANINGS, RATINGS, worst
from ur_conformance.reports.markdown import code, escaped, table
from ur_conformance.reports.sources import place_of
from ur_conformance.results.records import LOADER, PROCESS, node_id

_INTRODUCTION = """\
# Findings

{count}, the worst first, as listed in `xfails/`. `ur-conformance xfail findings` writes this page from them.
The [severities](manifests.md#severities) are model-labelled.

Of each defect's commands, the first runs one case so that it shows as a failure, and the second
[writes and runs a C program](running.md#reproducing-it-without-the-suite) for it.

- A target that ends in `-sim` is the real adapter on a simulated driver. One that ends in `-virtual` is the
  real adapter and Intel's real driver on a virtual GPU. What follows a `+` is a [variant](variants.md).
- "Seen on" is the most real thing on which [recorded results](manifests.md#known-devices) show the defect:
  hardware, the real driver with no GPU, or the simulator alone.
- "Source builds" are adapters that Intel's wheels do not hold, or code newer than the last release. Set
  `UR_BUILD` to the prefix of such a build.
- A command for an older release installs it first, which takes about 1.5 GB.
- Where "releases" names a platform, a driver or a kind of GPU, the commands need that too: choose
  [the OpenCL driver](adapters.md#choosing-an-opencl-driver), or [a variant](adapters.md#machines)."""
_SEEN: dict[Seen, str] = {"hardware": "hardware", "virtual": "real driver", "simulator": "simulator alone"}


def findings(manifests: Manifests, config: Config) -> str:
    """Entries that have one id in several manifests are one defect."""
    defects: dict[str, dict[str, Entry]] = defaultdict(dict)
    for adapter in (*config.adapters, LOADER):
        sightings = {each for layer in manifests.observed(adapter) for each in layer.sightings()}
        seen = {id: on for on in reversed(_SEEN) for id, where in sightings if where == on}
        for entry in manifests.of(adapter):
            defects[entry.id][adapter] = replace(entry, seen=seen.get(entry.id, entry.seen))
    rated: dict[str, list[str]] = {rating: [] for rating in RATINGS}
    for name in sorted(defects):
        rated[worst(entry.severity for entry in defects[name].values())].append(name)
    lines = [_INTRODUCTION.format(count=counted(len(defects), "known defect"))]
    for rating in filter(rated.get, RATINGS):
        lines += ["", f"## {rating} ({len(rated[rating])})", "", MEANINGS[rating], ""]
        rows = (_row(name, defects[name]) for name in rated[rating])
        lines += table(["defect", "adapters", "releases", "seen on"], rows)
    lines += ["", "## Each defect"]
    for name in (name for names in rated.values() for name in names):
        lines += ["", f"### {escaped(name)}", *_details(defects[name], config)]
    return "\n".join(lines) + "\n"


def _row(name: str, entries: dict[str, Entry]) -> list[str]:
    link = f"[{escaped(name)}](#{_anchor(name)})"
    return [link, ", ".join(map(code, entries)), _all_releases(entries), _seen(entries)]


def _details(entries: dict[str, Entry], config: Config) -> Iterator[str]:
    for reason in dict.fromkeys(entry.reason for entry in entries.values()):
        yield from ("", escaped(reason))
    for difference in dict.fromkeys(entry.differs for entry in entries.values() if entry.differs):
        yield from ("", escaped(difference))
    yield ""
    yield from table(
        ["adapter", "severity", "releases", "seen on", "shows as", "cases", "source"],
        (
            [
                code(adapter),
                entry.severity or "",
                _all_releases({adapter: entry}) + _limits(entry.when),
                _seen({adapter: entry}),
                _shows_as(entry),
                f"{len({test_id for item in entry.items for test_id in item.ids}):,}",
                _source(entry.source),
            ]
            for adapter, entry in entries.items()
        ),
    )
    yield ""
    yield from (f"    {command}" for command in _commands(entries, config))


def _source(source: str) -> str:
    return f"[{code(place)}]({source})" if (place := place_of(source)) else code(source)


def _seen(entries: dict[str, Entry]) -> str:
    found = {entry.seen for entry in entries.values()}
    return next((text for seen, text in _SEEN.items() if seen in found), "not recorded")


def _anchor(name: str) -> str:
    return "".join(character for character in name.lower() if character.isalnum() or character in "-_")


def _releases(adapter: str, entry: Entry, item: Item) -> list[str | None]:
    """The published releases in which an item applies; None stands for source builds."""
    published = RELEASES if adapter in (*WHEEL_ADAPTERS, LOADER) else ()
    conditions = [When(runtime=when.runtime) for when in (entry.when, item.when)]
    holding = [r for r in published if all(when.holds(Situation(r, "", "", False)) for when in conditions)]
    return [*holding] or [None]


def _all_releases(entries: dict[str, Entry]) -> str:
    found = {
        release
        for adapter, entry in entries.items()
        for item in entry.items
        for release in _releases(adapter, entry, item)
    }
    published = [release for release in RELEASES if release in found]
    if len(published) > 2 and published[-1] == RELEASES[RELEASES.index(published[0]) + len(published) - 1]:
        published = [f"{published[0]} to {published[-1]}"]
    return ", ".join(published + ["source builds"] * (None in found))


def _limits(when: When) -> str:
    rest = replace(when, runtime=None)
    return "" if rest == When() else f" ({escaped(str(rest))})"


def _shows_as(entry: Entry) -> str:
    shown = [code(each.rule or "") if each.outcome == "fail" else each.outcome for each in entry.signatures]
    kinds = {item.kind or entry.kind for item in entry.items}
    notes = {"flaky": "at times only", "do-not-run": "not run by default"}
    some = "" if len(kinds) == 1 else "some cases "
    return ", ".join(dict.fromkeys(shown + [some + note for kind, note in notes.items() if kind in kinds]))


def _commands(entries: dict[str, Entry], config: Config) -> Iterator[str]:
    """For the case that takes least to see: the newest release, no variant, no hardware."""

    def effort(choice: tuple[str, Entry, Item]) -> tuple[bool, ...]:
        whens = choice[1].when, choice[2].when
        return (
            choice[2].kind is not None,
            _releases(*choice)[-1] != RELEASES[-1],
            any(
                when.platform or when.device or when.driver or when.integrated or when.driver_version
                for when in whens
            ),
            any(when.simulated is False or when.virtual for when in whens),
            any(when.variant not in (None, NO_VARIANT) for when in whens),
        )

    choices = ((adapter, entry, item) for adapter, entry in entries.items() for item in entry.items)
    adapter, entry, item = min(choices, key=effort)
    target, release = _target(adapter, (entry.when, item.when), config), _releases(adapter, entry, item)[-1]
    prefix = [] if release == RELEASES[-1] else [installing(release) if release else '--prefix "$UR_BUILD"']
    arguments = [*prefix, "--target", quoted(target)]
    if item.test.startswith(PROCESS):
        yield " ".join([PROGRAM, "run", "--show-known", *arguments])
        return
    for command in ("run --show-known", "repro --run"):
        yield " ".join([PROGRAM, command, *arguments, quoted(node_id(item.ids[0], target))])


def _target(adapter: str, whens: tuple[When, When], config: Config) -> str:
    variant = next((when.variant for when in whens if when.variant not in (None, NO_VARIANT)), None)
    allowed = config.variants[variant].targets if variant in config.variants else config.targets
    own = {
        name: each
        for name, each in config.targets.items()
        if adapter in (each.adapter, LOADER) and name in allowed
    }
    simulated = adapter != LOADER and all(when.simulated is not False and not when.virtual for when in whens)
    name = min(
        own, key=lambda name: (own[name].simulated != simulated, not own[name].virtual), default=adapter
    )
    if adapter == LOADER:
        name = next(iter(own), name)
    return f"{name}+{variant}" if variant else name
