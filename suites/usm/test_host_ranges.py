"""The application's own memory: registered as host USM, or imported to speed up copies."""

from mmap import PAGESIZE

import pytest

from suites.usm.features import usm_import
from ur_conformance.testing import Basis, Rule
from ur_conformance.testing.answers import ask
from ur_conformance.testing.byte_model import plain

IS_HOST_USM = Rule(
    "usm.registered.is-host-usm",
    "A range is host USM from when it is registered until it is unregistered.",
    Basis.GUIDE,
    judges="urUSMHostAllocRegisterExp",
)
KEEPS_BYTES = Rule(
    "usm.host-range.same-bytes",
    "The device and the host see the same bytes in a registered or imported range.",
    judges="urUSMHostAllocRegisterExp urUSMImportExp urUSMReleaseExp",
)
REACHES_DRIVER = Rule(
    "usm.host-range.reaches-driver",
    "A driver that can import or register memory is told the range, and how it will be used.",
    Basis.DRIVER,
    judges="urUSMHostAllocRegisterExp",
)

SIZE = 3 * PAGESIZE


@pytest.fixture
def pages(session):
    """Three pages of host memory. They are never freed, in case the driver still has them registered."""
    kept = session.once("host ranges", list)
    kept.append(plain(SIZE, own_pages=True))
    return kept[-1]


def register(rig, pointer, size, *flags):
    rig.require_yes("USM_HOST_ALLOC_REGISTER_SUPPORT_EXP")
    properties = {"flags": flags} if flags else None
    rig.runtime.call("urUSMHostAllocRegisterExp", rig.context, pointer, size, properties)


def import_range(rig, pointer, size):
    usm_import.require(rig.session)
    rig.runtime.call("urUSMImportExp", rig.context, pointer, size)


def types_of_pages(rig, pages):
    return [ask(rig.context, "USM_ALLOC_INFO_TYPE", pages.handle + at) for at in range(0, SIZE, PAGESIZE)]


def logged(machine, key):
    """Returns the values that the simulated driver logged under this key, one for each call that has it."""
    return [call.detail[key] for call in machine.log if key in call.detail]


def test_only_the_range_becomes_usm(rig, pages):
    register(rig, pages.handle + PAGESIZE, PAGESIZE)

    IS_HOST_USM.expect(types_of_pages(rig, pages), equals=["UNKNOWN", "HOST", "UNKNOWN"])


def test_a_range_is_registered_anew(rig, pages):
    register(rig, pages.handle, SIZE)
    rig.runtime.call("urUSMHostAllocUnregisterExp", rig.context, pages.handle)
    IS_HOST_USM.expect(types_of_pages(rig, pages), equals=["UNKNOWN"] * 3, judges="urUSM*UnregisterExp")

    register(rig, pages.handle, 2 * PAGESIZE)

    IS_HOST_USM.expect(types_of_pages(rig, pages), equals=["HOST", "HOST", "UNKNOWN"])


def test_a_kernel_changes_registered_memory(rig, pages):
    register(rig, pages.handle, SIZE)

    rig.run_kernel(pages, 0, 256)
    rig.fill(pages, SIZE - 64, 64)
    rig.runtime.call("urUSMHostAllocUnregisterExp", rig.context, pages.handle)

    pages.expect_on_host(KEEPS_BYTES)


def test_a_kernel_reads_what_is_registered_as_read_only(rig, pages):
    register(rig, pages.handle, SIZE, "READ_ONLY")

    pages.overwrite()

    rig.expect_read(KEEPS_BYTES, "kernel", pages, 0, 256)


@pytest.mark.drivers("level_zero")
@pytest.mark.parametrize("flags", [(), ("READ_ONLY",)], ids=["writable", "read-only"])
def test_the_driver_learns_of_read_only_use(rig, machine, pages, flags):
    register(rig, pages.handle, SIZE, *flags)

    REACHES_DRIVER.expect(logged(machine, "read_only"), equals=[bool(flags)])


@pytest.mark.parametrize(("start", "size"), [(0, SIZE), (100, 5000)], ids=["pages", "part"])
def test_copies_of_imported_memory(rig, pages, start, size):
    on_device = rig.usm("DEVICE", SIZE)
    import_range(rig, pages.handle + start, size)
    pages.overwrite()

    rig.copy(pages, start, on_device, 0, size // 2)
    rig.copy(on_device, size // 2, pages, start + 8, size // 2)
    rig.runtime.call("urUSMReleaseExp", rig.context, pages.handle + start)

    rig.expect(KEEPS_BYTES, on_device, pages)


def test_importing_usm_leaves_it_as_it_is(rig):
    memory = rig.usm("HOST", SIZE)

    import_range(rig, memory.handle, SIZE)
    rig.runtime.call("urUSMReleaseExp", rig.context, memory.handle)

    rig.run_kernel(memory, 0, 256)
    rig.expect(KEEPS_BYTES, memory)


@pytest.mark.drivers("level_zero")
def test_the_driver_imports_and_releases_the_range(rig, machine, pages):
    start = pages.handle + 100

    import_range(rig, start, 5000)
    rig.runtime.call("urUSMReleaseExp", rig.context, start)

    for key, function in (("imported", "urUSMImportExp"), ("released", "urUSMReleaseExp")):
        ranges = [(each.start - start.address, len(each)) for each in logged(machine, key)]
        REACHES_DRIVER.expect(ranges, equals=[(0, 5000)], detail=f"offsets and sizes {key}", judges=function)
