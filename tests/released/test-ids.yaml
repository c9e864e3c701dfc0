# Every released test id, without its target, under the header of the release that the `runtime` extra installs.
# Each group has cases, and the tests that have all of them, by file. "" stands for a test that has no cases.
- tests:
    suites/bindless/test_copies.py: [test_a_region]
  cases: [IMAGE1D-PLAIN-IMAGE, IMAGE1D-IMAGE-PLAIN, IMAGE1D-IMAGE-IMAGE, IMAGE2D-PLAIN-IMAGE, IMAGE2D-IMAGE-PLAIN, IMAGE2D-IMAGE-IMAGE, IMAGE3D-PLAIN-IMAGE, IMAGE3D-IMAGE-PLAIN, IMAGE3D-IMAGE-IMAGE,
    IMAGE2D_ARRAY-PLAIN-IMAGE, IMAGE2D_ARRAY-IMAGE-PLAIN, IMAGE2D_ARRAY-IMAGE-IMAGE, IMAGE_CUBEMAP_EXP-PLAIN-IMAGE, IMAGE_CUBEMAP_EXP-IMAGE-PLAIN, IMAGE_CUBEMAP_EXP-IMAGE-IMAGE,
    IMAGE1D-PLAIN-DEVICE, IMAGE1D-DEVICE-PLAIN, IMAGE1D-DEVICE-IMAGE, IMAGE1D-IMAGE-DEVICE, IMAGE1D-DEVICE-DEVICE, IMAGE1D-HOST-HOST, IMAGE1D-PLAIN-PLAIN, IMAGE2D-PLAIN-DEVICE,
    IMAGE2D-DEVICE-PLAIN, IMAGE2D-DEVICE-IMAGE, IMAGE2D-IMAGE-DEVICE, IMAGE2D-DEVICE-DEVICE, IMAGE2D-HOST-HOST, IMAGE2D-PLAIN-PLAIN, IMAGE2D-HOST-IMAGE, IMAGE2D-IMAGE-HOST]
- tests:
    suites/bindless/test_copies.py: [test_a_region_of_tight_rows]
  cases: [IMAGE2D-PLAIN-IMAGE, IMAGE2D-IMAGE-PLAIN, IMAGE3D-PLAIN-IMAGE, IMAGE3D-IMAGE-PLAIN]
- tests:
    suites/bindless/test_copies.py: [test_layers_of_a_1d_array]
  cases: [IMAGE1D_ARRAY-PLAIN-IMAGE, IMAGE1D_ARRAY-IMAGE-PLAIN, IMAGE1D_ARRAY-IMAGE-IMAGE]
- tests:
    suites/bindless/test_copies.py: [test_padded_slices]
  cases: [IMAGE3D-PLAIN-IMAGE, IMAGE3D-IMAGE-PLAIN]
- tests:
    suites/bindless/test_copies.py: [test_one_row_needs_no_pitch]
  cases: [IMAGE1D-HOST-DEVICE, IMAGE1D-DEVICE-IMAGE, IMAGE1D-DEVICE-DEVICE]
- tests:
    suites/bindless/test_copies.py: [test_copy_follows_its_wait_list]
  cases: [in-order-IMAGE2D-HOST-IMAGE, in-order-IMAGE2D-IMAGE-IMAGE, batched-IMAGE2D-HOST-IMAGE, batched-IMAGE2D-IMAGE-IMAGE, out-of-order-IMAGE2D-HOST-IMAGE, out-of-order-IMAGE2D-IMAGE-IMAGE]
- tests:
    suites/bindless/test_copies.py: [test_copy_is_timed_after_what_it_waits_for]
  cases: [IMAGE2D-HOST-IMAGE, IMAGE2D-IMAGE-IMAGE]
- tests:
    suites/bindless/test_copies.py: [test_copies_without_events_keep_their_order]
    suites/leaks/test_driver_objects.py: [test_captured_launch]
    suites/ordering/test_device_wait.py: [test_waits_for_an_unflushed_queue]
    suites/usm/test_async.py: [test_a_chain_of_commands_without_events]
  cases: [in-order, batched]
- tests:
    suites/bindless/test_external_memory.py: [test_linear_memory]
  cases: [whole, start, middle]
- tests:
    suites/bindless/test_external_memory.py: [test_two_mappings, test_mipmap]
    suites/bindless/test_mipmaps.py: [test_layers_are_not_halved, test_a_sampled_handle_has_every_level]
    suites/bindless/test_pitched.py: [test_rows, test_on_each_device_of_a_context, test_pool]
    suites/command_buffer/test_buffers.py: [test_sub_buffers, test_written_on_another_device_between_runs]
    suites/command_buffer/test_commands.py: [test_is_recorded_and_run_on_another_thread]
    suites/command_buffer/test_threads.py: [test_is_finalized_on_another_thread]
    suites/command_buffer/test_launches.py: [test_work_items, test_values, test_local_arguments, test_arguments_given_with_the_launch, test_launch_without_arguments_keeps_its_place, test_image_and_sampler]
    suites/command_buffer/test_lifetime.py: [test_says_that_it_is_in_order, test_release_waits_for_the_run, test_queue_of_an_earlier_run_is_released, test_recorded_kernel_is_released, test_failed_creation]
    suites/command_buffer/test_submissions.py: [test_queue_need_not_have_the_order_of_the_buffer, test_runs_once_for_each_submission, test_event_names_its_command_and_queue]
    suites/command_buffer/test_sync_points.py: [test_more_commands_than_a_pool_has_events]
    suites/command_buffer/test_updates.py: [test_offset, test_local_arguments, test_updates_add_up_before_the_first_run, test_kernel_and_back, test_two_launches_in_one_call, test_while_a_run_is_pending]
    suites/failures/test_in_turn.py: [test_each_driver_call_of_start_up_fails]
    suites/graph/test_forks.py: [test_fork_from_two_commands]
    suites/graph/test_launch.py: [test_instances_are_independent, test_instantiating_runs_nothing, test_after_the_capturing_queue_is_released, test_kernel_is_used_again_before_the_launch]
    suites/graph/test_objects.py: [test_ids_ascend, test_id_lasts, test_dump, test_callback_outlasts_the_capture_and_an_instance, test_native_handles, test_destroy]
    suites/info/test_support.py: [test_host_queue_has_no_size, test_granularity_needs_no_device]
    suites/inputs/test_kernel_limits.py: [test_linear_group_size, test_sub_group_size]
    suites/inputs/test_other_devices.py: [test_kernel_with_one_buffer_twice, test_buffer_moves_only_once_its_pending_write_is_done, test_host_memory_is_passed_between_devices]
    suites/kernel/test_registers.py: [test_count_is_that_of_the_kernels_own_device, test_unused_arguments_do_not_change_the_count, test_count_rises_with_pressure, test_count_obeys_the_limit, test_limit_shows_in_private_memory,
      test_driver_error_surfaces]
    suites/kernel/test_spill.py: [test_spill_of_a_native_program, test_spilling_kernel_shows_more_than_a_plain_one, test_large_register_file_lowers_spill]
    suites/kernel/test_spill_devices.py: [test_on_any_machine]
    suites/kernel/test_spill_order.py: [test_values_of_binaries_are_in_discovery_order]
    suites/kernel/test_support.py: [test_spill_that_the_driver_knows_is_passed_on]
    suites/launch/test_arguments.py: [test_values, test_zeros_replace_earlier_values, test_null_pointer, test_one_kernel_launched_again, test_set_arguments_last_until_replaced]
    suites/launch/test_cooperative.py: [test_suggested_count_runs, test_count_without_support, test_driver_is_told]
    suites/launch/test_devices.py: [test_devices_with_different_limits]
    suites/launch/test_exec_info.py: [test_kernel_runs_with_a_list_of_pointers, test_a_list_of_pointers_needs_no_indirect_access]
    suites/launch/test_local_memory.py: [test_sizes_change_between_launches, test_most_of_the_local_memory, test_declared]
    suites/launch/test_ranges.py: [test_chosen_group, test_offset_above_32_bits]
    suites/leaks/test_driver_objects.py: [test_refused_allocation, test_profiled_queue]
    suites/lifetime/test_adopted_events.py: [test_host_waits_for_a_pending_event, test_status_follows_the_hosts_signal, test_borrowed_event_stays_signalled, test_failed_event, test_context_is_the_one_given,
      test_event_of_no_queue_names_none]
    suites/lifetime/test_adopted_programs.py: [test_program_gives_its_binary, test_module_of_a_second_device_runs_there, test_context_without_its_optional_devices]
    suites/lifetime/test_adopted_queues.py: [test_device_is_left_out]
    suites/lifetime/test_callbacks.py: [test_deleters_run_at_the_last_release, test_callback_waits_for_its_status, test_one_function_is_registered_twice]
    suites/lifetime/test_discovery.py: [test_platforms_repeat, test_devices_repeat, test_short_list_of_platforms, test_default_type_gives_some_device, test_api_version, test_unknown_frontend_option, test_adapters_work_side_by_side]
    suites/lifetime/test_loader.py: [test_calls_need_a_started_loader, test_one_library_cannot_tear_down_for_another, test_loader_starts_again_without_its_earlier_layers, test_tracing_asks_for_the_code_location,
      test_listed_layers_can_be_enabled]
    suites/lifetime/test_native_handles.py: [test_platform_round_trip, test_root_devices_come_back_as_themselves, test_sub_device_comes_back_as_one_handle, test_buffer_from_a_native_handle_shares_its_bytes]
    suites/lifetime/test_partition.py: [test_equal_parts, test_parts_by_counts, test_affinity_domains_are_the_drivers_sub_devices, test_partition_repeats]
    suites/lifetime/test_references.py: [test_objects_of_a_context_are_released_in_any_order, test_adapter_counts_references, test_getting_an_adapter_takes_a_reference, test_root_device_counts_nothing,
      test_sub_device_counts_references, test_loader_config_counts_references, test_device_is_partitioned_again_after_its_parts_are_released, test_released_queue_finishes_its_commands,
      test_out_of_order_queues_are_released_while_busy, test_kernel_is_used_again_after_its_buffers_are_released, test_command_of_a_released_event_completes,
      test_program_is_released_before_its_kernel, test_buffer_is_released_before_its_sub_buffer]
    suites/lifetime/test_reporting.py: [test_last_error_describes_the_failure, test_last_error_stays_in_its_thread, test_logger_callback_is_called]
    suites/lifetime/test_selector_at_start.py: [test_selector_is_not_read_without_the_filter]
    suites/lifetime/test_selector_grammar.py: [test_any_selector, test_backend_in_capitals]
    suites/lifetime/test_selectors.py: [test_terms_accept_and_discard, test_count_is_given_beside_the_devices, test_count_is_zero_when_only_another_backend_is_selected]
    suites/machines/test_choice_of_adapter.py: [test_a_device_is_offered_once]
    suites/machines/test_hierarchy.py: [test_root_devices, test_components_of_each_composite, test_a_tile_splits_into_its_engines]
    suites/machines/test_nothing_found.py: [test_no_device, test_no_platform, test_no_driver_library]
    suites/machines/test_old_driver.py: [test_a_new_gpu_under_an_old_loader, test_what_is_promised_can_be_made]
    suites/machines/test_two_drivers.py: [test_the_machines_drivers, test_a_new_driver_after_an_old_one]
    suites/machines/test_wrapping_clock.py: [test_command_buffer]
    suites/meaning/test_created.py: [test_backend_of_platform, test_partition_type_of_root_device, test_partition_type_of_sub_device]
    suites/meaning/test_limits.py: [test_local_memory_holds_the_arrays, test_sub_device_count_fits_the_limit, test_recommended_granularity_is_whole_pages, test_uuids_differ]
    suites/meaning/test_memory.py: [test_buffer_size, test_sub_buffer_size, test_plain_host_memory_is_not_usm, test_physical_size, test_physical_properties]
    suites/meaning/test_owners.py: [test_queue_of_event, test_adapter_of_platform, test_platform_of_device, test_root_device_has_no_parent, test_parent_of_sub_device]
    suites/meaning/test_programs.py: [test_binaries_of_a_subset, test_kernel_names, test_il, test_status_after_building_a_subset]
    suites/meaning/test_references.py: [test_buffer_count_is_restored, test_program_count_is_restored, test_sub_device_count_is_restored]
    suites/memory/test_buffers.py: [test_write, test_read, test_copy, test_a_buffer_too_large_for_a_pool]
    suites/memory/test_fills.py: [test_buffer_fill]
    suites/memory/test_hints.py: [test_prefetch_without_flags]
    suites/memory/test_integrated.py: [test_each_command_keeps_to_its_range, test_a_mapping_brings_the_host_memory_up_to_date, test_a_mapping_for_writing_keeps_earlier_writes, test_the_host_memory_does_not_follow_a_copy]
    suites/memory/test_mapping.py: [test_a_mapping_shows_the_buffer, test_a_new_buffer_is_filled_through_a_discarding_mapping, test_a_mapping_does_not_move_bytes_in_the_host_memory,
      test_a_mapping_brings_the_host_memory_up_to_date, test_a_pending_unmap_keeps_its_memory]
    suites/memory/test_pools.py: [test_a_pool_serves_allocations]
    suites/memory/test_rectangles.py: [test_one_slice_far_into_host_memory, test_usm_copy_2d, test_usm_fill_2d]
    suites/memory/test_several_devices.py: [test_a_kernel_sees_the_copy_and_not_the_host_memory, test_another_device_reads_a_sub_buffer, test_a_sub_buffer_at_the_end_moves_only_its_own_bytes, test_devices_take_turns,
      test_a_copy_between_devices]
    suites/memory/test_sub_buffers.py: [test_a_copy_between_two_sub_buffers_of_one_parent]
    suites/memory/test_usm.py: [test_allocations_do_not_disturb_each_other]
    suites/memory/test_virtual.py: [test_reservations, test_physical_memory_keeps_its_bytes_when_mapped_elsewhere, test_a_range_is_mapped_again_to_other_memory, test_a_kernel_runs_across_two_mappings,
      test_a_mapping_from_an_offset, test_a_freed_range_goes_back_to_the_driver]
    suites/ordering/test_device_wait.py: [test_waits_for_another_context, test_waits_for_the_device_that_is_named]
    suites/ordering/test_events.py: [test_status_after_a_blocking_command]
    suites/ordering/test_host_waits.py: [test_free_waits_for_commands]
    suites/ordering/test_native_commands.py: [test_buffers_of_another_device]
    suites/ordering/test_profiling.py: [test_timestamp_after_one_whose_queue_is_gone, test_no_times_without_profiling]
    suites/ordering/test_reusable_events.py: [test_status_starts_anew, test_context_and_references, test_no_times_without_profiling]
    suites/ordering/test_state_machine.py: [test_sequences_match_the_model]
    suites/ordering/test_timestamps.py: [test_time_of_the_call]
    suites/ordering/test_wait_lists.py: [test_waits_for_an_event_whose_queue_is_released]
    suites/program/test_ahead_of_time.py: [test_native_image_runs, test_native_images_of_two_devices, test_native_image_is_not_compiled, test_binary_is_not_compiled_again]
    suites/program/test_binaries.py: [test_of_a_linked_program, test_of_several_devices, test_each_device_gets_its_own]
    suites/program/test_build.py: [test_build, test_build_for_devices, test_link_one, test_parts_are_linked_again_and_released, test_image_is_overwritten_before_the_build, test_unknown_kernel_keeps_no_reference]
    suites/program/test_constants.py: [test_build, test_compile_and_link, test_binary_keeps_them, test_programs_of_one_image_are_apart, test_value_is_overwritten_before_the_build, test_program_without_support,
      test_kernel_constants]
    suites/program/test_failures.py: [test_build_result, test_build_log, test_build_log_is_read_twice, test_link_result, test_link_log, test_link_result_when_the_compiler_fails, test_il_on_a_device_that_takes_none]
    suites/program/test_for_devices.py: [test_link_one, test_one_device_after_the_other, test_link_resolves_a_call_on_two_devices, test_dynamic_link_without_the_definition, test_build_with_an_unresolved_symbol,
      test_link_with_an_unresolved_symbol]
    suites/program/test_globals.py: [test_kernels_share_it, test_each_device_has_its_own, test_unknown_name, test_unknown_name_in_a_binary, test_support_is_reported]
    suites/program/test_options.py: [test_precise_arithmetic, test_unknown_frontend_option, test_other_option_with_a_number]
    suites/program/test_select_binary.py: [test_own_image, test_only_spirv_fits, test_nothing_fits]
    suites/program/test_symbols.py: [test_addresses]
    suites/sharing/test_export.py: [test_it_is_on_the_device_that_was_named, test_freeing]
    suites/sharing/test_peers.py: [test_access_is_enabled_again, test_the_peer_keeps_its_memory]
    suites/sharing/test_processes.py: [test_memory, test_physical_memory, test_event]
    suites/threads/test_first_calls.py: [test_threads_start_the_adapter]
    suites/threads/test_thread_safe.py: [test_every_threads_deleter_is_called, test_threads_race_to_initialise_the_loader]
    suites/usm/test_async.py: [test_the_type_of_a_free, test_a_request_that_cannot_be_met, test_memory_outlives_the_queue_that_allocated_it]
    suites/usm/test_async_pools.py: [test_a_named_pool_serves, test_a_second_device_has_a_default_pool, test_the_current_pool_is_at_first_the_default, test_the_pool_that_was_set_serves, test_a_pool_over_given_memory,
      test_memory_that_the_host_freed_is_not_in_use, test_the_release_threshold_is_kept, test_trimming_to_nothing, test_trimming_keeps_what_is_asked, test_trimming_leaves_what_is_in_use,
      test_destroying, test_the_default_pool_goes_with_its_context]
    suites/usm/test_context_copy.py: [test_the_source_may_change_at_once, test_in_a_context_of_a_later_device]
    suites/usm/test_host_ranges.py: [test_only_the_range_becomes_usm, test_a_range_is_registered_anew, test_a_kernel_changes_registered_memory, test_a_kernel_reads_what_is_registered_as_read_only,
      test_importing_usm_leaves_it_as_it_is, test_the_driver_imports_and_releases_the_range]
    suites/bindless/test_handles.py: [test_addressing_of_each_axis, test_sampling_between_levels, test_a_handle_leaves_its_device_usable]
    suites/bindless/test_images.py: [test_on_each_device_of_a_context]
    suites/bindless/test_kernels.py: [test_unsampled, test_sampled_usm]
  cases: [""]
- tests:
    suites/bindless/test_external_memory.py: [test_image]
  cases: [IMAGE2D, IMAGE3D, IMAGE2D_ARRAY]
- tests:
    suites/bindless/test_external_memory.py: [test_handle_type]
    suites/sharing/test_export.py: [test_each_allocation_has_its_own_file, test_the_file_holds_the_bytes]
  cases: [OPAQUE_FD, DMA_BUF]
- tests:
    suites/bindless/test_external_memory.py: [test_release]
  cases: [linear, linear-at-an-offset, image]
- tests:
    suites/bindless/test_images.py: [test_each_type]
  cases: [IMAGE1D, IMAGE2D, IMAGE3D, IMAGE2D_ARRAY, IMAGE_CUBEMAP_EXP]
- tests:
    suites/bindless/test_images.py: [test_each_format]
    suites/bindless/test_handles.py: [test_format_of_a_sampled_handle]
  cases: [R, RG, RGBA]
- tests:
    suites/bindless/test_images.py: [test_each_optional_order]
  cases: [A, RA, RGB, BGRA, ARGB, ABGR]
- tests:
    suites/bindless/test_images.py: [test_size]
    suites/bindless/test_support.py: [test_a_small_image_is_confirmed]
  cases: [IMAGE1D, IMAGE2D, IMAGE3D, IMAGE1D_ARRAY, IMAGE2D_ARRAY, IMAGE_CUBEMAP_EXP]
- tests:
    suites/bindless/test_images.py: [test_format]
  cases: [INT, NORM, FLOAT]
- tests:
    suites/bindless/test_images.py: [test_format_of_an_optional_order]
  cases: [A, RA, RGB, BGRA, ARGB, ABGR, RX, RGX, RGBX]
- tests:
    suites/bindless/test_images.py: [test_free]
  cases: [image, mipmap]
- tests:
    suites/bindless/test_mipmaps.py: [test_sizes, test_pixels]
    suites/memory/test_denied_images.py: [test_copy]
  cases: [IMAGE1D, IMAGE2D, IMAGE3D]
- tests:
    suites/bindless/test_offers.py: [test_what_is_offered_can_be_made]
  cases: [BINDLESS_IMAGES_SUPPORT_EXP, EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP, EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP]
- tests:
    suites/bindless/test_pitched.py: [test_pitch_is_aligned]
  cases: [1, 4, 16]
- tests:
    suites/bindless/test_semaphores.py: [test_signal, test_wait]
  cases: [in-order-OPAQUE_FD, in-order-TIMELINE_FD, batched-OPAQUE_FD, batched-TIMELINE_FD]
- tests:
    suites/bindless/test_semaphores.py: [test_signal_follows_earlier_work]
  cases: [its-queue-OPAQUE_FD, its-queue-TIMELINE_FD, an-event-of-its-queue-OPAQUE_FD, an-event-of-its-queue-TIMELINE_FD, an-event-of-another-queue-OPAQUE_FD, an-event-of-another-queue-TIMELINE_FD]
- tests:
    suites/bindless/test_semaphores.py: [test_wait_follows_earlier_work]
  cases: [its-queue-TIMELINE_FD, an-event-of-its-queue-TIMELINE_FD, an-event-of-another-queue-TIMELINE_FD]
- tests:
    suites/bindless/test_semaphores.py: [test_release]
  cases: [OPAQUE_FD, TIMELINE_FD]
- tests:
    suites/command_buffer/test_buffers.py: [test_mapped_between_runs]
    suites/memory/test_buffers.py: [test_a_kernel_changes_a_buffer]
    suites/memory/test_mapping.py: [test_two_ranges_are_mapped_at_once, test_one_range_is_mapped_twice]
  cases: [device, alloc-host, use-host, copy-host]
- tests:
    suites/command_buffer/test_buffers.py: [test_first_use_is_recorded]
    suites/memory/test_several_devices.py: [test_each_device_sees_the_initial_content]
  cases: [use-host, copy-host]
- tests:
    suites/command_buffer/test_commands.py: [test_recording_runs_nothing, test_runs_on_each_queue_with_new_data]
    suites/command_buffer/test_events.py: [test_waits_for_events, test_signals_its_event]
    suites/command_buffer/test_sync_points.py: [test_between_sync_points, test_in_an_in_order_buffer]
  cases: [KernelLaunch, KernelLaunch-buffers, MemBufferRead, MemBufferWrite, MemBufferReadRect, MemBufferWriteRect, MemBufferCopy, MemBufferCopyRect, MemBufferFill, MemBufferFill-wide, USMFill,
    USMFill-wide, USMMemcpy, USMPrefetch, USMAdvise]
- tests:
    suites/command_buffer/test_commands.py: [test_runs_on_the_second_device_of_a_context]
  cases: [KernelLaunch-buffers, MemBufferCopy, USMFill]
- tests:
    suites/command_buffer/test_commands.py: [test_a_pattern_is_copied_when_it_is_recorded]
  cases: [MemBufferFill-BUFFER, USMFill-DEVICE]
- tests:
    suites/command_buffer/test_commands.py: [test_transfer_keeps_the_model]
  cases: [MemBufferWrite, MemBufferRead, MemBufferCopy, USMMemcpy, MemBufferFill, USMFill, MemBufferWriteRect, MemBufferReadRect, MemBufferCopyRect]
- tests:
    suites/command_buffer/test_events.py: [test_one_buffer_waits_for_a_command_of_another]
    suites/command_buffer/test_lifetime.py: [test_release_while_running]
    suites/command_buffer/test_native.py: [test_native_fill_between_two_commands]
    suites/command_buffer/test_submissions.py: [test_an_empty_buffer_waits, test_event_is_timed]
    suites/command_buffer/test_sync_points.py: [test_graph_matches_the_model]
  cases: [sync-points, in-order]
- tests:
    suites/command_buffer/test_events.py: [test_update_of_the_wait_list, test_update_of_the_event]
  cases: [KernelLaunch, USMMemcpy, MemBufferFill-wide, USMPrefetch]
- tests:
    suites/command_buffer/test_launches.py: [test_second_launch_of_a_kernel]
  cases: [no-offset, zero-offset]
- tests:
    suites/command_buffer/test_launches.py: [test_kernel_is_launched_on_a_queue_meanwhile]
    suites/command_buffer/test_updates.py: [test_null_in_place_of_memory]
    suites/inputs/test_kernel_reuse.py: [test_earlier_buffer_is_left_alone]
  cases: [BUFFER, DEVICE]
- tests:
    suites/command_buffer/test_lifetime.py: [test_says_whether_it_is_updatable]
  cases: [fixed, updatable]
- tests:
    suites/command_buffer/test_lifetime.py: [test_release_gives_the_context_back]
  cases: [recording, finalized, run]
- tests:
    suites/command_buffer/test_submissions.py: [test_waits_for_its_wait_list]
  cases: [KernelLaunch-in-order, KernelLaunch-immediate, KernelLaunch-batched, KernelLaunch-out-of-order, KernelLaunch-out-of-order-immediate, KernelLaunch-out-of-order-batched,
    MemBufferWrite-in-order, MemBufferWrite-immediate, MemBufferWrite-batched, MemBufferWrite-out-of-order, MemBufferWrite-out-of-order-immediate, MemBufferWrite-out-of-order-batched]
- tests:
    suites/command_buffer/test_submissions.py: [test_between_commands_of_an_in_order_queue]
  cases: [KernelLaunch-in-order, KernelLaunch-batched, MemBufferWrite-in-order, MemBufferWrite-batched, MemBufferCopy-in-order, MemBufferCopy-batched]
- tests:
    suites/command_buffer/test_submissions.py: [test_after_a_barrier, test_before_a_barrier]
  cases: [KernelLaunch, MemBufferWrite, MemBufferCopy]
- tests:
    suites/command_buffer/test_submissions.py: [test_another_queue_waits_for_its_event]
  cases: [KernelLaunch-sync-points, KernelLaunch-in-order, MemBufferWrite-sync-points, MemBufferWrite-in-order, MemBufferCopy-sync-points, MemBufferCopy-in-order]
- tests:
    suites/command_buffer/test_submissions.py: [test_finish_waits_for_a_submission_without_an_event]
    suites/graph/test_capture.py: [test_flush_runs_nothing, test_unrelated_queue_runs_as_usual, test_two_captures_at_once, test_second_capture_starts_empty, test_given_graph_comes_back, test_graph_of_a_queue_that_has_stopped]
    suites/graph/test_forks.py: [test_later_commands_of_a_fork_need_no_wait_list, test_two_forks, test_fork_of_a_fork, test_fork_runs_as_usual_after_the_capture, test_state_of_a_fork, test_graph_of_a_fork]
    suites/graph/test_launch.py: [test_empty_graph]
    suites/ordering/test_wait_lists.py: [test_waits_for_an_event_that_is_then_released]
  cases: [in-order, batched, out-of-order]
- tests:
    suites/command_buffer/test_submissions.py: [test_follows_its_earlier_submission]
  cases: [same-queue, other-queue]
- tests:
    suites/command_buffer/test_updates.py: [test_arguments]
  cases: [value, values, eight-zero-bytes, pointer, pointers, buffer, buffers, pointer-and-value]
- tests:
    suites/command_buffer/test_updates.py: [test_range]
  cases: [group, size-and-group, size, size-that-the-old-group-does-not-divide, more-dimensions, fewer-dimensions]
- tests:
    suites/command_buffer/test_updates.py: [test_kernel]
  cases: [new-range, same-range]
- tests:
    suites/command_buffer/test_updates.py: [test_one_of_two_launches]
    suites/program/test_build.py: [test_link_two]
  cases: [first, last]
- tests:
    suites/extensions/test_promises.py: [test_promised_function, test_unpromised_function]
  cases: [urEnqueueKernelLaunchWithArgsExp, urEnqueueUSMDeviceAllocExp, urEnqueueUSMSharedAllocExp, urEnqueueUSMHostAllocExp, urEnqueueUSMFreeExp, urUSMPoolCreateExp, urUSMPoolDestroyExp,
    urUSMPoolGetDefaultDevicePoolExp, urUSMPoolGetInfoExp, urUSMPoolSetInfoExp, urUSMPoolSetDevicePoolExp, urUSMPoolGetDevicePoolExp, urUSMPoolTrimToExp, urUSMPitchedAllocExp,
    urBindlessImagesImageAllocateExp, urBindlessImagesImageFreeExp, urBindlessImagesImageCopyExp, urBindlessImagesImageGetInfoExp, urBindlessImagesGetImageMemoryHandleTypeSupportExp,
    urBindlessImagesGetImageUnsampledHandleSupportExp, urBindlessImagesGetImageSampledHandleSupportExp, urBindlessImagesMipmapGetLevelExp, urBindlessImagesMipmapFreeExp,
    urBindlessImagesImportExternalMemoryExp, urBindlessImagesMapExternalArrayExp, urBindlessImagesMapExternalLinearMemoryExp, urBindlessImagesReleaseExternalMemoryExp,
    urBindlessImagesFreeMappedLinearMemoryExp, urBindlessImagesSupportsImportingHandleTypeExp, urBindlessImagesImportExternalSemaphoreExp, urBindlessImagesReleaseExternalSemaphoreExp,
    urBindlessImagesWaitExternalSemaphoreExp, urBindlessImagesSignalExternalSemaphoreExp, urDeviceWaitExp, urProgramDynamicLinkExp, urEnqueueTimestampRecordingExp, urIPCGetMemHandleExp,
    urIPCPutMemHandleExp, urIPCOpenMemHandleExp, urIPCCloseMemHandleExp, urIPCGetPhysMemHandleExp, urIPCPutPhysMemHandleExp, urIPCOpenPhysMemHandleExp, urIPCClosePhysMemHandleExp,
    urIPCGetEventHandleExp, urIPCPutEventHandleExp, urIPCOpenEventHandleExp, urMemoryExportAllocExportableMemoryExp, urMemoryExportFreeExportableMemoryExp, urMemoryExportExportMemoryHandleExp,
    urProgramBuildExp, urProgramCompileExp, urProgramLinkExp, urUSMContextMemcpyExp, urUSMHostAllocRegisterExp, urUSMHostAllocUnregisterExp, urUSMImportExp, urUSMReleaseExp,
    urUsmP2PEnablePeerAccessExp, urUsmP2PDisablePeerAccessExp, urUsmP2PPeerAccessGetInfoExp, urCommandBufferCreateExp, urCommandBufferRetainExp, urCommandBufferReleaseExp,
    urCommandBufferFinalizeExp, urCommandBufferAppendKernelLaunchExp, urCommandBufferAppendKernelLaunchWithArgsExp, urCommandBufferAppendUSMMemcpyExp, urCommandBufferAppendUSMFillExp,
    urCommandBufferAppendMemBufferCopyExp, urCommandBufferAppendMemBufferWriteExp, urCommandBufferAppendMemBufferReadExp, urCommandBufferAppendMemBufferCopyRectExp,
    urCommandBufferAppendMemBufferWriteRectExp, urCommandBufferAppendMemBufferReadRectExp, urCommandBufferAppendMemBufferFillExp, urCommandBufferAppendUSMPrefetchExp,
    urCommandBufferAppendUSMAdviseExp, urCommandBufferAppendNativeCommandExp, urEnqueueCommandBufferExp, urCommandBufferUpdateKernelLaunchExp, urCommandBufferUpdateSignalEventExp,
    urCommandBufferUpdateWaitEventsExp, urCommandBufferGetInfoExp, urCommandBufferGetNativeHandleExp, urEnqueueHostTaskExp, urEnqueueNativeCommandExp, urEventCreateExp, urGraphCreateExp,
    urQueueBeginGraphCaptureExp, urQueueBeginCaptureIntoGraphExp, urQueueEndGraphCaptureExp, urGraphInstantiateGraphExp, urEnqueueGraphExp, urGraphDestroyExp, urGraphExecutableGraphDestroyExp,
    urQueueIsGraphCaptureEnabledExp, urQueueGetGraphExp, urGraphIsEmptyExp, urGraphGetIdExp, urGraphSetDestructionCallbackExp, urGraphDumpContentsExp, urGraphGetNativeHandleExp,
    urGraphExecutableGraphGetNativeHandleExp, urBindlessImagesUnsampledImageHandleDestroyExp, urBindlessImagesSampledImageHandleDestroyExp, urBindlessImagesUnsampledImageCreateExp,
    urBindlessImagesSampledImageCreateExp]
