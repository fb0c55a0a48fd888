"""Time at a table: its clocks, and what it does unprompted."""
