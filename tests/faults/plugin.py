"""Runs only the tests that have faults: each once as a control, and once with its fault planted."""

import pytest

from tests.faults.kit import all_faults
from ur_conformance.results.records import node_id
from ur_conformance.testing import current


def pytest_sessionstart():
    # Otherwise suites/losses would be left out.
    current.is_compared = True


def case_id(index, planted):
    return f"{'fault' if planted else 'control'}{index}"


def with_case(test_id, case):
    return f"{test_id[:-1]}-{case}]" if test_id.endswith("]") else f"{test_id}[{case}]"


@pytest.hookimpl(trylast=True)
def pytest_generate_tests(metafunc):
    cases = [
        pytest.param((fault, planted), id=case_id(index, planted))
        for index, fault in enumerate(all_faults())
        if fault.test.partition("[")[0] == metafunc.definition.nodeid
        for planted in (False, True)
    ]
    if cases:
        metafunc.parametrize("planted_fault", cases, indirect=True)


def pytest_collection_modifyitems(items):
    wanted = {
        with_case(node_id(fault.test, fault.target), case_id(index, planted))
        for index, fault in enumerate(all_faults())
        for planted in (False, True)
    }
    items[:] = [item for item in items if item.nodeid in wanted]


@pytest.fixture(autouse=True)
def planted_fault(request, session):
    fault, planted = request.param
    plants = [plant for plant in (fault.repair, planted and fault.plant) if plant]
    session.when_opened += plants
    if "runtime" in vars(session):
        for plant in plants:
            plant(session.runtime)
    yield
    session.when_opened.clear()
    if "runtime" in vars(session):
        session.runtime.replacements.clear()
