"""The rule for all that a command writes: replace only what we wrote, and nobody has changed since.

A document ends with a checksum of the rest, and an unpacked folder holds one. A results file that is
unfinished, or from an earlier version, has none, so it is known by the exact form in which it is written.
"""

import hashlib
import os
import re
from dataclasses import dataclass
from pathlib import Path

from ur_conformance.base.files import read_limited, write_atomically
from ur_conformance.errors import InputError

_MAX_MIB = 512
_RESULTS = re.compile(rb'\{"format":\d+,("unfinished":true\}\n.*|[^\n]*\}\n)', re.S)
_CHECKSUM_FIELD = b',"checksum":"'


class Output:
    """A kind of file or folder that commands write."""

    def is_untouched(self, path: Path) -> bool:
        """Whether we wrote what is at `path`, and nobody has changed it."""
        raise NotImplementedError

    def holds_data(self, path: Path) -> bool:
        # An empty file, a pipe and a terminal have nothing to lose.
        return path.is_file() and path.stat().st_size > 0

    def require_replaceable(self, path: Path | None, otherwise: str = "name another file") -> None:
        """Raise InputError if writing `path` would lose anything of the user's."""
        try:
            if not path or not self.holds_data(path) or self.is_untouched(path):
                return
        except OSError as error:
            raise InputError(f"{path}: cannot write it: {error.strerror}") from None
        raise InputError(
            f"{path} exists and was not replaced, because this command did not write it or it has been "
            f"changed since: move or delete it, or {otherwise}"
        )


@dataclass(frozen=True)
class Document(Output):
    # The end of the file, with %s in the place of the checksum.
    ending: bytes

    def sealed(self, content: bytes) -> bytes:
        return content + self.ending % hashlib.sha256(content).hexdigest()[:16].encode()

    def is_untouched(self, path: Path) -> bool:
        return self._is_sealed(read_limited(path, _MAX_MIB))

    def _is_sealed(self, content: bytes) -> bool:
        return content == self.sealed(content[: -len(self.sealed(b""))])

    def write(self, path: Path, text: str) -> None:
        self.require_replaceable(path)
        write_atomically(path, self.sealed(text.encode()))


@dataclass(frozen=True)
class Folder(Output):
    # The name of a file in the folder, whose last line is the checksum of all else that is there.
    record: str

    def seal(self, folder: Path, notes: str) -> None:
        (folder / self.record).write_text(f"{notes}\n{self._checksum(folder)}\n")

    def notes(self, folder: Path) -> list[str]:
        """The lines of the folder's record, if it has one."""
        record = folder / self.record
        return record.read_text(errors="replace").splitlines() if record.is_file() else []

    def holds_data(self, path: Path) -> bool:
        return os.path.lexists(path)

    def is_untouched(self, path: Path) -> bool:
        notes = self.notes(path)
        return bool(notes) and not path.is_symlink() and notes[-1] == self._checksum(path)

    def _checksum(self, folder: Path) -> str:
        total = hashlib.sha256()
        for path in sorted(set(folder.rglob("*")) - {folder / self.record}):
            link = path.readlink() if path.is_symlink() else None
            total.update(os.fsencode(f"{path.relative_to(folder)}\0{link}\0"))
            if path.is_file() and not link:
                with path.open("rb") as file:
                    total.update(hashlib.file_digest(file, "sha256").digest())
        return total.hexdigest()


class _Results(Document):
    """One line of JSON. `sealed` takes it without its closing brace."""

    def is_untouched(self, path: Path) -> bool:
        content = read_limited(path, _MAX_MIB)
        return self._is_sealed(content) if _CHECKSUM_FIELD in content else bool(_RESULTS.fullmatch(content))


MARKUP = Document(b"<!-- %s -->\n")
C_SOURCE = Document(b"/* %s */\n")
# For the text of a JSON object without its closing brace.
JSON_OBJECT = Document(b',\n  "checksum": "%s"\n}\n')
RESULTS_FILE = _Results(b',"checksum":"%s"}\n')
