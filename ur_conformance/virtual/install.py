"""Unpacks Intel's driver from .deb files into the cache."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from elftools.common.exceptions import ELFError

from ur_conformance.base.process import ProcessEnded
from ur_conformance.base.worker import in_worker
from ur_conformance.errors import InputError
from ur_conformance.virtual import driver, older_glibc
from ur_conformance.virtual.apt import run_tool

_LOAD_SECONDS = 60


@contextmanager
def workspace() -> Iterator[Path]:
    """A temporary folder in the cache, from which the unpacked driver can be renamed into place."""
    parent = driver.unpacked_folder().parent
    try:
        parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=parent, prefix=".driver-") as folder:
            yield Path(folder)
    except OSError as error:
        raise InputError(f"cannot unpack the driver in {parent}: {error.strerror}") from None


def unpack(packages: Sequence[Path], work: Path) -> None:
    """Unpack Intel's driver from .deb files. The previous driver is replaced only if the new one loads."""
    draft, record = work / "driver", []
    draft.mkdir()
    for index, package in enumerate(packages):
        if not package.is_file():
            raise InputError(f"{package}: there is no such file")
        name, content = str(package.absolute()), work / f"package-{index}"
        record.append(run_tool("dpkg-deb", "--show", "--showformat=${Package} ${Version}", name))
        run_tool("dpkg-deb", "--extract", name, str(content))
        record += _take_libraries(package, content, draft)
    if not (draft / driver.DRIVER).exists():
        raise InputError(f"none of the packages holds {driver.DRIVER}")
    if problem := load_problem(draft):
        raise InputError(f"the driver in these packages does not load: {problem}")
    (draft / driver.RECORD).write_text("".join(f"{line}\n" for line in record))
    shutil.rmtree(driver.unpacked_folder(), ignore_errors=True)
    draft.rename(driver.unpacked_folder())


def _take_libraries(package: Path, content: Path, draft: Path) -> Iterator[str]:
    for soname in driver.LIBRARIES:
        files = (
            path for path in content.rglob(f"{soname}*") if not path.is_symlink() and path.suffix != ".py"
        )
        if found := next(files, None):
            found.replace(draft / soname)
            try:
                rebound = older_glibc.adapt(draft / soname, older_glibc.own_version())
            except ELFError as error:
                raise InputError(f"{package}: its {soname} is not a library: {error}") from None
            if rebound:
                yield f"  {soname}: bound to glibc {older_glibc.own_version()} for {', '.join(rebound)}"


def load_problem(folder: Path | None) -> str:
    """Try to load the driver in `folder` (None for the system's) in a child process. Returns any error."""
    try:
        return "".join(in_worker(partial(_try_loading, folder), _LOAD_SECONDS))
    except ProcessEnded as ended:
        return f"the process that loaded the driver ended with {ended}"


def _try_loading(folder: Path | None) -> Iterator[str]:
    try:
        driver.load_from(folder)
    except OSError as error:
        yield str(error)
