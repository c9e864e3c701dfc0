"""Measures the host time of builds, queries and launches, through an adapter and through its driver."""
