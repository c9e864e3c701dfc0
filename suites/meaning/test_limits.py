"""Each device's limits are plausible and consistent, and a kernel's limits fit those of its device."""

import re
import sys
from math import prod

import pytest

from suites.meaning.common import LATEST_QUERY, ask_with_call, every_device, on_each
from ur_conformance.kernels import KERNELS
from ur_conformance.testing import Rule, host_lacks, machine_lacks, requires
from ur_conformance.testing.answers import ask
from ur_conformance.testing.needs import sub_devices, virtual_memory

DEVICE_AGREES = Rule("meaning.limits.device", "A device's limits are possible, and agree with one another.")
DEVICE_IS_USUAL = Rule(
    "meaning.limits.convention",
    "A device's answers follow the conventions that these queries have in OpenCL and SYCL.",
    advisory=True,
)
KERNEL_AGREES = Rule(
    "meaning.limits.kernel", "A kernel's limits agree with its source, its device and one another."
)
PARTS_FIT = Rule(
    "meaning.limits.sub-devices",
    "Sub-devices have no more compute units or memory than their parent.",
    judges=LATEST_QUERY,
)
DISTINCT = Rule(
    "meaning.device.distinct", "No two root devices have the same UUID.", judges="urDeviceGetInfo(UUID)"
)

SIZE_MAX = 2 * sys.maxsize + 1
IMAGE_EXTENTS = ["2D_MAX_WIDTH", "2D_MAX_HEIGHT", "3D_MAX_WIDTH", "3D_MAX_HEIGHT", "3D_MAX_DEPTH"]
SCOPES = ["WORK_ITEM", "SUB_GROUP", "WORK_GROUP", "DEVICE", "SYSTEM"]
USM_KINDS = ["HOST", "DEVICE", "SINGLE_SHARED", "CROSS_SHARED", "SYSTEM_SHARED"]


class Answers:
    """Gives a handle's info queries as attributes, as in `answers.NAME`. `str` lists the answers so far."""

    def __init__(self, handle, *subject):
        self._handle, self._subject = handle, subject
        self._asked, self.calls = {}, []

    def __getattr__(self, name):
        if name not in self._asked:
            self._asked[name], call = ask_with_call(self._handle, name, *self._subject)
            self.calls.append(call)
        return self._asked[name]

    def __str__(self):
        values = (sorted(value) if isinstance(value, frozenset) else value for value in self._asked.values())
        return ", ".join(f"{name} {value!r}" for name, value in zip(self._asked, values, strict=True))


def is_power_of_two(number):
    return number.bit_count() == 1


def each(answers, pattern, names):
    return [getattr(answers, pattern.format(name)) for name in names]


def widths(answers, *types):
    return each(answers, "PREFERRED_VECTOR_WIDTH_{}", types) + each(answers, "NATIVE_VECTOR_WIDTH_{}", types)


