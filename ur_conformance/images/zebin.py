"""Intel's native GPU format: an ELF file whose `.ze_info` section describes the kernels."""

import re
from dataclasses import dataclass, replace
from math import prod

from ur_conformance.figures import KernelFigures
from ur_conformance.images import intel_devices
from ur_conformance.images.elf import Elf
from ur_conformance.images.limits import Budget, unpack
from ur_conformance.images.model import ImageError, KernelMetadata, Variant

_NUMBER = re.compile(r"[0-9]{1,19}")
_MAX_INDENT = 64
_PRODUCT_CONFIG_NOTE = 6
# The compiler lists this dummy kernel, which only holds the module's symbols.
_SYMBOL_HOLDER = "Intel_Symbol_Table_Void_Program"
_CALLEES = "The kernel calls functions that were compiled apart from it, and their spill is not stated."


@dataclass(frozen=True)
class Node:
    """A mapping or a sequence in the YAML of `.ze_info`. Each line of `text` starts with a newline.

    A general parser is slow and expands aliases, so keys are found by their indentation, as LLVM prints it.
    """

    text: str
    budget: Budget

    @property
    def _margin(self) -> str:
        """The newline and the indentation of this node's own keys or dashes."""
        start = self.text[1 : _MAX_INDENT + 1]
        return "\n" + " " * (len(start) - len(start.lstrip(" ")))

    def _after(self, key: str) -> int | None:
        marker = f"{self._margin}{key}:"
        position = self.text.find(marker)
        return None if position < 0 else position + len(marker)

    def child(self, key: str) -> "Node":
        """Return the YAML that is nested under `key`, or an empty node if the key is absent."""
        self.budget.spend_records()
        after = self._after(key)
        start = -1 if after is None else self.text.find("\n", after)
        if start < 0:
            return Node("", self.budget)
        sibling = re.compile(self._margin + r"[^ \n-]").search(self.text, start)
        return Node(self.text[start : sibling.start() if sibling else None], self.budget)

    def items(self) -> list["Node"]:
        dash = self._margin + "- "
        self.budget.spend_records(self.text.count(dash))
        return [Node(f"{self._margin}  {item}", self.budget) for item in self.text.split(dash)[1:]]

    def string(self, key: str) -> str | None:
        self.budget.spend_records()
        start = self._after(key)
        if start is None:
            return None
        end = self.text.find("\n", start)
        return self.text[start : end if end >= 0 else None].strip().strip("'\"")

    def number(self, key: str) -> int | None:
        value = self.string(key)
        return None if value is None else _number(key, value)

    def triple(self, key: str) -> tuple[int, int, int] | None:
        value = self.string(key)
        if value is None:
            return None
        parts = [_number(key, part.strip()) for part in value.strip("[]").split(",", 3)]
        if len(parts) != 3:
            raise ImageError(f"corrupt .ze_info: {key} is not three numbers")
        return parts[0], parts[1], parts[2]


def _number(key: str, value: str) -> int:
    if not _NUMBER.fullmatch(value):
        raise ImageError(f"corrupt .ze_info: {key} is {value[:40]!r}, not a number")
    return int(value)


def parse_info(data: memoryview, budget: Budget) -> Node:
    budget.spend_bytes(len(data))
    try:
        text = str(data, "utf-8").rstrip("\0")
    except UnicodeDecodeError as error:
        raise ImageError(f"corrupt .ze_info: not text at byte {error.start:,}") from None
    root = Node("\n" + text.replace("\r\n", "\n"), budget)
    if root.string("version") is None and root.string("kernels") is None:
        raise ImageError("corrupt .ze_info: it has neither a version nor kernels")
    return root


def _ip_version(elf: Elf) -> str | None:
    for kind, content in elf.notes(".note.intelgt.compat"):
        if kind == _PRODUCT_CONFIG_NOTE:
            (packed,) = unpack("<I", content, 0, "the product note")
            return f"{packed >> 22}.{packed >> 14 & 0xFF}.{packed & 0x3F}"
    return None


def _spill_and_private(kernel: Node, environment: Node, lanes: int) -> tuple[int | None, int | None]:
    spill, private = environment.number("spill_size"), environment.number("private_size")
    if spill is not None or private is not None:
        # The compiler leaves out whichever is zero.
        return spill or 0, private or 0
    # Older compilers state only the buffers, and one buffer may serve both purposes.
    sizes: dict[str | None, int] = {}
    for buffer in kernel.child("per_thread_memory_buffers").items():
        usage, scale = buffer.string("usage"), lanes if buffer.string("is_simt_thread") == "true" else 1
        sizes[usage] = sizes.get(usage, 0) + (buffer.number("size") or 0) * scale
    if sizes.keys() - {"spill_fill_space", "private_space"}:
        return None, None
    return sizes.get("spill_fill_space", 0), sizes.get("private_space", 0)


def _kernel(name: str, kernel: Node, argument_count: int | None, has_functions: bool) -> KernelMetadata:
    environment = kernel.child("execution_env")
    lanes = environment.number("simd_size")
    if lanes is None:
        raise ImageError(f"corrupt .ze_info: the kernel {name!r} has no SIMD size")
    spill, private = _spill_and_private(kernel, environment, lanes)
    required = environment.triple("required_work_group_size")
    figures = KernelFigures(
        registers=environment.number("grf_count"),
        spill=spill,
        private=private,
        local=environment.number("slm_size") or 0,
        simd_width=lanes,
        max_group_size=prod(required) if required else None,
    )
    threads = environment.number("eu_thread_count")
    details = {"threads_per_eu": threads} if threads else {}
    doubt = ""
    if has_functions and spill is not None and environment.string("has_stack_calls") == "true":
        details["own_spill"] = spill
        figures, doubt = replace(figures, spill=None), _CALLEES
    return KernelMetadata(figures, argument_count, required, details, spill_doubt=doubt)


def read(elf: Elf) -> Variant:
    if ".ze_info" not in elf.sections:
        raise ImageError("corrupt zebin: it has no .ze_info section")
    root = parse_info(elf.named_content(".ze_info"), elf.budget)
    argument_counts = {
        kernel.string("name"): len(kernel.child("args_info").items())
        for kernel in root.child("kernels_misc_info").items()
    }
    has_functions = bool(root.child("functions").items())
    kernels = {}
    for kernel in root.child("kernels").items():
        name = kernel.string("name")
        if not name:
            raise ImageError("corrupt .ze_info: a kernel has no name")
        if name != _SYMBOL_HOLDER:
            if f".text.{name}" not in elf.sections and ".text" not in elf.sections:
                raise ImageError(f"corrupt zebin: the kernel {name[:200]!r} has no code")
            # A kernel without arguments is left out of the list of arguments.
            unlisted = 0 if argument_counts and "arg_index:" not in kernel.text else None
            kernels[name] = _kernel(name, kernel, argument_counts.get(name, unlisted), has_functions)
    with_code = {name.removeprefix(".text.") for name in elf.sections if name.startswith(".text.")}
    if missing := with_code - kernels.keys() - {_SYMBOL_HOLDER}:
        raise ImageError(f"corrupt .ze_info: it leaves out the kernel {min(missing)[:200]!r}")
    version = _ip_version(elf)
    architecture = intel_devices.name_of(version) if version else None
    spirv, options = (bytes(elf.named_content(name)) for name in (".spv", ".misc.buildOptions"))
    flags, has_ir = options.rstrip(b"\0").decode(errors="replace"), ".spv" in elf.sections
    return Variant("zebin", architecture, kernels, has_ir, version, spirv=spirv, build_options=flags)
