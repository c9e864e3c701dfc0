"""The nightly matrix: the same steps for a workflow and for one machine."""
