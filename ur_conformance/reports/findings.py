"""The findings: every known defect of the manifests, for the Markdown file and the nightly site."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from ur_conformance.config.adapters import Config
from ur_conformance.config.conditions import NO_VARIANT, Seen, Situation, When
from ur_conformance.config.releases import RELEASES, WHEEL_ADAPTERS
from ur_conformance.manifests.entries import Entry, Item
from ur_conformance.manifests.folders import Manifests
from ur_conformance.reports.commands import PROGRAM, installing, quoted
from ur_conformance.reports.defects import MEANINGS, RATING_NAMES, RATINGS, worst
from ur_conformance.reports.markdown import code, escaped, table
from ur_conformance.reports.sources import place_of
from ur_conformance.results.records import LOADER, PROCESS, node_id
from ur_conformance.text import counted

# Plain text with no links, since the findings are also read far from the documentation.
NOTES = (
    "The severities are model-labelled. docs/glossary.md in the repository explains the terms.",
    "Each defect has two commands. The first runs one of its tests and shows the failure. The second writes "
    "a C program for that failure and runs it.",
    "A target that ends in -sim is the real adapter on a simulated driver. One that ends in -virtual is the "
    "real adapter and Intel's real driver on a virtual GPU. What follows a + is a variant.",
    '"Seen on" says where recorded results show the defect: on hardware, or else on the real driver with no '
    "GPU, or else on the simulator alone.",
    '"Source builds" are adapters that Intel\'s wheels do not hold, or code newer than the last release. Set '
    "UR_BUILD to the prefix of such a build.",
    "A command for an older release installs it first, which takes about 1.5 GB.",
    'Where "releases" names a platform, a driver or a kind of GPU, the commands need that too. Choose the '
    "OpenCL driver with OCL_ICD_VENDORS, or a simulated machine with --variant.",
)
DEFECT_COLUMNS = ("defect", "adapters", "releases", "seen on")
ADAPTER_COLUMNS = ("adapter", "severity", "releases", "seen on", "shows as", "cases", "source")
_SEEN: dict[Seen, str] = {"hardware": "hardware", "virtual": "real driver", "simulator": "simulator alone"}


@dataclass(frozen=True)
class AdapterRow:
    """What one adapter's manifest says of a defect. `cells` are the columns between adapter and source."""

    adapter: str
    cells: list[str]
    source: str


@dataclass(frozen=True)
class ListedDefect:
    name: str
    releases: str
    seen: str
    paragraphs: list[str]
    rows: list[AdapterRow]
    commands: list[str]


Findings = dict[str, list[ListedDefect]]


def gather_findings(manifests: Manifests, config: Config) -> Findings:
    """The defects by severity, the worst first. Entries with one id in several manifests are one defect."""
    defects: dict[str, dict[str, Entry]] = defaultdict(dict)
    for adapter in (*config.adapters, LOADER):
        sightings = {each for layer in manifests.observed(adapter) for each in layer.sightings()}
        seen = {id: on for on in reversed(_SEEN) for id, where in sightings if where == on}
        for entry in manifests.of(adapter):
            defects[entry.id][adapter] = replace(entry, seen=seen.get(entry.id, entry.seen))
    rated: Findings = {rating: [] for rating in RATINGS}
    for name, entries in sorted(defects.items()):
        rated[worst(entry.severity for entry in entries.values())].append(_defect(name, entries, config))
    return {rating: alike for rating, alike in rated.items() if alike}


def introduction(findings: Findings) -> str:
    return f"The manifests list {counted(sum(map(len, findings.values())), 'known defect')}, the worst first."


def findings_markdown(findings: Findings) -> str:
    lines = ["# Findings", "", introduction(findings), "", *(f"- {escaped(note)}" for note in NOTES)]
    for rating, defects in findings.items():
        lines += ["", f"## {RATING_NAMES[rating]} ({len(defects)})", "", MEANINGS[rating], ""]
        lines += table(DEFECT_COLUMNS, map(_defect_cells, defects))
    lines += ["", "## Each defect"]
    for defect in (defect for defects in findings.values() for defect in defects):
        lines += ["", f"### {escaped(defect.name)}", ""]
        lines += [line for paragraph in defect.paragraphs for line in (escaped(paragraph), "")]
        rows = ([code(row.adapter), *map(escaped, row.cells), _source(row.source)] for row in defect.rows)
        lines += [*table(ADAPTER_COLUMNS, rows), "", *(f"    {command}" for command in defect.commands)]
    return "\n".join(lines) + "\n"


def _defect_cells(defect: ListedDefect) -> list[str]:
    link = f"[{escaped(defect.name)}](#{_anchor(defect.name)})"
    return [link, ", ".join(code(row.adapter) for row in defect.rows), defect.releases, defect.seen]


def _defect(name: str, entries: dict[str, Entry], config: Config) -> ListedDefect:
    texts = [entry.reason for entry in entries.values()] + [entry.differs for entry in entries.values()]
    return ListedDefect(
        name=name,
        releases=_all_releases(entries),
        seen=_seen(entries),
        paragraphs=[text for text in dict.fromkeys(texts) if text],
        rows=[_adapter_row(adapter, entry) for adapter, entry in entries.items()],
        commands=list(_commands(entries, config)),
    )


def _adapter_row(adapter: str, entry: Entry) -> AdapterRow:
    releases = _all_releases({adapter: entry}) + _limits(entry.when)
    cases = len({test_id for item in entry.items for test_id in item.ids})
    severity = RATING_NAMES[entry.severity] if entry.severity else ""
    cells = [severity, releases, _seen({adapter: entry}), _shows_as(entry), f"{cases:,}"]
    return AdapterRow(adapter, cells, entry.source)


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
    return "" if rest == When() else f" ({rest})"


def _shows_as(entry: Entry) -> str:
    shown = [(each.rule or "") if each.outcome == "fail" else each.outcome for each in entry.signatures]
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
