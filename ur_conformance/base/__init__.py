"""Plumbing that every layer uses: files, YAML and processes."""