- tests:
    suites/failures/test_codes.py: [test_error_code]
  cases: [ZE_RESULT_ERROR_UNINITIALIZED, ZE_RESULT_ERROR_DEVICE_LOST, ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY, ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, ZE_RESULT_ERROR_INVALID_ARGUMENT,
    ZE_RESULT_ERROR_UNSUPPORTED_FEATURE, ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE, ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS, ZE_RESULT_ERROR_NOT_AVAILABLE, ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET,
    ZE_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE, ZE_RESULT_ERROR_UNKNOWN, ZE_RESULT_ERROR_INVALID_NULL_HANDLE, ZE_RESULT_ERROR_INVALID_NULL_POINTER, ZE_RESULT_ERROR_INVALID_ENUMERATION,
    ZE_RESULT_ERROR_UNSUPPORTED_ENUMERATION, ZE_RESULT_ERROR_UNSUPPORTED_SIZE, ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY,
    CUDA_ERROR_INVALID_DEVICE, CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_NOT_SUPPORTED, hipErrorNotInitialized, hipErrorInvalidValue, hipErrorLaunchFailure, hipErrorOutOfMemory]
- tests:
    suites/failures/test_in_turn.py: [test_each_driver_call_fails]
  cases: [urBindlessImagesFreeMappedLinearMemoryExp, urBindlessImagesGetImageMemoryHandleTypeSupportExp, urBindlessImagesGetImageSampledHandleSupportExp,
    urBindlessImagesGetImageUnsampledHandleSupportExp, urBindlessImagesImageAllocateExp, urBindlessImagesImageCopyExp, urBindlessImagesImageFreeExp, urBindlessImagesImageGetInfoExp,
    urBindlessImagesImportExternalMemoryExp, urBindlessImagesImportExternalSemaphoreExp, urBindlessImagesMapExternalArrayExp, urBindlessImagesMapExternalLinearMemoryExp,
    urBindlessImagesMipmapFreeExp, urBindlessImagesMipmapGetLevelExp, urBindlessImagesReleaseExternalMemoryExp, urBindlessImagesReleaseExternalSemaphoreExp, urBindlessImagesSampledImageCreateExp,
    urBindlessImagesSampledImageHandleDestroyExp, urBindlessImagesSignalExternalSemaphoreExp, urBindlessImagesSupportsImportingHandleTypeExp, urBindlessImagesUnsampledImageCreateExp,
    urBindlessImagesUnsampledImageHandleDestroyExp, urBindlessImagesWaitExternalSemaphoreExp, urCommandBufferAppendKernelLaunchExp, urCommandBufferAppendKernelLaunchWithArgsExp,
    urCommandBufferAppendMemBufferCopyExp, urCommandBufferAppendMemBufferCopyRectExp, urCommandBufferAppendMemBufferFillExp, urCommandBufferAppendMemBufferReadExp,
    urCommandBufferAppendMemBufferReadRectExp, urCommandBufferAppendMemBufferWriteExp, urCommandBufferAppendMemBufferWriteRectExp, urCommandBufferAppendNativeCommandExp,
    urCommandBufferAppendUSMAdviseExp, urCommandBufferAppendUSMFillExp, urCommandBufferAppendUSMMemcpyExp, urCommandBufferAppendUSMPrefetchExp, urCommandBufferCreateExp,
    urCommandBufferFinalizeExp, urCommandBufferGetInfoExp, urCommandBufferGetNativeHandleExp, urCommandBufferReleaseExp, urCommandBufferRetainExp, urCommandBufferUpdateKernelLaunchExp,
    urCommandBufferUpdateSignalEventExp, urCommandBufferUpdateWaitEventsExp, urContextCreate, urContextCreateWithNativeHandle, urContextGetInfo, urContextGetNativeHandle, urContextRelease,
    urDeviceCreateWithNativeHandle, urDeviceGet, urDeviceGetGlobalTimestamps, urDeviceGetInfo, urDeviceGetNativeHandle, urDeviceGetSelected, urDevicePartition, urDeviceSelectBinary,
    urDeviceWaitExp, urEnqueueCommandBufferExp, urEnqueueDeviceGlobalVariableRead, urEnqueueDeviceGlobalVariableWrite, urEnqueueEventsWait, urEnqueueEventsWaitWithBarrier,
    urEnqueueEventsWaitWithBarrier-batched, urEnqueueEventsWaitWithBarrier-no-event, urEnqueueEventsWaitWithBarrier-out-of-order, urEnqueueEventsWaitWithBarrier-profiled,
    urEnqueueEventsWaitWithBarrierExt, urEnqueueGraphExp, urEnqueueHostTaskExp, urEnqueueKernelLaunch, urEnqueueKernelLaunch-batched, urEnqueueKernelLaunch-buffers,
    urEnqueueKernelLaunch-no-event, urEnqueueKernelLaunch-out-of-order, urEnqueueKernelLaunch-profiled, urEnqueueKernelLaunchWithArgsExp, urEnqueueMemBufferCopy, urEnqueueMemBufferCopyRect,
    urEnqueueMemBufferFill, urEnqueueMemBufferFill-wide, urEnqueueMemBufferMap, urEnqueueMemBufferRead, urEnqueueMemBufferRead-migrating, urEnqueueMemBufferReadRect, urEnqueueMemBufferWrite,
    urEnqueueMemBufferWriteRect, urEnqueueMemImageCopy, urEnqueueMemImageRead, urEnqueueMemImageWrite, urEnqueueMemUnmap, urEnqueueNativeCommandExp, urEnqueueTimestampRecordingExp,
    urEnqueueUSMAdvise, urEnqueueUSMDeviceAllocExp, urEnqueueUSMFill, urEnqueueUSMFill-wide, urEnqueueUSMFill2D, urEnqueueUSMFreeExp, urEnqueueUSMHostAllocExp, urEnqueueUSMMemcpy,
    urEnqueueUSMMemcpy-batched, urEnqueueUSMMemcpy-no-event, urEnqueueUSMMemcpy-out-of-order, urEnqueueUSMMemcpy-profiled, urEnqueueUSMMemcpy2D, urEnqueueUSMPrefetch, urEnqueueUSMSharedAllocExp,
    urEventCreateExp, urEventCreateWithNativeHandle, urEventGetInfo, urEventGetNativeHandle, urEventGetProfilingInfo, urEventRelease, urEventWait, urEventWait-batched, urGraphCreateExp,
    urGraphDestroyExp, urGraphDumpContentsExp, urGraphExecutableGraphDestroyExp, urGraphExecutableGraphGetNativeHandleExp, urGraphGetIdExp, urGraphGetNativeHandleExp, urGraphInstantiateGraphExp,
    urGraphIsEmptyExp, urGraphSetDestructionCallbackExp, urIPCCloseMemHandleExp, urIPCClosePhysMemHandleExp, urIPCGetEventHandleExp, urIPCGetMemHandleExp, urIPCGetPhysMemHandleExp,
    urIPCOpenEventHandleExp, urIPCOpenMemHandleExp, urIPCOpenPhysMemHandleExp, urIPCPutEventHandleExp, urIPCPutMemHandleExp, urIPCPutPhysMemHandleExp, urKernelCreate,
    urKernelCreateWithNativeHandle, urKernelGetGroupInfo, urKernelGetInfo, urKernelGetNativeHandle, urKernelGetSubGroupInfo, urKernelGetSuggestedLocalWorkSize,
    urKernelGetSuggestedLocalWorkSizeWithArgs, urKernelRelease, urKernelSetExecInfo, urKernelSetSpecializationConstants, urKernelSuggestMaxCooperativeGroupCount, urMemBufferCreate,
    urMemBufferCreateWithNativeHandle, urMemBufferPartition, urMemGetInfo, urMemGetNativeHandle, urMemImageCreate, urMemImageCreateWithNativeHandle, urMemImageGetInfo, urMemRelease,
    urMemoryExportAllocExportableMemoryExp, urMemoryExportExportMemoryHandleExp, urMemoryExportFreeExportableMemoryExp, urPhysicalMemCreate, urPhysicalMemGetInfo, urPhysicalMemRelease,
    urPlatformCreateWithNativeHandle, urPlatformGet, urPlatformGetApiVersion, urPlatformGetBackendOption, urPlatformGetInfo, urPlatformGetNativeHandle, urProgramBuild, urProgramBuildExp,
    urProgramCompile, urProgramCompileExp, urProgramCreateWithBinary, urProgramCreateWithIL, urProgramCreateWithNativeHandle, urProgramDynamicLinkExp, urProgramGetBuildInfo,
    urProgramGetFunctionPointer, urProgramGetGlobalVariablePointer, urProgramGetInfo, urProgramGetNativeHandle, urProgramLink, urProgramLinkExp, urProgramRelease,
    urProgramSetSpecializationConstants, urQueueBeginCaptureIntoGraphExp, urQueueBeginGraphCaptureExp, urQueueCreate, urQueueCreateWithNativeHandle, urQueueEndGraphCaptureExp, urQueueFinish,
    urQueueFinish-batched, urQueueFinish-out-of-order, urQueueFlush, urQueueFlush-batched, urQueueGetGraphExp, urQueueGetInfo, urQueueGetNativeHandle, urQueueIsGraphCaptureEnabledExp,
    urQueueRelease, urSamplerCreate, urSamplerCreateWithNativeHandle, urSamplerGetInfo, urSamplerGetNativeHandle, urSamplerRelease, urUSMContextMemcpyExp, urUSMDeviceAlloc, urUSMFree,
    urUSMGetMemAllocInfo, urUSMHostAlloc, urUSMHostAllocRegisterExp, urUSMHostAllocUnregisterExp, urUSMImportExp, urUSMPitchedAllocExp, urUSMPoolCreate, urUSMPoolCreateExp, urUSMPoolDestroyExp,
    urUSMPoolGetDefaultDevicePoolExp, urUSMPoolGetDevicePoolExp, urUSMPoolGetInfo, urUSMPoolGetInfoExp, urUSMPoolRelease, urUSMPoolSetDevicePoolExp, urUSMPoolSetInfoExp, urUSMPoolTrimToExp,
    urUSMReleaseExp, urUSMSharedAlloc, urUsmP2PDisablePeerAccessExp, urUsmP2PEnablePeerAccessExp, urUsmP2PPeerAccessGetInfoExp, urVirtualMemFree, urVirtualMemGetInfo,
    urVirtualMemGranularityGetInfo, urVirtualMemMap, urVirtualMemReserve, urVirtualMemSetAccess, urVirtualMemUnmap]
- tests:
    suites/failures/test_in_turn.py: [test_weak_point]
  cases: [failed-immediate-list-is-used, failed-event-pool-stays-cached, failed-command-keeps-its-events, failed-launch-keeps-its-kernel, failed-mapping-leaks-host-memory, failed-queue-creation-aborts,
    failed-list-is-dereferenced, unclosed-batch-is-lost, unhealthy-queue-stops-waiting, failed-wait-unlocks-twice, failed-fence-is-submitted, failed-append-leaves-its-sync-point,
    failed-command-buffer-leaks-lists, context-ignores-failed-initialisation, failed-residency-leaks-the-allocation, failed-image-upload-leaks-the-image, failed-asynchronous-allocation-leaks,
    kernel-queries-hide-driver-errors, spill-hides-driver-error, failed-kernel-create-leaks-program, failed-batch-stays-closed, throttle-reasons-hide-driver-error, ipc-error-reads-as-success,
    failed-bindless-image-leaks, failed-link-has-no-log, pitch-limits-hide-driver-error, escaped-exception-reads-as-success, failed-provider-is-freed-twice,
    failed-command-buffer-keeps-the-context, half-made-event-leaks, dropped-event-leaks, hint-throws-from-a-destructor, failed-event-reads-as-running]
- tests:
    suites/graph/test_capture.py: [test_command]
  cases: [in-order-KernelLaunch, in-order-KernelLaunch-buffers, in-order-EventsWait, in-order-EventsWaitWithBarrier, in-order-EventsWaitWithBarrierExt, in-order-MemBufferRead, in-order-MemBufferWrite,
    in-order-MemBufferReadRect, in-order-MemBufferWriteRect, in-order-MemBufferCopy, in-order-MemBufferCopyRect, in-order-MemBufferFill, in-order-MemBufferFill-wide, in-order-MemImageRead,
    in-order-MemImageWrite, in-order-MemImageCopy, in-order-USMFill, in-order-USMFill-wide, in-order-USMMemcpy, in-order-USMPrefetch, in-order-USMAdvise, in-order-USMFill2D, in-order-USMMemcpy2D,
    in-order-DeviceGlobalVariableWrite, in-order-DeviceGlobalVariableRead, in-order-TimestampRecordingExp, in-order-HostTaskExp, in-order-NativeCommandExp, in-order-NativeCommandExp-buffers,
    batched-KernelLaunch, batched-KernelLaunch-buffers, batched-EventsWait, batched-EventsWaitWithBarrier, batched-EventsWaitWithBarrierExt, batched-MemBufferRead, batched-MemBufferWrite,
    batched-MemBufferReadRect, batched-MemBufferWriteRect, batched-MemBufferCopy, batched-MemBufferCopyRect, batched-MemBufferFill, batched-MemBufferFill-wide, batched-MemImageRead,
    batched-MemImageWrite, batched-MemImageCopy, batched-USMFill, batched-USMFill-wide, batched-USMMemcpy, batched-USMPrefetch, batched-USMAdvise, batched-USMFill2D, batched-USMMemcpy2D,
    batched-DeviceGlobalVariableWrite, batched-DeviceGlobalVariableRead, batched-TimestampRecordingExp, batched-HostTaskExp, batched-NativeCommandExp, batched-NativeCommandExp-buffers,
    out-of-order-KernelLaunch, out-of-order-KernelLaunch-buffers, out-of-order-EventsWait, out-of-order-EventsWaitWithBarrier, out-of-order-EventsWaitWithBarrierExt, out-of-order-MemBufferRead,
    out-of-order-MemBufferWrite, out-of-order-MemBufferReadRect, out-of-order-MemBufferWriteRect, out-of-order-MemBufferCopy, out-of-order-MemBufferCopyRect, out-of-order-MemBufferFill,
    out-of-order-MemBufferFill-wide, out-of-order-MemImageRead, out-of-order-MemImageWrite, out-of-order-MemImageCopy, out-of-order-USMFill, out-of-order-USMFill-wide, out-of-order-USMMemcpy,
    out-of-order-USMPrefetch, out-of-order-USMAdvise, out-of-order-USMFill2D, out-of-order-USMMemcpy2D, out-of-order-DeviceGlobalVariableWrite, out-of-order-DeviceGlobalVariableRead,
    out-of-order-TimestampRecordingExp, out-of-order-HostTaskExp, out-of-order-NativeCommandExp, out-of-order-NativeCommandExp-buffers]
- tests:
    suites/graph/test_capture.py: [test_command_without_an_event]
  cases: [KernelLaunch, KernelLaunch-buffers, MemBufferRead, MemBufferWrite, MemBufferReadRect, MemBufferWriteRect, MemBufferCopy, MemBufferCopyRect, MemBufferFill, MemBufferFill-wide, MemImageRead,
    MemImageWrite, MemImageCopy, USMFill, USMFill-wide, USMMemcpy, USMFill2D, USMMemcpy2D, DeviceGlobalVariableWrite, DeviceGlobalVariableRead, HostTaskExp, NativeCommandExp,
    NativeCommandExp-buffers]
- tests:
    suites/graph/test_capture.py: [test_kind_of_queue]
  cases: [in-order-new-graph, in-order-given-graph, immediate-new-graph, immediate-given-graph, batched-new-graph, batched-given-graph, out-of-order-new-graph, out-of-order-given-graph,
    out-of-order-immediate-new-graph, out-of-order-immediate-given-graph, out-of-order-batched-new-graph, out-of-order-batched-given-graph]
- tests:
    suites/graph/test_capture.py: [test_in_order_without_events]
  cases: [immediate-PROFILING_ENABLE, immediate-DISCARD_EVENTS, immediate-PRIORITY_HIGH, batched-PROFILING_ENABLE, batched-DISCARD_EVENTS, batched-PRIORITY_HIGH]
- tests:
    suites/graph/test_capture.py: [test_barriers_give_the_order]
  cases: [out-of-order-EventsWaitWithBarrier, out-of-order-EventsWaitWithBarrierExt, out-of-order-batched-EventsWaitWithBarrier, out-of-order-batched-EventsWaitWithBarrierExt]
- tests:
    suites/graph/test_capture.py: [test_commands_before_and_after, test_graph_of_a_capturing_queue]
  cases: [in-order-new-graph, in-order-given-graph, batched-new-graph, batched-given-graph, out-of-order-new-graph, out-of-order-given-graph]
- tests:
    suites/graph/test_capture.py: [test_state]
    suites/leaks/test_driver_objects.py: [test_queue]
    suites/ordering/test_device_wait.py: [test_waits_for_every_queue]
    suites/ordering/test_host_waits.py: [test_finish, test_finish_after_waiting_for_the_last_command]
    suites/ordering/test_profiling.py: [test_stages_ascend]
    suites/ordering/test_reusable_events.py: [test_host_waits_each_time]
    suites/ordering/test_timestamps.py: [test_time_of_the_run]
  cases: [in-order, immediate, batched, out-of-order, out-of-order-immediate, out-of-order-batched]
- tests:
    suites/graph/test_forks.py: [test_fork_and_join]
    suites/ordering/test_reusable_events.py: [test_command_waits_for_the_second_queue_to_signal]
  cases: [in-order-in-order, in-order-batched, in-order-out-of-order, batched-in-order, batched-batched, batched-out-of-order, out-of-order-in-order, out-of-order-batched, out-of-order-out-of-order]
- tests:
    suites/graph/test_forks.py: [test_command_begins_a_fork]
  cases: [in-order-KernelLaunch, in-order-KernelLaunch-buffers, in-order-EventsWait, in-order-EventsWaitWithBarrier, in-order-EventsWaitWithBarrierExt, in-order-MemBufferRead, in-order-MemBufferWrite,
    in-order-MemBufferReadRect, in-order-MemBufferWriteRect, in-order-MemBufferCopy, in-order-MemBufferCopyRect, in-order-MemBufferFill, in-order-MemBufferFill-wide, in-order-MemImageRead,
    in-order-MemImageWrite, in-order-MemImageCopy, in-order-USMFill, in-order-USMFill-wide, in-order-USMMemcpy, in-order-USMPrefetch, in-order-USMFill2D, in-order-USMMemcpy2D,
    in-order-DeviceGlobalVariableWrite, in-order-DeviceGlobalVariableRead, in-order-TimestampRecordingExp, in-order-HostTaskExp, in-order-NativeCommandExp, in-order-NativeCommandExp-buffers,
    out-of-order-KernelLaunch, out-of-order-KernelLaunch-buffers, out-of-order-EventsWait, out-of-order-EventsWaitWithBarrier, out-of-order-EventsWaitWithBarrierExt, out-of-order-MemBufferRead,
    out-of-order-MemBufferWrite, out-of-order-MemBufferReadRect, out-of-order-MemBufferWriteRect, out-of-order-MemBufferCopy, out-of-order-MemBufferCopyRect, out-of-order-MemBufferFill,
    out-of-order-MemBufferFill-wide, out-of-order-MemImageRead, out-of-order-MemImageWrite, out-of-order-MemImageCopy, out-of-order-USMFill, out-of-order-USMFill-wide, out-of-order-USMMemcpy,
    out-of-order-USMPrefetch, out-of-order-USMFill2D, out-of-order-USMMemcpy2D, out-of-order-DeviceGlobalVariableWrite, out-of-order-DeviceGlobalVariableRead, out-of-order-TimestampRecordingExp,
    out-of-order-HostTaskExp, out-of-order-NativeCommandExp, out-of-order-NativeCommandExp-buffers]
- tests:
    suites/graph/test_launch.py: [test_again_on_another_queue]
  cases: [in-order-in-order, in-order-immediate, in-order-batched, in-order-out-of-order, in-order-out-of-order-immediate, in-order-out-of-order-batched, batched-in-order, batched-immediate,
    batched-batched, batched-out-of-order, batched-out-of-order-immediate, batched-out-of-order-batched, out-of-order-in-order, out-of-order-immediate, out-of-order-batched,
    out-of-order-out-of-order, out-of-order-out-of-order-immediate, out-of-order-out-of-order-batched]
- tests:
    suites/graph/test_launch.py: [test_between_other_commands]
  cases: [immediate, batched]
- tests:
    suites/graph/test_launch.py: [test_pattern_is_overwritten_before_the_launch]
  cases: [narrow, wide]
- tests:
    suites/graph/test_objects.py: [test_is_empty, test_callbacks]
  cases: [created, captured, captured-nothing, captured-into]
- tests:
    suites/info/test_buffers.py: [test_answer_fills_its_buffer, test_every_way_of_asking_agrees]
    suites/info/test_types.py: [test_size_fits_the_type]
  cases: [LOADER_CONFIG_INFO_AVAILABLE_LAYERS, LOADER_CONFIG_INFO_REFERENCE_COUNT, ADAPTER_INFO_BACKEND, ADAPTER_INFO_REFERENCE_COUNT, ADAPTER_INFO_VERSION, PLATFORM_INFO_NAME,
    PLATFORM_INFO_VENDOR_NAME, PLATFORM_INFO_VERSION, PLATFORM_INFO_EXTENSIONS, PLATFORM_INFO_PROFILE, PLATFORM_INFO_BACKEND, PLATFORM_INFO_ADAPTER, DEVICE_INFO_TYPE, DEVICE_INFO_VENDOR_ID,
    DEVICE_INFO_DEVICE_ID, DEVICE_INFO_MAX_COMPUTE_UNITS, DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS, DEVICE_INFO_MAX_WORK_ITEM_SIZES, DEVICE_INFO_MAX_WORK_GROUP_SIZE, DEVICE_INFO_SINGLE_FP_CONFIG,
    DEVICE_INFO_HALF_FP_CONFIG, DEVICE_INFO_DOUBLE_FP_CONFIG, DEVICE_INFO_QUEUE_PROPERTIES, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT,
    DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE,
    DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF, DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR, DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT, DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT,
    DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG, DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT, DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE, DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF, DEVICE_INFO_MAX_CLOCK_FREQUENCY,
    DEVICE_INFO_MEMORY_CLOCK_RATE, DEVICE_INFO_ADDRESS_BITS, DEVICE_INFO_MAX_MEM_ALLOC_SIZE, DEVICE_INFO_IMAGE_SUPPORT, DEVICE_INFO_MAX_READ_IMAGE_ARGS, DEVICE_INFO_MAX_WRITE_IMAGE_ARGS,
    DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS, DEVICE_INFO_IMAGE2D_MAX_WIDTH, DEVICE_INFO_IMAGE2D_MAX_HEIGHT, DEVICE_INFO_IMAGE3D_MAX_WIDTH, DEVICE_INFO_IMAGE3D_MAX_HEIGHT,
    DEVICE_INFO_IMAGE3D_MAX_DEPTH, DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE, DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE, DEVICE_INFO_MAX_SAMPLERS, DEVICE_INFO_MAX_PARAMETER_SIZE, DEVICE_INFO_MEM_BASE_ADDR_ALIGN,
    DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE, DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE, DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE, DEVICE_INFO_GLOBAL_MEM_SIZE, DEVICE_INFO_GLOBAL_MEM_FREE,
    DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE, DEVICE_INFO_MAX_CONSTANT_ARGS, DEVICE_INFO_LOCAL_MEM_TYPE, DEVICE_INFO_LOCAL_MEM_SIZE, DEVICE_INFO_ERROR_CORRECTION_SUPPORT,
    DEVICE_INFO_HOST_UNIFIED_MEMORY, DEVICE_INFO_PROFILING_TIMER_RESOLUTION, DEVICE_INFO_ENDIAN_LITTLE, DEVICE_INFO_AVAILABLE, DEVICE_INFO_COMPILER_AVAILABLE, DEVICE_INFO_LINKER_AVAILABLE,
    DEVICE_INFO_EXECUTION_CAPABILITIES, DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES, DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES, DEVICE_INFO_BUILT_IN_KERNELS, DEVICE_INFO_PLATFORM,
    DEVICE_INFO_REFERENCE_COUNT, DEVICE_INFO_IL_VERSION, DEVICE_INFO_NAME, DEVICE_INFO_VENDOR, DEVICE_INFO_DRIVER_VERSION, DEVICE_INFO_PROFILE, DEVICE_INFO_VERSION,
    DEVICE_INFO_BACKEND_RUNTIME_VERSION, DEVICE_INFO_EXTENSIONS, DEVICE_INFO_PRINTF_BUFFER_SIZE, DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC, DEVICE_INFO_PARENT_DEVICE,
    DEVICE_INFO_SUPPORTED_PARTITIONS, DEVICE_INFO_PARTITION_MAX_SUB_DEVICES, DEVICE_INFO_PARTITION_AFFINITY_DOMAIN, DEVICE_INFO_PARTITION_TYPE, DEVICE_INFO_MAX_NUM_SUB_GROUPS,
    DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, DEVICE_INFO_SUB_GROUP_SIZES_INTEL, DEVICE_INFO_USM_HOST_SUPPORT, DEVICE_INFO_USM_DEVICE_SUPPORT, DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT,
    DEVICE_INFO_USM_CROSS_SHARED_SUPPORT, DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT, DEVICE_INFO_UUID, DEVICE_INFO_PCI_ADDRESS, DEVICE_INFO_GPU_EU_COUNT, DEVICE_INFO_GPU_EU_SIMD_WIDTH,
    DEVICE_INFO_GPU_EU_SLICES, DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE, DEVICE_INFO_GPU_SUBSLICES_PER_SLICE, DEVICE_INFO_GPU_HW_THREADS_PER_EU, DEVICE_INFO_MAX_MEMORY_BANDWIDTH,
    DEVICE_INFO_IMAGE_SRGB, DEVICE_INFO_BUILD_ON_SUBDEVICE, DEVICE_INFO_ATOMIC_64, DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES, DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES,
    DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES, DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES, DEVICE_INFO_BFLOAT16, DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES,
    DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS, DEVICE_INFO_MEMORY_BUS_WIDTH, DEVICE_INFO_MAX_WORK_GROUPS_3D, DEVICE_INFO_ASYNC_BARRIER, DEVICE_INFO_MEM_CHANNEL_SUPPORT,
    DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT, DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP, DEVICE_INFO_IP_VERSION, DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT, DEVICE_INFO_ESIMD_SUPPORT,
    DEVICE_INFO_COMPONENT_DEVICES, DEVICE_INFO_COMPOSITE_DEVICE, DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT, DEVICE_INFO_USM_POOL_SUPPORT, DEVICE_INFO_NUM_COMPUTE_UNITS,
    DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS, DEVICE_INFO_USE_NATIVE_ASSERT, DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS, DEVICE_INFO_FAN_SPEED, DEVICE_INFO_MIN_POWER_LIMIT,
    DEVICE_INFO_MAX_POWER_LIMIT, DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE, DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES, DEVICE_INFO_LUID, DEVICE_INFO_NODE_MASK,
    DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG_LONG, DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG_LONG, DEVICE_INFO_MAX_WORK_GROUPS, DEVICE_INFO_XE_STACK_COUNT, DEVICE_INFO_XE_REGIONS_PER_STACK,
    DEVICE_INFO_XE_CLUSTERS_PER_REGION, DEVICE_INFO_XE_CORES_PER_CLUSTER, DEVICE_INFO_EUS_PER_XE_CORE, DEVICE_INFO_MAX_LANES_PER_HW_THREAD, DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP,
    DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP, DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP, DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP, DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP, DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP,
    DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP, DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP, DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP, DEVICE_INFO_MIPMAP_SUPPORT_EXP,
    DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP, DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP, DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP, DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP,
    DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP, DEVICE_INFO_CUBEMAP_SUPPORT_EXP, DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP, DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP,
    DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP, DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP, DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP, DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP,
    DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP, DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP, DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP, DEVICE_INFO_REUSABLE_EVENTS_SUPPORT_EXP,
    DEVICE_INFO_IPC_EVENT_SUPPORT_EXP, DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP, DEVICE_INFO_CLOCK_SUB_GROUP_SUPPORT_EXP, DEVICE_INFO_CLOCK_WORK_GROUP_SUPPORT_EXP,
    DEVICE_INFO_CLOCK_DEVICE_SUPPORT_EXP, DEVICE_INFO_IS_INTEGRATED_GPU, DEVICE_INFO_GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP, DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP,
    DEVICE_INFO_PER_EVENT_PROFILING_SUPPORT_EXP, DEVICE_INFO_USM_P2P_SUPPORT_EXP, DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP, DEVICE_INFO_DEVICE_WAIT_SUPPORT_EXP,
    DEVICE_INFO_DYNAMIC_LINK_SUPPORT_EXP, DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP, DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP, DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP,
    CONTEXT_INFO_NUM_DEVICES, CONTEXT_INFO_DEVICES, CONTEXT_INFO_REFERENCE_COUNT, CONTEXT_INFO_USM_MEMCPY2D_SUPPORT, CONTEXT_INFO_USM_FILL2D_SUPPORT, MEM_INFO_SIZE, MEM_INFO_CONTEXT,
    MEM_INFO_REFERENCE_COUNT, IMAGE_INFO_FORMAT, IMAGE_INFO_ELEMENT_SIZE, IMAGE_INFO_ROW_PITCH, IMAGE_INFO_SLICE_PITCH, IMAGE_INFO_WIDTH, IMAGE_INFO_HEIGHT, IMAGE_INFO_DEPTH,
    IMAGE_INFO_ARRAY_SIZE, IMAGE_INFO_NUM_MIP_LEVELS, IMAGE_INFO_NUM_SAMPLES, SAMPLER_INFO_REFERENCE_COUNT, SAMPLER_INFO_CONTEXT, SAMPLER_INFO_NORMALIZED_COORDS, SAMPLER_INFO_ADDRESSING_MODE,
    SAMPLER_INFO_FILTER_MODE, USM_ALLOC_INFO_TYPE, USM_ALLOC_INFO_BASE_PTR, USM_ALLOC_INFO_SIZE, USM_ALLOC_INFO_DEVICE, USM_ALLOC_INFO_POOL, USM_POOL_INFO_REFERENCE_COUNT, USM_POOL_INFO_CONTEXT,
    urUSMPoolGetInfo-RELEASE_THRESHOLD_EXP, urUSMPoolGetInfo-MAXIMUM_SIZE_EXP, urUSMPoolGetInfo-RESERVED_CURRENT_EXP, urUSMPoolGetInfo-RESERVED_HIGH_EXP, urUSMPoolGetInfo-USED_CURRENT_EXP,
    urUSMPoolGetInfo-USED_HIGH_EXP, VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM, VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED, VIRTUAL_MEM_INFO_ACCESS_MODE, PHYSICAL_MEM_INFO_CONTEXT,
    PHYSICAL_MEM_INFO_DEVICE, PHYSICAL_MEM_INFO_SIZE, PHYSICAL_MEM_INFO_PROPERTIES, PHYSICAL_MEM_INFO_REFERENCE_COUNT, PROGRAM_INFO_REFERENCE_COUNT, PROGRAM_INFO_CONTEXT,
    PROGRAM_INFO_NUM_DEVICES, PROGRAM_INFO_DEVICES, PROGRAM_INFO_IL, PROGRAM_INFO_BINARY_SIZES, PROGRAM_INFO_BINARIES, PROGRAM_INFO_NUM_KERNELS, PROGRAM_INFO_KERNEL_NAMES,
    PROGRAM_BUILD_INFO_STATUS, PROGRAM_BUILD_INFO_OPTIONS, PROGRAM_BUILD_INFO_LOG, PROGRAM_BUILD_INFO_BINARY_TYPE, QUEUE_INFO_CONTEXT, QUEUE_INFO_DEVICE, QUEUE_INFO_DEVICE_DEFAULT,
    QUEUE_INFO_FLAGS, QUEUE_INFO_REFERENCE_COUNT, QUEUE_INFO_SIZE, QUEUE_INFO_EMPTY, EVENT_INFO_COMMAND_QUEUE, EVENT_INFO_CONTEXT, EVENT_INFO_COMMAND_TYPE, EVENT_INFO_COMMAND_EXECUTION_STATUS,
    EVENT_INFO_REFERENCE_COUNT, PROFILING_INFO_COMMAND_QUEUED, PROFILING_INFO_COMMAND_SUBMIT, PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_COMPLETE,
    KERNEL_INFO_FUNCTION_NAME, KERNEL_INFO_NUM_ARGS, KERNEL_INFO_REFERENCE_COUNT, KERNEL_INFO_CONTEXT, KERNEL_INFO_PROGRAM, KERNEL_INFO_ATTRIBUTES, KERNEL_INFO_NUM_REGS,
    KERNEL_INFO_SPILL_MEM_SIZE, KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE, KERNEL_GROUP_INFO_WORK_GROUP_SIZE, KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE, KERNEL_GROUP_INFO_LOCAL_MEM_SIZE,
    KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE, KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE, KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE,
    KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE, KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS, KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS, KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL,
    urUSMPoolGetInfoExp-REFERENCE_COUNT, urUSMPoolGetInfoExp-CONTEXT, USM_POOL_INFO_RELEASE_THRESHOLD_EXP, USM_POOL_INFO_MAXIMUM_SIZE_EXP, USM_POOL_INFO_RESERVED_CURRENT_EXP,
    USM_POOL_INFO_RESERVED_HIGH_EXP, USM_POOL_INFO_USED_CURRENT_EXP, USM_POOL_INFO_USED_HIGH_EXP, urBindlessImagesImageGetInfoExp-FORMAT, urBindlessImagesImageGetInfoExp-ELEMENT_SIZE,
    urBindlessImagesImageGetInfoExp-ROW_PITCH, urBindlessImagesImageGetInfoExp-SLICE_PITCH, urBindlessImagesImageGetInfoExp-WIDTH, urBindlessImagesImageGetInfoExp-HEIGHT,
    urBindlessImagesImageGetInfoExp-DEPTH, urBindlessImagesImageGetInfoExp-ARRAY_SIZE, urBindlessImagesImageGetInfoExp-NUM_MIP_LEVELS, urBindlessImagesImageGetInfoExp-NUM_SAMPLES,
    EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT, EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT, EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT, EXP_COMMAND_BUFFER_INFO_DESCRIPTOR]
