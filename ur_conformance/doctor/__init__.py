"""What `doctor` finds beyond the state of each target: why an application would not start."""
