"""Starts a target in this process, and uses child processes to find out which targets are usable."""