- tests:
    suites/info/test_buffers.py: [test_short_buffer_is_refused]
  cases: [LOADER_CONFIG_INFO_AVAILABLE_LAYERS, LOADER_CONFIG_INFO_REFERENCE_COUNT, ADAPTER_INFO_BACKEND, ADAPTER_INFO_REFERENCE_COUNT, ADAPTER_INFO_VERSION, PLATFORM_INFO_NAME,
    PLATFORM_INFO_VENDOR_NAME, PLATFORM_INFO_VERSION, PLATFORM_INFO_EXTENSIONS, PLATFORM_INFO_PROFILE, PLATFORM_INFO_BACKEND, PLATFORM_INFO_ADAPTER, DEVICE_INFO_TYPE, DEVICE_INFO_VENDOR_ID,
    DEVICE_INFO_DEVICE_ID, DEVICE_INFO_MAX_COMPUTE_UNITS, DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS, DEVICE_INFO_MAX_WORK_ITEM_SIZES, DEVICE_INFO_MAX_WORK_GROUP_SIZE, DEVICE_INFO_SINGLE_FP_CONFIG,
    DEVICE_INFO_HALF_FP_CONFIG, DEVICE_INFO_DOUBLE_FP_CONFIG, DEVICE_INFO_QUEUE_PROPERTIES, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT,
    DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE,
    DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF, DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR, DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT, DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT,
    DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG, DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT, DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE, DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF, DEVICE_INFO_MAX_CLOCK_FREQUENCY,
    DEVICE_INFO_MEMORY_CLOCK_RATE, DEVICE_INFO_ADDRESS_BITS, DEVICE_INFO_MAX_MEM_ALLOC_SIZE, DEVICE_INFO_MAX_READ_IMAGE_ARGS, DEVICE_INFO_MAX_WRITE_IMAGE_ARGS,
    DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS, DEVICE_INFO_IMAGE2D_MAX_WIDTH, DEVICE_INFO_IMAGE2D_MAX_HEIGHT, DEVICE_INFO_IMAGE3D_MAX_WIDTH, DEVICE_INFO_IMAGE3D_MAX_HEIGHT,
    DEVICE_INFO_IMAGE3D_MAX_DEPTH, DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE, DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE, DEVICE_INFO_MAX_SAMPLERS, DEVICE_INFO_MAX_PARAMETER_SIZE, DEVICE_INFO_MEM_BASE_ADDR_ALIGN,
    DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE, DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE, DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE, DEVICE_INFO_GLOBAL_MEM_SIZE, DEVICE_INFO_GLOBAL_MEM_FREE,
    DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE, DEVICE_INFO_MAX_CONSTANT_ARGS, DEVICE_INFO_LOCAL_MEM_TYPE, DEVICE_INFO_LOCAL_MEM_SIZE, DEVICE_INFO_PROFILING_TIMER_RESOLUTION,
    DEVICE_INFO_EXECUTION_CAPABILITIES, DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES, DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES, DEVICE_INFO_BUILT_IN_KERNELS, DEVICE_INFO_PLATFORM,
    DEVICE_INFO_REFERENCE_COUNT, DEVICE_INFO_IL_VERSION, DEVICE_INFO_NAME, DEVICE_INFO_VENDOR, DEVICE_INFO_DRIVER_VERSION, DEVICE_INFO_PROFILE, DEVICE_INFO_VERSION,
    DEVICE_INFO_BACKEND_RUNTIME_VERSION, DEVICE_INFO_EXTENSIONS, DEVICE_INFO_PRINTF_BUFFER_SIZE, DEVICE_INFO_PARENT_DEVICE, DEVICE_INFO_SUPPORTED_PARTITIONS,
    DEVICE_INFO_PARTITION_MAX_SUB_DEVICES, DEVICE_INFO_PARTITION_AFFINITY_DOMAIN, DEVICE_INFO_PARTITION_TYPE, DEVICE_INFO_MAX_NUM_SUB_GROUPS, DEVICE_INFO_SUB_GROUP_SIZES_INTEL,
    DEVICE_INFO_USM_HOST_SUPPORT, DEVICE_INFO_USM_DEVICE_SUPPORT, DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT, DEVICE_INFO_USM_CROSS_SHARED_SUPPORT, DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT,
    DEVICE_INFO_UUID, DEVICE_INFO_PCI_ADDRESS, DEVICE_INFO_GPU_EU_COUNT, DEVICE_INFO_GPU_EU_SIMD_WIDTH, DEVICE_INFO_GPU_EU_SLICES, DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE,
    DEVICE_INFO_GPU_SUBSLICES_PER_SLICE, DEVICE_INFO_GPU_HW_THREADS_PER_EU, DEVICE_INFO_MAX_MEMORY_BANDWIDTH, DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES,
    DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES, DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES, DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES, DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES,
    DEVICE_INFO_MEMORY_BUS_WIDTH, DEVICE_INFO_MAX_WORK_GROUPS_3D, DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP, DEVICE_INFO_IP_VERSION, DEVICE_INFO_COMPONENT_DEVICES, DEVICE_INFO_COMPOSITE_DEVICE,
    DEVICE_INFO_NUM_COMPUTE_UNITS, DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS, DEVICE_INFO_FAN_SPEED, DEVICE_INFO_MIN_POWER_LIMIT, DEVICE_INFO_MAX_POWER_LIMIT,
    DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES, DEVICE_INFO_LUID, DEVICE_INFO_NODE_MASK, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG_LONG, DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG_LONG,
    DEVICE_INFO_MAX_WORK_GROUPS, DEVICE_INFO_XE_STACK_COUNT, DEVICE_INFO_XE_REGIONS_PER_STACK, DEVICE_INFO_XE_CLUSTERS_PER_REGION, DEVICE_INFO_XE_CORES_PER_CLUSTER, DEVICE_INFO_EUS_PER_XE_CORE,
    DEVICE_INFO_MAX_LANES_PER_HW_THREAD, DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP, DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP, DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP,
    DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP, DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP, DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP, DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP, CONTEXT_INFO_NUM_DEVICES,
    CONTEXT_INFO_DEVICES, CONTEXT_INFO_REFERENCE_COUNT, MEM_INFO_SIZE, MEM_INFO_CONTEXT, MEM_INFO_REFERENCE_COUNT, IMAGE_INFO_FORMAT, IMAGE_INFO_ELEMENT_SIZE, IMAGE_INFO_ROW_PITCH,
    IMAGE_INFO_SLICE_PITCH, IMAGE_INFO_WIDTH, IMAGE_INFO_HEIGHT, IMAGE_INFO_DEPTH, IMAGE_INFO_ARRAY_SIZE, IMAGE_INFO_NUM_MIP_LEVELS, IMAGE_INFO_NUM_SAMPLES, SAMPLER_INFO_REFERENCE_COUNT,
    SAMPLER_INFO_CONTEXT, SAMPLER_INFO_ADDRESSING_MODE, SAMPLER_INFO_FILTER_MODE, USM_ALLOC_INFO_TYPE, USM_ALLOC_INFO_BASE_PTR, USM_ALLOC_INFO_SIZE, USM_ALLOC_INFO_DEVICE, USM_ALLOC_INFO_POOL,
    USM_POOL_INFO_REFERENCE_COUNT, USM_POOL_INFO_CONTEXT, urUSMPoolGetInfo-RELEASE_THRESHOLD_EXP, urUSMPoolGetInfo-MAXIMUM_SIZE_EXP, urUSMPoolGetInfo-RESERVED_CURRENT_EXP,
    urUSMPoolGetInfo-RESERVED_HIGH_EXP, urUSMPoolGetInfo-USED_CURRENT_EXP, urUSMPoolGetInfo-USED_HIGH_EXP, VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM, VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED,
    VIRTUAL_MEM_INFO_ACCESS_MODE, PHYSICAL_MEM_INFO_CONTEXT, PHYSICAL_MEM_INFO_DEVICE, PHYSICAL_MEM_INFO_SIZE, PHYSICAL_MEM_INFO_PROPERTIES, PHYSICAL_MEM_INFO_REFERENCE_COUNT,
    PROGRAM_INFO_REFERENCE_COUNT, PROGRAM_INFO_CONTEXT, PROGRAM_INFO_NUM_DEVICES, PROGRAM_INFO_DEVICES, PROGRAM_INFO_IL, PROGRAM_INFO_BINARY_SIZES, PROGRAM_INFO_BINARIES,
    PROGRAM_INFO_NUM_KERNELS, PROGRAM_INFO_KERNEL_NAMES, PROGRAM_BUILD_INFO_STATUS, PROGRAM_BUILD_INFO_OPTIONS, PROGRAM_BUILD_INFO_LOG, PROGRAM_BUILD_INFO_BINARY_TYPE, QUEUE_INFO_CONTEXT,
    QUEUE_INFO_DEVICE, QUEUE_INFO_DEVICE_DEFAULT, QUEUE_INFO_FLAGS, QUEUE_INFO_REFERENCE_COUNT, QUEUE_INFO_SIZE, EVENT_INFO_COMMAND_QUEUE, EVENT_INFO_CONTEXT, EVENT_INFO_COMMAND_TYPE,
    EVENT_INFO_COMMAND_EXECUTION_STATUS, EVENT_INFO_REFERENCE_COUNT, PROFILING_INFO_COMMAND_QUEUED, PROFILING_INFO_COMMAND_SUBMIT, PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_END,
    PROFILING_INFO_COMMAND_COMPLETE, KERNEL_INFO_FUNCTION_NAME, KERNEL_INFO_NUM_ARGS, KERNEL_INFO_REFERENCE_COUNT, KERNEL_INFO_CONTEXT, KERNEL_INFO_PROGRAM, KERNEL_INFO_ATTRIBUTES,
    KERNEL_INFO_NUM_REGS, KERNEL_INFO_SPILL_MEM_SIZE, KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE, KERNEL_GROUP_INFO_WORK_GROUP_SIZE, KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE,
    KERNEL_GROUP_INFO_LOCAL_MEM_SIZE, KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE, KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE,
    KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE, KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE, KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS, KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS,
    KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL, EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT, EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT, EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT,
    EXP_COMMAND_BUFFER_INFO_DESCRIPTOR]
- tests:
    suites/info/test_buffers.py: [test_short_buffer_is_not_accepted]
  cases: [USM_ALLOC_INFO_TYPE, USM_ALLOC_INFO_BASE_PTR, USM_ALLOC_INFO_SIZE, USM_ALLOC_INFO_DEVICE, USM_ALLOC_INFO_POOL, PROFILING_INFO_COMMAND_QUEUED, PROFILING_INFO_COMMAND_SUBMIT,
    PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_COMPLETE, KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE, KERNEL_GROUP_INFO_WORK_GROUP_SIZE,
    KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE, KERNEL_GROUP_INFO_LOCAL_MEM_SIZE, KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE,
    KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE, KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE, KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE, KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS,
    KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS, KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL]
- tests:
    suites/info/test_support.py: [test_required_query_answers]
  cases: [LOADER_CONFIG_INFO_AVAILABLE_LAYERS, LOADER_CONFIG_INFO_REFERENCE_COUNT, ADAPTER_INFO_BACKEND, ADAPTER_INFO_REFERENCE_COUNT, ADAPTER_INFO_VERSION, PLATFORM_INFO_NAME,
    PLATFORM_INFO_VENDOR_NAME, PLATFORM_INFO_VERSION, PLATFORM_INFO_EXTENSIONS, PLATFORM_INFO_PROFILE, PLATFORM_INFO_BACKEND, PLATFORM_INFO_ADAPTER, DEVICE_INFO_TYPE, DEVICE_INFO_VENDOR_ID,
    DEVICE_INFO_MAX_COMPUTE_UNITS, DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS, DEVICE_INFO_MAX_WORK_ITEM_SIZES, DEVICE_INFO_MAX_WORK_GROUP_SIZE, DEVICE_INFO_SINGLE_FP_CONFIG,
    DEVICE_INFO_HALF_FP_CONFIG, DEVICE_INFO_DOUBLE_FP_CONFIG, DEVICE_INFO_QUEUE_PROPERTIES, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT,
    DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE,
    DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF, DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR, DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT, DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT,
    DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG, DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT, DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE, DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF, DEVICE_INFO_MAX_CLOCK_FREQUENCY,
    DEVICE_INFO_ADDRESS_BITS, DEVICE_INFO_MAX_MEM_ALLOC_SIZE, DEVICE_INFO_IMAGE_SUPPORT, DEVICE_INFO_MAX_READ_IMAGE_ARGS, DEVICE_INFO_MAX_WRITE_IMAGE_ARGS, DEVICE_INFO_IMAGE2D_MAX_WIDTH,
    DEVICE_INFO_IMAGE2D_MAX_HEIGHT, DEVICE_INFO_IMAGE3D_MAX_WIDTH, DEVICE_INFO_IMAGE3D_MAX_HEIGHT, DEVICE_INFO_IMAGE3D_MAX_DEPTH, DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE,
    DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE, DEVICE_INFO_MAX_SAMPLERS, DEVICE_INFO_MAX_PARAMETER_SIZE, DEVICE_INFO_MEM_BASE_ADDR_ALIGN, DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE,
    DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE, DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE, DEVICE_INFO_GLOBAL_MEM_SIZE, DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE, DEVICE_INFO_MAX_CONSTANT_ARGS,
    DEVICE_INFO_LOCAL_MEM_TYPE, DEVICE_INFO_LOCAL_MEM_SIZE, DEVICE_INFO_ERROR_CORRECTION_SUPPORT, DEVICE_INFO_HOST_UNIFIED_MEMORY, DEVICE_INFO_PROFILING_TIMER_RESOLUTION,
    DEVICE_INFO_ENDIAN_LITTLE, DEVICE_INFO_AVAILABLE, DEVICE_INFO_COMPILER_AVAILABLE, DEVICE_INFO_LINKER_AVAILABLE, DEVICE_INFO_EXECUTION_CAPABILITIES, DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES,
    DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES, DEVICE_INFO_BUILT_IN_KERNELS, DEVICE_INFO_PLATFORM, DEVICE_INFO_REFERENCE_COUNT, DEVICE_INFO_NAME, DEVICE_INFO_VENDOR, DEVICE_INFO_DRIVER_VERSION,
    DEVICE_INFO_PROFILE, DEVICE_INFO_VERSION, DEVICE_INFO_BACKEND_RUNTIME_VERSION, DEVICE_INFO_EXTENSIONS, DEVICE_INFO_PRINTF_BUFFER_SIZE, DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC,
    DEVICE_INFO_PARENT_DEVICE, DEVICE_INFO_SUPPORTED_PARTITIONS, DEVICE_INFO_PARTITION_MAX_SUB_DEVICES, DEVICE_INFO_PARTITION_AFFINITY_DOMAIN, DEVICE_INFO_PARTITION_TYPE,
    DEVICE_INFO_MAX_NUM_SUB_GROUPS, DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, DEVICE_INFO_SUB_GROUP_SIZES_INTEL, DEVICE_INFO_USM_HOST_SUPPORT, DEVICE_INFO_USM_DEVICE_SUPPORT,
    DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT, DEVICE_INFO_USM_CROSS_SHARED_SUPPORT, DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT, DEVICE_INFO_IMAGE_SRGB, DEVICE_INFO_BUILD_ON_SUBDEVICE,
    DEVICE_INFO_ATOMIC_64, DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES, DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES, DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES,
    DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES, DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES, DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS, DEVICE_INFO_MAX_WORK_GROUPS_3D, DEVICE_INFO_ASYNC_BARRIER,
    DEVICE_INFO_MEM_CHANNEL_SUPPORT, DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT, DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT, DEVICE_INFO_ESIMD_SUPPORT, DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT,
    DEVICE_INFO_USM_POOL_SUPPORT, DEVICE_INFO_NUM_COMPUTE_UNITS, DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS, DEVICE_INFO_USE_NATIVE_ASSERT, DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE,
    DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG_LONG, DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG_LONG, DEVICE_INFO_MAX_WORK_GROUPS, CONTEXT_INFO_NUM_DEVICES,
    CONTEXT_INFO_DEVICES, CONTEXT_INFO_REFERENCE_COUNT, CONTEXT_INFO_USM_MEMCPY2D_SUPPORT, CONTEXT_INFO_USM_FILL2D_SUPPORT, MEM_INFO_SIZE, MEM_INFO_CONTEXT, MEM_INFO_REFERENCE_COUNT,
    IMAGE_INFO_FORMAT, IMAGE_INFO_ELEMENT_SIZE, IMAGE_INFO_ROW_PITCH, IMAGE_INFO_SLICE_PITCH, IMAGE_INFO_WIDTH, IMAGE_INFO_HEIGHT, IMAGE_INFO_DEPTH, IMAGE_INFO_ARRAY_SIZE,
    IMAGE_INFO_NUM_MIP_LEVELS, IMAGE_INFO_NUM_SAMPLES, SAMPLER_INFO_REFERENCE_COUNT, SAMPLER_INFO_CONTEXT, SAMPLER_INFO_NORMALIZED_COORDS, SAMPLER_INFO_ADDRESSING_MODE, SAMPLER_INFO_FILTER_MODE,
    USM_ALLOC_INFO_TYPE, USM_ALLOC_INFO_BASE_PTR, USM_ALLOC_INFO_SIZE, USM_ALLOC_INFO_DEVICE, USM_POOL_INFO_REFERENCE_COUNT, USM_POOL_INFO_CONTEXT, VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM,
    VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED, VIRTUAL_MEM_INFO_ACCESS_MODE, PHYSICAL_MEM_INFO_CONTEXT, PHYSICAL_MEM_INFO_DEVICE, PHYSICAL_MEM_INFO_SIZE, PHYSICAL_MEM_INFO_PROPERTIES,
    PHYSICAL_MEM_INFO_REFERENCE_COUNT, PROGRAM_INFO_REFERENCE_COUNT, PROGRAM_INFO_CONTEXT, PROGRAM_INFO_NUM_DEVICES, PROGRAM_INFO_DEVICES, PROGRAM_INFO_IL, PROGRAM_INFO_BINARY_SIZES,
    PROGRAM_INFO_BINARIES, PROGRAM_BUILD_INFO_STATUS, PROGRAM_BUILD_INFO_OPTIONS, PROGRAM_BUILD_INFO_LOG, PROGRAM_BUILD_INFO_BINARY_TYPE, QUEUE_INFO_CONTEXT, QUEUE_INFO_DEVICE,
    QUEUE_INFO_DEVICE_DEFAULT, QUEUE_INFO_FLAGS, QUEUE_INFO_REFERENCE_COUNT, QUEUE_INFO_SIZE, EVENT_INFO_COMMAND_QUEUE, EVENT_INFO_CONTEXT, EVENT_INFO_COMMAND_TYPE,
    EVENT_INFO_COMMAND_EXECUTION_STATUS, EVENT_INFO_REFERENCE_COUNT, KERNEL_INFO_FUNCTION_NAME, KERNEL_INFO_NUM_ARGS, KERNEL_INFO_REFERENCE_COUNT, KERNEL_INFO_CONTEXT, KERNEL_INFO_PROGRAM,
    KERNEL_INFO_ATTRIBUTES, KERNEL_GROUP_INFO_WORK_GROUP_SIZE, KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE, KERNEL_GROUP_INFO_LOCAL_MEM_SIZE, KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
    KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE, KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE, KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS, KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS,
    KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL]
- tests:
    suites/info/test_support.py: [test_optional_query_answers_or_declines]
  cases: [DEVICE_INFO_DEVICE_ID, DEVICE_INFO_MEMORY_CLOCK_RATE, DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS, DEVICE_INFO_GLOBAL_MEM_FREE, DEVICE_INFO_IL_VERSION, DEVICE_INFO_UUID, DEVICE_INFO_PCI_ADDRESS,
    DEVICE_INFO_GPU_EU_COUNT, DEVICE_INFO_GPU_EU_SIMD_WIDTH, DEVICE_INFO_GPU_EU_SLICES, DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE, DEVICE_INFO_GPU_SUBSLICES_PER_SLICE,
    DEVICE_INFO_GPU_HW_THREADS_PER_EU, DEVICE_INFO_MAX_MEMORY_BANDWIDTH, DEVICE_INFO_BFLOAT16, DEVICE_INFO_MEMORY_BUS_WIDTH, DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP, DEVICE_INFO_IP_VERSION,
    DEVICE_INFO_COMPONENT_DEVICES, DEVICE_INFO_COMPOSITE_DEVICE, DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS, DEVICE_INFO_FAN_SPEED, DEVICE_INFO_MIN_POWER_LIMIT, DEVICE_INFO_MAX_POWER_LIMIT,
    DEVICE_INFO_LUID, DEVICE_INFO_NODE_MASK, DEVICE_INFO_XE_STACK_COUNT, DEVICE_INFO_XE_REGIONS_PER_STACK, DEVICE_INFO_XE_CLUSTERS_PER_REGION, DEVICE_INFO_XE_CORES_PER_CLUSTER,
    DEVICE_INFO_EUS_PER_XE_CORE, DEVICE_INFO_MAX_LANES_PER_HW_THREAD, DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP, DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP,
    DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP, DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP, DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP, DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP, DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP, DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP,
    DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP, DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP, DEVICE_INFO_MIPMAP_SUPPORT_EXP, DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP,
    DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP, DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP, DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP, DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP,
    DEVICE_INFO_CUBEMAP_SUPPORT_EXP, DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP, DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP, DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP, DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP, DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP, DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP,
    DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP, DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP, DEVICE_INFO_REUSABLE_EVENTS_SUPPORT_EXP, DEVICE_INFO_IPC_EVENT_SUPPORT_EXP,
    DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP, DEVICE_INFO_CLOCK_SUB_GROUP_SUPPORT_EXP, DEVICE_INFO_CLOCK_WORK_GROUP_SUPPORT_EXP, DEVICE_INFO_CLOCK_DEVICE_SUPPORT_EXP,
    DEVICE_INFO_IS_INTEGRATED_GPU, DEVICE_INFO_GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP, DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP, DEVICE_INFO_PER_EVENT_PROFILING_SUPPORT_EXP,
    DEVICE_INFO_USM_P2P_SUPPORT_EXP, DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP, DEVICE_INFO_DEVICE_WAIT_SUPPORT_EXP, DEVICE_INFO_DYNAMIC_LINK_SUPPORT_EXP,
    DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP, DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP, DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP, USM_ALLOC_INFO_POOL,
    urUSMPoolGetInfo-RELEASE_THRESHOLD_EXP, urUSMPoolGetInfo-MAXIMUM_SIZE_EXP, urUSMPoolGetInfo-RESERVED_CURRENT_EXP, urUSMPoolGetInfo-RESERVED_HIGH_EXP, urUSMPoolGetInfo-USED_CURRENT_EXP,
    urUSMPoolGetInfo-USED_HIGH_EXP, PROGRAM_INFO_NUM_KERNELS, PROGRAM_INFO_KERNEL_NAMES, QUEUE_INFO_EMPTY, PROFILING_INFO_COMMAND_QUEUED, PROFILING_INFO_COMMAND_SUBMIT,
    PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_COMPLETE, KERNEL_INFO_NUM_REGS, KERNEL_INFO_SPILL_MEM_SIZE, KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE,
    KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE, KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE, urUSMPoolGetInfoExp-REFERENCE_COUNT, urUSMPoolGetInfoExp-CONTEXT,
    USM_POOL_INFO_RELEASE_THRESHOLD_EXP, USM_POOL_INFO_MAXIMUM_SIZE_EXP, USM_POOL_INFO_RESERVED_CURRENT_EXP, USM_POOL_INFO_RESERVED_HIGH_EXP, USM_POOL_INFO_USED_CURRENT_EXP,
    USM_POOL_INFO_USED_HIGH_EXP, urBindlessImagesImageGetInfoExp-FORMAT, urBindlessImagesImageGetInfoExp-ELEMENT_SIZE, urBindlessImagesImageGetInfoExp-ROW_PITCH,
    urBindlessImagesImageGetInfoExp-SLICE_PITCH, urBindlessImagesImageGetInfoExp-WIDTH, urBindlessImagesImageGetInfoExp-HEIGHT, urBindlessImagesImageGetInfoExp-DEPTH,
    urBindlessImagesImageGetInfoExp-ARRAY_SIZE, urBindlessImagesImageGetInfoExp-NUM_MIP_LEVELS, urBindlessImagesImageGetInfoExp-NUM_SAMPLES, EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT,
    EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT, EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT, EXP_COMMAND_BUFFER_INFO_DESCRIPTOR]
