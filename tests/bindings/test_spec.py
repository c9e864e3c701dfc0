"""The model of the 2026.2.1 header, against figures counted independently."""

import pytest

from ur_bindings import find_install, load_bindings


@pytest.fixture(scope="module")
def spec():
    return load_bindings(find_install()).spec


def test_nothing_in_the_header_is_lost(spec):
    conditions = [condition for function in spec.functions.values() for condition in function.conditions]

    assert (len(spec.functions), sum(not f.experimental for f in spec.functions.values())) == (251, 143)
    assert (len(spec.queries), sum(query.optional for query in spec.queries.values())) == (303, 45)
    assert (len(conditions), sum(bool(condition.expression) for condition in conditions)) == (1223, 945)


@pytest.mark.parametrize(
    ("query_id", "described"),
    [
        ("KERNEL_INFO_SPILL_MEM_SIZE", ("urKernelGetInfo", "uint32_t", True, None, True)),
        ("KERNEL_INFO_NUM_ARGS", ("urKernelGetInfo", "uint32_t", False, None, False)),
        ("KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE", ("urKernelGetGroupInfo", "size_t", True, 3, False)),
        ("PROGRAM_INFO_BINARIES", ("urProgramGetInfo", "unsigned char *", True, None, False)),
        ("IMAGE_INFO_WIDTH", ("urMemImageGetInfo", "size_t", False, None, False)),
    ],
)
def test_a_query_has_its_function_and_type(spec, query_id, described):
    query = spec.queries[query_id]

    assert (query.function, query.type, query.array, query.length, query.optional) == described


def test_conditions_are_c_or_prose(spec):
    conditions = [c for c in spec.functions["urKernelGetInfo"].conditions if c.result == "INVALID_SIZE"]

    assert [condition.expression for condition in conditions] == ["propSize == 0 && pPropValue != NULL", None]
