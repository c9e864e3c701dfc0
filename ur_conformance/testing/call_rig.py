"""Makes a valid call to any UR function, as the table in `recipes` describes, after the calls it needs."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from ur_bindings import OUT, Call, Handle, HeaderMismatch
from ur_conformance.testing import NotApplicable, Session, kinds, machine_lacks, requires
from ur_conformance.testing.experimental import Promise, promise_of
from ur_conformance.testing.parallel import Listener
from ur_conformance.testing.recipes import arguments_of, recipe_of
from ur_conformance.testing.recipes.row import Arguments, Fresh
from ur_conformance.testing.rig import Rig

# A way to make any call, such as on another thread or while the driver fails. It is given a function that
# makes the call once, and returns the call that the test should see. That function has the call's arguments
# in `keywords`, and takes others to use in their place.
Condition = Callable[["partial[Call]"], Call]

# The results of an unsupported function. The loader returns UNINITIALIZED for one that an adapter omits.
DECLINED = ("UNSUPPORTED_FEATURE", "UNINITIALIZED")
# These functions import from another process or API, so a driver may refuse an object of this process.
_IMPORTS = re.compile("IPCOpen|External")
# For these outputs, zero is a valid answer and does not mean that the call did nothing.
_MAY_BE_ZERO = ("pSyncPoint", "pResult", "pSupportedRet", "pGraphId", "pGroupCountRet")
# For these types of handle, calls are given an existing object and not a new one.
_SHARED: dict[str, Callable[[Rig], Handle]] = {
    "Platform": lambda rig: rig.session.platform,
    "Device": lambda rig: rig.device,
    "Context": lambda rig: rig.context,
    "Program": lambda rig: rig.program("basic"),
    # This kernel has no arguments to set.
    "Kernel": lambda rig: rig.kernel("empty"),
}


class CallRig(Rig):
    """The objects for calling `function`, the function under test. Each is created when a call needs it."""

    def __init__(self, session: Session, function: str, *place: Any, private: bool = False) -> None:
        super().__init__(session, *place, private=private)
        self.function = function
        self.condition: Condition = lambda attempt: attempt()
        self.called: set[str] = set()
        self.listener = Listener()
        # The functions for which `output_of` is preparing a call.
        self._preparing: set[str] = set()
        # Closing this stack runs the `undo` of each row whose call succeeded.
        self.closing = ExitStack()

    @contextmanager
    def under_test(self) -> Iterator[None]:
        """In this block, pass each call of the function under test through the wrapper `self.condition`."""
        plain = self.runtime.attempt

        def attempt(function: str, /, *leading: Any, **named: Any) -> Call:
            if function != self.function:
                return plain(function, *leading, **named)
            names = (parameter.name for parameter in self.runtime.spec.functions[function].parameters)
            arguments = dict(zip(names, leading, strict=False), **named)
            # The condition's own calls of the function are plain ones.
            self.function = ""
            try:
                return self.condition(partial(plain, function, **arguments))
            finally:
                self.function = function

        vars(self.runtime)["attempt"] = attempt
        try:
            yield
        finally:
            del vars(self.runtime)["attempt"]

    def promise(self, name: str) -> Promise:
        # A function that is new to the suite stops the test here, whatever the device says of it.
        recipe_of(name)
        return promise_of(self.device, name)

    def require_working(self, name: str) -> None:
        """Skip the test if a known defect breaks the experimental function of this name."""
        is_promised = self.promise(name) is Promise.YES
        self.session.require_working(f"the {'promised' if is_promised else 'unpromised'} function {name}")

    def the(self, stem: str) -> Any:
        """Return the UR object of a type such as `Queue`. It is created on first use, and then reused."""
        return self.cached(stem, lambda: (_SHARED.get(stem) or kinds.BY_STEM[stem].make_idle)(self))

    @property
    def queue(self) -> Any:
        return self.the("Queue")

    def prepare(self, name: str, **given: Any) -> Arguments:
        """Make the set-up calls for a UR function, and return its arguments. `Fresh` ones are made later."""
        function, row = self.runtime.spec.functions[name], recipe_of(name)
        # An experimental function is called even without support, to check that the adapter declines it.
        if not function.experimental:
            row.require(self)
        if row.before:
            row.before(self)
        arguments = arguments_of(function, row) | given
        return {key: value(self) if callable(value) else value for key, value in arguments.items()}

    def attempt(self, name: str, **given: Any) -> Call:
        """Call the named UR function with valid arguments, and return the `Call`, even if it failed."""
        if name != self.function:
            self.require_working(name)
        return self._call(name, self.prepare(name, **given))

    def output_of(self, name: str, **given: Any) -> Any:
        """Call a UR function that the function under test depends on, only once, and return its outputs.

        If that call fails, the test is skipped, unless the device reports support for both functions.
        """
        if name not in self._cache:
            if name in self._preparing:
                raise HeaderMismatch(
                    name, f"{name} takes as an input what the table of calls expects from it"
                )
            self._preparing.add(name)
            try:
                call = self.attempt(name, **given)
            finally:
                self._preparing.remove(name)
            if not call.ok:
                reason = f"support for {name}, which the test must call first: it gave {call.result}"
                promises = {self.promise(name), self.promise(self.function)}
                requires(promises == {Promise.YES}, machine_lacks(reason))
                requires(call.result in DECLINED or not _IMPORTS.search(name), cannot_import(call))
            self._cache[name] = call.value
            if wrong := self.session.outputs.first_wrong:
                raise wrong
        return self._cache[name]

    def repeatable(self) -> Callable[[], object]:
        """Return a function that makes the call under test, on any thread, with the same result each time."""
        row, arguments = recipe_of(self.function), self.prepare(self.function)

        def answer() -> object:
            if row.answer:
                return row.answer(self, arguments)
            call = self._call(self.function, arguments)
            call.check()
            return row.shows(self, call) if row.shows else call.value

        return answer

    def did_nothing(self, call: Call) -> bool:
        """Return whether a successful call left an output null or had no effect. False if that is unknown."""
        asked = [name for name in call.outputs if call.arguments[name] is OUT and name not in _MAY_BE_ZERO]
        if not all(call.outputs[name] for name in asked):
            return True
        shows = recipe_of(call.function).shows
        return shows is not None and not shows(self, call)

    def _call(self, name: str, arguments: Arguments) -> Call:
        fresh = {key: value.make(self) for key, value in arguments.items() if isinstance(value, Fresh)}
        call = self.runtime.attempt(name, **arguments | fresh)
        self.called.add(name)
        if call.ok and (undo := recipe_of(name).undo):
            self.closing.callback(undo, self, call)
        return call


def cannot_import(call: Call) -> NotApplicable:
    """Return the skip for a driver that refuses to import an object which this same process exported."""
    failure = f"{call.function} gave {call.result}"
    return machine_lacks(f"a driver that can import what the same process exported: {failure}")
