"""Unpacks a vendor's driver from .deb files into the cache."""

import fcntl
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from elftools.common.exceptions import ELFError

from ur_bindings.cache import ADVICE
from ur_conformance.base.interruption import termination_as_interruption, uninterrupted
from ur_conformance.base.process import ProcessEnded
from ur_conformance.base.worker import in_worker
from ur_conformance.errors import InputError
from ur_conformance.virtual import driver, older_glibc
from ur_conformance.virtual.apt import run_tool
from ur_conformance.virtual.vendors import VENDORS, Vendor

_LOAD_SECONDS = 60


@contextmanager
def workspace(vendor: Vendor) -> Iterator[Path]:
    """A temporary folder in the cache, from which the unpacked driver can be renamed into place.

    Installs into one cache take turns, so each can remove whatever a killed one has left.
    """
    cache = driver.unpacked_folder(vendor).parent
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with termination_as_interruption(), _locked(cache) as is_alone:
            for left in cache.glob(".driver-*") if is_alone else ():
                shutil.rmtree(left, ignore_errors=True)
            work = cache / f".driver-{os.urandom(8).hex()}"
            try:
                work.mkdir()
                yield work
            finally:
                with uninterrupted():
                    shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise InputError(f"cannot unpack the driver in {cache}: {error.strerror}; {ADVICE}") from None


@contextmanager
def _locked(folder: Path) -> Iterator[bool]:
    """Wait for the folder's lock, and yield whether it was got. NFS cannot lock a folder."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        is_locked = False
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            is_locked = True
        yield is_locked
    finally:
        os.close(descriptor)


def unpack(vendor: Vendor, packages: Sequence[Path], work: Path) -> None:
    """Unpack a driver from .deb files. The previous driver is replaced only if the new one loads."""
    draft, record, folder = work / "driver", [], driver.unpacked_folder(vendor)
    draft.mkdir()
    for index, package in enumerate(packages):
        if not package.is_file():
            raise InputError(f"{package}: there is no such file")
        name, content = str(package.absolute()), work / f"package-{index}"
        record.append(run_tool("dpkg-deb", "--show", "--showformat=${Package} ${Version}", name))
        run_tool("dpkg-deb", "--extract", name, str(content))
        record += _take_libraries(vendor, package, content.resolve(), draft)
    if not (draft / vendor.main_library).exists():
        others = (each for each in VENDORS.values() if any(work.rglob(f"{each.main_library}*")))
        hint = "".join(f"; for {each.company}'s, give --vendor {each.name}" for each in others)
        raise InputError(f"none of the packages holds {vendor.main_library}{hint}")
    if problem := load_problem(vendor, draft):
        raise InputError(f"the driver in these packages does not load: {problem}")
    (draft / driver.RECORD).write_text("".join(f"{line}\n" for line in record))
    with uninterrupted():
        if os.path.lexists(folder):
            folder.rename(work / "previous")
        draft.rename(folder)


def _take_libraries(vendor: Vendor, package: Path, content: Path, draft: Path) -> Iterator[str]:
    for name in vendor.libraries:
        paths = (Path(os.path.realpath(path)) for path in content.rglob(f"{name}*") if path.suffix != ".py")
        # A link may lead out of the package.
        if found := next((path for path in paths if path.is_relative_to(content) and path.is_file()), None):
            found.replace(draft / name)
            try:
                rebound = older_glibc.adapt(draft / name, older_glibc.own_version())
            except ELFError as error:
                raise InputError(f"{package}: its {name} is not a library: {error}") from None
            if rebound:
                yield f"  {name}: bound to glibc {older_glibc.own_version()} for {', '.join(rebound)}"


def load_problem(vendor: Vendor, folder: Path | None) -> str:
    """Try to load the driver in `folder` (None for the system's) in a child process. Returns any error."""
    try:
        return "".join(in_worker(partial(_try_loading, vendor.name, folder), _LOAD_SECONDS))
    except ProcessEnded as ended:
        return f"the process that loaded the driver ended with {ended}"


def _try_loading(vendor: str, folder: Path | None) -> Iterator[str]:
    try:
        driver.load_from(VENDORS[vendor], folder)
    except OSError as error:
        yield str(error)
