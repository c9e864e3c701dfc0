"""Counts the references and allocations that a test takes, and gives them back when it ends."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from ur_bindings import Call, Context, Device, Handle, Pointer, Queue

_Owned = Handle | Pointer


class Ledger:
    """An observer of the runtime. What a test releases itself is not released again."""

    def __init__(self) -> None:
        # The outermost scope lasts as long as the process. USM is listed with its context.
        self._scopes: list[list[tuple[_Owned, Context | None]]] = [[]]

    def before(self, call: Call) -> None:
        # Before the call, since another thread may be given the same address as soon as it is free.
        if _effect(call.function) == "gives back":
            self.forget(call.arguments.get("pMem") or next(iter(call.arguments.values())))

    def after(self, call: Call) -> None:
        if not call.ok:
            return
        effect, owned = _effect(call.function), self._scopes[-1]
        if effect == "retains":
            owned.append((next(iter(call.arguments.values())), None))
        elif effect == "allocates" and call.outputs.get("ppMem"):
            owned.append((call.outputs["ppMem"], call.arguments["hContext"]))
        elif effect == "creates":
            # Devices and platforms are left alone: adapters differ in who owns them.
            made = (value for value in call.outputs.values() if isinstance(value, Handle))
            owned += [(h, None) for h in made if h.stem not in ("", "Platform") and not isinstance(h, Device)]

    def forget(self, thing: object) -> None:
        """Drops one reference to `thing` from the books, so that it is not released at the end."""
        for owned in reversed(self._scopes):
            for entry in reversed(owned[:]):
                if entry[0] == thing:
                    owned.remove(entry)
                    return

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Releases what was taken inside it, newest first, once its queues have finished."""
        self._scopes.append([])
        try:
            yield
        finally:
            try:
                self.release_all()
            finally:
                self._scopes.pop()

    @contextmanager
    def kept(self) -> Iterator[None]:
        """What is taken inside it lasts as long as the process."""
        self._scopes.append(self._scopes[0])
        try:
            yield
        finally:
            self._scopes.pop()

    def release_all(self) -> None:
        owned = self._scopes[-1]
        for queue in dict.fromkeys(thing for thing, _ in owned if isinstance(thing, Queue)):
            queue.finish()
        while owned:
            thing, context = owned[-1]
            if isinstance(thing, Handle):
                thing.release()
            elif context:
                context.free(thing)


@cache
def _effect(function: str) -> str | None:
    patterns = {
        "gives back": r"Release$|^urUSMFree$",
        "retains": r"Retain$",
        "allocates": r"^urUSM(Host|Device|Shared)Alloc$",
        "creates": r"Create|BufferPartition|^urProgramLink|^urEnqueue",
    }
    return next((effect for effect, pattern in patterns.items() if re.search(pattern, function)), None)
