"""A virtual Intel GPU, which emulates Linux's xe driver beneath Intel's real Level Zero driver."""
