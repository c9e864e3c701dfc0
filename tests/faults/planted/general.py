from tests.faults.kit import answering, fault, returning

CLAIM = "suites/test_claims.py::test_feature_is_as_claimed"

fault("claims.feature", f"{CLAIM}[usm-pools]", answering("DEVICE_INFO_USM_POOL_SUPPORT", lambda true: b"\1"))
fault("call.valid-succeeds", f"{CLAIM}[usm-pools]", returning("urDeviceGetInfo", "OUT_OF_RESOURCES"))
