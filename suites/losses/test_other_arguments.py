"""Each function is called as usual, with each other value of each enum, and with some unusual values."""

import re
from functools import partial

from suites.losses.arguments import paths_of, with_changes
from suites.losses.effects import Effect, has_refused, listening, place_of
from ur_bindings import Chained, HostMemory
from ur_conformance.testing import Basis, NotApplicable, Rule, installed_spec
from ur_conformance.testing.conditions import each_scenario, outcome
from ur_conformance.testing.exiting import in_forks, require_fork, stop_if_it_spins

IS_PASSED_ON = Rule(
    "losses.argument",
    "The adapter copes with each value of an argument, and sets what the driver needs to know of it.",
    Basis.DRIVER,
    advisory=True,
)

# Other tests try the queries, each kind of kernel argument, and each type of image with sizes that suit it.
LEFT_OUT = re.compile(r"propName|pArgs.type|.*stype|p\w*ImageDesc.type")
# The values of other enums may contradict the rest of the call, so an adapter need not cope with them.
INDEPENDENT = re.compile(r"pImageFormat\..*|.*Mode|advice|.*hints|imageMemHandleType")
MIP = {"minMipmapLevelClamp": 1, "maxMipmapLevelClamp": 2, "maxAnisotropy": 2, "mipFilterMode": "LINEAR"}
# Each row has a pattern for the functions, one for the path, and then values.
UNUSUAL = [
    ("Fill", "patternSize", 1, 2, 3),
    ("Launch", "pGlobalWorkSize", [0]),
    ("Pitched", "elementSizeBytes", 1, 3, 8, 16),
    ("Alloc", "alignment|pUSMDesc.align", 4, 1 << 12, 1 << 22),
    ("Semaphore", "has(Wait|Signal)Value", True),
    ("SamplerCreate$", "pDesc.pNext", Chained("ur_exp_sampler_mip_properties_t", **MIP)),
    ("SamplerCreate$", "pDesc.pNext", Chained("ur_exp_sampler_addr_modes_t", addrModes=[1, 2, 3])),
    ("SamplerCreate$", "pDesc.pNext", Chained("ur_exp_sampler_cubemap_properties_t", cubemapFilterMode=1)),
    ("QueueCreate$", "pProperties.pNext", Chained("ur_queue_native_desc_t")),
    ("BufferCreate$", "pProperties.pNext", Chained("ur_buffer_channel_properties_t", channel=1)),
    ("BufferCreate$", "pProperties.pNext", Chained("ur_buffer_alloc_location_properties_t", location=1)),
    ("USM.*Alloc$", "pUSMDesc.pNext", Chained("ur_usm_alloc_location_desc_t", location=1)),
    ("EventCreateWithNative", "hNativeEvent", 0),
    ("GlobalTimestamps", "pDeviceTimestamp|pHostTimestamp", None),
    ("ProgramLink", "pOptions", "-g"),
    ("ProgramBuild", "pOptions", "maxrregcount", "--maxrregcount=", "--maxrregcount=x"),
    ("Get(Selected)?$", "NumEntries", 1),
    ("ImageCopyExp", "pCopyRegion.copyExtent", (128, 0, 0)),
    ("ProgramLink", "phProgram", None),
    ("BufferPartition|VirtualMemMap", "flags", 0),
    ("CommandBufferAppend", "pSyncPoint|phEvent", None),
]
# Linux has no such objects, so the driver refuses them. What it is told of them still shows.
WINDOWS = {"ur_exp_win32_handle_t": {"handle": 4}, "ur_exp_win32_name_t": {"name": b"n\0\0\0"}}


def windows_choices(function, path, struct):
    [parameter] = [each for each in function.parameters if each.name.endswith("HandleType")]
    chain, types = Chained(struct, **WINDOWS[struct]), installed_spec().enums[parameter.type]
    return {f"{struct} of {it}": {path: chain, parameter.name: it} for it in types if "WIN32" in it}


