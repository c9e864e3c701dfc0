"""urDeviceSelectBinary: the choice between ahead-of-time images and SPIR-V."""

from hypothesis import example, given
from hypothesis import strategies as st

from ur_conformance.testing import Rule, release_lacks, requires
from ur_conformance.testing.needs import il_programs

OWN_IMAGE_WINS = Rule(
    "program.select.own-image",
    "The image that was compiled for the device is chosen, wherever it is in the list.",
    judges="urDeviceSelectBinary",
)
FALLS_BACK_TO_IL = Rule(
    "program.select.falls-back",
    "If no image was compiled for the device and the device takes IL, the SPIR-V image is chosen.",
    judges="urDeviceSelectBinary",
)
NONE_FITS = Rule(
    "program.select.none-fits",
    "urDeviceSelectBinary gives INVALID_BINARY if none of the images can run on the device.",
    judges="urDeviceSelectBinary",
)

SPIRV = "spir64"
# The header's name for the compilation target of each backend, and of each type of OpenCL device.
OWN_TARGETS = {
    "level_zero": "spir64_gen",
    "cuda": "nvptx64",
    "hip": "amdgcn",
    "native_cpu": "native_cpu",
    ("opencl", "CPU"): "spir64_x86_64",
    ("opencl", "GPU"): "spir64_gen",
    ("opencl", "FPGA"): "spir64_fpga",
}
TARGETS = sorted({SPIRV, "<unknown>", *OWN_TARGETS.values()})

lists = st.lists(st.sampled_from(TARGETS), max_size=8)
places = st.integers(0, 8)


def own_target(session) -> str:
    backend = session.target.adapter.backend
    target = OWN_TARGETS.get(backend) or OWN_TARGETS.get((backend, session.device.info("TYPE")))
    requires(target, release_lacks("binary target name for this kind of device"))
    return target


def selected(session, targets) -> str:
    """Offers urDeviceSelectBinary a binary for each compilation target. Returns its choice, or its error."""
    binaries = [{"pDeviceTargetSpec": target} for target in targets]
    call = session.runtime.attempt("urDeviceSelectBinary", session.device, binaries)
    return dict(enumerate(targets)).get(call.value, "an index outside the list") if call.ok else call.result


def among(wanted, others, place, *, without) -> list[str]:
    """Returns the list `others`, less the items in `without`, with `wanted` inserted at index `place`."""
    others = [target for target in others if target not in without]
    return [*others[:place], wanted, *others[place:]]


@given(others=lists, place=places)
@example(others=[SPIRV], place=0)
@example(others=[SPIRV], place=1)
def test_own_image(session, others, place):
    own = own_target(session)

    OWN_IMAGE_WINS.expect(selected(session, among(own, others, place, without={own})), equals=own)


@il_programs
@given(others=lists, place=places)
@example(others=TARGETS, place=3)
def test_only_spirv_fits(session, others, place):
    targets = among(SPIRV, others, place, without={SPIRV, own_target(session)})

    FALLS_BACK_TO_IL.expect(selected(session, targets), equals=SPIRV)


@given(others=lists, place=places)
@example(others=TARGETS, place=0)
def test_nothing_fits(session, others, place):
    own = own_target(session)
    usable = {own, *[SPIRV] * il_programs.is_present(session)}

    NONE_FITS.expect(
        selected(session, among("<unknown>", others, place, without=usable)), equals="INVALID_BINARY"
    )
    # The control: not every list is refused.
    OWN_IMAGE_WINS.expect(selected(session, [own]), equals=own)
