"""Which tests answer for what they leave in a simulated driver."""

from ur_conformance.runner.collection import Case
from ur_conformance.runner.plan import Plan


def is_balanced(case: Case, plan: Plan) -> bool:
    """Whether the test runs in a process that answers for its leaks.

    A listed test does not: it may crash before the books are closed, or keep a context that others filled.
    """
    if case.unbalanced or not plan.targets[case.target].simulated:
        return False
    leaks = (leak for entry in plan.known[case.target].entries.values() for leak in entry.leaks)
    return not (
        plan.judge.lists(case.id, case.target, case.per_install)
        or any(leak.in_shared_objects and leak.happens_in(case.id) for leak in leaks)
    )
