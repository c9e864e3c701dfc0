"""The findings: a list of every known defect in the manifests, for `xfail findings` and the nightly site."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from ur_conformance.config.adapters import Config
from ur_conformance.config.conditions import NO_VARIANT, SEEN_NAMES, Situation, When
from ur_conformance.config.releases import RELEASES
from ur_conformance.manifests.entries import Entry, Item
from ur_conformance.manifests.evidence import published_releases
from ur_conformance.manifests.folders import Manifests
from ur_conformance.reports.commands import PROGRAM, installing, quoted
from ur_conformance.reports.defects import MEANINGS, RATING_NAMES, RATINGS, place_of, worst
from ur_conformance.reports.markdown import code, escaped, table
from ur_conformance.results.records import LOADER, PROCESS, node_id
from ur_conformance.text import counted

# Plain text with no links, since the findings are also read far from the documentation.
NOTES = (
    "The severities are model-labelled. docs/glossary.md in the repository explains the terms.",
    "Each defect has two commands. The first runs one of its tests and shows the failure. The second writes "
    "a C program for that failure and runs it.",
    "A target that ends in -sim is the real adapter on a simulated driver. One that ends in -virtual is the "
    "real adapter and the vendor's real driver on a virtual GPU. What follows a + is a variant.",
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


class ListedDefect:
    """What the findings say of one defect. `entries` are its manifest entries, by adapter."""

    def __init__(self, name: str, entries: dict[str, Entry], config: Config) -> None:
        self.name, self.releases, self.seen = name, _all_releases(entries), _seen(entries)
        self.severity = worst(entry.severity for entry in entries.values())
        texts = [entry.reason for entry in entries.values()] + [entry.differs for entry in entries.values()]
        self.paragraphs = [text for text in dict.fromkeys(texts) if text]
        # By adapter: the cells of its row in the defect's table, and its entry's source.
        self.rows = {adapter: (_cells(adapter, entry), entry.source) for adapter, entry in entries.items()}
        self.commands = list(_commands(entries, config))


Findings = dict[str, list[ListedDefect]]


def gather_findings(manifests: Manifests, config: Config) -> Findings:
    """The defects by severity, the worst first. Entries with one id in several manifests are one defect."""
    entries: dict[str, dict[str, Entry]] = defaultdict(dict)
    for adapter in (*config.adapters, LOADER):
        seen = manifests.seen(adapter)
        for entry in manifests.of(adapter):
            entries[entry.id][adapter] = replace(entry, seen=seen[entry.id])
    defects = [ListedDefect(name, entries[name], config) for name in sorted(entries)]
    rated = {rating: [defect for defect in defects if defect.severity == rating] for rating in RATINGS}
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
        rows = []
        for adapter, (cells, source) in defect.rows.items():
            link = f"[{code(place)}]({source})" if (place := place_of(source)) else code(source)
            rows.append([code(adapter), *map(escaped, cells), link])
        lines += [*table(ADAPTER_COLUMNS, rows), "", *(f"    {command}" for command in defect.commands)]
    return "\n".join(lines) + "\n"


def _defect_cells(defect: ListedDefect) -> list[str]:
    anchor = "".join(letter for letter in defect.name.lower() if letter.isalnum() or letter in "-_")
    adapters = ", ".join(map(code, defect.rows))
    return [f"[{escaped(defect.name)}](#{anchor})", adapters, defect.releases, defect.seen]


def _cells(adapter: str, entry: Entry) -> list[str]:
    limits = replace(entry.when, runtime=None)
    releases = _all_releases({adapter: entry}) + ("" if limits == When() else f" ({limits})")
    cases = len({test_id for item in entry.items for test_id in item.ids})
    severity = RATING_NAMES[entry.severity] if entry.severity else ""
    return [severity, releases, _seen({adapter: entry}), _shows_as(entry), f"{cases:,}"]


def _seen(entries: dict[str, Entry]) -> str:
    found = {entry.seen for entry in entries.values()}
    return next((text for seen, text in SEEN_NAMES.items() if seen in found), "not recorded")


def _releases(adapter: str, entry: Entry, item: Item) -> list[str | None]:
    """The published releases for which an item of an entry applies, or else [None] for source builds."""
    published = published_releases(adapter)
    conditions = [When(runtime=when.runtime) for when in (entry.when, item.when)]
    holding = [r for r in published if all(when.holds(Situation(r, "", "", False)) for when in conditions)]
    return [*holding] or [None]


def _all_releases(entries: dict[str, Entry]) -> str:
    items = ((adapter, entry, item) for adapter, entry in entries.items() for item in entry.items)
    found = {release for each in items for release in _releases(*each)}
    published = [release for release in RELEASES if release in found]
    if len(published) > 2 and published[-1] == RELEASES[RELEASES.index(published[0]) + len(published) - 1]:
        published = [f"{published[0]} to {published[-1]}"]
    return ", ".join(published + ["source builds"] * (None in found))


def _shows_as(entry: Entry) -> str:
    shown = [(each.rule or "") if each.outcome == "fail" else each.outcome for each in entry.expects]
    kinds = {item.kind or entry.kind for item in entry.items}
    notes = {"flaky": "flaky", "do-not-run": "not run by default"}
    some = "" if len(kinds) == 1 else "some cases "
    return ", ".join(dict.fromkeys(shown + [some + note for kind, note in notes.items() if kind in kinds]))


def _commands(entries: dict[str, Entry], config: Config) -> Iterator[str]:
    """The commands that show a defect, using the test that is easiest to run: no old release or GPU."""

    def effort(choice: tuple[str, Entry, Item]) -> tuple[bool, ...]:
        whens = choice[1].when, choice[2].when
        return (
            choice[2].kind is not None,
            _releases(*choice)[-1] != RELEASES[-1],
            any(w.platform or w.device or w.driver or w.integrated or w.driver_version for w in whens),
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
    own = {n: t for n, t in config.targets.items() if adapter in (t.adapter, LOADER) and n in allowed}
    # Prefer a target that needs no hardware. The loader's tests run on any target.
    simulated = all(when.simulated is not False and not when.virtual for when in whens)
    ranked = sorted(own, key=lambda name: (own[name].simulated != simulated, not own[name].virtual))
    name = next(iter(own if adapter == LOADER else ranked), adapter)
    return f"{name}+{variant}" if variant else name
