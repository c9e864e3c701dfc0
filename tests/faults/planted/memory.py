from tests.faults.kit import around, changing, fault, returning, together
from tests.faults.oddities import NO_USM

V1 = "level_zero_v1-sim"
USE_HOST_POINTER, ALLOC_COPY_HOST_POINTER = 1 << 3, 1 << 5
MAP_WRITE_INVALIDATE_REGION = 1 << 2


def plant(rule, file, test, *plants, **named):
    fault(f"memory.{rule}", f"suites/memory/test_{file}.py::test_{test}", *plants, **named)


def shorter(function):
    return changing(function, size=lambda size: max(size - 1, 1))


def moving_result(function, output, move):
    """The address that the function gives is passed through `move`."""

    def wrapper(real, arguments, runtime):
        result, room = real(), arguments[output]
        room[0] = runtime.ffi.cast("void *", move(int(runtime.ffi.cast("uintptr_t", room[0]))))
        return result

    return around(function, wrapper)


def spoiling_the_host_memory(runtime):
    def wrapper(real, arguments, runtime):
        result = real()
        if arguments["flags"] & USE_HOST_POINTER:
            runtime.ffi.cast("uint8_t *", arguments["pProperties"].pHost)[0] ^= 0xFF
        return result

    around("urMemBufferCreate", wrapper)(runtime)


def setting(function, parameter, field, value):
    """One field of a struct that is passed by pointer is changed on the way in."""

    def wrapper(real, arguments, runtime):
        setattr(arguments[parameter], field, value)
        return real()

    return around(function, wrapper)


def without(function, parameter):
    return around(
        function, lambda real, arguments, runtime: arguments.update({parameter: runtime.ffi.NULL}) or real()
    )


def flipping_first_byte(function, parameter):
    def wrapper(real, arguments, runtime):
        runtime.ffi.cast("unsigned char *", arguments[parameter])[0] ^= 0xFF
        return real()

    return around(function, wrapper)


def narrower(region):
    return region | {"width": max(region["width"] - 1, 1)}


def zeroing(real, arguments, runtime):
    result = real()
    runtime.ffi.memmove(arguments["ppMem"][0], bytes(arguments["size"]), arguments["size"])
    return result


def launching_one_item(runtime):
    for function in {"urEnqueueKernelLaunch", "urEnqueueKernelLaunchWithArgsExp"} & set(
        runtime.spec.functions
    ):
        changing(function, pGlobalWorkSize=lambda _: [1])(runtime)


def reserving_one_range(runtime):
    """Every reservation is the first, and none is freed."""
    given = []
    moving_result("urVirtualMemReserve", "ppStart", lambda at: given.append(at) or given[0])(runtime)
    returning("urVirtualMemFree", "SUCCESS")(runtime)


plant(
    "buffer.initial-content",
    "buffers",
    "a_buffer_starts_with_the_host_bytes[copy-host]",
    together(without("urMemBufferCreate", "pProperties"), changing("urMemBufferCreate", flags=lambda _: 0)),
)
plant(
    "buffer.copy-is-separate",
    "buffers",
    "a_copy_does_not_follow_the_host_memory[read]",
    changing("urMemBufferCreate", flags=lambda flags: flags ^ ALLOC_COPY_HOST_POINTER | USE_HOST_POINTER),
)
plant("buffer.transfer", "buffers", "copy", shorter("urEnqueueMemBufferCopy"))
plant(
    "sub-buffer.aliases-parent",
    "sub_buffers",
    "the_parent_sees_a_change[write]",
    setting("urMemBufferPartition", "pRegion", "origin", 0),
)

plant(
    "map.shows-content",
    "mapping",
    "a_mapping_shows_the_buffer",
    changing("urEnqueueMemBufferMap", offset=lambda _: 0),
)
plant(
    "map.writes-back",
    "mapping",
    "two_ranges_are_mapped_at_once[device]",
    flipping_first_byte("urEnqueueMemUnmap", "pMappedPtr"),
)
plant(
    "map.write-keeps-the-rest",
    "mapping",
    "bytes_that_the_host_leaves_alone_stay[READ+WRITE]",
    changing("urEnqueueMemBufferMap", mapFlags=lambda _: MAP_WRITE_INVALIDATE_REGION),
    target=V1,
)
plant(
    "map.host-memory-is-storage",
    "mapping",
    "a_mapping_does_not_move_bytes_in_the_host_memory",
    spoiling_the_host_memory,
)
plant(
    "usm.declines",
    "usm",
    "a_kind_that_the_device_lacks[HOST]",
    returning("urUSMHostAlloc", "OUT_OF_RESOURCES"),
    repair=NO_USM,
)
plant(
    "map.host-memory-is-current",
    "mapping",
    "a_mapping_brings_the_host_memory_up_to_date",
    changing("urMemBufferCreate", flags=lambda flags: flags ^ USE_HOST_POINTER | ALLOC_COPY_HOST_POINTER),
)
plant(
    "map.twice",
    "mapping",
    "one_range_is_mapped_twice[device]",
    returning("urEnqueueMemBufferMap", "INVALID_VALUE"),
)