- tests:
    suites/info/test_support.py: [test_optional_query_is_as_claimed]
  cases: [DEVICE_INFO_DEVICE_ID, DEVICE_INFO_MEMORY_CLOCK_RATE, DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS, DEVICE_INFO_GLOBAL_MEM_FREE, DEVICE_INFO_IL_VERSION, DEVICE_INFO_UUID, DEVICE_INFO_PCI_ADDRESS,
    DEVICE_INFO_GPU_EU_COUNT, DEVICE_INFO_GPU_EU_SIMD_WIDTH, DEVICE_INFO_GPU_EU_SLICES, DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE, DEVICE_INFO_GPU_SUBSLICES_PER_SLICE,
    DEVICE_INFO_GPU_HW_THREADS_PER_EU, DEVICE_INFO_MAX_MEMORY_BANDWIDTH, DEVICE_INFO_MEMORY_BUS_WIDTH, DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP, DEVICE_INFO_IP_VERSION,
    DEVICE_INFO_COMPONENT_DEVICES, DEVICE_INFO_COMPOSITE_DEVICE, DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS, DEVICE_INFO_FAN_SPEED, DEVICE_INFO_MIN_POWER_LIMIT, DEVICE_INFO_MAX_POWER_LIMIT,
    DEVICE_INFO_LUID, DEVICE_INFO_NODE_MASK, DEVICE_INFO_XE_STACK_COUNT, DEVICE_INFO_XE_REGIONS_PER_STACK, DEVICE_INFO_XE_CLUSTERS_PER_REGION, DEVICE_INFO_XE_CORES_PER_CLUSTER,
    DEVICE_INFO_EUS_PER_XE_CORE, DEVICE_INFO_MAX_LANES_PER_HW_THREAD, USM_ALLOC_INFO_POOL, PROGRAM_INFO_NUM_KERNELS, PROGRAM_INFO_KERNEL_NAMES, QUEUE_INFO_EMPTY, PROFILING_INFO_COMMAND_QUEUED,
    PROFILING_INFO_COMMAND_SUBMIT, PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_COMPLETE, KERNEL_INFO_NUM_REGS, KERNEL_INFO_SPILL_MEM_SIZE,
    KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE, KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE, KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE]
- tests:
    suites/info/test_support.py: [test_memory_query_answers_for_an_image]
  cases: [MEM_INFO_SIZE, MEM_INFO_CONTEXT, MEM_INFO_REFERENCE_COUNT]
- tests:
    suites/info/test_types.py: [test_string_is_terminated]
  cases: [LOADER_CONFIG_INFO_AVAILABLE_LAYERS, PLATFORM_INFO_NAME, PLATFORM_INFO_VENDOR_NAME, PLATFORM_INFO_VERSION, PLATFORM_INFO_EXTENSIONS, PLATFORM_INFO_PROFILE, DEVICE_INFO_BUILT_IN_KERNELS,
    DEVICE_INFO_IL_VERSION, DEVICE_INFO_NAME, DEVICE_INFO_VENDOR, DEVICE_INFO_DRIVER_VERSION, DEVICE_INFO_PROFILE, DEVICE_INFO_VERSION, DEVICE_INFO_BACKEND_RUNTIME_VERSION,
    DEVICE_INFO_EXTENSIONS, DEVICE_INFO_PCI_ADDRESS, PROGRAM_INFO_KERNEL_NAMES, PROGRAM_BUILD_INFO_OPTIONS, PROGRAM_BUILD_INFO_LOG, KERNEL_INFO_FUNCTION_NAME, KERNEL_INFO_ATTRIBUTES]
- tests:
    suites/info/test_types.py: [test_values_are_declared]
  cases: [ADAPTER_INFO_BACKEND, PLATFORM_INFO_BACKEND, DEVICE_INFO_TYPE, DEVICE_INFO_SINGLE_FP_CONFIG, DEVICE_INFO_HALF_FP_CONFIG, DEVICE_INFO_DOUBLE_FP_CONFIG, DEVICE_INFO_QUEUE_PROPERTIES,
    DEVICE_INFO_IMAGE_SUPPORT, DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE, DEVICE_INFO_LOCAL_MEM_TYPE, DEVICE_INFO_ERROR_CORRECTION_SUPPORT, DEVICE_INFO_HOST_UNIFIED_MEMORY, DEVICE_INFO_ENDIAN_LITTLE,
    DEVICE_INFO_AVAILABLE, DEVICE_INFO_COMPILER_AVAILABLE, DEVICE_INFO_LINKER_AVAILABLE, DEVICE_INFO_EXECUTION_CAPABILITIES, DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES,
    DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES, DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC, DEVICE_INFO_SUPPORTED_PARTITIONS, DEVICE_INFO_PARTITION_AFFINITY_DOMAIN, DEVICE_INFO_PARTITION_TYPE,
    DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, DEVICE_INFO_USM_HOST_SUPPORT, DEVICE_INFO_USM_DEVICE_SUPPORT, DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT, DEVICE_INFO_USM_CROSS_SHARED_SUPPORT,
    DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT, DEVICE_INFO_IMAGE_SRGB, DEVICE_INFO_BUILD_ON_SUBDEVICE, DEVICE_INFO_ATOMIC_64, DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES,
    DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES, DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES, DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES, DEVICE_INFO_BFLOAT16,
    DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS, DEVICE_INFO_ASYNC_BARRIER, DEVICE_INFO_MEM_CHANNEL_SUPPORT, DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT, DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT,
    DEVICE_INFO_ESIMD_SUPPORT, DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT, DEVICE_INFO_USM_POOL_SUPPORT, DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS, DEVICE_INFO_USE_NATIVE_ASSERT,
    DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS, DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE, DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES, DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP,
    DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP, DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP, DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP, DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP, DEVICE_INFO_MIPMAP_SUPPORT_EXP,
    DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP, DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP, DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP, DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP,
    DEVICE_INFO_CUBEMAP_SUPPORT_EXP, DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP, DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP, DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP,
    DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP, DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP, DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP, DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP,
    DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP, DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP, DEVICE_INFO_REUSABLE_EVENTS_SUPPORT_EXP, DEVICE_INFO_IPC_EVENT_SUPPORT_EXP,
    DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP, DEVICE_INFO_CLOCK_SUB_GROUP_SUPPORT_EXP, DEVICE_INFO_CLOCK_WORK_GROUP_SUPPORT_EXP, DEVICE_INFO_CLOCK_DEVICE_SUPPORT_EXP,
    DEVICE_INFO_IS_INTEGRATED_GPU, DEVICE_INFO_GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP, DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP, DEVICE_INFO_PER_EVENT_PROFILING_SUPPORT_EXP,
    DEVICE_INFO_USM_P2P_SUPPORT_EXP, DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP, DEVICE_INFO_DEVICE_WAIT_SUPPORT_EXP, DEVICE_INFO_DYNAMIC_LINK_SUPPORT_EXP,
    DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP, DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP, DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP, CONTEXT_INFO_USM_MEMCPY2D_SUPPORT,
    CONTEXT_INFO_USM_FILL2D_SUPPORT, IMAGE_INFO_FORMAT, SAMPLER_INFO_NORMALIZED_COORDS, SAMPLER_INFO_ADDRESSING_MODE, SAMPLER_INFO_FILTER_MODE, USM_ALLOC_INFO_TYPE, VIRTUAL_MEM_INFO_ACCESS_MODE,
    PHYSICAL_MEM_INFO_PROPERTIES, PROGRAM_BUILD_INFO_STATUS, PROGRAM_BUILD_INFO_BINARY_TYPE, QUEUE_INFO_FLAGS, QUEUE_INFO_EMPTY, EVENT_INFO_COMMAND_TYPE, EVENT_INFO_COMMAND_EXECUTION_STATUS,
    urBindlessImagesImageGetInfoExp-FORMAT, EXP_COMMAND_BUFFER_INFO_DESCRIPTOR]
- tests:
    suites/inputs/test_kernel_limits.py: [test_group_size]
  cases: [required-1D, required-2D, required-3D, largest-1D, largest-2D, largest-3D]
- tests:
    suites/inputs/test_kernel_limits.py: [test_group_that_reaches_the_limits]
  cases: [widest, deepest]
- tests:
    suites/inputs/test_kernel_reuse.py: [test_later_arguments_replace_released_ones]
  cases: [one-device-BUFFER-BUFFER, one-device-BUFFER-DEVICE, one-device-SUB_BUFFER-BUFFER, one-device-SUB_BUFFER-DEVICE, one-device-DEVICE-BUFFER, one-device-DEVICE-DEVICE, two-devices-BUFFER-BUFFER,
    two-devices-BUFFER-DEVICE, two-devices-SUB_BUFFER-BUFFER, two-devices-SUB_BUFFER-DEVICE, two-devices-DEVICE-BUFFER, two-devices-DEVICE-DEVICE]
- tests:
    suites/inputs/test_other_devices.py: [test_command_in_a_context_without_the_first_device]
    suites/threads/test_free_threaded.py: [test_command_on_a_new_thread]
  cases: [KernelLaunch, KernelLaunch-buffers, EventsWait, EventsWaitWithBarrier, EventsWaitWithBarrierExt, MemBufferRead, MemBufferWrite, MemBufferReadRect, MemBufferWriteRect, MemBufferCopy,
    MemBufferCopyRect, MemBufferFill, MemBufferFill-wide, MemImageRead, MemImageWrite, MemImageCopy, MemBufferMap, MemUnmap, USMFill, USMFill-wide, USMMemcpy, USMPrefetch, USMAdvise, USMFill2D,
    USMMemcpy2D, DeviceGlobalVariableWrite, DeviceGlobalVariableRead, TimestampRecordingExp]
- tests:
    suites/inputs/test_other_devices.py: [test_variable_of_a_second_device]
  cases: [DeviceGlobalVariableWrite, DeviceGlobalVariableRead]
- tests:
    suites/inputs/test_other_devices.py: [test_object_on_a_second_device]
  cases: [queue, sub-buffer, image, sampler, pool, physical-memory, command-buffer]
- tests:
    suites/inputs/test_other_devices.py: [test_operands_are_written_and_read_on_another_device]
  cases: [MemBufferRead, MemBufferWrite, MemBufferReadRect, MemBufferWriteRect, MemBufferCopy, MemBufferCopyRect, MemBufferFill, MemBufferFill-wide, MemImageRead, MemImageWrite, MemImageCopy,
    MemBufferMap, MemUnmap]
- tests:
    suites/inputs/test_other_devices.py: [test_kernel_with_a_buffer_from_each_device]
  cases: [where-the-source-is, where-the-destination-is]
- tests:
    suites/inputs/test_other_devices.py: [test_mapping_is_ended_elsewhere]
  cases: [another-queue, another-device]
- tests:
    suites/inputs/test_other_devices.py: [test_wait_list_with_an_event_of_each_device]
  cases: [other-device-KernelLaunch, other-device-USMMemcpy, other-device-EventsWait, other-device-EventsWaitWithBarrier, own-device-KernelLaunch, own-device-USMMemcpy, own-device-EventsWait,
    own-device-EventsWaitWithBarrier]
- tests:
    suites/kernel/test_registers.py: [test_count_is_the_drivers]
    suites/kernel/test_spill.py: [test_spill_is_the_drivers]
  cases: [light, heavy]
- tests:
    suites/kernel/test_spill.py: [test_spill_of_a_native_kernel]
  cases: [borrowed, owned]
- tests:
    suites/kernel/test_spill_devices.py: [test_one_value_per_device]
  cases: [built_in_context, built_for_each, built_one_by_one, compiled_and_linked, compiled_one_by_one, from_binaries, built_for_subset, linked_for_subset, from_binaries_for_subset]
- tests:
    suites/kernel/test_spill_devices.py: [test_one_value_per_sub_device]
  cases: [built_in_context, built_for_each, built_one_by_one, compiled_and_linked, compiled_one_by_one, from_binaries]
- tests:
    suites/kernel/test_spill_devices.py: [test_buffer_for_only_some_devices]
  cases: [4, 12, 15]
- tests:
    suites/kernel/test_spill_devices.py: [test_driver_error_surfaces]
  cases: [every-device, later-devices]
- tests:
    suites/kernel/test_spill_order.py: [test_values_are_in_discovery_order]
  cases: [same, reversed]
- tests:
    suites/kernel/test_spill_order.py: [test_values_line_up_with_the_programs_devices]
  cases: [built_in_context, built_one_by_one, compiled_and_linked, compiled_one_by_one, from_binaries]
- tests:
    suites/kernel/test_support.py: [test_support_is_as_claimed]
  cases: [size-SPILL_MEM_SIZE, size-NUM_REGS, value-SPILL_MEM_SIZE, value-NUM_REGS]
- tests:
    suites/kernel/test_support.py: [test_reported_size]
  cases: [alone-SPILL_MEM_SIZE, alone-NUM_REGS, exact-SPILL_MEM_SIZE, exact-NUM_REGS, larger-SPILL_MEM_SIZE, larger-NUM_REGS]
- tests:
    suites/kernel/test_support.py: [test_buffer_of_any_size]
  cases: [1-SPILL_MEM_SIZE, 1-NUM_REGS, 3-SPILL_MEM_SIZE, 3-NUM_REGS, 4-SPILL_MEM_SIZE, 4-NUM_REGS, 5-SPILL_MEM_SIZE, 5-NUM_REGS, 64-SPILL_MEM_SIZE, 64-NUM_REGS]
- tests:
    suites/kernel/test_threads.py: [test_figure_of_the_last_device_on_a_new_thread]
  cases: [SPILL_MEM_SIZE, NUM_REGS, PRIVATE_MEM_SIZE, LOCAL_MEM_SIZE, WORK_GROUP_SIZE, MAX_NUM_SUB_GROUPS]
- tests:
    suites/kernel/test_support.py: [test_answer_repeats]
  cases: [SPILL_MEM_SIZE, NUM_REGS]
- tests:
    suites/launch/test_arguments.py: [test_memory_of_each_kind]
  cases: [BUFFER-BUFFER, BUFFER-HOST, BUFFER-DEVICE, BUFFER-SHARED, HOST-BUFFER, HOST-HOST, HOST-DEVICE, HOST-SHARED, DEVICE-BUFFER, DEVICE-HOST, DEVICE-DEVICE, DEVICE-SHARED, SHARED-BUFFER,
    SHARED-HOST, SHARED-DEVICE, SHARED-SHARED]
- tests:
    suites/launch/test_arguments.py: [test_pointers_into_one_allocation]
    suites/meaning/test_owners.py: [test_pool_of_allocation]
    suites/memory/test_fills.py: [test_usm_fill]
    suites/memory/test_hints.py: [test_hints_in_an_allocation]
    suites/memory/test_pools.py: [test_pools_share_no_page, test_the_smallest_request_to_the_driver, test_a_zeroing_pool]
    suites/memory/test_usm.py: [test_alignment, test_copy_within_one_allocation, test_a_kind_that_the_device_lacks]
    suites/usm/test_async.py: [test_a_kernel_uses_the_memory, test_the_kind_of_memory, test_the_type_of_an_allocation, test_allocations_come_and_go]
  cases: [HOST, DEVICE, SHARED]
- tests:
    suites/launch/test_arguments.py: [test_order_of_the_argument_list]
  cases: [ascending, mixed, descending]
- tests:
    suites/launch/test_cooperative.py: [test_count_falls]
  cases: [width, height, depth, local-memory]
- tests:
    suites/launch/test_devices.py: [test_runs_on_each_device]
  cases: [several_devices, sub_devices]
- tests:
    suites/launch/test_exec_info.py: [test_kernel_runs_with]
  cases: [indirect-access, no-indirect-access, DEFAULT, LARGE_SLM, LARGE_DATA]
- tests:
    suites/launch/test_exec_info.py: [test_driver_is_told]
  cases: [indirect-access, DEFAULT, LARGE_SLM, LARGE_DATA]
- tests:
    suites/launch/test_properties.py: [test_supported, test_unsupported]
  cases: [COOPERATIVE, OPPORTUNISTIC_QUEUE_SERIALIZE, CLUSTER_DIMENSION, WORK_GROUP_MEMORY]
- tests:
    suites/launch/test_properties.py: [test_cluster_along_the_first_dimension]
  cases: [2D, 3D]
- tests:
    suites/launch/test_queue_options.py: [test_hint]
  cases: [PRIORITY_LOW-SUBMISSION_IMMEDIATE, PRIORITY_LOW-SUBMISSION_BATCHED, PRIORITY_HIGH-SUBMISSION_IMMEDIATE, PRIORITY_HIGH-SUBMISSION_BATCHED, USE_DEFAULT_STREAM-SUBMISSION_IMMEDIATE,
    USE_DEFAULT_STREAM-SUBMISSION_BATCHED, SYNC_WITH_DEFAULT_STREAM-SUBMISSION_IMMEDIATE, SYNC_WITH_DEFAULT_STREAM-SUBMISSION_BATCHED, LOW_POWER_EVENTS_EXP-SUBMISSION_IMMEDIATE,
    LOW_POWER_EVENTS_EXP-SUBMISSION_BATCHED]
- tests:
    suites/launch/test_queue_options.py: [test_last_compute_index]
  cases: [SUBMISSION_IMMEDIATE, SUBMISSION_BATCHED]
- tests:
    suites/launch/test_ranges.py: [test_work_items]
    suites/lifetime/test_adopted_memory.py: [test_image_has_the_drivers_pixels]
  cases: [1D, 2D, 3D]
- tests:
    suites/launch/test_ranges.py: [test_second_launch]
  cases: [no-offset, zero-offset, fewer-dimensions]
- tests:
    suites/launch/test_ranges.py: [test_required_group]
  cases: [given, chosen]
- tests:
    suites/launch/test_ranges.py: [test_largest_group]
  cases: [affine, heavy]
- tests:
    suites/launch/test_suggestions.py: [test_within_the_limits, test_kernel_with_local_and_usm_arguments, test_launch_with_it, test_kernel_that_requires_a_size]
  cases: [urKernelGetSuggestedLocalWorkSize, urKernelGetSuggestedLocalWorkSizeWithArgs]
- tests:
    suites/launch/test_suggestions.py: [test_range_above_32_bits]
  cases: [even-urKernelGetSuggestedLocalWorkSize, even-urKernelGetSuggestedLocalWorkSizeWithArgs, odd-urKernelGetSuggestedLocalWorkSize, odd-urKernelGetSuggestedLocalWorkSizeWithArgs,
    rows-urKernelGetSuggestedLocalWorkSize, rows-urKernelGetSuggestedLocalWorkSizeWithArgs]
- tests:
    suites/leaks/test_driver_objects.py: [test_object]
    suites/leaks/test_references.py: [test_object]
  cases: [queue, buffer, sub-buffer, image, sampler, event, program, kernel, pool, physical-memory, command-buffer]
- tests:
    suites/leaks/test_driver_objects.py: [test_large_memory]
  cases: [BUFFER, HOST, DEVICE, SHARED]
- tests:
    suites/leaks/test_driver_objects.py: [test_command]
    suites/ordering/test_events.py: [test_type]
    suites/ordering/test_profiling.py: [test_every_command_is_timed]
    suites/ordering/test_queue_order.py: [test_between_barriers]
  cases: [KernelLaunch, KernelLaunch-buffers, EventsWait, EventsWaitWithBarrier, EventsWaitWithBarrierExt, MemBufferRead, MemBufferWrite, MemBufferReadRect, MemBufferWriteRect, MemBufferCopy,
    MemBufferCopyRect, MemBufferFill, MemBufferFill-wide, MemImageRead, MemImageWrite, MemImageCopy, MemBufferMap, MemUnmap, USMFill, USMFill-wide, USMMemcpy, USMPrefetch, USMAdvise, USMFill2D,
    USMMemcpy2D, DeviceGlobalVariableWrite, DeviceGlobalVariableRead, TimestampRecordingExp, HostTaskExp, NativeCommandExp, NativeCommandExp-buffers, GraphExp]
- tests:
    suites/leaks/test_named_leaks.py: [test_no_leak_of]
  cases: [BuildLog-urProgram, CommandList-ur-of-a-borrowed-queue, Event-urDeviceGetGlobalTimestamps, Event-urEnqueueEventsWait, Event-urEnqueueMemBufferMap-pinned, Event-of-a-mapping-for-writing,
    Event-of-another-device, EventPool-ur-of-a-command-without-an-event, Module-urProgramLink, Queue-of-a-mapping-for-writing, Queue-of-another-device, Stream-ur-of-a-buffer,
    Stream-ur-of-a-sub-buffer]
- tests:
    suites/leaks/test_references.py: [test_queue_and_its_last_event]
  cases: [event, queue]
- tests:
    suites/leaks/test_references.py: [test_command]
  cases: [KernelLaunch, KernelLaunch-buffers, EventsWait, EventsWaitWithBarrier, EventsWaitWithBarrierExt, MemBufferRead, MemBufferWrite, MemBufferReadRect, MemBufferWriteRect, MemBufferCopy,
    MemBufferCopyRect, MemBufferFill, MemBufferFill-wide, MemImageRead, MemImageWrite, MemImageCopy, MemBufferMap, USMFill, USMFill-wide, USMMemcpy, USMPrefetch, USMAdvise, USMFill2D,
    USMMemcpy2D, DeviceGlobalVariableWrite, DeviceGlobalVariableRead, TimestampRecordingExp, HostTaskExp, NativeCommandExp, NativeCommandExp-buffers, GraphExp]
- tests:
    suites/lifetime/test_adopted_events.py: [test_command_waits_for_a_pending_event]
  cases: [in-order-KernelLaunch, in-order-USMMemcpy, in-order-EventsWait, in-order-EventsWaitWithBarrier, out-of-order-KernelLaunch, out-of-order-USMMemcpy, out-of-order-EventsWait,
    out-of-order-EventsWaitWithBarrier]
- tests:
    suites/lifetime/test_adopted_events.py: [test_pending_event_among_complete_ones]
  cases: [host-first, host-middle, host-last, command-first, command-middle, command-last]
- tests:
    suites/lifetime/test_adopted_events.py: [test_command_waits_for_the_hosts_signal]
  cases: [in-order-KernelLaunch, in-order-EventsWaitWithBarrier, batched-KernelLaunch, batched-EventsWaitWithBarrier, out-of-order-KernelLaunch, out-of-order-EventsWaitWithBarrier]
- tests:
    suites/lifetime/test_adopted_memory.py: [test_buffer_has_the_memorys_content]
  cases: [read-device, read-host, read-shared, read-shared-by-all, read-application, read-part, kernel-device, kernel-host, kernel-shared, kernel-shared-by-all, kernel-application, kernel-part,
    map-device, map-host, map-shared, map-shared-by-all, map-application, map-part]
- tests:
    suites/lifetime/test_adopted_memory.py: [test_memory_has_what_the_buffer_was_given]
  cases: [write-device, write-host, write-shared, write-shared-by-all, write-application, write-part, kernel-device, kernel-host, kernel-shared, kernel-shared-by-all, kernel-application, kernel-part,
    map-device, map-host, map-shared, map-shared-by-all, map-application, map-part]
- tests:
    suites/lifetime/test_adopted_memory.py: [test_unused_buffer_leaves_the_memory_as_it_was, test_buffer_is_at_least_as_large_as_was_asked, test_owned_memory_is_released_after_use]
  cases: [device, host, shared, shared-by-all, application, part]
- tests:
    suites/lifetime/test_adopted_memory.py: [test_sub_buffer_has_the_memorys_content]
  cases: [device, host, shared, shared-by-all, application]
- tests:
    suites/lifetime/test_adopted_memory.py: [test_memory_is_used_on_two_devices, test_memory_has_what_another_device_wrote]
  cases: [device, host, shared]
- tests:
    suites/lifetime/test_adopted_programs.py: [test_program_is_finished_and_runs]
  cases: [unbuilt, compiled, built, loaded]
- tests:
    suites/lifetime/test_adopted_programs.py: [test_program_answers_as_its_original]
  cases: [CONTEXT, DEVICES, NUM_DEVICES, NUM_KERNELS, KERNEL_NAMES]
- tests:
    suites/lifetime/test_adopted_programs.py: [test_kernel_runs]
  cases: [its-program-unowned, its-program-owned, an-adopted-program-unowned, an-adopted-program-owned, no-program-unowned, no-program-owned]
- tests:
    suites/lifetime/test_adopted_programs.py: [test_context_has_its_devices]
  cases: [last, two, four]
- tests:
    suites/lifetime/test_adopted_queues.py: [test_commands_keep_their_order]
  cases: [KernelLaunch-in-order, KernelLaunch-synchronous, KernelLaunch-blocking, KernelLaunch-command-queue, KernelLaunch-out-of-order, KernelLaunch-default, USMMemcpy-in-order, USMMemcpy-synchronous,
    USMMemcpy-blocking, USMMemcpy-command-queue, USMMemcpy-out-of-order, USMMemcpy-default, MemBufferFill-in-order, MemBufferFill-synchronous, MemBufferFill-blocking, MemBufferFill-command-queue,
    MemBufferFill-out-of-order, MemBufferFill-default, MemBufferRead-in-order, MemBufferRead-synchronous, MemBufferRead-blocking, MemBufferRead-command-queue, MemBufferRead-out-of-order,
    MemBufferRead-default]
- tests:
    suites/lifetime/test_adopted_queues.py: [test_commands_go_to_the_drivers_queue]
  cases: [KernelLaunch-in-order, KernelLaunch-synchronous, KernelLaunch-blocking, KernelLaunch-command-queue, KernelLaunch-out-of-order, KernelLaunch-default, USMMemcpy-in-order, USMMemcpy-synchronous,
    USMMemcpy-blocking, USMMemcpy-command-queue, USMMemcpy-out-of-order, USMMemcpy-default]
- tests:
    suites/lifetime/test_adopted_queues.py: [test_finish_waits_for_a_command_without_an_event, test_finish_waits_for_the_drivers_pending_work, test_borrowed_queue_is_used_after_its_borrower]
  cases: [in-order, synchronous, blocking, command-queue, out-of-order, default]
- tests:
    suites/lifetime/test_adopted_queues.py: [test_command_follows_the_drivers_pending_work]
  cases: [in-order, synchronous, blocking, default]
- tests:
    suites/lifetime/test_adopted_queues.py: [test_queue_of_a_second_device]
  cases: [in-order, command-queue]
- tests:
    suites/lifetime/test_adopted_queues.py: [test_owned_queue_is_released_after_use]
  cases: [in-order, synchronous, blocking, command-queue, out-of-order]
- tests:
    suites/lifetime/test_adopted_queues.py: [test_queue_follows_the_default_stream]
  cases: [USE_DEFAULT_STREAM-alone, USE_DEFAULT_STREAM-profiled, SYNC_WITH_DEFAULT_STREAM-alone, SYNC_WITH_DEFAULT_STREAM-profiled]
- tests:
    suites/lifetime/test_callbacks.py: [test_callback_is_called]
  cases: [at-once-SUBMITTED, at-once-RUNNING, at-once-COMPLETE, after-completion-SUBMITTED, after-completion-RUNNING, after-completion-COMPLETE]
- tests:
    suites/lifetime/test_discovery.py: [test_list_of_devices_of_any_length]
  cases: [urDeviceGet, urDeviceGetSelected]
- tests:
    suites/lifetime/test_discovery.py: [test_type_gives_its_devices]
  cases: [GPU, CPU, FPGA, MCA, VPU, CUSTOM]
- tests:
    suites/lifetime/test_discovery.py: [test_frontend_option_is_translated]
  cases: [-O0, -O2]
- tests:
    suites/lifetime/test_loader.py: [test_last_teardown_stops_the_loader]
    suites/program/test_binaries.py: [test_of_a_built_program]
  cases: [1, 2]
- tests:
    suites/lifetime/test_loader.py: [test_only_enabled_layers_see_calls]
  cases: [parameter, full, leak]
- tests:
    suites/lifetime/test_loader.py: [test_mocking_hides_other_adapters]
  cases: [on, on-then-off]
- tests:
    suites/lifetime/test_loader.py: [test_other_names_are_not_layers]
  cases: [UR_LAYER_NO_SUCH, UR_LAYER_PARAMETER, VALIDATION, empty]
- tests:
    suites/lifetime/test_native_handles.py: [test_round_trip_keeps_the_native_handle, test_round_trip_gives_a_working_object, test_original_outlives_its_twin, test_owned_handle_is_released]
  cases: [context, queue, buffer, image, sampler, event, program, kernel]
- tests:
    suites/lifetime/test_native_handles.py: [test_borrowed_handle_is_not_released]
  cases: [unowned-context, unowned-queue, unowned-buffer, unowned-image, unowned-sampler, unowned-event, unowned-program, unowned-kernel, no-properties-context, no-properties-queue,
    no-properties-buffer, no-properties-image, no-properties-sampler, no-properties-event, no-properties-program, no-properties-kernel]
- tests:
    suites/lifetime/test_native_handles.py: [test_ordinary_object_releases_its_handle]
  cases: [context, image, sampler, program, kernel]
- tests:
    suites/lifetime/test_partition.py: [test_list_of_sub_devices_of_any_length]
  cases: [short, long]
- tests:
    suites/lifetime/test_references.py: [test_object_survives_release_of_extra_references]
  cases: [context, queue, buffer, sub-buffer, image, sampler, event, program, kernel, pool, physical-memory, command-buffer]
- tests:
    suites/lifetime/test_references.py: [test_context_is_released_before_its_object]
  cases: [queue, buffer, image, pool]
- tests:
    suites/lifetime/test_reporting.py: [test_logger_level_filters]
  cases: [INFO, ERROR, QUIET]
- tests:
    suites/lifetime/test_selector_at_start.py: [test_adapter_of_a_selected_device_is_loaded]
  cases: [accepted, others-discarded, another-device-discarded, parts-discarded, capital-type]
- tests:
    suites/lifetime/test_selector_at_start.py: [test_adapter_that_is_ruled_out_is_not_loaded]
  cases: [not-accepted, discarded]
- tests:
    suites/lifetime/test_selector_grammar.py: [test_selector]
  cases: [two-backends, repeated-device, repeated-backend, repeated-discard, only-a-discard, only-another-backends-discard, another-backend-and-a-discard, all-discarded, capital-type]
- tests:
    suites/lifetime/test_selector_grammar.py: [test_malformed_selector]
  cases: [no-colon, no-device, no-backend, only-a-type, discard-without-colon]
- tests:
    suites/lifetime/test_selector_grammar.py: [test_selector_outside_the_grammar]
  cases: [backend, type, star-then-number, four-levels, empty-device, two-colons, negative]
- tests:
    suites/lifetime/test_selectors.py: [test_sub_devices_are_selected]
  cases: [all, second]
- tests:
    suites/machines/test_wrapping_clock.py: [test_command]
  cases: [KernelLaunch, USMMemcpy]
- tests:
    suites/meaning/test_created.py: [test_context_devices, test_context_device_count]
  cases: [one-device, all, reversed, odd-ones, sub-devices, root-and-part]
- tests:
    suites/meaning/test_created.py: [test_queue_flags]
  cases: [plain, profiling, out-of-order, both]
- tests:
    suites/meaning/test_created.py: [test_queue_hints]
  cases: [PRIORITY_LOW, PRIORITY_HIGH, SUBMISSION_BATCHED, SUBMISSION_IMMEDIATE]
- tests:
    suites/meaning/test_created.py: [test_idle_queue_is_empty]
  cases: [new, finished]
- tests:
    suites/meaning/test_created.py: [test_busy_queue_is_not_empty]
  cases: [plain, out-of-order, batched, immediate]
- tests:
    suites/meaning/test_created.py: [test_sampler, test_sampler_where_images_are_denied]
  cases: [NORMALIZED_COORDS, ADDRESSING_MODE, FILTER_MODE]
