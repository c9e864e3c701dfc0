"""Local memory that a kernel declares, or is given as arguments."""

from hypothesis import example, given
from hypothesis import strategies as st

from ur_bindings import Local
from ur_conformance.testing import Rule, shared_by
from ur_conformance.testing.mirror import LAUNCH, Mirror
from ur_conformance.testing.rig import word
from ur_conformance.testing.shapes import SMALL_GROUP, shapes, words

LOCAL_ARGUMENTS = Rule(
    "launch.local.arguments",
    "Each local argument is memory of its own, of the size asked for, which a group shares.",
    judges=f"{LAUNCH} urKernelSetArgLocal",
)
DECLARED_LOCAL = Rule(
    "launch.local.declared", "A group shares the local memory that its kernel declares.", judges=LAUNCH
)

spare_words = st.integers(0, 40)


def launch_local(mirror, kernel, group, first_words, second_words, mul):
    arguments = [mirror.array(4 * 3 * group), Local(4 * first_words), mul, Local(4 * second_words)]
    with LOCAL_ARGUMENTS.answering():
        mirror.launch(kernel, [3 * group], arguments, group=[group])


@shared_by(2)
@given(
    launches=st.lists(
        st.tuples(st.integers(1, SMALL_GROUP), spare_words, spare_words, words), min_size=1, max_size=3
    )
)
@example(launches=[(group, 0, 0, word(3)) for group in (2, SMALL_GROUP, 5)])
def test_sizes_change_between_launches(session, launches):
    mirror = Mirror(session)
    kernel = mirror.kernel("local_arguments")

    for group, first_spare, second_spare, mul in launches:
        launch_local(mirror, kernel, group, group + first_spare, group + second_spare, mul)

    mirror.check(LOCAL_ARGUMENTS)


def test_most_of_the_local_memory(mirror, device):
    """Uses seven eighths of the local memory, since an implementation may need some for itself."""
    eighth = device.info("LOCAL_MEM_SIZE") // 4 // 8

    launch_local(mirror, mirror.kernel("local_arguments"), SMALL_GROUP, 4 * eighth, 3 * eighth, word(3))

    mirror.check(LOCAL_ARGUMENTS)


@shared_by(2)
@given(shape=shapes(1), first=st.integers(0, 9))
def test_declared(session, shape, first):
    mirror = Mirror(session)
    array = mirror.array(4 * (first + shape.items))

    mirror.launch(mirror.kernel("static_local"), shape.size, [array], group=shape.group, offset=[first])

    mirror.check(DECLARED_LOCAL)
