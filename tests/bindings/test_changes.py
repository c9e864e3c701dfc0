"""`api_changes` names each difference between two headers."""

import pytest

from ur_bindings import find_install, load_bindings
from ur_bindings.changes import api_changes
from ur_bindings.generate import compile_header

EDITS = {
    "urEnqueueHostTaskExp": "urEnqueueHostJobExp",
    "UR_DEVICE_INFO_VENDOR_ID": "UR_DEVICE_INFO_MAKER_ID",
    "UR_QUEUE_FLAG_PRIORITY_LOW": "UR_QUEUE_FLAG_PRIORITY_LEAST",
    "channelOrder": "order",
    "dynamicSharedMemorySize": "localBytes",
}


@pytest.fixture
def spec():
    return load_bindings(find_install()).spec


def test_a_header_does_not_differ_from_itself(spec):
    assert api_changes(spec, spec) == {}


def test_each_kind_of_name_is_compared(spec, tmp_path):
    text = find_install().header.read_text()
    for old, new in EDITS.items():
        text = text.replace(old, new)
    (tmp_path / "ur_api.h").write_text(text)

    changes = api_changes(spec, compile_header(tmp_path / "ur_api.h")[1])

    for old, new in [
        ("urEnqueueHostTaskExp", "urEnqueueHostJobExp"),
        ("DEVICE_INFO_VENDOR_ID", "DEVICE_INFO_MAKER_ID"),
        ("ur_queue_flag_t.PRIORITY_LOW", "ur_queue_flag_t.PRIORITY_LEAST"),
        ("ur_image_format_t.channelOrder", "ur_image_format_t.order"),
    ]:
        assert changes[old] == changes[new] == f"{old} was renamed to {new}"
    function = "urKernelSuggestMaxCooperativeGroupCount"
    assert changes[function] == f"{function} has other parameters"


def test_a_function_is_added_or_removed(spec):
    fewer = type(spec)(spec.enums, spec.structs, dict(spec.functions), spec.queries, spec.macros)
    del fewer.functions["urQueueFlush"]

    assert api_changes(spec, fewer) == {"urQueueFlush": "urQueueFlush was removed"}
    assert api_changes(fewer, spec) == {"urQueueFlush": "urQueueFlush was added"}