- tests:
    suites/meaning/test_free_memory.py: [test_free_memory_falls]
    suites/meaning/test_owners.py: [test_program_of_kernel]
    suites/meaning/test_programs.py: [test_program_devices]
  cases: [one-device, several-devices, sub-device]
- tests:
    suites/meaning/test_limits.py: [test_device]
  cases: [type-is-concrete, has-a-name, has-compute-units, counted-units-fit, a-size-for-each-dimension, items-fit-a-group, largest-group-has-a-shape, groups-in-each-dimension,
    group-total-fits-dimensions, sub-group-count-fits, sub-group-sizes-fit, address-bits, allocation-fits-memory, free-memory-fits-memory, cache-has-a-size, cache-has-lines,
    local-memory-has-a-size, alignment-is-a-power-of-two, parameters-hold-a-pointer, clock-is-in-megahertz, memory-clock-is-in-megahertz, images-have-extents, images-can-be-arguments,
    linker-comes-with-compiler, runs-kernels, has-a-queue-index, affinity-domains-can-be-used, usm-starts-with-access, execution-units-fit-slices, uuid-has-16-bytes, pci-address-is-one,
    power-limits-ascend, three-dimensions, clock-runs, timer-has-a-resolution, basic-types-have-vectors, double-has-vectors-if-supported, half-has-vectors-if-supported,
    half-extension-has-a-config, floats-round-to-nearest, host-queues-are-the-queues, relaxed-atomics, wide-scopes-include-narrow]
- tests:
    suites/meaning/test_limits.py: [test_kernel]
  cases: [group-fits-device, required-group-fits, multiple-fits-device, local-memory-fits-device, sub-group-size-is-offered, sub-group-count-fits-device, range-fits-the-most-groups]
- tests:
    suites/meaning/test_limits.py: [test_sub_devices_fit_their_parent]
  cases: [MAX_COMPUTE_UNITS, GLOBAL_MEM_SIZE, MAX_MEM_ALLOC_SIZE]
- tests:
    suites/meaning/test_memory.py: [test_image]
  cases: [FORMAT, ELEMENT_SIZE, WIDTH, HEIGHT, DEPTH, NUM_MIP_LEVELS, NUM_SAMPLES]
- tests:
    suites/meaning/test_memory.py: [test_image_size]
  cases: [ROW_PITCH-1, SLICE_PITCH-2, SIZE-3]
- tests:
    suites/meaning/test_memory.py: [test_usm_type]
  cases: [start-HOST, start-DEVICE, start-SHARED, inside-HOST, inside-DEVICE, inside-SHARED]
- tests:
    suites/meaning/test_memory.py: [test_usm_base, test_usm_size]
  cases: [small-HOST, small-DEVICE, small-SHARED, large-HOST, large-DEVICE, large-SHARED]
- tests:
    suites/meaning/test_memory.py: [test_virtual_access_mode]
  cases: [mapped-READ_WRITE, mapped-READ_ONLY, changed-READ_WRITE, changed-READ_ONLY]
- tests:
    suites/meaning/test_owners.py: [test_owner]
  cases: [queue-CONTEXT-one-device, queue-CONTEXT-several-devices, queue-CONTEXT-sub-device, queue-DEVICE-one-device, queue-DEVICE-several-devices, queue-DEVICE-sub-device, buffer-CONTEXT-one-device,
    buffer-CONTEXT-several-devices, buffer-CONTEXT-sub-device, sub_buffer-CONTEXT-one-device, sub_buffer-CONTEXT-several-devices, sub_buffer-CONTEXT-sub-device, image-CONTEXT-one-device,
    image-CONTEXT-several-devices, image-CONTEXT-sub-device, sampler-CONTEXT-one-device, sampler-CONTEXT-several-devices, sampler-CONTEXT-sub-device, event-CONTEXT-one-device,
    event-CONTEXT-several-devices, event-CONTEXT-sub-device, program-CONTEXT-one-device, program-CONTEXT-several-devices, program-CONTEXT-sub-device, kernel-CONTEXT-one-device,
    kernel-CONTEXT-several-devices, kernel-CONTEXT-sub-device, pool-CONTEXT-one-device, pool-CONTEXT-several-devices, pool-CONTEXT-sub-device, physical-CONTEXT-one-device,
    physical-CONTEXT-several-devices, physical-CONTEXT-sub-device, physical-DEVICE-one-device, physical-DEVICE-several-devices, physical-DEVICE-sub-device]
- tests:
    suites/meaning/test_owners.py: [test_device_of_allocation]
  cases: [DEVICE-one-device, DEVICE-several-devices, DEVICE-sub-device, SHARED-one-device, SHARED-several-devices, SHARED-sub-device]
- tests:
    suites/meaning/test_programs.py: [test_one_item_for_each_device]
  cases: [one-device-DEVICES, one-device-BINARY_SIZES, several-devices-DEVICES, several-devices-BINARY_SIZES, sub-device-DEVICES, sub-device-BINARY_SIZES, subset-DEVICES, subset-BINARY_SIZES]
- tests:
    suites/meaning/test_programs.py: [test_kernel_count]
  cases: [one-device, several-devices, sub-device, subset]
- tests:
    suites/meaning/test_programs.py: [test_build_state]
  cases: [new-STATUS-NONE, compiled-STATUS-SUCCESS, compiled-BINARY_TYPE-COMPILED_OBJECT, built-STATUS-SUCCESS, built-BINARY_TYPE-EXECUTABLE]
- tests:
    suites/meaning/test_programs.py: [test_build_options]
  cases: [compiled, built]
- tests:
    suites/meaning/test_programs.py: [test_kernel]
  cases: [FUNCTION_NAME, NUM_ARGS, COMPILE_WORK_GROUP_SIZE, COMPILE_MAX_WORK_GROUP_SIZE, COMPILE_MAX_LINEAR_WORK_GROUP_SIZE, COMPILE_NUM_SUB_GROUPS]
- tests:
    suites/meaning/test_references.py: [test_count_follows_retain_and_release]
  cases: [loader_config, adapter, sub_device, context, queue, buffer, sub_buffer, image, sampler, event, program, kernel, pool, physical, command_buffer]
- tests:
    suites/meaning/test_references.py: [test_context_count_is_restored]
  cases: [queue, buffer, sub_buffer, image, sampler, program, pool, physical]
- tests:
    suites/meaning/test_witness.py: [test_platform]
  cases: [NAME, VENDOR_NAME, VERSION, PROFILE, EXTENSIONS]
- tests:
    suites/meaning/test_witness.py: [test_device]
  cases: [VENDOR_ID, MAX_COMPUTE_UNITS, MAX_WORK_ITEM_DIMENSIONS, MAX_WORK_ITEM_SIZES, MAX_WORK_GROUP_SIZE, MAX_CLOCK_FREQUENCY, ADDRESS_BITS, MAX_MEM_ALLOC_SIZE, IMAGE_SUPPORT, MAX_READ_IMAGE_ARGS,
    MAX_WRITE_IMAGE_ARGS, MAX_READ_WRITE_IMAGE_ARGS, IMAGE2D_MAX_WIDTH, IMAGE2D_MAX_HEIGHT, IMAGE3D_MAX_WIDTH, IMAGE3D_MAX_HEIGHT, IMAGE3D_MAX_DEPTH, IMAGE_MAX_BUFFER_SIZE, IMAGE_MAX_ARRAY_SIZE,
    MAX_SAMPLERS, MAX_PARAMETER_SIZE, MEM_BASE_ADDR_ALIGN, GLOBAL_MEM_CACHELINE_SIZE, GLOBAL_MEM_CACHE_SIZE, GLOBAL_MEM_SIZE, MAX_CONSTANT_BUFFER_SIZE, MAX_CONSTANT_ARGS, LOCAL_MEM_SIZE,
    ERROR_CORRECTION_SUPPORT, HOST_UNIFIED_MEMORY, PROFILING_TIMER_RESOLUTION, ENDIAN_LITTLE, AVAILABLE, COMPILER_AVAILABLE, LINKER_AVAILABLE, BUILT_IN_KERNELS, IL_VERSION, NAME, VENDOR, PROFILE,
    VERSION, PRINTF_BUFFER_SIZE, PREFERRED_INTEROP_USER_SYNC, PARTITION_MAX_SUB_DEVICES, SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, SUB_GROUP_SIZES_INTEL, PREFERRED_VECTOR_WIDTH_CHAR,
    PREFERRED_VECTOR_WIDTH_SHORT, PREFERRED_VECTOR_WIDTH_INT, PREFERRED_VECTOR_WIDTH_LONG, PREFERRED_VECTOR_WIDTH_FLOAT, PREFERRED_VECTOR_WIDTH_DOUBLE, PREFERRED_VECTOR_WIDTH_HALF,
    NATIVE_VECTOR_WIDTH_CHAR, NATIVE_VECTOR_WIDTH_SHORT, NATIVE_VECTOR_WIDTH_INT, NATIVE_VECTOR_WIDTH_LONG, NATIVE_VECTOR_WIDTH_FLOAT, NATIVE_VECTOR_WIDTH_DOUBLE, NATIVE_VECTOR_WIDTH_HALF,
    HALF_FP_CONFIG, SINGLE_FP_CONFIG, DOUBLE_FP_CONFIG, USM_HOST_SUPPORT, USM_DEVICE_SUPPORT, USM_SINGLE_SHARED_SUPPORT, USM_CROSS_SHARED_SUPPORT, USM_SYSTEM_SHARED_SUPPORT, TYPE, DRIVER_VERSION,
    DEVICE_ID, IP_VERSION, GPU_EU_SLICES, GPU_SUBSLICES_PER_SLICE, GPU_EU_COUNT_PER_SUBSLICE, GPU_HW_THREADS_PER_EU, UUID, PCI_ADDRESS, MAX_NUM_SUB_GROUPS, IS_INTEGRATED_GPU,
    GLOBAL_MEM_CACHE_TYPE, LOCAL_MEM_TYPE, EXECUTION_CAPABILITIES, QUEUE_PROPERTIES, QUEUE_ON_HOST_PROPERTIES, QUEUE_ON_DEVICE_PROPERTIES, PARTITION_AFFINITY_DOMAIN, ATOMIC_64,
    BFLOAT16_CONVERSIONS_NATIVE, ATOMIC_MEMORY_ORDER_CAPABILITIES, ATOMIC_FENCE_ORDER_CAPABILITIES, ATOMIC_MEMORY_SCOPE_CAPABILITIES, ATOMIC_FENCE_SCOPE_CAPABILITIES, LUID, NODE_MASK,
    MAX_COMPUTE_QUEUE_INDICES, NUM_COMPUTE_UNITS, GPU_EU_COUNT, GPU_EU_SIMD_WIDTH, XE_STACK_COUNT, XE_REGIONS_PER_STACK, XE_CLUSTERS_PER_REGION, XE_CORES_PER_CLUSTER, EUS_PER_XE_CORE,
    MAX_LANES_PER_HW_THREAD, MAX_WORK_GROUPS_3D, MEMORY_CLOCK_RATE, MEMORY_BUS_WIDTH, MAX_MEMORY_BANDWIDTH, IMAGE_PITCH_ALIGN_EXP, MAX_IMAGE_LINEAR_WIDTH_EXP, MAX_IMAGE_LINEAR_HEIGHT_EXP,
    MAX_IMAGE_LINEAR_PITCH_EXP, MAX_REGISTERS_PER_WORK_GROUP, VIRTUAL_MEMORY_SUPPORT]
- tests:
    suites/meaning/test_witness.py: [test_power_limit]
  cases: [MIN_POWER_LIMIT-one-device, MIN_POWER_LIMIT-several-devices, MAX_POWER_LIMIT-one-device, MAX_POWER_LIMIT-several-devices]
- tests:
    suites/meaning/test_witness.py: [test_peer]
  cases: [UR_PEER_ACCESS_SUPPORT, UR_PEER_ATOMICS_SUPPORT]
- tests:
    suites/meaning/test_witness.py: [test_device_reading]
  cases: [FAN_SPEED, CURRENT_CLOCK_THROTTLE_REASONS]
- tests:
    suites/meaning/test_witness.py: [test_kernel]
  cases: [WORK_GROUP_SIZE, LOCAL_MEM_SIZE, PRIVATE_MEM_SIZE, PREFERRED_WORK_GROUP_SIZE_MULTIPLE, MAX_NUM_SUB_GROUPS, SUB_GROUP_SIZE_INTEL, MAX_SUB_GROUP_SIZE]
- tests:
    suites/meaning/test_witness.py: [test_kernel_on_each_device]
  cases: [WORK_GROUP_SIZE, LOCAL_MEM_SIZE, PRIVATE_MEM_SIZE, MAX_SUB_GROUP_SIZE]
- tests:
    suites/memory/test_buffers.py: [test_a_buffer_starts_with_the_host_bytes]
  cases: [use-host, copy-host, alloc-and-copy-host]
- tests:
    suites/memory/test_buffers.py: [test_a_copy_does_not_follow_the_host_memory]
    suites/memory/test_several_devices.py: [test_another_device_reads]
    suites/memory/test_sub_buffers.py: [test_a_sub_buffer_sees_a_change]
  cases: [read, read-rect, copy, map, kernel]
- tests:
    suites/memory/test_buffers.py: [test_the_host_memory_does_not_follow_a_copy]
    suites/memory/test_sub_buffers.py: [test_the_parent_sees_a_change]
  cases: [write, write-rect, fill, copy, map, kernel]
- tests:
    suites/memory/test_buffers.py: [test_the_first_command_on_a_buffer_takes_effect]
  cases: [write, write-rect, fill, copy, map]
- tests:
    suites/memory/test_copies_between_devices.py: [test_a_copy_after_a_fill]
  cases: [immediate-source, immediate-destination, batched-source, batched-destination]
- tests:
    suites/memory/test_denied_images.py: [test_a_region]
  cases: [read-IMAGE1D, read-IMAGE2D, read-IMAGE3D, write-IMAGE1D, write-IMAGE2D, write-IMAGE3D]
- tests:
    suites/memory/test_fills.py: [test_each_length_of_pattern]
  cases: [2-buffer, 2-DEVICE, 8-buffer, 8-DEVICE, 128-buffer, 128-DEVICE, 256-buffer, 256-DEVICE, 1024-buffer, 1024-DEVICE]
- tests:
    suites/memory/test_fills.py: [test_usm_fill_at_an_odd_address]
  cases: [2, 4, 16]
- tests:
    suites/memory/test_fills.py: [test_usm_fill_with_a_pattern_that_is_no_power_of_two]
  cases: [3-DEVICE, 3-HOST, 6-DEVICE, 6-HOST, 12-DEVICE, 12-HOST, 200-DEVICE, 200-HOST]
- tests:
    suites/memory/test_fills.py: [test_the_pattern_is_overwritten_after_the_call]
  cases: [4, 12, 64]
- tests:
    suites/memory/test_hints.py: [test_prefetch]
  cases: [HOST_TO_DEVICE, DEVICE_TO_HOST]
- tests:
    suites/memory/test_hints.py: [test_advice]
  cases: [DEFAULT, SET_READ_MOSTLY, CLEAR_READ_MOSTLY, SET_PREFERRED_LOCATION, CLEAR_PREFERRED_LOCATION, SET_NON_ATOMIC_MOSTLY, CLEAR_NON_ATOMIC_MOSTLY, BIAS_CACHED, BIAS_UNCACHED,
    SET_ACCESSED_BY_DEVICE, CLEAR_ACCESSED_BY_DEVICE, SET_ACCESSED_BY_HOST, CLEAR_ACCESSED_BY_HOST, SET_PREFERRED_LOCATION_HOST, CLEAR_PREFERRED_LOCATION_HOST, SET_NON_COHERENT_MEMORY,
    CLEAR_NON_COHERENT_MEMORY]
- tests:
    suites/memory/test_hints.py: [test_advice_about_memory_that_cannot_move]
    suites/usm/test_context_copy.py: [test_from_a_new_thread]
  cases: [HOST, DEVICE]
- tests:
    suites/memory/test_hints.py: [test_advice_reaches_the_driver]
  cases: [SET_READ_MOSTLY, CLEAR_READ_MOSTLY, BIAS_CACHED]
- tests:
    suites/memory/test_image_formats.py: [test_pixels]
  cases: [A, R, INTENSITY, LUMINANCE, RG, RA, RGB, BGRA, ARGB, ABGR, SRGBA]
- tests:
    suites/memory/test_image_formats.py: [test_format]
  cases: [A, R, INTENSITY, LUMINANCE, RG, RA, RGB, BGRA, ARGB, ABGR, SRGBA, RX, RGX, RGBX]
- tests:
    suites/memory/test_images.py: [test_each_required_format]
  cases: [UNORM_INT8, UNORM_INT16, SNORM_INT8, SNORM_INT16, SIGNED_INT8, SIGNED_INT16, SIGNED_INT32, UNSIGNED_INT8, UNSIGNED_INT16, UNSIGNED_INT32, HALF_FLOAT, FLOAT]
- tests:
    suites/memory/test_images.py: [test_each_flag]
  cases: [READ_WRITE, READ_ONLY, WRITE_ONLY, READ_WRITE+USE_HOST_POINTER, READ_WRITE+ALLOC_HOST_POINTER]
- tests:
    suites/memory/test_images.py: [test_a_region]
  cases: [read-IMAGE1D, read-IMAGE2D, read-IMAGE3D, read-IMAGE2D_ARRAY, write-IMAGE1D, write-IMAGE2D, write-IMAGE3D, write-IMAGE2D_ARRAY]
- tests:
    suites/memory/test_images.py: [test_copy]
  cases: [IMAGE1D, IMAGE2D, IMAGE3D, IMAGE2D_ARRAY]
- tests:
    suites/memory/test_images.py: [test_pitches_of_a_transfer]
  cases: [read-tight, read-padded-rows, read-padded-slices, write-tight, write-padded-rows, write-padded-slices]
- tests:
    suites/memory/test_images.py: [test_pitches_at_creation]
  cases: [tight, padded-rows, padded-slices]
- tests:
    suites/memory/test_mapping.py: [test_an_unmap_writes_back]
  cases: [READ+WRITE, WRITE, WRITE_INVALIDATE_REGION]
- tests:
    suites/memory/test_mapping.py: [test_bytes_that_the_host_leaves_alone_stay]
  cases: [READ+WRITE, WRITE]
- tests:
    suites/memory/test_rectangles.py: [test_a_region_within_its_pitches, test_pitches_of_zero_follow_the_region, test_an_origin_beyond_the_pitches]
  cases: [read, write, copy]
- tests:
    suites/memory/test_samplers.py: [test_nearest_pixel]
  cases: [NONE-normalised, CLAMP_TO_EDGE-normalised, CLAMP-normalised, REPEAT-normalised, MIRRORED_REPEAT-normalised, NONE-pixels, CLAMP_TO_EDGE-pixels, CLAMP-pixels]
- tests:
    suites/memory/test_several_devices.py: [test_another_device_writes]
  cases: [all-write, all-write-rect, all-fill, all-copy, all-map, all-kernel, part-write, part-write-rect, part-fill, part-copy, part-map, part-kernel]
- tests:
    suites/memory/test_several_devices.py: [test_a_write_after_another_device_has_read]
  cases: [write, kernel]
- tests:
    suites/memory/test_sub_buffers.py: [test_a_parent_created_from_host_memory]
  cases: [read-use-host, read-copy-host, map-use-host, map-copy-host, kernel-use-host, kernel-copy-host]
- tests:
    suites/memory/test_sub_buffers.py: [test_narrower_access_than_the_parent]
  cases: [READ_ONLY, WRITE_ONLY]
- tests:
    suites/memory/test_usm.py: [test_allocation_flags]
  cases: [DEVICE-device-WRITE_COMBINED, DEVICE-device-DEVICE_READ_ONLY, SHARED-device-WRITE_COMBINED, SHARED-device-DEVICE_READ_ONLY]
- tests:
    suites/memory/test_usm.py: [test_initial_placement]
  cases: [host, device]
- tests:
    suites/memory/test_usm.py: [test_copy]
  cases: [HOST, DEVICE, SHARED, PLAIN]
- tests:
    suites/memory/test_usm.py: [test_the_host_and_a_kernel_share_an_allocation]
  cases: [HOST, SHARED]
- tests:
    suites/memory/test_virtual.py: [test_access_given_with_the_mapping]
  cases: [READ_ONLY, READ_WRITE]
- tests:
    suites/memory/test_virtual.py: [test_access_is_taken_away_and_given_back]
  cases: [READ_ONLY, NONE]
- tests:
    suites/ordering/test_events.py: [test_event_covers_the_whole_command]
  cases: [KernelLaunch, KernelLaunch-buffers, MemBufferRead, MemBufferWrite, MemBufferReadRect, MemBufferWriteRect, MemBufferCopy, MemBufferCopyRect, MemBufferFill, MemBufferFill-wide, MemImageRead,
    MemImageWrite, MemImageCopy, MemBufferMap, MemUnmap, USMFill, USMFill-wide, USMMemcpy, USMFill2D, USMMemcpy2D, DeviceGlobalVariableWrite, DeviceGlobalVariableRead, HostTaskExp,
    NativeCommandExp, NativeCommandExp-buffers, GraphExp]
- tests:
    suites/ordering/test_events.py: [test_status_while_pending]
    suites/ordering/test_wait_lists.py: [test_waits_within_a_queue]
  cases: [KernelLaunch, KernelLaunch-buffers, EventsWait, EventsWaitWithBarrier, EventsWaitWithBarrierExt, MemBufferRead, MemBufferWrite, MemBufferReadRect, MemBufferWriteRect, MemBufferCopy,
    MemBufferCopyRect, MemBufferFill, MemBufferFill-wide, MemImageRead, MemImageWrite, MemImageCopy, MemBufferMap, MemUnmap, USMFill, USMFill-wide, USMMemcpy, USMPrefetch, USMFill2D, USMMemcpy2D,
    DeviceGlobalVariableWrite, DeviceGlobalVariableRead, TimestampRecordingExp, HostTaskExp, NativeCommandExp, NativeCommandExp-buffers, GraphExp]
- tests:
    suites/ordering/test_events.py: [test_status_after_a_wait]
  cases: [urEventWait-in-order, urEventWait-immediate, urEventWait-batched, urEventWait-out-of-order, urEventWait-out-of-order-immediate, urEventWait-out-of-order-batched, urQueueFinish-in-order,
    urQueueFinish-immediate, urQueueFinish-batched, urQueueFinish-out-of-order, urQueueFinish-out-of-order-immediate, urQueueFinish-out-of-order-batched]
- tests:
    suites/ordering/test_events.py: [test_polling_sees_the_end]
  cases: [batched, out-of-order]
- tests:
    suites/ordering/test_host_tasks.py: [test_task_alone]
  cases: [in-order-urQueueFinish, in-order-urEventWait, immediate-urQueueFinish, immediate-urEventWait, batched-urQueueFinish, batched-urEventWait, out-of-order-urQueueFinish, out-of-order-urEventWait,
    out-of-order-immediate-urQueueFinish, out-of-order-immediate-urEventWait, out-of-order-batched-urQueueFinish, out-of-order-batched-urEventWait]
- tests:
    suites/ordering/test_host_tasks.py: [test_tasks_keep_their_data_and_order]
    suites/ordering/test_native_commands.py: [test_function_is_called]
  cases: [plain, with-properties]
- tests:
    suites/ordering/test_host_waits.py: [test_blocking_command]
  cases: [batched-MemBufferRead, batched-MemBufferReadRect, batched-MemImageRead, batched-MemBufferMap, batched-USMMemcpy, batched-USMMemcpy2D, batched-DeviceGlobalVariableRead,
    batched-TimestampRecordingExp, out-of-order-MemBufferRead, out-of-order-MemBufferReadRect, out-of-order-MemImageRead, out-of-order-MemBufferMap, out-of-order-USMMemcpy,
    out-of-order-USMMemcpy2D, out-of-order-DeviceGlobalVariableRead, out-of-order-TimestampRecordingExp]
- tests:
    suites/ordering/test_host_waits.py: [test_blocking_write]
  cases: [batched-MemBufferWrite, batched-MemBufferWriteRect, batched-MemImageWrite, batched-DeviceGlobalVariableWrite, out-of-order-MemBufferWrite, out-of-order-MemBufferWriteRect,
    out-of-order-MemImageWrite, out-of-order-DeviceGlobalVariableWrite]
- tests:
    suites/ordering/test_host_waits.py: [test_flush]
  cases: [urQueueFlush-in-order, urQueueFlush-immediate, urQueueFlush-batched, urQueueFlush-out-of-order, urQueueFlush-out-of-order-immediate, urQueueFlush-out-of-order-batched,
    urQueueRelease-in-order, urQueueRelease-batched]
- tests:
    suites/ordering/test_host_waits.py: [test_wait_for_several_events]
  cases: [batched-same-queue-first, batched-same-queue-last, batched-other-queue-first, batched-other-queue-last, batched-other-context-first, batched-other-context-last, out-of-order-same-queue-first,
    out-of-order-same-queue-last, out-of-order-other-queue-first, out-of-order-other-queue-last, out-of-order-other-context-first, out-of-order-other-context-last]
- tests:
    suites/ordering/test_profiling.py: [test_start_follows_the_end_of_a_dependency]
  cases: [in-order-KernelLaunch, in-order-USMMemcpy, out-of-order-KernelLaunch, out-of-order-USMMemcpy]
- tests:
    suites/ordering/test_profiling.py: [test_times_are_on_the_device_clock]
  cases: [COMMAND_QUEUED, COMMAND_SUBMIT, COMMAND_START, COMMAND_END, COMMAND_COMPLETE]
- tests:
    suites/ordering/test_profiling.py: [test_global_timestamps_count_nanoseconds]
  cases: [device, host]
- tests:
    suites/ordering/test_queue_order.py: [test_in_order_queue]
  cases: [in-order-KernelLaunch, in-order-KernelLaunch-buffers, in-order-EventsWait, in-order-EventsWaitWithBarrier, in-order-EventsWaitWithBarrierExt, in-order-MemBufferRead, in-order-MemBufferWrite,
    in-order-MemBufferReadRect, in-order-MemBufferWriteRect, in-order-MemBufferCopy, in-order-MemBufferCopyRect, in-order-MemBufferFill, in-order-MemBufferFill-wide, in-order-MemImageRead,
    in-order-MemImageWrite, in-order-MemImageCopy, in-order-MemBufferMap, in-order-MemUnmap, in-order-USMFill, in-order-USMFill-wide, in-order-USMMemcpy, in-order-USMPrefetch, in-order-USMAdvise,
    in-order-USMFill2D, in-order-USMMemcpy2D, in-order-DeviceGlobalVariableWrite, in-order-DeviceGlobalVariableRead, in-order-TimestampRecordingExp, in-order-HostTaskExp,
    in-order-NativeCommandExp, in-order-NativeCommandExp-buffers, in-order-GraphExp, batched-KernelLaunch, batched-KernelLaunch-buffers, batched-EventsWait, batched-EventsWaitWithBarrier,
    batched-EventsWaitWithBarrierExt, batched-MemBufferRead, batched-MemBufferWrite, batched-MemBufferReadRect, batched-MemBufferWriteRect, batched-MemBufferCopy, batched-MemBufferCopyRect,
    batched-MemBufferFill, batched-MemBufferFill-wide, batched-MemImageRead, batched-MemImageWrite, batched-MemImageCopy, batched-MemBufferMap, batched-MemUnmap, batched-USMFill,
    batched-USMFill-wide, batched-USMMemcpy, batched-USMPrefetch, batched-USMAdvise, batched-USMFill2D, batched-USMMemcpy2D, batched-DeviceGlobalVariableWrite, batched-DeviceGlobalVariableRead,
    batched-TimestampRecordingExp, batched-HostTaskExp, batched-NativeCommandExp, batched-NativeCommandExp-buffers, batched-GraphExp]
- tests:
    suites/ordering/test_queue_order.py: [test_in_order_queue_that_discards_events]
  cases: [immediate-KernelLaunch, immediate-USMMemcpy, immediate-USMFill, immediate-EventsWait, batched-KernelLaunch, batched-USMMemcpy, batched-USMFill, batched-EventsWait]
- tests:
    suites/ordering/test_queue_order.py: [test_in_order_with_a_buffer_from_another_device]
  cases: [KernelLaunch-buffers, MemBufferRead, MemBufferReadRect, MemBufferCopy, MemBufferCopyRect, MemBufferMap, NativeCommandExp-buffers]
- tests:
    suites/ordering/test_queue_order.py: [test_barrier_passes_on_its_wait_list]
  cases: [in-order-EventsWaitWithBarrier, in-order-EventsWaitWithBarrierExt, batched-EventsWaitWithBarrier, batched-EventsWaitWithBarrierExt, out-of-order-EventsWaitWithBarrier,
    out-of-order-EventsWaitWithBarrierExt, out-of-order-batched-EventsWaitWithBarrier, out-of-order-batched-EventsWaitWithBarrierExt]
- tests:
    suites/ordering/test_queue_order.py: [test_empty_wait_list_means_all_earlier_commands]
  cases: [in-order-EventsWait, in-order-EventsWaitWithBarrier, in-order-EventsWaitWithBarrierExt, batched-EventsWait, batched-EventsWaitWithBarrier, batched-EventsWaitWithBarrierExt,
    out-of-order-EventsWait, out-of-order-EventsWaitWithBarrier, out-of-order-EventsWaitWithBarrierExt, out-of-order-batched-EventsWait, out-of-order-batched-EventsWaitWithBarrier,
    out-of-order-batched-EventsWaitWithBarrierExt]
- tests:
    suites/ordering/test_reusable_events.py: [test_times_are_of_the_last_signal]
  cases: [in-order-event, in-order-queue, in-order-both, batched-event, batched-queue, batched-both, out-of-order-event, out-of-order-queue, out-of-order-both]
- tests:
    suites/ordering/test_wait_lists.py: [test_waits_for_another_queue]
  cases: [in-order-KernelLaunch, in-order-KernelLaunch-buffers, in-order-EventsWait, in-order-EventsWaitWithBarrier, in-order-EventsWaitWithBarrierExt, in-order-MemBufferRead, in-order-MemBufferWrite,
    in-order-MemBufferReadRect, in-order-MemBufferWriteRect, in-order-MemBufferCopy, in-order-MemBufferCopyRect, in-order-MemBufferFill, in-order-MemBufferFill-wide, in-order-MemImageRead,
    in-order-MemImageWrite, in-order-MemImageCopy, in-order-MemBufferMap, in-order-MemUnmap, in-order-USMFill, in-order-USMFill-wide, in-order-USMMemcpy, in-order-USMPrefetch, in-order-USMFill2D,
    in-order-USMMemcpy2D, in-order-DeviceGlobalVariableWrite, in-order-DeviceGlobalVariableRead, in-order-TimestampRecordingExp, in-order-HostTaskExp, in-order-NativeCommandExp,
    in-order-NativeCommandExp-buffers, in-order-GraphExp, batched-KernelLaunch, batched-KernelLaunch-buffers, batched-EventsWait, batched-EventsWaitWithBarrier, batched-EventsWaitWithBarrierExt,
    batched-MemBufferRead, batched-MemBufferWrite, batched-MemBufferReadRect, batched-MemBufferWriteRect, batched-MemBufferCopy, batched-MemBufferCopyRect, batched-MemBufferFill,
    batched-MemBufferFill-wide, batched-MemImageRead, batched-MemImageWrite, batched-MemImageCopy, batched-MemBufferMap, batched-MemUnmap, batched-USMFill, batched-USMFill-wide,
    batched-USMMemcpy, batched-USMPrefetch, batched-USMFill2D, batched-USMMemcpy2D, batched-DeviceGlobalVariableWrite, batched-DeviceGlobalVariableRead, batched-TimestampRecordingExp,
    batched-HostTaskExp, batched-NativeCommandExp, batched-NativeCommandExp-buffers, batched-GraphExp]
