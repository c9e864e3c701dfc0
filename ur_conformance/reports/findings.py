"""The findings: every known defect in the manifests, ranked, for `xfail findings` and the site."""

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
from ur_conformance.reports.defects import MEANINGS, RATING_NAMES, RATINGS, issue_name, place_of
from ur_conformance.reports.markdown import code, escaped, table
from ur_conformance.reports.ranking import TIERS, Ranked, Tier, is_live, ranked_entries
from ur_conformance.results.records import LOADER, PROCESS, node_id
from ur_conformance.text import counted

# Plain text with no links, since the findings are also read far from the documentation.
NOTES = (
    "The severities, the remedies and the ways in which SYCL programs meet defects are model-labelled. In "
    "the repository, docs/defects.md explains the order, and docs/glossary.md the terms.",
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
DEFECT_COLUMNS = ("rank", "defect", "severity", "adapters", "releases", "seen on")
ADAPTER_COLUMNS = ("adapter", "severity", "releases", "seen on", "shows as", "cases", "source")
# What each severity means, by the name that the findings give it.
LEGEND = {RATING_NAMES[rating]: MEANINGS[rating] for rating in RATINGS}
_LABELS = {"reason": "Cause", "differs": "Simulator and driver", "sycl": "In SYCL", "remedy": "Remedy"}


class ListedDefect:
    """What the findings say of one defect. `ranked` has its entry for each adapter, the weightiest first."""

    def __init__(self, rank: int, ranked: list[Ranked], config: Config) -> None:
        first = ranked[0]
        self.rank, self.name, self.tier = rank, first.entry.id, first.standing.tier
        self.rating = RATINGS[first.standing.severity]
        self.severity = RATING_NAMES[self.rating]
        current = {each.adapter: each.entry for each in _current(ranked)}
        self.adapters, self.releases, self.seen = list(current), _all_releases(current), _seen(current)
        self.paragraphs = list(_paragraphs(ranked))
        # Each of upstream's reports, with its short name if it is an address on GitHub.
        self.issues = {issue: issue_name(issue) for each in ranked if (issue := each.entry.issue)}
        # By adapter: the cells of its row in the defect's table, and its entry's source.
        self.rows = {each.adapter: (_cells(each), each.entry.source) for each in ranked}
        self.commands = list(_commands(current, config))


Findings = dict[Tier, list[ListedDefect]]


def gather_findings(manifests: Manifests, config: Config) -> Findings:
    """The defects by tier, in rank order. Entries with one id in several manifests are one defect."""
    by_id: dict[str, list[Ranked]] = defaultdict(list)
    entries = (each for name in (*config.adapters, LOADER) for each in ranked_entries(manifests, name))
    for each in sorted(entries, key=lambda each: each.standing):
        by_id[each.entry.id].append(each)
    order = sorted(by_id, key=lambda id: (by_id[id][0].standing, -len(_current(by_id[id])), id))
    findings: Findings = {}
    for rank, id in enumerate(order, 1):
        defect = ListedDefect(rank, by_id[id], config)
        findings.setdefault(defect.tier, []).append(defect)
    return findings


def _current(ranked: list[Ranked]) -> list[Ranked]:
    """The entries of the adapters that still have a defect, or all of them if none has."""
    return [each for each in ranked if not each.is_fixed] or ranked


def _paragraphs(ranked: list[Ranked]) -> Iterator[tuple[str, str]]:
    """Each text about a defect, with a label that names its adapters unless it holds for all of them."""
    for key, label in _LABELS.items():
        adapters: dict[str, list[str]] = defaultdict(list)
        for each in ranked:
            adapters[getattr(each.entry, key)].append(each.adapter)
        for text in filter(None, adapters):
            yield label if len(adapters) == 1 else f"{label} ({', '.join(adapters[text])})", text


def introduction(findings: Findings) -> str:
    count, fixed = sum(map(len, findings.values())), len(findings.get(Tier.FIXED, ()))
    return (
        f"The manifests list {counted(count, 'known defect')}: {count - fixed:,} in the newest code, and "
        f"{fixed:,} fixed. What matters most comes first."
    )


def findings_markdown(findings: Findings) -> str:
    lines = ["# Findings", "", introduction(findings), "", *(f"- {escaped(note)}" for note in NOTES)]
    lines += ["", *table(("severity", "meaning"), LEGEND.items())]
    for tier, defects in findings.items():
        heading, meaning = TIERS[tier]
        lines += ["", f"## {heading} ({len(defects)})", "", meaning, ""]
        lines += table(DEFECT_COLUMNS, map(_defect_cells, defects))
    sections = (defect_markdown(defect) for defects in findings.values() for defect in defects)
    return "\n".join([*lines, "", "## Each defect", "", *sections])


def defect_markdown(defect: ListedDefect) -> str:
    lines = [f"### {escaped(defect.name)}", ""]
    for label, text in defect.paragraphs:
        lines += [f"**{escaped(label)}:** {escaped(text)}", ""]
    for issue, name in defect.issues.items():
        lines += [f"**Upstream:** {_link(issue, name)}", ""]
    rows = [
        [code(adapter), *map(escaped, cells), _link(source, place_of(source))]
        for adapter, (cells, source) in defect.rows.items()
    ]
    lines += [*table(ADAPTER_COLUMNS, rows), "", *(f"    {command}" for command in defect.commands)]
    return "\n".join(lines) + "\n"


def _link(address: str, name: str | None) -> str:
    return f"[{code(name)}]({address})" if name else code(address)


def _defect_cells(defect: ListedDefect) -> list[str]:
    anchor = "".join(letter for letter in defect.name.lower() if letter.isalnum() or letter in "-_")
    link, adapters = f"[{escaped(defect.name)}](#{anchor})", ", ".join(map(code, defect.adapters))
    return [str(defect.rank), link, defect.severity, adapters, defect.releases, defect.seen]


def _cells(ranked: Ranked) -> list[str]:
    _, adapter, entry = ranked
    limits = replace(entry.when, runtime=None)
    releases = _all_releases({adapter: entry}) + ("" if limits == When() else f" ({limits})")
    releases += "; since fixed" if ranked.is_fixed else ""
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
            not is_live(*choice[1:]),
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
