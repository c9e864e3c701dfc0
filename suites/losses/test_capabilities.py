"""What a device says that it can do, and the frontend options that its platform translates."""

import re

import pytest

from ur_conformance.testing import Rule, installed_spec

IS_REPORTED = Rule("losses.capability", "A device or platform reports each capability.", advisory=True)

_CAPABILITY = re.compile("SUPPORT|CAPABILITIES|FP_CONFIG|PROPERTIES|ATOMIC|AVAILABLE|PROGRESS|BFLOAT16")
# SYCL's runtime asks for these.
EXTENSIONS = """cl_khr_fp16 cl_khr_fp64 cl_khr_il_program cl_khr_int64_base_atomics cl_khr_3d_image_writes
    cl_khr_subgroups cl_intel_subgroups cl_intel_required_subgroup_size cl_intel_bfloat16_conversions"""
FRONTEND_OPTIONS = "-O0 -O1 -O2 -O3 -ftarget-compile-fast -foffload-fp32-prec-div -foffload-fp32-prec-sqrt"


def unreported(handle, query):
    """The flags that the answer lacks, or the query itself if it is answered with no."""
    flags = installed_spec().enums.get(query.type, ())
    # Other areas judge whether the query may be declined.
    answer = handle.info(query.id) if handle.question(query.id).ask().call.ok else ()
    missing = [f"{query.id} lacks {flag}" for flag in flags if flag not in answer]
    return missing if flags else [f"{query.id} is not true"] * (not answer)


@pytest.mark.parametrize("stem", ["Device", "Context"])
def test_capabilities_are_reported(session, stem):
    function, handle = f"ur{stem}GetInfo", getattr(session, stem.lower())
    queries = [
        query
        for query in installed_spec().queries_of(function)
        if _CAPABILITY.search(query.name) and query.type.endswith(("bool_t", "_flags_t"))
        if not (query.optional or query.deprecated or query.array)
    ]

    IS_REPORTED.expect_no_loss(
        [each for query in queries for each in unreported(handle, query)], judges=function
    )


def test_extensions_are_listed(device):
    missing = set(EXTENSIONS.split()) - set(device.info("EXTENSIONS").split())

    IS_REPORTED.expect_no_loss(
        [f"DEVICE_INFO_EXTENSIONS lacks {name}" for name in missing], judges="urDeviceGetInfo"
    )


def test_frontend_options_are_translated(ur, platform):
    calls = {
        each: ur.attempt("urPlatformGetBackendOption", platform, each)
        for each in ["", *FRONTEND_OPTIONS.split()]
    }

    refused = [f"the option '{option}' is refused" for option, call in calls.items() if not call.ok]
    empty = [
        f"the option '{option}' has no translation"
        for option, call in calls.items()
        if option and not (call.ok and call.value)
    ]
    IS_REPORTED.expect_no_loss(refused + empty, judges="urPlatformGetBackendOption")
