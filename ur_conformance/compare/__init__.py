"""`compare`: what a change to Unified Runtime altered, found by running the tests on two builds."""
