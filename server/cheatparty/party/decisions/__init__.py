"""What a command would change, and who may give it. Nothing is changed here."""
