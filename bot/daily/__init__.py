"""The Daily Deal: its days, its cards, its results and its boards."""
