"""The nightly matrix, which runs the same steps in a GitHub workflow or on one machine."""
