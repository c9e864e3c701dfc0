"""Makes each driver call of a scenario fail in turn, on a simulated driver, and reports the harm done."""
