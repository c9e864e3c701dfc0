"""Reads adapters.yaml, and evaluates the `when` conditions of claims and manifest entries."""
