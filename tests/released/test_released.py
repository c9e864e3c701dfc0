"""What has been released keeps working. The files beside this one may gain lines, and never lose any."""

import argparse
import inspect
import json
import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.docs.pages import PAGES, tokens
from ur_conformance import cli
from ur_conformance.base import shipped

HERE = Path(__file__).parent
INTERFACE = json.loads((HERE / "interface.json").read_text())
# The module or class, the name, and its arguments in brackets if a page shows them.
NAMES = [
    (owner, name, arguments)
    for owner, names in re.findall(r"^([\w.]+): (.*)", (HERE / "names.txt").read_text(), re.MULTILINE)
    for name, arguments in re.findall(r"(\w+)(\(.*?\))?", names)
]


def python(*arguments):
    command = [sys.executable, "-m", *map(str, arguments)]
    return subprocess.run(command, cwd=shipped.ROOT, capture_output=True, text=True, check=True).stdout


def command_lines():
    """Each command with each of its flags, positional arguments and choices."""
    lines = set()
    for name in cli.COMMANDS:
        parser = argparse.ArgumentParser()
        import_module(f"{cli.__name__}.{name.replace('-', '_')}").configure(parser)
        lines.update(_lines(name, parser))
    return lines


def _lines(command, parser):
    yield command
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                yield from _lines(f"{command} {name}", inner)
            continue
        for flag in action.option_strings or ["ARGUMENT"]:
            takes_value = action.option_strings and action.nargs != 0
            yield f"{command} {flag}" + " VALUE" * bool(takes_value)
            yield from (f"{command} {flag} {choice}" for choice in action.choices or ())


def test_commands_and_flags():
    assert sorted(set(INTERFACE["commands"]) - command_lines()) == []


def is_instance_attribute(cls, name):
    sources = (inspect.getsource(base) for base in cls.__mro__ if base.__module__.startswith("ur_"))
    return name in inspect.get_annotations(cls) or any(re.search(rf"self\.{name}\b.* = ", s) for s in sources)


def works_as_shown(owner, name, arguments):
    holder = pkgutil.resolve_name(owner)
    try:
        value = pkgutil.resolve_name(f"{owner}.{name}")
    except AttributeError:
        return inspect.isclass(holder) and not arguments and is_instance_attribute(holder, name)
    if not arguments:
        return True
    given = re.findall(r"\w+=?", arguments)
    by_place = [each for each in given if not each.endswith("=")]
    if inspect.isclass(holder) and inspect.isfunction(inspect.getattr_static(holder, name)):
        by_place.insert(0, "self")
    try:
        inspect.signature(value).bind(*by_place, **{each[:-1]: None for each in given if each.endswith("=")})
    except TypeError:
        return False
    return True


def test_names_exist_and_take_the_arguments_shown():
    assert len(NAMES) > 150
    assert [each for each in NAMES if not works_as_shown(*each)] == []


@pytest.mark.parametrize(
    ("name", "arguments"), [("gone", ""), ("read", "(source)"), ("read", "(source,size,gone=)")]
)
def test_a_lost_name_or_argument_is_noticed(name, arguments):
    assert not works_as_shown("ur_bindings.Queue", name, arguments)


def test_names_are_still_shown():
    code = (token for page in PAGES for token in tokens(page) if token.type in ("code_inline", "fence"))
    words = {word for token in code for word in re.findall(r"\w+", token.content)}

    assert [f"{owner}.{name}" for owner, name, _ in NAMES if name not in words] == []


@pytest.mark.parametrize("listing", ["--help", "--markers", "--fixtures"])
def test_what_the_plugin_gives_pytest(listing):
    words = python("pytest", "--ur-target=opencl", listing, "suites/test_claims.py")

    for separator in "=(:":
        words = words.replace(separator, " ")
    assert sorted(set(INTERFACE["pytest"][listing]) - set(words.split())) == []


def test_modules_that_are_run(tmp_path):
    python("ur_conformance.reports.schemas", tmp_path)

    assert (tmp_path / "manifest.schema.json").exists()
    assert "--format" in python("ur_conformance.kernels.rebuild", "--help")


def test_ids_of_tests():
    collected = python("pytest", "--ur-target=opencl", "--collect-only", "-q").splitlines()

    released = {
        f"{file}::{test}[opencl-{case}]" if case else f"{file}::{test}[opencl]"
        for group in YAML(typ="base").load(HERE / "test-ids.yaml")
        for file, tests in group["tests"].items()
        for test in tests
        for case in group["cases"]
    }
    assert len(released) >= 6509
    assert sorted(released - set(collected)) == []