def choices_of(function):
    """Yield sets of choices that can share a process, each with whether the adapter should cope with them."""
    spec = installed_spec()
    for path, type in paths_of(function).items():
        if type in spec.enums and not LEFT_OUT.fullmatch(path):
            yield {f"{path} = {name}": {path: name} for name in spec.enums[type]}, INDEPENDENT.fullmatch(path)
        for functions, paths, *values in UNUSUAL:
            if re.search(functions, function.name) and re.fullmatch(paths, path):
                yield from (({f"{path} = {getattr(it, 'type', it)}": {path: it}}, True) for it in values)
    if found := re.search("Import(ExternalMem|ExternalSemaphore)", function.name):
        for struct in sorted(WINDOWS.keys() & spec.structs.keys()):
            yield windows_choices(function, f"p{found[1]}Desc.pNext", struct), True
    if function.name == "urDeviceGetInfo":
        room = {"propSize": 4096, "pPropValue": HostMemory(4096)}
        yield {query.name: room | {"propName": query.name} for query in spec.queries_of(function.name)}, False
    if function.name == "urUSMGetMemAllocInfo":
        plain = {"pMem": HostMemory(8), "propSize": 8, "pPropValue": HostMemory(8)}
        names = [query.name for query in spec.queries_of(function.name)]
        yield {f"{name} of memory that is not USM": plain | {"propName": name} for name in names}, True


def is_possible(session, given):
    """Whether an image of the format can be made, if there is one. To stop confirming others is no loss."""
    names = "hContext", "hDevice", "pImageFormat", "pImageDesc"
    allocate = partial(session.runtime.attempt, "urBindlessImagesImageAllocateExp")
    return "pImageFormat" not in given or allocate(*map(given.get, names)).ok


def tried(session, attempt, changes):
    """Return how well the adapter copes with one choice, and the settings in its calls to the driver."""
    stop_if_it_spins()
    machine = session.target.simulated and session.machine
    with listening(session) as calls:
        call = attempt(**(given := with_changes(attempt.keywords, changes)))
    if machine and call.ok and "hNativeEvent" in changes:
        call.value.wait()
    merits = {
        "does not crash": True,
        "does not misuse the driver": not (machine and machine.misuse),
        "does not fail in the driver": call.ok or not has_refused(calls),
        "leaves the handle to the driver": "Import" in call.function and (call.ok or calls),
        "writes its outputs or fails": not (call.ok and call.unwritten),
        "gives an output though it fails": not call.ok and call.outputs.get("phProgram"),
        "answers yes": call.ok and call.outputs.get("pSupportedRet") and is_possible(session, given),
        # One takes the place of the other, so that a gap in the simulator is never a loss.
        "reaches a gap" if machine and machine.gaps else "reaches no gap": True,
    }
    good = [name for name, holds in merits.items() if holds]
    if machine:
        del machine.misuse[:], machine.gaps[:]
    return good, Effect(calls)


def tried_in_forks(session, attempt, choices):
    outcomes = in_forks(session, [partial(tried, session, attempt, it) for it in choices.values()])
    found = (each if isinstance(each, tuple) else ([], None) for each in outcomes)
    return dict(zip(choices, found, strict=True))


def told_apart(name, effects, usual):
    """Yield the merits of each choice's driver calls: what they set, and that no other choice has them."""
    every = [usual.numbers, *(each.numbers for each in effects.values())]
    for label, effect in effects.items():
        yield f"with {label}, the adapter's {name}", effect.settings()
        is_unique = every.count(effect.numbers) == 1
        yield f"{label} in {name}", [effect.counts, *["has a meaning of its own for the driver"] * is_unique]


@each_scenario()
def test_other_values(session, scenario):
    require_fork(session)
    name, merits = scenario.function, {}

    def with_each_choice(attempt):
        if merits:
            return attempt()
        sets = [(tried_in_forks(session, attempt, it), copes) for it, copes in choices_of(function)]
        with listening(session) as calls:
            call = attempt()
        merits[f"with its usual arguments, the adapter's {name}"] = (usual := Effect(calls)).settings()
        for found, copes in sets:
            effects = {label: effect for label, (_, effect) in found.items() if effect}
            merits.update(told_apart(name, effects, usual))
            for label, (good, _) in found.items():
                # Where a function that was declined is now implemented, nothing is compared.
                merits[f"with {label}, {name}"] = [f"gives {call.result} as usual", *good] * bool(copes)
        return call

    function = installed_spec().functions[name]
    try:
        outcome(session, scenario, with_each_choice, place_of(session, __name__))
    except NotApplicable:
        # What the scenario lacks for its later steps does not matter here.
        if not merits:
            raise

    IS_PASSED_ON.expect_no_loss(merits=merits, judges=name)
