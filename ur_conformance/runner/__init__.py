"""The pytest plugin: one session over all targets, with each test run in a child process."""
