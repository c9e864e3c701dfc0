"""Finds an install of Unified Runtime: its loader, its header and its release."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ur_bindings.errors import InstallError

_LIBRARY_FOLDERS = ("lib", "lib64", "lib/x86_64-linux-gnu", "compiler/latest/lib", "install/lib", ".")
# Wheels hold copies, not links, so the name must be the soname for everything to share one loader.
_LOADERS = ("libur_loader.so.0", "libur_loader.so", "libur_loader.a")
_HEADERS = ("include/unified-runtime/ur_api.h", "include/ur_api.h", "include/sycl/ur_api.h")


@dataclass(frozen=True)
class Install:
    prefix: Path
    loader: Path
    header: Path
    # None for a build that carries no release number.
    release: str | None
    # The folders that hold its adapters and their dependencies.
    library_folders: tuple[Path, ...]

    def library(self, name: str) -> Path | None:
        return _first_file(folder / name for folder in self.library_folders)


def find_install(prefix: str | Path | None = None, header: str | Path | None = None) -> Install:
    """The install under `prefix`, else that of the Python environment, conda, a toolkit or the system."""
    if prefix is not None and not Path(prefix).expanduser().is_dir():
        raise InstallError(f"the prefix {prefix} is not a folder")
    places = [Path(prefix).expanduser().absolute()] if prefix is not None else list(_usual_places())
    for place in places:
        loader = _first_file(place / folder / name for name in _LOADERS for folder in _LIBRARY_FOLDERS)
        if loader:
            return _describe(loader, Path(header).expanduser().absolute() if header else None)
    raise InstallError(
        f"no Unified Runtime install (libur_loader) found in {', '.join(map(str, places))}. "
        "Name one with --prefix, or install Intel's wheels with this project's `runtime` extra."
    )


def _usual_places() -> Iterator[Path]:
    named = (os.environ.get(name) for name in ("CONDA_PREFIX", "CMPLR_ROOT", "ONEAPI_ROOT"))
    home = (Path("~/.local").expanduser(), Path("~/intel/oneapi").expanduser())
    places: list[str | Path | None] = [sys.prefix, *named, *home, "/opt/intel/oneapi", "/usr/local", "/usr"]
    for place in dict.fromkeys(places):
        if place:
            yield Path(place).absolute()


def _first_file(paths: Iterable[Path]) -> Path | None:
    return next((path for path in paths if os.path.isfile(path)), None)  # noqa: PTH113 (no PermissionError)


def _describe(loader: Path, header: Path | None) -> Install:
    folder = loader.parent
    prefix = folder.parents[1] if folder.name.endswith("-linux-gnu") else folder.parent
    header = header or _first_file(prefix / name for name in _HEADERS) or _build_tree_header(prefix)
    if header is None:
        raise InstallError(
            f"{loader} has no ur_api.h under {prefix / 'include'}. Name the header with --header "
            "(among Intel's wheels, intel-sycl-rt has it)."
        )
    if header.is_dir():
        header = _first_file(header / name for name in ("ur_api.h", "unified-runtime/ur_api.h")) or header
    folders = (folder, *_component_folders(prefix))
    if loader.suffix == ".a":
        from ur_bindings.static_loader import link_shared

        return Install(prefix, link_shared(loader), header, None, folders)
    return Install(prefix, loader, header, _release(prefix, loader), folders)


def _build_tree_header(build: Path) -> Path | None:
    """Find the header of a CMake build tree, through the source folder that its cache records."""
    settings = build / "CMakeCache.txt"
    if not settings.is_file():
        return None
    sources = re.findall(r"^unified-runtime_SOURCE_DIR:\w+=(.+)$", settings.read_text(errors="replace"), re.M)
    return _first_file(Path(source) / name for source in sources for name in _HEADERS)


def _component_folders(prefix: Path) -> Iterator[Path]:
    """A oneAPI toolkit keeps libumf and libhwloc in components beside `compiler/<version>`."""
    if prefix.parent.name == "compiler":
        for component in ("umf", "tcm", "tbb"):
            yield from sorted(prefix.parents[1].glob(f"{component}/*/lib"), reverse=True)


def _release(prefix: Path, loader: Path) -> str | None:
    for pattern in ("lib/python3*/site-packages/intel_cmplr_lib_ur-*", "conda-meta/intel-cmplr-lib-ur-*"):
        for record in prefix.glob(pattern):
            if number := re.search(r"ur-(\d+(?:\.\d+)+)", record.name):
                return number[1]
    # The compiler's stamp is the release only in Intel's own distribution, which alone ships libsvml.
    if loader.with_name("libsvml.so").exists():
        stamp = re.search(rb"oneAPI DPC\+\+/C\+\+ Compiler (\d+(?:\.\d+)+)", loader.read_bytes())
        return stamp[1].decode() if stamp else None
    return None
