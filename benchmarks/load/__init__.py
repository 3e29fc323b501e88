"""The real bot under load. `__main__` has the options and the method."""
