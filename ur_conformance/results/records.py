"""The results file, from which every report derives."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Literal, get_args

from packaging.version import InvalidVersion, Version

from ur_conformance.results.safe import Safe
from ur_conformance.results.steps import Step

# `upgrade` reads the earlier one.
FORMAT = 2
LOADER = "loader"

Outcome = Literal["pass", "fail", "skip", "crash", "timeout", "error", "not-run"]
SkipCause = Literal["claim", "machine", "simulator", "host", "target", "release", "defect", "unchecked"]
FAILURES = ("fail", "crash", "timeout")
# The worst first.
Severity = Literal["crash", "wrong-data", "leak", "wrong-answer", "wrong-code", "minor"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)

# How the id of a result starts when a process died outside any test. There is no such result otherwise.
PROCESS = "process::"
# What a result has in place of a call where several calls together, or none, are at fault.
NO_ONE_CALL = "no one call"
# The message of a skip that says nothing about an adapter, because its simulated target runs the test.
NEEDS_SIMULATOR = "needs control of the driver, so it runs on simulated targets only"
# How the message of a skip ends where a real GPU would have what the test needs.
BEYOND_VIRTUAL_GPU = ", which is beyond the virtual GPU"


class Shown(StrEnum):
    """What a test shows of a function, other than the code with which an adapter refused it."""

    JUDGED = "judged"
    ADVISORY = "advisory"
    # It succeeded, and its effect was not judged.
    CODE_ONLY = "code-only"
    UNCHECKED = "unchecked"
    NO_VERDICT = "no-verdict"
    # Format 1 tells these apart from UNCHECKED.
    PROBE = "probe"
    SET_UP = "set-up"
    CLEAN_UP = "clean-up"
    # It was refused, but perhaps not by an adapter.
    VALIDATED = "validated"
    NO_ENTRY = "no-entry"


class Call(Safe, omit_defaults=True):
    """One runtime call. `result` is None for a call that never returned."""

    function: str
    text: str
    result: str | None = None
    arguments: dict[str, Any] = {}
    outputs: dict[str, Any] = {}
    # The rule judged its result code.
    judged: bool = False
    # The check that failed judged this call.
    at_fault: bool = False
    # What came before the first call, and what followed each.
    first: list[Step] = []
    then: list[Step] = []


class Simulation(Safe):
    """The simulated machine beneath a failing test, and what its driver answered."""

    devices: list[str]
    answers: list[str]


class Result(Safe, kw_only=True, omit_defaults=True):
    """One test on one target."""

    id: str
    target: str
    outcome: Outcome
    rule: str | None
    message: str
    known: str | None
    # Why this result turns the run red; None when it is as expected.
    problem: str | None = None
    # The call that the check judged or that the process died in, such as `urKernelGetInfo(NUM_REGS)`. Several
    # have commas between them. None where a check does not say.
    call: str | None = None
    expected: str | None = None
    observed: str | None = None
    # A pass that broke an advisory rule: `rule` and `message` say which and how.
    advisory: bool = False
    # The outcome changed when the test ran again in a fresh process.
    flaky: bool = False
    # The loader answers for this test, not the target's adapter.
    per_install: bool = False
    cause: SkipCause | None = None
    # The manifest entry that causes this skip, or that expects something other than this red result.
    defect: str | None = None
    duration: float = 0.0
    # Of a defect: the features that the test needs, and the queries that were judged.
    about: list[str] = []
    calls: list[Call] = []
    simulation: Simulation | None = None
    # By function, each `Shown` and each refusal's code that no earlier test of its target and worker showed.
    first_shown: dict[str, list[str]] = {}

    @property
    def owner(self) -> str:
        """Who answers for it: its target, or the loader."""
        return LOADER if self.per_install else self.target

    @property
    def fails_unexpectedly(self) -> bool:
        return self.problem is not None and self.outcome in FAILURES

    @property
    def is_defect(self) -> bool:
        """Whether it shows the adapter at fault, if only by an advisory rule."""
        return self.outcome in FAILURES or self.advisory

    @property
    def has_calls(self) -> bool:
        """With their arguments, so that they can be made again."""
        return any(call.arguments for call in self.calls)

    @property
    def calls_at_fault(self) -> list[Call]:
        return [call for call in self.calls if call.at_fault or call.result is None]

    @property
    def died_in(self) -> str | None:
        """The function that was running when its process crashed or hung."""
        is_in_call = self.outcome in ("crash", "timeout") and self.call != NO_ONE_CALL
        return self.call.partition("(")[0] if is_in_call and self.call else None

    @property
    def gist(self) -> str:
        """The message at its shortest."""
        if self.rule and self.expected is not None:
            return f"{self.rule}: expected {self.expected}, observed {self.observed}"
        return self.message

    @property
    def has_checked_cause(self) -> bool:
        return self.outcome == "skip" and self.cause is not None

    @property
    def says_nothing(self) -> bool:
        """Whether it is a skip that neither shows a listed defect nor shows it to be gone."""
        return self.cause in ("machine", "simulator", "host", "target", "defect")

    @property
    def is_recorded_skip(self) -> bool:
        """Whether it is a skip whose reason is pinned for each known device."""
        return self.cause in ("machine", "simulator")


class DeviceRecord(Safe):
    name: str
    driver: str
    # In lower case, such as cpu or gpu.
    type: str = ""
    # The name of its platform, which tells OpenCL's drivers apart.
    platform: str = ""
    # A GPU that shares the host's memory.
    integrated: bool = False


class TargetRecord(Safe, kw_only=True):
    name: str
    adapter: str
    simulated: bool
    state: Literal["usable", "absent", "unloadable", "no-device"]
    # Why the target was not run; empty when it was.
    reason: str = ""
    # The first one is the device under test.
    devices: list[DeviceRecord] = []
    features: list[str] = []
    # The driver is real, and the GPU beneath it is not.
    virtual: bool = False

    @property
    def driver_kind(self) -> str:
        return "simulated" if self.simulated else "virtual" if self.virtual else "real"

    @property
    def device(self) -> DeviceRecord:
        """The one under test; nameless if there is none."""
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


class Run(Safe, kw_only=True):
    install: InstallRecord
    # Target to its devices is under `devices`; this holds every target, also those not run.
    targets: list[TargetRecord]
    devices: dict[str, list[DeviceRecord]]
    versions: dict[str, str]
    # The inherited variables that steer the runtime or a driver.
    environment: dict[str, str] = {}
    # The options that a test needs to run again as it did here.
    options: list[str] = []
    seed: int | None
    started: str
    duration: float = 0.0
    # False when the run was interrupted or stopped early.
    complete: bool = True
    # True when -k, -m, --lf or paths chose only some tests. A shard alone is not a filter.
    filtered: bool = False
    # The arguments that chose them.
    filters: list[str] = []
    shard: tuple[int, int] | None = None
    # For a shard, a digest of the tests that all the shards divide among them.
    selection: str = ""
    # The targets that were asked for by name. Even under a filter, each must run a test.
    named: list[str] = []
    # What turns the run red apart from single results: a stale entry, a target that ran nothing.
    problems: list[str] = []
    rules: dict[str, RuleRecord] = {}
    # Adapter (or LOADER), then entry id.
    defects: dict[str, dict[str, DefectRecord]] = {}
    # For each target whose device is known, and the loader: the recorded reasons of skips in every run.
    lacks: dict[str, list[str]] = {}
    # What the installed header declares.
    functions: list[str] = []
    queries: list[str] = []
    # False in files whose tests have no `first_shown`.
    records_effects: bool = False
    # The format that the file had, if that was an earlier one.
    upgraded_from: int | None = None


class Results(Safe, kw_only=True):
    format: int = FORMAT
    run: Run
    functions_called: dict[str, list[str]]
    # Target, then each query that was asked, and whether the adapter ever answered it.
    queries_asked: dict[str, dict[str, bool]] = {}
    tests: list[Result]


def node_id(test_id: str, target: str) -> str:
    """The id under which pytest knows a test on one target."""
    name, bracket, case = test_id.partition("[")
    return f"{name}[{target}-{case}" if bracket else f"{name}[{target}]"


def target_of(node: str, targets: Iterable[str]) -> str | None:
    """The one of `targets` that a pytest id is for."""
    case = node.partition("[")[2]
    return max((name for name in targets if case.startswith((f"{name}-", f"{name}]"))), key=len, default=None)


def release_order(release: str | None) -> Version:
    """A key that sorts releases, with a build that has no release number last."""
    try:
        return Version(release or "")
    except InvalidVersion:
        return Version("9999!0")
