"""Counts the references and allocations that a test takes, and gives them back when it ends."""

from collections.abc import Iterator
from contextlib import contextmanager

from ur_bindings import Adapter, Call, Device, Queue, Runtime
from ur_bindings.lifetimes import Debt


class Ledger:
    """An observer of the runtime. What a test releases itself is not released again."""

    runtime: Runtime

    def __init__(self) -> None:
        # The outermost scope lasts as long as the process.
        self._scopes: list[list[Debt]] = [[]]

    @property
    def kept_things(self) -> list[Debt]:
        return self._scopes[0]

    def before(self, call: Call) -> None:
        # Before the call, since another thread may be given the same address as soon as it is free.
        if subject := self.runtime.lifetimes.gives_back(call.function):
            self.forget(call.arguments[subject])

    def after(self, call: Call) -> None:
        if call.ok and self.runtime.lifetimes.owned(call.function):
            # Adapters differ in who owns a device that they give, and the session keeps the adapter.
            debts = self.runtime.lifetimes.debts(call)
            self._scopes[-1] += [
                d for d in debts if not (call.outputs and isinstance(d.thing, Device | Adapter))
            ]

    def forget(self, thing: object) -> None:
        """Drops one reference to `thing` from the books, so that it is not released at the end."""
        for debts in reversed(self._scopes):
            for debt in reversed(debts[:]):
                if debt.thing == thing:
                    debts.remove(debt)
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

    def queues(self) -> list[Queue]:
        """Those of the innermost scope, oldest first."""
        return list(dict.fromkeys(debt.thing for debt in self._scopes[-1] if isinstance(debt.thing, Queue)))

    def finish_queues(self) -> None:
        for queue in self.queues():
            queue.finish()

    def release_all(self) -> None:
        self.finish_queues()
        debts = self._scopes[-1]
        while debts:
            self.runtime.call(debts[-1].function, **debts[-1].arguments)
