"""Speed, memory and strength, each beside a baseline. docs/performance.md has the results."""
