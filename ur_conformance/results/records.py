"""The records in a results file, from which every report is made."""

import re
from collections.abc import Iterable
from copy import copy
from enum import StrEnum
from typing import Any, Literal, NamedTuple, Self, get_args

from msgspec import Struct
from msgspec.structs import astuple
from packaging.version import InvalidVersion, Version

from ur_conformance.results.steps import Step
from ur_conformance.text import printable

# The fields that may have several lines.
_PROSE = {"message", "expected", "observed", "reason", "remedy", "source", "text"}
# The fields that are left alone, since `repro` needs their exact content and never shows it.
_DATA = {"arguments", "outputs", "first", "then"}
_ON_ONE_LINE = str.maketrans("\n\t", "  ")
FORMAT = 2
LOADER = "loader"

Outcome = Literal["pass", "fail", "skip", "crash", "timeout", "error", "not-run"]
SkipCause = Literal[
    "claim", "machine", "simulator", "gap", "host", "target", "release", "defect", "unchecked"
]
FAILURES = ("fail", "crash", "timeout")
# In order, the worst first.
Severity = Literal["crash", "wrong-data", "leak", "wrong-answer", "wrong-code", "minor"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
# The kind of machine on which a defect was seen, the most convincing first. `virtual` is the real driver on a
# virtual GPU.
Seen = Literal["hardware", "virtual", "simulator"]
# What the reports count a result as. NOT_RUN is for a selected test that an interrupted run did not reach.
NOT_RUN = "not run"
STATUSES = ("pass", "advisory", "known", "skip", "unexpected", NOT_RUN)

# The prefix of the id of a result that reports a process which failed outside any test.
PROCESS = "process::"
# A manifest lists a sanitizer's report as a case of this test, whichever real tests provoke it.
SANITIZER = f"{PROCESS}sanitizer"
# The one test of a file that cannot be imported, because the header lacks a name that it needs.
WHOLE_FILE = "test_whole_file"
# The `call` of a result for which no single call is at fault.
NO_ONE_CALL = "no one call"
# The message with which a test that needs a simulated driver is skipped on other targets.
NEEDS_SIMULATOR = "needs control of the driver, so it runs on simulated targets only"
# The end of a skip's message, if a real GPU would have what the test needs.
BEYOND_VIRTUAL_GPU = ", which is beyond the virtual GPU"
_CODE = re.compile(r"(ur\w+(\(\w*\))? returned )?(?P<code>[A-Z][A-Z0-9_]{3,})( in ur\w+)?")
_OUTCOME_WORDS = {"fail": "a failure", "advisory": "the advisory", "error": "an error", "not-run": "not run"}


class Safe(Struct):
    """The base class of every record, which makes text from users and drivers safe to show."""

    def __post_init__(self) -> None:
        """Escape the control characters in each field. msgspec also calls this when it reads a record."""
        # Nearly every record has only numbers and plain text, and a run makes tens of thousands.
        for value in filter(None, astuple(self)):
            if not (value.isprintable() if isinstance(value, str) else isinstance(value, (float, int))):
                break
        else:
            return
        for name, value in zip(self.__struct_fields__, astuple(self), strict=True):
            if value and name not in _DATA:
                setattr(self, name, _safe(value, name in _PROSE))

    def but(self, **changes: Any) -> Self:
        """A copy of this record with the given fields changed."""
        changed = copy(self)
        for name, value in changes.items():
            setattr(changed, name, value if name in _DATA else _safe(value, name in _PROSE))
        return changed


def _safe(value: Any, is_prose: bool) -> Any:
    if isinstance(value, str) and not (value.replace("\n", "") if is_prose else value).isprintable():
        return printable(value) if is_prose else printable(value).translate(_ON_ONE_LINE)
    if isinstance(value, list):
        return [_safe(item, is_prose) for item in value]
    if isinstance(value, dict):
        return {_safe(key, False): _safe(item, is_prose) for key, item in value.items()}
    return value


class Shown(StrEnum):
    """How well a test checked its calls to one function. `coverage` reports this for each function."""

    JUDGED = "judged"
    ADVISORY = "advisory"
    # The call succeeded, but the test did not check its effect.
    CODE_ONLY = "code-only"
    UNCHECKED = "unchecked"
    NO_VERDICT = "no-verdict"
    # Only results of format 1 have these three kinds of UNCHECKED.
    PROBE = "probe"
    SET_UP = "set-up"
    CLEAN_UP = "clean-up"
    # The call failed, but the error may have come from the validation layer or the loader.
    VALIDATED = "validated"
    NO_ENTRY = "no-entry"


class Call(Safe, omit_defaults=True):
    """One call that a test made to the runtime. `result` is None if the call never returned."""

    function: str
    text: str
    result: str | None = None
    arguments: dict[str, Any] = {}
    outputs: dict[str, Any] = {}
    # Whether the test checked this call's result code.
    judged: bool = False
    # Whether the check that failed was about this call.
    at_fault: bool = False
    # What the test did before its first call, and what it did after this call.
    first: list[Step] = []
    then: list[Step] = []


class Simulation(Safe):
    """The simulated machine on which a test failed, and the answers that its driver gave."""

    devices: list[str]
    answers: list[str]


class Observation(NamedTuple):
    """The parts of a result that are compared, whether with a manifest, a baseline or another target."""

    # An Outcome, or "advisory" for a pass that broke an advisory rule.
    outcome: str | None
    rule: str | None
    call: str | None = None
    observed: str | None = None

    def allows(self, other: "Observation") -> bool:
        """Whether `other` agrees with this observation. A part that is None here may be anything there."""
        return all(mine in (None, theirs) for mine, theirs in zip(self, other, strict=True))

    def __str__(self) -> str:
        """The observation in words, such as "a failure of RULE with '2' in urKernelGetInfo(NUM_REGS)"."""
        words = _OUTCOME_WORDS.get(self.outcome or "", f"a {self.outcome}")
        if self.rule:
            words += f" {self.rule}" if self.outcome == "advisory" else f" of {self.rule}"
        words += "" if self.observed is None else f" with '{self.observed}'"
        return f"{words} in {self.call}" if self.call and self.call != NO_ONE_CALL else words


class Result(Safe, kw_only=True, omit_defaults=True):
    """The result of one test on one target."""

    id: str
    target: str
    outcome: Outcome
    rule: str | None
    message: str
    known: str | None
    # Why this result turns the run red; None when it is as expected.
    problem: str | None = None
    # The call that the check judged or that the process died in, such as `urKernelGetInfo(NUM_REGS)`. Commas
    # separate several calls. None if the check named no call.
    call: str | None = None
    expected: str | None = None
    observed: str | None = None
    # A pass that broke an advisory rule: `rule` and `message` say which and how.
    advisory: bool = False
    # Some advisories list where the adapter falls short. Only `compare` judges those, against BASE's list.
    shortcomings: list[str] = []
    # Others list what the adapter does, by subject. HEAD is worse if it does only a part of what BASE does.
    merits: dict[str, list[str]] = {}
    # The outcome changed when the test ran again in a fresh process.
    flaky: bool = False
    # Whether this is a test of the loader, which runs once and counts for no adapter.
    per_install: bool = False
    cause: SkipCause | None = None
    # The id of the manifest entry that caused this skip, or that expected something other than this result.
    defect: str | None = None
    duration: float = 0.0
    # For a failure: the features that the test needs, and the queries that it judged.
    # For a skip: the function, query, field or feature that is missing, if that is why.
    about: list[str] = []
    # For a crash or a sanitizer's report: the native stack, innermost first, and the last driver calls.
    stack: list[str] = []
    driver_calls: list[str] = []
    # The title of the finding that `compare` put this result under.
    finding: str | None = None
    calls: list[Call] = []
    simulation: Simulation | None = None
    # By function, each `Shown` and each error code that this test was the first of its worker to see.
    first_shown: dict[str, list[str]] = {}

    @property
    def owner(self) -> str:
        """The name that this result is counted under: its target, or "loader" for a test of the loader."""
        return LOADER if self.per_install else self.target

    @property
    def status(self) -> str:
        """Which of STATUSES the reports count this result as."""
        if self.problem:
            return "unexpected"
        if self.outcome in ("pass", "skip"):
            return "advisory" if self.advisory else self.outcome
        return "known" if self.known else NOT_RUN if self.outcome == "not-run" else "unexpected"

    @property
    def observation(self) -> Observation:
        return Observation("advisory" if self.advisory else self.outcome, self.rule, self.call, self.observed)

    @property
    def fails_unexpectedly(self) -> bool:
        return self.problem is not None and self.outcome in FAILURES

    @property
    def is_defect(self) -> bool:
        """Whether the test failed, crashed, timed out or broke an advisory rule."""
        return self.outcome in FAILURES or self.advisory

    @property
    def has_calls(self) -> bool:
        """Whether the test's calls were recorded with their arguments, so that `repro` can repeat them."""
        return any(call.arguments for call in self.calls)

    @property
    def calls_at_fault(self) -> list[Call]:
        return [call for call in self.calls if call.at_fault or call.result is None]

    @property
    def died_in(self) -> str | None:
        """The name of the function that was running when the test crashed or hung, or else None."""
        is_in_call = self.outcome in ("crash", "timeout") and self.call != NO_ONE_CALL
        return self.call.partition("(")[0] if is_in_call and self.call else None

    @property
    def is_sanitizer_report(self) -> bool:
        """Whether `observed` is the kind and place of a sanitizer's report, and not a signal or a status."""
        return self.outcome == "crash" and " in " in (self.observed or "")

    @property
    def code(self) -> str | None:
        """The result code or signal that the test observed, or None if it observed some other value."""
        found = _CODE.fullmatch(self.observed or "")
        return found and found["code"]

    @property
    def gist(self) -> str:
        """A short form of the message: the broken rule, with the expected and the observed value."""
        if self.rule and self.expected is not None:
            return f"{self.rule}: expected {self.expected}, observed {self.observed}"
        return self.message

    @property
    def is_neutral_skip(self) -> bool:
        """Whether the test was skipped for a reason that does not show whether a known defect is fixed."""
        return self.cause in ("machine", "simulator", "gap", "host", "target", "defect")

    @property
    def is_for_compare(self) -> bool:
        """Whether this is a list of shortcomings or merits, which only a comparison with BASE can judge."""
        return bool(self.shortcomings or self.merits)

    @property
    def is_recorded_advisory(self) -> bool:
        """Whether this is an advisory that a device's record holds."""
        return self.advisory and not self.is_for_compare

    @property
    def is_recorded_skip(self) -> bool:
        """Whether the test was skipped because the device or the simulator lacks something that it needs.

        A device's record is of whole runs, which leave out the losses. `compare` judges their skips.
        """
        return self.cause in ("machine", "simulator") and not self.id.startswith("suites/losses/")


class DeviceRecord(Safe):
    name: str
    driver: str
    # In lower case, such as cpu or gpu.
    type: str = ""
    # The name of its platform, which tells OpenCL's drivers apart.
    platform: str = ""
    # Whether the device is a GPU that shares the host's memory.
    integrated: bool = False


class TargetRecord(Safe, kw_only=True):
    name: str
    adapter: str
    simulated: bool
    state: Literal["usable", "absent", "unloadable", "no-device"]
    # Why the target was not run; empty when it was.
    reason: str = ""
    # The first device is the one under test.
    devices: list[DeviceRecord] = []
    features: list[str] = []
    # Whether the target is a real driver on the virtual GPU.
    virtual: bool = False

    @property
    def driver_kind(self) -> str:
        return "simulated" if self.simulated else "virtual" if self.virtual else "real"

    @property
    def seen(self) -> Seen:
        """Where a defect that shows on this target has been seen."""
        return "simulator" if self.simulated else "virtual" if self.virtual else "hardware"

    @property
    def device(self) -> DeviceRecord:
        """The device under test. If the target has no device, this is a record with empty names."""
        return self.devices[0] if self.devices else DeviceRecord("", "")


class InstallRecord(Safe, kw_only=True):
    prefix: str
    loader: str
    header: str
    # None for a build with no release number, which counts as newer than every release.
    release: str | None


class RuleRecord(Safe):
    text: str
    basis: str
    advisory: bool = False


class DefectRecord(Safe):
    reason: str
    source: str
    severity: Severity | None = None
    flaky: bool = False
    # Where this adapter's defect has been recorded, in any run. None if it never was.
    seen: Seen | None = None
    remedy: str = ""
    # The address of upstream's own report of the defect.
    issue: str = ""


class Run(Safe, kw_only=True):
    install: InstallRecord
    # Every target, including those that could not run.
    targets: list[TargetRecord]
    devices: dict[str, list[DeviceRecord]]
    versions: dict[str, str]
    # The inherited environment variables that affect the runtime or a driver.
    environment: dict[str, str] = {}
    # The command-line options that repeat this run.
    options: list[str] = []
    seed: int | None
    started: str
    duration: float = 0.0
    # False when the run was interrupted or stopped early.
    complete: bool = True
    # True when -k, -m, --lf or paths chose only some tests. A shard alone is not a filter.
    filtered: bool = False
    # The command-line arguments that chose the tests.
    filters: list[str] = []
    shard: tuple[int, int] | None = None
    # For a shard, a digest of the tests that all the shards divide among them.
    selection: str = ""
    # The targets that were asked for by name. Even under a filter, each must run a test.
    named: list[str] = []
    # What turns the run red apart from its results, such as a stale entry or a target that ran no test.
    problems: list[str] = []
    rules: dict[str, RuleRecord] = {}
    # The manifest entries that applied, by adapter (or LOADER) and then by id.
    defects: dict[str, dict[str, DefectRecord]] = {}
    # For the loader and each target whose device is known: the skip messages that every full run must have.
    lacks: dict[str, list[str]] = {}
    # The functions and queries that the installed header declares.
    functions: list[str] = []
    queries: list[str] = []
    # False in files whose tests have no `first_shown`.
    records_effects: bool = False
    # The format that the file had, if that was an earlier one.
    upgraded_from: int | None = None

    @property
    def release_name(self) -> str:
        return self.install.release or "unreleased build"

    @property
    def usable(self) -> list[str]:
        """The names of the targets that could run."""
        return [target.name for target in self.targets if not target.reason]


class LinePair(Safe):
    """A row of two builds' calls, side by side. A side is empty where its build made no such call."""

    base: str
    head: str


class FindingRecord(Safe, kw_only=True):
    """One finding of `compare`. `kind` is its heading, such as "Worse"."""

    kind: str
    title: str
    # The ids of its tests, by the target or the loader that they count for. The first is the example.
    tests: dict[str, list[str]]
    # How the example ended on each build.
    base: str
    head: str
    # The example's UR call in which the builds differ, with the driver calls that it made and its result.
    calls: list[LinePair] = []


class ComparisonRecord(Safe, kw_only=True):
    """What `compare` found. The rest of the results file is HEAD's."""

    base: InstallRecord
    verdict: str
    status: int
    findings: list[FindingRecord]
    # Further lists by their headings, such as what was not tested.
    remarks: dict[str, list[str]] = {}


class Results(Safe, kw_only=True):
    format: int = FORMAT
    run: Run
    functions_called: dict[str, list[str]]
    # By target: each query that a test asked, and whether the adapter ever answered it.
    queries_asked: dict[str, dict[str, bool]] = {}
    tests: list[Result]
    comparison: ComparisonRecord | None = None

    def by_owner(self) -> dict[str, list[Result]]:
        """The results of each target that could run, by its name, and last those of the loader's tests."""
        tests: dict[str, list[Result]] = {name: [] for name in self.run.usable}
        for test in self.tests:
            tests.setdefault(test.owner, []).append(test)
        return dict(sorted(tests.items(), key=lambda pair: pair[0] == LOADER))


def node_id(test_id: str, target: str) -> str:
    """pytest's id for a test on one target: `test_x[light]` on opencl is `test_x[opencl-light]`."""
    name, bracket, case = test_id.partition("[")
    return f"{name}[{target}-{case}" if bracket else f"{name}[{target}]"


def target_of(node: str, targets: Iterable[str]) -> str | None:
    """The name among `targets` that the pytest id `node` has in its square brackets, or None."""
    case = node.partition("[")[2]
    return max((name for name in targets if case.startswith((f"{name}-", f"{name}]"))), key=len, default=None)


def release_order(release: str | None) -> Version:
    """A key that sorts releases, with a build that has no release number last."""
    try:
        return Version(release or "")
    except InvalidVersion:
        return Version("9999!0")
