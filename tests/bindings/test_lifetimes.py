"""The table of lifetimes accounts for the whole of the installed header."""

import re
from unittest.mock import Mock

import pytest

from ur_bindings import Call, HostMemory, Pointer, find_install, load_bindings
from ur_bindings.lifetimes import BORROWED, Lifetimes

SPEC = load_bindings(find_install()).spec
LIFETIMES = Lifetimes(SPEC)


def test_every_handle_and_pointer_that_is_given_out_is_owned_or_borrowed():
    unknown = [
        f"{name}({parameter.name})"
        for name, function in SPEC.functions.items()
        for parameter in function.parameters
        if parameter.output
        and parameter.type.endswith(("_handle_t *", "void **"))
        and parameter.name not in LIFETIMES.owned(name)
        and BORROWED.isdisjoint({parameter.type.removesuffix(" *"), (name, parameter.name)})
    ]

    assert unknown == []


def test_every_function_that_sounds_as_if_it_retains_or_gives_back_is_known_to():
    words = "Retain|Release|Destroy|Free|Close|Put|Unregister|VirtualMemUnmap"
    sounding = {name for name in SPEC.functions if re.search(words, name)}
    known = {name for name in SPEC.functions if LIFETIMES.gives_back(name)} | set(LIFETIMES.retain.values())

    assert sounding == known


@pytest.mark.parametrize("function", [name for name in SPEC.functions if LIFETIMES.owned(name)])
def test_giving_back_needs_only_what_the_making_had(function):
    arguments = {parameter.name: Mock() for parameter in SPEC.functions[function].parameters}
    outputs = {p.name: Mock() for p in SPEC.functions[function].parameters if p.output}

    releases = LIFETIMES.releases_after(Call(function, arguments | {"pImageDesc": {}}, "SUCCESS", outputs))

    assert len(releases) == len(LIFETIMES.owned(function))
    for release in releases:
        needed = {p.name for p in SPEC.functions[release.function].parameters if not p.optional}
        assert needed - {"numEventsInWaitList"} <= set(release.arguments)
        assert release.arguments[LIFETIMES.gives_back(release.function)] is release.thing


@pytest.mark.parametrize(
    ("function", "arguments", "outputs", "givers"),
    [
        ("urCommandBufferRetainExp", {"hCommandBuffer": 1}, {}, ["urCommandBufferReleaseExp"]),
        ("urGraphCreateExp", {}, {"phGraph": 1}, ["urGraphDestroyExp"]),
        ("urUSMPoolCreate", {}, {"ppPool": 1}, ["urUSMPoolRelease"]),
        ("urUSMPoolCreateExp", {}, {"pPool": 1}, ["urUSMPoolDestroyExp"]),
        ("urUSMPoolGetDevicePoolExp", {}, {"pPool": 1}, []),
        ("urVirtualMemMap", {"pStart": Pointer(1)}, {}, ["urVirtualMemUnmap"]),
        (
            "urEnqueueUSMHostAllocExp",
            {},
            {"ppMem": 1, "phEvent": 2},
            ["urEventRelease", "urEnqueueUSMFreeExp"],
        ),
        ("urEnqueueEventsWait", {"phEvent": None}, {}, []),
        ("urDeviceGet", {"phDevices": HostMemory(8)}, {}, []),
        (
            "urBindlessImagesImageAllocateExp",
            {"pImageDesc": {"numMipLevel": 2}},
            {"phImageMem": 1},
            ["urBindlessImagesMipmapFreeExp"],
        ),
    ],
)
def test_what_a_call_leaves_to_give_back(function, arguments, outputs, givers):
    releases = LIFETIMES.releases_after(Call(function, arguments, "SUCCESS", outputs))

    assert [release.function for release in releases] == givers