plant(
    "rect.moves-the-region",
    "rectangles",
    "pitches_of_zero_follow_the_region[copy]",
    changing("urEnqueueMemBufferCopyRect", srcRowPitch=lambda _: 0),
)
plant("usm.2d", "rectangles", "usm_copy_2d", changing("urEnqueueUSMMemcpy2D", height=lambda _: 1))
plant(
    "fill.repeats",
    "fills",
    "each_length_of_pattern[8-buffer]",
    changing("urEnqueueMemBufferFill", patternSize=lambda size: size // 2),
)

plant(
    "usm.aligned",
    "usm",
    "alignment[HOST]",
    together(moving_result("urUSMHostAlloc", "ppMem", lambda at: at + 64), returning("urUSMFree", "SUCCESS")),
)
plant("usm.holds-its-bytes", "usm", "allocations_do_not_disturb_each_other", shorter("urEnqueueUSMMemcpy"))
plant("usm.copy", "usm", "copy_within_one_allocation[DEVICE]", shorter("urEnqueueUSMMemcpy"))
plant(
    "usm.host-access",
    "usm",
    "the_host_and_a_kernel_share_an_allocation[SHARED]",
    launching_one_item,
)

plant("hint.harmless", "hints", "advice[SET_READ_MOSTLY]", flipping_first_byte("urEnqueueUSMAdvise", "pMem"))
plant(
    "hint.no-flags",
    "hints",
    "prefetch_without_flags",
    returning("urEnqueueUSMPrefetch", "INVALID_ENUMERATION"),
    repair=changing("urEnqueueUSMPrefetch", flags=lambda _: 1),
)
plant(
    "hint.prefetch-reaches-driver",
    "hints",
    "prefetch_reaches_the_driver",
    shorter("urEnqueueUSMPrefetch"),
    target=V1,
)
plant(
    "hint.advice-reaches-driver",
    "hints",
    "advice_reaches_the_driver[SET_READ_MOSTLY]",
    changing("urEnqueueUSMAdvise", advice=lambda advice: advice << 1),
    repair=changing("urEnqueueUSMAdvise", advice=lambda advice: advice.bit_length() - 2),
    target=V1,
)

plant("pool.serves", "pools", "a_pool_serves_allocations", shorter("urEnqueueUSMMemcpy"), target=V1)
ignoring_pools = without("urUSMDeviceAlloc", "pool")
plant("pool.isolated", "pools", "pools_share_no_page[DEVICE]", ignoring_pools, target=V1)
plant("pool.driver-size", "pools", "the_smallest_request_to_the_driver[DEVICE]", ignoring_pools, target=V1)
plant(
    "pool.zeroed",
    "pools",
    "a_zeroing_pool[HOST]",
    changing("urUSMHostAlloc", size=lambda size: size - 1),
    repair=around("urUSMHostAlloc", zeroing),
    target=V1,
)

plant(
    "image.holds-its-pixels",
    "images",
    "each_required_format[FLOAT]",
    flipping_first_byte("urMemImageCreate", "pHost"),
)
plant("image.moves-the-region", "images", "copy[IMAGE2D]", changing("urEnqueueMemImageCopy", region=narrower))
plant(
    "image.host-pitches",
    "images",
    "pitches_of_a_transfer[read-padded-rows]",
    changing("urEnqueueMemImageRead", rowPitch=lambda _: 0),
)
plant(
    "sampler.addressing",
    "samplers",
    "nearest_pixel[REPEAT-normalised]",
    setting("urSamplerCreate", "pDesc", "addressingMode", 1),
)

plant(
    "virtual.shows-physical",
    "virtual",
    "a_mapping_from_an_offset",
    changing("urVirtualMemMap", offset=lambda _: 0),
    target=V1,
)
plant("virtual.reserves", "virtual", "reservations", reserving_one_range, target=V1)
plant(
    "virtual.access",
    "virtual",
    "access_is_taken_away_and_given_back[READ_ONLY]",
    returning("urVirtualMemSetAccess", "SUCCESS"),
    target=V1,
)
plant(
    "virtual.frees",
    "virtual",
    "a_freed_range_goes_back_to_the_driver",
    returning("urVirtualMemFree", "SUCCESS"),
    target=V1,
)

# On a simulated machine, which has several devices on any host.
plant(
    "devices.buffer-migrates",
    "several_devices",
    "another_device_writes[all-write]",
    shorter("urEnqueueMemBufferRead"),
    target=V1,
)
plant(
    "devices.usm-copy", "several_devices", "a_copy_between_devices", shorter("urEnqueueUSMMemcpy"), target=V1
)
plant(
    "integrated.same-bytes",
    "integrated",
    "each_command_keeps_to_its_range",
    changing("urEnqueueMemBufferFill", offset=lambda _: 0),
    target=V1,
)
plant(
    "virtual.takes-an-offset",
    "virtual",
    "a_mapping_from_an_offset",
    around("urVirtualMemMap", lambda real, given, runtime: "INVALID_VALUE" if given["offset"] else real()),
    target=V1,
)
plant("usm.placement", "usm", "initial_placement[host]", returning("urUSMSharedAlloc", "UNKNOWN"), target=V1)
