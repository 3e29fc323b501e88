"""Slash commands and clicks, a module per feature. Each ends with its `FEATURE`."""
