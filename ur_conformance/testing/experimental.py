"""A device "promises" an experimental function if it answers true to that function's support query."""

import re
from enum import Enum

from ur_bindings import Device, HeaderMismatch, Spec
from ur_bindings.spec import Function
from ur_conformance.config.header import header_may_differ


class Promise(Enum):
    YES = "yes"
    NO = "no"
    # The function has no support query, or its query says yes but it needs a feature whose query says no.
    NONE = "none"


REQUIRED, NO_QUERY = "every adapter must support it", "it has no query"
_BINDLESS, _EXTERNAL_MEMORY = "BINDLESS_IMAGES_SUPPORT_EXP", "EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP"
_UPDATES = "COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP"
# The support query of each of these extensions is named after it, such as USM_P2P_SUPPORT_EXP.
_REGULAR = """bindless_images command_buffer device_wait dynamic_link launch_properties multi_device_compile
    reusable_events usm_context_memcpy usm_host_alloc_register usm_p2p"""

# The support query of each extension, by the name of the extension's `#pragma region` in the header.
EXTENSIONS = {name: f"{name.upper()}_SUPPORT_EXP" for name in _REGULAR.split()} | {
    "async_alloc": "ASYNC_USM_ALLOCATIONS_SUPPORT_EXP",
    "cooperative_kernels": "COOPERATIVE_KERNEL_SUPPORT_EXP",
    "enqueue_kernel_launch_with_args": REQUIRED,
    "enqueue_timestamp_recording": "TIMESTAMP_RECORDING_SUPPORT_EXP",
    "graph": "GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP",
    "host_task": "ENQUEUE_HOST_TASK_SUPPORT_EXP",
    "inter_process_communication": "IPC_MEMORY_SUPPORT_EXP",
    "memory_export": "MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP",
    "native_enqueue": "ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP",
    "usm_import_release": NO_QUERY,
}
# Functions whose names match a key need these queries instead: first their own, then those they depend on.
# `QUERY:FLAG` stands for one flag of the query's answer.
PARTS = {
    "USMPool": [EXTENSIONS["async_alloc"], "USM_POOL_SUPPORT"],
    "MipmapGetLevel": ["MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP", "MIPMAP_SUPPORT_EXP", _BINDLESS],
    "MipmapFree": ["MIPMAP_SUPPORT_EXP", _BINDLESS],
    "MapExternalArray": [_EXTERNAL_MEMORY, _BINDLESS],
    "ExternalMemory|LinearMemory|ImportingHandleType": [_EXTERNAL_MEMORY],
    "ExternalSemaphore": ["EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP"],
    "IPC.*PhysMem": ["IPC_PHYSICAL_MEMORY_SUPPORT_EXP"],
    "IPC.*Event": ["IPC_EVENT_SUPPORT_EXP"],
    "UpdateKernelLaunch": [_UPDATES],
    "Update(SignalEvent|WaitEvents)": [f"{_UPDATES}:EVENTS"],
}
_FORMER_NAMES = {"ASYNC_USM_ALLOCATIONS_SUPPORT_EXP": "ASYNC_USM_ALLOCATIONS_EXP"}


def queries_of(function: Function) -> list[str]:
    """Return the device queries that report support for an experimental function: its own, then others."""
    extension = function.region.removesuffix("_(experimental)")
    if extension not in EXTENSIONS:
        advice = f"add {extension} and its support query to {__name__}.EXTENSIONS"
        raise HeaderMismatch(function.name, f"{function.name} has no extension listed: {advice}")
    parts = (queries for pattern, queries in PARTS.items() if re.search(pattern, function.name))
    return next(parts, [EXTENSIONS[extension]])


def declared(spec: Spec, query: str) -> str | None:
    """Return this release's name for a device query, or None if its header does not declare the query."""
    name = query.partition(":")[0]
    return next((n for n in (name, _FORMER_NAMES.get(name)) if f"DEVICE_INFO_{n}" in spec.queries), None)


def _declared_for(device: Device, query: str) -> str | None:
    """Like `declared`. But a source build may have renamed the query, and that must be reported."""
    name = declared(device.runtime.spec, query)
    if not name and header_may_differ(device.runtime.install.release):
        raise HeaderMismatch(query_id(query))
    return name


def query_id(query: str) -> str:
    return f"DEVICE_INFO_{query.partition(':')[0]}"


def says_yes(device: Device, query: str) -> bool:
    """Return whether a device query answers true. A query that fails, or that the header lacks, means no."""
    if not (name := _declared_for(device, query)):
        return False
    question, flag = device.question(name), query.partition(":")[2]
    answer = question.ask(question.element_size, fill=0)
    if not answer.call.ok:
        return False
    return flag in question.decode(answer.data) if flag else any(answer.data)


def promise_of(device: Device, name: str) -> Promise:
    """Return whether the device reports support for an experimental function. NONE means unclear."""
    own, *others = queries_of(device.runtime.spec.functions[name])
    if own == REQUIRED:
        return Promise.YES
    if own == NO_QUERY or not _declared_for(device, own):
        return Promise.NONE
    if not says_yes(device, own):
        return Promise.NO
    return Promise.YES if all(says_yes(device, query) for query in others) else Promise.NONE