# Each entry takes a device's Answers, and says whether they are consistent.
DEVICE = {
    "type-is-concrete": lambda d: d.TYPE not in ("ALL", "DEFAULT"),
    "has-a-name": lambda d: d.NAME.strip() and d.VENDOR.strip(),
    "has-compute-units": lambda d: d.MAX_COMPUTE_UNITS > 0,
    "counted-units-fit": lambda d: 0 < d.NUM_COMPUTE_UNITS <= d.MAX_COMPUTE_UNITS,
    "a-size-for-each-dimension": lambda d: len(d.MAX_WORK_ITEM_SIZES) == d.MAX_WORK_ITEM_DIMENSIONS,
    "items-fit-a-group": lambda d: all(0 < size <= d.MAX_WORK_GROUP_SIZE for size in d.MAX_WORK_ITEM_SIZES),
    "largest-group-has-a-shape": lambda d: prod(d.MAX_WORK_ITEM_SIZES) >= d.MAX_WORK_GROUP_SIZE,
    "groups-in-each-dimension": lambda d: min(d.MAX_WORK_GROUPS_3D) > 0,
    "group-total-fits-dimensions": lambda d: (
        0 < d.MAX_WORK_GROUPS <= min(prod(d.MAX_WORK_GROUPS_3D), SIZE_MAX)
    ),
    "sub-group-count-fits": lambda d: 0 < d.MAX_NUM_SUB_GROUPS <= d.MAX_WORK_GROUP_SIZE,
    "sub-group-sizes-fit": lambda d: all(
        0 < size <= d.MAX_WORK_GROUP_SIZE for size in d.SUB_GROUP_SIZES_INTEL
    ),
    "address-bits": lambda d: d.ADDRESS_BITS in (32, 64),
    "allocation-fits-memory": lambda d: 0 < d.MAX_MEM_ALLOC_SIZE <= d.GLOBAL_MEM_SIZE,
    "free-memory-fits-memory": lambda d: d.GLOBAL_MEM_FREE <= d.GLOBAL_MEM_SIZE,
    "cache-has-a-size": lambda d: d.GLOBAL_MEM_CACHE_TYPE == "NONE" or d.GLOBAL_MEM_CACHE_SIZE > 0,
    "cache-has-lines": lambda d: (
        d.GLOBAL_MEM_CACHE_TYPE == "NONE" or is_power_of_two(d.GLOBAL_MEM_CACHELINE_SIZE)
    ),
    "local-memory-has-a-size": lambda d: (
        d.LOCAL_MEM_TYPE == "NONE" or 0 < d.LOCAL_MEM_SIZE <= d.GLOBAL_MEM_SIZE
    ),
    "alignment-is-a-power-of-two": lambda d: is_power_of_two(d.MEM_BASE_ADDR_ALIGN),
    "parameters-hold-a-pointer": lambda d: d.MAX_PARAMETER_SIZE >= d.ADDRESS_BITS // 8,
    "clock-is-in-megahertz": lambda d: d.MAX_CLOCK_FREQUENCY < 20_000,
    "memory-clock-is-in-megahertz": lambda d: d.MEMORY_CLOCK_RATE < 100_000,
    "images-have-extents": lambda d: not d.IMAGE_SUPPORT or all(each(d, "IMAGE{}", IMAGE_EXTENTS)),
    "images-can-be-arguments": lambda d: not d.IMAGE_SUPPORT or (d.MAX_READ_IMAGE_ARGS and d.MAX_SAMPLERS),
    "linker-comes-with-compiler": lambda d: d.LINKER_AVAILABLE or not d.COMPILER_AVAILABLE,
    "runs-kernels": lambda d: "KERNEL" in d.EXECUTION_CAPABILITIES,
    "has-a-queue-index": lambda d: d.MAX_COMPUTE_QUEUE_INDICES >= 1,
    "affinity-domains-can-be-used": lambda d: (
        not d.PARTITION_AFFINITY_DOMAIN or "BY_AFFINITY_DOMAIN" in d.SUPPORTED_PARTITIONS
    ),
    "usm-starts-with-access": lambda d: all(
        "ACCESS" in support for support in each(d, "USM_{}_SUPPORT", USM_KINDS) if support
    ),
    "execution-units-fit-slices": lambda d: (
        d.GPU_EU_COUNT <= d.GPU_EU_SLICES * d.GPU_SUBSLICES_PER_SLICE * d.GPU_EU_COUNT_PER_SUBSLICE
    ),
    "uuid-has-16-bytes": lambda d: len(d.UUID) == 16,
    "pci-address-is-one": lambda d: re.fullmatch(r"(?i)[0-9a-f]{4,8}(:[0-9a-f]{2}){2}\.[0-7]", d.PCI_ADDRESS),
    # Drivers give -1 for what they do not know.
    "power-limits-ascend": lambda d: d.MAX_POWER_LIMIT == -1 or -1 <= d.MIN_POWER_LIMIT <= d.MAX_POWER_LIMIT,
}
CONVENTIONS = {
    "three-dimensions": lambda d: d.MAX_WORK_ITEM_DIMENSIONS >= 3,
    "clock-runs": lambda d: d.MAX_CLOCK_FREQUENCY > 0,
    "timer-has-a-resolution": lambda d: d.PROFILING_TIMER_RESOLUTION > 0,
    "basic-types-have-vectors": lambda d: all(widths(d, "CHAR", "SHORT", "INT", "LONG", "FLOAT")),
    "double-has-vectors-if-supported": lambda d: (
        set(map(bool, widths(d, "DOUBLE"))) == {bool(d.DOUBLE_FP_CONFIG)}
    ),
    "half-has-vectors-if-supported": lambda d: set(map(bool, widths(d, "HALF"))) == {bool(d.HALF_FP_CONFIG)},
    "half-extension-has-a-config": lambda d: "cl_khr_fp16" not in d.EXTENSIONS.split() or d.HALF_FP_CONFIG,
    "floats-round-to-nearest": lambda d: {"ROUND_TO_NEAREST", "INF_NAN"} <= d.SINGLE_FP_CONFIG,
    "host-queues-are-the-queues": lambda d: d.QUEUE_ON_HOST_PROPERTIES == d.QUEUE_PROPERTIES,
    "relaxed-atomics": lambda d: "RELAXED" in d.ATOMIC_MEMORY_ORDER_CAPABILITIES,
    "wide-scopes-include-narrow": lambda d: all(
        scopes == set(SCOPES[: len(scopes)])
        for scopes in each(d, "ATOMIC_{}_SCOPE_CAPABILITIES", ["MEMORY", "FENCE"])
    ),
}
# Each entry takes the kernel's Answers, the device's Answers, and what the kernel's source declares.
KERNEL = {
    "group-fits-device": lambda k, d, source: 0 < k.WORK_GROUP_SIZE <= d.MAX_WORK_GROUP_SIZE,
    "required-group-fits": lambda k, d, source: prod(source.required_group_size or [1]) <= k.WORK_GROUP_SIZE,
    "multiple-fits-device": lambda k, d, source: (
        0 < k.PREFERRED_WORK_GROUP_SIZE_MULTIPLE <= d.MAX_WORK_GROUP_SIZE
    ),
    "local-memory-fits-device": lambda k, d, source: k.LOCAL_MEM_SIZE <= d.LOCAL_MEM_SIZE,
    "sub-group-size-is-offered": lambda k, d, source: k.MAX_SUB_GROUP_SIZE in d.SUB_GROUP_SIZES_INTEL,
    "sub-group-count-fits-device": lambda k, d, source: 0 < k.MAX_NUM_SUB_GROUPS <= d.MAX_NUM_SUB_GROUPS,
    "range-fits-the-most-groups": lambda k, d, source: all(
        groups <= items <= groups * size
        for items, groups, size in zip(
            k.GLOBAL_WORK_SIZE, d.MAX_WORK_GROUPS_3D, d.MAX_WORK_ITEM_SIZES, strict=True
        )
    ),
}


