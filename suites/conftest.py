"""Collects the suites, so that a change to ur_api.h or to an optional query fails only tests of that."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest

from ur_bindings import HeaderMismatch
from ur_conformance.testing import WHOLE_FILE, current
from ur_conformance.testing.declined import ALWAYS_DECLINES


class Module(pytest.Module):
    """A file that needs a name which the header lacks is collected as one test, which reports that name."""

    def _getobj(self):
        try:
            return super()._getobj()
        except HeaderMismatch as error:
            return _stand_in(self.path, error)


def _stand_in(path, error):
    def test():
        raise error

    module = ModuleType(path.stem)
    vars(module).update({"__file__": str(path), WHOLE_FILE: test})
    return module


def pytest_ignore_collect(collection_path):
    """Only a comparison can judge suites/losses, so a run has it only if the command line names it."""
    return (collection_path == Path(__file__).with_name("losses") and not current.is_compared) or None


def pytest_pycollect_makemodule(module_path, parent):
    return Module.from_parent(parent, path=module_path)


def _always_declines(session, query):
    # These are imported late, since few runs need them and they read the header.
    asking, cases = import_module("suites.info.asking"), import_module("suites.info.cases")
    case = cases.QueryCase(session.runtime.spec.functions[query.function], query)
    return all(probe.outcome == "UNSUPPORTED_ENUMERATION" for probe in asking.probes_of(session, case))


ALWAYS_DECLINES[:] = [_always_declines]
