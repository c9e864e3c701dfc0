"""Walks through a file and the containers within it, and accounts for each byte as read or unread."""

import math
import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import count
from pathlib import Path
from typing import Any

from ur_conformance.images import formats, limits
from ur_conformance.images.limits import MAX_NESTING, Budget, LimitError, after_padding
from ur_conformance.images.model import UNLINKED_FORMATS, Image, ImageError, Member, Opened, Unread, Variant

_PARALLEL_BYTES = 4 << 20
_HOST_FORMATS = ("object", "executable", "shared-library")


@dataclass(frozen=True)
class _Place:
    """Where an image lies within nested containers, and the details that those containers add to it."""

    origin: str = ""
    # None until a container says that its members are alternatives.
    unit: int | None = None
    depth: int = 0
    amendments: tuple[Callable[[Variant], Variant], ...] = ()

    def joined(self, name: str) -> str:
        return "/".join(filter(None, (self.origin, name)))


class _Walk:
    """Collects the device images in one file or folder, and notes the parts that could not be read."""

    def __init__(self, budget: Budget, processes: int = 1) -> None:
        self.budget, self._processes = budget, processes
        # Fatbins that are left for several processes to read, since a CUDA library has gigabytes of them.
        self._deferred: list[tuple[Opened, _Place]] = []
        self._variants: list[Variant] = []
        self._unread: list[Unread] = []
        self._other_files = 0
        self._units = count()

    def _read_share(self, share: list[tuple[Opened, _Place]], pipe: Any) -> None:
        """In a forked process: read some of the deferred fatbins, send what was found, and exit."""
        walk = _Walk(self.budget)
        try:
            for opened, place in share:
                walk.container(opened, place)
            pipe.send((walk._variants, walk._unread))
        except ImageError as error:
            pipe.send(error)
        os._exit(0)

    def _read_deferred(self) -> None:
        """Share the deferred fatbins between this process and forked ones, and collect the results."""
        from ur_conformance.base.process import Process, ProcessEnded

        by_size = sorted(self._deferred, key=lambda each: each[0].size, reverse=True)
        own, *shares = [by_size[at :: self._processes] for at in range(min(self._processes, len(by_size)))]
        with ExitStack() as stack:
            children = []
            for share in shares:
                children.append(Process(partial(self._read_share, share)))
                stack.callback(children[-1].kill)
            for opened, place in own:
                self.container(opened, place)
            for child in children:
                try:
                    found = child.receive(timeout=math.inf)
                except ProcessEnded:
                    raise ImageError("a process that was reading part of the file died") from None
                if isinstance(found, ImageError):
                    raise found
                self._variants += found[0]
                self._unread += found[1]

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
            replace(each, has_ir=True) if each.is_native and each.unit in with_ir else each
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
            if self._processes > 1 and opened.format == "fatbin" and place.unit is None and not place.origin:
                self._deferred.append((opened, replace(place, unit=next(self._units))))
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
        except ImageError as error:
            if not member.is_independent or isinstance(error, LimitError):
                raise type(error)(f"{member.name[:200]}: {error}") from None
            self._not_read(str(error) if member.is_file else f"{member.name}: {error}", place)
        if len(self._variants) + len(self._unread) > before:
            return
        if member.is_file:
            self._other_files += 1
        elif format in _HOST_FORMATS:
            self._not_read(f"{member.name} is code for a CPU, which states no figures", place)
        elif format is None and member.is_alternative:
            self._not_read(f"{member.name} is empty", place)


def _read(data: bytes | memoryview, processes: int = 1) -> Image:
    view = memoryview(data)
    if not view:
        raise ImageError("the image is empty")
    limits.require_within(len(view), limits.MAX_FILE_BYTES, "the image")
    walk = _Walk(Budget(len(view)), processes)
    if (format := walk.sequence("the file", view, _Place())) is None:
        raise ImageError(
            "not SPIR-V, a zebin, PTX, a cubin, an AMDGPU code object or a file that holds them: "
            f"it starts with {bytes(view[:4])!r}"
        )
    return walk.image(format)


_read_memoised = lru_cache(maxsize=64)(_read)


def read_image(data: bytes) -> Image:
    """Parse a device image, or raise ImageError. The result is cached, so callers must not change it."""
    return _read_memoised(bytes(data)) if len(data) <= limits.SMALL_FILE_BYTES else _read(data)


def read_path(path: Path, processes: int = 1) -> tuple[memoryview, Image]:
    """Read a file or a folder, and return its bytes (none for a folder) and its image. Errors name the path.

    A large file is mapped and not copied. With several `processes`, the caller must have no threads:
    it is forked to read a large file.
    """
    try:
        if path.is_dir():
            from ur_conformance.images.folders import open_folder

            walk = _Walk(Budget())
            walk.container(open_folder(path, walk.budget, formats.is_recognised), _Place())
            return memoryview(b""), walk.image("folder")
        with path.open("rb") as file:
            data = limits.view_of(file)
        if processes > 1 and len(data) > _PARALLEL_BYTES:
            try:
                return data, _read(data, processes)
            except LimitError:
                raise
            except ImageError:
                pass  # Read it again in one process, which can say where the damage is and read the rest.
        return data, _read(data)
    except OSError as error:
        raise ImageError(f"{path}: {error.strerror}") from None
    except ImageError as error:
        raise ImageError(f"{path}: {error}") from None
