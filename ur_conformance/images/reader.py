"""Walks through a file and the containers within it, and accounts for each byte as read or unread."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import count
from pathlib import Path

from ur_conformance.images import formats
from ur_conformance.images.files import SMALL_FILE_BYTES, view_of
from ur_conformance.images.limits import (
    MAX_FILE_BYTES,
    MAX_NESTING,
    Budget,
    LimitError,
    after_padding,
    require_within,
)
from ur_conformance.images.model import UNLINKED_FORMATS, Image, ImageError, Unread, Variant
from ur_conformance.images.parts import Member, Opened

_PARALLEL_BYTES = 4 << 20
_HOST_FORMATS = ("object", "executable", "shared-library")


@dataclass(frozen=True)
class _Place:
    origin: str = ""
    # None until a container says that its members are alternatives.
    unit: int | None = None
    depth: int = 0
    amendments: tuple[Callable[[Variant], Variant], ...] = ()

    def joined(self, name: str) -> str:
        return "/".join(filter(None, (self.origin, name)))


class _Walk:
    def __init__(self, budget: Budget, processes: int = 1) -> None:
        self.budget, self._processes = budget, processes
        # Fatbins that wait for the processes. A CUDA library holds gigabytes in them.
        self._put_off: list[tuple[Opened, _Place]] = []
        self._variants: list[Variant] = []
        self._unread: list[Unread] = []
        self._other_files = 0
        self._units = count()

    def _read_share(self, share: list[tuple[Opened, _Place]]) -> tuple[list[Variant], list[Unread]]:
        walk = _Walk(self.budget)
        for opened, place in share:
            walk.container(opened, place)
        return walk._variants, walk._unread

    def _catch_up(self) -> None:
        from ur_conformance.images.parallel import run_together

        by_size = sorted(self._put_off, key=lambda each: each[0].size, reverse=True)
        shares = [by_size[first :: self._processes] for first in range(min(self._processes, len(by_size)))]
        for variants, unread in run_together([partial(self._read_share, share) for share in shares]):
            self._variants += variants
            self._unread += unread

    def image(self, format: str) -> Image:
        if self._put_off:
            self._catch_up()
        # The answer does not depend on how the work was shared.
        self._variants.sort(key=lambda variant: variant.unit)
        self._unread.sort(key=str)
        if not self._variants and not self._unread:
            raise ImageError(f"the {format.replace('-', ' ')} holds no device code")
        with_ir = {each.unit for each in self._variants if each.has_ir and not each.is_native}
        # A zebin's own IR is a fallback for it alone.
        variants = tuple(
            replace(each, has_ir=True) if each.is_native and each.unit in with_ir else each
            for each in self._variants
        )
        return Image(format, variants, tuple(self._unread), self._other_files)

    def sequence(self, name: str, data: memoryview, place: _Place) -> str | None:
        """Reads images that follow each other, with zeros between them. Gives the first one's format."""
        first, offset = None, 0
        while offset < len(data):
            self.budget.spend_records(16)
            if (open_next := formats.opener(data[offset:])) is None:
                reason = f"{len(data) - offset:,} bytes at offset {offset:,} of {name} are in no known format"
                self._unread.append(Unread(reason, place.origin))
                break
            opened = open_next(data[offset:], self.budget)
            first = first or opened.format
            if self._processes > 1 and opened.format == "fatbin" and place.unit is None and not place.origin:
                self._put_off.append((opened, replace(place, unit=next(self._units))))
            else:
                self.container(opened, place)
            offset = after_padding(data, offset + opened.size)
        return first

    def container(self, opened: Opened, place: _Place) -> None:
        if place.depth > MAX_NESTING:
            raise LimitError(f"containers are nested more than {MAX_NESTING} deep, the limit")
        unit = next(self._units) if place.unit is None else place.unit
        for part in opened.parts:
            if isinstance(part, Unread):
                self._unread.append(Unread(part.reason, place.joined(part.origin)))
            elif isinstance(part, Variant):
                self._add(replace(part, origin=place.origin, unit=unit), place)
            else:
                inner = _Place(
                    place.joined(part.name) if part.is_file else place.origin,
                    unit if part.is_alternative else place.unit,
                    place.depth + 1,
                    (part.amend, *place.amendments) if part.amend else place.amendments,
                )
                self._member(part, inner)

    def _add(self, variant: Variant, place: _Place) -> None:
        for amend in place.amendments:
            variant = amend(variant)
        self._variants.append(variant)
        if kind := UNLINKED_FORMATS.get(variant.format):
            target = f" for {variant.architecture}" if variant.architecture else ""
            self._unread.append(Unread(f"{kind}{target}: no figures until it is linked", place.origin))

    def _member(self, member: Member, place: _Place) -> None:
        before = len(self._variants) + len(self._unread)
        format = None
        try:
            if not member.is_file:
                format = self.sequence(member.name, member.data[after_padding(member.data, 0) :], place)
            elif formats.may_hold_code(member.data):
                self.sequence("the file", member.data, place)
        except ImageError as error:
            if not member.is_independent or isinstance(error, LimitError):
                raise type(error)(f"{member.name[:200]}: {error}") from None
            self._unread.append(
                Unread(str(error) if member.is_file else f"{member.name}: {error}", place.origin)
            )
        if len(self._variants) + len(self._unread) > before:
            return
        if member.is_file:
            self._other_files += 1
        elif format in _HOST_FORMATS:
            self._unread.append(
                Unread(f"{member.name} is code for a CPU, which states no figures", place.origin)
            )
        elif format is None and member.is_alternative:
            self._unread.append(Unread(f"{member.name} is empty", place.origin))


def _read(data: bytes | memoryview, processes: int = 1) -> Image:
    view = memoryview(data)
    if not view:
        raise ImageError("the image is empty")
    require_within(len(view), MAX_FILE_BYTES, "the image")
    walk = _Walk(Budget(len(view)), processes)
    if (format := walk.sequence("the file", view, _Place())) is None:
        raise ImageError(
            "not SPIR-V, a zebin, PTX, a cubin, an AMDGPU code object or a file that holds them: "
            f"it starts with {bytes(view[:4])!r}"
        )
    return walk.image(format)


_read_memoised = lru_cache(maxsize=64)(_read)


def read_image(data: bytes) -> Image:
    """Read an image, or raise ImageError. Callers share the result, so they must not change it."""
    return _read_memoised(bytes(data)) if len(data) <= SMALL_FILE_BYTES else _read(data)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ImageError(f"{path}: {error.strerror}") from None
    except ImageError as error:
        raise ImageError(f"{path}: {error}") from None


def read_path(path: Path, processes: int = 1) -> tuple[memoryview, Image]:
    """Read a file or a folder, and return its bytes (none for a folder) and its image. Errors name the path.

    A large file is mapped and not copied. With several `processes`, the caller must have no threads:
    it is forked to read a large file.
    """
    with _naming(path):
        if path.is_dir():
            from ur_conformance.images.folders import open_folder

            walk = _Walk(Budget())
            walk.container(open_folder(path, walk.budget, formats.may_hold_code), _Place())
            return memoryview(b""), walk.image("folder")
        with path.open("rb") as file:
            data = view_of(file)
        if processes > 1 and len(data) > _PARALLEL_BYTES:
            try:
                return data, _read(data, processes)
            except LimitError:
                raise
            except ImageError:
                pass  # Only a read in order can say where the damage is, and whether the rest is readable.
        return data, _read(data)
