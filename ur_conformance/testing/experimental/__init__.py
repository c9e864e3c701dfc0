"""Says whether the device promises an experimental function."""
