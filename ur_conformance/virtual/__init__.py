"""A virtual GPU, which emulates the Linux kernel's driver and the card beneath a vendor's real driver.

The modules here serve both vendors. `intel` has what is special to xe, and `amd` what is special to KFD.
"""
