"""The strength and speed of the expert, and of its review."""
