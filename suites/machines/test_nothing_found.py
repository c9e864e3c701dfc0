"""An adapter starts and stops cleanly on a machine that has no driver or no device for it."""

import os

import pytest

from ur_bindings import Out
from ur_conformance.testing import Rule, machine_lacks, requires
from ur_conformance.testing.target import SELECTOR, icd, only_adapter

FINDS_NOTHING = Rule(
    "machines.nothing-found",
    "Without a driver or a device, urAdapterGet gives one of its listed results each time, no device is "
    "found, and teardown succeeds.",
    judges="urAdapterGet",
)

pytestmark = pytest.mark.own_process

MAY_ANSWER = {"SUCCESS", "UNINITIALIZED", "ADAPTER_SPECIFIC"}
# How a user hides every device from a real driver.
HIDING = {
    "level_zero": {"ZE_AFFINITY_MASK": "99"},
    "cuda": {"CUDA_VISIBLE_DEVICES": "-1"},
    "hip": {"HIP_VISIBLE_DEVICES": "-1"},
}


def adapters_found(ur):
    """Calls urAdapterGet once, with room for four adapters. Returns its result and the adapters."""
    call = ur.attempt("urAdapterGet", phAdapters=Out(4), pNumAdapters=Out(1))
    return call.result, call.outputs["phAdapters"][: call.outputs["pNumAdapters"][0]] if call.ok else []


def devices_of(adapter):
    devices = []
    for platform in adapter.platforms():
        platform.info("VERSION")
        devices += platform.devices() + platform.devices("DEFAULT") + platform.selected_devices()
    return devices


def expect_nothing(session, env, allowed=MAY_ANSWER):
    """Starts the loader with these environment variables, and checks that it finds no device."""
    ur = session.runtime
    os.environ.pop(SELECTOR, None)
    os.environ.update(env)

    with FINDS_NOTHING.answering():
        with only_adapter(ur, session.target):
            ur.initialise()
            (first, adapters), (second, again) = adapters_found(ur), adapters_found(ur)
        found = [device for adapter in adapters + again for device in devices_of(adapter)]
        for adapter in adapters + again:
            adapter.release()
        ur.stop()

    FINDS_NOTHING.expect(
        (len(found), second), equals=(0, first), judges="urAdapterGet urPlatformGet urDeviceGet"
    )
    FINDS_NOTHING.expect_one_of(first, allowed)


@pytest.mark.drivers(*HIDING)
def test_no_device(session):
    if session.target.simulated:
        session.in_new_process(lambda: expect_nothing(session, {}), sub_devices=[])
    else:
        os.environ.update(HIDING[session.target.adapter.driver])
        expect_nothing(session, {})


@pytest.mark.drivers("opencl")
def test_no_platform(session, tmp_path):
    _ = session.runtime
    os.environ.pop(icd.FILENAMES, None)

    expect_nothing(session, {icd.VENDORS: str(tmp_path)})


@pytest.mark.drivers("level_zero")
def test_no_driver_library(session, tmp_path):
    """The adapter finds no device if its driver is missing. An empty ZEL_LIBRARY_PATH folder hides it."""
    library = session.target.library or session.target.install.loader
    requires(
        b"ZEL_LIBRARY_PATH" in library.read_bytes(),
        machine_lacks("an adapter that can be told where to look for its driver"),
    )

    # The loader then dispatches as it does for several adapters, where one failure must not hide the others.
    through_loader = {"UR_ENABLE_LOADER_INTERCEPT": "1"}
    expect_nothing(session, {"ZEL_LIBRARY_PATH": str(tmp_path), **through_loader}, allowed={"SUCCESS"})
