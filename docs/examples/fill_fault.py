from tests.faults.kit import changing, fault

fault(
    "example.fill.repeats",
    "suites/memory/test_fill.py::test_fill",
    changing("urEnqueueMemBufferFill", patternSize=lambda _: 1),
)
