"""Result codes. CUDA and HIP give the same number to the same error."""

from enum import IntEnum

from ur_conformance.sim.simulator import Results


class Status(IntEnum):
    """The result codes, under CUDA's names."""

    SUCCESS = 0
    INVALID_VALUE = 1
    OUT_OF_MEMORY = 2
    NOT_INITIALIZED = 3
    NO_DEVICE = 100
    INVALID_DEVICE = 101
    INVALID_IMAGE = 200
    INVALID_CONTEXT = 201
    NO_BINARY_FOR_GPU = 209
    PEER_ACCESS_UNSUPPORTED = 217
    INVALID_PTX = 218
    INVALID_HANDLE = 400
    NOT_FOUND = 500
    NOT_READY = 600
    ILLEGAL_ADDRESS = 700
    LAUNCH_OUT_OF_RESOURCES = 701
    PEER_ACCESS_ALREADY_ENABLED = 704
    PEER_ACCESS_NOT_ENABLED = 705
    HOST_MEMORY_ALREADY_REGISTERED = 712
    HOST_MEMORY_NOT_REGISTERED = 713
    LAUNCH_FAILED = 719
    COOPERATIVE_LAUNCH_TOO_LARGE = 720
    NOT_SUPPORTED = 801
    INVALID_CLUSTER_SIZE = 912
    UNKNOWN = 999

    @property
    def description(self) -> str:
        return self.name.lower().replace("_", " ")


def results(names: dict[Status, str], others: dict[str, int]) -> Results:
    """Build a driver's `Results` from its name for each status, and any codes that only it has."""
    return Results(
        {name: int(status) for status, name in names.items()} | others,
        success=names[Status.SUCCESS],
        unsupported=names[Status.NOT_SUPPORTED],
        invalid=names[Status.INVALID_HANDLE],
        out_of_memory=names[Status.OUT_OF_MEMORY],
        failed=names[Status.UNKNOWN],
    )
