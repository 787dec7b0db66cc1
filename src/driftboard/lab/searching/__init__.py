"""`lab search`: the design that best meets some goals."""
