"""What the simulated CUDA and HIP drivers share. The two APIs differ in little but their names.

Each module has one API area. A driver subclasses an area to add functions of its own.
"""
