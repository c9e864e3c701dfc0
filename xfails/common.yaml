# What does not depend on the adapter. docs/manifests.md describes the format.

breaks:
  an answer to {case}:
    - suites/info/test_support.py::test_required_query_answers
    - suites/info/test_support.py::test_optional_query_answers_or_declines
    - suites/info/test_support.py::test_optional_query_is_as_claimed
    - suites/info/test_support.py::test_memory_query_answers_for_an_image
    - suites/info/test_types.py::test_size_fits_the_type
    - suites/info/test_buffers.py::test_answer_fills_its_buffer
  the promised function {case}: [suites/extensions/test_promises.py::test_promised_function]
  the unpromised function {case}: [suites/extensions/test_promises.py::test_unpromised_function]
  the asynchronous function {case}: [suites/usm/test_async.py::test_function_is_offered]
  what {case} offers: [suites/bindless/test_offers.py::test_what_is_offered_can_be_made]
  recording {case} in a command buffer: [suites/command_buffer/test_commands.py::test_recording_runs_nothing]
  updating a command buffer: [suites/command_buffer/test_updates.py::test_offset]
  submitting a command buffer to a queue with other flags: [command-buffer-needs-a-like-queue]
  urProgramLink on one thread: [suites/program/test_build.py::test_link_one]
  a queue made from its native handle:
    - suites/lifetime/test_native_handles.py::test_round_trip_gives_a_working_object[queue]
  releasing a busy out-of-order queue: [released-busy-queue-hangs]
  releasing a queue whose last command has an event: [last-event-keeps-its-queue]
  releasing the queue of a timestamp: [recycled-timestamp-event-reads-freed-queue]
  finishing a queue whose last event is complete: [finish-skips-pending-commands]
  reusing a kernel whose buffers were released: [kernel-remembers-released-buffers]
  a rectangle of host memory that crosses a page: [driver-maps-too-little-for-one-slice]
