"""Live tables: who sits where, the timers, and what is stored."""
