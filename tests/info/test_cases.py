"""The generated info tests follow the header."""

from dataclasses import replace

import pytest

from suites.info.cases import cases_of
from suites.info.subjects import PROVIDERS, subjects_of
from ur_bindings import find_install, load_bindings
from ur_bindings.spec import Enumerator
from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.config.conditions import Situation


@pytest.fixture(scope="module")
def spec():
    return load_bindings(find_install()).spec


def test_each_query_has_one_case_of_its_own(spec):
    assert sorted(case.id for case in cases_of(spec) if not case.borrowed) == sorted(spec.queries)


def test_a_shared_enum_is_divided_between_its_functions(spec):
    functions = {case.id: case.query.function for case in cases_of(spec)}

    assert functions["IMAGE_INFO_WIDTH"] == "urMemImageGetInfo"
    assert functions["USM_POOL_INFO_CONTEXT"] == "urUSMPoolGetInfo"
    assert functions["USM_POOL_INFO_USED_HIGH_EXP"] == "urUSMPoolGetInfoExp"
    assert "urBindlessImagesImageGetInfoExp-WIDTH" in functions


def test_a_new_query_gets_a_case(spec):
    query = replace(spec.queries["DEVICE_INFO_NAME"], name="MOOD", constant="UR_DEVICE_INFO_MOOD")
    members = spec.enums["ur_device_info_t"] | {"MOOD": Enumerator("MOOD", query.constant, 999, "")}
    newer = replace(
        spec, queries=spec.queries | {query.id: query}, enums=spec.enums | {"ur_device_info_t": members}
    )

    assert {case.id for case in cases_of(newer)} - {case.id for case in cases_of(spec)} == {
        "DEVICE_INFO_MOOD"
    }


def test_providers_are_those_of_the_header(spec):
    assert PROVIDERS.keys() - spec.queries.keys() == {case.query.function for case in cases_of(spec)}


def test_a_new_function_with_no_subject_is_an_error(spec):
    query = replace(spec.queries["DEVICE_INFO_NAME"], function="urGraphGetInfo")

    with pytest.raises(LookupError, match="urGraphGetInfo has no object to ask"):
        subjects_of(None, query)


def test_a_new_function_with_unlisted_queries_is_an_error(spec):
    odd = replace(spec.functions["urDeviceRetain"], name="urGraphGetInfo")

    with pytest.raises(LookupError, match="urGraphGetInfo has no parameter propName"):
        cases_of(replace(spec, functions=spec.functions | {odd.name: odd}))


def test_shipped_claims_name_optional_queries(spec):
    config = load_config(shipped.ROOT / "adapters.yaml")
    claimed = set()
    for name, target in config.targets.items():
        claims = config.claims(name, Situation(None, "", "", target.simulated))
        claimed |= claims.queries | set(filter(str.isupper, claims.varies))

    assert claimed
    assert claimed - {query.id for query in spec.queries.values() if query.optional} == set()
