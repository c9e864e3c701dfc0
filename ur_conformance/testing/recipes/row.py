"""A row of the table of calls, and helpers for writing rows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ur_bindings import Call
from ur_conformance.testing.features import Feature
from ur_conformance.testing.needs import require_yes
from ur_conformance.testing.operands import Operand

# A function that takes the `CallRig`. That class cannot be named here, since its module imports this one.
Step = Callable[[Any], Any]
Arguments = dict[str, Any]


class Recipe:
    """How to make a valid call to one function, and how to see that the call worked.

    What the call needs:
    - `needs` is a feature, or the name of a device or context query that must answer true.
    - `claim` names the feature in adapters.yaml without which the call may return UNSUPPORTED_FEATURE.
    - `before(rig)` makes the calls that must come first, or skips the test.

    Its arguments are all the other keywords, named as in the header. A value that is a function is called
    with the rig. `recipes.arguments_of` supplies the arguments that the row leaves out.

    What shows that the call worked:
    - `shows(rig, call)` returns a value that is true, and is the same for every call.
    - `answer(rig, arguments)` makes the call itself and returns such a value, where that takes several calls.
    - `make(rig)` creates an object, and `use(rig, object)` returns true or `operands.DATA` if it works.
    - `moves` holds the kinds of memory that a queue command reads and writes. Either may be None.

    `undo(rig, call)` reverses a successful call, where releasing the call's outputs is not enough.
    `variants` holds other ways to call the function, each under a label.
    """

    def __init__(
        self,
        *,
        needs: Feature | str | None = None,
        claim: str | None = None,
        before: Step | None = None,
        shows: Callable[[Any, Call], object] | None = None,
        answer: Callable[[Any, Arguments], object] | None = None,
        make: Step | None = None,
        use: Callable[[Any, Any], object] | None = None,
        moves: tuple[type[Operand] | None, type[Operand] | None] | None = None,
        undo: Callable[[Any, Call], object] | None = None,
        variants: Mapping[str, "Recipe"] = {},
        **arguments: Any,
    ) -> None:
        self.needs, self.claim, self.before, self.arguments = needs, claim, before, arguments
        self.shows, self.answer, self.make, self.use, self.moves = shows, answer, make, use, moves
        self.undo, self.variants = undo, variants

    def require(self, rig: Any) -> None:
        """Skip the test unless the device has the feature that this UR function needs."""
        if isinstance(self.needs, str):
            is_of_context = f"CONTEXT_INFO_{self.needs}" in rig.runtime.spec.queries
            require_yes(rig.context if is_of_context else rig.device, self.needs)
        elif self.needs:
            self.needs.require(rig.session)


@dataclass(frozen=True)
class Fresh:
    """An argument that is created anew for each call. Repeated calls share all their other arguments."""

    make: Step


def the(stem: str) -> Step:
    """Return a placeholder argument, which is replaced at the call by a UR object of a type like `Queue`."""
    return lambda rig: rig.the(stem)


def output_of(function: str, index: int | None = None, **given: Any) -> Step:
    """Return a placeholder argument, which is replaced by what the UR function `function` outputs."""

    def provide(rig: Any) -> Any:
        outputs = rig.output_of(function, **given)
        return outputs if index is None else outputs[index]

    return provide


def asks(*queries: str, **arguments: Any) -> Recipe:
    """Describe how to call a Get*Info function: ask it each of these queries, and return the answers."""

    def ask(rig: Any, arguments: Arguments) -> object:
        handle, *others = arguments.values()
        return [handle.info(query, *others) for query in queries]

    return Recipe(answer=ask, **arguments)
