"""Live tables: commands, timers, bots and screens."""
