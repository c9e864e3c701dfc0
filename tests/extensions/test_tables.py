"""The tables of experimental functions fit the header of the environment, and that of UR_TEST_PREFIX."""

import os
import re
from dataclasses import replace
from pathlib import Path

import pytest

from ur_bindings import find_install
from ur_bindings.bindings import load_bindings
from ur_conformance.testing import experimental, recipes
from ur_conformance.testing.recipes import arguments_of

PREFIXES = [None, *filter(None, [os.environ.get("UR_TEST_PREFIX")])]


@pytest.fixture(params=PREFIXES)
def spec(request):
    return load_bindings(find_install(request.param and Path(request.param))).spec


@pytest.fixture
def functions(spec):
    return [function for function in spec.functions.values() if function.experimental]


def test_every_function_has_a_query_or_is_said_to_have_none(spec, functions):
    queries = {query for function in functions for query in experimental.queries_of(function)}

    undeclared = {query for query in queries if not experimental.declared(spec, query)}
    assert len(functions) > 60
    assert undeclared <= {experimental.REQUIRED, experimental.NO_QUERY}


def test_a_function_of_a_new_extension_is_an_error(functions):
    with pytest.raises(LookupError, match="has no extension"):
        experimental.queries_of(replace(functions[0], region="teleport_(experimental)"))


def without_an_argument(function):
    """The parameters that neither the table nor the bindings fill in."""
    filled = {
        *arguments_of(function, recipes.RECIPES.get(function.name, recipes.Recipe())),
        *(parameter.count for parameter in function.parameters),
    }
    return [
        each.name
        for each in function.parameters
        if not (each.name in filled or each.optional or each.type.endswith("_flags_t"))
        and not (each.output and each.type != "void *")
    ]


def test_every_parameter_has_an_argument(spec):
    for function in spec.functions.values():
        row = recipes.RECIPES.get(function.name)
        # The other rows have code that makes the call, or are completed by `commands`.
        is_called_directly = row and not row.answer and (row.shows or not (row.make or row.moves))
        if is_called_directly or (function.experimental and not (row and row.answer)):
            assert without_an_argument(function) == [], function.name


def test_a_parameter_of_a_new_kind_has_none(functions):
    handle = replace(functions[0].parameters[0], name="hTeleporter", type="ur_teleporter_handle_t")

    assert without_an_argument(replace(functions[0], parameters=(handle,))) == ["hTeleporter"]


def test_each_row_with_steps_names_a_function(spec):
    names = {name for name, recipe in recipes.RECIPES.items() if recipe.before or recipe.undo}

    # Newer releases set no kernel arguments one by one.
    assert names - set(spec.functions) <= {"urKernelSetArgSampler"}


def test_each_argument_of_a_row_names_a_parameter(spec):
    for name in recipes.RECIPES.keys() & spec.functions.keys():
        parameters = {parameter.name for parameter in spec.functions[name].parameters}

        # Newer releases describe a sampler where older ones took its handle.
        assert recipes.RECIPES[name].arguments.keys() - parameters <= {"hSampler"}, name


@pytest.mark.parametrize("pattern", experimental.PARTS)
def test_each_pattern_names_a_function(functions, pattern):
    assert any(re.search(pattern, function.name) for function in functions)


@pytest.mark.parametrize(
    ("function", "query"),
    [
        ("urEnqueueKernelLaunchWithArgsExp", experimental.REQUIRED),
        ("urUSMImportExp", experimental.NO_QUERY),
        ("urEnqueueGraphExp", "GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP"),
        ("urUSMPitchedAllocExp", "BINDLESS_IMAGES_SUPPORT_EXP"),
        ("urIPCOpenPhysMemHandleExp", "IPC_PHYSICAL_MEMORY_SUPPORT_EXP"),
    ],
)
def test_the_header_places_a_function(spec, function, query):
    assert experimental.queries_of(spec.functions[function])[0] == query