- tests:
    suites/ordering/test_wait_lists.py: [test_waits_between_kinds_of_queue]
  cases: [immediate-immediate, immediate-batched, immediate-out-of-order-immediate, immediate-out-of-order-batched, batched-immediate, batched-batched, batched-out-of-order-immediate,
    batched-out-of-order-batched, out-of-order-immediate-immediate, out-of-order-immediate-batched, out-of-order-immediate-out-of-order-immediate, out-of-order-immediate-out-of-order-batched,
    out-of-order-batched-immediate, out-of-order-batched-batched, out-of-order-batched-out-of-order-immediate, out-of-order-batched-out-of-order-batched]
- tests:
    suites/ordering/test_wait_lists.py: [test_waits_for_the_one_pending_event_of_many]
  cases: [first-KernelLaunch, first-USMMemcpy, first-EventsWait, first-EventsWaitWithBarrier, middle-KernelLaunch, middle-USMMemcpy, middle-EventsWait, middle-EventsWaitWithBarrier, last-KernelLaunch,
    last-USMMemcpy, last-EventsWait, last-EventsWaitWithBarrier]
- tests:
    suites/ordering/test_wait_lists.py: [test_waits_for_another_device]
  cases: [KernelLaunch, KernelLaunch-buffers, EventsWait, EventsWaitWithBarrier, EventsWaitWithBarrierExt, MemBufferRead, MemBufferWrite, MemBufferReadRect, MemBufferWriteRect, MemBufferCopy,
    MemBufferCopyRect, MemBufferFill, MemBufferFill-wide, MemImageRead, MemImageWrite, MemImageCopy, MemBufferMap, MemUnmap, USMFill, USMFill-wide, USMMemcpy, USMPrefetch, USMFill2D, USMMemcpy2D,
    TimestampRecordingExp, HostTaskExp, NativeCommandExp, NativeCommandExp-buffers, GraphExp]
- tests:
    suites/ordering/test_wait_lists.py: [test_waits_for_an_unflushed_queue]
  cases: [same-device-batched, same-device-out-of-order-batched, other-device-batched, other-device-out-of-order-batched]
- tests:
    suites/ordering/test_wait_lists.py: [test_waits_for_another_context]
  cases: [USMFill, EventsWait]
- tests:
    suites/program/test_ahead_of_time.py: [test_asking_compiles_nothing]
  cases: [usual, native]
- tests:
    suites/program/test_build.py: [test_link_resolves_a_call]
  cases: [importer+exporter, exporter+importer]
- tests:
    suites/program/test_build.py: [test_unknown_kernel]
  cases: [affin, affine_, Affine]
- tests:
    suites/program/test_constants.py: [test_set_after]
    suites/program/test_options.py: [test_options_reach_the_driver]
  cases: [build, compile]
- tests:
    suites/program/test_failures.py: [test_junk]
  cases: [il, binary]
- tests:
    suites/program/test_for_devices.py: [test_some_of_two_devices]
  cases: [second-build, second-link, both-build, both-link]
- tests:
    suites/program/test_for_devices.py: [test_dynamic_link]
  cases: [importer-first-build, importer-first-link, exporter-first-on-two-build, exporter-first-on-two-link]
- tests:
    suites/program/test_globals.py: [test_write_and_read]
  cases: [blocking, non-blocking]
- tests:
    suites/program/test_globals.py: [test_new_program_has_its_own]
  cases: [built, linked, reloaded]
- tests:
    suites/program/test_globals.py: [test_pointer]
  cases: [with-size, without-size]
- tests:
    suites/program/test_options.py: [test_optimisation_level]
  cases: [-O0, -O1, -O2, -O3]
- tests:
    suites/program/test_symbols.py: [test_unknown_function]
  cases: [absent, affin, "affine;copy"]
- tests:
    suites/program/test_symbols.py: [test_a_driver_that_gives_kernels_no_address]
  cases: [empty, affine, required_size, affin, "affine;copy"]
- tests:
    suites/program/test_symbols.py: [test_absent_pipe]
  cases: [urEnqueueReadHostPipe, urEnqueueWriteHostPipe]
- tests:
    suites/sharing/test_export.py: [test_size_and_alignment]
  cases: [256-0, 1000-64, 65540-65536, 65536-2097152]
- tests:
    suites/sharing/test_peers.py: [test_a_kernel_changes_the_peers_memory]
  cases: [forwards-before, forwards-after, backwards-before, backwards-after]
- tests:
    suites/test_claims.py: [test_feature_is_as_claimed]
  cases: [adapter-specific-errors, build-for-devices, context-deleters, cooperative-launch, device-globals, dynamic-link, event-callbacks, function-pointers, global-timestamps, il-programs, images,
    link-logs, native-buffer, native-command-queue, native-context, native-device, native-event, native-image, native-kernel, native-platform, native-program, native-queue, native-sampler,
    program-constants, suggested-group-size, unsupported-calls, usm-import, usm-pools, virtual-memory]
- tests:
    suites/threads/test_free_threaded.py: [test_threads_with_objects_of_their_own]
  cases: [in-order-BUFFER, in-order-DEVICE, batched-BUFFER, batched-DEVICE]
- tests:
    suites/threads/test_thread_safe.py: [test_same_answer_on_every_thread]
  cases: [urLoaderConfigGetInfo, urAdapterGetLastError, urAdapterGetInfo, urPlatformGet, urPlatformGetInfo, urPlatformGetApiVersion, urPlatformGetNativeHandle, urPlatformCreateWithNativeHandle,
    urPlatformGetBackendOption, urDeviceGet, urDeviceGetSelected, urDeviceGetInfo, urDevicePartition, urDeviceSelectBinary, urDeviceGetNativeHandle, urDeviceCreateWithNativeHandle,
    urDeviceGetGlobalTimestamps, urContextCreate, urContextGetInfo, urContextGetNativeHandle, urContextCreateWithNativeHandle, urMemGetNativeHandle, urMemBufferCreateWithNativeHandle,
    urMemImageCreateWithNativeHandle, urSamplerGetNativeHandle, urSamplerCreateWithNativeHandle, urProgramCreateWithIL, urProgramCreateWithBinary, urProgramBuild, urProgramCompile, urProgramLink,
    urProgramGetFunctionPointer, urProgramGetGlobalVariablePointer, urProgramSetSpecializationConstants, urProgramGetNativeHandle, urProgramCreateWithNativeHandle, urQueueGetNativeHandle,
    urQueueCreateWithNativeHandle, urEventGetNativeHandle, urEventCreateWithNativeHandle, urEventSetCallback, urKernelCreate, urKernelSetSpecializationConstants, urKernelGetNativeHandle,
    urKernelCreateWithNativeHandle, urKernelGetSuggestedLocalWorkSize, urKernelGetSuggestedLocalWorkSizeWithArgs, urProgramDynamicLinkExp, urProgramBuildExp, urProgramCompileExp,
    urProgramLinkExp]
- tests:
    suites/threads/test_thread_safe.py: [test_retains_and_releases_add_up]
  cases: [Kernel, Program, Context, Device, LoaderConfig]
- tests:
    suites/usm/test_async.py: [test_function_is_offered]
  cases: [urEnqueueUSMHostAllocExp, urEnqueueUSMDeviceAllocExp, urEnqueueUSMSharedAllocExp, urUSMPoolCreateExp, urUSMPoolGetDefaultDevicePoolExp, urUSMPoolGetDevicePoolExp, urUSMPoolSetDevicePoolExp,
    urUSMPoolGetInfoExp, urUSMPoolSetInfoExp, urUSMPoolTrimToExp]
- tests:
    suites/usm/test_async.py: [test_each_queue_allocates_on_its_device]
  cases: [default-pool, own-pool]
- tests:
    suites/usm/test_async.py: [test_waits_for_another_queue]
  cases: [in-order-HOST, in-order-DEVICE, in-order-SHARED, in-order-reuse, in-order-free, out-of-order-HOST, out-of-order-DEVICE, out-of-order-SHARED, out-of-order-reuse, out-of-order-free,
    batched-HOST, batched-DEVICE, batched-SHARED, batched-reuse, batched-free, out-of-order-batched-HOST, out-of-order-batched-DEVICE, out-of-order-batched-SHARED, out-of-order-batched-reuse,
    out-of-order-batched-free]
- tests:
    suites/usm/test_async.py: [test_takes_its_turn]
  cases: [in-order-DEVICE, in-order-free, batched-DEVICE, batched-free]
- tests:
    suites/usm/test_async.py: [test_the_same_queue_allocates_next]
  cases: [in-order-event, in-order-no-event, out-of-order-event, out-of-order-no-event, batched-event, batched-no-event, out-of-order-batched-event, out-of-order-batched-no-event]
- tests:
    suites/usm/test_async.py: [test_another_queue_allocates_next, test_the_queue_is_released_before_its_free]
  cases: [in-order, out-of-order, batched, out-of-order-batched]
- tests:
    suites/usm/test_async_pools.py: [test_the_default_pool_serves]
  cases: [named, unnamed]
- tests:
    suites/usm/test_async_pools.py: [test_a_figure_covers_two_allocations]
  cases: [DEVICE-USED_CURRENT, DEVICE-USED_HIGH, DEVICE-RESERVED_CURRENT, DEVICE-RESERVED_HIGH, SHARED-USED_CURRENT, SHARED-USED_HIGH, SHARED-RESERVED_CURRENT, SHARED-RESERVED_HIGH]
- tests:
    suites/usm/test_async_pools.py: [test_a_high_water_mark_stays, test_a_high_water_mark_is_reset]
  cases: [USED_HIGH, RESERVED_HIGH]
- tests:
    suites/usm/test_async_pools.py: [test_freed_memory_is_not_in_use]
  cases: [in-order, out-of-order, batched]
- tests:
    suites/usm/test_context_copy.py: [test_ranges_are_copied]
  cases: [HOST-HOST, HOST-DEVICE, HOST-SHARED, DEVICE-HOST, DEVICE-DEVICE, DEVICE-SHARED, SHARED-HOST, SHARED-DEVICE, SHARED-SHARED]
- tests:
    suites/usm/test_context_copy.py: [test_in_a_context_of_two_devices]
  cases: [0-1, 1-0, 1-1]
- tests:
    suites/usm/test_host_ranges.py: [test_the_driver_learns_of_read_only_use]
  cases: [writable, read-only]
- tests:
    suites/usm/test_host_ranges.py: [test_copies_of_imported_memory]
  cases: [pages, part]
- tests:
    suites/bindless/test_handles.py: [test_pixels_of_an_image]
  cases: [IMAGE1D-unsampled, IMAGE1D-sampled, IMAGE2D-unsampled, IMAGE2D-sampled, IMAGE3D-unsampled, IMAGE3D-sampled, IMAGE2D_ARRAY-unsampled, IMAGE2D_ARRAY-sampled, IMAGE_CUBEMAP_EXP-unsampled,
    IMAGE_CUBEMAP_EXP-sampled]
- tests:
    suites/bindless/test_handles.py: [test_pixels_of_usm]
  cases: [IMAGE1D, IMAGE2D]
- tests:
    suites/bindless/test_handles.py: [test_coordinates_and_filter]
  cases: [NEAREST-pixels, NEAREST-normalised, LINEAR-pixels, LINEAR-normalised]
- tests:
    suites/bindless/test_handles.py: [test_addressing]
    suites/bindless/test_kernels.py: [test_addressing, test_addressing_given_for_each_axis]
  cases: [CLAMP_TO_EDGE, CLAMP, REPEAT, MIRRORED_REPEAT]
- tests:
    suites/bindless/test_handles.py: [test_a_sampler_with_every_extension]
  cases: [NEAREST-CLAMP_TO_EDGE, NEAREST-CLAMP, NEAREST-REPEAT, NEAREST-MIRRORED_REPEAT, LINEAR-CLAMP_TO_EDGE, LINEAR-CLAMP, LINEAR-REPEAT, LINEAR-MIRRORED_REPEAT]
- tests:
    suites/bindless/test_handles.py: [test_edges_of_a_cubemap]
  cases: [DISJOINTED, SEAMLESS]
- tests:
    suites/bindless/test_handles.py: [test_an_image_outlives_its_handles, test_destroy]
  cases: [unsampled, sampled]
- tests:
    suites/bindless/test_kernels.py: [test_sampled]
  cases: [pixels, normalised]
- tests:
    suites/bindless/test_support.py: [test_a_confirmed_shape]
  cases: [IMAGE1D, IMAGE2D, IMAGE3D, IMAGE1D_ARRAY, IMAGE2D_ARRAY, IMAGE_CUBEMAP_EXP, mipmap, many-layers]
- tests:
    suites/bindless/test_support.py: [test_a_confirmed_format]
  cases: [A, R, RG, RA, RGB, RGBA, BGRA, ARGB, ABGR, INTENSITY, LUMINANCE, RX, RGX, RGBX, SRGBA]
- tests:
    suites/bindless/test_support.py: [test_a_confirmed_handle_of_usm]
  cases: [unsampled-IMAGE1D, unsampled-IMAGE2D, sampled-IMAGE1D, sampled-IMAGE2D]
- tests:
    suites/bindless/test_support.py: [test_only_what_is_within_a_limit_is_confirmed]
  cases: [IMAGE2D_MAX_WIDTH, IMAGE2D_MAX_HEIGHT, IMAGE3D_MAX_WIDTH, IMAGE3D_MAX_HEIGHT, IMAGE3D_MAX_DEPTH, IMAGE_MAX_ARRAY_SIZE]
- tests:
    suites/validation/test_conditions.py: [test_control_is_passed_on]
  cases: [urLoaderConfigCreate, urLoaderConfigRetain, urLoaderConfigRelease, urLoaderConfigGetInfo, urLoaderConfigEnableLayer, urLoaderConfigSetCodeLocationCallback, urLoaderConfigSetMockingEnabled,
    urLoaderInit, urAdapterGet, urAdapterRelease, urAdapterRetain, urAdapterGetLastError, urAdapterGetInfo, urAdapterSetLoggerCallback, urAdapterSetLoggerCallbackLevel, urPlatformGet,
    urPlatformGetInfo, urPlatformGetApiVersion, urPlatformGetNativeHandle, urPlatformCreateWithNativeHandle, urPlatformGetBackendOption, urDeviceGet, urDeviceGetSelected, urDeviceGetInfo,
    urDeviceRetain, urDeviceRelease, urDevicePartition, urDeviceSelectBinary, urDeviceGetNativeHandle, urDeviceCreateWithNativeHandle, urDeviceGetGlobalTimestamps, urContextCreate,
    urContextRetain, urContextRelease, urContextGetInfo, urContextGetNativeHandle, urContextCreateWithNativeHandle, urContextSetExtendedDeleter, urMemImageCreate, urMemBufferCreate, urMemRetain,
    urMemRelease, urMemBufferPartition, urMemGetNativeHandle, urMemBufferCreateWithNativeHandle, urMemImageCreateWithNativeHandle, urMemGetInfo, urMemImageGetInfo, urSamplerCreate,
    urSamplerRetain, urSamplerRelease, urSamplerGetInfo, urSamplerGetNativeHandle, urSamplerCreateWithNativeHandle, urUSMHostAlloc, urUSMDeviceAlloc, urUSMSharedAlloc, urUSMFree,
    urUSMGetMemAllocInfo, urUSMPoolCreate, urUSMPoolRetain, urUSMPoolRelease, urUSMPoolGetInfo, urVirtualMemGranularityGetInfo, urVirtualMemReserve, urVirtualMemFree, urVirtualMemMap,
    urVirtualMemUnmap, urVirtualMemSetAccess, urVirtualMemGetInfo, urPhysicalMemCreate, urPhysicalMemRetain, urPhysicalMemRelease, urPhysicalMemGetInfo, urProgramCreateWithIL,
    urProgramCreateWithBinary, urProgramBuild, urProgramCompile, urProgramLink, urProgramRetain, urProgramRelease, urProgramGetFunctionPointer, urProgramGetGlobalVariablePointer,
    urProgramGetInfo, urProgramGetBuildInfo, urProgramSetSpecializationConstants, urProgramGetNativeHandle, urProgramCreateWithNativeHandle, urQueueGetInfo, urQueueCreate, urQueueRetain,
    urQueueRelease, urQueueGetNativeHandle, urQueueCreateWithNativeHandle, urQueueFinish, urQueueFlush, urEventGetInfo, urEventGetProfilingInfo, urEventWait, urEventRetain, urEventRelease,
    urEventGetNativeHandle, urEventCreateWithNativeHandle, urEventSetCallback, urEnqueueEventsWait, urEnqueueEventsWaitWithBarrier, urEnqueueMemBufferRead, urEnqueueMemBufferWrite,
    urEnqueueMemBufferReadRect, urEnqueueMemBufferWriteRect, urEnqueueMemBufferCopy, urEnqueueMemBufferCopyRect, urEnqueueMemBufferFill, urEnqueueMemImageRead, urEnqueueMemImageWrite,
    urEnqueueMemImageCopy, urEnqueueMemBufferMap, urEnqueueMemUnmap, urEnqueueUSMFill, urEnqueueUSMMemcpy, urEnqueueUSMPrefetch, urEnqueueUSMAdvise, urEnqueueUSMFill2D, urEnqueueUSMMemcpy2D,
    urEnqueueDeviceGlobalVariableWrite, urEnqueueDeviceGlobalVariableRead, urEnqueueReadHostPipe, urEnqueueWriteHostPipe, urEnqueueKernelLaunchWithArgsExp, urKernelCreate, urKernelGetInfo,
    urKernelGetGroupInfo, urKernelGetSubGroupInfo, urKernelRetain, urKernelRelease, urKernelSetExecInfo, urKernelSetSpecializationConstants, urKernelGetNativeHandle,
    urKernelCreateWithNativeHandle, urKernelGetSuggestedLocalWorkSize, urKernelGetSuggestedLocalWorkSizeWithArgs, urKernelSuggestMaxCooperativeGroupCount, urEnqueueUSMDeviceAllocExp,
    urEnqueueUSMSharedAllocExp, urEnqueueUSMHostAllocExp, urEnqueueUSMFreeExp, urUSMPoolCreateExp, urUSMPoolDestroyExp, urUSMPoolGetDefaultDevicePoolExp, urUSMPoolGetInfoExp, urUSMPoolSetInfoExp,
    urUSMPoolSetDevicePoolExp, urUSMPoolGetDevicePoolExp, urUSMPoolTrimToExp, urUSMPitchedAllocExp, urBindlessImagesUnsampledImageHandleDestroyExp, urBindlessImagesSampledImageHandleDestroyExp,
    urBindlessImagesImageAllocateExp, urBindlessImagesImageFreeExp, urBindlessImagesUnsampledImageCreateExp, urBindlessImagesSampledImageCreateExp, urBindlessImagesImageCopyExp,
    urBindlessImagesImageGetInfoExp, urBindlessImagesGetImageMemoryHandleTypeSupportExp, urBindlessImagesGetImageUnsampledHandleSupportExp, urBindlessImagesGetImageSampledHandleSupportExp,
    urBindlessImagesMipmapGetLevelExp, urBindlessImagesMipmapFreeExp, urBindlessImagesImportExternalMemoryExp, urBindlessImagesMapExternalArrayExp, urBindlessImagesMapExternalLinearMemoryExp,
    urBindlessImagesReleaseExternalMemoryExp, urBindlessImagesFreeMappedLinearMemoryExp, urBindlessImagesSupportsImportingHandleTypeExp, urBindlessImagesImportExternalSemaphoreExp,
    urBindlessImagesReleaseExternalSemaphoreExp, urBindlessImagesWaitExternalSemaphoreExp, urBindlessImagesSignalExternalSemaphoreExp, urDeviceWaitExp, urProgramDynamicLinkExp,
    urEnqueueTimestampRecordingExp, urIPCGetMemHandleExp, urIPCPutMemHandleExp, urIPCOpenMemHandleExp, urIPCCloseMemHandleExp, urIPCGetPhysMemHandleExp, urIPCPutPhysMemHandleExp,
    urIPCOpenPhysMemHandleExp, urIPCClosePhysMemHandleExp, urIPCGetEventHandleExp, urIPCPutEventHandleExp, urIPCOpenEventHandleExp, urMemoryExportAllocExportableMemoryExp,
    urMemoryExportFreeExportableMemoryExp, urMemoryExportExportMemoryHandleExp, urProgramBuildExp, urProgramCompileExp, urProgramLinkExp, urUSMContextMemcpyExp, urUSMHostAllocRegisterExp,
    urUSMHostAllocUnregisterExp, urUSMImportExp, urUSMReleaseExp, urUsmP2PEnablePeerAccessExp, urUsmP2PDisablePeerAccessExp, urUsmP2PPeerAccessGetInfoExp, urCommandBufferCreateExp,
    urCommandBufferRetainExp, urCommandBufferReleaseExp, urCommandBufferFinalizeExp, urCommandBufferAppendKernelLaunchExp, urCommandBufferAppendKernelLaunchWithArgsExp,
    urCommandBufferAppendUSMMemcpyExp, urCommandBufferAppendUSMFillExp, urCommandBufferAppendMemBufferCopyExp, urCommandBufferAppendMemBufferWriteExp, urCommandBufferAppendMemBufferReadExp,
    urCommandBufferAppendMemBufferCopyRectExp, urCommandBufferAppendMemBufferWriteRectExp, urCommandBufferAppendMemBufferReadRectExp, urCommandBufferAppendMemBufferFillExp,
    urCommandBufferAppendUSMPrefetchExp, urCommandBufferAppendUSMAdviseExp, urCommandBufferAppendNativeCommandExp, urEnqueueCommandBufferExp, urCommandBufferUpdateKernelLaunchExp,
    urCommandBufferUpdateSignalEventExp, urCommandBufferUpdateWaitEventsExp, urCommandBufferGetInfoExp, urCommandBufferGetNativeHandleExp, urEnqueueHostTaskExp, urEnqueueEventsWaitWithBarrierExt,
    urEnqueueNativeCommandExp, urEventCreateExp, urGraphCreateExp, urQueueBeginGraphCaptureExp, urQueueBeginCaptureIntoGraphExp, urQueueEndGraphCaptureExp, urGraphInstantiateGraphExp,
    urEnqueueGraphExp, urGraphDestroyExp, urGraphExecutableGraphDestroyExp, urQueueIsGraphCaptureEnabledExp, urQueueGetGraphExp, urGraphIsEmptyExp, urGraphGetIdExp,
    urGraphSetDestructionCallbackExp, urGraphDumpContentsExp, urGraphGetNativeHandleExp, urGraphExecutableGraphGetNativeHandleExp]
