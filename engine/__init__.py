"""The rules of Hand and Foot. Standard library only; no I/O and no clock."""
