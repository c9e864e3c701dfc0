"""Walks through a file and the containers within it, and accounts for each byte as read or unread."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import chain, count, groupby, islice
from pathlib import Path
from typing import NamedTuple

from ur_conformance.base.parallel import BATCHES, shared_out
from ur_conformance.images import compression, formats, limits
from ur_conformance.images.limits import MAX_NESTING, Budget, LimitError, after_padding
from ur_conformance.images.model import (
    UNLINKED_FORMATS,
    Image,
    ImageError,
    Member,
    Opened,
    Packed,
    Unread,
    Variant,
)

_PARALLEL_BYTES, _REUSED_BYTES = 4 << 20, 16 << 20
# Each deferred part numbers its units within a range of its own.
_UNITS_IN_A_PART = 1 << 32
_HOST_FORMATS = ("object", "executable", "shared-library")
_MODULE_FORMATS = ("fatbin", "offload-bundle", "zebin-archive")


class _Place(NamedTuple):
    """Where an image lies within nested containers, and the details that those containers add to it."""

    origin: str = ""
    # None until a container says that its members are alternatives.
    unit: int | None = None
    module: int | None = None
    depth: int = 0
    amendments: tuple[Callable[[Variant], Variant], ...] = ()

    def joined(self, name: str) -> str:
        return "/".join(filter(None, (self.origin, name)))

    def of(self, member: Member, unit: int, module: int | None) -> "_Place":
        """Return the place of a member, given the unit and the module of the container that lies here."""
        return _Place(
            self.joined(member.name) if member.is_file else self.origin,
            unit if member.is_alternative else self.unit,
            module,
            self.depth + 1,
            (member.amend, *self.amendments) if member.amend else self.amendments,
        )


_Deferred = tuple[Opened, _Place, int]


def _grouped(parts: list[_Deferred], processes: int) -> list[list[_Deferred]]:
    """Order the parts from the largest down, and group those of equal size, up to half a process's share.

    These are often copies, which a process decompresses only once.
    """
    share = sum(map(_size, parts)) // processes // 2
    groups: list[list[_Deferred]] = []
    for size, equal in groupby(sorted(parts, key=_size, reverse=True), _size):
        while group := list(islice(equal, max(1, share // (size or 1)))):
            groups.append(group)
    return groups


def _size(part: _Deferred) -> int:
    return part[0].size


class _Walk:
    """Collects the device images in one file or folder, and notes the parts that could not be read."""

    def __init__(self, budget: Budget, processes: int = 1) -> None:
        self.budget, self._processes = budget, processes
        # Fatbins and data that are left for several processes to read, since a CUDA library has gigabytes.
        self._deferred: list[_Deferred] = []
        self._variants: list[Variant] = []
        self._unread: list[Unread] = []
        self._other_files = 0
        self._units = count(step=_UNITS_IN_A_PART)
        self._modules: dict[int, int] = {}
        # The compressed images of the current file that have no kernels, each with its compressed data.
        self._without_kernels: dict[object, tuple[memoryview, Variant]] = {}

    def _read_batches(
        self, groups: list[list[_Deferred]], batches: Iterator[int]
    ) -> tuple[list[Variant], list[Unread]] | ImageError:
        walk = _Walk(self.budget)
        try:
            for batch in batches:
                for opened, place, first_unit in chain(*groups[batch::BATCHES]):
                    walk._units = count(first_unit)
                    walk.container(opened, place)
        except ImageError as error:
            # Take the remaining batches, so that the other processes stop too.
            list(batches)
            return error
        return walk._variants, walk._unread

    def _read_deferred(self) -> None:
        """Share the deferred parts between this process and forked ones, and collect the results."""
        # Once glibc has freed a large block, it reuses memory and does not map new pages for each image.
        bytes(_REUSED_BYTES)
        groups = _grouped(self._deferred, self._processes)
        try:
            results = shared_out(partial(self._read_batches, groups), min(self._processes, len(groups)))
        except ChildProcessError:
            raise ImageError("a process that was reading part of the file died") from None
        for found in results:
            if isinstance(found, ImageError):
                raise found
            self._variants += found[0]
            self._unread += found[1]

    def _read_or_defer(self, opened: Opened, place: _Place) -> None:
        if (
            self._processes > 1
            and opened.format in ("fatbin", "data")
            and place.unit is None
            and not place.origin
        ):
            self._deferred.append((opened, place, next(self._units)))
        else:
            self.container(opened, place)

    def image(self, format: str) -> Image:
        if self._deferred:
            self._read_deferred()
        # Sort, so that the result does not depend on which process read what.
        self._variants.sort(key=lambda variant: variant.unit)
        self._unread.sort(key=str)
        if not self._variants and not self._unread:
            raise ImageError(f"the {format.replace('-', ' ')} holds no device code")
        with_ir = {each.unit for each in self._variants if each.has_ir and not each.is_native}
        # PTX or SPIR-V is a fallback for all native code in its unit. IR inside a zebin serves only that one.
        variants = tuple(
            each.changed(has_ir=True) if each.is_native and each.unit in with_ir else each
            for each in self._variants
        )
        return Image(format, variants, tuple(self._unread), self._other_files)

    def sequence(self, name: str, data: memoryview, place: _Place) -> str | None:
        """Read consecutive images, with any zero padding between them, and return the format of the first."""
        first, offset = None, 0
        while offset < len(data):
            self.budget.spend_records(16)
            if (opened := formats.open_any(data[offset:], self.budget)) is None:
                reason = f"{len(data) - offset:,} bytes at offset {offset:,} of {name} are in no known format"
                self._not_read(reason, place)
                break
            first = first or opened.format
            self._read_or_defer(opened, place)
            offset = after_padding(data, offset + opened.size)
        return first

    def container(self, opened: Opened, place: _Place) -> None:
        if place.depth > MAX_NESTING:
            raise LimitError(f"containers are nested more than {MAX_NESTING} deep, the limit")
        unit = next(self._units) if place.unit is None else place.unit
        module = place.module
        if opened.format in _MODULE_FORMATS:
            module = self._modules[unit] = self._modules.get(unit, 0) + 1
        for part in opened.parts:
            if isinstance(part, Unread):
                self._unread.append(Unread(part.reason, place.joined(part.origin)))
            elif isinstance(part, Variant):
                self._add(part.changed(origin=place.origin, unit=unit, module=module), place)
            elif isinstance(part, Opened):
                self._read_or_defer(part, place)
            elif isinstance(part, Packed):
                self._packed(part, place, unit, module)
            else:
                self._member(part, place.of(part, unit, module))

    def _packed(self, packed: Packed, place: _Place, unit: int, module: int | None) -> None:
        """Read a compressed member, unless it repeats one without kernels.

        Each translation unit has its own copy of a header's tables. They are a third of what cuRAND packs.
        """
        member, codec, size = packed
        key = place.origin, place.depth, place.amendments, member.name, len(member.data), codec, size
        if (earlier := self._without_kernels.get(key)) and bytes(earlier[0]) == bytes(member.data):
            self._variants.append(earlier[1].changed(unit=unit, module=module))
            return
        variants, unread = len(self._variants), len(self._unread)
        content = compression.expand(codec, member.data, size)
        self._member(member._replace(data=content), place.of(member, unit, module))
        if len(self._variants) == variants + 1 and len(self._unread) == unread:
            variant = self._variants[-1]
            # A container within the member would have changed the origin or the module.
            if not variant.kernels and (variant.origin, variant.module) == (place.origin, module):
                self._without_kernels[key] = member.data, variant

    def _not_read(self, reason: str, place: _Place) -> None:
        self._unread.append(Unread(reason, place.origin))

    def _add(self, variant: Variant, place: _Place) -> None:
        for amend in place.amendments:
            variant = amend(variant)
        self._variants.append(variant)
        if kind := UNLINKED_FORMATS.get(variant.format):
            target = f" for {variant.architecture}" if variant.architecture else ""
            self._not_read(f"{kind}{target}: no figures until it is linked", place)

    def _member(self, member: Member, place: _Place) -> None:
        before = len(self._variants) + len(self._unread)
        format = None
        try:
            if not member.is_file:
                format = self.sequence(member.name, member.data[after_padding(member.data, 0) :], place)
            elif formats.is_recognised(member.data):
                self.sequence("the file", member.data, place)
            elif formats.is_misnamed(member.name, member.data):
                content = "its content is not" if member.data else "is empty"
                self._not_read(f"the file is named like device code or a library, but {content}", place)
        except ImageError as error:
            if not member.is_independent or isinstance(error, LimitError):
                raise type(error)(f"{member.name[:200]}: {error}") from None
            self._not_read(str(error) if member.is_file else f"{member.name}: {error}", place)
        if member.is_file:
            # These views would keep the file mapped.
            self._without_kernels.clear()
        if len(self._variants) + len(self._unread) > before:
            return
        if member.is_file:
            self._other_files += 1
        elif format in _HOST_FORMATS:
            self._not_read(f"{member.name} is code for a CPU, which states no figures", place)
        elif format is None and member.is_alternative:
            self._not_read(f"{member.name} is empty", place)


def _read(data: bytes | memoryview, lines: bool, processes: int = 1) -> Image:
    view = memoryview(data)
    if not view:
        raise ImageError("the image is empty")
    limits.require_within(len(view), limits.MAX_FILE_BYTES, "the image")
    walk = _Walk(Budget(len(view), reads_lines=lines), processes)
    if (format := walk.sequence("the file", view, _Place())) is None:
        raise ImageError(
            "not SPIR-V, a zebin, PTX, a cubin, an AMDGPU code object or a file that holds them: "
            f"it starts with {bytes(view[:4])!r}"
        )
    return walk.image(format)


_read_memoised = lru_cache(maxsize=64)(_read)


def read_image(data: bytes, *, lines: bool = False) -> Image:
    """Parse a device image, or raise ImageError. The result is cached, so callers must not change it.

    With `lines`, the source lines of each kernel's spill are read too.
    """
    return _read_memoised(bytes(data), lines) if len(data) <= limits.SMALL_FILE_BYTES else _read(data, lines)


def read_path(path: Path, processes: int = 1, *, lines: bool = False) -> tuple[memoryview, Image]:
    """Read a file or a folder, and return its bytes (none for a folder) and its image. Errors name the path.

    A large file is mapped and not copied. With several `processes`, the caller must have no threads:
    it is forked to read a large file.
    """
    try:
        if path.is_dir():
            from ur_conformance.images.folders import open_folder

            walk = _Walk(Budget(reads_lines=lines))
            walk.container(open_folder(path, walk.budget, formats.is_recognised), _Place())
            return memoryview(b""), walk.image("folder")
        with path.open("rb") as file:
            data = limits.view_of(file)
        if processes > 1 and len(data) > _PARALLEL_BYTES:
            try:
                return data, _read(data, lines, processes)
            except LimitError:
                raise
            except ImageError:
                pass  # Read it again in one process, which can say where the damage is and read the rest.
        return data, _read(data, lines)
    except OSError as error:
        raise ImageError(f"{path}: {error.strerror}") from None
    except ImageError as error:
        raise ImageError(f"{path}: {error}") from None
