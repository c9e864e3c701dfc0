"""The calls that a check judges. Its rule names them, or the check itself does."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache

from ur_bindings import Call, Handle, Pointer
from ur_conformance.results.records import NO_ONE_CALL

# A call; a handle or an address, for the call that gave it; or names of functions with spaces between them,
# each for the test's latest call of it. A name may have wildcards, and a query: `urDeviceGetInfo(*WIDTH*)`.
Named = Call | Handle | Pointer | str
Judges = Named | Sequence[Named]


class RecentCalls:
    """The calls that a check can name: the running test's own, and those that made shared objects."""

    own: Sequence[Call] = ()
    shared: Sequence[Call] = ()


def resolve(judges: Judges) -> list[Call | str]:
    """Find the calls that `judges` names. If this process made none of them, return their names."""
    parts = [judges] if isinstance(judges, (Call, Handle, Pointer, str)) else judges
    names = [name for part in parts if isinstance(part, str) and part != NO_ONE_CALL for name in part.split()]
    calls = [part if isinstance(part, Call) else _maker(part) for part in parts if not isinstance(part, str)]
    found: list[Call | str] = [*dict.fromkeys(filter(None, (*calls, *map(_latest, names))))]
    return found or [name for name in names if "*" not in name]


def label(judged: Sequence[Call | str]) -> str:
    """Name these calls in a way that is the same on every run, such as `urKernelGetInfo(NUM_REGS)`."""
    labels = (call if isinstance(call, str) else call.label for call in judged)
    return ", ".join(dict.fromkeys(labels)) or NO_ONE_CALL


def _latest(name: str) -> Call | None:
    function, has_query, _ = name.partition("(")
    for call in reversed(RecentCalls.own):
        if _matches(call.function, function) and (not has_query or _matches(call.label, name)):
            return call
    return None


def _maker(thing: Handle | Pointer) -> Call | None:
    """Find the call that returned this very object. Its address may have been another object's before."""
    for calls in (RecentCalls.own, RecentCalls.shared):
        for call in reversed(calls):
            for output in call.outputs.values():
                if any(each is thing for each in (output if isinstance(output, list) else [output])):
                    return call
    return None


_matches = cache(fnmatchcase)
