"""Required queries must answer, and optional queries must answer or decline with the right error."""

from suites.info.asking import judge
from suites.info.cases import for_each_query
from ur_conformance.testing import Basis, Rule, kinds, requires, ruled_out
from ur_conformance.testing.answers import ask
from ur_conformance.testing.experimental import says_yes
from ur_conformance.testing.needs import virtual_memory

REQUIRED_ANSWERS = Rule(
    "info.required.answers", "A query that is not marked optional gives its size and its value.", Basis.GUIDE
)
OPTIONAL_DECLINES = Rule(
    "info.optional.declines",
    "An optional query answers, or gives UNSUPPORTED_ENUMERATION to the size call and the value call alike.",
    Basis.GUIDE,
)
OPTIONAL_AS_CLAIMED = Rule(
    "info.optional.as-claimed",
    "An adapter answers the optional queries that it claims, and no others.",
    Basis.CLAIM,
)
# The guide exempts only queries marked optional, but no adapter has to implement an experimental feature.
EXPERIMENTAL_ANSWERS = Rule(
    "info.experimental.answers",
    "An experimental query that is not marked optional answers.",
    Basis.GUIDE,
    advisory=True,
)
HOST_QUEUE_HAS_NO_SIZE = Rule(
    "info.queue-size.host-queue", "Asking a host queue for QUEUE_INFO_SIZE returns INVALID_QUEUE."
)


def other_than(*allowed):
    return lambda probe: {probe.outcome} - set(allowed)


@for_each_query(lambda case: not case.refusals)
def test_required_query_answers(session, case):
    judge(REQUIRED_ANSWERS, session, case, other_than("SUCCESS"), expected="SUCCESS", only=bool)


@for_each_query(lambda case: case.refusals)
def test_optional_query_answers_or_declines(session, case):
    allowed = ["SUCCESS", *sorted(case.refusals)]

    judge(OPTIONAL_DECLINES, session, case, other_than(*allowed), expected=" or ".join(allowed), only=bool)
    if case.experimental:
        judge(EXPERIMENTAL_ANSWERS, session, case, other_than("SUCCESS"), expected="SUCCESS", only=bool)


@for_each_query(lambda case: case.query.optional and not case.borrowed)
def test_optional_query_is_as_claimed(session, case):
    requires(
        case.query.id not in session.claims.varies,
        ruled_out("adapters.yaml lets this query vary with the device"),
    )
    claim = "SUCCESS" if case.query.id in session.claims.queries else "UNSUPPORTED_ENUMERATION"

    def is_legal(probe):
        return probe.outcome in ("SUCCESS", "UNSUPPORTED_ENUMERATION")

    judge(OPTIONAL_AS_CLAIMED, session, case, other_than(claim), expected=claim, only=is_legal)


def test_host_queue_has_no_size(device, queue):
    # Where no queue can be on the device, the header gives grounds for either error.
    excuse = [] if says_yes(device, "QUEUE_ON_DEVICE_PROPERTIES") else ["UNSUPPORTED_ENUMERATION"]

    answer = queue.question("SIZE").ask(4)

    HOST_QUEUE_HAS_NO_SIZE.expect_one_of(answer.result, ["INVALID_QUEUE", *excuse], judges=answer.call)
    if answer.result == "INVALID_QUEUE":
        # The error must be about the query, and not about every use of this queue.
        ask(queue, "CONTEXT")


@for_each_query(lambda case: case.query.function == "urMemGetInfo" and not case.refusals)
def test_memory_query_answers_for_an_image(rig, case):
    """The header says that the queries of urMemGetInfo apply to all memory objects, and so to images."""
    image = kinds.IMAGE.make_idle(rig)

    with REQUIRED_ANSWERS.answering():
        image.info(case.id)


@virtual_memory
def test_granularity_needs_no_device(context, device):
    """The granularity query must accept a null device, and then answer for all the context's devices."""
    answer = context.question("VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM", None, allocationSize=4096).ask(8)

    REQUIRED_ANSWERS.expect(answer.result, equals="SUCCESS", judges=answer.call)
    granularity = int.from_bytes(answer.data, "little")
    of_device = ask(context, "VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM", device, 4096)
    REQUIRED_ANSWERS.require(
        granularity > 0 and granularity % of_device == 0,
        expected="a multiple of the device's granularity",
        observed="a granularity that does not suit the device",
        detail=f"{granularity}, for {of_device}",
        judges=answer.call,
    )
