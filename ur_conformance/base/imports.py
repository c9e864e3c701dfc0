"""Helpers that import every module of a package, and that run a function once a module is imported."""

import sys
from collections.abc import Callable
from copy import copy
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from pkgutil import iter_modules
from types import ModuleType
from typing import Any, cast


def modules_of(package: str) -> list[ModuleType]:
    return [import_module(f"{package}.{found.name}") for found in iter_modules(sys.modules[package].__path__)]


def after_import(name: str, set_up: Callable[[], None]) -> None:
    class Finder:
        def find_spec(self, wanted: str, *_: Any) -> ModuleSpec | None:
            if wanted != name:
                return None
            sys.meta_path.remove(self)
            spec: Any = find_spec(name)
            loader = spec.loader = copy(spec.loader)
            execute = loader.exec_module

            def execute_and_set_up(module: ModuleType) -> None:
                execute(module)
                set_up()

            loader.exec_module = execute_and_set_up
            return cast(ModuleSpec, spec)

    if name in sys.modules:
        set_up()
    else:
        sys.meta_path.insert(0, Finder())
