"""A conformance suite for oneAPI Unified Runtime adapters."""
