"""The benchmark: `python -m bench`. docs/performance.md has the method."""
