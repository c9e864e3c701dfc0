"""Keeps track of the references and allocations that a test takes, and releases them when it ends."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from ur_bindings import Adapter, Call, Device, Queue, Runtime
from ur_bindings.lifetimes import Release

T = TypeVar("T")


class Cleanup:
    """An observer of the runtime. What a test releases itself is not released again."""

    runtime: Runtime

    def __init__(self) -> None:
        # The releases that are still due in each open scope. The outermost lasts as long as the process.
        self._scopes: list[list[Release]] = [[]]

    @property
    def kept_releases(self) -> list[Release]:
        """The releases that are due only when the process ends."""
        return self._scopes[0]

    def before(self, call: Call) -> None:
        # Before the call, since another thread may be given the same address as soon as it is free.
        if subject := self.runtime.lifetimes.gives_back(call.function):
            self.forget(call.arguments[subject])

    def after(self, call: Call) -> None:
        if self.runtime.lifetimes.owned(call.function) and call.ok:
            # Adapters differ in who owns a device that they give, and the session keeps the adapter.
            for release in self.runtime.lifetimes.releases_after(call):
                if not (call.outputs and isinstance(release.thing, (Device, Adapter))):
                    self._scopes[-1].append(release)

    def forget(self, thing: object) -> None:
        """Stop tracking one reference to `thing`, so that it is not released at the end."""
        for releases in reversed(self._scopes):
            for release in releases[::-1]:
                if release.thing is thing or release.thing == thing:
                    releases.remove(release)
                    return

    @contextmanager
    def scope(self) -> Iterator[None]:
        """At the end of this block, finish its queues, and release what it has taken, newest first."""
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
        """Keep the objects that this block takes until the process ends."""
        self._scopes.append(self._scopes[0])
        try:
            yield
        finally:
            self._scopes.pop()

    def owned(self, kind: type[T]) -> list[T]:
        """The objects of this kind that the innermost scope owns, oldest first."""
        return list(dict.fromkeys(each.thing for each in self._scopes[-1] if isinstance(each.thing, kind)))

    def finish_queues(self) -> None:
        for queue in self.owned(Queue):
            queue.finish()

    def release_all(self) -> None:
        """Finish the queues of the innermost scope, and release everything that it owns."""
        if releases := self._scopes[-1]:
            self.finish_queues()
        while releases:
            self.runtime.call(releases[-1].function, **releases[-1].arguments)