- tests:
    suites/validation/test_conditions.py: [test_invalid_call_is_refused]
  cases: ["urLoaderConfigCreate:NULL==phLoaderConfig", "urLoaderConfigRetain:NULL==hLoaderConfig", "urLoaderConfigRelease:NULL==hLoaderConfig", "urLoaderConfigGetInfo:NULL==hLoaderConfig",
    "urLoaderConfigGetInfo:UR_LOADER_CONFIG_INFO_REFERENCE_COUNT<propName", "urLoaderConfigGetInfo:propSize==0&&pPropValue!=NULL", "urLoaderConfigGetInfo:propSize!=0&&pPropValue==NULL",
    "urLoaderConfigGetInfo:pPropValue==NULL&&pPropSizeRet==NULL", "urLoaderConfigEnableLayer:NULL==hLoaderConfig", "urLoaderConfigEnableLayer:NULL==pLayerName",
    "urLoaderConfigSetCodeLocationCallback:NULL==hLoaderConfig", "urLoaderConfigSetCodeLocationCallback:NULL==pfnCodeloc", "urLoaderConfigSetMockingEnabled:NULL==hLoaderConfig",
    "urLoaderInit:UR_DEVICE_INIT_FLAGS_MASK&device_flags", "urAdapterGet:NumEntries==0&&phAdapters!=NULL", "urAdapterRelease:NULL==hAdapter", "urAdapterRetain:NULL==hAdapter",
    "urAdapterGetLastError:NULL==hAdapter", "urAdapterGetLastError:NULL==ppMessage", "urAdapterGetLastError:NULL==pError", "urAdapterGetInfo:NULL==hAdapter",
    "urAdapterGetInfo:UR_ADAPTER_INFO_VERSION<propName", "urAdapterGetInfo:propSize==0&&pPropValue!=NULL", "urAdapterGetInfo:propSize!=0&&pPropValue==NULL",
    "urAdapterGetInfo:pPropValue==NULL&&pPropSizeRet==NULL", "urAdapterSetLoggerCallback:NULL==hAdapter", "urAdapterSetLoggerCallback:NULL==pfnLoggerCallback",
    "urAdapterSetLoggerCallback:UR_LOGGER_LEVEL_QUIET<level", "urAdapterSetLoggerCallbackLevel:NULL==hAdapter", "urAdapterSetLoggerCallbackLevel:UR_LOGGER_LEVEL_QUIET<level",
    "urPlatformGet:NULL==hAdapter", "urPlatformGet:NumEntries==0&&phPlatforms!=NULL", "urPlatformGet:pNumPlatforms==NULL&&phPlatforms==NULL", "urPlatformGetInfo:NULL==hPlatform",
    "urPlatformGetInfo:UR_PLATFORM_INFO_ADAPTER<propName", "urPlatformGetInfo:propSize==0&&pPropValue!=NULL", "urPlatformGetInfo:propSize!=0&&pPropValue==NULL",
    "urPlatformGetInfo:pPropValue==NULL&&pPropSizeRet==NULL", "urPlatformGetApiVersion:NULL==hPlatform", "urPlatformGetApiVersion:NULL==pVersion", "urPlatformGetNativeHandle:NULL==hPlatform",
    "urPlatformGetNativeHandle:NULL==phNativePlatform", "urPlatformCreateWithNativeHandle:NULL==hAdapter", "urPlatformCreateWithNativeHandle:NULL==phPlatform",
    "urPlatformGetBackendOption:NULL==hPlatform", "urPlatformGetBackendOption:NULL==pFrontendOption", "urPlatformGetBackendOption:NULL==ppPlatformOption", "urDeviceGet:NULL==hPlatform",
    "urDeviceGet:UR_DEVICE_TYPE_CUSTOM<DeviceType", "urDeviceGet:NumEntries==0&&phDevices!=NULL", "urDeviceGet:NumEntries>0&&phDevices==NULL", "urDeviceGetSelected:NULL==hPlatform",
    "urDeviceGetSelected:UR_DEVICE_TYPE_CUSTOM<DeviceType", "urDeviceGetInfo:NULL==hDevice", "urDeviceGetInfo:UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP<propName",
    "urDeviceGetInfo:propSize==0&&pPropValue!=NULL", "urDeviceGetInfo:propSize!=0&&pPropValue==NULL", "urDeviceGetInfo:pPropValue==NULL&&pPropSizeRet==NULL", "urDeviceRetain:NULL==hDevice",
    "urDeviceRelease:NULL==hDevice", "urDevicePartition:NULL==hDevice", "urDevicePartition:NULL==pProperties", "urDevicePartition:NULL==pProperties->pProperties",
    "urDeviceSelectBinary:NULL==hDevice", "urDeviceSelectBinary:NULL==pBinaries", "urDeviceSelectBinary:NULL==pSelectedBinary", "urDeviceSelectBinary:NumBinaries==0",
    "urDeviceGetNativeHandle:NULL==hDevice", "urDeviceGetNativeHandle:NULL==phNativeDevice", "urDeviceCreateWithNativeHandle:NULL==hAdapter", "urDeviceCreateWithNativeHandle:NULL==phDevice",
    "urDeviceGetGlobalTimestamps:NULL==hDevice", "urContextCreate:NULL==phDevices", "urContextCreate:NULL==phContext",
    "urContextCreate:NULL!=pProperties&&UR_CONTEXT_FLAGS_MASK&pProperties->flags", "urContextCreate:DeviceCount==0", "urContextRetain:NULL==hContext", "urContextRelease:NULL==hContext",
    "urContextGetInfo:NULL==hContext", "urContextGetInfo:UR_CONTEXT_INFO_USM_FILL2D_SUPPORT<propName", "urContextGetInfo:propSize==0&&pPropValue!=NULL",
    "urContextGetInfo:propSize!=0&&pPropValue==NULL", "urContextGetInfo:pPropValue==NULL&&pPropSizeRet==NULL", "urContextGetNativeHandle:NULL==hContext",
    "urContextGetNativeHandle:NULL==phNativeContext", "urContextCreateWithNativeHandle:NULL==hAdapter", "urContextCreateWithNativeHandle:NULL==phContext",
    "urContextSetExtendedDeleter:NULL==hContext", "urContextSetExtendedDeleter:NULL==pfnDeleter", "urMemImageCreate:NULL==hContext", "urMemImageCreate:UR_MEM_FLAGS_MASK&flags",
    "urMemImageCreate:NULL==pImageFormat", "urMemImageCreate:NULL==pImageDesc", "urMemImageCreate:NULL==phMem", "urMemImageCreate:pImageDesc&&UR_STRUCTURE_TYPE_IMAGE_DESC!=pImageDesc->stype",
    "urMemImageCreate:pImageDesc&&UR_MEM_TYPE_IMAGE1D_ARRAY<pImageDesc->type", "urMemImageCreate:pImageDesc&&pImageDesc->numMipLevel!=0", "urMemImageCreate:pImageDesc&&pImageDesc->numSamples!=0",
    "urMemImageCreate:pImageDesc&&pImageDesc->rowPitch!=0&&pHost==nullptr", "urMemImageCreate:pImageDesc&&pImageDesc->slicePitch!=0&&pHost==nullptr",
    "urMemImageCreate:pHost==NULL&&(flags&(UR_MEM_FLAG_USE_HOST_POINTER|UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER))!=0",
    "urMemImageCreate:pHost!=NULL&&(flags&(UR_MEM_FLAG_USE_HOST_POINTER|UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER))==0", "urMemBufferCreate:NULL==hContext", "urMemBufferCreate:UR_MEM_FLAGS_MASK&flags",
    "urMemBufferCreate:NULL==phBuffer", "urMemBufferCreate:size==0", "urMemBufferCreate:pProperties==NULL&&(flags&(UR_MEM_FLAG_USE_HOST_POINTER|UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER))!=0",
    "urMemBufferCreate:pProperties!=NULL&&pProperties->pHost==NULL&&(flags&(UR_MEM_FLAG_USE_HOST_POINTER|UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER))!=0",
    "urMemBufferCreate:pProperties!=NULL&&pProperties->pHost!=NULL&&(flags&(UR_MEM_FLAG_USE_HOST_POINTER|UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER))==0", "urMemRetain:NULL==hMem",
    "urMemRelease:NULL==hMem", "urMemBufferPartition:NULL==hBuffer", "urMemBufferPartition:UR_MEM_FLAGS_MASK&flags", "urMemBufferPartition:UR_BUFFER_CREATE_TYPE_REGION<bufferCreateType",
    "urMemBufferPartition:NULL==pRegion", "urMemBufferPartition:NULL==phMem", "urMemBufferPartition:pRegion&&pRegion->size==0", "urMemGetNativeHandle:NULL==hMem",
    "urMemGetNativeHandle:NULL==phNativeMem", "urMemBufferCreateWithNativeHandle:NULL==hContext", "urMemBufferCreateWithNativeHandle:NULL==phMem",
    "urMemImageCreateWithNativeHandle:NULL==hContext", "urMemImageCreateWithNativeHandle:NULL==pImageFormat", "urMemImageCreateWithNativeHandle:NULL==pImageDesc",
    "urMemImageCreateWithNativeHandle:NULL==phMem", "urMemGetInfo:NULL==hMemory", "urMemGetInfo:UR_MEM_INFO_REFERENCE_COUNT<propName", "urMemGetInfo:propSize==0&&pPropValue!=NULL",
    "urMemGetInfo:propSize!=0&&pPropValue==NULL", "urMemGetInfo:pPropValue==NULL&&pPropSizeRet==NULL", "urMemImageGetInfo:NULL==hMemory", "urMemImageGetInfo:UR_IMAGE_INFO_NUM_SAMPLES<propName",
    "urMemImageGetInfo:propSize==0&&pPropValue!=NULL", "urMemImageGetInfo:propSize!=0&&pPropValue==NULL", "urMemImageGetInfo:pPropValue==NULL&&pPropSizeRet==NULL",
    "urSamplerCreate:NULL==hContext", "urSamplerCreate:NULL==pDesc", "urSamplerCreate:NULL==phSampler", "urSamplerCreate:UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT<pDesc->addressingMode",
    "urSamplerCreate:UR_SAMPLER_FILTER_MODE_LINEAR<pDesc->filterMode", "urSamplerRetain:NULL==hSampler", "urSamplerRelease:NULL==hSampler", "urSamplerGetInfo:NULL==hSampler",
    "urSamplerGetInfo:UR_SAMPLER_INFO_FILTER_MODE<propName", "urSamplerGetInfo:propSize==0&&pPropValue!=NULL", "urSamplerGetInfo:propSize!=0&&pPropValue==NULL",
    "urSamplerGetInfo:pPropValue==NULL&&pPropSizeRet==NULL", "urSamplerGetNativeHandle:NULL==hSampler", "urSamplerGetNativeHandle:NULL==phNativeSampler",
    "urSamplerCreateWithNativeHandle:NULL==hContext", "urSamplerCreateWithNativeHandle:NULL==phSampler", "urUSMHostAlloc:NULL==hContext",
    "urUSMHostAlloc:NULL!=pUSMDesc&&UR_USM_ADVICE_FLAGS_MASK&pUSMDesc->hints", "urUSMHostAlloc:NULL==ppMem",
    "urUSMHostAlloc:pUSMDesc&&pUSMDesc->align!=0&&((pUSMDesc->align&(pUSMDesc->align-1))!=0)", "urUSMHostAlloc:size==0", "urUSMDeviceAlloc:NULL==hContext", "urUSMDeviceAlloc:NULL==hDevice",
    "urUSMDeviceAlloc:NULL!=pUSMDesc&&UR_USM_ADVICE_FLAGS_MASK&pUSMDesc->hints", "urUSMDeviceAlloc:NULL==ppMem",
    "urUSMDeviceAlloc:pUSMDesc&&pUSMDesc->align!=0&&((pUSMDesc->align&(pUSMDesc->align-1))!=0)", "urUSMDeviceAlloc:size==0", "urUSMSharedAlloc:NULL==hContext", "urUSMSharedAlloc:NULL==hDevice",
    "urUSMSharedAlloc:NULL!=pUSMDesc&&UR_USM_ADVICE_FLAGS_MASK&pUSMDesc->hints", "urUSMSharedAlloc:NULL==ppMem",
    "urUSMSharedAlloc:pUSMDesc&&pUSMDesc->align!=0&&((pUSMDesc->align&(pUSMDesc->align-1))!=0)", "urUSMSharedAlloc:size==0", "urUSMFree:NULL==hContext", "urUSMFree:NULL==pMem",
    "urUSMGetMemAllocInfo:NULL==hContext", "urUSMGetMemAllocInfo:NULL==pMem", "urUSMGetMemAllocInfo:UR_USM_ALLOC_INFO_POOL<propName", "urUSMPoolCreate:NULL==hContext",
    "urUSMPoolCreate:NULL==pPoolDesc", "urUSMPoolCreate:NULL==ppPool", "urUSMPoolCreate:UR_USM_POOL_FLAGS_MASK&pPoolDesc->flags", "urUSMPoolRetain:NULL==pPool", "urUSMPoolRelease:NULL==pPool",
    "urUSMPoolGetInfo:NULL==hPool", "urUSMPoolGetInfo:UR_USM_POOL_INFO_USED_HIGH_EXP<propName", "urUSMPoolGetInfo:propSize==0&&pPropValue!=NULL", "urUSMPoolGetInfo:propSize!=0&&pPropValue==NULL",
    "urUSMPoolGetInfo:pPropValue==NULL&&pPropSizeRet==NULL", "urVirtualMemGranularityGetInfo:NULL==hContext",
    "urVirtualMemGranularityGetInfo:UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED<propName", "urVirtualMemGranularityGetInfo:propSize==0&&pPropValue!=NULL",
    "urVirtualMemGranularityGetInfo:propSize!=0&&pPropValue==NULL", "urVirtualMemGranularityGetInfo:pPropValue==NULL&&pPropSizeRet==NULL", "urVirtualMemReserve:NULL==hContext",
    "urVirtualMemReserve:NULL==ppStart", "urVirtualMemFree:NULL==hContext", "urVirtualMemFree:NULL==pStart", "urVirtualMemMap:NULL==hContext", "urVirtualMemMap:NULL==hPhysicalMem",
    "urVirtualMemMap:NULL==pStart", "urVirtualMemMap:UR_VIRTUAL_MEM_ACCESS_FLAGS_MASK&flags", "urVirtualMemUnmap:NULL==hContext", "urVirtualMemUnmap:NULL==pStart",
    "urVirtualMemSetAccess:NULL==hContext", "urVirtualMemSetAccess:NULL==pStart", "urVirtualMemSetAccess:UR_VIRTUAL_MEM_ACCESS_FLAGS_MASK&flags", "urVirtualMemGetInfo:NULL==hContext",
    "urVirtualMemGetInfo:NULL==pStart", "urVirtualMemGetInfo:UR_VIRTUAL_MEM_INFO_ACCESS_MODE<propName", "urPhysicalMemCreate:NULL==hContext", "urPhysicalMemCreate:NULL==hDevice",
    "urPhysicalMemCreate:NULL!=pProperties&&UR_PHYSICAL_MEM_FLAGS_MASK&pProperties->flags", "urPhysicalMemCreate:NULL==phPhysicalMem", "urPhysicalMemRetain:NULL==hPhysicalMem",
    "urPhysicalMemRelease:NULL==hPhysicalMem", "urPhysicalMemGetInfo:NULL==hPhysicalMem", "urPhysicalMemGetInfo:UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT<propName",
    "urProgramCreateWithIL:NULL==hContext", "urProgramCreateWithIL:NULL==pIL", "urProgramCreateWithIL:NULL==phProgram",
    "urProgramCreateWithIL:NULL!=pProperties&&pProperties->count>0&&NULL==pProperties->pMetadatas",
    "urProgramCreateWithIL:NULL!=pProperties&&NULL!=pProperties->pMetadatas&&pProperties->count==0", "urProgramCreateWithIL:length==0", "urProgramCreateWithBinary:NULL==hContext",
    "urProgramCreateWithBinary:NULL==phDevices", "urProgramCreateWithBinary:NULL==pLengths", "urProgramCreateWithBinary:NULL==ppBinaries", "urProgramCreateWithBinary:NULL==phProgram",
    "urProgramCreateWithBinary:NULL!=pProperties&&pProperties->count>0&&NULL==pProperties->pMetadatas",
    "urProgramCreateWithBinary:NULL!=pProperties&&NULL!=pProperties->pMetadatas&&pProperties->count==0", "urProgramCreateWithBinary:numDevices==0", "urProgramBuild:NULL==hContext",
    "urProgramBuild:NULL==hProgram", "urProgramCompile:NULL==hContext", "urProgramCompile:NULL==hProgram", "urProgramLink:NULL==hContext", "urProgramLink:NULL==phPrograms",
    "urProgramLink:NULL==phProgram", "urProgramLink:count==0", "urProgramRetain:NULL==hProgram", "urProgramRelease:NULL==hProgram", "urProgramGetFunctionPointer:NULL==hDevice",
    "urProgramGetFunctionPointer:NULL==hProgram", "urProgramGetFunctionPointer:NULL==pFunctionName", "urProgramGetFunctionPointer:NULL==ppFunctionPointer",
    "urProgramGetGlobalVariablePointer:NULL==hDevice", "urProgramGetGlobalVariablePointer:NULL==hProgram", "urProgramGetGlobalVariablePointer:NULL==pGlobalVariableName",
    "urProgramGetGlobalVariablePointer:NULL==ppGlobalVariablePointerRet", "urProgramGetInfo:NULL==hProgram", "urProgramGetInfo:UR_PROGRAM_INFO_KERNEL_NAMES<propName",
    "urProgramGetInfo:propSize==0&&pPropValue!=NULL", "urProgramGetInfo:propSize!=0&&pPropValue==NULL", "urProgramGetInfo:pPropValue==NULL&&pPropSizeRet==NULL",
    "urProgramGetBuildInfo:NULL==hProgram", "urProgramGetBuildInfo:NULL==hDevice", "urProgramGetBuildInfo:UR_PROGRAM_BUILD_INFO_BINARY_TYPE<propName",
    "urProgramSetSpecializationConstants:NULL==hProgram", "urProgramSetSpecializationConstants:NULL==pSpecConstants", "urProgramSetSpecializationConstants:count==0",
    "urProgramGetNativeHandle:NULL==hProgram", "urProgramGetNativeHandle:NULL==phNativeProgram", "urProgramCreateWithNativeHandle:NULL==hContext",
    "urProgramCreateWithNativeHandle:NULL==phProgram", "urQueueGetInfo:NULL==hQueue", "urQueueGetInfo:UR_QUEUE_INFO_EMPTY<propName", "urQueueGetInfo:propSize==0&&pPropValue!=NULL",
    "urQueueGetInfo:propSize!=0&&pPropValue==NULL", "urQueueGetInfo:pPropValue==NULL&&pPropSizeRet==NULL", "urQueueCreate:NULL==hContext", "urQueueCreate:NULL==hDevice",
    "urQueueCreate:NULL!=pProperties&&UR_QUEUE_FLAGS_MASK&pProperties->flags", "urQueueCreate:NULL==phQueue",
    "urQueueCreate:pProperties!=NULL&&pProperties->flags&UR_QUEUE_FLAG_PRIORITY_HIGH&&pProperties->flags&UR_QUEUE_FLAG_PRIORITY_LOW",
    "urQueueCreate:pProperties!=NULL&&pProperties->flags&UR_QUEUE_FLAG_SUBMISSION_BATCHED&&pProperties->flags&UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE", "urQueueRetain:NULL==hQueue",
    "urQueueRelease:NULL==hQueue", "urQueueGetNativeHandle:NULL==hQueue", "urQueueGetNativeHandle:NULL==phNativeQueue", "urQueueCreateWithNativeHandle:NULL==hContext",
    "urQueueCreateWithNativeHandle:NULL==phQueue", "urQueueFinish:NULL==hQueue", "urQueueFlush:NULL==hQueue", "urEventGetInfo:NULL==hEvent",
    "urEventGetInfo:UR_EVENT_INFO_REFERENCE_COUNT<propName", "urEventGetInfo:propSize==0&&pPropValue!=NULL", "urEventGetInfo:propSize!=0&&pPropValue==NULL",
    "urEventGetInfo:pPropValue==NULL&&pPropSizeRet==NULL", "urEventGetProfilingInfo:NULL==hEvent", "urEventGetProfilingInfo:UR_PROFILING_INFO_COMMAND_COMPLETE<propName",
    "urEventGetProfilingInfo:pPropValue&&propSize==0", "urEventWait:NULL==phEventWaitList", "urEventWait:numEvents==0", "urEventRetain:NULL==hEvent", "urEventRelease:NULL==hEvent",
    "urEventGetNativeHandle:NULL==hEvent", "urEventGetNativeHandle:NULL==phNativeEvent", "urEventCreateWithNativeHandle:NULL==hContext", "urEventCreateWithNativeHandle:NULL==phEvent",
    "urEventSetCallback:NULL==hEvent", "urEventSetCallback:UR_EXECUTION_INFO_QUEUED<execStatus", "urEventSetCallback:NULL==pfnNotify", "urEventSetCallback:execStatus==UR_EXECUTION_INFO_QUEUED",
    "urEnqueueEventsWait:NULL==hQueue", "urEnqueueEventsWait:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueEventsWait:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urEnqueueEventsWaitWithBarrier:NULL==hQueue", "urEnqueueEventsWaitWithBarrier:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueEventsWaitWithBarrier:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueMemBufferRead:NULL==hQueue", "urEnqueueMemBufferRead:NULL==hBuffer",
    "urEnqueueMemBufferRead:NULL==pDst", "urEnqueueMemBufferRead:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueMemBufferRead:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urEnqueueMemBufferWrite:NULL==hQueue", "urEnqueueMemBufferWrite:NULL==hBuffer", "urEnqueueMemBufferWrite:NULL==pSrc", "urEnqueueMemBufferWrite:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueMemBufferWrite:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueMemBufferReadRect:NULL==hQueue", "urEnqueueMemBufferReadRect:NULL==hBuffer",
    "urEnqueueMemBufferReadRect:NULL==pDst", "urEnqueueMemBufferReadRect:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueMemBufferReadRect:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urEnqueueMemBufferReadRect:region.width==0||region.height==0||region.depth==0", "urEnqueueMemBufferReadRect:bufferRowPitch!=0&&bufferRowPitch<region.width",
    "urEnqueueMemBufferReadRect:hostRowPitch!=0&&hostRowPitch<region.width",
    "urEnqueueMemBufferReadRect:bufferSlicePitch!=0&&bufferSlicePitch<region.height*(bufferRowPitch!=0?bufferRowPitchregion.width)",
    "urEnqueueMemBufferReadRect:bufferSlicePitch!=0&&bufferSlicePitch%(bufferRowPitch!=0?bufferRowPitchregion.width)!=0",
    "urEnqueueMemBufferReadRect:hostSlicePitch!=0&&hostSlicePitch<region.height*(hostRowPitch!=0?hostRowPitchregion.width)",
    "urEnqueueMemBufferReadRect:hostSlicePitch!=0&&hostSlicePitch%(hostRowPitch!=0?hostRowPitchregion.width)!=0", "urEnqueueMemBufferWriteRect:NULL==hQueue",
    "urEnqueueMemBufferWriteRect:NULL==hBuffer", "urEnqueueMemBufferWriteRect:NULL==pSrc", "urEnqueueMemBufferWriteRect:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueMemBufferWriteRect:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueMemBufferWriteRect:region.width==0||region.height==0||region.depth==0",
    "urEnqueueMemBufferWriteRect:bufferRowPitch!=0&&bufferRowPitch<region.width", "urEnqueueMemBufferWriteRect:hostRowPitch!=0&&hostRowPitch<region.width",
    "urEnqueueMemBufferWriteRect:bufferSlicePitch!=0&&bufferSlicePitch<region.height*(bufferRowPitch!=0?bufferRowPitchregion.width)",
    "urEnqueueMemBufferWriteRect:bufferSlicePitch!=0&&bufferSlicePitch%(bufferRowPitch!=0?bufferRowPitchregion.width)!=0",
    "urEnqueueMemBufferWriteRect:hostSlicePitch!=0&&hostSlicePitch<region.height*(hostRowPitch!=0?hostRowPitchregion.width)",
    "urEnqueueMemBufferWriteRect:hostSlicePitch!=0&&hostSlicePitch%(hostRowPitch!=0?hostRowPitchregion.width)!=0", "urEnqueueMemBufferCopy:NULL==hQueue",
    "urEnqueueMemBufferCopy:NULL==hBufferSrc", "urEnqueueMemBufferCopy:NULL==hBufferDst", "urEnqueueMemBufferCopy:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueMemBufferCopy:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueMemBufferCopyRect:NULL==hQueue", "urEnqueueMemBufferCopyRect:NULL==hBufferSrc",
    "urEnqueueMemBufferCopyRect:NULL==hBufferDst", "urEnqueueMemBufferCopyRect:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueMemBufferCopyRect:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueMemBufferCopyRect:region.width==0||region.height==0||region.depth==0",
    "urEnqueueMemBufferCopyRect:srcRowPitch!=0&&srcRowPitch<region.width", "urEnqueueMemBufferCopyRect:dstRowPitch!=0&&dstRowPitch<region.width",
    "urEnqueueMemBufferCopyRect:srcSlicePitch!=0&&srcSlicePitch<region.height*(srcRowPitch!=0?srcRowPitchregion.width)",
    "urEnqueueMemBufferCopyRect:srcSlicePitch!=0&&srcSlicePitch%(srcRowPitch!=0?srcRowPitchregion.width)!=0",
    "urEnqueueMemBufferCopyRect:dstSlicePitch!=0&&dstSlicePitch<region.height*(dstRowPitch!=0?dstRowPitchregion.width)",
    "urEnqueueMemBufferCopyRect:dstSlicePitch!=0&&dstSlicePitch%(dstRowPitch!=0?dstRowPitchregion.width)!=0", "urEnqueueMemBufferFill:NULL==hQueue", "urEnqueueMemBufferFill:NULL==hBuffer",
    "urEnqueueMemBufferFill:NULL==pPattern", "urEnqueueMemBufferFill:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueMemBufferFill:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urEnqueueMemBufferFill:patternSize==0||size==0", "urEnqueueMemBufferFill:patternSize>size", "urEnqueueMemBufferFill:(patternSize&(patternSize-1))!=0",
    "urEnqueueMemBufferFill:size%patternSize!=0", "urEnqueueMemBufferFill:offset%patternSize!=0", "urEnqueueMemImageRead:NULL==hQueue", "urEnqueueMemImageRead:NULL==hImage",
    "urEnqueueMemImageRead:NULL==pDst", "urEnqueueMemImageRead:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueMemImageRead:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urEnqueueMemImageRead:region.width==0||region.height==0||region.depth==0", "urEnqueueMemImageWrite:NULL==hQueue", "urEnqueueMemImageWrite:NULL==hImage", "urEnqueueMemImageWrite:NULL==pSrc",
    "urEnqueueMemImageWrite:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueMemImageWrite:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urEnqueueMemImageWrite:region.width==0||region.height==0||region.depth==0", "urEnqueueMemImageCopy:NULL==hQueue", "urEnqueueMemImageCopy:NULL==hImageSrc",
    "urEnqueueMemImageCopy:NULL==hImageDst", "urEnqueueMemImageCopy:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueMemImageCopy:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urEnqueueMemImageCopy:region.width==0||region.height==0||region.depth==0", "urEnqueueMemBufferMap:NULL==hQueue", "urEnqueueMemBufferMap:NULL==hBuffer",
    "urEnqueueMemBufferMap:UR_MAP_FLAGS_MASK&mapFlags", "urEnqueueMemBufferMap:NULL==ppRetMap", "urEnqueueMemBufferMap:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueMemBufferMap:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueMemUnmap:NULL==hQueue", "urEnqueueMemUnmap:NULL==hMem", "urEnqueueMemUnmap:NULL==pMappedPtr",
    "urEnqueueMemUnmap:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueMemUnmap:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueUSMFill:NULL==hQueue",
    "urEnqueueUSMFill:NULL==pMem", "urEnqueueUSMFill:NULL==pPattern", "urEnqueueUSMFill:patternSize==0||size==0", "urEnqueueUSMFill:patternSize>size", "urEnqueueUSMFill:size%patternSize!=0",
    "urEnqueueUSMFill:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueUSMFill:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueUSMMemcpy:NULL==hQueue",
    "urEnqueueUSMMemcpy:NULL==pDst", "urEnqueueUSMMemcpy:NULL==pSrc", "urEnqueueUSMMemcpy:size==0", "urEnqueueUSMMemcpy:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueUSMMemcpy:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueUSMPrefetch:NULL==hQueue", "urEnqueueUSMPrefetch:NULL==pMem",
    "urEnqueueUSMPrefetch:UR_USM_MIGRATION_FLAGS_MASK&flags", "urEnqueueUSMPrefetch:size==0", "urEnqueueUSMPrefetch:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueUSMPrefetch:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueUSMAdvise:NULL==hQueue", "urEnqueueUSMAdvise:NULL==pMem", "urEnqueueUSMAdvise:UR_USM_ADVICE_FLAGS_MASK&advice",
    "urEnqueueUSMAdvise:size==0", "urEnqueueUSMFill2D:NULL==hQueue", "urEnqueueUSMFill2D:NULL==pMem", "urEnqueueUSMFill2D:NULL==pPattern", "urEnqueueUSMFill2D:pitch==0",
    "urEnqueueUSMFill2D:pitch<width", "urEnqueueUSMFill2D:patternSize==0", "urEnqueueUSMFill2D:patternSize>width*height", "urEnqueueUSMFill2D:patternSize!=0&&((patternSize&(patternSize-1))!=0)",
    "urEnqueueUSMFill2D:width==0", "urEnqueueUSMFill2D:height==0", "urEnqueueUSMFill2D:width*height%patternSize!=0", "urEnqueueUSMFill2D:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueUSMFill2D:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueUSMMemcpy2D:NULL==hQueue", "urEnqueueUSMMemcpy2D:NULL==pDst", "urEnqueueUSMMemcpy2D:NULL==pSrc",
    "urEnqueueUSMMemcpy2D:srcPitch==0", "urEnqueueUSMMemcpy2D:dstPitch==0", "urEnqueueUSMMemcpy2D:srcPitch<width", "urEnqueueUSMMemcpy2D:dstPitch<width", "urEnqueueUSMMemcpy2D:height==0",
    "urEnqueueUSMMemcpy2D:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueUSMMemcpy2D:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueDeviceGlobalVariableWrite:NULL==hQueue",
    "urEnqueueDeviceGlobalVariableWrite:NULL==hProgram", "urEnqueueDeviceGlobalVariableWrite:NULL==name", "urEnqueueDeviceGlobalVariableWrite:NULL==pSrc",
    "urEnqueueDeviceGlobalVariableWrite:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueDeviceGlobalVariableWrite:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urEnqueueDeviceGlobalVariableRead:NULL==hQueue", "urEnqueueDeviceGlobalVariableRead:NULL==hProgram", "urEnqueueDeviceGlobalVariableRead:NULL==name",
    "urEnqueueDeviceGlobalVariableRead:NULL==pDst", "urEnqueueDeviceGlobalVariableRead:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueDeviceGlobalVariableRead:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueReadHostPipe:NULL==hQueue", "urEnqueueReadHostPipe:NULL==hProgram",
    "urEnqueueReadHostPipe:NULL==pipe_symbol", "urEnqueueReadHostPipe:NULL==pDst", "urEnqueueReadHostPipe:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueReadHostPipe:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueWriteHostPipe:NULL==hQueue", "urEnqueueWriteHostPipe:NULL==hProgram",
    "urEnqueueWriteHostPipe:NULL==pipe_symbol", "urEnqueueWriteHostPipe:NULL==pSrc", "urEnqueueWriteHostPipe:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueWriteHostPipe:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueKernelLaunchWithArgsExp:NULL==hQueue", "urEnqueueKernelLaunchWithArgsExp:NULL==hKernel",
    "urEnqueueKernelLaunchWithArgsExp:NULL==pGlobalWorkSize", "urEnqueueKernelLaunchWithArgsExp:pArgs==NULL&&numArgs>0",
    "urEnqueueKernelLaunchWithArgsExp:NULL!=pArgs&&UR_EXP_KERNEL_ARG_TYPE_SAMPLER<pArgs->type",
    "urEnqueueKernelLaunchWithArgsExp:NULL!=launchPropList&&UR_KERNEL_LAUNCH_FLAGS_MASK&launchPropList->flags", "urEnqueueKernelLaunchWithArgsExp:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueKernelLaunchWithArgsExp:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urEnqueueKernelLaunchWithArgsExp:pGlobalWorkSize[0]==0||(workDim>=2&&pGlobalWorkSize[1]==0)||(workDim>=3&&pGlobalWorkSize[2]==0)",
    "urEnqueueKernelLaunchWithArgsExp:pLocalWorkSize&&(pLocalWorkSize[0]==0||(workDim>=2&&pLocalWorkSize[1]==0)||(workDim>=3&&pLocalWorkSize[2]==0))", "urKernelCreate:NULL==hProgram",
    "urKernelCreate:NULL==pKernelName", "urKernelCreate:NULL==phKernel", "urKernelGetInfo:NULL==hKernel", "urKernelGetInfo:UR_KERNEL_INFO_SPILL_MEM_SIZE<propName",
    "urKernelGetInfo:propSize==0&&pPropValue!=NULL", "urKernelGetInfo:propSize!=0&&pPropValue==NULL", "urKernelGetInfo:pPropValue==NULL&&pPropSizeRet==NULL", "urKernelGetGroupInfo:NULL==hKernel",
    "urKernelGetGroupInfo:NULL==hDevice", "urKernelGetGroupInfo:UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE<propName", "urKernelGetSubGroupInfo:NULL==hKernel",
    "urKernelGetSubGroupInfo:NULL==hDevice", "urKernelGetSubGroupInfo:UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL<propName", "urKernelRetain:NULL==hKernel", "urKernelRelease:NULL==hKernel",
    "urKernelSetExecInfo:NULL==hKernel", "urKernelSetExecInfo:UR_KERNEL_EXEC_INFO_CACHE_CONFIG<propName", "urKernelSetExecInfo:NULL==pPropValue",
    "urKernelSetSpecializationConstants:NULL==hKernel", "urKernelSetSpecializationConstants:NULL==pSpecConstants", "urKernelSetSpecializationConstants:count==0",
    "urKernelGetNativeHandle:NULL==hKernel", "urKernelGetNativeHandle:NULL==phNativeKernel", "urKernelCreateWithNativeHandle:NULL==hContext", "urKernelCreateWithNativeHandle:NULL==phKernel",
    "urKernelGetSuggestedLocalWorkSize:NULL==hKernel", "urKernelGetSuggestedLocalWorkSize:NULL==hQueue", "urKernelGetSuggestedLocalWorkSize:NULL==pGlobalWorkOffset",
    "urKernelGetSuggestedLocalWorkSize:NULL==pGlobalWorkSize", "urKernelGetSuggestedLocalWorkSize:NULL==pSuggestedLocalWorkSize", "urKernelGetSuggestedLocalWorkSizeWithArgs:NULL==hKernel",
    "urKernelGetSuggestedLocalWorkSizeWithArgs:NULL==hQueue", "urKernelGetSuggestedLocalWorkSizeWithArgs:NULL==pGlobalWorkOffset",
    "urKernelGetSuggestedLocalWorkSizeWithArgs:NULL==pGlobalWorkSize", "urKernelGetSuggestedLocalWorkSizeWithArgs:NULL==pSuggestedLocalWorkSize",
    "urKernelGetSuggestedLocalWorkSizeWithArgs:pArgs==NULL&&numArgs>0", "urKernelGetSuggestedLocalWorkSizeWithArgs:NULL!=pArgs&&UR_EXP_KERNEL_ARG_TYPE_SAMPLER<pArgs->type",
    "urKernelSuggestMaxCooperativeGroupCount:NULL==hKernel", "urKernelSuggestMaxCooperativeGroupCount:NULL==hDevice", "urKernelSuggestMaxCooperativeGroupCount:NULL==pLocalWorkSize",
    "urKernelSuggestMaxCooperativeGroupCount:NULL==pGroupCountRet", "urKernelSuggestMaxCooperativeGroupCount:workDim<1||workDim>3", "urEnqueueUSMDeviceAllocExp:NULL==hQueue",
    "urEnqueueUSMDeviceAllocExp:NULL!=pProperties&&UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK&pProperties->flags", "urEnqueueUSMDeviceAllocExp:NULL==ppMem",
    "urEnqueueUSMDeviceAllocExp:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueUSMDeviceAllocExp:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urEnqueueUSMSharedAllocExp:NULL==hQueue", "urEnqueueUSMSharedAllocExp:NULL!=pProperties&&UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK&pProperties->flags", "urEnqueueUSMSharedAllocExp:NULL==ppMem",
    "urEnqueueUSMSharedAllocExp:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueUSMSharedAllocExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueUSMHostAllocExp:NULL==hQueue",
    "urEnqueueUSMHostAllocExp:NULL!=pProperties&&UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK&pProperties->flags", "urEnqueueUSMHostAllocExp:NULL==ppMem",
    "urEnqueueUSMHostAllocExp:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueUSMHostAllocExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueUSMFreeExp:NULL==hQueue",
    "urEnqueueUSMFreeExp:NULL==pMem", "urEnqueueUSMFreeExp:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueUSMFreeExp:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urUSMPoolCreateExp:NULL==hContext", "urUSMPoolCreateExp:NULL==hDevice", "urUSMPoolCreateExp:NULL==pPoolDesc", "urUSMPoolCreateExp:NULL==pPool",
    "urUSMPoolCreateExp:UR_USM_POOL_FLAGS_MASK&pPoolDesc->flags", "urUSMPoolDestroyExp:NULL==hContext", "urUSMPoolDestroyExp:NULL==hDevice", "urUSMPoolDestroyExp:NULL==hPool",
    "urUSMPoolGetDefaultDevicePoolExp:NULL==hContext", "urUSMPoolGetDefaultDevicePoolExp:NULL==hDevice", "urUSMPoolGetDefaultDevicePoolExp:NULL==pPool", "urUSMPoolGetInfoExp:NULL==hPool",
    "urUSMPoolGetInfoExp:UR_USM_POOL_INFO_USED_HIGH_EXP<propName", "urUSMPoolGetInfoExp:pPropValue==NULL&&pPropSizeRet==NULL", "urUSMPoolSetInfoExp:NULL==hPool",
    "urUSMPoolSetInfoExp:UR_USM_POOL_INFO_USED_HIGH_EXP<propName", "urUSMPoolSetInfoExp:NULL==pPropValue", "urUSMPoolSetDevicePoolExp:NULL==hContext", "urUSMPoolSetDevicePoolExp:NULL==hDevice",
    "urUSMPoolSetDevicePoolExp:NULL==hPool", "urUSMPoolGetDevicePoolExp:NULL==hContext", "urUSMPoolGetDevicePoolExp:NULL==hDevice", "urUSMPoolGetDevicePoolExp:NULL==pPool",
    "urUSMPoolTrimToExp:NULL==hContext", "urUSMPoolTrimToExp:NULL==hDevice", "urUSMPoolTrimToExp:NULL==hPool", "urUSMPitchedAllocExp:NULL==hContext", "urUSMPitchedAllocExp:NULL==hDevice",
    "urUSMPitchedAllocExp:NULL!=pUSMDesc&&UR_USM_ADVICE_FLAGS_MASK&pUSMDesc->hints", "urUSMPitchedAllocExp:NULL==ppMem", "urUSMPitchedAllocExp:NULL==pResultPitch",
    "urUSMPitchedAllocExp:pUSMDesc&&pUSMDesc->align!=0&&((pUSMDesc->align&(pUSMDesc->align-1))!=0)", "urUSMPitchedAllocExp:widthInBytes==0",
    "urBindlessImagesUnsampledImageHandleDestroyExp:NULL==hContext", "urBindlessImagesUnsampledImageHandleDestroyExp:NULL==hDevice", "urBindlessImagesSampledImageHandleDestroyExp:NULL==hContext",
    "urBindlessImagesSampledImageHandleDestroyExp:NULL==hDevice", "urBindlessImagesImageAllocateExp:NULL==hContext", "urBindlessImagesImageAllocateExp:NULL==hDevice",
    "urBindlessImagesImageAllocateExp:NULL==pImageFormat", "urBindlessImagesImageAllocateExp:NULL==pImageDesc", "urBindlessImagesImageAllocateExp:NULL==phImageMem",
    "urBindlessImagesImageAllocateExp:pImageDesc&&UR_MEM_TYPE_IMAGE_CUBEMAP_EXP<pImageDesc->type", "urBindlessImagesImageFreeExp:NULL==hContext", "urBindlessImagesImageFreeExp:NULL==hDevice",
    "urBindlessImagesUnsampledImageCreateExp:NULL==hContext", "urBindlessImagesUnsampledImageCreateExp:NULL==hDevice", "urBindlessImagesUnsampledImageCreateExp:NULL==pImageFormat",
    "urBindlessImagesUnsampledImageCreateExp:NULL==pImageDesc", "urBindlessImagesUnsampledImageCreateExp:NULL==phImage",
    "urBindlessImagesUnsampledImageCreateExp:pImageDesc&&UR_MEM_TYPE_IMAGE_CUBEMAP_EXP<pImageDesc->type", "urBindlessImagesSampledImageCreateExp:NULL==hContext",
    "urBindlessImagesSampledImageCreateExp:NULL==hDevice", "urBindlessImagesSampledImageCreateExp:NULL==pImageFormat", "urBindlessImagesSampledImageCreateExp:NULL==pImageDesc",
    "urBindlessImagesSampledImageCreateExp:NULL==pSamplerDesc", "urBindlessImagesSampledImageCreateExp:NULL==phImage",
    "urBindlessImagesSampledImageCreateExp:UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT<pSamplerDesc->addressingMode",
    "urBindlessImagesSampledImageCreateExp:UR_SAMPLER_FILTER_MODE_LINEAR<pSamplerDesc->filterMode",
    "urBindlessImagesSampledImageCreateExp:pImageDesc&&UR_MEM_TYPE_IMAGE_CUBEMAP_EXP<pImageDesc->type", "urBindlessImagesImageCopyExp:NULL==hQueue", "urBindlessImagesImageCopyExp:NULL==pSrc",
    "urBindlessImagesImageCopyExp:NULL==pDst", "urBindlessImagesImageCopyExp:NULL==pSrcImageDesc", "urBindlessImagesImageCopyExp:NULL==pDstImageDesc",
    "urBindlessImagesImageCopyExp:NULL==pSrcImageFormat", "urBindlessImagesImageCopyExp:NULL==pDstImageFormat", "urBindlessImagesImageCopyExp:NULL==pCopyRegion",
    "urBindlessImagesImageCopyExp:UR_EXP_IMAGE_COPY_FLAGS_MASK&imageCopyFlags", "urBindlessImagesImageCopyExp:UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_IMAGE<imageCopyInputTypes",
    "urBindlessImagesImageCopyExp:pSrcImageDesc&&UR_MEM_TYPE_IMAGE_CUBEMAP_EXP<pSrcImageDesc->type",
    "urBindlessImagesImageCopyExp:pDstImageDesc&&UR_MEM_TYPE_IMAGE_CUBEMAP_EXP<pDstImageDesc->type", "urBindlessImagesImageCopyExp:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urBindlessImagesImageCopyExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urBindlessImagesImageGetInfoExp:NULL==hContext",
    "urBindlessImagesImageGetInfoExp:UR_IMAGE_INFO_NUM_SAMPLES<propName", "urBindlessImagesImageGetInfoExp:pPropValue==NULL&&pPropSizeRet==NULL",
    "urBindlessImagesGetImageMemoryHandleTypeSupportExp:NULL==hContext", "urBindlessImagesGetImageMemoryHandleTypeSupportExp:NULL==hDevice",
    "urBindlessImagesGetImageMemoryHandleTypeSupportExp:NULL==pImageDesc", "urBindlessImagesGetImageMemoryHandleTypeSupportExp:NULL==pImageFormat",
    "urBindlessImagesGetImageMemoryHandleTypeSupportExp:NULL==pSupportedRet", "urBindlessImagesGetImageMemoryHandleTypeSupportExp:UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE<imageMemHandleType",
    "urBindlessImagesGetImageUnsampledHandleSupportExp:NULL==hContext", "urBindlessImagesGetImageUnsampledHandleSupportExp:NULL==hDevice",
    "urBindlessImagesGetImageUnsampledHandleSupportExp:NULL==pImageDesc", "urBindlessImagesGetImageUnsampledHandleSupportExp:NULL==pImageFormat",
    "urBindlessImagesGetImageUnsampledHandleSupportExp:NULL==pSupportedRet", "urBindlessImagesGetImageUnsampledHandleSupportExp:UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE<imageMemHandleType",
    "urBindlessImagesGetImageSampledHandleSupportExp:NULL==hContext", "urBindlessImagesGetImageSampledHandleSupportExp:NULL==hDevice",
    "urBindlessImagesGetImageSampledHandleSupportExp:NULL==pImageDesc", "urBindlessImagesGetImageSampledHandleSupportExp:NULL==pImageFormat",
    "urBindlessImagesGetImageSampledHandleSupportExp:NULL==pSupportedRet", "urBindlessImagesGetImageSampledHandleSupportExp:UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE<imageMemHandleType",
    "urBindlessImagesMipmapGetLevelExp:NULL==hContext", "urBindlessImagesMipmapGetLevelExp:NULL==hDevice", "urBindlessImagesMipmapGetLevelExp:NULL==phImageMem",
    "urBindlessImagesMipmapFreeExp:NULL==hContext", "urBindlessImagesMipmapFreeExp:NULL==hDevice", "urBindlessImagesImportExternalMemoryExp:NULL==hContext",
    "urBindlessImagesImportExternalMemoryExp:NULL==hDevice", "urBindlessImagesImportExternalMemoryExp:UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE<memHandleType",
    "urBindlessImagesImportExternalMemoryExp:NULL==pExternalMemDesc", "urBindlessImagesImportExternalMemoryExp:NULL==phExternalMem", "urBindlessImagesMapExternalArrayExp:NULL==hContext",
    "urBindlessImagesMapExternalArrayExp:NULL==hDevice", "urBindlessImagesMapExternalArrayExp:NULL==hExternalMem", "urBindlessImagesMapExternalArrayExp:NULL==pImageFormat",
    "urBindlessImagesMapExternalArrayExp:NULL==pImageDesc", "urBindlessImagesMapExternalArrayExp:NULL==phImageMem",
    "urBindlessImagesMapExternalArrayExp:pImageDesc&&UR_MEM_TYPE_IMAGE_CUBEMAP_EXP<pImageDesc->type", "urBindlessImagesMapExternalLinearMemoryExp:NULL==hContext",
    "urBindlessImagesMapExternalLinearMemoryExp:NULL==hDevice", "urBindlessImagesMapExternalLinearMemoryExp:NULL==hExternalMem", "urBindlessImagesMapExternalLinearMemoryExp:NULL==ppRetMem",
    "urBindlessImagesReleaseExternalMemoryExp:NULL==hContext", "urBindlessImagesReleaseExternalMemoryExp:NULL==hDevice", "urBindlessImagesReleaseExternalMemoryExp:NULL==hExternalMem",
    "urBindlessImagesFreeMappedLinearMemoryExp:NULL==hContext", "urBindlessImagesFreeMappedLinearMemoryExp:NULL==hDevice", "urBindlessImagesFreeMappedLinearMemoryExp:pMem==NULL",
    "urBindlessImagesSupportsImportingHandleTypeExp:NULL==hDevice", "urBindlessImagesSupportsImportingHandleTypeExp:UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE<memHandleType",
    "urBindlessImagesSupportsImportingHandleTypeExp:NULL==pSupportedRet", "urBindlessImagesImportExternalSemaphoreExp:NULL==hContext", "urBindlessImagesImportExternalSemaphoreExp:NULL==hDevice",
    "urBindlessImagesImportExternalSemaphoreExp:UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT_DX11_FENCE<semHandleType", "urBindlessImagesImportExternalSemaphoreExp:NULL==pExternalSemaphoreDesc",
    "urBindlessImagesImportExternalSemaphoreExp:NULL==phExternalSemaphore", "urBindlessImagesReleaseExternalSemaphoreExp:NULL==hContext",
    "urBindlessImagesReleaseExternalSemaphoreExp:NULL==hDevice", "urBindlessImagesReleaseExternalSemaphoreExp:NULL==hExternalSemaphore", "urBindlessImagesWaitExternalSemaphoreExp:NULL==hQueue",
    "urBindlessImagesWaitExternalSemaphoreExp:NULL==hSemaphore", "urBindlessImagesSignalExternalSemaphoreExp:NULL==hQueue", "urBindlessImagesSignalExternalSemaphoreExp:NULL==hSemaphore",
    "urDeviceWaitExp:NULL==hDevice", "urProgramDynamicLinkExp:NULL==hContext", "urProgramDynamicLinkExp:NULL==phPrograms", "urProgramDynamicLinkExp:count==0",
    "urEnqueueTimestampRecordingExp:NULL==hQueue", "urEnqueueTimestampRecordingExp:NULL==phEvent", "urEnqueueTimestampRecordingExp:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueTimestampRecordingExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urIPCGetMemHandleExp:NULL==hContext", "urIPCGetMemHandleExp:NULL==ppIPCMemHandleData",
    "urIPCGetMemHandleExp:NULL==pIPCMemHandleDataSizeRet", "urIPCPutMemHandleExp:NULL==hContext", "urIPCPutMemHandleExp:NULL==pIPCMemHandleData", "urIPCOpenMemHandleExp:NULL==hContext",
    "urIPCOpenMemHandleExp:NULL==hDevice", "urIPCOpenMemHandleExp:NULL==pIPCMemHandleData", "urIPCOpenMemHandleExp:NULL==ppMem", "urIPCCloseMemHandleExp:NULL==hContext",
    "urIPCCloseMemHandleExp:NULL==pMem", "urIPCGetPhysMemHandleExp:NULL==hContext", "urIPCGetPhysMemHandleExp:NULL==hPhysMem", "urIPCGetPhysMemHandleExp:NULL==ppIPCPhysMemHandleData",
    "urIPCGetPhysMemHandleExp:NULL==pIPCPhysMemHandleDataSizeRet", "urIPCPutPhysMemHandleExp:NULL==hContext", "urIPCPutPhysMemHandleExp:NULL==pIPCPhysMemHandleData",
    "urIPCOpenPhysMemHandleExp:NULL==hContext", "urIPCOpenPhysMemHandleExp:NULL==hDevice", "urIPCOpenPhysMemHandleExp:NULL==phPhysMem", "urIPCOpenPhysMemHandleExp:NULL==pIPCPhysMemHandleData",
    "urIPCClosePhysMemHandleExp:NULL==hContext", "urIPCClosePhysMemHandleExp:NULL==hPhysMem", "urIPCGetEventHandleExp:NULL==hEvent", "urIPCGetEventHandleExp:NULL==ppIPCEventHandleData",
    "urIPCGetEventHandleExp:NULL==pIPCEventHandleDataSizeRet", "urIPCPutEventHandleExp:NULL==hContext", "urIPCPutEventHandleExp:NULL==pIPCEventHandleData",
    "urIPCOpenEventHandleExp:NULL==hContext", "urIPCOpenEventHandleExp:NULL==phEvent", "urIPCOpenEventHandleExp:NULL==pIPCEventHandleData",
    "urMemoryExportAllocExportableMemoryExp:NULL==hContext", "urMemoryExportAllocExportableMemoryExp:NULL==hDevice",
    "urMemoryExportAllocExportableMemoryExp:UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE<handleTypeToExport", "urMemoryExportAllocExportableMemoryExp:NULL==ppMem",
    "urMemoryExportAllocExportableMemoryExp:alignment!=0&&((alignment&(alignment-1))!=0)", "urMemoryExportAllocExportableMemoryExp:size==0",
    "urMemoryExportFreeExportableMemoryExp:NULL==hContext", "urMemoryExportFreeExportableMemoryExp:NULL==hDevice", "urMemoryExportFreeExportableMemoryExp:NULL==pMem",
    "urMemoryExportExportMemoryHandleExp:NULL==hContext", "urMemoryExportExportMemoryHandleExp:NULL==hDevice",
    "urMemoryExportExportMemoryHandleExp:UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE<handleTypeToExport", "urMemoryExportExportMemoryHandleExp:NULL==pMemHandleRet||NULL==pMem",
    "urProgramBuildExp:NULL==hProgram", "urProgramBuildExp:NULL==phDevices", "urProgramBuildExp:UR_EXP_PROGRAM_FLAGS_MASK&flags", "urProgramCompileExp:NULL==hProgram",
    "urProgramCompileExp:NULL==phDevices", "urProgramCompileExp:UR_EXP_PROGRAM_FLAGS_MASK&flags", "urProgramLinkExp:NULL==hContext", "urProgramLinkExp:NULL==phDevices",
    "urProgramLinkExp:NULL==phPrograms", "urProgramLinkExp:NULL==phProgram", "urProgramLinkExp:UR_EXP_PROGRAM_FLAGS_MASK&flags", "urProgramLinkExp:count==0",
    "urUSMContextMemcpyExp:NULL==hContext", "urUSMContextMemcpyExp:NULL==pDst", "urUSMContextMemcpyExp:NULL==pSrc", "urUSMContextMemcpyExp:size==0", "urUSMHostAllocRegisterExp:NULL==hContext",
    "urUSMHostAllocRegisterExp:NULL==pHostMem", "urUSMHostAllocRegisterExp:NULL!=pProperties&&UR_EXP_USM_HOST_ALLOC_REGISTER_FLAGS_MASK&pProperties->flags", "urUSMHostAllocRegisterExp:size==0",
    "urUSMHostAllocUnregisterExp:NULL==hContext", "urUSMHostAllocUnregisterExp:NULL==pHostMem", "urUSMImportExp:NULL==hContext", "urUSMImportExp:NULL==pMem", "urUSMReleaseExp:NULL==hContext",
    "urUSMReleaseExp:NULL==pMem", "urUsmP2PEnablePeerAccessExp:NULL==commandDevice", "urUsmP2PEnablePeerAccessExp:NULL==peerDevice", "urUsmP2PDisablePeerAccessExp:NULL==commandDevice",
    "urUsmP2PDisablePeerAccessExp:NULL==peerDevice", "urUsmP2PPeerAccessGetInfoExp:NULL==commandDevice", "urUsmP2PPeerAccessGetInfoExp:NULL==peerDevice",
    "urUsmP2PPeerAccessGetInfoExp:UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT<propName", "urUsmP2PPeerAccessGetInfoExp:propSize==0&&pPropValue!=NULL",
    "urUsmP2PPeerAccessGetInfoExp:propSize!=0&&pPropValue==NULL", "urUsmP2PPeerAccessGetInfoExp:pPropValue==NULL&&pPropSizeRet==NULL", "urCommandBufferCreateExp:NULL==hContext",
    "urCommandBufferCreateExp:NULL==hDevice", "urCommandBufferCreateExp:NULL==pCommandBufferDesc", "urCommandBufferCreateExp:NULL==phCommandBuffer",
    "urCommandBufferRetainExp:NULL==hCommandBuffer", "urCommandBufferReleaseExp:NULL==hCommandBuffer", "urCommandBufferFinalizeExp:NULL==hCommandBuffer",
    "urCommandBufferAppendKernelLaunchExp:NULL==hCommandBuffer", "urCommandBufferAppendKernelLaunchExp:NULL==hKernel", "urCommandBufferAppendKernelLaunchExp:NULL==pGlobalWorkSize",
    "urCommandBufferAppendKernelLaunchExp:phKernelAlternatives==NULL&&numKernelAlternatives>0", "urCommandBufferAppendKernelLaunchExp:phKernelAlternatives!=NULL&&numKernelAlternatives==0",
    "urCommandBufferAppendKernelLaunchExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0", "urCommandBufferAppendKernelLaunchExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0",
    "urCommandBufferAppendKernelLaunchExp:phEventWaitList==NULL&&numEventsInWaitList>0", "urCommandBufferAppendKernelLaunchExp:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urCommandBufferAppendKernelLaunchWithArgsExp:NULL==hCommandBuffer", "urCommandBufferAppendKernelLaunchWithArgsExp:NULL==hKernel",
    "urCommandBufferAppendKernelLaunchWithArgsExp:NULL==pGlobalWorkSize", "urCommandBufferAppendKernelLaunchWithArgsExp:pArgs==NULL&&numArgs>0",
    "urCommandBufferAppendKernelLaunchWithArgsExp:NULL!=pArgs&&UR_EXP_KERNEL_ARG_TYPE_SAMPLER<pArgs->type",
    "urCommandBufferAppendKernelLaunchWithArgsExp:phKernelAlternatives==NULL&&numKernelAlternatives>0",
    "urCommandBufferAppendKernelLaunchWithArgsExp:phKernelAlternatives!=NULL&&numKernelAlternatives==0",
    "urCommandBufferAppendKernelLaunchWithArgsExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0",
    "urCommandBufferAppendKernelLaunchWithArgsExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0",
    "urCommandBufferAppendKernelLaunchWithArgsExp:phEventWaitList==NULL&&numEventsInWaitList>0", "urCommandBufferAppendKernelLaunchWithArgsExp:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urCommandBufferAppendUSMMemcpyExp:NULL==hCommandBuffer", "urCommandBufferAppendUSMMemcpyExp:NULL==pDst", "urCommandBufferAppendUSMMemcpyExp:NULL==pSrc",
    "urCommandBufferAppendUSMMemcpyExp:size==0", "urCommandBufferAppendUSMMemcpyExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0",
    "urCommandBufferAppendUSMMemcpyExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0", "urCommandBufferAppendUSMMemcpyExp:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urCommandBufferAppendUSMMemcpyExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urCommandBufferAppendUSMFillExp:NULL==hCommandBuffer", "urCommandBufferAppendUSMFillExp:NULL==pMemory",
    "urCommandBufferAppendUSMFillExp:NULL==pPattern", "urCommandBufferAppendUSMFillExp:patternSize==0||size==0", "urCommandBufferAppendUSMFillExp:patternSize>size",
    "urCommandBufferAppendUSMFillExp:size%patternSize!=0", "urCommandBufferAppendUSMFillExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0",
    "urCommandBufferAppendUSMFillExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0", "urCommandBufferAppendUSMFillExp:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urCommandBufferAppendUSMFillExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urCommandBufferAppendMemBufferCopyExp:NULL==hCommandBuffer",
    "urCommandBufferAppendMemBufferCopyExp:NULL==hSrcMem", "urCommandBufferAppendMemBufferCopyExp:NULL==hDstMem",
    "urCommandBufferAppendMemBufferCopyExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0", "urCommandBufferAppendMemBufferCopyExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0",
    "urCommandBufferAppendMemBufferCopyExp:phEventWaitList==NULL&&numEventsInWaitList>0", "urCommandBufferAppendMemBufferCopyExp:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urCommandBufferAppendMemBufferWriteExp:NULL==hCommandBuffer", "urCommandBufferAppendMemBufferWriteExp:NULL==hBuffer", "urCommandBufferAppendMemBufferWriteExp:NULL==pSrc",
    "urCommandBufferAppendMemBufferWriteExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0", "urCommandBufferAppendMemBufferWriteExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0",
    "urCommandBufferAppendMemBufferWriteExp:phEventWaitList==NULL&&numEventsInWaitList>0", "urCommandBufferAppendMemBufferWriteExp:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urCommandBufferAppendMemBufferReadExp:NULL==hCommandBuffer", "urCommandBufferAppendMemBufferReadExp:NULL==hBuffer", "urCommandBufferAppendMemBufferReadExp:NULL==pDst",
    "urCommandBufferAppendMemBufferReadExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0", "urCommandBufferAppendMemBufferReadExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0",
    "urCommandBufferAppendMemBufferReadExp:phEventWaitList==NULL&&numEventsInWaitList>0", "urCommandBufferAppendMemBufferReadExp:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urCommandBufferAppendMemBufferCopyRectExp:NULL==hCommandBuffer", "urCommandBufferAppendMemBufferCopyRectExp:NULL==hSrcMem", "urCommandBufferAppendMemBufferCopyRectExp:NULL==hDstMem",
    "urCommandBufferAppendMemBufferCopyRectExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0",
    "urCommandBufferAppendMemBufferCopyRectExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0", "urCommandBufferAppendMemBufferCopyRectExp:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urCommandBufferAppendMemBufferCopyRectExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urCommandBufferAppendMemBufferWriteRectExp:NULL==hCommandBuffer",
    "urCommandBufferAppendMemBufferWriteRectExp:NULL==hBuffer", "urCommandBufferAppendMemBufferWriteRectExp:NULL==pSrc",
    "urCommandBufferAppendMemBufferWriteRectExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0",
    "urCommandBufferAppendMemBufferWriteRectExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0", "urCommandBufferAppendMemBufferWriteRectExp:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urCommandBufferAppendMemBufferWriteRectExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urCommandBufferAppendMemBufferReadRectExp:NULL==hCommandBuffer",
    "urCommandBufferAppendMemBufferReadRectExp:NULL==hBuffer", "urCommandBufferAppendMemBufferReadRectExp:NULL==pDst",
    "urCommandBufferAppendMemBufferReadRectExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0",
    "urCommandBufferAppendMemBufferReadRectExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0", "urCommandBufferAppendMemBufferReadRectExp:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urCommandBufferAppendMemBufferReadRectExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urCommandBufferAppendMemBufferFillExp:NULL==hCommandBuffer",
    "urCommandBufferAppendMemBufferFillExp:NULL==hBuffer", "urCommandBufferAppendMemBufferFillExp:NULL==pPattern",
    "urCommandBufferAppendMemBufferFillExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0", "urCommandBufferAppendMemBufferFillExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0",
    "urCommandBufferAppendMemBufferFillExp:phEventWaitList==NULL&&numEventsInWaitList>0", "urCommandBufferAppendMemBufferFillExp:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urCommandBufferAppendUSMPrefetchExp:NULL==hCommandBuffer", "urCommandBufferAppendUSMPrefetchExp:NULL==pMemory", "urCommandBufferAppendUSMPrefetchExp:UR_USM_MIGRATION_FLAGS_MASK&flags",
    "urCommandBufferAppendUSMPrefetchExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0", "urCommandBufferAppendUSMPrefetchExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0",
    "urCommandBufferAppendUSMPrefetchExp:size==0", "urCommandBufferAppendUSMPrefetchExp:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urCommandBufferAppendUSMPrefetchExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urCommandBufferAppendUSMAdviseExp:NULL==hCommandBuffer",
    "urCommandBufferAppendUSMAdviseExp:NULL==pMemory", "urCommandBufferAppendUSMAdviseExp:UR_USM_ADVICE_FLAGS_MASK&advice",
    "urCommandBufferAppendUSMAdviseExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0", "urCommandBufferAppendUSMAdviseExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0",
    "urCommandBufferAppendUSMAdviseExp:size==0", "urCommandBufferAppendUSMAdviseExp:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urCommandBufferAppendUSMAdviseExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urCommandBufferAppendNativeCommandExp:NULL==hCommandBuffer",
    "urCommandBufferAppendNativeCommandExp:NULL==pfnNativeCommand", "urCommandBufferAppendNativeCommandExp:pSyncPointWaitList==NULL&&numSyncPointsInWaitList>0",
    "urCommandBufferAppendNativeCommandExp:pSyncPointWaitList!=NULL&&numSyncPointsInWaitList==0", "urEnqueueCommandBufferExp:NULL==hQueue", "urEnqueueCommandBufferExp:NULL==hCommandBuffer",
    "urEnqueueCommandBufferExp:phEventWaitList==NULL&&numEventsInWaitList>0", "urEnqueueCommandBufferExp:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urCommandBufferUpdateKernelLaunchExp:NULL==hCommandBuffer", "urCommandBufferUpdateKernelLaunchExp:NULL==pUpdateKernelLaunch->hCommand",
    "urCommandBufferUpdateKernelLaunchExp:NULL==pUpdateKernelLaunch", "urCommandBufferUpdateKernelLaunchExp:numKernelUpdates==0", "urCommandBufferUpdateSignalEventExp:NULL==hCommand",
    "urCommandBufferUpdateSignalEventExp:NULL==phSignalEvent", "urCommandBufferUpdateWaitEventsExp:NULL==hCommand",
    "urCommandBufferUpdateWaitEventsExp:phEventWaitList==NULL&&numEventsInWaitList>0", "urCommandBufferUpdateWaitEventsExp:phEventWaitList!=NULL&&numEventsInWaitList==0",
    "urCommandBufferGetInfoExp:NULL==hCommandBuffer", "urCommandBufferGetInfoExp:UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR<propName", "urCommandBufferGetInfoExp:propSize==0&&pPropValue!=NULL",
    "urCommandBufferGetInfoExp:propSize!=0&&pPropValue==NULL", "urCommandBufferGetInfoExp:pPropValue==NULL&&pPropSizeRet==NULL", "urCommandBufferGetNativeHandleExp:NULL==hCommandBuffer",
    "urCommandBufferGetNativeHandleExp:NULL==phNativeCommandBuffer", "urEnqueueHostTaskExp:NULL==hQueue", "urEnqueueHostTaskExp:NULL==pfnHostTask",
    "urEnqueueHostTaskExp:NULL!=pProperties&&UR_EXP_HOST_TASK_FLAGS_MASK&pProperties->flags", "urEnqueueHostTaskExp:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueHostTaskExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueEventsWaitWithBarrierExt:NULL==hQueue",
    "urEnqueueEventsWaitWithBarrierExt:NULL!=pProperties&&UR_EXP_ENQUEUE_EXT_FLAGS_MASK&pProperties->flags", "urEnqueueEventsWaitWithBarrierExt:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueEventsWaitWithBarrierExt:phEventWaitList!=NULL&&numEventsInWaitList==0", "urEnqueueNativeCommandExp:NULL==hQueue", "urEnqueueNativeCommandExp:NULL==pfnNativeEnqueue",
    "urEnqueueNativeCommandExp:NULL!=pProperties&&UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAGS_MASK&pProperties->flags", "urEventCreateExp:NULL==hContext", "urEventCreateExp:NULL==hDevice",
    "urEventCreateExp:NULL==pEventDesc", "urEventCreateExp:NULL==phEvent", "urEventCreateExp:UR_EXP_EVENT_FLAGS_MASK&pEventDesc->flags", "urGraphCreateExp:NULL==hContext",
    "urGraphCreateExp:NULL==phGraph", "urQueueBeginGraphCaptureExp:NULL==hQueue", "urQueueBeginCaptureIntoGraphExp:NULL==hQueue", "urQueueBeginCaptureIntoGraphExp:NULL==hGraph",
    "urQueueEndGraphCaptureExp:NULL==hQueue", "urQueueEndGraphCaptureExp:NULL==phGraph", "urGraphInstantiateGraphExp:NULL==hGraph", "urGraphInstantiateGraphExp:NULL==phExecGraph",
    "urEnqueueGraphExp:NULL==hQueue", "urEnqueueGraphExp:NULL==hGraph", "urEnqueueGraphExp:phEventWaitList==NULL&&numEventsInWaitList>0",
    "urEnqueueGraphExp:phEventWaitList!=NULL&&numEventsInWaitList==0", "urGraphDestroyExp:NULL==hGraph", "urGraphExecutableGraphDestroyExp:NULL==hExecutableGraph",
    "urQueueIsGraphCaptureEnabledExp:NULL==hQueue", "urQueueIsGraphCaptureEnabledExp:NULL==pResult", "urQueueGetGraphExp:NULL==hQueue", "urQueueGetGraphExp:NULL==phGraph",
    "urGraphIsEmptyExp:NULL==hGraph", "urGraphIsEmptyExp:NULL==pResult", "urGraphGetIdExp:NULL==hGraph", "urGraphGetIdExp:NULL==pGraphId", "urGraphSetDestructionCallbackExp:NULL==hGraph",
    "urGraphSetDestructionCallbackExp:NULL==pfnCallback", "urGraphDumpContentsExp:NULL==hGraph", "urGraphDumpContentsExp:NULL==filePath", "urGraphGetNativeHandleExp:NULL==hGraph",
    "urGraphGetNativeHandleExp:NULL==phNativeGraph", "urGraphExecutableGraphGetNativeHandleExp:NULL==hExecutableGraph", "urGraphExecutableGraphGetNativeHandleExp:NULL==phNativeExecutableGraph"]
