"""A kernel's figures do not depend on the thread that asks for them."""

import pytest

from suites.kernel.figures import REGS, SPILL, require_claim
from ur_conformance.testing import Rule
from ur_conformance.testing.answers import ask
from ur_conformance.testing.parallel import on_a_new_thread

SAME_ON_ANY_THREAD = Rule(
    "kernel.answer.any-thread",
    "A kernel of any device gives the same figures on a new thread as on the thread that built it.",
)
OF_A_DEVICE = ["PRIVATE_MEM_SIZE", "LOCAL_MEM_SIZE", "WORK_GROUP_SIZE", "MAX_NUM_SUB_GROUPS"]


@pytest.mark.parametrize("query", [SPILL, REGS, *OF_A_DEVICE])
def test_figure_of_the_last_device_on_a_new_thread(session, build, query):
    """In CUDA and HIP each thread has a current device. A new thread has none, or else the first."""
    device = session.devices[-1]
    subject = [device] if query in OF_A_DEVICE else []
    if not subject:
        require_claim(session, query)
    kernel = build("heavy", None if len(session.devices) == 1 else [device])
    figure, question = ask(kernel, query, *subject), kernel.question(query, *subject)

    with SAME_ON_ANY_THREAD.answering():
        again = on_a_new_thread(question.value)

    SAME_ON_ANY_THREAD.expect(again, equals=figure, judges=f"{question.query.function}({query})")
