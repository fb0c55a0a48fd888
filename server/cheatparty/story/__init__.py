"""All that is read from a finished game's log: its plays, recap and replay."""
