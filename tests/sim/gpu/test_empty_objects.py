"""Graphs and pools, which can be made and asked about but hold nothing."""

from ctypes import byref, c_int, c_uint64

RELEASE_THRESHOLD, USED, USED_HIGH = 4, 7, 8


def test_a_graph_takes_no_flags_and_dies_once(gpu):
    assert gpu.call("GraphCreate", byref(c_uint64()), 1) == "INVALID_VALUE"
    graph = gpu.get("GraphCreate", 0)
    gpu.ok("GraphDestroy", graph)

    assert gpu.call("GraphDestroy", graph) == "INVALID_HANDLE"
    assert len(gpu.machine.misuse) == 1
    gpu.machine.reset()


def test_a_pool_keeps_its_threshold_and_only_resets_its_marks(cuda):
    pool, value = cuda.get("MemPoolCreate", (c_int * 22)(1, 0, 1, 0)), c_uint64()

    cuda.ok("MemPoolSetAttribute", pool, RELEASE_THRESHOLD, byref(c_uint64(4096)))
    cuda.ok("MemPoolGetAttribute", pool, RELEASE_THRESHOLD, byref(value))

    assert value.value == 4096
    assert cuda.call("MemPoolSetAttribute", pool, USED_HIGH, byref(c_uint64(0))) == "SUCCESS"
    assert cuda.call("MemPoolSetAttribute", pool, USED_HIGH, byref(c_uint64(1))) == "INVALID_VALUE"
    assert cuda.call("MemPoolSetAttribute", pool, USED, byref(c_uint64(0))) == "INVALID_VALUE"
