"""What the OpenCL adapter says of devices that are not at hand. The driver's answers are simulated."""

import pytest

from suites.meaning.common import LATEST_QUERY
from suites.meaning.facts import opencl
from ur_conformance.native.opencl.disguise import disguised
from ur_conformance.testing import Basis, Rule, host_lacks, installed_spec, requires

FOLLOWS_THE_DRIVER = Rule(
    "meaning.witness.simulated-answer",
    "When the OpenCL driver is made to answer as another device would, the adapter's answer follows.",
    Basis.DRIVER,
    judges=LATEST_QUERY,
)

pytestmark = pytest.mark.drivers("opencl")

DECLINED = "UNSUPPORTED_ENUMERATION"
OF_BIT_FIELDS = [name for name in opencl.DEVICE if name.startswith("ATOMIC_") or name.endswith("FP_CONFIG")]
USM = "HOST DEVICE SINGLE_DEVICE_SHARED CROSS_DEVICE_SHARED SHARED_SYSTEM"
ATTRIBUTES = {
    "ID_INTEL": 0x56A0,
    "IP_VERSION_INTEL": 0x30DC008,
    "NUM_SLICES_INTEL": 8,
    "NUM_SUB_SLICES_PER_SLICE_INTEL": 4,
    "NUM_EUS_PER_SUB_SLICE_INTEL": 16,
    "NUM_THREADS_PER_EU_INTEL": 7,
    "PCI_BUS_INFO_KHR": [1, 0x2A, 3, 4],
    "UUID_KHR": list(range(16)),
}
OF_ATTRIBUTES = ["DEVICE_ID", "IP_VERSION", "PCI_ADDRESS", "UUID", "GPU_EU_SLICES", "GPU_HW_THREADS_PER_EU"]
OF_ATTRIBUTES += ["GPU_SUBSLICES_PER_SLICE", "GPU_EU_COUNT_PER_SUBSLICE"]
EXTENSIONS = (
    "cl_khr_fp16 cl_khr_pci_bus_info cl_khr_device_uuid cl_intel_device_attribute_query"
    " cl_intel_bfloat16_conversions cl_khr_int64_base_atomics cl_khr_int64_extended_atomics"
)
ORDERS = {"RELAXED", "ACQUIRE", "RELEASE", "ACQ_REL", "SEQ_CST"}
SCOPES = {"WORK_ITEM", "SUB_GROUP", "WORK_GROUP", "DEVICE", "SYSTEM"}
BEFORE_3_0 = dict.fromkeys(["ATOMIC_MEMORY_CAPABILITIES", "ATOMIC_FENCE_CAPABILITIES"])


def with_bits(floating_point, memory, fences):
    answers = {f"{each}_FP_CONFIG": floating_point for each in ("HALF", "SINGLE", "DOUBLE")}
    answers |= {"ATOMIC_MEMORY_CAPABILITIES": memory, "ATOMIC_FENCE_CAPABILITIES": fences}
    return answers | {"VERSION": "OpenCL 3.0 ", "EXTENSIONS": EXTENSIONS}, OF_BIT_FIELDS, {}


# For each device: the driver's answers, the queries that must agree with the driver, and other right answers.
DEVICES = {
    "fewest-atomics": with_bits(0x55, 0x11, 0x13),
    "all-atomics": with_bits(0xAA, 0x77, 0x77),
    "attributes": (
        ATTRIBUTES | {"EXTENSIONS": EXTENSIONS},
        [*OF_ATTRIBUTES, "BFLOAT16_CONVERSIONS_NATIVE"],
        {},
    ),
    "no-extensions": (
        dict.fromkeys(
            [*ATTRIBUTES, "HALF_FP_CONFIG", *(f"{each}_MEM_CAPABILITIES_INTEL" for each in USM.split())]
        )
        | {"EXTENSIONS": ""},
        ["ATOMIC_64", "BFLOAT16_CONVERSIONS_NATIVE"],
        dict.fromkeys([*OF_ATTRIBUTES, "GPU_EU_COUNT"], DECLINED)
        | {name: set() for name in opencl.DEVICE if name.startswith(("USM_", "HALF_FP"))},
    ),
    "no-sub-groups": ({"VERSION": "OpenCL 3.0 ", "MAX_NUM_SUB_GROUPS": 0}, [], {"MAX_NUM_SUB_GROUPS": 1}),
    # OpenCL 2 has every order and scope. OpenCL 1.2 has relaxed atomics, and fences within a group.
    "2.0": (
        BEFORE_3_0 | {"VERSION": "OpenCL 2.0 ", "MAX_NUM_SUB_GROUPS": None},
        [],
        {"BACKEND_RUNTIME_VERSION": "2.0", "MAX_NUM_SUB_GROUPS": 1}
        | {f"ATOMIC_{each}_ORDER_CAPABILITIES": ORDERS for each in ("MEMORY", "FENCE")}
        | {f"ATOMIC_{each}_SCOPE_CAPABILITIES": SCOPES for each in ("MEMORY", "FENCE")},
    ),
    "1.2": (
        BEFORE_3_0 | {"VERSION": "OpenCL 1.2 "},
        [],
        {
            "ATOMIC_MEMORY_ORDER_CAPABILITIES": {"RELAXED"},
            "ATOMIC_FENCE_ORDER_CAPABILITIES": ORDERS - {"SEQ_CST"},
        }
        | {
            f"ATOMIC_{each}_SCOPE_CAPABILITIES": SCOPES - {"DEVICE", "SYSTEM"} for each in ("MEMORY", "FENCE")
        },
    ),
}


@pytest.mark.parametrize("name", DEVICES)
def test_simulated_answers(session, device, name):
    answers, agreeing, others = DEVICES[name]
    answers = {f"CL_DEVICE_{query}": value for query, value in answers.items()} | {"CL_DEVICE_NAME": name}
    fact = opencl.about_device(session, device)

    with disguised(device.native(), answers):
        requires(fact("CL_DEVICE_NAME") == name, host_lacks("an OpenCL driver whose answers can be changed"))
        entries = {query: opencl.DEVICE[query] for query in agreeing}
        right = {query: fact(it) if isinstance(it, str) else it(fact) for query, it in entries.items()}
        for query, value in (right | others).items():
            if f"DEVICE_INFO_{query}" in installed_spec().queries:
                sized = device.question(query).ask()
                FOLLOWS_THE_DRIVER.expect(device.info(query) if sized.call.ok else sized.result, equals=value)
