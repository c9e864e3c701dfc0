"""Builds an image on each target that supports its format, each in a process of its own."""

from collections import defaultdict
from functools import partial

from ur_bindings import InstallError
from ur_conformance.base import shipped
from ur_conformance.base.process import ProcessEnded
from ur_conformance.base.worker import in_worker
from ur_conformance.errors import InputError
from ur_conformance.images import read_image
from ur_conformance.kernel_info.model import Build
from ur_conformance.kernel_info.on_device import Job, Note, Step, build_everywhere
from ur_conformance.kernel_info.trust import Reputation
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.targets.selection import Selection
from ur_conformance.targets.start import Target, Unusable
from ur_conformance.text import one_line


def survey(name: str, job: Job, selection: Selection) -> tuple[list[Build], list[str]]:
    """Return the builds, and notes on the targets and devices that produced none."""
    try:
        config, targets = selection.resolve()
    except InstallError as error:
        if selection.is_explicit:
            raise
        return [], [f"No device was used: {error}"]
    manifests = load_manifests(shipped.XFAILS, adapters=config.adapters)
    image = read_image(job.data)
    # A container's IR is only a fallback for the driver of its native code.
    format = max(image.variants, key=lambda variant: variant.is_native).format
    builds: list[Build] = []
    notes: list[str] = []
    unused: dict[str, list[str]] = defaultdict(list)
    for target in targets:
        if not target.loads(format):
            if selection.targets:
                raise InputError(f"{name}: the target {target.name} does not take {image.format} images")
            continue
        reputation = Reputation(target.name, config, manifests.of(target.adapter_name))
        try:
            found = ask_target(name, target, reputation, job, selection.timeout)
        except Unusable as unusable:
            if selection.targets:
                raise InputError(one_line(f"the target {target.name} cannot be used: {unusable}")) from None
            unused[unusable.reason].append(target.name)
            continue
        builds += [item for item in found if isinstance(item, Build)]
        notes += [item.text for item in found if isinstance(item, Note)]
    notes += [f"Not used: {', '.join(names)} ({reason})." for reason, names in unused.items()]
    if selection.device and not builds:
        raise InputError(
            one_line(f"{name}: no device that matches '{selection.device}' can load it. {' '.join(notes)}")
        )
    return builds, notes


def ask_target(
    name: str, target: Target, reputation: Reputation, job: Job, timeout: float
) -> list[Build | Note]:
    """Build on one target. Raises Unusable if it does not start, and InputError if it crashes or hangs."""
    target.require_present()
    found: list[Build | Note] = []
    step = None
    try:
        for message in in_worker(partial(build_everywhere, target, reputation, job), timeout):
            if isinstance(message, Unusable):
                raise message
            if isinstance(message, Step):
                step = message.text
            else:
                found.append(message)
    except ProcessEnded as ended:
        if step is None:
            raise Unusable("unloadable", f"{ended.outcome} in discovery: {ended}") from None
        cause = f"{name}: {ended.outcome} ({ended}) on {target.name} while {step}"
        raise InputError(one_line(f"{cause}. The image may be corrupt; --offline only reads it.")) from None
    return found