@pytest.mark.parametrize("claim", [*DEVICE, *CONVENTIONS])
def test_device(session, claim):
    rule, holds = (DEVICE_AGREES, DEVICE[claim]) if claim in DEVICE else (DEVICE_IS_USUAL, CONVENTIONS[claim])
    is_opencl = session.target.adapter.driver == "opencl"

    def check(device):
        if claim == "clock-runs" and is_opencl and ask(device, "TYPE") == "CPU":
            # The driver itself gives a frequency of 0 for a model of CPU that it does not know.
            frequency = session.driver.device_fact(device.native(), "CL_DEVICE_MAX_CLOCK_FREQUENCY")
            requires(frequency, host_lacks("a CPU whose frequency the OpenCL driver can find"))
        answers = Answers(device)
        rule.require(holds(answers), expected=claim, observed=str(answers), judges=answers.calls)

    on_each(every_device(session), check)


@pytest.mark.parametrize("claim", KERNEL)
def test_kernel(build, device, claim):
    for name in ("light", "heavy", "static_local", "required_size"):
        of_kernel, of_device = Answers(build(name), device), Answers(device)

        holds = KERNEL[claim](of_kernel, of_device, KERNELS[name])

        seen, calls = f"{name}: {of_kernel}", of_kernel.calls
        KERNEL_AGREES.require(holds, expected=claim, observed=seen, detail=str(of_device), judges=calls)


# A native CPU program is a table of host functions, which does not say how much local memory they use.
@pytest.mark.drivers("opencl", "level_zero", "cuda", "hip")
def test_local_memory_holds_the_arrays(build, device):
    least = KERNELS["static_local"].static_local_bytes

    size = ask(build("static_local"), "LOCAL_MEM_SIZE", device)

    KERNEL_AGREES.require(size >= least, expected=f"at least {least}", observed=size, judges=LATEST_QUERY)


@pytest.mark.parametrize("query", ["MAX_COMPUTE_UNITS", "GLOBAL_MEM_SIZE", "MAX_MEM_ALLOC_SIZE"])
def test_sub_devices_fit_their_parent(session, query):
    # Sub-devices divide their parent's compute units, but may share its memory.
    combine = sum if query == "MAX_COMPUTE_UNITS" else max
    parts = sub_devices(session)
    whole = ask(parts[0].info("PARENT_DEVICE"), query)

    together = combine(ask(part, query) for part in parts)

    PARTS_FIT.require(together <= whole, expected=f"at most {whole}", observed=together)


def test_sub_device_count_fits_the_limit(session):
    parts = sub_devices(session)
    limit = ask(parts[0].info("PARENT_DEVICE"), "PARTITION_MAX_SUB_DEVICES")

    PARTS_FIT.require(len(parts) <= limit, expected=f"at most {limit}", observed=len(parts))


@virtual_memory
def test_recommended_granularity_is_whole_pages(context, device):
    minimum = ask(context, "VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM", device, 1)
    recommended = ask(context, "VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED", device, 1)

    DEVICE_AGREES.require(
        0 < minimum <= recommended and recommended % minimum == 0,
        expected="a multiple of the minimum",
        observed=f"{recommended}, with a minimum of {minimum}",
        judges="urVirtualMemGranularityGetInfo(MINIMUM) urVirtualMemGranularityGetInfo(RECOMMENDED)",
    )


def test_uuids_differ(devices):
    requires(len(devices) > 1, machine_lacks("a second root device"))

    DISTINCT.expect(len({bytes(ask(device, "UUID")) for device in devices}), equals=len(devices))
