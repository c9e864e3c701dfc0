"""What a mapping does to the host memory that a buffer was created with."""

from ur_conformance.testing import Rule

IS_CURRENT_WHILE_MAPPED = Rule(
    "memory.map.host-memory-is-current",
    "While a USE_HOST_POINTER buffer is mapped, its host memory is up to date. OpenCL says so; UR does not.",
    advisory=True,
    judges="urEnqueueMemBufferMap",
)


def check_host_memory_is_current(rig):
    buffer = rig.buffer(200, "use-host")
    rig.write(buffer, 30, 100)

    mapped = rig.map(buffer, "READ", 0, 200)
    held = buffer.host.handle.read(200)
    rig.unmap(buffer, mapped)

    IS_CURRENT_WHILE_MAPPED.expect(held, equals=bytes(buffer.model))
