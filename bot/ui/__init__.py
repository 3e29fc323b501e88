"""The screens that features share, and taps turned into moves."""
