"""What CUDA and HIP know alike."""

from functools import partial

from ur_conformance import kernels

KERNEL = {
    "WORK_GROUP_SIZE": "max_group_size",
    "LOCAL_MEM_SIZE": "local",
    "PRIVATE_MEM_SIZE": "private",
    "PREFERRED_WORK_GROUP_SIZE_MULTIPLE": "simd_width",
    "MAX_SUB_GROUP_SIZE": "simd_width",
    "MAX_NUM_SUB_GROUPS": lambda fact: -(-fact("max_group_size") // fact("simd_width")),
}


def megahertz(name):
    return lambda fact: fact(name) // 1000


def about_kernel(session, kernel, name):
    driver, device = session.driver, session.device.native()
    function = driver.find_kernel(session.program(kernels.program_of(name)).native(), name, device)
    return partial(getattr, driver.kernel_figures(function, device))
