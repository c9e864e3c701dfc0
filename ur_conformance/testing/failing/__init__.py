"""Makes each call to a simulated driver fail in turn, and reports how the adapter mishandles the error."""
