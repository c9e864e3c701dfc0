"""Turns a failing test's calls into a standalone C program and a bug report."""
