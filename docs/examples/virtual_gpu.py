import os

from ur_bindings import Context, Runtime
from ur_conformance import kernels
from ur_conformance.virtual.driver import start_gpu

start_gpu(["dg2"])  # one name for each card, before the UR loader is opened
os.environ["ONEAPI_DEVICE_SELECTOR"] = "level_zero:*"
os.environ["UR_LOADER_USE_LEVEL_ZERO_V2"] = "1"  # or "0" for v1

device = next(d for adapter in Runtime().start() for p in adapter.platforms() for d in p.devices())
context = Context.create([device])
program = context.program_from_il(kernels.image("pressure", "spirv")).build(context)

print(device.info("NAME"))
for name in ("light", "heavy"):
    print(name, "spills", program.kernel(name).info("SPILL_MEM_SIZE")[0], "bytes")
