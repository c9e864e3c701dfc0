"""The Level Zero driver."""

from ur_conformance.native import Driver, Traits

SONAME = "libze_loader.so.1"
# The name that libumf 0.11 looks for.
UNVERSIONED_SONAME = "libze_loader.so"
GRAPH_EXTENSION = "ZE_extension_record_replay_graph"
TRAITS = Traits(
    (SONAME,),
    companions=("libze_", "libigc"),
    linked_function="zeDriverGet",
    binary_format="zebin",
    init_function="zeInit",
)


def connect() -> Driver:
    # Imported here, so that reading TRAITS does not load the C declarations.
    from ur_conformance.native.level_zero.driver import LevelZero

    return LevelZero()
